#include "core/rules/replicas/adapter.h"

namespace unknot::replicas {

Selector sharing(const Pod& pod, const QStringList& labels) {
    Labels shared;
    for (const QString& key : labels)
        if (pod.labels.contains(key))
            shared.insert(key, pod.labels.value(key));
    return Selector::matching(shared);
}

bool hasLabel(const Pod& pod, const QString& key, const QString& value) {
    return pod.labels.value(key) == value;
}

ReplicaReport safe(const Text& figures) {
    return {ReplicaAnswer::Safe,
            Text::tr("%1. No check proves that the last asynchronous writes survived").with(figures)};
}

ReplicaReport unsafe(Text reason, ReplicaReport::Stake atStake) {
    return {ReplicaAnswer::Unsafe, std::move(reason), std::move(atStake)};
}

ReplicaReport unknown(Text reason) {
    return {ReplicaAnswer::Unknown, std::move(reason)};
}

} // namespace unknot::replicas
