#include "core/model/evidence.h"

namespace unknot {

QString nameOf(Gap::Reason reason) {
    switch (reason) {
    case Gap::Reason::Forbidden:
        return "forbidden";
    case Gap::Reason::NotCollected:
        return "not-collected";
    case Gap::Reason::Failed:
        return "failed";
    }
    return {};
}

Gap Gap::ofFields(const Kind& kind) {
    return {Reason::NotCollected,
            Text::tr("the file lacks fields of %1 that this version of Unknot reads").with(kind.name)};
}

Error unreadable(const QString& what, const Gap& gap) {
    return Error(Text::tr("Could not read %1: %2").with(what, gap.cause));
}

bool Query::matches(const Object& object) const {
    if (only == Only::AnnotatedVolumes && object.annotations.isEmpty())
        return false;
    const bool asksOfPods =
        only == Only::PendingPods || only == Only::PodsWithAntiAffinity || !node.isEmpty() || !claim.isEmpty();
    if (const Pod* pod = asksOfPods ? object.as<Pod>() : nullptr) {
        if ((only == Only::PendingPods && pod->phase != u"Pending") || (!node.isEmpty() && pod->nodeName != node) ||
            (only == Only::PodsWithAntiAffinity && pod->requiredAntiAffinity.empty()) ||
            (!claim.isEmpty() && !pod->mountsClaim(claim)))
            return false;
    }
    return (ns.isEmpty() || object.ns() == ns) && labels.matches(object.labels);
}

const Object& Evidence::requireObject(const Resource& resource, const QString& ns, const QString& name) const {
    const auto [object, gap] = findObject(resource, ns, name);
    if (object != nullptr)
        return *object;
    const QString label = resource.id(ns, name).label();
    if (gap)
        throw unreadable(label, *gap);
    throw Error(resource.scope == Scope::Cluster ? Text::tr("There is no %1.").with(label)
                                                 : Text::tr("There is no %1 in namespace %2.").with(label, ns));
}

} // namespace unknot
