#include "core/rules/waits/cause.h"

#include <map>

namespace unknot {

namespace {

/// Its name for programs, and its note for people.
const std::pair<QString, Text>& wordsFor(Cause cause) {
    using enum Cause;
    static const std::map<Cause, std::pair<QString, Text>> words{
        {ZoneDown, {"zone-down", Text::tr("down with its zone")}},
        {NodeDown, {"node-down", Text::tr("down")}},
        {NodeGone, {"node-gone", Text::tr("gone")}},
        {RolloutDeadlock, {"rollout-deadlock", Text::tr("old pod")}},
        {WebhookDeadlock, {"webhook-deadlock", Text::tr("must admit its own pod")}},
        {HeldByPod, {"held-by-pod", Text::tr("holds the claim")}},
        {VolumeReleased, {"volume-released", Text::tr("Released")}},
        {VolumeLost, {"volume-lost", Text::tr("gone")}},
        {SelectedNodeGone, {"selected-node-gone", Text::tr("promised to a node that is gone")}},
        {AttachedElsewhere, {"attached-elsewhere", Text::tr("to another node")}},
        {NodeCordoned, {"node-cordoned", Text::tr("cordoned")}},
        {NodeOccupied, {"node-occupied", Text::tr("occupies the node")}},
        {NodeFull, {"node-full", Text::tr("full")}},
        {DisksApart, {"disks-apart", Text::tr("apart from the other disks")}},
        {ZoneEmpty, {"zone-empty", Text::tr("no node in its zone")}},
        {NoClass, {"no-class", Text::tr("no StorageClass")}},
        {NoCapacity, {"no-capacity", Text::tr("no volume for it")}},
        {ApiUnavailable, {"api-unavailable", Text::tr("does not answer")}},
        {CreationRefused, {"creation-refused", Text::tr("refuses")}},
        {Budget, {"budget", Text::tr("allows no eviction")}},
        {Protected, {"protected", Text::tr("protected")}},
        {Finalizer, {"finalizer", Text::tr("finalizer")}},
        {Unknown, {"unknown", Text::tr("not read")}},
        {Other, {"other", Text::tr("the chain ends here")}}};
    return words.at(cause);
}

} // namespace

QString nameOf(Cause cause) {
    return wordsFor(cause).first;
}

Text noteOn(Cause cause) {
    return wordsFor(cause).second;
}

bool mayTakeAnUnbind(Cause cause) {
    using enum Cause;
    return isOfADownNode(cause) || cause == NodeGone || cause == NodeCordoned || cause == NodeOccupied ||
           cause == DisksApart;
}

} // namespace unknot
