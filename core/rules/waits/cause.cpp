#include "core/rules/waits/cause.h"

namespace unknot {

QString nameOf(Cause cause) {
    switch (cause) {
    case Cause::NodeDown:
        return "node-down";
    case Cause::NodeGone:
        return "node-gone";
    case Cause::RolloutDeadlock:
        return "rollout-deadlock";
    case Cause::WebhookDeadlock:
        return "webhook-deadlock";
    case Cause::HeldByPod:
        return "held-by-pod";
    case Cause::VolumeReleased:
        return "volume-released";
    case Cause::VolumeLost:
        return "volume-lost";
    case Cause::SelectedNodeGone:
        return "selected-node-gone";
    case Cause::AttachedElsewhere:
        return "attached-elsewhere";
    case Cause::NodeCordoned:
        return "node-cordoned";
    case Cause::NodeOccupied:
        return "node-occupied";
    case Cause::NodeFull:
        return "node-full";
    case Cause::DisksApart:
        return "disks-apart";
    case Cause::ZoneEmpty:
        return "zone-empty";
    case Cause::NoClass:
        return "no-class";
    case Cause::NoCapacity:
        return "no-capacity";
    case Cause::ApiUnavailable:
        return "api-unavailable";
    case Cause::CreationRefused:
        return "creation-refused";
    case Cause::Budget:
        return "budget";
    case Cause::Protected:
        return "protected";
    case Cause::Finalizer:
        return "finalizer";
    case Cause::Unknown:
        return "unknown";
    case Cause::Other:
        return "other";
    }
    return {};
}

Text noteOn(Cause cause) {
    switch (cause) {
    case Cause::NodeGone:
    case Cause::VolumeLost:
        return Text::tr("gone");
    case Cause::NodeDown:
        return Text::tr("down");
    case Cause::RolloutDeadlock:
        return Text::tr("old pod");
    case Cause::WebhookDeadlock:
        return Text::tr("must admit its own pod");
    case Cause::HeldByPod:
        return Text::tr("holds the claim");
    case Cause::VolumeReleased:
        return Text::tr("Released");
    case Cause::SelectedNodeGone:
        return Text::tr("promised to a node that is gone");
    case Cause::AttachedElsewhere:
        return Text::tr("to another node");
    case Cause::NodeCordoned:
        return Text::tr("cordoned");
    case Cause::NodeOccupied:
        return Text::tr("occupies the node");
    case Cause::NodeFull:
        return Text::tr("full");
    case Cause::DisksApart:
        return Text::tr("apart from the other disks");
    case Cause::ZoneEmpty:
        return Text::tr("no node in its zone");
    case Cause::NoClass:
        return Text::tr("no StorageClass");
    case Cause::NoCapacity:
        return Text::tr("no volume for it");
    case Cause::ApiUnavailable:
        return Text::tr("does not answer");
    case Cause::CreationRefused:
        return Text::tr("refuses");
    case Cause::Budget:
        return Text::tr("allows no eviction");
    case Cause::Protected:
        return Text::tr("protected");
    case Cause::Finalizer:
        return Text::tr("finalizer");
    case Cause::Unknown:
        return Text::tr("not read");
    case Cause::Other:
        return Text::tr("the chain ends here");
    }
    return {};
}

} // namespace unknot
