#include "core/model/enums.h"
#include "core/model/known_faults.h"
#include "core/rules/claims/fullness.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

/// Its instance manager will not start PostgreSQL without room for the write-ahead log, and the operator says so.
bool isOutOfSpaceByCnpg(const Evidence& evidence, const Pod& pod, const UnreadyContainer& container) {
    constexpr int noRoomForWal = 4;
    const QString name = pod.labels.value("cnpg.io/cluster");
    const CnpgCluster* cluster = name.isEmpty() ? nullptr : evidence.find<CnpgCluster>(pod.ns(), name).object;
    return cluster != nullptr && cluster->phase.valueOr({}) == u"Not enough disk space" && container.end &&
           container.end->exitCode == noRoomForWal;
}

/// The claims that the sign can be about, the fullest first.
std::vector<Fullness> suspectsOf(const Evidence& evidence, const Pod& pod, const UnreadyContainer& container,
                                 const QString& named) {
    QStringList names;
    for (const VolumeMount& mount : container.mounts)
        names << mount.claim;
    names = !named.isEmpty() ? QStringList{named} : names.isEmpty() ? claimsOf(pod) : names;
    names.removeDuplicates();
    std::vector<Fullness> suspects;
    for (const QString& name : names)
        if (const Claim* claim = evidence.find<Claim>(pod.ns(), name).object)
            suspects.push_back(Fullness::of(evidence, *claim));
    // One that is known to have room is less likely than one without a figure.
    std::ranges::stable_sort(suspects, std::greater{},
                             [](const Fullness& each) { return each.usage ? each.usage->share() : 0.89; });
    return suspects;
}

/// Where the kubelet leaves a volume's ownership alone, whatever fsGroup says.
bool ignoresFsGroup(const Evidence& evidence, const Volume& volume) {
    const QString source = volume.source.valueOr({});
    if (source == u"hostPath" || source == u"nfs")
        return true;
    const Driver* driver = volume.csiDriver.isEmpty() ? nullptr : evidence.find<Driver>({}, volume.csiDriver).object;
    const QString policy = driver != nullptr ? driver->fsGroupPolicy.valueOr({}) : QString();
    return policy == u"None" || (!volume.csiDriver.isEmpty() && policy != u"File" && volume.attachesToManyNodes());
}

void explainPermissions(const Evidence& evidence, const UnreadyContainer& container, const Fullness& disk, Wait& wait) {
    const Text user =
        container.user.isEmpty() ? Text::tr("the user of its image") : Text::tr("user %1").with(container.user);
    wait.statement =
        container.fsGroup.isEmpty()
            ? Text::tr("%1. It runs as %2, and the pod sets no fsGroup").with(wait.statement, user)
            : Text::tr("%1. It runs as %2, with the fsGroup %3").with(wait.statement, user, container.fsGroup);
    if (disk.volume != nullptr && ignoresFsGroup(evidence, *disk.volume))
        wait.advice =
            Text::tr("The data is not touched. fsGroup has no effect on this kind of volume, so make %1 the owner of "
                     "its folder. Do that on the machine that stores it, or in an init container that runs as root.")
                .with(user);
    else if (container.fsGroup.isEmpty() && wait.advice.isEmpty())
        wait.advice =
            Text::tr("The data is not touched. Set securityContext.fsGroup in the pod's template to a group of "
                     "%1, and delete the pod. The kubelet then makes the volume writable for it.")
                .with(user);
    else if (wait.advice.isEmpty())
        wait.advice = Text::tr("The data is not touched. fsGroup changes only the group of the files, not their owner. "
                               "With OnRootMismatch, it may skip everything below the top folder. Make %1 the owner of "
                               "the files in an init container that runs as root.")
                          .with(user);
}

Wait waitForFailingDisk(const Evidence& evidence, const UnreadyContainer& container, const Fullness& disk,
                        const RecognisedFault& known, const Text& source) {
    Wait wait{.statement = Text::tr("Its container %1 cannot use claim %2: %3 says \"%4\"")
                               .with(container.name, disk.claim->name(), source, known.phrase),
              .cause = valueNamed<Cause>(known.fault->cause).value_or(Cause::DiskFailing),
              .via = {disk.claim->id}};
    const bool isMountedReadOnly = std::ranges::any_of(
        container.mounts, [&](const VolumeMount& each) { return each.claim == disk.claim->name() && each.isReadOnly; });
    if (known.fault->name != u"permission-denied")
        wait.advice = known.advice();
    if (isMountedReadOnly && known.fault->name == u"read-only") {
        wait.cause = Cause::PermissionDenied;
        wait.statement = Text::tr("%1. The pod mounts it with readOnly").with(wait.statement);
        wait.advice = Text::tr(
            "The disk is not the cause. If the container is meant to write, remove readOnly from its template.");
    } else if (wait.cause == Cause::PermissionDenied) {
        explainPermissions(evidence, container, disk, wait);
    }
    return wait;
}

Waits waitsForFullDisk(WaitContext& context, const UnreadyContainer& container, const std::vector<Fullness>& suspects,
                       const Text& sign, Wait otherwise) {
    const Fullness& disk = suspects.front();
    const Claim& claim = *disk.claim;
    const Claim::Size size = claim.size.valueOr({});
    if (container.end && !container.isRunning() && size.since > container.end->finished) {
        otherwise.statement =
            Text::tr("Its container %1 last stopped because its disk was full, and claim %2 has grown to %3 since")
                .with(container.name, claim.name(), sizeInWords(size.bytes));
        otherwise.advice = Text::tr("The kubelet starts it again within five minutes.");
        return {otherwise};
    }
    Wait wait{.statement = disk.inWords(),
              .cause = Cause::DiskFull,
              .via = {claim.id},
              .advice = adviceOnFull(context, disk)};
    if (!disk.usage)
        wait.statement =
            Text::tr("Claim %1 is full, at its size of %2")
                .with(claim.name(), sizeInWords(disk.volume != nullptr ? disk.volume->bytes() : size.bytes));
    // A disk can fill up between two measurements.
    if (disk.isCurrent() && !disk.isNearlyFull() && !sign.isEmpty())
        wait.statement = Text::tr("Claim %1 seems to be full now. When it was measured %2 ago, it was %3 full")
                             .with(claim.name(), roughly(disk.age), disk.percentage());
    if (!disk.usage && suspects.size() > 1 && !suspects[1].usage)
        wait.statement =
            Text::tr("One of its claims is full, but there is no measurement to tell whether that is %1 or %2")
                .with(claim.name(), suspects[1].claim->name());
    if (!sign.isEmpty())
        wait.statement = Text::tr("%1. %2").with(wait.statement, sign);
    if (!disk.usage)
        wait.quotes.push_back(Text::tr("No measurement confirms that. %1").with(disk.inWords()));
    Waits waits{wait};
    if (claim.isToGrow())
        waits.push_back({.statement = Text::tr("It waits for claim %1 to grow").with(claim.name()),
                         .next = Aim::of(claim),
                         .onlyIfNextIsStuck = true});
    return waits;
}

/// In a log that was not read.
Text whatToLookFor(const UnreadyContainer& container, const Fullness& disk) {
    std::vector<Text> hints;
    if (!disk.isCurrent() || disk.isNearlyFull())
        hints.push_back(Text::tr("If the log says \"No space left on device\", grow claim %1, which keeps its data.")
                            .with(disk.claim->name()));
    if (container.fsGroup.isEmpty())
        hints.push_back(Text::tr("If the log says \"Permission denied\" for a file on a claim, set "
                                 "securityContext.fsGroup, which the pod lacks."));
    return Text::join(hints, " ");
}

} // namespace

Waits blameDisk(WaitContext& context, const Pod& pod, const UnreadyContainer& container, Wait otherwise) {
    const Evidence& evidence = context.evidence;
    LogSign sign = container.end && !hasBeenReady(pod, container) ? container.end->sign : LogSign();
    Text source = Text::tr("its termination message");
    std::optional<Gap> logGap;
    if (!sign.isOfAClaim()) {
        const Answer log = evidence.ask(GetLogSign{pod});
        logGap = log.gap;
        if (!log.facts.isEmpty())
            std::tie(sign, source) = std::pair(logSignFromJson(log.facts), Text::tr("its log"));
    }
    const bool isByOperator = isOutOfSpaceByCnpg(evidence, pod, container);
    if (const QString wal = pod.name() + "-wal"; isByOperator && sign.claim.isEmpty())
        sign.claim = pod.mountsClaim(wal) ? wal : pod.name();
    const std::vector<Fullness> suspects = suspectsOf(evidence, pod, container, sign.claim);
    if (suspects.empty())
        return {otherwise};

    const Fullness& disk = suspects.front();
    const KnownFault* fault = KnownFault::named(sign.fault);
    const bool saysFull = fault != nullptr && fault->cause == nameOf(Cause::DiskFull);
    const bool hasRoom = disk.isCurrent() && !disk.isNearlyFull() && sign.claim.isEmpty();
    const bool isStarting = otherwise.lastsAfter > Duration();
    const Text says = Text::tr("Container %1 says \"%3\" in %2").with(container.name, source, sign.phrase);
    Waits waits;
    if (isByOperator)
        waits = waitsForFullDisk(context, container, suspects, Text::tr("CloudNativePG says \"Not enough disk space\""),
                                 otherwise);
    else if (saysFull && (sign.isOfAClaim() ? !hasRoom : disk.isNearlyFull()))
        waits = waitsForFullDisk(context, container, suspects, says, otherwise);
    else if (fault != nullptr && !saysFull && sign.isOfAClaim())
        waits = {waitForFailingDisk(evidence, container, disk, {fault, sign.phrase}, source)};
    else if (disk.isAtLeast(0.98) && (!container.end || container.end->reason != u"OOMKilled"))
        waits = waitsForFullDisk(context, container, suspects, {}, otherwise);
    // A program that is still starting may well get over a file that it cannot change.
    if (!waits.empty() && isStarting && waits.front().cause != Cause::DiskFull)
        waits.front().lastsAfter = otherwise.lastsAfter;
    if (!waits.empty())
        return waits;

    if (fault != nullptr) {
        otherwise.statement =
            Text::tr("%1. %2, but that is not about one of its claims").with(otherwise.statement, says);
        otherwise.advice =
            Text::tr("Look at the container's own file system, its emptyDir volumes and the node's disk. %1")
                .with(otherwise.advice);
    } else if (logGap) {
        otherwise.statement = Text::tr("%1. Its log was not read, so it is unknown whether a disk is the cause: %2")
                                  .with(otherwise.statement, logGap->cause);
        if (otherwise.cause == Cause::Crash && container.end && container.end->reason != u"OOMKilled")
            otherwise.advice = Text::join({whatToLookFor(container, disk), otherwise.advice}, " ");
    }
    if (disk.isNearlyFull())
        otherwise.statement = Text::tr("%1. %2").with(otherwise.statement, disk.inWords());
    return {otherwise};
}

} // namespace unknot
