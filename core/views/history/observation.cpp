#include "core/views/history/observation.h"

namespace unknot {

ObjectId Observation::workloadOf(const Pod& pod) const {
    const OwnerReference* owner = pod.controller();
    if (owner == nullptr)
        return pod.id;
    ObjectId id{owner->kind, pod.ns(), owner->name};
    const Object* replicaSet = owner->kind == resources::replicaSets.kind ? snapshot.withId(id) : nullptr;
    if (replicaSet != nullptr && replicaSet->controller() != nullptr)
        return {replicaSet->controller()->kind, pod.ns(), replicaSet->controller()->name};
    return id;
}

} // namespace unknot
