#include "core/rules/claims/disk_risk.h"
#include "core/rules/waits/providers.h"
#include "core/rules/waits/reported_faults.h"

namespace unknot {

Wait waitForSnapshot(WaitContext& context, const VolumeSnapshot& snapshot) {
    const Text failure = Text::tr("%1 is not ready").with(snapshot.id.label());
    Wait wait{.statement = failure, .cause = Cause::HeldBySnapshot};
    if (!snapshot.className.isEmpty() &&
        context.evidence.findObject(resources::volumeSnapshotClasses, {}, snapshot.className).isAbsent()) {
        wait.statement =
            Text::tr("%1, since its VolumeSnapshotClass %2 does not exist").with(failure, snapshot.className);
        wait.advice = Text::tr("Create that class, and the snapshot is taken.");
    } else if (!snapshot.error.isEmpty()) {
        const Claim* claim = context.evidence.find<Claim>(snapshot.ns(), snapshot.claim).object;
        const Volume* volume = claim != nullptr ? context.evidence.find<Volume>({}, claim->volumeName).object : nullptr;
        wait = ReportedFault{.during = KnownFault::During::Snapshot,
                             .message = snapshot.error,
                             .failure = failure,
                             .driver = volume != nullptr ? volume->driver() : QString(),
                             .ns = snapshot.ns()}
                   .toWait(context);
        wait.cause = Cause::HeldBySnapshot;
    } else if (snapshot.content.isEmpty()) {
        wait.statement = Text::tr("%1, and no snapshot controller has started on it").with(failure);
        wait.advice = Text::tr("Install the snapshot-controller, or get it running.");
    } else {
        wait.statement = Text::tr("%1, and its driver reports no error").with(failure);
        wait.advice = Text::tr("A large disk can take hours. See how far it is: %1")
                          .with(byHand({"describe", "volumesnapshotcontent", snapshot.content}));
    }
    wait.via = {snapshot.id};
    wait.seen = {{snapshot.id, "status.readyToUse", "false"}};
    return wait;
}

Waits waitsForSnapshotsOf(WaitContext& context, const Claim& claim) {
    const auto [snapshots, gap] = context.evidence.list<VolumeSnapshot>({claim.ns()});
    const Text fate =
        isErasable(context.evidence, claim)
            ? Text::tr("Once the snapshot is ready or deleted, the claim disappears and its volume is erased.")
            : Text::tr("Once the snapshot is ready or deleted, the claim disappears.");
    Waits waits;
    for (const VolumeSnapshot* snapshot : snapshots) {
        if (snapshot->claim != claim.name() || snapshot->isReady)
            continue;
        Wait& wait = waits.emplace_back(waitForSnapshot(context, *snapshot));
        wait.statement = Text::tr("Claim %1 was deleted, and is kept until its snapshot has been taken. %2")
                             .with(claim.name(), wait.statement);
        wait.advice = Text::tr("%1 %2 If you do not need the snapshot, delete it: %3")
                          .with(fate, wait.advice, byHand("delete", snapshot->id));
    }
    if (waits.empty() && gap)
        waits.push_back(Wait::notRead(resources::volumeSnapshots, *gap));
    return waits;
}

Waits providers::stateOfSnapshot(WaitContext& context, const Aim& aim) {
    const auto* snapshot = aim.as<VolumeSnapshot>(Goal::Work);
    if (snapshot == nullptr || snapshot->isReady)
        return {};
    Wait wait = waitForSnapshot(context, *snapshot);
    wait.via.clear();
    return {wait};
}

} // namespace unknot
