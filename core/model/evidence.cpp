#include "core/model/evidence.h"

#include "core/model/error.h"

namespace unknot {

bool Query::matches(const Object& object) const {
    if (pendingPodsOnly &&
        (object.id.kind != resources::pods.kind || static_cast<const Pod&>(object).phase != "Pending"))
        return false;
    return (ns.isEmpty() || object.ns() == ns) && labels.matches(object.labels);
}

const Object& Evidence::requireObject(const Resource& resource, const QString& ns, const QString& name) const {
    const auto [object, gap] = findObject(resource, ns, name);
    if (object != nullptr)
        return *object;
    const QString label = resource.id(ns, name).label();
    if (gap)
        throw Error(Text::tr("Could not read %1: %2").with(label, gap->cause));
    throw Error(resource.scope == Scope::Cluster ? Text::tr("There is no %1.").with(label)
                                                 : Text::tr("There is no %1 in namespace %2.").with(label, ns));
}

} // namespace unknot
