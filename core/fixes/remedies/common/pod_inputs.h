#pragma once

#include "core/model/link.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {

/// For each Secret or ConfigMap that the pod names and that is missing or unread. Only a start would show that.
std::vector<Warning> warnOfInputs(const Evidence& evidence, const Pod& pod);

/// If its StatefulSet has a template that the pod was not made from.
std::optional<Warning> warnOfNewRevision(const Pod& pod, const StatefulSet& set);

/// Both, where they are known to apply. They need no accepting: the pod does not serve now either.
std::vector<Warning> remarkOnNextStart(const Evidence& evidence, const Pod& pod);

/// Only its node affinity keeps a pod with a node-local volume. Without one, it starts elsewhere on an empty directory.
std::vector<Warning> warnOfDataLeftBehind(const Evidence& evidence, const Pod& pod, RuleOptions options);

} // namespace unknot
