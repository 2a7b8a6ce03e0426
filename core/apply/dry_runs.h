#pragma once

#include "core/reports/records/results.h"
#include "core/sources/kube/client.h"

namespace unknot {

struct DryRunResult {
    Truth admitted = Truth::Unknown;
    Text answer;
    std::optional<Text> obstacle; // If a run would stop at this step, and so must not start.
};

/// Asks the server whether it would take the step now.
DryRunResult dryRunOf(Client& client, const Step& step);

/// Of the first step that a run would stop at.
std::optional<Text> obstacleInDryRuns(Client& client, const Plan& plan);

} // namespace unknot
