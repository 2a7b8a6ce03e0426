#include "core/model/objects.h"

#include <algorithm>

namespace unknot {

const OwnerReference* Object::controller() const {
    const auto found = std::ranges::find_if(owners, &OwnerReference::controller);
    return found == owners.end() ? nullptr : &*found;
}

bool Object::isControlledBy(const Object& owner) const {
    const OwnerReference* reference = controller();
    return reference != nullptr && reference->uid == owner.uid;
}

QStringList Object::used(const Resource& resource) const {
    QStringList names;
    for (const Use& use : uses)
        if (use.resource == &resource)
            names << use.name;
    return names;
}

bool Toleration::tolerates(const Taint& taint) const {
    return (key.isEmpty() || key == taint.key) && (effect.isEmpty() || effect == taint.effect) &&
           (anyValue || value == taint.value);
}

bool Pod::tolerates(const Taint& taint) const {
    return std::ranges::any_of(tolerations, [&](const Toleration& each) { return each.tolerates(taint); });
}

std::vector<ObjectId> Binding::accounts() const {
    std::vector<ObjectId> named;
    for (const Subject& subject : subjects) {
        if (subject.kind == "ServiceAccount") // In a RoleBinding, the namespace defaults to the binding's.
            named.push_back(resources::accounts.id(subject.ns.isEmpty() ? ns() : subject.ns, subject.name));
        else if (subject.kind == "User" && subject.name.startsWith("system:serviceaccount:"))
            named.push_back(resources::accounts.id(subject.name.section(':', 2, 2), subject.name.section(':', 3)));
    }
    return named;
}

bool HostPort::collidesWith(const HostPort& other) const {
    return number == other.number && protocol == other.protocol &&
           (address.isEmpty() || other.address.isEmpty() || address == other.address);
}

bool matchesAnyTerm(const std::vector<NodeSelectorTerm>& terms, const Object& node) {
    return terms.empty() || std::ranges::any_of(terms, [&](const NodeSelectorTerm& term) {
               const bool empty = term.labels.requirements.empty() && term.fields.requirements.empty();
               return !empty && term.labels.matches(node.labels) &&
                      term.fields.matches({{"metadata.name", node.name()}});
           });
}

} // namespace unknot
