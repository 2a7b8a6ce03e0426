#include "core/sources/kube/request.h"

#include <QJsonArray>

namespace unknot {

bool Request::isHarmless() const {
    if (method == Method::Get)
        return true;
    const QString group = path.value(1);
    if (method == Method::Post && path.value(0) == "apis" &&
        (group == "authorization.k8s.io" || group == "authentication.k8s.io"))
        return true;
    // With a body of DeleteOptions, the server ignores the query.
    return method == Method::Delete && body ? body->value("dryRun") == QJsonArray{"All"}
                                            : query.value("dryRun") == "All";
}

QStringList pathOf(const Resource& resource, const QString& ns, const QString& name) {
    const QString& group = resource.kind.group;
    QStringList path =
        group.isEmpty() ? QStringList{"api", resource.version} : QStringList{"apis", group, resource.version};
    if (resource.scope == Scope::Namespaced && !ns.isEmpty())
        path << "namespaces" << ns;
    path << resource.plural;
    if (!name.isEmpty())
        path << name;
    return path;
}

bool isPathSegment(const QString& name) {
    return !name.isEmpty() && name != "." && name != ".." && !name.contains('/') && !name.contains('%');
}

Gap gapFrom(const std::exception& error) {
    const auto* refusal = dynamic_cast<const ApiError*>(&error);
    return {refusal != nullptr && refusal->status() == status::forbidden ? Gap::Reason::Forbidden : Gap::Reason::Failed,
            messageOf(error)};
}

} // namespace unknot
