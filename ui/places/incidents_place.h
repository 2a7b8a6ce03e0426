#pragma once

#include "ui/fix/fix_flow.h"
#include "ui/fix/stepper.h"
#include "ui/places/overview_page.h"
#include "ui/topic/topic_page.h"

namespace unknot {

/// One entry for each root, and the way from each to its fix.
class IncidentsPlace : public QWidget {
    Q_OBJECT
public:
    IncidentsPlace(Source* source, Requests* requests);

    [[nodiscard]] FixFlow& fix() const { return *m_fix; }
    void goTo(const QString& key);
    [[nodiscard]] bool isFixing() const { return m_pages->currentWidget() == m_fix; }
    /// Null on the overview, and during a fix.
    [[nodiscard]] TopicPtr shownTopic() const {
        return m_pages->currentWidget() == m_topic ? m_topic->topic() : nullptr;
    }
    /// It stays in the list until the next one.
    void showAnswer(const TopicPtr& answer);
    void beginFix(const PlanRequest& request, const SavedPlanPtr& underReview = nullptr);
    void previewSuggestedRemedy();
    void focusFilter() { m_search->setFocus(); }

Q_SIGNALS:
    void placeWanted(unknot::Place place);
    void recorded();

private:
    void refresh();
    void refreshNamespaces(const ScannedSnapshot& scanned);
    void showTally(const ScannedSnapshot& scanned);
    void showStage();
    [[nodiscard]] std::vector<TopicPtr> filtered(const std::vector<TopicPtr>& topics) const;

    Source* m_source;
    QString m_key; // Of the topic that the user chose. Until then, the most harmful one is shown.
    TopicPtr m_answer;
    PillRow* m_tally = new PillRow("tally", Text::tr("Incidents by severity"));
    PillButton* m_podsDown = new PillButton("podsDown");
    Stepper* m_stepper = new Stepper;
    QLineEdit* m_search = makeSearchField("search", Text::tr("Filter the incidents"));
    QComboBox* m_namespace = named(new QComboBox, "namespaceFilter", Text::tr("Namespace"));
    SentenceTree* m_list = new SentenceTree("findings", Text::tr("Incidents"));
    QLabel* m_checked = makeLabel("checkedInShort", {}, Emphasis::Small);
    QWidget* m_navigation = nullptr;
    QStackedWidget* m_pages = new Pages;
    OverviewPage* m_overview;
    TopicPage* m_topic;
    FixFlow* m_fix;
    bool m_wasComplete = false;
};

} // namespace unknot
