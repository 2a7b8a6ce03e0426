#pragma once

#include "core/fixes/remedies/unbind/outlook.h"
#include "core/fixes/remedies/unbind/run.h"

namespace unknot::unbind {

/// Gives the plan its sentences and diagrams. Without an outlook, the unbind only finishes an earlier one.
void describePlan(const Pod& pod, const UnbindProof& proof, const Work& work, const std::optional<Outlook>& outlook,
                  Plan& plan);

} // namespace unknot::unbind
