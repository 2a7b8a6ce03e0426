#pragma once

#include "ui/audit/record_view.h"
#include "ui/common/sentence_tree.h"

#include <QComboBox>

namespace unknot {

/// The audit trail: its records, their stories, and how often each gate held.
class AuditPage : public QWidget {
    Q_OBJECT
public:
    AuditPage();

    void reload();
    void showRecord(const QString& id);
    void openReport(const QString& path);

Q_SIGNALS:
    void fixWanted(const unknot::FollowUp& followUp);
    /// After each reload, also if there are none.
    void interruptedRunsFound(const std::vector<unknot::Record>& runs);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] std::vector<Record> filtered() const;
    void refresh();
    void showCounts(const std::vector<Record>& records);

    std::vector<Record> m_outlines;
    QString m_wanted;
    Banner* m_banner = new Banner("auditBanner");
    QLineEdit* m_search = makeSearchField("auditSearch", Text::tr("Search by cluster, name, user or ticket"));
    QComboBox* m_outcome = named(new QComboBox, "auditOutcome", Text::tr("Outcome"));
    QComboBox* m_period = named(new QComboBox, "auditPeriod", Text::tr("Period"));
    SentenceTree* m_list = new SentenceTree("records", Text::tr("Records"));
    BarChart* m_gates =
        new BarChart("gateChart", Text::tr("Unbinds deferred by a safety check, or exempted"), Qt::Vertical);
    RecordView* m_view = new RecordView;
    Job m_loading;
};

} // namespace unknot
