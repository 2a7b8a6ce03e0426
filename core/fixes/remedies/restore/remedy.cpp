#include "core/fixes/remedies/restore/remedy.h"

#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/restore/parts.h"

namespace unknot::restore {

namespace {

PlanRequest requestFor(const QString& ns, const QString& pod, const QStringList& volumes) {
    return {.remedy = &remedy(), .ns = ns, .name = pod, .arguments = {{volumesKey, volumes}}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{.name = "restore",
                                    .onData =
                                        Text::tr("The pod gets its old disk back, with the data that it had then. What "
                                                 "was written since stays on the newer disk, which is kept."),
                                    .help = Text::tr("Preview giving a pod its retained volumes back"),
                                    .example = "db-1 -n db",
                                    .target = Remedy::Target::Object,
                                    .targetKind = &resources::pods,
                                    .operand = "POD",
                                    .parameters = {{"volume", volumesKey, Parameter::Form::Many, "NAME",
                                                    Text::tr("The retained volume to restore, if there are several.")}},
                                    .givesUpDisks = true,
                                    .plan = planRestore,
                                    .undo = undo};
    return description;
}

std::vector<Offer> offersFor(std::vector<RetainedVolume> retained) {
    std::erase_if(retained, [](const RetainedVolume& each) { return !each.isRestorable || each.wasMoved; });
    std::ranges::stable_sort(retained, std::greater{}, &RetainedVolume::time);
    QMap<QString, QString> newest;
    for (const RetainedVolume& each : retained)
        newest.insert(each.claim, newest.value(each.claim, each.volume->name()));
    std::vector<Offer> offers;
    for (const RetainedVolume& each : retained) {
        const QString& volume = each.volume->name();
        QMap<QString, QString> others = newest;
        if (others.take(each.claim) != volume || offers.empty())
            offers.push_back({requestFor(each.ns, each.pod, QStringList{volume} + others.values()),
                              Text::tr("Restore %1…").with(volume.left(12))});
    }
    return offers;
}

std::optional<PlanRequest> undo(const PlanRequest& done, const QStringList& retainedVolumes) {
    return done.options.allowRebinding ? std::nullopt : std::optional(requestFor(done.ns, done.name, retainedVolumes));
}

} // namespace unknot::restore
