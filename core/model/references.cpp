#include "core/model/references.h"

#include "core/model/json_view.h"
#include "core/model/objects.h"

#include <map>

namespace unknot {

namespace {

struct Target {
    Kind kind; // Without a name: the keys "kind" and "apiGroup" or "apiVersion" beside the name tell it.
    Scope scope = Scope::Namespaced;
};

/// Where a kind names another. Keys are joined by spaces, since some hold dots. Lists on the way are entered.
struct Path {
    QString keys;
    Target target;
    QString namespaceKey = "namespace"; // Beside the name. Without it, the object's own namespace is meant.
};
using Paths = std::vector<Path>;

Target to(const Resource& resource) {
    return {resource.kind, resource.scope};
}

Paths pathsOfAPodSpec(const QString& spec) {
    const Target secret = to(resources::secrets);
    const Target configMap = to(resources::configMaps);
    Paths paths{{"priorityClassName", {{"scheduling.k8s.io", "PriorityClass"}, Scope::Cluster}},
                {"runtimeClassName", {{"node.k8s.io", "RuntimeClass"}, Scope::Cluster}},
                {"resourceClaims resourceClaimName", {{"resource.k8s.io", "ResourceClaim"}}},
                {"resourceClaims resourceClaimTemplateName", {{"resource.k8s.io", "ResourceClaimTemplate"}}},
                {"volumes csi nodePublishSecretRef name", secret},
                {"volumes azureFile secretName", secret},
                {"volumes glusterfs endpoints", {{"", "Endpoints"}}},
                {"volumes ephemeral volumeClaimTemplate spec storageClassName", to(resources::storageClasses)},
                {"volumes projected sources clusterTrustBundle name",
                 {{"certificates.k8s.io", "ClusterTrustBundle"}, Scope::Cluster}},
                {"ephemeralContainers env valueFrom secretKeyRef name", secret},
                {"ephemeralContainers env valueFrom configMapKeyRef name", configMap},
                {"ephemeralContainers envFrom secretRef name", secret},
                {"ephemeralContainers envFrom configMapRef name", configMap}};
    for (const QString plugin : {"cephfs", "cinder", "flexVolume", "iscsi", "rbd", "scaleIO", "storageos"})
        paths.push_back({"volumes " + plugin + " secretRef name", secret});
    for (Path& path : paths)
        path.keys.prepend(spec + ' ');
    return paths;
}

Paths pathsOfAVolume() {
    const Target secret = to(resources::secrets);
    const QString deletion = "volume.kubernetes.io/provisioner-deletion-secret-";
    Paths paths{{"spec storageClassName", to(resources::storageClasses)},
                {"spec csi driver", to(resources::drivers)},
                {"spec azureFile secretName", secret, "secretNamespace"},
                {"spec glusterfs endpoints", {{"", "Endpoints"}}, "endpointsNamespace"},
                {"metadata annotations " + deletion + "name", secret, deletion + "namespace"}};
    for (const QString call : {"controllerPublish", "controllerExpand", "nodeStage", "nodePublish", "nodeExpand"})
        paths.push_back({"spec csi " + call + "SecretRef name", secret});
    for (const QString plugin : {"cephfs", "cinder", "flexVolume", "iscsi", "rbd", "scaleIO", "storageos"})
        paths.push_back({"spec " + plugin + " secretRef name", secret});
    return paths;
}

Paths pathsOfAStorageClass() {
    const Target secret = to(resources::secrets);
    Paths paths{{"provisioner", to(resources::drivers)}};
    for (const QString call : {"", "provisioner-", "controller-publish-", "controller-expand-", "node-stage-",
                               "node-publish-", "node-expand-"})
        paths.push_back({"parameters csi.storage.k8s.io/" + call + "secret-name", secret,
                         "csi.storage.k8s.io/" + call + "secret-namespace"});
    for (const QString whose : {"secret", "adminSecret", "userSecret"})
        paths.push_back({"parameters " + whose + "Name", secret, whose + "Namespace"});
    return paths;
}

Paths pathsOfAClaim(const QString& spec) {
    return {{spec + " storageClassName", to(resources::storageClasses)},
            {spec + " volumeAttributesClassName", {{"storage.k8s.io", "VolumeAttributesClass"}, Scope::Cluster}}};
}

Paths joined(Paths first, const Paths& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

const std::vector<std::pair<const Resource*, Paths>>& table() {
    using namespace resources;
    static const Target service = to(services);
    static const Paths workload = pathsOfAPodSpec("spec template spec");
    static const std::vector<std::pair<const Resource*, Paths>> rows{
        {&pods, pathsOfAPodSpec("spec")},
        {&statefulSets, joined(joined(workload, pathsOfAClaim("spec volumeClaimTemplates spec")),
                               {{"spec volumeClaimTemplates spec dataSource name", {}}})},
        {&daemonSets, workload},
        {&deployments, workload},
        {&replicaSets, workload},
        {&replicationControllers, workload},
        {&jobs, workload},
        {&cronJobs, pathsOfAPodSpec("spec jobTemplate spec template spec")},
        {&accounts, {{"imagePullSecrets name", to(secrets)}, {"secrets name", to(secrets)}}},
        {&claims, pathsOfAClaim("spec")},
        {&volumes, pathsOfAVolume()},
        {&storageClasses, pathsOfAStorageClass()},
        {&ingresses,
         {{"spec tls secretName", to(secrets)},
          {"spec ingressClassName", {{"networking.k8s.io", "IngressClass"}, Scope::Cluster}},
          {"spec defaultBackend service name", service},
          {"spec defaultBackend resource name", {}},
          {"spec rules http paths backend service name", service},
          {"spec rules http paths backend resource name", {}}}},
        {&autoscalers, {{"spec scaleTargetRef name", {}}}},
        {&validatingWebhooks, {{"webhooks clientConfig service name", service}}},
        {&mutatingWebhooks, {{"webhooks clientConfig service name", service}}},
        {&apiServices, {{"spec service name", service}}},
        {&definitions, {{"spec conversion webhook clientConfig service name", service}}}};
    return rows;
}

/// Paths with a common start share it, so that each key of an object is looked up once.
struct Branch {
    std::string key;
    std::vector<Branch> branches;
    const Path* ending = nullptr;

    void add(const Path& path, const QStringList& keys) {
        if (keys.isEmpty()) {
            ending = &path;
            return;
        }
        const std::string next = keys.first().toStdString();
        const auto found = std::ranges::find(branches, next, &Branch::key);
        (found != branches.end() ? *found : branches.emplace_back(Branch{next})).add(path, keys.mid(1));
    }
};

ObjectId idAt(const JsonView& holder, const QString& name, const Path& path, const QString& ownNamespace) {
    Kind kind = path.target.kind;
    if (kind.name.isEmpty())
        kind = holder["apiVersion"].isPresent() ? Kind::of(holder["apiVersion"].word(), holder["kind"].word())
                                                : Kind{holder["apiGroup"].word(), holder["kind"].word()};
    if (path.target.scope == Scope::Cluster)
        return {kind, {}, name};
    const QString ns = holder[path.namespaceKey.toStdString()].word();
    return {kind, ns.isEmpty() ? ownNamespace : ns, name};
}

void follow(const JsonView& json, const Branch& from, const QString& ns, std::vector<ObjectId>& found) {
    for (const Branch& branch : from.branches) {
        const JsonView value = json[branch.key];
        if (!value.isPresent())
            continue;
        if (branch.ending != nullptr) {
            if (ObjectId id = idAt(json, value.word(), *branch.ending, ns);
                !id.name.isEmpty() && std::ranges::count(found, id) == 0)
                found.push_back(std::move(id));
        } else if (value.isArray()) {
            for (const JsonView& item : value.items())
                follow(item, branch, ns, found);
        } else {
            follow(value, branch, ns, found);
        }
    }
}

/// The kinds whose `uses` can lead to this one, and those that the graph links to it by a selector or a subject.
Resources kindsThatUseDirectly(const Kind& kind) {
    using namespace resources;
    const auto isAnyOf = [&](const Resources& kinds) { return std::ranges::count(kinds, kind, &Resource::kind) > 0; };
    Resources withPodSpec{&pods,        &statefulSets,           &daemonSets, &deployments,
                          &replicaSets, &replicationControllers, &jobs,       &cronJobs};
    if (isAnyOf({&roleBindings, &clusterRoleBindings}))
        withPodSpec.push_back(&accounts);
    if (isAnyOf({&accounts, &secrets, &configMaps, &claims, &roleBindings, &clusterRoleBindings}))
        return withPodSpec;
    if (isAnyOf({&roles, &clusterRoles}))
        return {&roleBindings, &clusterRoleBindings};
    if (kind == services.kind)
        return {&pods, &statefulSets, &endpointSlices};
    return kind == volumes.kind ? Resources{&claims} : Resources();
}

} // namespace

std::vector<ObjectId> referencesIn(const JsonView& object, const ObjectId& id) {
    static const auto trees = [] {
        std::map<Kind, Branch> byKind;
        for (const auto& [resource, paths] : table())
            for (const Path& path : paths)
                byKind[resource->kind].add(path, path.keys.split(' '));
        return byKind;
    }();
    std::vector<ObjectId> found;
    if (const auto tree = trees.find(id.kind); tree != trees.end())
        follow(object, tree->second, id.ns, found);
    return found;
}

Resources kindsThatCanUse(const Kind& kind) {
    Resources users = kindsThatUseDirectly(kind);
    const bool isScaled = kind == resources::deployments.kind || kind == resources::statefulSets.kind;
    if (isScaled)
        users.push_back(&resources::autoscalers);
    for (const auto& [resource, paths] : table())
        if (std::ranges::count(users, resource) == 0 &&
            std::ranges::any_of(paths, [&](const Path& path) { return path.target.kind == kind; }))
            users.push_back(resource);
    return users;
}

} // namespace unknot
