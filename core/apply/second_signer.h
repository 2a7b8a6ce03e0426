#pragma once

#include "core/reports/records/plan_document.h"

#include <stop_token>

namespace unknot {

/// Who has signed a plan, and whether that will do for a context.
struct Endorsement {
    std::vector<Signer> signers;
    std::optional<Text> objection;
};

/// Where the context demands a second signer and the plan has only one, the user's own signature is added to it, made
/// with this key or else that of the settings. Throws Error or Cancelled.
Endorsement endorse(PlanDocument& plan, const QString& context, const QString& keyFile, const std::stop_token& stop);

/// Why confirming is of no use yet. It signs nothing. Throws Error or Cancelled.
std::optional<Text> lackOfSignature(const PlanDocument& plan, const QString& context, const std::stop_token& stop);

} // namespace unknot
