#include "ui/fix/confirm_page.h"

#include "core/reports/records/plan_document.h"
#include "core/reports/render/wording.h"
#include "core/rules/scheduling/binding.h"
#include "ui/common/card.h"
#include "ui/session/badges.h"

namespace unknot {

ConfirmPage::ConfirmPage(const Source* source) : m_source(source) {
    m_checks = scrolling(column({card(column({makeLabel("title", Text::tr("Before you go on"), Emphasis::Strong),
                                              m_replicas, m_members, m_check, m_unknownAccepted, m_warnings}),
                                      spacing::large),
                                 {}}));
    m_typed->setTextMargins(spacing::small, 0, 0, 0);
    m_writes->fitToRows();
    m_notes->fitToRows();
    QWidget* signature = card(column({m_prompt, row({{m_typed, 1}, m_confirm}), m_reason}), spacing::large);
    // Only the checks scroll, so that the button is in view on any screen.
    setLayout(column({m_cluster,
                      m_onData,
                      m_summary,
                      {row({{column({{m_checks, 1000}, signature, {}}), 3},
                            {column({titledCard(Text::tr("What will be written"), m_writes),
                                     titledCard(Text::tr("Good to know"), m_notes),
                                     {}}),
                             2}}),
                       1}}));
    layout()->setContentsMargins({});
    for (QLineEdit* field : {m_typed, m_reason})
        connect(field, &QLineEdit::returnPressed, m_confirm, &QPushButton::click);
    connect(m_unknownAccepted, &QCheckBox::toggled, this, &ConfirmPage::changed);
    connect(m_typed, &QLineEdit::textChanged, this, &ConfirmPage::changed);
}

void ConfirmPage::showPlan(const Plan& plan) {
    m_form = ConfirmationForm::of(plan, m_source->name(), m_source->isProduction());
    std::vector<Pill> place = badgesOfCluster(m_source->name(), m_source->isProduction());
    std::set<QString> namespaces{plan.request.ns};
    std::vector<Sentence> writes;
    for (const Step& step : plan.steps) {
        namespaces.insert(step.object.ns);
        writes.push_back({.text = nameOf(step.verb) + ' ' + step.object.toString(),
                          .glyph = step.removes() ? Glyph::Delete : glyphOf(step.object.kind),
                          .tone = step.removes() ? Tone::Bad : Tone::Info});
    }
    for (const QString& ns : namespaces)
        if (!ns.isEmpty())
            place.push_back({Text::tr("Namespace %1").with(ns), Tone::Info, Glyph::Folder});
    place.push_back({m_source->cluster()->server(), Tone::Neutral, Glyph::Network});
    m_cluster->setPills(place);
    setText(m_summary, plan.summary);
    m_writes->setSentences(writes);
    std::vector<Sentence> notes;
    for (const Text& caution : m_form->cautions) {
        const bool isNote = notes.size() < plan.notes.size();
        notes.push_back({.text = caution,
                         .glyph = isNote ? Glyph::Info : Glyph::Warning,
                         .tone = isNote ? Tone::Info : Tone::Warning});
    }
    m_notes->setSentences(notes);
    m_notes->parentWidget()->setVisible(!notes.empty());
    showCost();
    setText(m_prompt, m_form->prompt);
    m_typed->clear();

    clearLayout(m_warnings);
    m_boxes.clear();
    showReplicas(plan.replicas);
    setTabOrder(m_typed->previousInFocusChain(), m_unknownAccepted);
    QWidget* first = m_unknownAccepted->isHidden() ? static_cast<QWidget*>(m_typed) : m_unknownAccepted;
    for (const auto& [code, text, promise] : m_form->acceptances) {
        auto* banner = new Banner("warning-" + code);
        auto* box = new QCheckBox(inertCaption(promise));
        box->setObjectName("accept-" + code);
        m_warnings->addWidget(banner);
        m_warnings->addWidget(box);
        banner->say(code == u"data-loss" ? Tone::Bad : Tone::Warning, text);
        connect(box, &QCheckBox::toggled, this, &ConfirmPage::changed);
        setTabOrder(m_typed->previousInFocusChain(), box);
        first = first == m_typed ? box : first;
        m_boxes[code] = box;
    }
    m_checks->setVisible(first != m_typed || plan.replicas);
    first->setFocus();
}

void ConfirmPage::showCost() {
    const int count = countOf(m_form->disksGivenUp);
    makePrimary(m_confirm, count > 0 ? Tone::Bad : Tone::Info)
        ->setText(inertCaption(count > 0 ? Text::tr("Give up %n disk(s)", nullptr, count) : Text::tr("Apply the fix")));
    std::vector<Text> disks;
    const auto snapshot = m_source->snapshot();
    for (const ObjectId& id : m_form->disksGivenUp) {
        const Volume* volume = snapshot ? judgeBound(*snapshot, id.ns, id.name).volume : nullptr;
        disks.emplace_back(volume != nullptr ? id.name + " (" + sizeInWords(volume->bytes()) + ')' : id.name);
    }
    if (count > 0)
        m_onData->say(Tone::Warning, Text::tr("%1 Given up: %2.").with(m_form->onData, Text::join(disks, ", ")));
    else
        m_onData->say(m_form->acceptances.empty() ? Tone::Info : Tone::Warning, m_form->onData);
}

void ConfirmPage::forgetReason() {
    m_reason->setText(m_source->launch().reason);
}

void ConfirmPage::allow(bool isAllowed) {
    m_confirm->setEnabled(isAllowed && isComplete());
}

void ConfirmPage::showReplicas(const std::optional<ReplicaReport>& report) {
    constexpr size_t mostMembers = 7;
    const ReplicaReport shown = report.value_or(ReplicaReport{ReplicaAnswer::Safe});
    const bool isUnknown = shown.answer == ReplicaAnswer::Unknown;
    // An unsafe answer is among the warnings below.
    m_replicas->say(toneOf(shown.answer),
                    report && shown.answer != ReplicaAnswer::Unsafe ? Text::tr("%1.").with(shown.describe()) : Text());
    m_members->setMembers(shown.members, mostMembers);
    m_check->setCommands(isUnknown ? std::vector{commandsOf(shown).front()} : std::vector<StepLeft>(),
                         m_source->name());
    m_unknownAccepted->setChecked(false);
    m_unknownAccepted->setVisible(isUnknown);
}

bool ConfirmPage::isComplete() const {
    return m_form && (m_unknownAccepted->isHidden() || m_unknownAccepted->isChecked()) &&
           !m_form->objectionTo(confirmation().acceptedWarnings, m_typed->text());
}

Confirmation ConfirmPage::confirmation() const {
    Confirmation given{m_form.value().document.digest, {}, m_source->launch().timeouts, m_reason->text().trimmed()};
    for (const auto& [code, box] : m_boxes)
        if (box->isChecked())
            given.acceptedWarnings << code;
    return given;
}

} // namespace unknot
