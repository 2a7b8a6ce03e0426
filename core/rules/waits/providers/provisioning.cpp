#include "core/rules/waits/providers.h"
#include "core/rules/waits/reported_faults.h"

namespace unknot {

namespace {

Wait waitForMissingSource(const Evidence& evidence, const Claim& claim, const ObjectId& source) {
    Wait wait{
        .statement = Text::tr("Claim %1 is to be a copy of %2, which does not exist in its namespace")
                         .with(claim.name(), source.label()),
        .cause = Cause::ProvisioningFailed,
        .via = {source},
        .advice = Text::tr(
            "Restore that source first. If you removed the claim's dataSource instead, the claim would start empty."),
        .seen = {{claim.id, "spec.dataSource", source.label()}}};
    if (source.kind != resources::volumeSnapshots.kind)
        return wait;
    for (const VolumeSnapshot* each : evidence.list<VolumeSnapshot>().items) {
        if (each->name() != source.name || !each->isReady)
            continue;
        wait.statement =
            Text::tr("%1. Namespace %2 has a snapshot of that name, but a claim restores only from its own namespace")
                .with(wait.statement, each->ns());
        wait.advice = Text::tr("That snapshot is not touched. Restore it in namespace %1. Or import it here: create a "
                               "VolumeSnapshot, and a VolumeSnapshotContent for it with deletionPolicy Retain and the "
                               "snapshotHandle that this shows: %2")
                          .with(each->ns(), byHand({"describe", "volumesnapshotcontent", each->content}));
        break;
    }
    return wait;
}

/// `error` is the provisioner's. It can show that the source is missing where a dump cannot.
std::optional<Wait> waitForSource(WaitContext& context, const Claim& claim, const QString& error) {
    const QString source = claim.needs.valueOr({}).source;
    for (const Resource* kind : Resources{&resources::volumeSnapshots, &resources::claims}) {
        const ObjectId id = kind->id(claim.ns(), source.section(' ', 1));
        if (id.label() != source)
            continue;
        const Lookup<Object> original = context.evidence.findObject(*kind, id.ns, id.name);
        if (original.isAbsent() || (original.gap && error.contains('"' + id.name + "\" not found")))
            return waitForMissingSource(context.evidence, claim, id);
        if (const auto* snapshot = original.object != nullptr ? original.object->as<VolumeSnapshot>() : nullptr;
            snapshot != nullptr && !snapshot->isReady) {
            Wait wait = waitForSnapshot(context, *snapshot);
            wait.cause = Cause::ProvisioningFailed;
            wait.statement = Text::tr("Claim %1 is to be a copy of a snapshot. %2").with(claim.name(), wait.statement);
            return wait;
        }
    }
    return std::nullopt;
}

std::optional<Wait> waitForCapacity(const WaitContext& context, const Claim& claim, const StorageClass& storageClass,
                                    const QString& driverName) {
    const Driver* driver = driverName.contains('/') ? nullptr : context.evidence.find<Driver>({}, driverName).object;
    if (driver == nullptr || !driver->reportsCapacity)
        return std::nullopt;
    const double bytes = claim.needs.valueOr({}).bytes;
    const Node* node =
        claim.selectedNode().isEmpty() ? nullptr : context.evidence.find<Node>({}, claim.selectedNode()).object;
    std::optional<double> most;
    for (const StorageCapacity* each : context.evidence.list<StorageCapacity>().items)
        if (each->className == storageClass.name() && each->nodes &&
            (node == nullptr || each->nodes->matches(node->labels)))
            most = std::max(most.value_or(0), each->largestVolume.value_or(each->bytes));
    if (!most || *most >= bytes)
        return std::nullopt;
    return Wait{.statement = Text::tr("Claim %1 asks for %2, and %3 reports room for %4 at most")
                                 .with(claim.name(), sizeInWords(bytes), driverName, sizeInWords(*most)),
                .cause = Cause::NoCapacity,
                .advice = Text::tr("Give the driver more disks, or create the claim again with a smaller size. See: %1")
                              .with(byHand({"get", "csistoragecapacities", "-A"}))};
}

Wait waitForSilentProvisioner(WaitContext& context, const Claim& claim, const StorageClass& storageClass,
                              const QString& driver) {
    const Object* controller = context.drivers().controllerOf(driver, DriverParts::provisioner);
    const QString provisioner = storageClass.provisioning.valueOr({}).provisioner;
    Wait wait{.statement =
                  Text::tr("The provisioner %1 has made no volume for claim %2").with(provisioner, claim.name()),
              .advice = Text::tr("Unknot did not find the provisioner's controller. Check that it runs, and read its "
                                 "log and the claim's Events: %1")
                            .with(byHand("describe", claim.id)),
              .seen = {{storageClass.id, "provisioner", provisioner}}};
    if (controller != nullptr) {
        wait.via = {controller->id};
        wait.advice = Text::tr("Unknot found no error from it. Its log may say what it waits for: %1")
                          .with(logCommandOf(*controller));
    }
    const QString source = claim.needs.valueOr({}).source;
    if (!source.isEmpty()) // A copy takes as long as its data.
        wait.lastsAfter = context.patienceWithAStart();
    if (const QString kind = source.section(' ', 0, 0);
        !kind.isEmpty() && kind != resources::volumeSnapshots.kind.name && kind != resources::claims.kind.name) {
        wait.statement =
            Text::tr("Claim %1 is to be filled from %2, so the provisioner leaves it to a volume populator")
                .with(claim.name(), source);
        wait.via.clear();
        wait.advice =
            Text::tr("Check the status of that data source, and the controller that handles its kind. See: %1")
                .with(byHand("describe", claim.id));
    }
    return wait;
}

Wait findRoot(WaitContext& context, const Claim& claim, const StorageClass& storageClass) {
    const QString provisioner = storageClass.provisioning.valueOr({}).provisioner;
    const QString driver = driverOfProvisioner(provisioner);
    const auto [warnings, gap] = warningsAbout(context.evidence, claim);
    const auto failed =
        std::ranges::find_if(warnings, [](const Event* each) { return each->content.reason == u"ProvisioningFailed"; });
    if (auto wait = waitForSource(context, claim, failed != warnings.end() ? (*failed)->content.message : QString()))
        return *wait;
    // Only the scheduler heeds the room that a driver reports. Otherwise the driver is asked, and its answer counts.
    const bool goesByRoom = storageClass.waitsForConsumer || failed == warnings.end();
    if (auto wait = goesByRoom ? waitForCapacity(context, claim, storageClass, driver) : std::nullopt)
        return *wait;

    const auto idle = waitIfControllerIsIdle(context, driver, DriverParts::provisioner, Cause::ProvisioningFailed, {});
    // A controller is not Ready as soon as one of its sidecars fails, while another may still be trying.
    if (failed != warnings.end() && (!idle || context.isRecent(**failed)))
        return ReportedFault{.during = KnownFault::During::Provision,
                             .message = (*failed)->content.message,
                             .failure = Text::tr("%1 could not make a volume for claim %2").with(driver, claim.name()),
                             .claim = &claim,
                             .driver = driver,
                             .node = claim.selectedNode(),
                             .ns = claim.ns()}
            .toWait(context);
    if (idle)
        return *idle;
    if (auto wait = waitIfDriverIsMissing(context, driver, {storageClass.id})) {
        if (driver != provisioner && wait->cause == Cause::DriverMissing)
            wait->statement = Text::tr("%1 is no longer built into Kubernetes. %2").with(provisioner, wait->statement);
        return *wait;
    }
    if (gap && gap->reason != Gap::Reason::NotCollected)
        return Wait::notRead(resources::events, *gap);
    return waitForSilentProvisioner(context, claim, storageClass, driver);
}

} // namespace

Wait waitForProvisioner(WaitContext& context, const Claim& claim, const StorageClass& storageClass) {
    Wait wait = findRoot(context, claim, storageClass);
    if (wait.via.empty())
        wait.incident = storageClass.id;
    // A claim that was meant for a volume made by hand often gets the default class by mistake.
    if (wait.cause == Cause::DriverMissing || wait.cause == Cause::Other || claim.needs.valueOr({}).selector)
        addMismatches(context, claim.needs.valueOr({}), {.onlyFree = true}, wait);
    return wait;
}

void addMismatches(WaitContext& context, const ClaimNeeds& needs, MismatchSearch search, Wait& wait) {
    wait.mismatches = context.mismatchesOf(needs, search.isOutOfReach);
    if (search.onlyFree)
        std::erase_if(wait.mismatches, [](const Mismatch& each) { return each.reason == Mismatch::Reason::Taken; });
    std::vector<Text> nearest;
    for (const Mismatch& each : wait.mismatches)
        if (each.volume == wait.mismatches.front().volume)
            nearest.push_back(each.words);
    if (!nearest.empty())
        wait.statement = Text::tr("%1. Of the volumes that exist, %2 comes nearest: %3")
                             .with(wait.statement, wait.mismatches.front().volume.name, Text::join(nearest, "; "));
}

} // namespace unknot
