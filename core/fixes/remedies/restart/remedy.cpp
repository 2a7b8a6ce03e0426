#include "core/fixes/plans/plan.h"
#include "core/fixes/remedies/common/eviction.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/ownership/stale_tokens.h"

namespace unknot::restart {

namespace {

/// The eviction's precondition covers the pod, but not its account.
void checkAccount(const Evidence& evidence, const Plan& plan, const ObjectId& id) {
    const Pod* pod = orThrow(evidence.find<Pod>(id.ns, id.name));
    if (pod == nullptr)
        return;
    const auto& account = evidence.require<ServiceAccount>(id.ns, pod->account);
    if (account.uid != plan.uidOf(account.id))
        throw Error(Text::tr("%1 was recreated again after this plan was made. Plan again.").with(account.id.label()));
}

Text runRestart(Run& run, const Plan& plan) {
    int replaced = 0;
    for (const Step& step : plan.steps)
        if (replacePod(run, step,
                       {.lastLook = [&](const Evidence& evidence) { checkAccount(evidence, plan, step.object); }}))
            ++replaced;
    return Text::tr("Replaced %n pod(s). {It|Each} now has a fresh token.", nullptr, replaced);
}

/// Evicts the pods of a namespace whose tokens are stale, one at a time.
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
                     : Text::tr("ServiceAccount %1 is missing, so no pod that uses it could start again. Have it "
                                "recreated first."))
                    .with(pod.account),
                plan.proof};
        const OwnerReference* controller = pod.controller();
        if (controller == nullptr) {
            plan.notes.push_back(
                Text::tr("%1 is skipped: it has no controller that would replace it.").with(pod.name()));
            continue;
        }
        plan.restOn(*stale.account);
        planEviction(evidence, pod, plan);
        plan.before.add({pod.id, Text::tr("gets 401"), Diagram::NodeStyle::Endangered});
        plan.before.connect({pod.id, stale.account->id, Text::tr("stale token"), Diagram::EdgeStyle::Endangered});
        plan.after.add({pod.id, Text::tr("replaced"), Diagram::NodeStyle::New});
        plan.after.connect({pod.id, stale.account->id, Text::tr("fresh token"), Diagram::EdgeStyle::Uses});
    }
    plan.cause =
        Text::tr(
            "In namespace %1, a ServiceAccount was deleted and recreated while %n pod(s) {was|were} running with it.",
            nullptr, countOf(staleTokens))
            .with(request.ns);
    plan.summary = plan.steps.empty() ? Text::tr("No pod of namespace %1 is left to restart.").with(request.ns)
                                      : Text::tr("In namespace %1, restart %n {pod, so that it gets|pods one at a "
                                                 "time, so that each gets} a fresh token.",
                                                 nullptr, countOf(plan.steps))
                                            .with(request.ns);
    if (!plan.steps.empty())
        plan.notes.push_back(Text::tr(
            "Evictions honour PodDisruptionBudgets. Unknot infers from timestamps that the tokens are stale."));
    if (!plan.steps.empty())
        plan.notes.push_back(caveatOnScratchData());
    return plan;
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{
        .name = "restart",
        .onData = Text::tr(
            "The pods restart. Unknot deletes no claim, but each pod loses its emptyDir and ephemeral volumes."),
        .help = Text::tr("Preview evicting the pods whose tokens are stale"),
        .example = "-n simplyblock",
        .plan = planRestart};
    return description;
}

} // namespace unknot::restart
