#include "core/fixes/remedies/reattach/parts.h"

#include "core/fixes/plans/effects.h"
#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/common/successors.h"
#include "core/model/annotations.h"
#include "core/model/overlay.h"

namespace unknot::reattach {

namespace {

Warning erasingBegun(const Volume& volume, const QString& policy) {
    return {"erasing-begun",
            Text::tr("Volume %1 was released while its reclaim policy was %2, so erasing may have begun")
                .with(volume.name(), policy),
            volume.isRetained(), volume.id};
}

void planWork(const Evidence& evidence, const std::vector<Pairing>& pairings, const HeldClaims& held, Work& work) {
    work.replacesClaims = pairings.front().needsSuccessor();
    for (const Pod* pod : held.holders)
        if (const Node* node = evidence.find<Node>({}, pod->nodeName).object;
            node != nullptr && node->isDown() && !pod->hasFinished())
            work.deadNode = node->name();
    for (const Pairing& each : pairings) {
        const Volume& volume = *each.volume;
        work.claims.push_back({each.id.name, each.claim != nullptr ? each.claim->uid : QString(), volume.name()});
        if (!volume.isRetained())
            work.keeps.push_back(keepStep(volume));
        // A living claim gets its UID written: one that was bound before stays Lost beside a mere reservation.
        const QString uid = each.needsSuccessor() ? QString() : each.claim->uid;
        if (volume.claimRef != Volume::ClaimReference{each.id.ns, each.id.name, uid})
            work.links.push_back(linkStep(volume, each.id, uid));
        // A StatefulSet makes a claim with its pod.
        const auto maker = each.needsSuccessor() ? makerOfClaim(evidence, each.id.ns, each.id.name) : std::nullopt;
        if (each.needsSuccessor() && work.deadNode.isEmpty() &&
            (!maker || std::ranges::count(held.holders, maker->pod, &Pod::name) == 0))
            work.creations.push_back(creationOf(evidence, each.id, each.claim, *each.volume));
    }
    if (work.deadNode.isEmpty()) {
        for (const Pod* pod : held.holders) {
            work.restarts += pod->isLive() ? 1 : 0;
            if (!pod->terminating)
                work.evictions.push_back(
                    Step::on(Verb::Evict, resources::pods, *pod,
                             Text::tr("Evict the pod, so that the deletion of the old claim can finish")));
        }
    }
}

void listSteps(const Work& work, Plan& plan) {
    const auto add = [&](const std::vector<Step>& steps) {
        plan.steps.insert(plan.steps.end(), steps.begin(), steps.end());
    };
    add(work.keeps);
    add(work.links);
    if (!work.deadNode.isEmpty())
        return;
    if (!work.evictions.empty()) {
        for (const ClaimRecord& record : work.claims) {
            plan.addExtraOperation(Await{Await::For::Available, resources::volumes.id({}, record.volume)});
            plan.furtherRights.push_back(
                Right::to("patch", resources::volumes, {}, record.volume)); // To bind it again.
        }
    }
    add(work.evictions);
    for (const ClaimRecord& record : work.claims)
        if (work.replacesClaims && !record.uid.isEmpty())
            plan.addExtraOperation(
                Await{Await::For::Gone, resources::claims.id(plan.request.ns, record.name), record.uid});
    add(work.creations);
    for (const ClaimRecord& record : work.claims)
        plan.addExtraOperation(Await{Await::For::Bound, resources::claims.id(plan.request.ns, record.name)});
}

/// A claim that its StatefulSet makes has only the annotations of the template.
void planAnnotating(const std::vector<Pairing>& pairings, const Work& work, Plan& plan) {
    if (!work.replacesClaims || !work.deadNode.isEmpty())
        return;
    for (const Pairing& each : pairings) {
        if (each.claim == nullptr)
            continue;
        plan.optionalWrites.push_back(Right::to("patch", resources::claims, each.id.ns, each.id.name));
        Step patch{.resource = resources::claims, .object = each.id};
        const Labels annotations = each.claim->toolAnnotations.valueOr({});
        for (const auto& [key, value] : annotations.asKeyValueRange())
            patch.set({"metadata", "annotations", key}, {}, value);
        if (!patch.changes.empty() && std::ranges::count(work.creations, each.id, &Step::object) == 0)
            plan.addExtraOperation(patch);
    }
}

void describe(const std::vector<Pairing>& pairings, const HeldClaims& held, const Work& work, Plan& plan) {
    using enum Diagram::NodeStyle;
    for (const auto& [id, claim, volume] : pairings) {
        plan.before.add({id,
                         claim == nullptr     ? Text::tr("gone")
                         : claim->terminating ? Text::tr("Terminating")
                                              : Text::tr("not bound"),
                         Hazard});
        plan.before.add({volume->id, volume->reclaimPolicy});
        plan.before.connect({id, volume->id, Text::tr("had")});
        plan.after.add({id, work.replacesClaims ? Text::tr("new") : Text::tr("bound"), New});
        plan.after.add({volume->id, Text::tr("same data, Retain")});
        plan.after.connect({id, volume->id, Text::tr("bound to")});
        for (const Pod* pod : held.holders) {
            if (!pod->mountsClaim(id.name))
                continue;
            plan.before.connect({pod->id, id, Text::tr("mounts")});
            if (pod->isLive()) {
                plan.after.add({pod->id, Text::tr("replaced"), New});
                plan.after.connect({pod->id, id, Text::tr("mounts")});
            }
        }
        if (const QString policy = volume->annotations.value(annotation::retainedLate); !policy.isEmpty())
            plan.warnings.push_back(erasingBegun(*volume, policy));
        const auto& [ns, name, uid] = volume->claimRef;
        if (!name.isEmpty() && (ns != id.ns || name != id.name))
            plan.warnings.push_back(
                {"other-claims-data",
                 Text::tr("Volume %1 holds the data of another claim, %2/%3.").with(volume->name(), ns, name), true,
                 volume->id});
    }
    const Pairing& first = pairings.front();
    plan.since = first.claim != nullptr ? std::max(first.claim->created(), first.claim->deleted()) : QDateTime();
    plan.cause = (work.replacesClaims ? Text::tr("Claim %1 was deleted, and its data is on volume %2.")
                                      : Text::tr("Claim %1 is not bound to volume %2."))
                     .with(first.id.name, first.volume->name());
    plan.summary =
        (work.replacesClaims ? Text::tr("Reserve volume %2 for a new claim %1, so that its pods get the same data.")
                             : Text::tr("Bind claim %1 to volume %2. No pod is restarted."))
            .with(first.id.name, first.volume->name());
    if (first.claim == nullptr)
        plan.summary = Text::tr("Create claim %1, bound to volume %2.").with(first.id.name, first.volume->name());
    if (!work.deadNode.isEmpty())
        plan.notes.push_back(Text::tr("Node %1 is down, so no pod is evicted. The claim shows as Lost until you fence "
                                      "the node, which removes its pod.")
                                 .with(work.deadNode));
    if (work.restarts > 0 && !first.volume->nodeLocal)
        plan.notes.push_back(
            Text::tr("If a new pod gets another node, the disk must be detached first, which can take minutes."));
    if (work.restarts > 0)
        plan.notes.push_back(
            Text::tr("%n pod(s) must restart. The old claim shows as Lost until then.", nullptr, work.restarts));
    if (pairings.size() > 1)
        plan.notes.push_back(Text::tr("The other deleted claims of those pods get their volumes back too."));
    if (work.replacesClaims && first.claim != nullptr)
        plan.notes.push_back(Text::tr("The new claim gets the annotations of the old one."));
    else if (!work.creations.empty())
        plan.notes.push_back(Text::tr("The old claim no longer exists, so the new one has none of its labels or "
                                      "annotations. Helm and Argo CD will not recognise the new claim as theirs."));
    plan.notes.push_back(
        Text::tr("The volume stays set to Retain. Find out what deleted the claim, or it may happen again."));
}

PlanResult planKeepOnly(const std::vector<Pairing>& pairings, Plan plan) {
    std::vector<ClaimRecord> records;
    for (const auto& [id, claim, volume] : pairings) {
        records.push_back({id.name, {}, volume->name()});
        plan.before.add({volume->id, volume->reclaimPolicy, Diagram::NodeStyle::Endangered});
        plan.after.add({volume->id, Text::tr("same data, Retain"), Diagram::NodeStyle::New});
        if (!volume->isRetained())
            plan.steps.push_back(keepStep(*volume));
        if (volume->isRetained() || volume->claimRef.uid.isEmpty() ||
            (claim != nullptr && claim->uid == volume->claimRef.uid))
            continue;
        // Retain does not stop an erasure that has begun, and afterwards nothing else would show the risk.
        plan.steps.back().annotate(*volume, annotation::retainedLate, volume->reclaimPolicy);
        plan.warnings.push_back(erasingBegun(*volume, volume->reclaimPolicy));
    }
    const Pairing& first = pairings.front();
    const Text risk = first.claim != nullptr && first.claim->terminating
                          ? Text::tr("The claim stays Terminating. After its next restart, the pod would start empty "
                                     "or not start at all. Reattach the volume before the pod restarts.")
                          : Text::tr("No claim is bound or changed.");
    plan.cause =
        Text::tr("Volume %1 has the reclaim policy %2.").with(first.volume->name(), first.volume->reclaimPolicy);
    plan.summary = Text::tr("Set Retain on the volume of claim %1, and restart nothing.").with(first.id.name);
    plan.warnings.push_back({"keep-only", risk, false, first.id});
    plan.runner = [records, risk](Run& run, const Plan& fresh) {
        for (const Step& step : fresh.steps)
            run.write(step, {});
        for (const ClaimRecord& record : records)
            run.noteRetained(record.volume, true);
        return Text::tr("Retain is set. %1").with(risk);
    };
    return plan;
}

} // namespace

PlanResult planReattach(const Evidence& evidence, const PlanRequest& request) {
    const Claim* claim = orThrow(evidence.find<Claim>(request.ns, request.name));
    const HeldClaims held =
        claim != nullptr && claim->terminating ? HeldClaims::around(evidence, *claim) : HeldClaims{{claim}};
    Plan plan{.request = request};
    std::vector<Pairing> pairings;
    for (const Claim* each : held.claims) {
        if (each != claim && each->isUnbound()) // It has no data.
            continue;
        Pairing& pairing = pairings.emplace_back(
            Pairing{each != nullptr ? each->id : resources::claims.id(request.ns, request.name), each});
        plan.proof.push_back(findVolume(evidence, pairing, each == claim ? request.argument(volumeKey) : QString()));
        if (pairing.volume == nullptr)
            return Refusal::at(plan.proof.back(), plan.proof);
        plan.restOn(*pairing.volume);
        if (each != nullptr)
            plan.restOn(*each);
    }
    if (!request.argument(keepOnlyKey).isEmpty())
        return planKeepOnly(pairings, std::move(plan));
    if (claim != nullptr && !claim->terminating && pairings.front().volume->claimRef.uid == claim->uid)
        return Refusal::invalid(
            Text::tr("Claim %1 already has its volume and is not being deleted, so there is nothing to reattach.")
                .with(request.name));
    for (const Pairing& each : pairings)
        std::ranges::move(proveBinding(evidence, each), std::back_inserter(plan.proof));
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;

    Work work;
    planWork(evidence, pairings, held, work);
    Overlay afterwards(evidence);
    for (const Step& step : work.links)
        afterwards.put(patched(*patched(evidence.require<Volume>({}, step.object.name),
                                        keepStep(evidence.require<Volume>({}, step.object.name)).body),
                               step.body));
    std::set<ObjectId> created;
    for (const Step& step : work.creations)
        created.insert(step.object);
    if (work.deadNode.isEmpty()) {
        Restart restart = judgeRestart(afterwards, held, created);
        std::ranges::move(restart.links, std::back_inserter(plan.proof));
        plan.warnings = restart.warnings;
    }
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;

    listSteps(work, plan);
    planAnnotating(pairings, work, plan);
    describe(pairings, held, work, plan);
    for (const Pod* pod : held.holders)
        plan.restOn(*pod);
    plan.leases << (held.holders.empty() ? "reattach " + request.name : leaseFor(GroupKey::of(*held.holders.front())));
    plan.runner = [work](Run& run, const Plan& fresh) { return runReattach(run, fresh, work); };
    return plan;
}

} // namespace unknot::reattach
