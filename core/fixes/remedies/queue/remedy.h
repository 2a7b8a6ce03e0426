#pragma once

#include "core/fixes/plans/remedy.h"

namespace unknot::queue {

/// The unbinds of all pods whose disks are on the node, in this namespace or, if it is empty, in all.
Offer offerFor(const QString& node, const QString& ns, int pods, const RuleOptions& options);

} // namespace unknot::queue
