#include "core/rules/claims/size_field.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/growth.h"
#include "core/rules/waits/providers.h"
#include "core/rules/waits/reported_faults.h"

namespace unknot {

namespace {

const StorageClass* classOf(const Evidence& evidence, const Claim& claim) {
    const QString name = claim.needs.valueOr({}).className;
    return name.isEmpty() ? nullptr : evidence.find<StorageClass>({}, name).object;
}

Text adviceOnFileSystem(const Growth& growth) {
    if (growth.stage == Growth::Stage::NeedsARestart)
        return Text::tr("The data is not touched. The kubelet has not grown the file system while the pod runs, so "
                        "restart the pod.");
    if (growth.pods.empty())
        return Text::tr("Its file system grows only once a pod mounts it.");
    return Text::tr("The data is not touched. The kubelet grows the file system within two minutes if the driver can "
                    "do that while the pod runs. Otherwise the pod needs a restart.");
}

Wait waitForResizer(WaitContext& context, const Claim& claim, const Volume& volume, const Text& state) {
    const QString driver = volume.driver();
    if (auto idle = waitIfControllerIsIdle(context, driver, DriverParts::resizer, Cause::ResizeStuck, {}))
        return *idle;
    const Object* resizer = context.drivers().controllerOf(driver, DriverParts::resizer);
    if (claim.complaint(u"Resizing") || resizer != nullptr)
        return {.statement = Text::tr("%1. Its driver has not finished, and Unknot found no error").with(state),
                .advice = resizer != nullptr ? Text::tr("Its log may say why: %1").with(logCommandOf(*resizer))
                                             : Text::tr("The log of the driver %1 may say why.").with(driver)};
    Wait wait{.statement = Text::tr("%1, and no resizer has started to grow it").with(state),
              .advice = Text::tr("No controller of %1 was found. Check that the driver runs a resizer.").with(driver)};
    if (const StorageClass* storageClass = classOf(context.evidence, claim))
        wait.via = {storageClass->id};
    const QString source = volume.source.valueOr({});
    if (source == u"nfs" || source == u"hostPath")
        wait.advice = Text::tr("The data is not touched. This volume is only a folder, so its pod can already use all "
                               "the free room of the file system that it is on. The claim will go on showing its old "
                               "size. To end this finding, raise the volume's capacity: %1")
                          .with(byHand("edit", volume.id));
    else if (driver.isEmpty())
        wait.advice =
            Text::tr(
                "The data is not touched. Only a CSI driver can grow a volume, whatever the class allows. The claim "
                "will go on showing its old size. Enlarge the disk itself, and then raise the volume's capacity: %1")
                .with(byHand("edit", volume.id));
    else if (const Object* controller = context.drivers().controllerOf(driver, DriverParts::provisioner))
        wait.advice =
            Text::tr("The data is not touched. %1 has no csi-resizer. Turn that on in the driver's chart, and "
                     "the claim grows by itself.")
                .with(controller->id.label());
    return wait;
}

/// Scaling down is advised only where it is known to leave the claim alone.
Text howToStopThePod(const Evidence& evidence, const Claim& claim, const Volume& volume) {
    const StatefulSet* set = templateOf(evidence, claim).first;
    if (set != nullptr && set->whenScaled.valueOr("Delete") == u"Delete")
        return Text::tr("Do not scale %1 down yet: it has whenScaled: Delete, so scaling down deletes its claims. "
                        "First set whenScaled to Retain: %2")
            .with(set->id.label(),
                  byHand("patch", set->id,
                         {"-p", R"({"spec":{"persistentVolumeClaimRetentionPolicy":{"whenScaled":"Retain"}}})"}));
    const bool isOwnedOnlyByIt = std::ranges::all_of(
        claim.owners, [&](const OwnerReference& each) { return set != nullptr && each.uid == set->uid; });
    if (isOwnedOnlyByIt && !evidence.list<StatefulSet>({claim.ns()}).gap && (set == nullptr || set->owners.empty()))
        return Text::tr("Scaling its workload down keeps the claim.");
    return Text::tr("The claim's owner may delete the claim along with its pod, so first set the volume to Retain: %1")
        .with(byHand("patch", volume.id, {"-p", R"({"spec":{"persistentVolumeReclaimPolicy":"Retain"}})"}));
}

std::optional<Wait> waitForGrowth(WaitContext& context, const Claim& claim) {
    const Volume* volume = claim.isUnbound() ? nullptr : judgeBound(context.evidence, claim.ns(), claim.name()).volume;
    const auto pending = claim.complaint(u"FileSystemResizePending");
    const auto resizing = claim.complaint(u"Resizing");
    const Growth growth = volume != nullptr ? Growth::of(context.evidence, claim) : Growth();
    const QString& error = growth.error;
    if (volume == nullptr || (!claim.asksForMoreThan(*volume) && !pending && !resizing && error.isEmpty()))
        return std::nullopt;
    const Claim::Size size = claim.size.valueOr({});
    const Text state = Text::tr("Claim %1 asks for %2 and has %3")
                           .with(claim.name(), sizeInWords(claim.needs.valueOr({}).bytes),
                                 sizeInWords(size.bytes > 0 ? size.bytes : volume->bytes()));
    Wait wait;
    if (!error.isEmpty())
        wait = ReportedFault{.during = KnownFault::During::Resize,
                             .message = error,
                             .failure = Text::tr("%1. Its driver fails to grow it").with(state),
                             .claim = &claim,
                             .driver = volume->driver(),
                             .ns = claim.ns()}
                   .toWait(context);
    else if (pending)
        wait = {.statement = Text::tr("%1. The volume has grown, and its file system has not").with(state),
                .advice = adviceOnFileSystem(growth)};
    else
        wait = waitForResizer(context, claim, *volume, state);
    if (growth.failsWith(u"needs-detach"))
        wait.advice = Text::tr("%1 %2").with(howToStopThePod(context.evidence, claim, *volume), wait.advice);
    wait.cause = Cause::ResizeStuck;
    wait.seen = {{volume->id, "spec.capacity.storage", volume->capacity}};
    wait.since = parseTimestamp(size.requestedAt);
    if (!wait.since.isValid())
        wait.since = parseTimestamp(resizing.value_or(pending.value_or(Condition())).since);
    if (error.isEmpty() && (pending || resizing))
        wait.lastsAfter = 3 * context.options.unbindAfter; // A cloud takes its time, and then the kubelet does.
    return wait;
}

std::optional<Wait> waitForAttributes(const Claim& claim) {
    auto found = claim.complaint(u"ModifyVolumeError");
    found = found ? found : claim.complaint(u"ModifyingVolume");
    if (!found)
        return std::nullopt;
    return Wait{.statement = Text::tr("The change to the volume attributes of claim %1 has not finished (%2)")
                                 .with(claim.name(), (found->type + ' ' + found->message).trimmed()),
                .advice = Text::tr("Read the log of its driver. See: %1").with(byHand("describe", claim.id)),
                .seen = {{claim.id, "status.conditions[" + found->type + "].status", "True"}},
                .since = parseTimestamp(found->since)};
}

} // namespace

Text adviceOnFull(const WaitContext& context, const Fullness& disk) {
    const Claim& claim = *disk.claim;
    const StorageClass* storageClass = classOf(context.evidence, claim);
    const Text caution =
        Text::tr("Do not delete files that you do not know: a database cannot start without its logs.");
    Text step = Text::tr("Grow the claim, which keeps its data.");
    if (claim.isToGrow())
        step = Text::tr("It has been asked to grow to %1.").with(sizeInWords(claim.needs.valueOr({}).bytes));
    else if (disk.sharesItsDisk() || (disk.volume != nullptr && disk.volume->driver().isEmpty()))
        step = Text::tr("This claim cannot grow, since no driver controls the size of its volume. Make room on the "
                        "disk that it is on, enlarge that disk, or move the data to a larger one.");
    else if (const auto field = sizeFieldOf(context.evidence, claim))
        step =
            Text::tr("An operator manages this claim, so raise the size in the operator's resource: %1.").with(*field);
    else if (storageClass != nullptr && !storageClass->allowsExpansion.valueOr(true))
        step = Text::tr("StorageClass %1 allows no expansion. If its driver can expand volumes, turn expansion on with "
                        "this command, and then grow the claim: %2")
                   .with(storageClass->name(),
                         byHand("patch", storageClass->id, {"-p", R"({"allowVolumeExpansion":true})"}));
    if (disk.lacksInodes())
        step = Text::tr("It has too many files, not too many bytes. %1").with(step);
    return Text::join({step, caution}, " ");
}

/// A claim that works can still wait to grow, or for other attributes.
Waits providers::changeOfClaim(WaitContext& context, const Aim& aim) {
    const Claim* claim = aim.as<Claim>(Goal::Work);
    if (claim == nullptr)
        return {};
    std::optional<Wait> wait = waitForGrowth(context, *claim);
    wait = wait ? wait : waitForAttributes(*claim);
    return wait ? Waits{*wait} : Waits();
}

Waits providers::roomOfClaim(WaitContext& context, const Aim& aim) {
    const Claim* claim = aim.as<Claim>(Goal::Work);
    const Fullness disk = claim != nullptr ? Fullness::of(context.evidence, *claim) : Fullness();
    if (!disk.isNearlyFull())
        return {};
    return {{.statement = disk.inWords(), .cause = Cause::DiskFull, .advice = adviceOnFull(context, disk)}};
}

} // namespace unknot
