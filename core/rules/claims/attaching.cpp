#include "core/rules/claims/pin.h"

namespace unknot {

Link judgeAttachable(const Evidence& evidence, const QString& claim, const Volume& volume) {
    constexpr Rule rule = "attachable";
    const auto unhindered = [&] {
        return Link::holds(rule, Text::tr("No deletion keeps the volume of claim %1 from attaching").with(claim));
    };
    if (!volume.terminating || volume.nodeLocal)
        return unhindered();
    if (volume.csiDriver.isEmpty()) // A CSI driver can serve an in-tree volume too.
        return Link::unknown(
            rule, Text::tr("the volume of claim %1 is being deleted, and may not be attached again").with(claim));
    const auto [driver, gap] = evidence.find<Driver>({}, volume.csiDriver);
    if (gap)
        return Link::notRead(rule, resources::drivers, *gap);
    if (driver != nullptr && driver->needsAttaching == false)
        return unhindered();
    return Link::fails(rule,
                       Text::tr("the volume of claim %1 is being deleted, and cannot be attached again").with(claim));
}

} // namespace unknot
