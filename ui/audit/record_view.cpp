#include "ui/audit/record_view.h"

#include "core/fixes/plans/remedy.h"
#include "core/model/files.h"
#include "core/model/waiting.h"
#include "core/reports/audit/trail.h"
#include "core/reports/render/graph_layout.h"
#include "core/reports/render/timeline.h"
#include "core/reports/signing/signed_files.h"
#include "core/sources/profiles/settings.h"
#include "ui/audit/signing_dialog.h"
#include "ui/common/card.h"
#include "ui/common/file_dialogs.h"

#include <QEvent>

namespace unknot {

RecordView::RecordView() {
    m_browser->setOpenLinks(false);
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->document()->setDocumentMargin(2 * spacing::large);
    m_tabs->addTab(panel(column({card(column({m_browser}), 3)})), inertCaption(Text::tr("Report")));
    m_tabs->addTab(panel(column({card(column({m_timelineTitle, m_timeline, {}}), spacing::large)})),
                   inertCaption(Text::tr("Timeline")));
    for (const int index : {0, 1})
        m_tabs->widget(index)->layout()->setContentsMargins(0, spacing::medium, 0, 0);
    setLayout(column({m_verdict, m_saved, m_busy, {m_tabs, 1}, row({m_followUp, {}, m_sign, m_save})}));
    layout()->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_busy, m_sign, m_save})
        widget->hide();
    m_tabs->setTabVisible(1, false);
}

void RecordView::showReport(const std::function<Report()>& read) {
    load([read](const std::stop_token& stop) {
        const auto report = std::make_shared<const Report>(read());
        Verification verification = verify(*report);
        checkSignatures(*report, allowedSignersOfUser(), verification, stop);
        return Loaded{report, std::identity(), verification, tellReport(report->records, std::identity())};
    });
}

void RecordView::showPeriod(const std::vector<Record>& outlines) {
    constexpr size_t mostChapters = 30;
    const RecordReader read = [](const Record& outline) { return trail::read(outline.id); };
    if (outlines.size() <= mostChapters)
        return showReport([outlines, read] {
            Report report;
            std::ranges::transform(outlines, std::back_inserter(report.records), read);
            return report;
        });
    load([outlines, read](const std::stop_token& stop) {
        Verification verification = verify(outlines, [&](const Record& outline) {
            throwIfStopped(stop);
            return read(outline);
        });
        checkSignatures({outlines}, allowedSignersOfUser(), verification, stop);
        Document contents = openingOf(outlines);
        contents.blocks.insert(contents.blocks.begin(),
                               Document::Paragraph{"This is the table of contents. The saved report has each record."});
        return Loaded{std::make_shared<const Report>(Report{outlines}), read, verification, contents};
    });
}

void RecordView::showIncident(const std::function<PostMortem()>& read) {
    load([read](const std::stop_token&) {
        const auto [pages, records] = read();
        const auto report = std::make_shared<const Report>(Report{records});
        return Loaded{report, std::identity(), verify(*report), tellReport(records, std::identity(), pages), pages};
    });
}

void RecordView::showNothing(const Text& hint) {
    clear();
    m_browser->setPlaceholderText(hint.translated());
}

void RecordView::clear() {
    for (QWidget* widget : std::initializer_list<QWidget*>{m_verdict, m_saved, m_sign, m_save, m_busy})
        widget->hide();
    m_tabs->setTabVisible(1, false);
    clearLayout(m_followUp);
    m_reading.drop();
    m_drawing.drop();
    m_story.reset();
    m_page = {};
    m_browser->clear();
    m_browser->setPlaceholderText({});
}

void RecordView::load(const std::function<Loaded(const std::stop_token&)>& work) {
    clear();
    m_busy->show();
    m_reading.start(
        work, [this](const Loaded& loaded) { showLoaded(loaded); },
        [this](const Error& error) {
            m_busy->hide();
            m_verdict->say(Tone::Bad, error.message());
        });
}

void RecordView::showLoaded(const Loaded& loaded) {
    const auto& [report, read, verification, story, lead] = loaded;
    m_report = report;
    m_read = read;
    m_lead = lead;
    m_story = story;
    showPage();
    m_sign->setVisible(report->summaries.empty() && verification.isIntact() && !lead);
    const bool isWhole =
        verification.notCompared.empty() && std::ranges::all_of(verification.signers, &Signer::isAllowed);
    // An incident's own pages cannot be verified, so they get no green banner.
    if (!verification.isIntact() && (!lead || !report->records.empty()))
        m_verdict->say(Tone::Bad, verification.describe());
    else if (!lead)
        m_verdict->say(isWhole ? Tone::Good : Tone::Warning, verification.describe());
    if (report->records.size() == 1 && !lead) {
        showTimeline();
        offerFollowUp();
    }
}

void RecordView::showPage() {
    const QString styles = QString("body { color: %1; background: %2; } h1, th, .fine { color: %3; } "
                                   "td, th { border-bottom-color: %4; } "
                                   ".holds { background: %5; } .fails { background: %6; } .unknown { background: %7; }")
                               .arg(textColour().name(), colourOf(Surface::Card).name(), inkOf(Tone::Neutral).name(),
                                    washOf(Tone::Neutral).name(), washOf(Tone::Good).name(), washOf(Tone::Bad).name(),
                                    washOf(Tone::Info).name());
    const RichReport::Colours colours{{paper::ink, textColour()},
                                      {paper::muted, inkOf(Tone::Neutral)},
                                      {paper::line, colourOf(Surface::Line)},
                                      {paper::good, inkOf(Tone::Good)},
                                      {paper::bad, inkOf(Tone::Bad)},
                                      {paper::plainBox, washOf(Tone::Neutral)},
                                      {paper::warningBox, washOf(Tone::Warning)},
                                      {paper::badBox, washOf(Tone::Bad)},
                                      {paper::goodBox, washOf(Tone::Good)}};
    m_page.fill(*m_browser->document(), styles); // Its graphs follow.
    m_drawing.start([story = m_story.value_or(Document()),
                     colours](const std::stop_token& stop) { return RichReport::of(story, stop, colours); },
                    [this, styles](const RichReport& page) {
                        m_busy->hide();
                        m_save->show();
                        m_page = page;
                        m_page.fill(*m_browser->document(), styles);
                    },
                    m_saved->reporter());
}

void RecordView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_story)
        showPage();
}

void RecordView::showTimeline() {
    const Record& record = m_report->records.front();
    const auto stuck = stuckBefore(record);
    setText(m_timelineTitle,
            stuck ? Text::tr("Stuck for %1 before the fix. Its timeline, in seconds:").with(roughly(*stuck))
                  : Text::tr("The fix's timeline, in seconds:"));
    std::vector<Text> steps;
    BarChart::Series waited{.hidden = true};
    BarChart::Series took;
    for (const auto& [name, start, length] : phasesOf(record)) {
        steps.emplace_back(QString::number(steps.size() + 1) + ". " + name);
        waited.values << start;
        took.values << length;
    }

    m_timeline->setFixedHeight(50 + countOf(steps) * (fontMetrics().height() + spacing::large));

    m_timeline->setBars(steps, {waited, took});
    m_tabs->setTabVisible(1, !steps.empty());
}

void RecordView::offerFollowUp() {
    // A file from elsewhere must not name a cluster to open.
    if (const auto restore = undoing(m_report->records.front()); restore && m_report->summaries.empty())
        m_followUp->addWidget(makeButton("restore", Text::tr("Restore the old volumes…"),
                                         [this, wanted = *restore] { Q_EMIT fixWanted(wanted); }));
    const Record& record = m_report->records.front();
    const Remedy* remedy = record.opening.request.remedy;
    if (m_report->summaries.empty() && record.plan && remedy != nullptr && remedy->resume != nullptr &&
        record.opening.type == Opening::Type::Apply && record.outcome() != Outcome::Done)
        m_followUp->addWidget(makeButton("finish", Text::tr("Finish this fix…"),
                                         [this, wanted = finishing(record)] { Q_EMIT fixWanted(wanted); }));
}

void RecordView::save(bool signs) {
    const QString key = signs ? signingKeyOfUser() : QString();
    const auto write = [report = m_report, read = m_read, lead = m_lead, key](const QString& path,
                                                                              const std::stop_token& stop) {
        if (key.isEmpty())
            saveReport(report->records, read, path, stop, lead);
        else
            writeFileAtomically(path, [&](QIODevice& file) {
                writeSignedReport(
                    report->records, read, key, [&](const QByteArray& piece) { file.write(piece); }, stop);
            });
        return (key.isEmpty() ? Text::tr("Saved %1.") : Text::tr("Signed and saved %1.")).with(path);
    };
    QStringList formats{"HTML (*.html)", "PDF (*.pdf)", "Markdown (*.md)", "JSON (*.json)"};
    QString name = "unknot-report-" + (m_report->records.size() == 1 ? m_report->records.front().id : "period");
    if (m_lead) { // JSON would have only its records.
        formats.removeLast();
        name = "unknot-incident";
    }
    askForFileToSave(this, name, signs ? formats.last(1) : formats, [this, write](const QString& path) {
        m_saving.start([=](const std::stop_token& stop) { return write(path, stop); },
                       [this](const Text& done) { m_saved->report(Tone::Info, done); }, m_saved->reporter());
    });
}

} // namespace unknot
