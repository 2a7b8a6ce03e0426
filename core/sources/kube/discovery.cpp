#include "core/sources/kube/discovery.h"

#include <QJsonArray>

namespace unknot {

namespace {

const QByteArray aggregatedOrPlain =
    "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,"
    "application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";

void addBrokenGroup(Discovery& discovery, const QString& group, Gap gap) {
    discovery.stores[Kind::anyOf(group)] = {.resource = {Kind::anyOf(group)}, .gaps = {{QString(), std::move(gap)}}};
}

/// Versions come in the server's order of preference, so the first stands.
void addKind(Discovery& discovery, Resource resource, const QJsonValue& entry) {
    const Resource* known = resources::known(resource.kind);
    resource.detail = known != nullptr ? known->detail : Detail::Metadata;
    const auto [store, isNew] =
        discovery.stores.try_emplace(resource.kind, Store{resource, entry["shortNames"].toVariant().toStringList()});
    store->second.versions << resource.version;
    // Without a watch verb a kind is computed, like metrics, and the collector ignores it too.
    const QJsonArray verbs = entry["verbs"].toArray();
    const bool isEvent = resource.kind == resources::events.kind || resource.kind == resources::coreEvents.kind;
    if (isNew && !isEvent && verbs.contains("list") && verbs.contains("watch"))
        discovery.listable.push_back(resource);
}

void addAggregated(Discovery& discovery, const QJsonObject& list) {
    for (const QJsonValue entry : list["items"].toArray()) {
        const QString group = entry["metadata"]["name"].toString();
        for (const QJsonValue version : entry["versions"].toArray()) {
            if (version["freshness"] == "Stale") {
                addBrokenGroup(discovery, group,
                               {Gap::Reason::Failed, Text::tr("the server of this API does not answer")});
                continue;
            }
            for (const QJsonValue each : version["resources"].toArray())
                if (const QString kind = each["responseKind"]["kind"].toString(); !kind.isEmpty())
                    addKind(discovery,
                            {{group, kind},
                             version["version"].toString(),
                             each["resource"].toString(),
                             each["scope"] == "Namespaced" ? Scope::Namespaced : Scope::Cluster},
                            each);
        }
    }
}

void addVersion(Discovery& discovery, Client& client, const QString& group, const QString& version) {
    try {
        const QJsonObject offer = client.sendForJson(
            {.path = group.isEmpty() ? QStringList{"api", version} : QStringList{"apis", group, version},
             .timeout = std::chrono::seconds(10),
             .retriesWhenThrottled = group.isEmpty()});
        for (const QJsonValue each : offer["resources"].toArray())
            if (const QString plural = each["name"].toString(); !plural.contains('/'))
                addKind(discovery,
                        {{group, each["kind"].toString()},
                         version,
                         plural,
                         each["namespaced"].toBool() ? Scope::Namespaced : Scope::Cluster},
                        each);
    } catch (const std::exception& error) {
        addBrokenGroup(discovery, group, gapFrom(error));
    }
}

void addRoot(Discovery& discovery, Client& client, const QString& root) {
    const QJsonObject answer = client.sendForJson({.path = {root}, .accept = aggregatedOrPlain});
    if (answer["kind"] == "APIGroupDiscoveryList")
        return addAggregated(discovery, answer);
    if (answer["kind"] == "APIVersions")
        return addVersion(discovery, client, {}, "v1");
    if (answer["kind"] != "APIGroupList")
        throw Error(Text::tr("%1 did not list its API groups.").with(client.cluster()->server()));
    for (const QJsonValue group : answer["groups"].toArray())
        for (const QJsonValue version : group["versions"].toArray())
            addVersion(discovery, client, group["name"].toString(), version["version"].toString());
}

} // namespace

Discovery discoverKinds(Client& client) {
    Discovery discovery;
    try {
        addRoot(discovery, client, "api");
        addRoot(discovery, client, "apis");
    } catch (const std::exception& error) {
        discovery = {.kinds = Snapshot::Kinds::Some};
        addBrokenGroup(discovery, {}, gapFrom(error));
        for (const Resource* resource : resources::scanned())
            discovery.listable.push_back(*resource);
    }
    const auto& first = resources::scanned();
    std::ranges::stable_sort(discovery.listable, std::less{}, [&](const Resource& each) {
        return std::ranges::find(first, each.kind, &Resource::kind);
    });
    return discovery;
}

std::optional<Resource> resolveVersion(Client& client, const Resource& resource, DiscoveryAnswers& answers) {
    if (!resource.version.isEmpty())
        return resource;
    const QString& group = resource.kind.group;
    const auto ask = [&](const QStringList& path) {
        if (!answers.contains(path))
            answers.insert(path, client.sendForJson({.path = path}));
        return answers.value(path);
    };
    const QJsonObject groups = ask({"apis"});
    if (groups["kind"] != "APIGroupList")
        throw Error(Text::tr("%1 did not list its API groups.").with(client.cluster()->server()));
    for (const QJsonValue served : groups["groups"].toArray()) {
        if (served["name"] != group)
            continue;
        for (const QJsonValue entry : served["versions"].toArray()) { // The preferred one comes first.
            Resource versioned = resource;
            versioned.version = entry["version"].toString();
            const QJsonObject offer = ask({"apis", group, versioned.version});
            for (const QJsonValue offered : offer["resources"].toArray())
                if (offered["name"] == resource.plural)
                    return versioned;
        }
    }
    return std::nullopt;
}

} // namespace unknot
