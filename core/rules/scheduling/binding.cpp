#include "core/rules/scheduling/binding.h"

#include "core/model/annotations.h"

namespace unknot {

ClaimBinding judgeBound(const Evidence& evidence, const QString& ns, const QString& claimName) {
    constexpr Rule rule = "bound";
    const ObjectId id = resources::claims.id(ns, claimName);
    const auto [claim, claimGap] = evidence.find<Claim>(ns, claimName);
    if (claimGap)
        return {Link::notRead(rule, resources::claims, *claimGap).on(id)};
    if (claim == nullptr)
        return {Link::fails(rule, Text::tr("The claim does not exist")).on(id)};
    if (claim->isUnbound())
        return {Link::fails(rule, Text::tr("It has no volume yet")).on(id, "spec.volumeName"), claim};

    const auto [volume, volumeGap] = evidence.find<Volume>({}, claim->volumeName);
    if (volumeGap)
        return {Link::notRead(rule, resources::volumes, *volumeGap).on(id, "spec.volumeName", claim->volumeName),
                claim};
    if (volume == nullptr)
        return {Link::fails(rule, Text::tr("Its volume does not exist")).on(id, "spec.volumeName", claim->volumeName),
                claim};
    const auto& back = volume->claimRef;
    const QString reference = back.ns + '/' + back.name + '/' + back.uid;
    if (back.ns != ns || back.name != claimName || back.uid != claim->uid)
        return {Link::fails(rule, Text::tr("The claimRef of its volume does not point back at this claim"))
                    .on(volume->id, "spec.claimRef", reference),
                claim};
    return {Link::holds(rule, Text::tr("It is bound to %1").with(volume->name()))
                .on(volume->id, "spec.claimRef", reference),
            claim, volume};
}

Link judgeWaitsForPod(const Evidence& evidence, const Claim& claim) {
    constexpr Rule rule = "waits-for-pod";
    // Kubernetes lets the old annotation win whenever its key is present, even with an empty value.
    const QString name = claim.annotations.value(annotation::betaStorageClass, claim.storageClassName);
    if (name.isEmpty())
        return Link::fails(rule, Text::tr("It names no StorageClass")).on(claim.id, "spec.storageClassName");
    const auto [storageClass, gap] = evidence.find<StorageClass>({}, name);
    if (gap)
        return Link::notRead(rule, resources::storageClasses, *gap).on(claim.id);
    if (storageClass == nullptr)
        return Link::fails(rule, Text::tr("Its StorageClass %1 does not exist").with(name)).on(claim.id);
    if (!storageClass->waitsForConsumer)
        return Link::fails(rule, Text::tr("Its StorageClass %1 binds at once, without waiting for the pod").with(name))
            .on(storageClass->id, "volumeBindingMode", "Immediate");
    return Link::holds(rule, Text::tr("Its StorageClass %1 binds only once the pod has a node").with(name))
        .on(storageClass->id, "volumeBindingMode", "WaitForFirstConsumer");
}

} // namespace unknot
