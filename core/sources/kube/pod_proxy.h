#pragma once

#include "core/model/question.h"
#include "core/sources/kube/client.h"

namespace unknot {

/// One answer for each query, within a few seconds whatever the pods do. Throws Cancelled.
std::vector<Answer> askPods(const Client& client, std::span<const PodQuery> queries);

} // namespace unknot
