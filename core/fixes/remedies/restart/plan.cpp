#include "core/fixes/remedies/restart/parts.h"

#include "core/fixes/remedies/common/warnings.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/ownership/stale_tokens.h"

namespace unknot::restart {

namespace {

/// By hand, the next eviction waits until the controller has as many Ready pods as it should have by then.
Await readinessAfter(const Evidence& evidence, const Plan& plan, const Pod& pod) {
    const OwnerReference& controller = *pod.controller();
    Await await{Await::For::ReadyPods, {controller.kind, pod.ns(), controller.name}, controller.uid};
    for (const Pod* sibling : evidence.list<Pod>({pod.ns()}).items)
        if (sibling->controller() != nullptr && sibling->controller()->uid == controller.uid &&
            ((sibling->ready && sibling->isLive()) || std::ranges::count(plan.steps, sibling->id, &Step::object) > 0))
            ++await.count;
    return await;
}

void warnOfEviction(const Evidence& evidence, const Pod& pod, Plan& plan) {
    const Kind& controller = pod.controller()->kind;
    const auto warnings = std::back_inserter(plan.warnings);
    if (controller == resources::jobs.kind)
        plan.warnings.push_back(warnOfInterruptedJob(pod));
    if (controller != resources::daemonSets.kind) // Its pod comes back on the same node.
        std::ranges::move(warnOfDataLeftBehind(evidence, pod, plan.request.options), warnings);
    std::ranges::move(remarkOnNextStart(evidence, pod), warnings);
}

} // namespace

PlanResult planRestart(const Evidence& evidence, const PlanRequest& request) {
    for (const Resource* needed : Resources{&resources::pods, &resources::accounts})
        if (const auto gap = evidence.listObjects(*needed, {request.ns}).gap)
            return Refusal::notRead(*needed, *gap);

    Plan plan{.request = request, .leases = {"restart"}, .runner = runRestart};
    const std::vector<StaleToken> staleTokens = findStaleTokens(evidence, request.ns);
    for (const StaleToken& stale : staleTokens) {
        const Pod& pod = *stale.pod;
        plan.proof.push_back(stale.link());
        if (stale.account == nullptr)
            return Refusal{
                "invalid",
                (stale.isGoing
                     ? Text::tr("ServiceAccount %1 is being deleted, so a new token would be rejected too. Have it "
                                "recreated first.")
                     : Text::tr(
                           "ServiceAccount %1 is missing, so no pod of it could start again. Have it recreated first."))
                    .with(pod.account),
                plan.proof};
        const OwnerReference* controller = pod.controller();
        if (controller == nullptr) {
            plan.notes.push_back(
                Text::tr("%1 is skipped: it has no controller that would replace it.").with(pod.name()));
            continue;
        }
        warnOfEviction(evidence, pod, plan);
        plan.restOn(*stale.account);
        plan.steps.push_back(Step::on(Verb::Evict, resources::pods, pod,
                                      Text::tr("Evict the pod, and wait until its replacement is Ready")));
        plan.addExtraOperation(readinessAfter(evidence, plan, pod));
        plan.before.add({pod.id, Text::tr("gets 401"), Diagram::NodeStyle::Endangered});
        plan.before.connect({pod.id, stale.account->id, Text::tr("stale token"), Diagram::EdgeStyle::Endangered});
        plan.after.add({pod.id, Text::tr("replaced"), Diagram::NodeStyle::New});
        plan.after.connect({pod.id, stale.account->id, Text::tr("fresh token"), Diagram::EdgeStyle::Uses});
    }
    plan.cause = Text::tr("In namespace %1, a ServiceAccount was replaced under %n running pod(s).", nullptr,
                          countOf(staleTokens))
                     .with(request.ns);
    plan.summary = plan.steps.empty() ? Text::tr("No pod of namespace %1 is left to restart.").with(request.ns)
                                      : Text::tr("Restart %n pod(s) of namespace %1 with a fresh token, one at a time.",
                                                 nullptr, countOf(plan.steps))
                                            .with(request.ns);
    if (!plan.steps.empty())
        plan.notes.push_back(
            Text::tr("Evictions honour PodDisruptionBudgets. That the tokens are stale is inferred from timestamps."));
    if (!plan.steps.empty())
        plan.notes.push_back(caveatOnScratchData());
    return plan;
}

} // namespace unknot::restart
