#include "core/fixes/remedies/reattach/parts.h"

#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/held_claims.h"
#include "core/model/annotations.h"
#include "core/rules/scheduling/incoming_pod.h"
#include "core/rules/scheduling/volume_sources.h"
#include "core/rules/waits/finalizers.h"

namespace unknot::reattach {

namespace {

bool names(const Volume& volume, const ObjectId& claim) {
    return volume.claimRef.ns == claim.ns && volume.claimRef.name == claim.name;
}

Link judgeWhole(const Evidence& evidence, const Pairing& pairing) {
    constexpr Rule rule = "volume-whole";
    const Volume& volume = *pairing.volume;
    const auto& [ns, name, uid] = volume.claimRef;
    if (volume.terminating)
        return Link::fails(
                   rule, Text::tr("Volume %1 is being deleted, and would disappear as soon as no claim is bound to it")
                             .with(volume.name()))
            .on(volume.id, "metadata.deletionTimestamp")
            .advising(Text::tr("%1 Then save the volume's YAML, so that you can create the volume again.")
                          .with(Advice::KeepOnly));
    const auto [owner, gap] = uid.isEmpty() ? Lookup<Claim>() : evidence.find<Claim>(ns, name);
    if (gap)
        return Link::notRead(rule, resources::claims, *gap);
    const bool isInUse = owner != nullptr && owner->uid == uid;
    if (isInUse ? owner != pairing.claim : uid.isEmpty() && !name.isEmpty() && !names(volume, pairing.id))
        return Link::fails(rule, Text::tr("Volume %1 belongs to claim %2/%3").with(volume.name(), ns, name))
            .on(volume.id, "spec.claimRef", ns + '/' + name);
    if (!uid.isEmpty() && !isInUse && !volume.isRetained())
        return Link::fails(rule,
                           Text::tr("Volume %1 was released while its reclaim policy was %2, so erasing may have begun")
                               .with(volume.name(), volume.reclaimPolicy))
            .on(volume.id, "spec.persistentVolumeReclaimPolicy", volume.reclaimPolicy)
            .advising(Text::tr("%1 Do that at once, and check the disk itself before you plan again.")
                          .with(Advice::KeepOnly));
    return Link::holds(
               rule,
               Text::tr("Volume %1 is not being deleted, is not about to be erased, and is not bound to another claim")
                   .with(volume.name()))
        .on(volume.id, "status.phase", volume.phase);
}

Link judgeFits(const Evidence& evidence, const Pairing& pairing) {
    constexpr Rule rule = "volume-fits";
    const auto maker = pairing.needsSuccessor() ? makerOfClaim(evidence, pairing.id.ns, pairing.id.name) : std::nullopt;
    if (pairing.needsSuccessor() && !maker)
        return Link::holds(rule, Text::tr("The new claim %1 will be created to match the volume").with(pairing.id.name))
            .on(pairing.id);
    const ClaimNeeds* own = maker ? nullptr : pairing.claim->needs.known();
    const auto needs = maker            ? claimFromTemplate(*maker->set, maker->pod, pairing.id.name)
                       : own != nullptr ? std::optional(*own)
                                        : std::nullopt;
    Doubts doubts;
    const QString className = !needs  ? QString()
                              : maker ? VolumeSources(evidence).sourceOf(pairing.id.ns, *needs).className
                                      : needs->className;
    if (!needs || doubts.field(pairing.volume->shape, resources::volumes) == nullptr)
        return Link::notRead(rule, resources::volumes, Gap::ofFields(resources::volumes.kind));
    std::optional<Text> misfit = misfitOf(*pairing.volume, *needs, className);
    if (!needs->volumeName.isEmpty() && needs->volumeName != pairing.volume->name())
        misfit = Text::tr("the claim asks for volume %1").with(needs->volumeName);
    if (misfit)
        return Link::fails(rule,
                           (maker ? Text::tr("The claim that its StatefulSet creates would not bind to volume %1: %2")
                                  : Text::tr("The claim would not bind volume %1: %2"))
                               .with(pairing.volume->name(), *misfit))
            .on(maker ? maker->set->id : pairing.id)
            .advising(
                Text::tr("The claim could get an empty volume instead. First make the claim and the volume match."));
    return Link::holds(rule,
                       Text::tr("The volume matches claim %1 in size, StorageClass and modes").with(pairing.id.name))
        .on(pairing.id);
}

Link judgeUnrivalled(const Evidence& evidence, const Pairing& pairing) {
    constexpr Rule rule = noRival;
    if (const Volume* rival = rivalOf(evidence, pairing.id, pairing.volume->name()))
        return rivalryOf(*rival);
    if (const Claim* claim = pairing.claim;
        !pairing.needsSuccessor() && claim->isUnbound() && claim->annotations.contains(annotation::selectedNode))
        return Link::fails(rule,
                           Text::tr("A provisioner may be making an empty volume for claim %1").with(claim->name()))
            .on(claim->id, QString("metadata.annotations[") + annotation::selectedNode + ']')
            .advising(Text::tr("Stop its workload, delete the empty claim, and plan again."));
    return Link::holds(rule, Text::tr("No other volume is reserved for claim %1").with(pairing.id.name)).on(pairing.id);
}

Link judgeCanBeReplaced(const Evidence& evidence, const Pairing& pairing) {
    constexpr Rule rule = "claim-replaceable";
    QStringList others = pairing.claim != nullptr ? pairing.claim->finalizers : QStringList();
    others.removeAll(finalizer::claimProtection);
    const Text keepOnly = Advice::KeepOnly;
    if (!others.isEmpty())
        return Link::fails(rule, Text::tr("%1 could stay Terminating because of its finalizers (%2)")
                                     .with(pairing.id.label(), others.join(", ")))
            .on(pairing.id, "metadata.finalizers", others.join(','))
            .advising(keepOnly);
    if (const OwnerReference* owner = pairing.claim != nullptr ? pairing.claim->controller() : nullptr;
        owner != nullptr && owner->kind == resources::pods.kind &&
        !makerOfClaim(evidence, pairing.id.ns, pairing.id.name))
        return Link::fails(
                   rule, Text::tr("Claim %1 belongs to one pod, and is not meant to outlive it").with(pairing.id.name))
            .on(pairing.id, "metadata.ownerReferences")
            .advising(keepOnly);
    if (const Object* space = evidence.findObject(resources::namespaces, {}, pairing.id.ns).object;
        space != nullptr && space->terminating)
        return Link::fails(rule, Text::tr("%1 is being deleted").with(space->id.label()))
            .on(space->id)
            .advising(keepOnly);
    return Link::holds(rule, Text::tr("A new claim %1 can take the old one's place").with(pairing.id.name))
        .on(pairing.id);
}

} // namespace

Link findVolume(const Evidence& evidence, Pairing& pairing, const QString& named) {
    constexpr Rule rule = "own-volume";
    const ObjectId& id = pairing.id;
    QString name = pairing.claim != nullptr ? pairing.claim->volumeName : QString();
    QStringList namesakes;
    if (name.isEmpty()) {
        for (const Volume* each : evidence.requireAll<Volume>()) {
            if (names(*each, id) && pairing.claim != nullptr && each->claimRef.uid == pairing.claim->uid)
                name = each->name();
            else if (names(*each, id))
                namesakes << each->name();
        }
    }
    // A reservation is what an interrupted reattach leaves. Beside a Released volume, it could as well be an empty
    // spare.
    if (pairing.claim == nullptr && named.isEmpty() && namesakes.size() == 1 && rivalOf(evidence, id, {}) != nullptr) {
        pairing.volume = rivalOf(evidence, id, {});
        return Link::holds(rule, Text::tr("Volume %1 is reserved for claim %2").with(pairing.volume->name(), id.name))
            .on(pairing.volume->id, "spec.claimRef");
    }
    if (!name.isEmpty() && !named.isEmpty() && name != named)
        return Link::fails(rule, Text::tr("Claim %1 has volume %2, not %3").with(id.name, name, named))
            .on(id, "spec.volumeName", name);
    if (name.isEmpty() && named.isEmpty())
        return Link::fails(rule, Text::tr("Nothing shows which volume belongs to claim %1").with(id.name))
            .on(id, "spec.volumeName")
            .advising(
                Text::tr("Volumes whose claimRef has this claim's name: %1. %2")
                    .with(namesakes.isEmpty() ? Text::tr("none") : Text(namesakes.join(", ")), Advice::ChooseVolume));
    pairing.volume = &evidence.require<Volume>({}, name.isEmpty() ? named : name);
    return Link::holds(rule, (name.isEmpty() ? Text::tr("You chose volume %1 for claim %2")
                                             : Text::tr("Volume %1 is the one that claim %2 had"))
                                 .with(pairing.volume->name(), id.name))
        .on(pairing.volume->id, "spec.claimRef");
}

std::vector<Link> proveBinding(const Evidence& evidence, const Pairing& pairing) {
    std::vector<Link> links{judgeWhole(evidence, pairing), judgeFits(evidence, pairing),
                            judgeUnrivalled(evidence, pairing)};
    if (pairing.needsSuccessor())
        links.push_back(judgeCanBeReplaced(evidence, pairing));
    return links;
}

} // namespace unknot::reattach
