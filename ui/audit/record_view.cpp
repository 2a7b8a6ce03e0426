#include "ui/audit/record_view.h"

#include "core/plans/plan_document.h"
#include "core/render/story.h"
#include "ui/audit/report_export.h"

#include <QJsonArray>

namespace unknot {

namespace {

/// "patch DaemonSet" for a write, and otherwise the sentence up to the name of its object.
QString shortNameOf(QString progress) {
    static const QRegularExpression detail(
        R"(^Done: |,.*|( of| on)?( [A-Z]\w+| volume)? \S+-\S+|(?<=^Waiting) .*|(?<=^Watching) .*)");
    static const QRegularExpression write(R"(^Done: ((create|patch|delete|evict) \w+))");
    const QRegularExpressionMatch match = write.match(progress);
    return match.hasMatch() ? match.captured(1) : progress.remove(detail);
}

} // namespace

RecordView::RecordView() {
    m_story->setOpenLinks(false);
    m_story->setStyleSheet("QTextBrowser { background: white; color: black; }"); // It is a page, in any theme.

    setLayout(column({m_verdict, m_busy, m_timelineTitle, m_timeline, {m_story, 1}, row({m_followUp, {}, m_save})}));
    layout()->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_busy, m_timeline, m_timelineTitle, m_save})
        widget->hide();
}

void RecordView::showReport(const std::function<Report()>& read) {
    for (QWidget* widget : std::initializer_list<QWidget*>{m_verdict, m_timeline, m_timelineTitle, m_save})
        widget->hide();
    clearLayout(m_followUp);
    m_story->clear();
    m_busy->show();
    m_reading.start(
        [read](const std::stop_token&) {
            const auto report = std::make_shared<const Report>(read());
            return std::tuple(report, verify(*report), RichReport::of(*report));
        },
        [this](const auto& loaded) {
            const auto& [report, verification, page] = loaded;
            m_report = report;
            m_busy->hide();
            m_save->show();
            m_verdict->say(verification.problems.empty() ? Tone::Good : Tone::Bad, verification.describe());
            page.fill(*m_story->document());
            if (report->records.size() == 1) {
                showTimeline();
                offerFollowUp();
            }
        },
        [this](const Error& error) {
            m_busy->hide();
            m_verdict->say(Tone::Bad, error.message());
        });
}

void RecordView::showTimeline() {
    const Record& record = m_report->records.front();
    std::vector<Moment> moments = timelineOf(record);
    const bool knowsSince = !moments.empty() && moments.front().time < record.opened();
    setText(m_timelineTitle, knowsSince ? Text::tr("Stuck for %1 before the fix. Its timeline, in seconds:")
                                              .with(roughly(Duration(moments.front().time.msecsTo(record.opened()))))
                                        : Text::tr("The fix's timeline, in seconds:"));
    if (knowsSince)
        moments.erase(moments.begin());
    // A bar is named after the wait that it is, or else after the step that ends it. Repeats are one bar.
    constexpr size_t mostBars = 12;
    std::vector<Text> steps;
    QStringList seen;
    BarChart::Series waited{.hidden = true};
    BarChart::Series took;
    for (size_t at = 0; at + 1 < moments.size(); ++at) {
        const bool isWait = moments[at].text.startsWith("Waiting") || moments[at].text.startsWith("Watching");
        const bool endsInStep = !isWait && moments[at + 1].text.startsWith("Done: ");
        const QString words = shortNameOf(endsInStep ? moments[at + 1].text : moments[at].text);
        const qreal seconds = static_cast<qreal>(moments[at].time.msecsTo(moments[at + 1].time)) / 1000;
        if (!seen.isEmpty() && (seen.last() == words || steps.size() == mostBars ||
                                (!endsInStep && moments[at].text.startsWith("Done: ")))) {
            took.values.first() += seconds;
            continue;
        }
        seen << words;
        steps.insert(steps.begin(),
                     QString::number(seen.size()) + ". " + words); // A lying chart counts from the bottom.
        waited.values.prepend(static_cast<qreal>(moments.front().time.msecsTo(moments[at].time)) / 1000);
        took.values.prepend(seconds);
    }
    m_timeline->setFixedHeight(50 + countOf(steps) * (fontMetrics().height() + 6));

    m_timeline->setBars(steps, {waited, took});
    m_timeline->setVisible(!steps.empty());
    m_timelineTitle->setVisible(!steps.empty());
}

void RecordView::offerFollowUp() {
    const Record& record = m_report->records.front();
    const QJsonObject summary = record.summary();
    const QStringList volumes = record.data(part::closed).value("retainedVolumes").toVariant().toStringList();
    if (volumes.isEmpty() || !m_report->summaries.empty()) // A file from elsewhere must not name a cluster to open.
        return;
    const PlanRequest restore{.remedy = Remedy::Restore,
                              .ns = summary["namespace"].toString(),
                              .name = summary["name"].toString(),
                              .volumes = volumes};
    m_followUp->addWidget(
        makeButton("restore", Text::tr("Preview restoring the old volumes…"),
                   [this, restore, context = summary["cluster"].toString()] { Q_EMIT fixWanted(context, restore); }));
}

void RecordView::save() {
    const QString name = m_report->records.size() == 1 ? m_report->records.front().id : "period";
    askForFileToSave(
        this, "unknot-report-" + name, {"HTML (*.html)", "PDF (*.pdf)", "Markdown (*.md)", "JSON (*.json)"},
        [this](const QString& path) {
            m_saving.start(
                [report = m_report, path](const std::stop_token&) {
                    saveReport(*report, path);
                    return path;
                },
                [this](const QString& saved) { m_verdict->say(Tone::Good, Text::tr("Saved %1.").with(saved)); },
                m_verdict->reporter());
        });
}

} // namespace unknot
