#pragma once

#include "core/rules/claims/unbind_proof.h"
#include "core/rules/scheduling/scheduler.h"

namespace unknot {

constexpr Rule helps = "helps";

/// The other half of an unbind's proof: whether the pod would run afterwards.
struct UnbindOutlook {
    std::vector<Link> links;
    std::vector<Warning> warnings;
    std::optional<Link> refusal; // The new claim or pod would not even be created.
    std::optional<ObjectId> node;
    QStringList sources; // What fills the new claims, for those that do not start empty.
    bool bindsAReservedVolume = false;
};

UnbindOutlook judgeOutlook(const Evidence& evidence, const Pod& pod, const UnbindProof& proof);

/// The same for many pods, with one scheduler and its doubts.
UnbindOutlook judgeOutlook(const Evidence& evidence, const Pod& pod, const UnbindProof& proof, Scheduler& scheduler,
                           Doubts& doubts);

} // namespace unknot
