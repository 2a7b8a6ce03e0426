#pragma once

#include "ui/common/sentence_tree.h"
#include "ui/common/widgets.h"
#include "ui/places/place.h"

namespace unknot {

/// The findings ranked by harm, the state of the disks and the latest changes, with what could not be read.
class OverviewPage : public QWidget {
    Q_OBJECT
public:
    OverviewPage(Source* source, Requests* requests);

    /// `shown` are the causes that pass the user's filter. `complete` is false while the picture is loading or old.
    void showScan(const ScannedSnapshot& scanned, const std::vector<TopicPtr>& shown, bool complete);
    /// Goes to those that are down without a finding.
    void showPodsDown();

Q_SIGNALS:
    void placeWanted(unknot::Place place);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] Text headlineOf(const ScannedSnapshot& scanned, bool complete) const;
    void addHistory(std::vector<Sentence>& rows) const;

    Source* m_source;
    QWidget* m_questions = nullptr;
    std::vector<ObjectId> m_down;
    QLabel* m_headline = makeLabel("overviewHeadline", {}, Emphasis::Headline);
    QLabel* m_checked = makeLabel("checked", {}, Emphasis::Muted);
    SentenceTree* m_sentences = new SentenceTree("overview", Text::tr("Overview"));
};

} // namespace unknot
