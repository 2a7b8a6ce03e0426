#include "core/fixes/plans/plan.h"
#include "core/fixes/remedies/common/warnings.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/ownership/stale_tokens.h"

namespace unknot::restart {

namespace {

std::vector<const Pod*> siblingsOf(const Evidence& evidence, const QString& ns, const QString& controllerUid) {
    std::vector<const Pod*> pods = evidence.requireAll<Pod>({ns});
    std::erase_if(
        pods, [&](const Pod* pod) { return pod->controller() == nullptr || pod->controller()->uid != controllerUid; });
    return pods;
}

/// The eviction's precondition covers the pod, but not its account.
void checkAccount(const Evidence& evidence, const Plan& plan, const ObjectId& id) {
    const Pod* pod = orThrow(evidence.find<Pod>(id.ns, id.name));
    if (pod == nullptr)
        return;
    const auto& account = evidence.require<ServiceAccount>(id.ns, pod->account);
    if (account.uid != plan.uidOf(account.id))
        throw Error(Text::tr("%1 was replaced once more. Plan again.").with(account.id.label()));
}

/// False if the pod was left alone.
bool replacePod(Run& run, const Plan& plan, const Step& planned) {
    const ObjectId& id = planned.object;
    QString controllerUid;
    QStringList earlier;
    const auto evict = [&](const Evidence& evidence) -> std::optional<Step> {
        controllerUid.clear();
        earlier.clear();
        const Pod* pod = stillIn<Pod>(evidence, planned);
        if (pod == nullptr || pod->controller() == nullptr)
            return std::nullopt;
        controllerUid = pod->controller()->uid;
        for (const Pod* sibling : siblingsOf(evidence, id.ns, controllerUid))
            earlier << sibling->uid;
        return Step::on(Verb::Evict, resources::pods, *pod, planned.purpose);
    };
    std::optional<Text> budgetSays;
    const auto tryToEvict = [&] {
        try {
            run.writeFresh(evict, {.lastLook = [&](const Evidence& evidence) { checkAccount(evidence, plan, id); }});
            return true;
        } catch (const ApiError& error) {
            if (error.status() != status::tooManyRequests)
                throw;
            if (!std::exchange(budgetSays, error.message()))
                run.tell({Progress::Kind::Waiting, Text::tr("Waiting"),
                          Text::tr("Waiting until a disruption budget lets %1 go").with(id.name)});
            return false;
        }
    };
    if (!run.tryFor(run.timeouts().wait, tryToEvict))
        throw RunEnded(Outcome::TimedOut, *budgetSays);
    if (controllerUid.isEmpty()) {
        run.note(Text::tr("%1 was replaced, removed or disowned by something else, and was left alone.").with(id.name));
        return false;
    }

    run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
        const std::vector<const Pod*> pods = siblingsOf(evidence, id.ns, controllerUid);
        const auto isReadySuccessor = [&](const Pod* pod) {
            return !earlier.contains(pod->uid) && pod->ready && pod->isLive();
        };
        if (std::ranges::count(pods, planned.uid, &Pod::uid) == 0 && std::ranges::any_of(pods, isReadySuccessor))
            return std::nullopt;
        return Text::tr("the replacement of %1 to be Ready").with(id.name);
    });
    return true;
}

Text runRestart(Run& run, const Plan& plan) {
    int replaced = 0;
    for (const Step& step : plan.steps)
        replaced += replacePod(run, plan, step) ? 1 : 0;
    return Text::tr("Replaced %n pod(s), each now with a fresh token.", nullptr, replaced);
}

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

} // namespace

const Remedy& remedy() {
    static const Remedy description{.name = "restart",
                                    .help = Text::tr("Preview evicting the pods whose tokens are stale"),
                                    .example = "-n simplyblock",
                                    .plan = planRestart};
    return description;
}

} // namespace unknot::restart
