#pragma once

#include "core/fixes/plans/plan.h"

#include <QJsonObject>

namespace unknot {

/// What the rules made of a request, with all that a reviewer needs to make the same of it.
struct Judgement {
    PlanResult result;
    QJsonObject evidence;

    /// Throws Error if the request's target does not exist or cannot be read.
    static Judgement of(const Evidence& source, const PlanRequest& request);

    // Three parts of a record. Replaying the evidence gives each of them again.
    [[nodiscard]] QJsonObject verdict() const;
    [[nodiscard]] QJsonObject proof() const;
    [[nodiscard]] QJsonObject plan() const; // Empty for a refusal.
};

} // namespace unknot
