#include "core/rules/consequences/members.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"

namespace unknot {

bool belongsToItsNode(const Pod& pod) {
    const OwnerReference* owner = pod.controller();
    return owner != nullptr && (owner->kind == resources::daemonSets.kind || owner->kind == resources::nodes.kind);
}

std::map<ObjectId, Members> membersAmong(const Evidence& evidence, const std::vector<const Pod*>& pods,
                                         Doubts& doubts) {
    std::map<ObjectId, Members> groups;
    for (const Pod* pod : pods) {
        const OwnerReference* owner = pod->controller();
        if (owner == nullptr || pod->hasFinished() || belongsToItsNode(*pod))
            continue;
        if (owner->kind == resources::replicaSets.kind)
            if (const Object* set = evidence.findObject(resources::replicaSets, pod->ns(), owner->name).object;
                set != nullptr && set->controller() != nullptr)
                owner = set->controller();
        Members& group = groups[{owner->kind, pod->ns(), owner->name}];
        if (Maker::of(*pod) != nullptr)
            ++group.wanted;
        if (const Node* node = evidence.find<Node>({}, pod->nodeName).object;
            isUp(*pod) && (node == nullptr || !node->isDown()))
            group.ready.push_back(pod);
    }
    for (auto& [id, group] : groups) {
        if (id.kind != resources::statefulSets.kind)
            continue;
        const auto [set, gap] = evidence.find<StatefulSet>(id.ns, id.name);
        doubts.note(resources::statefulSets, gap);
        if (set != nullptr)
            group.wanted = std::max(group.wanted, set->replicas);
    }
    return groups;
}

} // namespace unknot
