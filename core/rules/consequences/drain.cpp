#include "core/rules/consequences/drain.h"

#include "core/rules/consequences/members.h"

namespace unknot {

namespace {

std::optional<Text> objectionOf(const Budget& budget, std::vector<const Pod*> pods, const Forecast& forecast) {
    if (evictsUnreadyPods(budget))
        std::erase_if(pods, [](const Pod* pod) { return !pod->ready; });
    if (pods.empty())
        return std::nullopt;
    if (budget.observedGeneration < budget.generation)
        return Text::tr("the disruption controller has not yet processed the latest change to this budget");
    if (budget.disruptionsAllowed <= 0)
        return Text::tr("it covers %1, and allows no disruption right now").with(pods.front()->name());
    const auto lost = static_cast<int>(
        std::ranges::count_if(pods, [&](const Pod* pod) { return !forecast.comingBack.contains(pod); }));
    const auto isLikeTheFirst = [&](const Pod* pod) {
        return pod->mounts.empty() && pod->owners == pods.front()->owners && !pod->owners.empty();
    };
    if (lost > budget.disruptionsAllowed)
        return Text::tr("it allows %1, and then blocks halfway, since %n of its pods would not come back", nullptr,
                        lost)
            .with(Text::tr("%n eviction(s)", nullptr, budget.disruptionsAllowed));
    // Among like pods, those that find room are the first to be evicted.
    if (lost == budget.disruptionsAllowed && countOf(pods) > lost && !std::ranges::all_of(pods, isLikeTheFirst))
        return Text::tr("it blocks halfway if the pods that would not come back are evicted first");
    return std::nullopt;
}

} // namespace

bool evictsUnreadyPods(const Budget& budget) {
    return budget.evictsUnhealthyPods || (budget.desiredHealthy > 0 && budget.currentHealthy >= budget.desiredHealthy);
}

Objects evictedByDraining(const Evidence& evidence, const Objects& nodes, Doubts& doubts) {
    Objects evicted;
    for (const Object* node : nodes)
        for (const Pod* pod : doubts.items(evidence.list<Pod>({.node = node->name()})))
            if (!belongsToItsNode(*pod) || pod->hasFinished())
                evicted.push_back(pod);
    return evicted;
}

std::vector<Blockade> findBlockades(const Evidence& evidence, const Objects& evicted, const Forecast& forecast,
                                    Doubts& doubts) {
    std::map<ObjectId, std::pair<const Budget*, std::vector<const Pod*>>> covered;
    std::map<ObjectId, Blockade> found;
    std::map<QString, QHash<QString, std::vector<const Budget*>>> byLabel; // By namespace first.
    for (const Object* object : evicted) {
        const Pod* pod = object->as<Pod>();
        if (!pod->isLive() || pod->phase == "Pending") // The API server asks no budget about these.
            continue;
        const auto [indexed, isNew] = byLabel.try_emplace(pod->ns());
        if (isNew)
            for (const Budget* each : doubts.items(evidence.list<Budget>({pod->ns()})))
                indexed->second[each->selector.value_or(Selector()).neededLabel()].push_back(each);
        std::vector<const Budget*> budgets = indexed->second.value(QString());
        for (const auto& [key, value] : pod->labels.asKeyValueRange())
            std::ranges::copy(indexed->second.value(key + '=' + value), std::back_inserter(budgets));
        std::erase_if(budgets, [&](const Budget* each) { return !each->covers(*pod); });
        for (const Budget* budget : budgets) {
            if (budgets.size() > 1)
                found.try_emplace(
                    budget->id, Blockade{budget, Text::tr("several budgets cover %1, so its eviction is always refused")
                                                     .with(pod->name())});
            covered.try_emplace(budget->id, budget, std::vector<const Pod*>()).first->second.second.push_back(pod);
        }
    }
    for (const auto& [id, entry] : covered) {
        const auto& [budget, pods] = entry;
        if (const auto reason = objectionOf(*budget, pods, forecast))
            found.try_emplace(id, Blockade{budget, *reason});
        else if (std::ranges::count(pods, true, &Pod::ready) > budget->disruptionsAllowed &&
                 !forecast.podDoubts.isEmpty())
            doubts.leaveOpen(
                resources::budgets,
                Text::tr("%1 lets the drain continue only if the pods that are evicted first become Ready again")
                    .with(budget->id.label()));
    }
    std::vector<Blockade> blockades;
    blockades.reserve(found.size());
    for (const auto& [id, blockade] : found)
        blockades.push_back(blockade);
    return blockades;
}

std::vector<GroupHealth> findGroupsHit(const Snapshot& snapshot, const Forecast& forecast, Doubts& doubts) {
    ObjectSet down(forecast.gone.inOrder.begin(), forecast.gone.inOrder.end());
    for (const Stranded& each : forecast.stranded) // A pod that stays can lose its disk.
        down.insert(each.pod);
    std::set<QString> namespaces;
    for (const Object* object : down)
        if (object->as<Pod>() != nullptr)
            namespaces.insert(object->ns());
    std::vector<GroupHealth> hit;
    for (const QString& ns : namespaces) {
        for (const auto& [id, members] : membersAmong(snapshot, doubts.items(snapshot.list<Pod>({ns})), doubts)) {
            GroupHealth group{id, members.wanted, countOf(members.ready)};
            for (const Pod* pod : members.ready) {
                group.untouched += down.contains(pod) ? 0 : 1;
                group.comingBack += forecast.comingBack.contains(pod) ? 1 : 0;
            }
            if (group.untouched < group.ready && !forecast.gone.contains(snapshot.withId(id)))
                hit.push_back(group);
        }
    }
    std::ranges::stable_sort(hit, std::less{}, [](const GroupHealth& each) {
        return std::pair(each.untouched + each.comingBack, each.untouched);
    });
    return hit;
}

} // namespace unknot
