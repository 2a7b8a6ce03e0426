#include "core/kube/discovery.h"

#include <QJsonArray>

namespace unknot {

std::optional<Resource> resolveVersion(Client& client, const Resource& resource) {
    if (!resource.version.isEmpty())
        return resource;
    const QString& group = resource.kind.group;
    const QJsonObject groups = client.sendForJson({.path = {"apis"}});
    if (groups["kind"] != "APIGroupList")
        throw Error(Text::tr("%1 did not list its API groups.").with(client.cluster()->server()));
    for (const QJsonValue served : groups["groups"].toArray()) {
        if (served["name"] != group)
            continue;
        for (const QJsonValue entry : served["versions"].toArray()) { // The preferred one comes first.
            Resource versioned = resource;
            versioned.version = entry["version"].toString();
            const QJsonObject offer = client.sendForJson({.path = {"apis", group, versioned.version}});
            for (const QJsonValue offered : offer["resources"].toArray())
                if (offered["name"] == resource.plural)
                    return versioned;
        }
    }
    return std::nullopt;
}

} // namespace unknot
