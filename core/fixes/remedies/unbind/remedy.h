#pragma once

#include "core/fixes/plans/remedy.h"
#include "core/rules/waits/diagnosis.h"

namespace unknot::unbind {

PlanRequest requestFor(const ObjectId& pod, const RuleOptions& options);

/// The unbind, if the diagnosis allows it under these options, else each that other options would prove.
std::vector<Offer> offersFrom(const Diagnosis& diagnosis, const RuleOptions& options);

} // namespace unknot::unbind
