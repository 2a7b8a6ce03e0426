#include "core/fixes/remedies/common/warnings.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/providers.h"
#include "core/rules/waits/search.h"

namespace unknot::unblockRollout {

namespace {

constexpr Rule deadlocked = "rollout-deadlock";
constexpr Rule nothingElse = "no-other-wait";

struct Rollout {
    const Workload* newest = nullptr;
    std::vector<const Pod*> newPods;
    std::vector<const Pod*> oldPods;

    /// Throws Error.
    static Rollout of(const Evidence& evidence, const Object& deployment) {
        const std::vector<const Workload*> sets =
            evidence.requireAll<Workload>({.ns = deployment.ns(), .owner = deployment.uid}, resources::replicaSets);
        const auto newest = std::ranges::max_element(
            sets, {}, [](const Workload* set) { return set->replicaStatus.valueOr({}).revision; });
        Rollout rollout{newest != sets.end() ? *newest : nullptr};
        for (const Workload* set : sets)
            for (const Pod* pod : evidence.requireAll<Pod>({.ns = set->ns(), .owner = set->uid}))
                if (!pod->hasFinished())
                    (set == rollout.newest ? rollout.newPods : rollout.oldPods).push_back(pod);
        return rollout;
    }
};

/// For a pod that has no node yet: the old pods may be all that keeps it off one, or not.
Link judgePlaceable(const Evidence& evidence, const Pod& pod, const Rollout& rollout) {
    Doubts doubts;
    Scheduler scheduler(evidence, PodReading::ByNode, doubts,
                        {.gone = {rollout.oldPods.begin(), rollout.oldPods.end()}});
    const Placement placement = scheduler.find(IncomingPod::waiting(evidence, pod, doubts));
    if (placement.node == nullptr)
        return Link::fails(nothingElse,
                           Text::tr("%1 would not be able to start again: %2").with(pod.name(), placement.obstacle))
            .on(pod.id);
    const Text fits =
        Text::tr("Node %1 can then take %2, going by what was read").with(placement.node->name(), pod.name());
    // What a dump lacks is read from the cluster before the plan is applied.
    const auto isLeftOutOfADump = [](const Doubts::Entry& each) {
        return each.gap.reason == Gap::Reason::NotCollected && !each.gap.wasRead;
    };
    return doubts.field(pod.furtherNeeds, resources::pods) != nullptr &&
                   std::ranges::all_of(doubts.entries(), isLeftOutOfADump)
               ? Link::holds(nothingElse, fits).on(pod.id)
               : doubts.qualify(nothingElse, fits, fits);
}

void proveDeadlock(const Evidence& evidence, const Object& deployment, const Rollout& rollout, Plan& plan) {
    WaitSearch search(evidence, plan.request.options);
    const Text spare = Text::tr("If the old pod were stopped now, no pod would be serving. Fix this problem first.");
    bool isDeadlocked = false;
    for (const Pod* pod : rollout.newPods) {
        for (const Chain& chain : search.chainsFrom({Aim::of(*pod)})) {
            if (chain.cause != Cause::RolloutDeadlock || chain.incident != deployment.id) {
                plan.proof.push_back(Link::fails(nothingElse, chain.statement).on(chain.root).advising(spare));
                continue;
            }
            isDeadlocked = true;
            plan.since = chain.since;
            plan.cause = Text::tr("%1.").with(chain.statement);
            plan.before = diagramOf(chain);
            plan.proof.push_back(
                chain.hasLasted
                    ? Link::holds(deadlocked, chain.statement).on(pod->id)
                    : Link::fails(deadlocked,
                                  Text::tr("%1 has not been waiting long enough to count as stuck").with(pod->name()))
                          .on(pod->id)
                          .advising(Text::tr("Wait. %1").with(Advice::LowerUnbindAfter)));
            if (pod->nodeName.isEmpty())
                plan.proof.push_back(judgePlaceable(evidence, *pod, rollout).advising(spare));
            std::ranges::move(warnOfInputs(evidence, *pod), std::back_inserter(plan.warnings));
        }
        for (const QString& claim : claimsOf(*pod))
            if (const Volume* volume = judgeBound(evidence, pod->ns(), claim).volume)
                if (Link attachable = judgeAttachable(evidence, claim, *volume); !attachable.isTrue())
                    plan.proof.push_back(std::move(attachable).on(volume->id).advising(spare));
    }
    if (!isDeadlocked)
        plan.proof.insert(
            plan.proof.begin(),
            Link::fails(
                deadlocked,
                Text::tr("Nothing shows that a new pod of %1 is waiting for an old one").with(deployment.id.label()))
                .on(deployment.id));
    else if (allOf(plan.proof) == Truth::Holds)
        plan.proof.push_back(
            Link::holds(nothingElse, Text::tr("Nothing else was found that blocks the new pods")).on(deployment.id));
}

Text runUnblock(Run& run, const Plan& plan) {
    const Step& step = plan.steps.front();
    const auto deploymentIn = [&](const Evidence& evidence) -> const Object& {
        const Object* deployment = stillIn(evidence, step);
        if (deployment == nullptr)
            throw RunEnded(Outcome::Failed, Text::tr("%1 is gone.").with(step.object.label()));
        return *deployment;
    };
    run.writeFresh([&](const Evidence& evidence) { return step.atVersionOf(deploymentIn(evidence)); },
                   stillProven(plan));
    run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
        const Object& deployment = deploymentIn(evidence);
        const Rollout rollout = Rollout::of(evidence, deployment);
        const ReplicaStatus& replicaStatus = *replicaStatusOf(deployment);
        if (!replicaStatus.recreates() && std::ranges::any_of(rollout.oldPods, &Pod::isLive))
            throw RunEnded(
                Outcome::Reverted,
                Text::tr("Something reverted the update strategy of %1. Change it where the Deployment is defined.")
                    .with(step.object.label()));
        if (!rollout.oldPods.empty())
            return Text::tr("%1 to be deleted").with(rollout.oldPods.front()->id.label());
        const auto ready =
            std::ranges::count_if(rollout.newPods, [](const Pod* pod) { return pod->ready && pod->isLive(); });
        return ready >= replicaStatus.wanted
                   ? std::nullopt
                   : std::optional(Text::tr("the new pods to be Ready (%1 of %2)")
                                       .with(QString::number(ready), QString::number(replicaStatus.wanted)));
    });
    return Text::tr("The new pods of %1 are Ready. Its strategy stays Recreate: put that into its manifest too.")
        .with(step.object.label());
}

PlanResult planUnblock(const Evidence& evidence, const PlanRequest& request) {
    const Workload* deployment = orThrow(evidence.find<Workload>(request.ns, request.name, resources::deployments));
    if (deployment == nullptr)
        throw Error(Text::tr("There is no %1 in namespace %2.")
                        .with(resources::deployments.id({}, request.name).label(), request.ns));
    const ReplicaStatus* replicaStatus = deployment->replicaStatus.known();
    if (replicaStatus == nullptr)
        return Refusal::notRead(resources::deployments, Gap::ofFields(deployment->id.kind));
    if (replicaStatus->recreates() || replicaStatus->isPaused)
        return Refusal::invalid((replicaStatus->isPaused ? Text::tr("%1 is paused. Resume it first.")
                                                         : Text::tr("%1 has the strategy Recreate already."))
                                    .with(deployment->id.label()));
    const Rollout rollout = Rollout::of(evidence, *deployment);
    Plan plan{.request = request, .runner = runUnblock};
    proveDeadlock(evidence, *deployment, rollout, plan);
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;

    Step step = Step::on(Verb::Patch, resources::deployments, *deployment,
                         Text::tr("Stop the old pods before the new ones start"));
    step.set({"spec", "strategy"}, replicaStatus->strategy,
             QJsonObject{{"type", "Recreate"}, {"rollingUpdate", QJsonValue::Null}});
    plan.steps = {step};
    plan.addExtraOperation(Await{Await::For::Rollout, deployment->id});
    plan.restOn(*deployment);
    plan.basis.insert("the newest ReplicaSet", rollout.newest->uid);
    plan.summary =
        Text::tr("Switch %1 to the strategy Recreate, which stops %n old pod(s), so that the new version can start.",
                 nullptr, countOf(rollout.oldPods))
            .with(deployment->id.label());
    plan.warnings.push_back({"downtime",
                             Text::tr("%1 will be down until a new pod is Ready, both now and at every later update. "
                                      "Unknot cannot tell whether the new version works.")
                                 .with(deployment->id.label()),
                             true, deployment->id});
    plan.warnings.push_back({"gitops",
                             Text::tr("If Helm, a GitOps tool or an operator manages this Deployment, it will revert "
                                      "the strategy unless you change it there too."),
                             false, deployment->id});
    if (replicaStatus->wanted > 1)
        plan.warnings.push_back(
            {"several-replicas",
             Text::tr(
                 "The Deployment has %1 replicas. Any that cannot run on the same node as the disk will stay down.")
                 .with(QString::number(replicaStatus->wanted)),
             true, deployment->id});
    for (const Pod* pod : rollout.oldPods)
        plan.after.add({pod->id, Text::tr("removed")});
    for (const Pod* pod : rollout.newPods)
        plan.after.add({pod->id, Text::tr("can start"), Diagram::NodeStyle::New});
    return plan;
}

std::vector<Offer> offerForChain(const Evidence& evidence, const Chain& chain, const RuleOptions& /*options*/) {
    PlanRequest request{&remedy(), chain.incident.ns, chain.incident.name};
    request.options.unbindAfter = {};
    if (chain.cause != Cause::RolloutDeadlock || !canBePlanned(evidence, request))
        return {};
    return {{request, Text::tr("Unblock the rollout…"), true}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{
        .name = "unblock-rollout",
        .onData = Text::tr("The claims keep their data. The old pods stop before the new ones start."),
        .help = Text::tr("Preview unblocking a rollout whose new pod waits for the old pod's disk"),
        .example = "web -n shop",
        .target = Remedy::Target::Object,
        .targetKind = &resources::deployments,
        .operand = "DEPLOYMENT",
        .takesRuleOptions = true,
        .plan = planUnblock,
        .offerForChain = offerForChain};
    return description;
}

} // namespace unknot::unblockRollout
