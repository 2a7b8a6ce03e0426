#include "core/fixes/remedies/restore/parts.h"

#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/retained_volumes.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/restore/remedy.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/marks.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/scheduling/quotas_and_dry_runs.h"
#include "core/rules/scheduling/scheduler.h"
#include "core/rules/scheduling/volume_sources.h"

namespace unknot::restore {

namespace {

using Selection = std::variant<std::vector<RetainedVolume>, Refusal>;

/// What an earlier restore left behind is taken only by name: planning again must never swap back unasked.
Selection chooseVolumes(const Evidence& evidence, const Pod& pod, const QStringList& named) {
    const std::vector<RetainedVolume> retained = listRetained(evidence);
    std::vector<RetainedVolume> chosen;
    QStringList unused = named;
    std::optional<RetainedVolume> stale;
    for (const QString& claim : ownClaims(pod)) {
        std::vector<RetainedVolume> fitting = retained;
        const Claim* current = evidence.find<Claim>(pod.ns(), claim).object;
        std::erase_if(fitting, [&](const RetainedVolume& each) {
            return each.ns != pod.ns() || each.claim != claim || (current != nullptr && each.claimUid == current->uid);
        });
        // Whatever the claim had before its move is older than what it has now.
        QString movedAt;
        for (const RetainedVolume& each : fitting) {
            if (each.wasMoved && each.time >= movedAt) {
                movedAt = each.time;
                stale = each;
            }
        }
        std::erase_if(fitting, [&](const RetainedVolume& each) { return each.wasMoved || each.time < movedAt; });
        const auto isNamed = [&](const RetainedVolume& each) { return named.contains(each.volume->name()); };
        const auto isReserved = [](const RetainedVolume& each) {
            return each.volume->claimRef.uid.isEmpty() && each.volume->claimRef.name == each.claim;
        };
        if (std::ranges::any_of(fitting, isReserved)) // It would win the claim whatever else is chosen.
            std::erase_if(fitting, std::not_fn(isReserved));
        else if (std::ranges::any_of(fitting, isNamed))
            std::erase_if(fitting, std::not_fn(isNamed));
        else
            std::erase_if(fitting, [](const RetainedVolume& each) { return each.byRestore; });
        QStringList names;
        for (const RetainedVolume& each : fitting) {
            names << each.volume->name() + " (" + each.time + ')';
            unused.removeAll(each.volume->name());
        }
        if (fitting.size() > 1)
            return Refusal::invalid(
                Text::tr("Claim %1 had several volumes: %2. %3").with(claim, names.join(", "), Advice::ChooseVolume));
        chosen.insert(chosen.end(), fitting.begin(), fitting.end());
    }
    if (stale && chosen.empty())
        return Refusal::invalid(Text::tr("Volume %2 lacks everything that was written since claim %1 was moved. Move "
                                         "the claim back instead of restoring that volume.")
                                    .with(stale->claim, stale->volume->name()));
    if (!unused.isEmpty())
        return Refusal::invalid(
            Text::tr("%1 is not a retained volume that %2 can get back.").with(unused.first(), pod.name()));
    return chosen;
}

/// Its pod may be gone for good.
bool isOfAWholeMember(const Evidence& evidence, const PlanRequest& request) {
    const auto [pod, gap] = evidence.find<Pod>(request.ns, request.name);
    if (pod != nullptr || gap)
        return pod != nullptr && isReplacedWhole(*pod);
    return std::ranges::any_of(listRetained(evidence), [&](const RetainedVolume& each) {
        return each.ns == request.ns && each.pod == request.name && !each.isRestorable;
    });
}

Link judgeIntact(const RetainedVolume& old) {
    const Volume& volume = *old.volume;
    const bool promisedElsewhere =
        !volume.claimRef.name.isEmpty() && (volume.claimRef.ns != old.ns || volume.claimRef.name != old.claim);
    if (!volume.isRetained() || volume.terminating || promisedElsewhere)
        return Link::fails(
                   "intact",
                   Text::tr("Volume %1 is no longer set to Retain, is being deleted, or is reserved for another claim")
                       .with(volume.name()))
            .on(volume.id, "spec.persistentVolumeReclaimPolicy", volume.reclaimPolicy);
    return Link::holds("intact", Text::tr("Volume %1 belonged to claim %2, and was retained at %3")
                                     .with(volume.name(), old.claim, old.time))
        .on(volume.id, QString("metadata.annotations[") + annotation::retainedFrom + ']',
            volume.annotations.value(annotation::retainedFrom));
}

/// Returns whether the pod has to be made anew.
bool planSwaps(const Evidence& evidence, const Pod& pod, const std::vector<RetainedVolume>& chosen, Work& work,
               Plan& plan) {
    std::vector<DeleteClaim> deletions;
    for (const RetainedVolume& old : chosen) {
        const Volume& volume = *old.volume;
        plan.restOn(volume);
        if (old.isFreed())
            plan.warnings.push_back({volumeFreed, describeFreeing(volume.name()), false, volume.id});
        plan.before.add({volume.id, Text::tr("old data, retained")});
        plan.before.connect({pod.id, resources::claims.id(old.ns, old.claim), Text::tr("mounts")});
        plan.after.add({volume.id, Text::tr("old data"), Diagram::NodeStyle::New});
        plan.after.connect({pod.id, resources::claims.id(old.ns, old.claim), Text::tr("mounts")});
        plan.after.connect({resources::claims.id(old.ns, old.claim), volume.id, Text::tr("bound to")});
        if (!volume.claimRef.uid.isEmpty() || volume.claimRef.name.isEmpty()) {
            const StatefulSet* set = findStatefulSetOf(evidence, pod);
            const auto needs = set != nullptr ? claimFromTemplate(*set, pod.name(), old.claim) : std::nullopt;
            const VolumeSource source =
                needs ? VolumeSources(evidence).sourceOf(old.ns, *needs) : VolumeSource{.isKnown = false};
            const auto className = source.isKnown ? std::optional(source.className) : std::nullopt;
            Step reserve = reserveStep(volume, resources::claims.id(old.ns, old.claim), className);
            reserve.purpose = Text::tr("Reserve the old volume for the next claim of this name");
            work.actions.emplace_back(PrepareVolume{reserve});
        }
        const auto [bound, claim, replacement] = judgeBound(evidence, old.ns, old.claim);
        if (bound.unread || (claim != nullptr && !claim->isUnbound() && replacement == nullptr))
            throw Error(Text::tr("Unknot cannot check claim %1: %2.").with(old.claim, bound.statement));
        if (claim == nullptr || replacement == nullptr)
            continue; // It binds to the reserved volume as it is, or when it is made.
        work.replaced.push_back({old.claim, claim->uid, replacement->name(), {}});
        plan.restOn(*replacement);
        plan.before.connect({claim->id, replacement->id, Text::tr("bound to")});
        plan.after.add({replacement->id, Text::tr("newer data, retained")});
        plan.warnings.push_back({"newer-writes",
                                 Text::tr("The pod will no longer see what was written to claim %1 since the unbind. "
                                          "That newer data stays on volume %2.")
                                     .with(old.claim, replacement->name()),
                                 true, replacement->id});
        work.actions.emplace_back(PrepareVolume{retainStep(evidence, *replacement, *claim, pod, "restore")});
        if (!claim->terminating)
            deletions.push_back(
                {Step::on(Verb::Delete, resources::claims, *claim,
                          Text::tr("Delete the claim, so that it is recreated and binds to the old volume"))});
    }
    for (DeleteClaim& deletion : deletions)
        deletion.step.manner = Step::Manner::WithoutWaiting; // The pod still holds it.
    work.actions.insert(work.actions.end(), deletions.begin(), deletions.end());
    return !work.replaced.empty() || std::ranges::any_of(chosen, [&](const RetainedVolume& old) {
        return evidence.find<Claim>(old.ns, old.claim).isAbsent();
    });
}

/// It is unknown, but not `unread`, where only what a dump or the user's rights leave out could be in the way.
Link judgeCanReturn(const Evidence& evidence, const Pod& pod, const QMap<QString, QString>& volumes) {
    constexpr Rule rule = "can-return";
    if (const auto gap = evidence.list<Node>().gap)
        return Link::notRead(rule, resources::nodes, *gap);
    Doubts doubts;
    IncomingPod incoming = IncomingPod::replacing(pod, findStatefulSetOf(evidence, pod), doubts);
    for (const QString& claim : incoming.claims) {
        if (volumes.contains(claim))
            incoming.bound.push_back({claim, &evidence.require<Volume>({}, volumes[claim])});
        else
            incoming.addClaims(evidence, {claim}, doubts);
    }
    const Placement placement = Scheduler(evidence, PodReading::ByNode, doubts, {.gone = {&pod}}).find(incoming);
    if (placement.node == nullptr)
        return Link::fails(rule,
                           Text::tr("No node with the old disks can take %1: %2").with(pod.name(), placement.obstacle))
            .on(pod.id)
            .advising(Text::tr("Bring that node back, or remove what keeps the pod off it. Then plan again."));
    for (const auto& [resource, gap] : doubts.entries())
        if (gap.reason == Gap::Reason::Failed)
            return Link::notRead(rule, *resource, gap);
    const QString& node = placement.node->name();
    return doubts
        .qualify(rule, Text::tr("Node %1 has the old disks and can take %2").with(node, pod.name()),
                 Text::tr("Node %1 has the old disks and can take %2, going by what was read").with(node, pod.name()))
        .on(placement.node->id);
}

/// The pod runs now, so it must not be deleted for one that the API server would refuse.
std::vector<Link> judgeRecreation(const Evidence& evidence, const Pod& pod, const QStringList& claims) {
    const StatefulSet* set = findStatefulSetOf(evidence, pod);
    if (set == nullptr)
        return {judgeQuotasOnReplacing(evidence, pod, pod.requests())};
    Doubts doubts; // judgeCanReturn states them.
    Recreation recreation{*set, pod.name(), IncomingPod::replacing(pod, set, doubts).needs.further.requests, {}, &pod};
    for (const QString& name : claims) {
        const Claim* present = evidence.find<Claim>(pod.ns(), name).object;
        if (present != nullptr && present->isUnbound() && !present->terminating)
            continue; // It binds as it is.
        if (const auto needs = claimFromTemplate(*set, pod.name(), name))
            recreation.claims.push_back(*needs);
        if (present != nullptr)
            recreation.formerClaims.push_back(present);
    }
    return judgeAdmission(evidence, recreation);
}

/// Why the claim that is to take the old volume would get another, as far as that was read.
std::optional<Link> obstacleToBinding(const Evidence& evidence, const Pod& pod, const RetainedVolume& old) {
    if (const Volume* rival = rivalOf(evidence, resources::claims.id(old.ns, old.claim), old.volume->name()))
        return rivalryOf(*rival);
    const Claim* present = evidence.find<Claim>(old.ns, old.claim).object;
    const StatefulSet* set = findStatefulSetOf(evidence, pod);
    const bool isRemade = present == nullptr || present->terminating || !present->isUnbound();
    std::optional<ClaimNeeds> needs;
    if (isRemade && set != nullptr)
        needs = claimFromTemplate(*set, pod.name(), old.claim);
    else if (present != nullptr && present->needs.known() != nullptr)
        needs = claimLike(*present);
    if (!needs)
        return std::nullopt;
    const VolumeSource source = VolumeSources(evidence).sourceOf(old.ns, *needs);
    const bool getsTheClass = isRemade && set != nullptr && source.isKnown && !old.volume->claimRef.uid.isEmpty();
    const QString className = getsTheClass ? old.volume->shape.valueOr({}).className : source.className;
    const auto misfit =
        source.isKnown || !needs->takesDefaultClass ? misfitOf(*old.volume, *needs, className) : std::nullopt;
    if (!misfit)
        return std::nullopt;
    return Link::fails("volume-fits",
                       Text::tr("The claim would not bind volume %1: %2").with(old.volume->name(), *misfit))
        .on(old.volume->id)
        .advising(Text::tr("The claim could get an empty volume instead. First make the claim and the volume match."));
}

} // namespace

std::vector<Link> proveReturn(const Evidence& evidence, const Pod& pod, const QMap<QString, QString>& volumes,
                              const RuleOptions& options) {
    const Group group = Group::of(evidence, pod);
    const GateInput input{evidence, pod, group, options};
    std::vector<Link> links = proveReplaceable(evidence, pod, volumes.keys());
    if (const Link back = judgeCanReturn(evidence, pod, volumes); back.truth == Truth::Fails || back.unread)
        links.insert(links.begin(), back);
    links.insert(links.end(), {judgeInFlightGate(input).link, judgePauseGate(input).link});
    return links;
}

PlanResult planRestore(const Evidence& evidence, const PlanRequest& request) {
    if (isOfAWholeMember(evidence, request))
        return Refusal::invalid(whyNoRestore());
    const auto& pod = evidence.require<Pod>(request.ns, request.name);
    const Selection choice = chooseVolumes(evidence, pod, request.arguments.value(volumesKey));
    if (const auto* refusal = std::get_if<Refusal>(&choice))
        return *refusal;
    const auto& chosen = std::get<std::vector<RetainedVolume>>(choice);
    if (chosen.empty())
        return Refusal::invalid(
            Text::tr("%1 has no old volume from an unbind that is waiting to be restored.").with(pod.name()));

    Plan plan{.request = request};
    Work work;
    for (const RetainedVolume& old : chosen) {
        work.volumes.insert(old.claim, old.volume->name());
        plan.proof.push_back(judgeIntact(old));
        if (const auto obstacle = obstacleToBinding(evidence, pod, old))
            plan.proof.push_back(*obstacle);
    }
    std::ranges::move(proveReturn(evidence, pod, work.volumes, request.options), std::back_inserter(plan.proof));
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;
    plan.proof.push_back(judgeCanReturn(evidence, pod, work.volumes));
    if (const auto member = judgeReadmission(evidence, pod, work.volumes.keys(), request.options)) {
        plan.proof.push_back(*member);
        if (member->truth == Truth::Fails)
            return Refusal::at(*member, plan.proof);
        if (member->truth == Truth::Unknown)
            plan.warnings.push_back(
                {"membership-unknown", Text::tr("%1. %2").with(member->statement, member->advice), false, pod.id});
    }
    if (planSwaps(evidence, pod, chosen, work, plan)) {
        for (const Link& link : judgeRecreation(evidence, pod, work.volumes.keys())) {
            plan.proof.push_back(link);
            if (link.truth == Truth::Fails)
                return Refusal::at(link, plan.proof);
        }
        work.actions.emplace_back(
            RestartPod{Step::on(Verb::Delete, resources::pods, pod, Text::tr("Restart the pod on its old disks"))});
    }
    plan.cause =
        Text::tr("An unbind took %n disk(s) from %1. The node that has {that disk|those disks} can run the pod again.",
                 nullptr, countOf(chosen))
            .with(pod.name());
    plan.summary = Text::tr("Give %1 the old volumes of these claims back: %2. If the pod is running, it restarts.")
                       .with(pod.name(), work.volumes.keys().join(", "));
    plan.restOn(pod);
    plan.leases << leaseFor(Group::of(evidence, pod).key);
    plan.steps = stepsOf(work.actions);
    planSettling(evidence, pod, work.volumes, plan);
    plan.runner = [work](Run& run, const Plan& fresh) { return runRestore(run, fresh, work); };
    return plan;
}

} // namespace unknot::restore
