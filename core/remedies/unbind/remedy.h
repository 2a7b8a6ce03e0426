#pragma once

#include "core/claims/diagnosis.h"
#include "core/plans/remedy.h"

namespace unknot::unbind {

PlanRequest requestFor(const ObjectId& pod, const RuleOptions& options);

/// The unbind, if the diagnosis allows it under these options, else each that other options would prove.
std::vector<Offer> offersFrom(const Diagnosis& diagnosis, const RuleOptions& options);

} // namespace unknot::unbind
