#include "ui/fix/preview_page.h"

#include "core/reports/render/commands.h"
#include "core/reports/render/wording.h"
#include "core/sources/kube/json_to_yaml.h"
#include "ui/fix/member_rows.h"
#include "ui/fix/step_cards.h"

#include <QApplication>
#include <QClipboard>
#include <QTabBar>

namespace unknot {

PreviewPage::PreviewPage(QString context)
    : m_context(std::move(context)), m_copyManifests(makeButton("copyManifests", Text::tr("Copy as YAML"), [this] {
          QApplication::clipboard()->setText(m_manifests);
      })) {
    m_copyCommands = makeButton("copyCommands", Text::tr("Copy the kubectl commands"),
                                [this] { QApplication::clipboard()->setText(m_commands); });
    m_steps->setRootIsDecorated(true);
    m_warnings->fitToRows();
    m_warnings->setMaximumHeight(14 * fontMetrics().height());
    m_costs->setFixedHeight(130);
    QWidget* steps = card(column(
        {{m_steps, 1}, row({withIcon(Glyph::Copy, m_copyCommands), withIcon(Glyph::Copy, m_copyManifests), {}})}));
    m_stepsPanel = panel(column({m_choicePanel, {steps, 1}}));

    const auto addTab = [this](QLayout* content, const Text& title) {
        QWidget* page = panel(content);
        content->setContentsMargins(0, spacing::medium, 0, 0);
        m_tabs->addTab(page, inertCaption(title));
    };
    addTab(row({{m_stepsPanel, 3},
                {column({card(column({m_warningCount, {m_warnings, 1}})), {titledCard(Text::tr("Proof"), m_proof), 1}}),
                 2}}),
           Text::tr("Steps and proof"));
    addTab(row({{m_before, 1}, {m_after, 1}}), Text::tr("Before and after"));
    QBoxLayout* replicas = column({m_members, m_byHand, {}});
    replicas->setSpacing(spacing::large);
    addTab(column({card(column({scrolling(replicas)}), spacing::large)}), Text::tr("Replicas"));
    QSizePolicy keepsItsRoom = m_tabs->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_tabs->setSizePolicy(keepsItsRoom);
    setLayout(column({m_summary, m_busy, m_refusal, m_notes, m_replicas, {m_tabs, 1}}));
    layout()->setContentsMargins({});
    connect(m_choice, &QComboBox::activated, this,
            [this](int index) { Q_EMIT optionChosen(PlanRequest(m_options.at(static_cast<size_t>(index)).request)); });
}

void PreviewPage::showLoading() {
    setText(m_summary, Text::tr("Preparing the preview. This changes nothing."));
    m_busy->show();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_refusal, m_notes, m_replicas, m_tabs})
        widget->hide();
}

void PreviewPage::showFailure(const Text& cause) {
    m_busy->hide();
    setText(m_summary, Text::tr("There is no plan. Nothing was changed."));
    m_refusal->say(Tone::Bad, cause);
}

void PreviewPage::showPreview(const std::shared_ptr<const Preview>& preview,
                              const std::shared_ptr<const Snapshot>& snapshot) {
    const auto* plan = std::get_if<Plan>(&preview->result);
    m_busy->hide();
    m_tabs->show();
    m_tabs->tabBar()->setVisible(plan != nullptr);
    m_tabs->setTabVisible(2, plan != nullptr && plan->replicas);
    m_tabs->setCurrentIndex(0);
    m_stepsPanel->setVisible(plan != nullptr);
    if (plan == nullptr) {
        const auto& refusal = std::get<Refusal>(preview->result);
        showFailure(Text::join({refusal.reason, preview->trailTrouble.value_or(Text())}, " "));
        m_warnings->parentWidget()->hide();
        m_tabs->setVisible(!refusal.proof.empty());
        return m_proof->setProof(refusal.proof);
    }
    showPlan(*plan, *preview);
    const QString key = planArguments(plan->request).join(' ');
    m_proof->setProof(plan->proof);
    const std::vector<std::shared_ptr<const Diagram>> both{{preview, &plan->before}, {preview, &plan->after}};
    m_before->setDiagram("before " + key, both.front(), {snapshot, both});
    m_after->setDiagram("after " + key, both.back(), {nullptr, both});
}

void PreviewPage::showPlan(const Plan& plan, const Preview& preview) {
    setText(m_summary, plan.summary);
    setText(m_notes, Text::join(plan.notes, " "));
    m_notes->setVisible(!plan.notes.empty());
    std::vector<Sentence> warnings;
    for (const Warning& warning : plan.warnings)
        if (warning.code != "data-loss") // It has a banner.
            warnings.push_back({.key = QString::number(warnings.size()),
                                .text = warning.text,
                                .glyph = Glyph::Warning,
                                .tone = warning.needsAccepting ? Tone::Bad : Tone::Warning});
    std::ranges::stable_sort(warnings, std::greater{}, &Sentence::tone);
    m_warnings->setSentences(warnings);
    // Not all of them may be in view.
    setText(m_warningCount, Text::tr("%n warning(s)", nullptr, static_cast<int>(warnings.size())));
    m_warnings->parentWidget()->setVisible(!warnings.empty());
    m_commands = kubectlScript(plan, m_context);
    m_manifests = toYaml(plan.manifests);
    m_copyManifests->setVisible(!plan.manifests.empty());
    m_copyCommands->setVisible(plan.canBeDoneByHand);
    std::vector<Sentence> rows = MemberRows(plan.members).rows();
    if (!rows.empty())
        rows.push_back(Sentence::section(Text::tr("Steps")));
    std::ranges::move(previewCards(plan, preview.checks, m_context), std::back_inserter(rows));
    if (!plan.leases.isEmpty() && !plan.steps.empty())
        rows.push_back({.text = Text::tr("While the fix runs, Unknot holds a Lease, so that nobody else works on this. "
                                         "At the end it removes the Lease and its temporary annotations.")});
    if (!m_commands.isEmpty())
        rows.push_back({.text = whatKubectlLeavesOut()});
    m_steps->setSentences(rows);
    showChoice(plan.choice);
    if (plan.replicas)
        showReplicas(*plan.replicas);
}

void PreviewPage::showReplicas(const ReplicaReport& report) {
    m_replicas->say(toneOf(report.answer), Text::tr("%1.").with(report.describe()),
                    {{"showMembers", Text::tr("Show the members"), [this] { m_tabs->setCurrentIndex(2); }}});
    m_members->setMembers(report.members, SentenceTree::mostRows);
    m_byHand->setCommands(commandsOf(report), m_context);
}

void PreviewPage::showChoice(const std::optional<Choice>& choice) {
    m_choicePanel->setVisible(choice.has_value());
    if (!choice)
        return;
    m_options = choice->options;
    setText(m_choiceTitle, choice->title);
    m_choice->setAccessibleName(choice->title.translated());
    m_choice->clear();
    std::vector<Text> names;
    BarChart::Series costs;
    for (const Choice::Option& option : m_options) {
        names.emplace_back(option.name);
        costs.values << option.cost;
        m_choice->addItem(printable(option.caption));
    }
    m_choice->setCurrentIndex(choice->chosen ? static_cast<int>(*choice->chosen) : -1);
    m_costs->setTitle(choice->costTitle);
    m_costs->setBars(names, {costs});
}

} // namespace unknot
