#include "core/sources/kube/readings.h"

#include "core/model/waiting.h"
#include "core/sources/kube/pod_log.h"
#include "core/sources/kube/reads.h"
#include "core/sources/kube/usage_reader.h"

#include <thread>

namespace unknot {

namespace {

constexpr size_t mostAtOnce = 32;

/// A kubelet that is silent holds up only the connection that waits for it.
void forEachAtOnce(const Client& client, size_t count, const std::function<void(Client&, size_t)>& task) {
    std::atomic<size_t> next = 0;
    {
        std::vector<std::jthread> threads(std::min(count, mostAtOnce));
        for (std::jthread& thread : threads)
            thread = std::jthread([&] {
                try {
                    Client own(client.cluster(), client.stopToken());
                    for (size_t index = next++; index < count; index = next++)
                        task(own, index);
                } catch (const Cancelled&) {
                    next = count;
                }
            });
    }
    throwIfStopped(client.stopToken());
}

std::vector<UsageReport> askKubelets(const Client& client, const QStringList& nodes) {
    std::vector<UsageReport> reports(nodes.size());
    std::mutex mutex;
    std::optional<Gap> hopeless;
    size_t failuresInARow = 0;
    forEachAtOnce(client, reports.size(), [&](Client& own, size_t index) {
        std::unique_lock lock(mutex);
        if (hopeless) {
            reports[index].gap = hopeless;
            return;
        }
        lock.unlock();
        const UsageReport& report = reports[index] = UsageReport::ofKubelet(own, nodes[qsizetype(index)]);
        lock.lock();
        failuresInARow = report.gap ? failuresInARow + 1 : 0;
        if (report.gap && report.gap->reason == Gap::Reason::Forbidden)
            hopeless = report.gap;
        else if (failuresInARow == mostAtOnce)
            hopeless = {Gap::Reason::Failed, Text::tr("so many kubelets gave no figures that the rest were not asked")};
    });
    return reports;
}

/// A kubelet that has no figure has none to give. A Prometheus may just not scrape that kubelet.
Answer answerOfPrometheus(const Snapshot& snapshot, const Claim& claim, const UsageReport& report) {
    Answer answer = report.answerFor(claim);
    if (answer.facts.isEmpty() && !answer.gap &&
        std::ranges::any_of(snapshot.list<Pod>({.ns = claim.ns(), .claim = claim.name()}).items, &Pod::ready))
        answer.gap = {Gap::Reason::Failed, Text::tr("Prometheus has no usage figure for claim %1").with(claim.name())};
    return answer;
}

/// For a few objects of one namespace it asks by UID. For more, one list of its warnings costs the server less.
std::vector<Query> queriesFor(const std::vector<const Object*>& objects) {
    constexpr size_t mostByUid = 3;
    std::map<QString, std::vector<const Object*>> byNamespace;
    for (const Object* object : objects)
        byNamespace[object->ns()].push_back(object);
    std::vector<Query> queries;
    for (const auto& [ns, inIt] : byNamespace) {
        if (inIt.size() > mostByUid) {
            queries.push_back({.ns = ns, .onlyWarnings = true});
            continue;
        }
        for (const Object* object : inIt)
            queries.push_back({.ns = ns, .about = object->uid, .onlyWarnings = true});
    }
    return queries;
}

} // namespace

Readings readUsage(const Client& client, const Snapshot& snapshot) {
    Readings readings;
    if (const QString prometheus = client.cluster()->prometheus(); !prometheus.isEmpty()) {
        Client own(client.cluster(), client.stopToken());
        const UsageReport report = UsageReport::ofPrometheus(own, prometheus);
        for (const Claim* claim : snapshot.list<Claim>().items)
            if (isMeasurable(snapshot, *claim))
                readings[keyOf(GetUsage{*claim})] = answerOfPrometheus(snapshot, *claim, report);
        return readings;
    }
    std::map<const Claim*, QString> nodeOf; // One is enough for a claim that many nodes share.
    for (const Pod* pod : snapshot.list<Pod>().items) {
        for (const QString& name : claimsOf(*pod)) {
            const Claim* claim = snapshot.find<Claim>(pod->ns(), name).object;
            const QString node = claim != nullptr && isMeasurable(snapshot, *claim) ? kubeletToAsk(snapshot, *pod) : "";
            if (!node.isEmpty() && (pod->ready || !nodeOf.contains(claim)))
                nodeOf[claim] = node;
        }
    }
    QStringList nodes;
    for (const auto& [claim, node] : nodeOf)
        nodes << node;
    nodes.removeDuplicates();
    nodes.sort();
    const std::vector<UsageReport> reports = askKubelets(client, nodes);
    for (const auto& [claim, node] : nodeOf)
        readings[keyOf(GetUsage{*claim})] =
            reports[std::ranges::lower_bound(nodes, node) - nodes.begin()].answerFor(*claim);
    return readings;
}

Symptoms Symptoms::in(const Snapshot& snapshot) {
    Symptoms symptoms;
    std::vector<const Pod*> withoutClaims;
    for (const Pod* pod : snapshot.list<Pod>().items) {
        if (pod->ready || !pod->isLive() || pod->nodeName.isEmpty())
            continue;
        if (claimsOf(*pod).isEmpty()) {
            if (pod->mayLackVolumes())
                withoutClaims.push_back(pod);
            continue;
        }
        const UnreadyContainer* container = containerToBlame(*pod);
        if (pod->mayLackVolumes())
            symptoms.withEvents.push_back(pod);
        else if (container != nullptr && container->hasRun() && !kubeletToAsk(snapshot, *pod).isEmpty())
            symptoms.withLogs.push_back(pod);
    }
    for (const Claim* claim : snapshot.list<Claim>().items) {
        if (!claim->terminating && (claim->isUnbound() || claim->isToGrow()))
            symptoms.withEvents.push_back(claim);
        if (claim->complaint(u"FileSystemResizePending"))
            for (const Pod* pod : snapshot.list<Pod>({.ns = claim->ns(), .claim = claim->name()}).items)
                if (pod->isLive() && !pod->mayLackVolumes())
                    symptoms.withEvents.push_back(pod);
    }
    // One of these may be the driver that the others wait for. A rollout of very many is not worth the requests.
    constexpr size_t mostWithoutClaims = 16;
    if (!symptoms.withEvents.empty() && withoutClaims.size() <= mostWithoutClaims)
        symptoms.withEvents.insert(symptoms.withEvents.end(), withoutClaims.begin(), withoutClaims.end());
    return symptoms;
}

Signs Signs::read(const Client& client, const Symptoms& symptoms) {
    constexpr size_t mostLogs = 128;
    const std::vector<Query> queries = queriesFor(symptoms.withEvents);
    QSet<QString> uids;
    for (const Object* object : symptoms.withEvents)
        uids.insert(object->uid);
    Signs signs{.events = {.resource = resources::events}};
    for (const Pod* pod : symptoms.withLogs)
        signs.logs[keyOf(GetLogSign{*pod})].gap = {Gap::Reason::Failed,
                                                   Text::tr("too many pods are down to read the logs of all")};
    std::mutex mutex;
    const auto readEvents = [&](Client& own, const Query& query) {
        try {
            const ObjectPage page = listAll(own, resources::events, query);
            const std::scoped_lock lock(mutex);
            std::ranges::copy_if(page.items, std::back_inserter(signs.events.objects), [&](const ObjectPtr& each) {
                return each->as<Event>() != nullptr && uids.contains(each->as<Event>()->content.about);
            });
        } catch (const std::exception& error) {
            const std::scoped_lock lock(mutex);
            signs.events.gaps.emplace(query.ns, gapFrom(error));
        }
    };
    forEachAtOnce(client, queries.size() + std::min(symptoms.withLogs.size(), mostLogs),
                  [&](Client& own, size_t index) {
                      if (index < queries.size())
                          return readEvents(own, queries[index]);
                      const Pod& pod = *symptoms.withLogs[index - queries.size()];
                      Answer answer = readLogSign(own, pod);
                      const std::scoped_lock lock(mutex);
                      signs.logs[keyOf(GetLogSign{pod})] = std::move(answer);
                  });
    return signs;
}

} // namespace unknot
