#include "tests/core/fake_server.h"

#include "core/model/files.h"
#include "core/model/kind_names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

namespace {

class FakeTransport final : public Transport {
public:
    FakeTransport(FakeServer& server, Cluster& cluster) : m_server(&server), m_cluster(&cluster) {}

    Response exchange(const Request& request, const Credential& /*credential*/, const StreamListener* /*listener*/,
                      const std::stop_token& /*stop*/) override {
        Response response = m_server->serve(request);
        m_cluster->noteServerTime(
            QDateTime::fromString("2026-12-25T11:20:00Z", Qt::ISODate).addSecs(m_server->secondsSlept));
        return response;
    }

private:
    FakeServer* m_server;
    Cluster* m_cluster;
};

/// RFC 7386.
QJsonValue mergePatched(const QJsonValue& target, const QJsonValue& patch) {
    if (!patch.isObject())
        return patch;
    QJsonObject result = target.toObject();
    for (const QString& key : patch.toObject().keys()) {
        if (patch[key].isNull())
            result.remove(key);
        else
            result[key] = mergePatched(result.value(key), patch[key]);
    }
    return result;
}

Response success(const QJsonObject& body) {
    return {200, "OK", QJsonDocument(body).toJson(QJsonDocument::Compact)};
}

bool holds(const QJsonValue& preconditions, const QJsonObject& object) {
    return std::ranges::all_of(QStringList{"uid", "resourceVersion"}, [&](const QString& key) {
        return preconditions[key].isUndefined() || preconditions[key] == object["metadata"][key];
    });
}

} // namespace

QString nameOf(const QJsonObject& object) {
    return object["metadata"]["name"].toString();
}

FakeServer::FakeServer(const QString& example) : controllers(runControllers) {
    for (const Resource* resource : resources::scanned())
        if (!resource->version.isEmpty())
            m_kinds.emplace(resource->kind, *resource);
    m_kinds.emplace(resources::leases.kind, resources::leases);
    for (const QJsonValue item :
         QJsonDocument::fromJson(readTextFile(":/examples/" + example + ".json"))["items"].toArray()) {
        const QString apiVersion = item["apiVersion"].toString();
        const Kind kind = Kind::of(apiVersion, item["kind"].toString());
        m_kinds.emplace(kind,
                        guessResource(apiVersion, kind,
                                      item["metadata"]["namespace"].isString() ? Scope::Namespaced : Scope::Cluster));
        put(item.toObject());
    }
}

std::shared_ptr<Cluster> FakeServer::connect() {
    return std::make_shared<Cluster>(
        ContextConfig{"fake", "default", {QUrl("https://fake.test")}}, LoginHost(),
        [this](Cluster& cluster) { return std::make_unique<FakeTransport>(*this, cluster); });
}

Response FakeServer::refusal(int status) {
    return {status, "Refused", R"({"kind": "Status", "message": "refused"})",
            status == status::tooManyRequests ? std::optional(Duration(1)) : std::nullopt};
}

QJsonObject FakeServer::get(const QString& kind, const QString& name) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_objects.find({kind, name});
    return found == m_objects.end() ? QJsonObject() : found->second;
}

std::vector<QJsonObject> FakeServer::list(const QString& kind) const {
    const std::scoped_lock lock(m_mutex);
    std::vector<QJsonObject> objects;
    for (const auto& [key, object] : m_objects)
        if (key.first == kind)
            objects.push_back(object);
    return objects;
}

void FakeServer::put(QJsonObject object) {
    const std::scoped_lock lock(m_mutex);
    QJsonObject metadata = object["metadata"].toObject();
    metadata["resourceVersion"] = QString::number(++m_version);
    if (!metadata.contains("uid"))
        metadata["uid"] = "uid-" + QString::number(m_version);
    object["metadata"] = metadata;
    m_objects[{object["kind"].toString(), nameOf(object)}] = object;
}

void FakeServer::patch(const QString& kind, const QString& name, const QJsonObject& mergePatch) {
    put(mergePatched(get(kind, name), mergePatch).toObject());
}

void FakeServer::erase(const QString& kind, const QString& name) {
    const std::scoped_lock lock(m_mutex);
    m_objects.erase({kind, name});
}

Response FakeServer::serve(const Request& request) {
    const std::scoped_lock lock(m_mutex);
    if (!faults.empty() && faults.front().fits(request)) {
        const Fault fault = faults.front();
        faults.pop_front();
        if (const auto response = fault.strike(*this, request))
            return *response;
    }
    return process(request);
}

QString FakeServer::kindOf(const QString& plural) const {
    const auto found = std::ranges::find_if(m_kinds, [&](const auto& each) { return each.second.plural == plural; });
    return found == m_kinds.end() ? QString() : found->first.name;
}

Response FakeServer::discovery(const QStringList& path) const {
    if (path == QStringList{"version"}) // The last without admission policies, which only the lab has.
        return success({{"gitVersion", "v1.29.0"}});
    if (path == QStringList{"api"})
        return success({{"kind", "APIVersions"}});
    QMap<QString, QString> versions;
    QJsonArray offered;
    for (const auto& [kind, resource] : m_kinds) {
        if (!kind.group.isEmpty())
            versions.insert(kind.group, resource.version);
        if (resource.apiVersion() == path.mid(1).join('/'))
            offered << QJsonObject{{"name", resource.plural},
                                   {"kind", kind.name},
                                   {"namespaced", resource.scope == Scope::Namespaced},
                                   {"verbs", QJsonArray{"list", "watch"}}};
    }
    QJsonArray groups;
    for (const auto& [group, version] : versions.asKeyValueRange())
        groups << QJsonObject{{"name", group}, {"versions", QJsonArray{QJsonObject{{"version", version}}}}};
    return success(path.size() == 1 ? QJsonObject{{"kind", "APIGroupList"}, {"groups", groups}}
                                    : QJsonObject{{"resources", offered}});
}

Response FakeServer::process(const Request& request) {
    const std::scoped_lock lock(m_mutex);
    QStringList rest = request.path.mid(request.path.first() == "api" ? 2 : 3);
    if (rest.isEmpty())
        return discovery(request.path);
    if (rest.first().endsWith("accessreviews") || rest.last() == "events")
        return success({{"status", QJsonObject{{"allowed", true}}}});
    if (rest.size() > 2 && rest.first() == "namespaces")
        rest = rest.mid(2);
    const QString kind = kindOf(rest.first());
    const QString name = rest.size() > 1 || !request.body ? rest.value(1) : nameOf(*request.body);
    if (kind.isEmpty())
        return refusal(status::notFound);
    if (request.method != Method::Get)
        return request.isHarmless() ? success({}) : write(request, kind, name);
    if (!name.isEmpty())
        return get(kind, name).isEmpty() ? refusal(status::notFound) : success(get(kind, name));
    QJsonArray items;
    for (const QJsonObject& object : list(kind))
        items << object;
    return success({{"kind", kind + "List"}, {"items", items}});
}

Response FakeServer::write(const Request& request, const QString& kind, const QString& name) {
    const QJsonObject body = request.body.value_or(QJsonObject());
    const QJsonObject present = get(kind, name);
    const bool evicts = request.path.last() == "eviction";
    if (request.method == Method::Post && !evicts) {
        if (!present.isEmpty())
            return refusal(status::conflict);
        put(body);
    } else if (present.isEmpty()) {
        return refusal(status::notFound);
    } else if (!holds(evicts                            ? body["deleteOptions"]["preconditions"]
                      : request.method == Method::Patch ? body["metadata"]
                                                        : body["preconditions"],
                      present)) {
        return refusal(status::conflict);
    } else if (request.method == Method::Patch) {
        patch(kind, name, body);
    } else {
        if (body["propagationPolicy"] == "Orphan")
            for (const auto& [key, object] : std::map(m_objects))
                if (object["metadata"]["ownerReferences"][0]["uid"] == present["metadata"]["uid"])
                    patch(key.first, key.second, {{"metadata", QJsonObject{{"ownerReferences", QJsonValue::Null}}}});
        // Pods and claims are left to their controllers.
        if (kind == "Pod" || kind == "PersistentVolumeClaim")
            patch(kind, name, {{"metadata", QJsonObject{{"deletionTimestamp", "2026-12-25T11:20:00Z"}}}});
        else
            erase(kind, name);
    }
    const QJsonObject written = get(kind, name);
    controllers(*this);
    return success(written);
}

} // namespace unknot
