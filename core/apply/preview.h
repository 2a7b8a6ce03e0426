#pragma once

#include "core/kube/client.h"
#include "core/plans/plan.h"

namespace unknot {

/// What the server says about one step, without running it.
struct StepCheck {
    Truth permitted = Truth::Unknown;
    Truth admitted = Truth::Unknown; // By a dry run.
    Text answer;

    [[nodiscard]] Truth verdict() const { return permitted == Truth::Fails ? Truth::Fails : admitted; }
};

struct Preview {
    PlanResult result;
    std::vector<StepCheck> checks; // One for each step; none for a file.
    std::vector<Text> missingRights;
    QString recordId;                 // Of a live refusal,
    std::optional<Text> trailTrouble; // or why it could not be recorded.
};

/// Plans from live reads, then asks the server about each step. Changes nothing. Throws Error or Cancelled.
Preview previewLive(Client& client, const PlanRequest& request);

/// The rights that the plan needs and the server denies. One that it cannot be asked about is not missing.
std::vector<Text> missingRights(Client& client, const Plan& plan);

} // namespace unknot
