#include "ui/topic/topic_page.h"

#include "core/apply/identity.h"
#include "core/apply/saved_diagnosis.h"
#include "core/render/commands.h"
#include "core/render/plain_text.h"
#include "ui/common/remembered_splitter.h"

#include <QApplication>
#include <QClipboard>

namespace unknot {

namespace {

Text invitationTo(const PlanRequest& request, const RuleOptions& current) {
    if (request.remedy == Remedy::Retire)
        return Text::tr("Preview deleting %1 safely…").with(request.name);
    if (request.remedy == Remedy::Restore)
        return Text::tr("Preview restoring %1…").with(request.volumes.value(0).left(12));
    if (request.remedy == Remedy::Unbind && !request.options.chosenClaims.isEmpty())
        return Text::tr("Preview giving up %1…").with(request.options.chosenClaims.join(", "));
    if (request.remedy == Remedy::Unbind && request.options.rules != current.rules)
        return Text::tr("Preview with the extended rules…");
    return Text::tr("Preview the fix…");
}

} // namespace

TopicPage::TopicPage(Source* source)
    : m_source(source), m_inspector(new Inspector(source)),
      m_save(makeButton("saveDiagnosis", Text::tr("Save to audit trail"), [this] { saveToTrail(); })) {
    QPushButton* copy = makeButton("copyProof", Text::tr("Copy as text"),
                                   [this] { QApplication::clipboard()->setText(toPlainText(*m_topic)); });
    QSplitter* evidence = rememberedSplitter(
        "evidence", Qt::Vertical,
        {{panel(column({makeLabel("proofTitle", Text::tr("Proof"), Emphasis::Strong), m_proof})), 400},
         {m_inspector, 140}});
    setLayout(column({m_headline,
                      m_advice,
                      m_notice,
                      {rememberedSplitter("topic", Qt::Horizontal, {{m_graph, 640}, {evidence, 430}}), 1},
                      row({copy, m_save, {}, m_remedies})}));
    layout()->setContentsMargins({});

    connect(m_proof, &ProofTree::linkChosen, this, [this](const Link& link) {
        m_graph->select(link.object);
        m_inspector->showObject(link.object, &link);
    });
    connect(m_graph, &GraphPanel::selected, this,
            [this](const ObjectId& id) { m_inspector->showObject(id, m_proof->selectObject(id)); });
    connect(m_inspector, &Inspector::impactWanted, this, &TopicPage::impactWanted);
}

void TopicPage::showTopic(const TopicPtr& topic) {
    if (!m_topic || m_topic->key != topic->key) {
        m_proof->clear();
        m_notice->hide();
        m_inspector->showObject(std::nullopt, nullptr);
    }
    discardInBackground(std::exchange(m_topic, topic));
    setText(m_headline, topic->headline);
    m_advice->say(topic->type ? Tone::Warning : Tone::Info, topic->advice);
    m_graph->setDiagram(topic->key, {topic, &topic->diagram});
    m_proof->setProof({topic, &topic->proof}, topic->warnings);
    m_inspector->setStuckPod(topic->unbind);
    m_save->setVisible(topic->unbind || !topic->remedies.empty());
    offerRemedies();
}

void TopicPage::offerRemedies() {
    QStringList wanted{m_source->rules().isExtended() ? "extended" : ""};
    for (const PlanRequest& request : m_topic->remedies)
        wanted << planArguments(request);
    if (std::exchange(m_offered, wanted) == wanted)
        return;
    clearLayout(m_remedies);
    for (const PlanRequest& request : m_topic->remedies) {
        QPushButton* button =
            makeButton("preview-" + remedyName(request.remedy), invitationTo(request, m_source->rules()),
                       [this, request] { Q_EMIT fixWanted(request); });
        m_remedies->insertWidget(0, &request == m_topic->suggestedRemedy() ? makePrimary(button) : button);
    }
}

void TopicPage::focusNextStep() {
    (m_remedies->count() == 0 ? m_proof : m_remedies->itemAt(m_remedies->count() - 1)->widget())->setFocus();
}

void TopicPage::saveToTrail() {
    m_saving.start(
        [cluster = m_source->cluster(), scanned = m_source->scanned(), name = m_source->name(),
         request = m_topic->unbind ? *m_topic->unbind : m_topic->remedies.front()](const std::stop_token& stop) {
            if (!cluster)
                return saveDiagnosis(*scanned->snapshot, name, request, {});
            Client client(cluster, stop);
            return saveDiagnosis(client, request, {});
        },
        [this](const QString& id) {
            m_notice->report(Tone::Good, Text::tr("Saved as record %1. The Audit tab has its report.").with(id));
            Q_EMIT recorded();
        },
        m_notice->reporter());
}

} // namespace unknot
