#pragma once

#include "core/fixes/plans/plan.h"
#include "core/model/link.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {

/// Notes in the result what has become of the claim's volume. False if its data may be in danger. Throws Error.
bool checkRetained(Run& run, const Evidence& evidence, const QString& ns, const ClaimRecord& record);

/// Why deleting the claim just now would cost its volume, if it would. Throws Error.
std::optional<Text> dangerTo(const Evidence& evidence, const Plan& plan, const ClaimRecord& record);

/// The first of the claims that still exists under its old UID, or null. Throws Error.
const ClaimRecord* stillThere(const Evidence& evidence, const QString& ns, const std::vector<ClaimRecord>& claims);
void awaitOldClaims(Run& run, const QString& ns, const std::vector<ClaimRecord>& claims);

/// For each Secret or ConfigMap that the pod names and that is missing or unread. Only a start would show that.
std::vector<Warning> warnOfInputs(const Evidence& evidence, const Pod& pod);

/// If its StatefulSet has a template that the pod was not made from.
std::optional<Warning> warnOfNewRevision(const Pod& pod, const StatefulSet& set);

/// Both, where they are known to apply. They need no accepting: the pod does not serve now either.
std::vector<Warning> remarkOnNextStart(const Evidence& evidence, const Pod& pod);

/// Only its node affinity keeps a pod with a node-local volume. Without one, it starts elsewhere on an empty directory.
std::vector<Warning> warnOfDataLeftBehind(const Evidence& evidence, const Pod& pod, RuleOptions options);

} // namespace unknot
