#include "core/rules/waits/cause.h"

#include <algorithm>
#include <array>

namespace unknot {

namespace {

struct Words {
    Cause cause;
    QString name; // For programs.
    Text note;    // For people.
};

Words wordsFor(Cause cause) {
    static const auto all = std::to_array<Words>({
        {Cause::ZoneDown, "zone-down", Text::tr("down with its zone")},
        {Cause::NodeDown, "node-down", Text::tr("down")},
        {Cause::NodeGone, "node-gone", Text::tr("gone")},
        {Cause::RolloutDeadlock, "rollout-deadlock", Text::tr("old pod")},
        {Cause::WebhookDeadlock, "webhook-deadlock", Text::tr("must admit its own pod")},
        {Cause::HeldByPod, "held-by-pod", Text::tr("uses the claim")},
        {Cause::VolumeReleased, "volume-released", Text::tr("Released")},
        {Cause::VolumeLost, "volume-lost", Text::tr("gone")},
        {Cause::SelectedNodeGone, "selected-node-gone", Text::tr("its selected node is gone")},
        {Cause::AttachedElsewhere, "attached-elsewhere", Text::tr("on another node")},
        {Cause::NodeCordoned, "node-cordoned", Text::tr("cordoned")},
        {Cause::NodeOccupied, "node-occupied", Text::tr("occupies the node")},
        {Cause::DiskPressure, "disk-pressure", Text::tr("system disk nearly full")},
        {Cause::NodeFull, "node-full", Text::tr("full")},
        {Cause::DisksApart, "disks-apart", Text::tr("apart from the other disks")},
        {Cause::AffinityConflict, "affinity-conflict", Text::tr("conflicts by affinity")},
        {Cause::ZoneEmpty, "zone-empty", Text::tr("no node in its zone")},
        {Cause::NoClass, "no-class", Text::tr("no StorageClass")},
        {Cause::DriverMissing, "driver-missing", Text::tr("has no driver")},
        {Cause::PluginMissing, "plugin-missing", Text::tr("driver not on the node")},
        {Cause::NoCapacity, "no-capacity", Text::tr("no volume for it")},
        {Cause::ProvisioningFailed, "provisioning-failed", Text::tr("no volume is made")},
        {Cause::AttachLimit, "attach-limit", Text::tr("at its volume limit")},
        {Cause::AttachFailed, "attach-failed", Text::tr("attaching fails")},
        {Cause::MountFailed, "mount-failed", Text::tr("mounting fails")},
        {Cause::DiskFailing, "disk-failing", Text::tr("its disk fails")},
        {Cause::ResizeStuck, "resize-stuck", Text::tr("does not grow")},
        {Cause::DiskFull, "disk-full", Text::tr("full")},
        {Cause::PermissionDenied, "permission-denied", Text::tr("not writable")},
        {Cause::ApiUnavailable, "api-unavailable", Text::tr("does not answer")},
        {Cause::CreationRefused, "creation-refused", Text::tr("refuses")},
        {Cause::Budget, "budget", Text::tr("allows no eviction")},
        {Cause::Protected, "protected", Text::tr("protected")},
        {Cause::HeldBySnapshot, "held-by-snapshot", Text::tr("not ready")},
        {Cause::Finalizer, "finalizer", Text::tr("finalizer")},
        {Cause::Unknown, "unknown", Text::tr("not read")},
        {Cause::Evicted, "evicted", Text::tr("evicted")},
        {Cause::Image, "image", Text::tr("has no image")},
        {Cause::Crash, "crash", Text::tr("crashes")},
        {Cause::Other, "other", Text::tr("not traced further")},
    });
    static_assert(std::tuple_size_v<decltype(all)> == size_t(Cause::Other) + 1, "Each cause needs its words");
    const auto found = std::ranges::find(all, cause, &Words::cause);
    return found != all.end() ? *found : Words{cause};
}

} // namespace

QString nameOf(Cause cause) {
    return wordsFor(cause).name;
}

Text noteOn(Cause cause) {
    return wordsFor(cause).note;
}

bool mayTakeAnUnbind(Cause cause) {
    using enum Cause;
    return isOfADownNode(cause) || cause == NodeGone || cause == NodeCordoned || cause == NodeOccupied ||
           cause == DisksApart;
}

} // namespace unknot
