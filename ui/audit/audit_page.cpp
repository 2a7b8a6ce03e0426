#include "ui/audit/audit_page.h"

#include "core/model/enums.h"
#include "core/model/files.h"
#include "core/reports/audit/recorder.h"
#include "core/reports/audit/trail.h"
#include "core/reports/records/gate_counts.h"
#include "core/reports/render/story.h"
#include "core/reports/render/wording.h"
#include "ui/common/card.h"
#include "ui/common/remembered_splitter.h"

namespace unknot {

namespace {

/// Only a fix that was carried out gets a tick.
std::pair<Glyph, Tone> lookOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Done:
        return {Glyph::Check, Tone::Good};
    case Outcome::Saved:
        return {Glyph::Saved, Tone::Neutral};
    case Outcome::Paused:
    case Outcome::Interrupted:
        return {Glyph::Question, Tone::Warning};
    case Outcome::Refused:
        return {Glyph::Blocked, Tone::Warning};
    case Outcome::Reverted:
    case Outcome::TimedOut:
    case Outcome::Failed:
        break;
    }
    return {Glyph::Cross, Tone::Bad};
}

} // namespace

AuditPage::AuditPage() {
    setObjectName("audit");
    m_outcome->addItem(Text::tr("Any outcome").translated());
    for (const Outcome outcome : allValuesOf<Outcome>())
        m_outcome->addItem(describeOutcome(outcome).translated(), nameOf(outcome));
    m_period->addItem(Text::tr("Any time").translated());
    for (const int days : {1, 7, 30, 365})
        m_period->addItem(Text::tr("Last %n day(s)", nullptr, days).translated(), days);
    QPushButton* all = makeButton("reportAll", Text::tr("Report on this list"), [this] {
        m_wanted = "all";
        m_list->selectKey({});
        m_view->showPeriod(filtered());
    });
    m_gates->setFixedHeight(160);
    QWidget* records = card(column({m_search, row({m_outcome, m_period}), {m_list, 1}, all, m_gates}));
    setLayout(column({makeLabel("auditTitle", Text::tr("Audit trail"), Emphasis::Headline),
                      m_banner,
                      {rememberedSplitter("audit", Qt::Horizontal, {{records, 380}, {m_view, 900}}), 1}}));
    setFocusProxy(m_list);
    m_view->showNothing(Text::tr("Select a record to see its report."));

    connect(m_search, &QLineEdit::textChanged, this, &AuditPage::refresh);
    connect(m_outcome, &QComboBox::currentIndexChanged, this, &AuditPage::refresh);
    connect(m_period, &QComboBox::currentIndexChanged, this, &AuditPage::refresh);
    connect(m_list, &SentenceTree::chosen, this, &AuditPage::showRecord);
    connect(m_view, &RecordView::fixWanted, this, &AuditPage::fixWanted);
}

void AuditPage::showEvent(QShowEvent* /*event*/) {
    reload(); // The command line writes to the same trail.
}

void AuditPage::reload() {
    m_loading.start(
        [](const std::stop_token&) {
            const std::vector<Record> outlines = trail::outlines();
            return std::pair(outlines, interruptedRuns(outlines));
        },
        [this](const auto& loaded) {
            m_outlines = loaded.first;
            m_banner->hide();
            refresh();
            if (m_wanted.isEmpty() && !m_outlines.empty() && isVisible())
                showRecord(m_outlines.back().id);
            Q_EMIT interruptedRunsFound(loaded.second);
        },
        m_banner->reporter());
}

void AuditPage::showRecord(const QString& id) {
    if (std::ranges::count(filtered(), id, &Record::id) == 0) {
        m_search->clear();
        m_outcome->setCurrentIndex(0);
        m_period->setCurrentIndex(0);
    }
    m_wanted = id;
    m_list->selectKey(id);
    m_view->showReport([id] { return Report{{trail::read(id)}}; });
}

void AuditPage::openReport(const QString& path) {
    m_wanted = path;
    m_list->selectKey({});
    m_view->showReport([path] { return Report::parse(readTextFile(path, mebibytesOf::wholeReport), path); });
}

std::vector<Record> AuditPage::filtered() const {
    const int days = m_period->currentData().toInt();
    const auto outcome = valueNamed<Outcome>(m_outcome->currentData().toString());
    std::vector<Record> shown = m_outlines;
    std::erase_if(shown, [&](const Record& record) {
        const QJsonObject summary = summaryOf(record);
        const auto mentionsIt = [&](const QString& key) {
            return summary[key].toString().contains(m_search->text().trimmed(), Qt::CaseInsensitive);
        };
        return (outcome && record.outcome() != outcome) ||
               (days > 0 && record.opened < QDateTime::currentDateTimeUtc().addDays(-days)) ||
               std::ranges::none_of(summary.keys(), mentionsIt);
    });
    return shown;
}

void AuditPage::refresh() {
    const std::vector<Record> records = filtered();

    std::vector<Sentence> rows;
    for (const Record& record : records) {
        const auto [glyph, tone] = lookOf(record.outcome());
        rows.push_back({record.id, subjectOf(record),
                        Text::join({describeOutcome(record.outcome()), record.opening.clusterName,
                                    record.opened.toString("yyyy-MM-dd HH:mm 'UTC'")},
                                   " · "),
                        glyph, tone});
    }
    std::ranges::reverse(rows);
    if (rows.empty())
        rows.push_back({.text = Text::tr("No records. Every fix, refusal and saved diagnosis will be listed here.")});
    m_list->setSentences(rows);
    // What a filter hides must not stay open, with buttons that act on it.
    if (std::ranges::count(m_outlines, m_wanted, &Record::id) > std::ranges::count(records, m_wanted, &Record::id)) {
        m_wanted = "none";
        m_view->showNothing(Text::tr("Select a record to see its report."));
    }
    m_list->selectKey(m_wanted);
    showCounts(records);
}

void AuditPage::showCounts(const std::vector<Record>& records) {
    constexpr size_t mostDays = 7;
    std::map<QDate, std::vector<Record>> byDay;
    for (const Record& record : records)
        if (!record.gate().isEmpty() || record.exemptClaims)
            byDay[record.opened.date()].push_back(record);
    while (byDay.size() > mostDays)
        byDay.erase(byDay.begin());
    std::vector<Text> days;
    QMap<QString, QList<qreal>> deferred;
    std::vector<BarChart::Series> series{{Text::tr("exempted"), {}}};
    for (const auto& [day, those] : byDay) {
        const GateCounts counts = GateCounts::of(those);
        days.emplace_back(day.toString("MM-dd"));
        series.front().values << counts.exempted;
        for (const auto& [gate, count] : counts.deferred.asKeyValueRange())
            deferred[gate] << count;
    }
    for (const auto& [gate, counts] : deferred.asKeyValueRange())
        if (std::ranges::max(counts) > 0)
            series.push_back({gate, counts});
    m_gates->setVisible(!days.empty());
    m_gates->setBars(days, series);
}

} // namespace unknot
