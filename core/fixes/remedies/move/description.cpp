#include "core/fixes/remedies/move/parts.h"

#include "core/rules/consequences/impact.h"

namespace unknot::move {

namespace {

void draw(const Subject& subject, const Route& route, Plan& plan) {
    using enum Diagram::NodeStyle;
    for (const auto& [claim, volume, needs] : route.disks) {
        const ObjectId copy = resources::volumes.id({}, "copy-of-" + volume->name());
        plan.before.add({volume->id, Text::tr("%1 on %2").with(volume->capacity, route.from->name())});
        plan.before.connect({claim->id, volume->id, Text::tr("bound to")});
        plan.after.add({copy, Text::tr("same data, %1 on %2").with(quantityOf(needs.bytes), route.to->name()), New});
        plan.after.add({volume->id, Text::tr("old data, retained")});
        plan.after.connect({claim->id, copy, Text::tr("bound to")});
        plan.after.connect({claim->id, volume->id, Text::tr("had")});
        if (subject.pod != nullptr)
            for (Diagram* diagram : {&plan.before, &plan.after})
                diagram->connect({subject.pod->id, claim->id, Text::tr("mounts")});
    }
}

void noteDowntime(const Subject& subject, const Work& work, std::optional<double> bytes, Plan& plan) {
    if (!subject.runs())
        return;
    const QString& pod = subject.pod->name();
    if (!work.isCold) {
        plan.notes.push_back(
            Text::tr(
                "%1 keeps running during the copy. It is down only while it restarts and the last changes are copied. "
                "Unknot measures that final copy first, and asks you again if it would take longer than %2.")
                .with(pod, roughly(work.maxDowntime)));
        return;
    }
    const Text length = bytes ? Text::tr("At 100 MiB/s, copying and verifying %1 takes about %2.")
                                    .with(sizeInWords(*bytes), roughly(coldCopyOf(*bytes)))
                              : Text::tr("The amount of data is unknown.");
    plan.warnings.push_back(
        {"cold-copy",
         Text::tr(
             "%1 is down for the whole copy, because this move does not mount its disk while the pod is using it. %2")
             .with(pod, length),
         true, subject.pod->id});
}

} // namespace

Duration coldCopyOf(double bytes) {
    constexpr double bytesPerSecond = 100 << 20;
    return std::chrono::seconds(std::llround(2 * bytes / bytesPerSecond) + 10); // It is read twice.
}

void describe(const Evidence& evidence, const Subject& subject, const Route& route, const Work& work, Plan& plan) {
    QStringList names;
    for (const Route::Disk& disk : route.disks)
        names << disk.claim->name();
    const std::optional<double> bytes = route.bytesInUse(evidence);
    plan.cause = Text::tr("The data of %1 is on node %2.").with(names.join(", "), work.from);
    plan.summary = (bytes ? Text::tr("Move %1 to node %2 with its data, about %3.")
                          : Text::tr("Move %1 to node %2 with its data."))
                       .with(subject.id().name, work.to, sizeInWords(bytes.value_or(0)));
    plan.notes.push_back(Text::tr("No data is erased. Every file is copied and compared by its hash before a claim "
                                  "changes, and the old volume is kept with Retain."));
    noteDowntime(subject, work, bytes, plan);
    plan.notes.push_back(
        subject.runs() ? Text::tr("Until the old claim is deleted, cancelling leaves everything as it was. If Unknot "
                                  "crashes or is killed before then, the pod comes back on its old disk by itself.")
                       : Text::tr("Until the old claim is deleted, cancelling leaves everything as it was."));
    plan.notes.push_back(
        (work.scaffolding.user
             ? Text::tr("The movers (the pods that copy the data) run the image %1 as the pod's user, %2.")
             : Text::tr(
                   "The movers (the pods that copy the data) run the image %1 as root, to keep each file's owner."))
            .with(plan.request.argument(imageKey), QString::number(work.scaffolding.user.value_or(0))));
    if (subject.runs())
        plan.notes.push_back(caveatOnScratchData());
    for (const auto& [claim, volume, needs] : route.disks) {
        const ClaimNeeds own = claim->needs.valueOr({});
        const StatefulSet* set = setBehind(evidence, *claim);
        if (set != nullptr && needs.className != own.className)
            plan.notes.push_back(Text::tr("The new disk of claim %1 is provisioned by StorageClass %2, but its volume "
                                          "will show the class of the StatefulSet's claim template. Otherwise the "
                                          "recreated claim might not bind to it, and the pod would start empty.")
                                     .with(claim->name(), needs.className));
        if (set != nullptr && needs.bytes > own.bytes)
            plan.notes.push_back(
                Text::tr("The template of %1 keeps its size. Once every member has its larger disk, grow the "
                         "StatefulSet to %2, which then only changes the template.")
                    .with(set->name(), quantityOf(needs.bytes)));
    }
    plan.details["move"] = QJsonObject{{"id", work.move.id},
                                       {"from", work.from},
                                       {"to", work.to},
                                       {"cold", work.isCold},
                                       {"claims", QJsonArray::fromStringList(names)},
                                       {"bytes", bytes ? QJsonValue(*bytes) : QJsonValue()}};
    draw(subject, route, plan);
}

} // namespace unknot::move
