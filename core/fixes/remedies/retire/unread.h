#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/remedies/retire/sparing.h"

namespace unknot::retire {

// What a retirement may claim where kinds were not read.

/// Refuses if something unread might hide a disk below an object of this namespace.
std::optional<Refusal> checkDisksAreKnown(const OwnershipGraph& graph, const QString& ns);
void warnOfUnreadKinds(const std::vector<UnreadKind>& unread, Plan& plan);
/// That nothing uses an object is known only if each kind that could was read.
void proveHarmless(const Snapshot& snapshot, const ObjectId& owner, const Sparing& sparing, Plan& plan);

} // namespace unknot::retire
