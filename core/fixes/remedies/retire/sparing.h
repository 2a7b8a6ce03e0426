#pragma once

#include "core/model/link.h"
#include "core/rules/ownership/collector.h"

namespace unknot::retire {

/// Which direct dependents of a retired owner may be deleted, and why each of the others stays.
struct Sparing {
    Objects doomed;
    std::vector<Link> spared;
    Collection gone; // All that goes with the doomed ones.
};

/// `owner` is null once it is gone. A reference to an owner that is gone counts for nothing.
Sparing spareWhatOthersNeed(const OwnershipGraph& graph, const Object* owner, Objects dependents);

} // namespace unknot::retire
