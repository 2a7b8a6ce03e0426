#pragma once

#include "ui/audit/record_view.h"
#include "ui/common/sentence_tree.h"
#include "ui/session/source.h"

namespace unknot {

/// What has changed in a cluster, and the report of each incident.
class HistoryPlace : public QWidget {
public:
    explicit HistoryPlace(Source* source);

    /// An incident or a change, by its id.
    void open(const QString& id);
    void focusFilter() { m_words->setFocus(); }
    [[nodiscard]] RecordView& report() { return *m_report; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showReport();

    Source* m_source;
    QString m_chosen;
    QString m_shownState; // Of the incident whose report is shown.
    QLineEdit* m_words = makeSearchField("historyFilter", Text::tr("Filter the history"));
    SentenceTree* m_list = new SentenceTree("history", Text::tr("History"));
    RecordView* m_report = new RecordView;
};

} // namespace unknot
