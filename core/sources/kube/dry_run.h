#pragma once

#include "core/model/question.h"
#include "core/sources/kube/client.h"

namespace unknot {

/// Creates the pod or the claim from the workload's template, as a dry run.
Answer askAdmission(Client& client, const DryRun& run);

} // namespace unknot
