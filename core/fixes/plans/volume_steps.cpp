#include "core/fixes/plans/volume_steps.h"

#include "core/model/annotations.h"
#include "core/rules/claims/group.h"
#include "core/rules/deploys/managers.h"

#include <QJsonDocument>

namespace unknot {

std::optional<RetainMark> RetainMark::of(const Volume& volume) {
    if (!volume.annotations.contains(annotation::retained))
        return std::nullopt;
    const QJsonDocument mark = QJsonDocument::fromJson(volume.annotations.value(annotation::retained).toUtf8());
    return RetainMark{mark["policy"].toString(), mark["temporary"].toBool()};
}

bool isKeptForGood(const Volume& volume) {
    if (!volume.isRetained())
        return false;
    if (volume.annotations.contains(annotation::retainedFrom) || volume.annotations.contains(annotation::retainedLate))
        return true;
    const auto mark = RetainMark::of(volume);
    return mark && !mark->isTemporary;
}

QString formerPolicyOf(const Volume& volume) {
    const auto mark = RetainMark::of(volume);
    return mark && volume.isRetained() && !mark->policy.isEmpty() ? mark->policy : volume.reclaimPolicy;
}

Step setRetainStep(const Volume& volume) {
    Step step = Step::on(Verb::Patch, resources::volumes, volume,
                         Text::tr("Keep the data (%1) when its claim is deleted").with(volume.capacity));
    step.set({"spec", "persistentVolumeReclaimPolicy"}, volume.reclaimPolicy, "Retain");
    return step;
}

Step keepStep(const Volume& volume, Keeping keeping) {
    Step step = setRetainStep(volume);
    QJsonObject mark{{"policy", formerPolicyOf(volume)}};
    if (keeping == Keeping::UntilItsPodsHaveGone)
        mark["temporary"] = true;
    step.annotate(volume, annotation::retained, compactJson(mark));
    return step;
}

Step linkStep(const Volume& volume, const ObjectId& claim, const QString& uid) {
    Step step = Step::on(Verb::Patch, resources::volumes, volume,
                         (uid.isEmpty() ? Text::tr("Reserve the volume for the next claim named %1")
                                        : Text::tr("Bind the volume to claim %1"))
                             .with(claim.name));
    step.set({"spec", "claimRef"}, volume.claimRef.uid,
             QJsonObject{{"namespace", claim.ns},
                         {"name", claim.name},
                         {"uid", uid.isEmpty() ? QJsonValue() : uid},
                         {"resourceVersion", QJsonValue::Null}});
    return step;
}

Step reserveStep(const Volume& volume, const ObjectId& claim, const std::optional<QString>& className) {
    Step step = linkStep(volume, claim, {});
    if (const auto* shape = volume.shape.known(); className && shape != nullptr && shape->className != *className)
        step.set({"spec", "storageClassName"}, shape->className, *className);
    return step;
}

std::optional<QString> managerOf(const Volume& volume) {
    if (!volume.owners.empty())
        return volume.owners.front().kind.name + ' ' + volume.owners.front().name;
    // Before version 3, Argo CD tracks by the instance label unless told otherwise.
    return volume.labels.contains(instanceLabel) ? "Argo CD" : deployToolOf(volume);
}

std::optional<QString> deployToolOf(const Object& object) {
    const auto manager = Manager::of(object);
    return manager ? std::optional(manager->tool) : std::nullopt;
}

const Volume* rivalOf(const Evidence& evidence, const ObjectId& claim, const QString& volume) {
    for (const Volume* each : evidence.requireAll<Volume>({.only = Only::UnclaimedVolumes}))
        if (each->name() != volume && each->claimRef.ns == claim.ns && each->claimRef.name == claim.name)
            return each;
    return nullptr;
}

Link rivalryOf(const Volume& rival) {
    const auto& claim = rival.claimRef;
    return Link::fails(
               noRival,
               Text::tr("Volume %1 is reserved for claim %2 too, so the claim could bind to that volume instead")
                   .with(rival.name(), claim.name))
        .on(rival.id, "spec.claimRef", claim.ns + '/' + claim.name)
        .advising(Text::tr("First change the claim name in that volume's claimRef."));
}

} // namespace unknot
