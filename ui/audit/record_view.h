#pragma once

#include "core/reports/records/follow_up.h"
#include "core/reports/records/report.h"
#include "core/reports/records/verification.h"
#include "core/watch/post_mortem.h"
#include "ui/audit/report_export.h"
#include "ui/common/banner.h"
#include "ui/common/bar_chart.h"
#include "ui/common/job.h"

#include <QTabWidget>
#include <QTextBrowser>

namespace unknot {

/// A report's full story, checked and ready to save.
class RecordView : public QWidget {
    Q_OBJECT
public:
    RecordView();

    /// `read` runs in a job.
    void showReport(const std::function<Report()>& read);
    /// These records of the trail, which can be too many to hold at once.
    void showPeriod(const std::vector<Record>& outlines);
    void showIncident(const std::function<PostMortem()>& read);
    void showNothing(const Text& hint);

Q_SIGNALS:
    void fixWanted(const unknot::FollowUp& followUp);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Loaded {
        std::shared_ptr<const Report> report;
        RecordReader read; // Makes its records whole.
        Verification verification;
        Document story;
        LeadingPages lead;
    };

    void load(const std::function<Loaded(const std::stop_token&)>& work);
    void showLoaded(const Loaded& loaded);
    void clear();
    void showTimeline();
    void offerFollowUp();
    void save(bool signs);
    void showPage();

    std::shared_ptr<const Report> m_report;
    RecordReader m_read;
    LeadingPages m_lead;
    std::optional<Document> m_story;
    RichReport m_page;
    Banner* m_verdict = new Banner("verification");
    Banner* m_saved = new Banner("reportSaved");
    QWidget* m_busy = makeBusyBar();
    BarChart* m_timeline = new BarChart("timeline", {}, Qt::Horizontal);
    QLabel* m_timelineTitle = makeLabel("timelineTitle", {}, Emphasis::Strong);
    QTabWidget* m_tabs = named(new QTabWidget, "recordTabs", Text::tr("Report"));
    QTextBrowser* m_browser = named(new QTextBrowser, "story", Text::tr("Report"));
    QPushButton* m_save = makePrimary(makeButton("saveReport", Text::tr("Save the report…"), [this] { save(false); }));
    QPushButton* m_sign = makeButton("signReport", Text::tr("Sign and save…"), [this] { save(true); });
    QBoxLayout* m_followUp = row({});
    Job m_reading;
    Job m_drawing;
    Job m_saving;
};

} // namespace unknot
