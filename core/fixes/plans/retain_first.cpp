#include "core/fixes/plans/retain_first.h"

#include "core/fixes/plans/effects.h"
#include "core/fixes/plans/retain_pin.h"
#include "core/fixes/plans/volume_steps.h"
#include "core/model/annotations.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/move_mark.h"
#include "core/rules/scheduling/incoming_pod.h"
#include "core/rules/scheduling/volume_sources.h"

namespace unknot {

namespace {

constexpr Rule retainsFirst = "retain-first";

/// Why the next claim of that name would not get the volume, even if that is reserved.
std::optional<Text> obstacleToReserving(const Evidence& evidence, const Claim& claim, const Volume& volume,
                                        const ClaimMaker& maker) {
    if (const Volume* rival = rivalOf(evidence, claim.id, volume.name()))
        return rivalryOf(*rival).statement;
    const auto needs = claimFromTemplate(*maker.set, maker.pod, claim.name());
    if (!needs)
        return std::nullopt;
    return misfitOf(volume, *needs, VolumeSources(evidence).sourceOf(claim.ns(), *needs).className);
}

/// Works out the steps that are still missing, for a whole plan or for one of its steps.
class Retaining {
public:
    Retaining(const Evidence& evidence, std::vector<Step> ofRemedy, const Removals& removals, const Safeguards& planned)
        : m_evidence(evidence), m_steps(std::move(ofRemedy)), m_removals(removals), m_ownClaims(planned.ownClaims) {
        touches = Touches::of(evidence, m_steps, removals, m_ownClaims);
        doubts = touches.ofWorkloads;
        std::vector<TouchedWorkload>& workloads = touches.workloads;
        // A claim of two workloads is kept for the one that is not at rest.
        std::ranges::stable_partition(workloads, [](const TouchedWorkload& each) { return each.unrest.has_value(); });
        for (const TouchedWorkload& workload : workloads)
            for (const Claim* claim : workload.claims)
                if (m_seen.insert(claim->id).second && !planned.isNew(*claim))
                    if (const Volume* volume = volumeBehind(evidence, *claim, doubts))
                        add(workload, *claim, *volume);
        for (const TouchedWorkload& workload : workloads)
            if (!workload.missingClaims.empty())
                warnOfMissing(workload.missingClaims);
    }

    /// Without these, a volume could be overlooked. What a file lacks is only said, since its plan is never applied.
    [[nodiscard]] std::optional<Link> unread() const {
        for (const auto& [resource, gap] : touches.ofSearch.entries())
            if (gap.reason != Gap::Reason::NotCollected)
                return Link::notRead(retainsFirst, *resource, gap);
        // Any other part of a workload that is withheld counts against its being at rest.
        for (const auto& [resource, gap] : doubts.entries()) {
            const bool isOfDisks =
                resource->kind == resources::claims.kind || resource->kind == resources::volumes.kind;
            if (gap.reason == Gap::Reason::Failed || (isOfDisks && gap.reason == Gap::Reason::Forbidden))
                return Link::notRead(retainsFirst, *resource, gap);
        }
        return std::nullopt;
    }

    Touches touches;
    std::vector<Safeguards::Disk> disks;
    std::vector<Step> keeps;
    std::vector<Step> reservations;
    QStringList leftToTheRemedy; // Volumes of its own claims that need Retain too.
    QStringList goingVolumes;    // Retain keeps their disks, but not the objects that name those.
    std::vector<Warning> warnings;
    Doubts doubts;

private:
    void add(const TouchedWorkload& workload, const Claim& claim, const Volume& volume) {
        // It has Retain, and a reservation from here would rival that of its move.
        if (MoveMark::of(volume) && !m_ownClaims.contains(claim.id))
            return;
        Safeguards::Disk disk{claim.id, claim.uid, volume.name(), volume.uid};
        if (m_ownClaims.contains(claim.id)) {
            if (workload.unrest)
                leftToTheRemedy << volume.name();
        } else if (workload.unrest) {
            keepForGood(claim, volume, disk);
        } else {
            keepUntilItsPodsHaveGone(claim, volume, disk);
        }
        if (disk.isRetainedHere && volume.terminating && !claim.terminating)
            goingVolumes << volume.name();
        disks.push_back(std::move(disk));
    }

    /// Such a volume may be stale, so it is not reserved unasked. One that an unbind gave up has been announced.
    void warnOfMissing(const std::vector<ObjectId>& missing) {
        const Query left{.only = Only::LeftVolumes, .claimNamespace = missing.front().ns};
        for (const Volume* volume : doubts.items(m_evidence.list<Volume>(left))) {
            const ObjectId claim = resources::claims.id(volume->claimRef.ns, volume->claimRef.name);
            if (std::ranges::binary_search(missing, claim) && volume->isRetained() && !MoveMark::of(*volume) &&
                !volume->annotations.contains(annotation::retainedFrom) && m_seen.insert(claim).second)
                warnings.push_back(
                    {"starts-empty",
                     Text::tr(
                         "The pod that uses claim %1 starts empty after this fix, because that claim no longer exists. "
                         "Volume %2 still has data from that claim. To use that data, reattach the volume first.")
                         .with(claim.name, volume->name()),
                     true, claim});
        }
    }

    void keep(const Claim& claim, const Volume& volume, Keeping keeping) {
        keeps.push_back(keepStep(volume, keeping));
        Text purpose =
            keeping == Keeping::ForGood
                ? Text::tr("Keep the data of claim %1 (%2), even if that claim is deleted")
                : Text::tr("While this fix runs, keep the data of claim %1 (%2) even if that claim is deleted");
        keeps.back().purpose = std::move(purpose).with(claim.name(), volume.capacity);
    }

    void keepForGood(const Claim& claim, const Volume& volume, Safeguards::Disk& disk) {
        disk.isRetainedHere = true;
        if (!isKeptForGood(volume))
            keep(claim, volume, Keeping::ForGood);
        if (!claim.terminating || volume.claimRef.uid.isEmpty())
            return;
        if (volume.terminating) {
            warnings.push_back({"starts-empty",
                                Text::tr("Claim %1 and its volume %2 are both being deleted, and will disappear when "
                                         "their pod next restarts. The disk is not erased, but nothing in the cluster "
                                         "will point to it any more, so save the volume's YAML first.")
                                    .with(claim.name(), volume.name()),
                                true, claim.id});
            return;
        }
        const auto obstacle = reserve(claim, volume);
        if (!obstacle)
            return;
        warnings.push_back({"starts-empty",
                            Text::tr("Claim %1 is being deleted, so its pod starts empty at its next restart. The data "
                                     "stays on volume %2, which cannot be reserved for the new claim: %3.")
                                .with(claim.name(), volume.name(), *obstacle),
                            true, claim.id});
    }

    /// Returns why a new claim of that name would be empty, if one will come.
    std::optional<Text> reserve(const Claim& claim, const Volume& volume) {
        if (const auto maker = makerOfClaim(m_evidence, claim.ns(), claim.name())) {
            auto obstacle = obstacleToReserving(m_evidence, claim, volume, *maker);
            if (!obstacle)
                reservations.push_back(linkStep(volume, claim.id, {}));
            return obstacle;
        }
        for (const Pod* pod : m_evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()}).items)
            if (claimRemadeByOperator(m_evidence, *pod, claim))
                return Text::tr("its operator may intend to replace the claim");
        return std::nullopt;
    }

    /// A pod with a node holds its claims until it has gone, and one of them may be deleted in that time.
    void keepUntilItsPodsHaveGone(const Claim& claim, const Volume& volume, Safeguards::Disk& disk) {
        for (const auto& pod : m_removals.pods)
            if (!pod->nodeName.isEmpty() && pod->ns() == claim.ns() && pod->mountsClaim(claim.name()))
                disk.leavingPods.push_back(pod);
        if (disk.leavingPods.empty() || isKeptForGood(volume))
            return;
        const bool isTemporary = !volume.hasRetainMark() || RetainMark::of(volume).value_or(RetainMark()).isTemporary;
        if (!volume.isRetained())
            keep(claim, volume, isTemporary ? Keeping::UntilItsPodsHaveGone : Keeping::ForGood);
        disk.isRetainedHere = formerPolicyOf(volume) != u"Retain";
        if (disk.isRetainedHere && isTemporary)
            disk.formerPolicy = formerPolicyOf(volume);
    }

    const Evidence& m_evidence;
    const std::vector<Step> m_steps; // The doubts point into them.
    const Removals& m_removals;
    const std::set<ObjectId>& m_ownClaims;
    std::set<ObjectId> m_seen;
};

/// Those that it writes or rests on, and those whose volumes it does.
std::set<ObjectId> ownClaimsOf(const Evidence& evidence, const Plan& plan) {
    std::set<ObjectId> named(plan.emptiedClaims.begin(), plan.emptiedClaims.end());
    named.insert(plan.restsOn.begin(), plan.restsOn.end());
    for (const Step& step : plan.steps)
        if (!onlyResizes(step))
            named.insert(step.object);
    std::set<ObjectId> claims;
    for (const ObjectId& id : named) {
        if (id.kind == resources::claims.kind)
            claims.insert(id);
        else if (id.kind == resources::volumes.kind)
            if (const Volume* volume = evidence.find<Volume>({}, id.name).object)
                claims.insert(resources::claims.id(volume->claimRef.ns, volume->claimRef.name));
    }
    return claims;
}

/// A remedy's own steps see to these volumes as a rule. Any that they leave without Retain or the mark gets both.
void keepWhatTheRemedyDoesNot(const Evidence& evidence, const QStringList& volumes, const Plan& plan,
                              std::vector<Step>& keeps) {
    for (const QString& name : volumes) {
        const Volume* volume = evidence.find<Volume>({}, name).object;
        if (volume == nullptr || std::ranges::count(keeps, volume->id, &Step::object) > 0)
            continue;
        if (!isKeptForGood(*patchedBy(*volume, plan.steps)->as<Volume>()))
            keeps.push_back(keepStep(*volume));
    }
}

void putFirst(const std::vector<Step>& keeps, const std::vector<Step>& reservations, Plan& plan) {
    const size_t count = keeps.size() + reservations.size();
    std::multimap<size_t, Operation> extraOperations;
    for (const Step& step : reservations)
        extraOperations.emplace(count, Await{Await::For::Available, step.object});
    for (const auto& [done, operation] : plan.extraOperations)
        extraOperations.emplace(count + done, operation);
    plan.extraOperations = std::move(extraOperations);
    plan.steps.insert(plan.steps.begin(), reservations.begin(), reservations.end());
    plan.steps.insert(plan.steps.begin(), keeps.begin(), keeps.end());
    plan.safeguards.stepCount = count;
}

Link linkFor(const TouchedWorkload& workload, const QString& ns) {
    // A pod of any namespace can wait for the place that a fix frees.
    const Text name = workload.id.ns == ns ? Text(workload.id.label())
                                           : Text::tr("%1 in namespace %2").with(workload.id.label(), workload.id.ns);
    if (workload.unrest)
        return Link::holds(retainsFirst,
                           Text::tr("The volumes of %1 are set to Retain before any other step, because %2")
                               .with(name, *workload.unrest))
            .on(workload.id);
    return workload.doubts
        .qualify(
            retainsFirst,
            Text::tr("%1 has no operator, scale-down policy or pending deletion that could delete one of its claims")
                .with(name),
            Text::tr("Unknot cannot tell whether something is waiting to delete a claim of %1").with(name))
        .on(workload.id);
}

void addLinks(const Touches& touches, const QString& ns, std::vector<Link>& proof) {
    for (const TouchedWorkload& workload : touches.workloads)
        proof.push_back(linkFor(workload, ns));
    if (!touches.ofSearch.isEmpty())
        proof.push_back(touches.ofSearch.qualify(retainsFirst, {},
                                                 Text::tr("This fix may also unblock other workloads, whose volumes "
                                                          "would need Retain. That is checked on the live cluster")));
    if (!touches.hasSeenAllNamespaces)
        proof.push_back(
            Link::unknown(
                retainsFirst,
                Text::tr("A pod in another namespace may be waiting for the room that this fix frees on a node. Unknot "
                         "cannot set that pod's volumes to Retain, because you may not list pods in all namespaces"))
                .advising(Text::tr("Ask for the right to list pods in all namespaces.")));
}

void describe(const Retaining& retaining, Plan& plan) {
    std::vector<Text>& notes = plan.safeguards.notes;
    addLinks(retaining.touches, plan.request.ns, plan.proof);
    int forGood = 0;
    int forAWhile = 0;
    for (const Safeguards::Disk& disk : retaining.disks)
        if (disk.isRetainedHere)
            ++(disk.formerPolicy.isEmpty() ? forGood : forAWhile);
    if (forGood > 0)
        notes.push_back(Text::tr("The data on %n volume(s) is kept with Retain, since this fix may let a controller "
                                 "delete claims. {The volume stays|The volumes stay} set to Retain afterwards.",
                                 nullptr, forGood));
    if (forAWhile > 0)
        notes.push_back(Text::tr("The data on %n volume(s) is kept with Retain while the pods are being removed. "
                                 "Afterwards the old reclaim policy is put back, if that is safe.",
                                 nullptr, forAWhile));
    if (!retaining.goingVolumes.isEmpty())
        notes.push_back(Text::tr("These volumes are Terminating, and each disappears if its claim is deleted: %1. The "
                                 "data stays on the disks, but nothing in the cluster would lead to it, so save the "
                                 "volumes' YAML first.")
                            .with(retaining.goingVolumes.join(", ")));
    for (const Step& step : retaining.reservations)
        notes.push_back(
            Text::tr("Claim %1 is being deleted. Its volume is reserved, so that its pod gets the same data "
                     "after a restart. Until then the claim shows as Lost.")
                .with(step.body["spec"]["claimRef"]["name"].toString()));
}

} // namespace

std::optional<Refusal> retainFirst(const Evidence& evidence, const Removals& removals, Plan& plan) {
    Safeguards& safeguards = plan.safeguards;
    safeguards.ownClaims = ownClaimsOf(evidence, plan);
    Retaining retaining(evidence, plan.writes(), removals, safeguards);
    if (const auto unread = retaining.unread()) {
        plan.proof.push_back(*unread);
        return Refusal::at(*unread, plan.proof);
    }
    QStringList givenUp = removals.releasedVolumes;
    for (const Step& step : retaining.reservations)
        givenUp.removeAll(step.object.name);
    keepWhatTheRemedyDoesNot(evidence, givenUp + retaining.leftToTheRemedy, plan, retaining.keeps);
    putFirst(retaining.keeps, retaining.reservations, plan);
    describe(retaining, plan);
    safeguards.disks = retaining.disks;
    safeguards.plannedAt = QDateTime::fromSecsSinceEpoch(evidence.now().toSecsSinceEpoch()); // As timestamps count.
    for (const TouchedWorkload& workload : retaining.touches.workloads)
        for (const Claim* claim : workload.claims)
            if (claim->isUnbound())
                safeguards.unboundClaims.insert(claim->id);
    std::ranges::move(retaining.warnings, std::back_inserter(plan.warnings));

    QStringList kept;
    for (const Safeguards::Disk& disk : safeguards.disks) {
        if (disk.isRetainedHere && disk.formerPolicy.isEmpty())
            kept << disk.volume;
        if (!disk.formerPolicy.isEmpty())
            plan.optionalWrites.push_back(Right::to("patch", resources::volumes, {}, disk.volume));
    }
    auto refusal = planPin(evidence, givenUp, kept, plan);
    plan.notes.insert(plan.notes.end(), safeguards.notes.begin(), safeguards.notes.end());
    return refusal;
}

std::optional<Text> lackOfRetain(const Evidence& evidence, const Step& step, const Removals& removals,
                                 const Plan& plan) {
    const Retaining retaining(evidence, {step}, removals, plan.safeguards);
    if (const auto unread = retaining.unread())
        return Text::tr("%1. %2").with(unread->statement, unread->advice);
    for (const auto* missing : {&retaining.keeps, &retaining.reservations})
        if (!missing->empty())
            return Text::tr("The cluster changed, and the data on volume %1 now has to be protected first. Plan again.")
                .with(missing->front().object.name);
    for (const Warning& warning : retaining.warnings)
        if (!plan.warnsOf(warning))
            return warning.text;
    return std::nullopt;
}

} // namespace unknot
