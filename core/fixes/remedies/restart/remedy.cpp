#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/restart/parts.h"

namespace unknot::restart {

const Remedy& remedy() {
    static const Remedy description{.name = "restart",
                                    .help = Text::tr("Preview evicting the pods whose tokens are stale"),
                                    .example = "-n simplyblock",
                                    .plan = planRestart};
    return description;
}

} // namespace unknot::restart
