#include "core/rules/consequences/drain.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

Text cautionOnForcing() {
    return Text::tr("Do not drain with --disable-eviction: it deletes the pods that the budget protects.");
}

Waits waitsOfEviction(const Pod& pod, std::vector<const Budget*> budgets) {
    std::erase_if(budgets, [&](const Budget* each) { return !each->covers(pod); });
    if (budgets.empty() || pod.phase == u"Pending") // The API server asks no budget about a Pending pod.
        return {};
    const Budget& budget = *budgets.front();
    if (budgets.size() > 1)
        return {{.statement = Text::tr("Both %1 and %2 cover %3, so its eviction is always refused")
                                  .with(budget.id.label(), budgets[1]->name(), pod.name()),
                 .cause = Cause::Budget,
                 .via = {pod.id, budget.id},
                 .advice = Text::tr("Narrow their selectors, so that only one budget covers the pod: %1")
                               .with(byHand("edit", budget.id)),
                 .caution = cautionOnForcing()}};
    if (budget.disruptionsAllowed > 0 || (!pod.ready && evictsUnreadyPods(budget)))
        return {};
    return {{.statement = Text::tr("%1 allows no eviction of %2").with(budget.id.label(), pod.name()),
             .via = {pod.id},
             .next = Aim::of(budget),
             .advice = Text::tr("See: %1").with(byHand("describe", budget.id)),
             .caution = cautionOnForcing(),
             .seen = {{budget.id, "status.disruptionsAllowed", "0"}},
             .since = parseTimestamp(budget.allowed.since)}};
}

} // namespace

Waits providers::evictionsFromNode(WaitContext& context, const Aim& aim) {
    const Node* node = aim.as<Node>(Goal::Drain);
    if (node == nullptr)
        return {};
    Waits waits;
    Doubts doubts;
    const Objects evicted = evictedByDraining(context.evidence, {node}, doubts);
    const bool hasPods = !evicted.empty();
    Resource evictions = resources::pods;
    evictions.plural += "/eviction";
    std::set<QString> namespaces;
    for (const Object* object : evicted) {
        const Pod& pod = *object->as<Pod>();
        if (const Taint* taint = node->drainTaint();
            taint != nullptr && taint->key.startsWith(u"karpenter.sh/") && pod.tolerates(*taint))
            continue;                                               // Karpenter leaves it.
        if (!pod.terminating && namespaces.insert(pod.ns()).second) // Admission comes before any budget.
            std::ranges::move(waitsForWebhooks(context, "CREATE", evictions, pod.ns(), {}), std::back_inserter(waits));
        if (pod.terminating)
            waits.push_back({.statement = Text::tr("%1 waits for %2 to be gone").with(node->id.label(), pod.id.label()),
                             .next = Aim::of(pod),
                             .isAFinding = false});
        else if (pod.isLive())
            std::ranges::move(waitsOfEviction(pod, doubts.items(context.evidence.list<Budget>({pod.ns()}))),
                              std::back_inserter(waits));
    }
    for (const auto& [resource, gap] : doubts.entries()) {
        if (resource == &resources::pods && gap.reason == Gap::Reason::NotCollected && hasPods)
            continue; // No file shows that it covers every namespace.
        waits.push_back(Wait::notRead(*resource, gap));
        waits.back().isAFinding = false; // Nothing shows that a drain is held up at all.
    }
    return waits;
}

Waits providers::podsOfBudget(WaitContext& context, const Aim& aim) {
    const Budget* budget = aim.as<Budget>(Goal::Work);
    if (budget == nullptr || budget->disruptionsAllowed > 0 || !budget->selector)
        return {};
    if (budget->expectedPods > 0 && budget->desiredHealthy >= budget->expectedPods)
        return waitsOfTightBudget(context, *budget);
    const auto [pods, gap] = context.evidence.list<Pod>({budget->ns(), *budget->selector});
    Waits waits = gap ? Waits{Wait::notRead(resources::pods, *gap)} : Waits();
    std::set<ObjectId> controllers;
    for (const Pod* pod : pods) {
        if (!pod->hasFinished() && (pod->terminating || !pod->ready))
            waits.push_back({.statement = Text::tr("%1 waits for %2 to be Ready").with(budget->id.label(), pod->name()),
                             .next = Aim::of(*pod),
                             .isAFinding = false});
        const OwnerReference* owner = pod->controller();
        const Resource* kind =
            owner != nullptr && countOf(pods) < budget->expectedPods ? resources::known(owner->kind) : nullptr;
        if (const Object* workload =
                kind != nullptr ? context.evidence.findObject(*kind, pod->ns(), owner->name).object : nullptr;
            workload != nullptr && controllers.insert(workload->id).second)
            waits.push_back({.statement = Text::tr("%1 waits for %2").with(budget->id.label(), workload->id.label()),
                             .next = Aim::of(*workload),
                             .isAFinding = false});
    }
    if (!waits.empty() || pods.empty())
        return waits;
    const auto ready = std::ranges::count_if(pods, [](const Pod* pod) { return pod->ready && pod->isLive(); });
    if (budget->expectedPods > 0 &&
        budget->currentHealthy < ready) // Its status lags behind a pod that has just become Ready.
        return {{.statement = Text::tr("%1 has not counted all of its Ready pods yet").with(budget->id.label()),
                 .since = context.evidence.now(),
                 .isAFinding = false}};
    waits.push_back(
        {.statement =
             Text::tr("%1 allows no eviction, though all of its pods that run are Ready").with(budget->id.label()),
         .cause = Cause::Budget,
         .advice = Text::tr("The budget may be counting finished pods, or pods without a controller. Narrow its "
                            "selector, or loosen the budget: %1")
                       .with(byHand("edit", budget->id))});
    return waits;
}

} // namespace unknot
