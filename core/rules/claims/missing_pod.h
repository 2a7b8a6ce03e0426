#pragma once

#include "core/model/link.h"

namespace unknot {

/// The StatefulSet that should have a pod of this name, if there is one.
const StatefulSet* setThatWants(const Evidence& evidence, const QString& ns, const QString& pod);

/// Why the StatefulSet has not created the pod, which is known to be absent. It fails, or is unknown.
Link judgeMissingPod(const Evidence& evidence, const StatefulSet& set, const QString& pod);

/// That in a sentence, if the pod is absent though a StatefulSet wants it.
std::optional<Text> explainIfMissing(const Evidence& evidence, const QString& ns, const QString& pod);

} // namespace unknot
