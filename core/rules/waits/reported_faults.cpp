#include "core/rules/waits/reported_faults.h"

#include "core/model/enums.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

using During = KnownFault::During;
using Root = KnownFault::Root;

struct Phase {
    Cause cause;
    Root root;
    const char* sidecar;
};

Phase phaseOf(During during) {
    switch (during) {
    case During::Provision:
        return {Cause::ProvisioningFailed, Root::Controller, DriverParts::provisioner};
    case During::Attach:
        return {Cause::AttachFailed, Root::Controller, DriverParts::attacher};
    case During::Resize:
        return {Cause::ResizeStuck, Root::Claim, DriverParts::resizer};
    case During::Snapshot:
        return {Cause::HeldBySnapshot, Root::Claim, DriverParts::snapshotter};
    case During::Mount:
    case During::Run:
        break;
    }
    return {Cause::MountFailed, Root::Volume, DriverParts::registrar};
}

/// A mount that hangs names no reason, and the usual one is a closed port.
Text wayToTheStorage(const QString& driver) {
    if (driver.startsWith(u"efs."))
        return Text::tr("EFS needs a mount target in the node's zone, and a security group that lets the node in on "
                        "TCP port 2049.");
    if (driver.contains(u"ceph"))
        return Text::tr("Run ceph status, and check that the node reaches Ceph on the TCP ports 3300, 6789 and 6800 to "
                        "7568. If the call still hangs after that, delete the plugin's pod on that node. That breaks "
                        "the node's other Ceph mounts if they use ceph-fuse or rbd-nbd.");
    if (driver.contains(u"nfs") || driver.contains(u"filestore"))
        return Text::tr("Check that the node reaches the NFS server on TCP port 2049.");
    if (driver.startsWith(u"smb.") || driver.startsWith(u"file.csi.azure"))
        return Text::tr("Check that the node reaches the file server on TCP port 445, or on 2049 for NFS.");
    return {};
}

} // namespace

Listing<Event> warningsAbout(const Evidence& evidence, const Object& object) {
    Listing<Event> warnings;
    const Query query{.ns = object.ns().isEmpty() ? "default" : object.ns(), .about = object.uid, .onlyWarnings = true};
    for (const Resource* kind : Resources{&resources::events, &resources::coreEvents}) {
        const auto [events, gap] = evidence.list<Event>(query, *kind);
        warnings.items.insert(warnings.items.end(), events.begin(), events.end());
        warnings.gap = gap;
        if (!gap || gap->reason != Gap::Reason::NotCollected)
            break;
    }
    std::ranges::stable_sort(warnings.items, std::greater{}, [](const Event* each) { return each->content.last; });
    return warnings;
}

Wait ReportedFault::toWait(WaitContext& context) const {
    const Phase phase = phaseOf(during);
    const std::optional<RecognisedFault> known = recognise(during, message);
    Wait wait{.cause = known ? valueNamed<Cause>(known->fault->cause).value_or(phase.cause) : phase.cause, .via = via};
    const Root root = known ? known->fault->root : phase.root;
    const Object* controller =
        during == During::Mount ? nullptr : context.drivers().controllerOf(driver, phase.sidecar);
    const QString className = claim != nullptr ? claim->needs.valueOr({}).className : QString();

    if (wait.cause == Cause::PluginMissing && !driver.isEmpty() && !node.isEmpty())
        wait = waitForPlugin(context, driver, node, via);
    else if (controller != nullptr && during != During::Resize && (root == Root::Controller || root == Root::Class))
        wait.via.push_back(controller->id);
    if (root == Root::Node && !node.isEmpty() && wait.statement.isEmpty())
        wait.via.push_back(resources::nodes.id({}, node));
    else if (known && root == Root::Secret && !known->subject.isEmpty())
        wait.via.push_back(resources::secrets.id(known->ns.isEmpty() ? ns : known->ns, known->subject));
    else if (!className.isEmpty() && (root == Root::Class || (during == During::Provision && controller == nullptr)))
        wait.via.push_back(resources::storageClasses.id({}, className));
    else if (root == Root::Claim && claim != nullptr && !via.empty() && via.front() == claim->id)
        wait.via = {claim->id};

    if (!known) {
        wait.statement = Text::tr("%1: %2").with(failure, message);
        wait.advice = Text::tr("Unknot does not know this message.");
    } else {
        wait.quotes.push_back(Text::tr("The error is: %1").with(message));
        wait.error = known->fault->error;
        if (!wait.statement.isEmpty())
            return wait;
        wait.statement = Text::tr("%1. %2").with(failure, known->meaning());
        wait.advice = known->advice();
        if (const Text way = wayToTheStorage(driver);
            during == During::Mount && root == Root::Controller && known->fault->passes && !way.isEmpty())
            wait.advice = Text::tr("%1 %2").with(wait.advice, way);
    }
    // The plugin on the node mounts, so its log is the one to read unless the message says it all.
    const bool isOfThePlugin = during == During::Mount && !driver.isEmpty() && (!known || root == Root::Controller);
    if (const Object* caller = isOfThePlugin ? pluginOn(context, driver, node) : controller)
        wait.advice = Text::tr("%1 The driver's log: %2").with(wait.advice, logCommandOf(*caller));
    else if (isOfThePlugin || (!known && during == During::Mount))
        wait.advice = Text::tr("%1 The logs of the kubelet and of the driver's pod on node %2 tell more.")
                          .with(wait.advice, node);
    else if (!driver.isEmpty() && (!known || (root == Root::Controller && known->fault->passes)))
        wait.advice = Text::tr("%1 The log of the driver %2 tells more.").with(wait.advice, driver);
    return wait;
}

std::optional<Wait> waitIfDriverIsMissing(WaitContext& context, const QString& driver, std::vector<ObjectId> via) {
    const auto [truth, unread, gap] = context.drivers().presenceOf(driver);
    if (truth == Truth::Unknown && gap.reason != Gap::Reason::NotCollected)
        return Wait::notRead(*unread, gap, std::move(via));
    if (truth != Truth::Fails)
        return std::nullopt;
    const ObjectId needy = via.back();
    return Wait{
        .statement = Text::tr("%1 needs the driver %2, which seems not to be installed: no CSIDriver, node or workload "
                              "of the cluster has it")
                         .with(needy.label(), driver),
        .cause = Cause::DriverMissing,
        .via = std::move(via),
        .advice =
            needy.kind == resources::volumes.kind
                ? Text::tr("The data is not touched. Install the driver %1, and the pod starts by itself.").with(driver)
                : Text::tr("Install the driver %1, and the claim gets its volume by itself. If you meant another "
                           "driver, create the claim again with one of that driver's classes: %2")
                      .with(driver, byHand({"get", "storageclasses"}))};
}

std::optional<Wait> waitIfControllerIsIdle(WaitContext& context, const QString& driver, const char* sidecar,
                                           Cause cause, std::vector<ObjectId> via) {
    const Object* controller = context.drivers().controllerOf(driver, sidecar);
    const std::optional<Text> why = controller != nullptr ? context.drivers().whyIdle(*controller) : std::nullopt;
    if (!why)
        return std::nullopt;
    via.push_back(controller->id);
    Wait wait{.statement =
                  Text::tr("%1 runs the %2 of %3, and %4").with(controller->id.label(), QString(sidecar), driver, *why),
              .cause = cause,
              .via = std::move(via),
              .advice =
                  Text::tr("Get one of its pods running, and the driver then does the pending work by itself. See: %1")
                      .with(byHand("describe", controller->id))};
    // A provisioner for NFS mounts the share itself, so it is the first to meet what its claims would.
    const Pod* pod = context.drivers().podOf(*controller);
    const bool lacksVolumes =
        pod != nullptr && !pod->nodeName.isEmpty() && pod->mayLackVolumes() && claimsOf(*pod).isEmpty();
    if (const auto mount = lacksVolumes ? waitForMount(context, *pod) : std::nullopt; mount && !mount->unread) {
        wait.statement = Text::tr("%1. %2").with(wait.statement, mount->statement);
        wait.via.push_back(pod->id);
        wait.via.insert(wait.via.end(), mount->via.begin(), mount->via.end());
        wait.advice = mount->advice;
        wait.quotes = mount->quotes;
    }
    return wait;
}

} // namespace unknot
