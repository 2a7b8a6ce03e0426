#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "core/model/json.h"
#include "core/reports/audit/trail.h"
#include "core/reports/records/gate_counts.h"
#include "core/reports/render/history.h"
#include "core/reports/render/wording.h"
#include "core/watch/history_keeper.h"
#include "core/watch/watcher.h"

#include <condition_variable>
#include <deque>
#include <list>

namespace unknot {

namespace {

/// Prints what one watcher finds.
class WatchPrinter {
public:
    WatchPrinter(QString context, bool namesIt, bool wantsJson, QStringList namespaces)
        : m_context(std::move(context)), m_namesIt(namesIt), m_wantsJson(wantsJson), m_request{std::move(namespaces)} {}

    void print(const Watcher::Update& update) {
        if (update.failure)
            remarkOnce(*update.failure);
        remarkOnce(update.causeOfLoss);
        remarkOnce(update.historyTrouble);
        if (update.scanned && update.scanned->isComplete)
            remarkOnUnread(update.scanned->scan.unread);
        if (!update.news.empty() && !std::exchange(m_hasBegun, true))
            printWhatStillHolds(*update.history, update.news);
        for (const ClusterChange& change : update.news)
            print(change);
    }

private:
    void print(const ClusterChange& change) const {
        if (!m_wantsJson)
            return terminal::print(toPlainText(change, m_namesIt ? m_context : QString(), terminal::ink()));
        QJsonObject json = toJson(change);
        json["context"] = m_context;
        terminal::print(printable(compactJson(json)) + '\n');
    }

    /// Silence must not pass for an all-clear, only because an earlier watch has told of the outage.
    void printWhatStillHolds(const History& history, const std::vector<ClusterChange>& news) const {
        for (const ClusterChange& change : history.changes) {
            const Incident* incident =
                change.type == ClusterChange::Type::IncidentOpened ? history.incident(change.incident) : nullptr;
            const bool holds = incident != nullptr ? incident->lasts() && m_request.covers(incident->ns)
                                                   : history.isRed(change) && m_request.covers(change.claim.ns);
            if (holds && std::ranges::count(news, change.id, &ClusterChange::id) == 0)
                print(change);
        }
    }

    void remarkOnUnread(std::vector<UnreadKind> unread) {
        // Those are of other namespaces than were asked for.
        std::erase_if(unread, [](const UnreadKind& each) { return each.gap.reason == Gap::Reason::NotCollected; });
        for (const Text& sentence : describeUnread(unread))
            remarkOnce(sentence);
        if (std::ranges::count(unread, resources::volumes.kind, &UnreadKind::kind) > 0)
            remarkOnce(Text::tr("The volumes cannot be read, so this watch cannot tell you of an erased disk."));
    }

    void remarkOnce(const Text& text) {
        if (!text.isEmpty() && m_said.insert(text.english()).second)
            terminal::remark(m_namesIt ? Text::tr("%1: %2").with(m_context, text) : text);
    }

    QString m_context;
    bool m_namesIt;
    bool m_wantsJson;
    ScanRequest m_request;
    bool m_hasBegun = false;
    std::set<QString> m_said;
};

ScanMetrics scanForMetrics(Invocation& call) {
    ScanMetrics metrics{call.options().context()};
    try {
        const Snapshot& snapshot = call.everything();
        const Evidence& claimEvidence = call.coveredNamespaces().isEmpty() ? snapshot : call.evidence();
        const ScanRequest request{call.coveredNamespaces(), call.options().rules};
        metrics.counts = FindingCounts::of(scan(snapshot, claimEvidence, request), request);
        metrics.time = snapshot.now();
    } catch (const Error& error) { // The counters of the trail are still right.
        terminal::remark(error.message());
    }
    return metrics;
}

/// What the watch of each context last saw. It contacts nothing.
std::vector<ScanMetrics> lastWatched() {
    QMap<QString, ScanMetrics> newest;
    for (HistoryFile& file : HistoryFile::all()) {
        try {
            const History history = file.load();
            if (history.lastSeen.isValid() && history.lastSeen > newest[history.context].time)
                newest[history.context] = {history.context, history.lastSeen, history.counts};
        } catch (const Error& error) {
            terminal::remark(error.message());
        }
    }
    return {newest.begin(), newest.end()};
}

} // namespace

ExitStatus watchCommand(const Invocation& call, const QStringList& contexts) {
    std::mutex mutex;
    std::condition_variable_any arrival;
    std::deque<std::pair<WatchPrinter*, Watcher::Update>> updates;
    std::list<WatchPrinter> printers;
    std::list<Watcher> watchers;
    const auto watch = [&](Invocation& one) {
        const auto cluster = one.client().cluster();
        QStringList wanted = one.options().namespaces;
        if (wanted.isEmpty())
            wanted = Settings().ofContext(cluster->name()).namespaces;
        const NamespaceScope scope = findScope(one.client(), wanted); // A wrong address or login ends it at once.
        if (scope.narrowedBecause)
            terminal::remark(*scope.narrowedBecause);
        WatchPrinter* printer =
            &printers.emplace_back(cluster->name(), contexts.size() > 1, call.wantsJson(), scope.namespaces);
        watchers.emplace_back(cluster, wanted, one.options().rules, [&, printer](Watcher::Update update) {
            const std::scoped_lock lock(mutex);
            updates.emplace_back(printer, std::move(update));
            arrival.notify_one();
        });
    };
    if (contexts.size() <= 1 && !call.parser().isSet("all-contexts")) {
        Invocation only(call.parser(), call.operands());
        watch(only);
    } else {
        for (const QString& context : contexts) {
            Invocation one(call, context);
            watch(one);
        }
    }
    progress::end();
    const std::stop_token stop = terminal::stopOnInterrupt();
    for (std::unique_lock lock(mutex); arrival.wait(lock, stop, [&] { return !updates.empty(); }); lock.lock()) {
        const auto [printer, update] = std::move(updates.front());
        updates.pop_front();
        lock.unlock();
        printer->print(update);
    }
    return ExitStatus::Done;
}

ExitStatus historyCommand(Invocation& call) {
    const ContextEntry entry = chooseContext(call.options().kubeconfig, call.options().context(), Settings());
    const History history = HistoryFile::of(entry.name, publicAddressOf(entry.server)).load();
    if (!history.lastSeen.isValid())
        throw Error(Text::tr("%1 has no history yet. Unknot keeps one while the window or scan --watch is open.")
                        .with(entry.name));
    const ScanRequest request{call.options().namespaces};
    call.show(toJson(history, request), toPlainText(history, request, terminal::ink()));
    return ExitStatus::Done;
}

ExitStatus metricsCommand(Invocation& call) {
    const QString counters = GateCounts::of(trail::outlines()).toPrometheusText();
    std::vector<ScanMetrics> scans;
    for (const QString& context : call.options().contexts) {
        Invocation one(call, context);
        scans.push_back(scanForMetrics(one));
    }
    if (call.options().namesAFile())
        scans.push_back(scanForMetrics(call));
    if (scans.empty())
        scans = lastWatched();
    terminal::print(counters + toPrometheusText(scans));
    return ExitStatus::Done;
}

} // namespace unknot
