#include "core/rules/ownership/ownership_graph.h"

namespace unknot {

namespace {

std::optional<BrokenOwner::Fault> faultOf(const OwnershipGraph& graph, const Object& dependent,
                                          const OwnerReference& reference) {
    using enum OwnershipGraph::OwnerState;
    switch (graph.resolve(dependent, reference).state) {
    case OutOfScope:
        return BrokenOwner::Fault::ClusterScopedDependent;
    case Gone:
        if (graph.withUid(reference.uid) != nullptr)
            return BrokenOwner::Fault::OtherNamespace;
        // Kinds are read one after another, so a new object's owner may be newer than the list of its kind.
        if (dependent.terminating || graph.protectionOf(dependent) != nullptr ||
            dependent.created() > graph.snapshot().now().addSecs(-60))
            return std::nullopt;
        return BrokenOwner::Fault::Dangling;
    default:
        return std::nullopt;
    }
}

} // namespace

std::vector<BrokenOwner> findBrokenOwners(const OwnershipGraph& graph) {
    std::vector<BrokenOwner> found;
    for (const auto& [kind, store] : graph.snapshot().stores())
        for (const ObjectPtr& object : store.objects)
            for (const OwnerReference& reference : object->owners)
                if (const auto fault = faultOf(graph, *object, reference))
                    found.push_back({object.get(), &reference, *fault});
    return found;
}

Link BrokenOwner::link() const {
    Text statement = fault == Fault::Dangling ? Text::tr("%1 names the owner %2, which is gone")
                     : fault == Fault::OtherNamespace
                         ? Text::tr("%1 names the owner %2, which is in another namespace")
                         : Text::tr("%1 is cluster-scoped, but names the namespaced owner %2");
    return Link::holds("owner",
                       std::move(statement).with(dependent->id.label(), reference->kind.name + ' ' + reference->name))
        .on(dependent->id, "metadata.ownerReferences[].uid", reference->uid);
}

Text BrokenOwner::advice() const {
    return fault == Fault::ClusterScopedDependent
               ? Text::tr("The garbage collector cannot resolve such an owner reference. It usually leaves the object "
                          "behind, but can also delete it while the owner still exists. Remove the reference, and have "
                          "the operator clean up with a finalizer.")
               : Text::tr("The garbage collector deletes it at its next check, unless another owner is left. To keep "
                          "the object, correct or remove that owner reference.");
}

} // namespace unknot
