#pragma once

#include "core/model/link.h"
#include "core/rules/claims/rule_options.h"

namespace unknot {

struct Unavailability {
    enum class Cause { Gone, Occupied, NotReady, Cordoned, None };

    Link link; // Holds if the pod cannot have the node.
    Cause cause = Cause::None;
    ObjectId node; // Named after the hostname if there is no one such node.
    std::optional<ObjectId> occupant;

    [[nodiscard]] bool mayEnd() const { return cause == Cause::NotReady || cause == Cause::Cordoned; }
};

Unavailability judgeUnavailable(const Evidence& evidence, const Pod& pod, const Node& node, Rules rules);
Unavailability judgeUnavailable(const Evidence& evidence, const Pod& pod, const QString& hostname, Rules rules);

} // namespace unknot
