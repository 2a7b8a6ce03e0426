#include "ui/history/history_place.h"

#include "core/reports/audit/trail.h"
#include "ui/common/card.h"
#include "ui/common/remembered_splitter.h"
#include "ui/history/change_rows.h"

namespace unknot {

namespace {

constexpr size_t mostIncidentsListed = 60;
constexpr size_t mostChangesListed = 200;

void addSection(const Text& title, std::vector<Sentence> rows, const QString& words, size_t most,
                std::vector<Sentence>& all) {
    std::erase_if(rows, [&](const Sentence& row) {
        return !words.isEmpty() && !spoken(row).contains(words, Qt::CaseInsensitive);
    });
    if (rows.empty())
        return;
    all.push_back(Sentence::section(title, QString::number(rows.size())));
    std::ranges::move(std::span(rows).first(std::min(rows.size(), most)), std::back_inserter(all));
    if (rows.size() > most)
        all.push_back({.text = Text::tr("%n older {entry is|entries are} not listed. The filter searches all.", nullptr,
                                        static_cast<int>(rows.size() - most))});
}

} // namespace

HistoryPlace::HistoryPlace(Source* source) : m_source(source) {
    setLayout(column(
        {{rememberedSplitter("history", Qt::Horizontal, {{card(column({m_words, {m_list, 1}})), 440}, {m_report, 760}}),
          1}}));
    layout()->setContentsMargins({});
    setFocusProxy(m_list);
    connect(source, &Source::historyChanged, this, &HistoryPlace::refresh);
    connect(m_words, &QLineEdit::textChanged, this, &HistoryPlace::refresh);
    connect(m_list, &SentenceTree::chosen, this, [this](const QString& id) {
        m_chosen = id;
        showReport();
    });
}

void HistoryPlace::open(const QString& id) {
    m_chosen = id;
    m_words->clear();
    refresh();
}

void HistoryPlace::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HistoryPlace::refresh() {
    if (!isVisible())
        return;
    const History& history = *m_source->history();
    std::vector<Sentence> incidents;
    for (const Incident* incident : history.incidents(m_source->request()))
        incidents.push_back(rowOf(*incident));
    std::vector<Sentence> changes;
    for (const ClusterChange* change : history.latest(m_source->request(), History::mostChanges))
        changes.push_back(rowOf(*change, history));
    if (m_chosen.isEmpty() && !incidents.empty())
        m_chosen = incidents.front().key;
    const QString words = m_words->text().trimmed();
    std::vector<Sentence> rows;
    addSection(Text::tr("Incidents"), std::move(incidents), words, mostIncidentsListed, rows);
    addSection(Text::tr("Changes"), std::move(changes), words, mostChangesListed, rows);
    if (!m_source->cluster())
        rows.push_back({.text = Text::tr("A file shows one moment, so it has no history. Open a cluster for that.")});
    else
        rows.push_back({.text = Text::tr("Unknot keeps the last %n day(s), and sees changes only while it is open.",
                                         nullptr, History::mostDays)});
    m_list->setSentences(rows);
    m_list->selectKey(m_chosen);
    showReport();
}

void HistoryPlace::showReport() {
    const std::shared_ptr<const History> history = m_source->history();
    const bool isListed = m_list->currentKey() == m_chosen || m_words->text().isEmpty();
    const ClusterChange* change = isListed ? history->change(m_chosen) : nullptr;
    const Incident* incident = isListed ? history->incident(m_chosen) : nullptr;
    if (change != nullptr)
        incident = history->incidentWith(*change);
    // A report is made anew only when it has more to tell, since that loses the reader's place.
    QString state = change != nullptr ? change->record : QString();
    if (incident != nullptr)
        state = QStringList{
            incident->id, incident->ending.english(), incident->podsDown().join(' '),
            QString::number(std::ranges::count_if(history->changes, [&](const ClusterChange& each) {
                return incident->includes(each);
            }))}.join('\n');
    if (std::exchange(m_shownState, state) == state && !state.isEmpty())
        return;
    if (incident != nullptr)
        m_report->showIncident([history, incident] { return PostMortem::of(*history, *incident); });
    else if (!state.isEmpty())
        m_report->showReport([id = state] { return Report{{trail::read(id)}}; });
    else
        m_report->showNothing(Text::tr("Select an incident to see its report."));
}

} // namespace unknot
