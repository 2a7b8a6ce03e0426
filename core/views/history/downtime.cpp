#include "core/views/history/downtime.h"

namespace unknot {

namespace {

/// Timestamps count whole seconds.
constexpr Duration tick = std::chrono::seconds(1);

QDateTime troubledSince(const Pod& pod) {
    if (pod.unscheduled && pod.unscheduled->since.isValid())
        return pod.unscheduled->since;
    const QDateTime since = parseTimestamp(pod.trouble.valueOr({}).since);
    return since.isValid() || pod.ready ? since : pod.created();
}

QDateTime upSince(const Observation& seen, const Pod& pod) {
    const Node* node = seen.get<Node>({}, pod.nodeName);
    const QDateTime since = parseTimestamp(pod.readySince.valueOr({}));
    if (!since.isValid())
        return seen.snapshot.now();
    return node != nullptr ? std::max(since, node->readySince()) : since;
}

/// Whether its workload is still to bring it back.
bool isWanted(const Observation& seen, const Downtime& downtime) {
    const Object* workload = seen.snapshot.withId(downtime.workload);
    if (downtime.workload == downtime.pod || seen.isAbsent(downtime.workload))
        return false;
    if (workload == nullptr || workload->terminating)
        return workload == nullptr;
    if (const auto* set = workload->as<StatefulSet>())
        return set->wantsOrdinal(ordinalOf(downtime.pod.name, set->name()).value_or(-1));
    const ReplicaStatus* status = replicaStatusOf(*workload);
    if (status == nullptr) // An operator does not say how many pods it wants.
        return true;
    const auto serves = [&](const Pod* pod) { return seen.workloadOf(*pod) == workload->id && isUp(seen, *pod); };
    return std::ranges::count_if(seen.snapshot.list<Pod>({workload->ns()}).items, serves) < status->wanted;
}

/// A pod of the workload that was made since, and stands in for no other.
const Pod* replacementOf(const Observation& seen, const Downtime& downtime, const std::set<ObjectId>& taken) {
    const Pod* first = nullptr;
    for (const Pod* pod : seen.snapshot.list<Pod>({downtime.pod.ns}).items) {
        const bool fits = pod->ready && pod->controller() != nullptr && seen.workloadOf(*pod) == downtime.workload &&
                          !taken.contains(pod->id) && pod->created().addDuration(tick) >= downtime.from &&
                          isUp(seen, *pod);
        if (fits && (first == nullptr || upSince(seen, *pod) < upSince(seen, *first)))
            first = pod;
    }
    return first;
}

} // namespace

bool isUp(const Observation& seen, const Pod& pod) {
    const Node* node = seen.get<Node>({}, pod.nodeName);
    if (node == nullptr && seen.hasRead(resources::nodes.kind, {}))
        return false;
    return pod.ready && pod.isLive() && (node == nullptr || !node->isDown());
}

Downtime Downtime::of(const Observation& seen, const ObjectId& pod, const DownNode* node, const QDateTime& since) {
    Downtime downtime{.pod = pod, .margin = Duration()};
    if (const Pod* object = seen.get<Pod>(pod.ns, pod.name)) {
        downtime.uid = object->uid;
        downtime.workload = seen.workloadOf(*object);
        downtime.from = troubledSince(*object);
    } else {
        const StatefulSet* set = seen.get<StatefulSet>(pod.ns, pod.name.section('-', 0, -2));
        downtime.workload = set != nullptr ? set->id : pod;
    }
    if (node != nullptr && (!downtime.from.isValid() || node->since <= downtime.from.addDuration(tick))) {
        downtime.from = node->since;
        downtime.margin = node->margin;
    } else if (!downtime.from.isValid()) {
        downtime.from = since;
        downtime.margin.reset();
    }
    return downtime;
}

void endDowntimes(std::vector<Downtime>& downtimes, const Observation& seen) {
    std::set<ObjectId> taken;
    for (const Downtime& each : downtimes) {
        taken.insert(each.pod);
        taken.insert(resources::pods.id(each.pod.ns, each.successor));
    }
    for (Downtime& downtime : downtimes) {
        if (!downtime.lasts() || !seen.hasRead(resources::pods.kind, downtime.pod.ns))
            continue;
        const Pod* pod = seen.get<Pod>(downtime.pod.ns, downtime.pod.name);
        const bool isThere = pod != nullptr && pod->isLive();
        const Pod* back = isThere && isUp(seen, *pod) ? pod : nullptr;
        if (!isThere && downtime.workload.kind != resources::statefulSets.kind)
            back = replacementOf(seen, downtime, taken);
        if (back != nullptr) {
            taken.insert(back->id);
            downtime.successor = back->name();
            downtime.until = std::max(downtime.from, upSince(seen, *back));
        } else if (!isThere && !isWanted(seen, downtime)) {
            downtime.until = seen.snapshot.now();
        }
        downtime.wasUnwatched = !downtime.lasts() && seen.followsAGap;
    }
}

std::vector<WorkloadDowntime> byWorkload(std::vector<Downtime> downtimes, const QDateTime& now) {
    std::ranges::stable_sort(downtimes, std::less{}, &Downtime::from);
    std::map<ObjectId, WorkloadDowntime> sums;
    std::set<ObjectId> stillDown;
    for (const Downtime& each : downtimes) {
        WorkloadDowntime& sum =
            sums.try_emplace(each.workload, WorkloadDowntime{each.workload, {}, each.from, each.from, {}, each.margin})
                .first->second;
        const QDateTime until = each.lasts() ? now : each.until;
        sum.total += ageAt(std::max(each.from, sum.until), until);
        sum.until = std::max(sum.until, until);
        sum.wasUnwatched = sum.wasUnwatched || each.wasUnwatched;
        sum.wasRemoved = sum.wasRemoved || (!each.lasts() && each.successor.isEmpty());
        if (!sum.pods.contains(each.pod.name))
            sum.pods << each.pod.name;
        if (each.lasts())
            stillDown.insert(each.workload);
    }
    std::vector<WorkloadDowntime> all;
    for (auto& [workload, sum] : sums) {
        if (stillDown.contains(workload))
            sum.until = {};
        if (sum.wasUnwatched)
            sum.margin.reset();
        if (sum.margin)
            *sum.margin += tick;
        all.push_back(std::move(sum));
    }
    std::ranges::stable_sort(all, std::greater{}, &WorkloadDowntime::total);
    return all;
}

} // namespace unknot
