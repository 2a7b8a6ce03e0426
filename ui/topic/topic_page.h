#pragma once

#include "ui/graph/graph_panel.h"
#include "ui/history/incident_bar.h"
#include "ui/topic/inspector.h"
#include "ui/topic/proof_tree.h"

#include <QPointer>

namespace unknot {

/// Diagnosis and proof: one plain sentence, its graph and its proof chain, and the way on to a fix.
class TopicPage : public QWidget {
    Q_OBJECT
public:
    TopicPage(Source* source, Requests* requests);

    void showTopic(const TopicPtr& topic);
    [[nodiscard]] const TopicPtr& topic() const { return m_topic; }
    void focusNextStep();

Q_SIGNALS:
    void fixWanted(const unknot::PlanRequest& request);
    void recorded();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();
    void inspect(const std::optional<ObjectId>& id, const Link* link);
    void markWhatIsOlder();
    void offerRemedies();
    void saveToTrail();

    Source* m_source;
    TopicPtr m_topic;
    QStringList m_offered;
    std::optional<ObjectId> m_inspected;
    PillRow* m_badges = new PillRow("badges", Text::tr("Severity and verdict"));
    QLabel* m_headline = makeLabel("headline", {}, Emphasis::Headline);
    Banner* m_advice = new Banner("advice");
    Banner* m_notice = new Banner("topicNotice");
    Banner* m_older = new Banner("older");
    GraphPanel* m_graph = new GraphPanel(Text::tr("Graph"));
    ProofTree* m_proof = new ProofTree;
    SentenceTree* m_facts = new SentenceTree("facts", Text::tr("Evidence"));
    QWidget* m_questions = nullptr;
    Inspector* m_inspector = nullptr;
    QPushButton* m_save;
    IncidentBar* m_incident;
    QBoxLayout* m_cards = row({});             // Offers that state their terms.
    QGridLayout* m_remedies = new QGridLayout; // The others.
    QWidget* m_cardPanel = panel(m_cards);
    QWidget* m_inspectorCard = nullptr;
    bool m_hasInspected = false;
    QPointer<QWidget> m_firstOffer;
    Job m_saving;
};

} // namespace unknot
