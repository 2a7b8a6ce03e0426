#include "core/fixes/remedies/evacuate/parts.h"

#include "core/fixes/remedies/move/remedy.h"

namespace unknot::evacuate {

PlanRequest requestFor(const QStringList& nodes, const RuleOptions& options) {
    return {.remedy = &remedy(), .name = nodes.join(','), .options = move::requestFor({}, options).options};
}

const Remedy& remedy() {
    using enum Parameter::Form;
    static const Remedy description = [] {
        Remedy made{
            .name = "evacuate",
            .onData = Text::tr("The data is copied to other nodes and verified, except for a member that is listed as "
                               "rebuilt. No old disk is erased."),
            .help = Text::tr("Preview emptying nodes, and moving the data on their disks"),
            .example = "-l pool=old --parallel 2",
            .target = Remedy::Target::Nodes,
            .operand = "[NODE...]",
            .parameters = {{"parallel", parallelKey, One, "COUNT",
                            Text::tr("How many groups (workloads) are moved at the same time (1)."),
                            Text::tr("Groups at once")},
                           {"rebuild",
                            rebuildKey,
                            Flag,
                            {},
                            Text::tr("Start a pod with an empty disk, to rebuild from its replicas, where its "
                                     "application says that is safe."),
                            Text::tr("Rebuild where safe")},
                           {"abandon", abandonKey, Flag, {}, Text::tr("Give up an evacuation that was begun.")}},
            .takesRuleOptions = true,
            .plan = planEvacuation};
        std::ranges::copy(move::moverParameters(), std::back_inserter(made.parameters));
        return made;
    }();
    return description;
}

} // namespace unknot::evacuate
