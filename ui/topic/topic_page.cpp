#include "ui/topic/topic_page.h"

#include "core/apply/identity.h"
#include "core/apply/preview.h"
#include "core/reports/render/commands.h"
#include "core/reports/render/plain_text.h"
#include "ui/common/card.h"
#include "ui/common/remembered_splitter.h"
#include "ui/session/badges.h"
#include "ui/topic/object_facts.h"

#include <QApplication>
#include <QClipboard>

namespace unknot {

namespace {

QWidget* cardOf(const QString& remedy, const Terms& terms, QPushButton* button) {
    auto* lasts = new PillRow("lasts-" + remedy, Text::tr("Whether the fix lasts"));
    lasts->setPills({{terms.lasts == Truth::Holds   ? Text::tr("Lasts")
                      : terms.lasts == Truth::Fails ? Text::tr("Does not last")
                                                    : Text::tr("May not last"),
                      toneOf(terms.lasts), glyphOf(terms.lasts)}});
    QBoxLayout* small = column(
        {makeLabel("cost-" + remedy, terms.cost), makeLabel("outlook-" + remedy, terms.outlook, Emphasis::Small), {}});
    small->setSpacing(spacing::small);
    QBoxLayout* content =
        column({makeLabel("title-" + remedy, terms.title, Emphasis::Strong), lasts, {scrolling(small), 1}, button});
    content->setSpacing(spacing::small);
    return named(card(content, 10), "offer-" + remedy, terms.title);
}

std::optional<ObjectId> subjectOf(const Topic& topic) {
    if (topic.unscheduledPod || topic.stuckObject)
        return topic.unscheduledPod ? topic.unscheduledPod : topic.stuckObject;
    const auto& nodes = topic.diagram.nodes();
    return nodes.empty() ? std::nullopt : std::optional(nodes.front().id);
}

} // namespace

TopicPage::TopicPage(Source* source, Requests* requests)
    : m_source(source),
      m_save(makeIconButton("saveDiagnosis", Glyph::Saved, Text::tr("Save to audit trail"), [this] { saveToTrail(); })),
      m_incident(new IncidentBar(source, requests)) {
    QPushButton* copy = makeIconButton("copyProof", Glyph::Copy, Text::tr("Copy as text"),
                                       [this] { QApplication::clipboard()->setText(toPlainText(*m_topic)); });
    m_questions = panel(
        row({makeButton("why", Text::tr("Why is it stuck?"), [=, this] { Q_EMIT requests->why(m_inspected.value()); }),
             makeIconButton("whatIf", Glyph::Question, Text::tr("What if I delete it?"),
                            [=, this] { Q_EMIT requests->impact(Action::Delete, {m_inspected.value()}); }),
             makeIconButton("showRelations", Glyph::Ownership, Text::tr("Who owns and uses it?"),
                            [=, this] { Q_EMIT requests->relations(m_inspected.value()); }),
             {}}));
    m_inspector = new Inspector(source, panel(column({{m_facts, 1}, m_questions})), Text::tr("Evidence"));
    m_inspectorCard = card(column({m_inspector}));
    QWidget* proof = titledCard(Text::tr("Proof"), m_proof);
    QPushButton* expand = makeIconButton("expandInspector", Glyph::Expand, Text::tr("Use the whole height"), [] {});
    expand->setCheckable(true);
    m_inspector->setCornerWidget(expand);
    QSplitter* evidence = rememberedSplitter("proof", Qt::Vertical, {{proof, 290}, {m_inspectorCard, 260}});
    QSplitter* sides = rememberedSplitter("cause", Qt::Horizontal, {{m_graph, 600}, {evidence, 400}});
    setLayout(column({row({{m_badges, 1}, m_incident, copy, m_save}),
                      m_headline,
                      m_advice,
                      m_older,
                      m_notice,
                      {sides, 1},
                      m_cardPanel,
                      row({{}, m_remedies})}));
    layout()->setContentsMargins({});

    connect(expand, &QPushButton::toggled, proof, &QWidget::setHidden);
    connect(m_proof, &ProofTree::linkChosen, this, [this](const Link& link) {
        m_graph->select(link.object);
        inspect(link.object, &link);
    });
    connect(m_graph, &GraphPanel::selected, this,
            [this](const ObjectId& id) { inspect(id, m_proof->selectObject(id)); });
    connect(m_graph, &GraphPanel::opened, requests, [=](const ObjectId& id) {
        if (source->scanned()->snapshot->withId(id) != nullptr)
            Q_EMIT requests->relations(id);
    });
    connect(source, &Source::statusChanged, this, &TopicPage::markWhatIsOlder);
}

void TopicPage::showTopic(const TopicPtr& topic) {
    const Snapshot& snapshot = *m_source->scanned()->snapshot;
    if (!m_topic || m_topic->key != topic->key) {
        m_proof->clear();
        m_notice->hide();
        inspect(subjectOf(*topic), nullptr);
        m_hasInspected = false;
    } else if (m_proof->currentKey().isEmpty()) {
        m_facts->setSentences(factsOn(snapshot, m_inspected, nullptr));
    }
    discardInBackground(std::exchange(m_topic, topic));
    m_badges->setPills(badgesOf(*topic, m_source->sinceOf(*topic), snapshot.now()));
    m_incident->showFor(topic->key);
    setText(m_headline, topic->headline);
    m_advice->say(topic->verdict && topic->verdict != Verdict::Proven ? badgeOf(*topic->verdict).tone : Tone::Info,
                  topic->advice);
    m_graph->setDiagram(topic->key, {topic, &topic->diagram}, {.snapshot = m_source->snapshot()});
    m_proof->setProof(topic->proof, topic->warnings,
                      topic->type != nullptr && !topic->verdict ? ProofTree::Shows::AFault : ProofTree::Shows::Safety);
    m_inspector->setStuckPod(topic->unscheduledPod);
    m_inspector->setVictim(topic->stuckObject);
    m_save->setVisible(topic->diagnosis || !topic->offers.empty());
    offerRemedies();
    shareHeight();
    markWhatIsOlder();
}

void TopicPage::inspect(const std::optional<ObjectId>& id, const Link* link) {
    const Snapshot& snapshot = *m_source->scanned()->snapshot;
    m_inspected = id;
    m_facts->setSentences(factsOn(snapshot, id, link));
    m_questions->setVisible(id && snapshot.withId(*id) != nullptr);
    m_inspector->showObject(id);
    m_hasInspected = true;
    shareHeight();
}

/// On a small screen, offers with their terms leave the inspector no room until it is asked for.
void TopicPage::shareHeight() {
    const int line = fontMetrics().height();
    const bool isCramped = m_cards->count() > 0 && height() < 40 * line;
    m_cardPanel->setVisible(m_cards->count() > 0);
    m_cardPanel->setFixedHeight((isCramped ? 10 : 14) * line);
    m_inspectorCard->setVisible(!isCramped || m_hasInspected);
}

void TopicPage::resizeEvent(QResizeEvent* /*event*/) {
    shareHeight();
}

void TopicPage::markWhatIsOlder() {
    if (m_topic && isVisible())
        m_older->say(Tone::Warning, m_source->remarkOnAgeOf(m_topic->diagram));
}

void TopicPage::offerRemedies() {
    QStringList wanted;
    for (const Offer& offer : m_topic->offers) {
        wanted << offer.invitation.english() << planArguments(offer.cheapest());
        if (offer.terms)
            wanted << offer.terms->cost.english() << offer.terms->outlook.english();
    }
    if (std::exchange(m_offered, wanted) == wanted)
        return;
    clearLayout(m_cards);
    clearLayout(m_remedies);
    m_firstOffer = nullptr;
    constexpr int mostInARow = 3;
    for (const Offer& offer : m_topic->offers) {
        QPushButton* button = makeButton("preview-" + offer.request.remedy->name, offer.invitation,
                                         [this, request = offer.cheapest()] { Q_EMIT fixWanted(request); });
        if (&offer == m_topic->suggestion())
            makePrimary(button);
        if (offer.terms)
            m_cards->addWidget(cardOf(offer.request.remedy->name, *offer.terms, button), 1);
        else
            m_remedies->addWidget(button, m_remedies->count() / mostInARow,
                                  mostInARow - 1 - m_remedies->count() % mostInARow);
        if (m_firstOffer == nullptr)
            m_firstOffer = button;
    }
}

void TopicPage::focusNextStep() {
    (m_firstOffer != nullptr ? m_firstOffer.data() : m_proof)->setFocus();
}

void TopicPage::saveToTrail() {
    m_saving.start(
        [cluster = m_source->cluster(), scanned = m_source->scanned(), name = m_source->name(),
         request =
             m_topic->diagnosis ? *m_topic->diagnosis : m_topic->offers.front().request](const std::stop_token& stop) {
            if (!cluster)
                return saveDiagnosis(*scanned->snapshot, name, request, {});
            Client client(cluster, stop);
            return saveDiagnosis(client, request, {});
        },
        [this](const QString& id) {
            m_notice->report(Tone::Info, Text::tr("Saved as record %1. Its report is under Audit.").with(id));
            Q_EMIT recorded();
        },
        m_notice->reporter());
}

} // namespace unknot
