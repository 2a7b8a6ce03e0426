#pragma once

#include "core/rules/claims/unbind_proof.h"
#include "core/rules/replicas/report.h"

namespace unknot::unbind {

/// A proof shows that the pod cannot start as things stand. These say why an unbind may still not be wise.
std::vector<Warning> warnOfUnbind(const Evidence& evidence, const Pod& pod, const UnbindProof& proof,
                                  const RuleOptions& options, ReplicaAnswer replicas);

} // namespace unknot::unbind
