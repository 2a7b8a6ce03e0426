#pragma once

#include "core/model/annotations.h"
#include "core/model/objects.h"

namespace unknot::redpanda {

// What the unbind rules know of Redpanda's operator, which has an unbinder of its own.

/// Its marks on volumes, and its pause annotation, begin so.
inline const QString markPrefix = annotation::redpandaPrefix;

inline bool isBroker(const Pod& pod) {
    return pod.labels.value("cluster.redpanda.com/broker") == "true" ||
           pod.labels.value("app.kubernetes.io/managed-by") == "redpanda-operator";
}

/// The kinds on which it honours a pause. Such an object has the name of its pods' instance label.
inline Resources pausableKinds() {
    return {&resources::redpandas, &resources::stretchClusters, &resources::vectorizedClusters};
}

} // namespace unknot::redpanda
