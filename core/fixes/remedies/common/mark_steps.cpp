#include "core/fixes/remedies/common/steps.h"

#include "core/fixes/plans/effects.h"

namespace unknot {

void clearMark(const InFlightMark& mark, Step& patch) {
    for (const QString& name : {marks::inFlight, marks::claim})
        if (mark.volume->annotations.contains(mark.prefix + name))
            patch.annotate(*mark.volume, mark.prefix + name, QJsonValue::Null);
}

void planSettling(const Evidence& evidence, const Pod& pod, const QMap<QString, QString>& volumes, Plan& plan) {
    if (!isReplacedWhole(pod)) {
        for (const QString& claim : volumes.keys())
            plan.addExtraOperation(Await{Await::For::Bound, resources::claims.id(pod.ns(), claim)});
        plan.addExtraOperation(Await{Await::For::Scheduled, pod.id});
    }
    for (const QString& name : volumes) {
        const ObjectPtr volume = patchedBy(evidence.require<Volume>({}, name), plan.steps);
        if (const auto patch = stepToClearMarks(*volume->as<Volume>()))
            plan.addExtraOperation(*patch);
    }
}

std::optional<Step> stepToClearMarks(const Volume& volume) {
    Step patch = Step::on(Verb::Patch, resources::volumes, volume,
                          Text::tr("remove the unbind annotations from volume %1").with(volume.name()));
    for (const InFlightMark& mark : inFlightMarksOf(volume))
        clearMark(mark, patch);
    return patch.changes.empty() ? std::nullopt : std::optional(patch);
}

QString leaseFor(const GroupKey& group) {
    return "unbind " + group.toString();
}

} // namespace unknot
