#include "core/model/object_reader.h"

#include "core/model/annotations.h"
#include "core/model/object_writer.h"
#include "core/model/quantity.h"

#include <QJsonDocument>

#include <algorithm>
#include <map>

namespace unknot {
namespace {

bool isReadByARule(std::string_view key) {
    return std::ranges::any_of(annotation::keptPrefixes,
                               [&](std::string_view prefix) { return key.starts_with(prefix); });
}

void readMetadata(const JsonView& metadata, Object& object) {
    object.id.ns = metadata["namespace"].word();
    object.id.name = metadata["name"].text();
    object.uid = metadata["uid"].text();
    object.resourceVersion = metadata["resourceVersion"].text();
    object.creationTimestamp = metadata["creationTimestamp"].text();
    object.finalizers = metadata["finalizers"].words();
    object.labels = metadata["labels"].labels();
    object.annotations = metadata["annotations"].labels(isReadByARule);
    object.terminating = metadata["deletionTimestamp"].isPresent();
    for (const JsonView& owner : metadata["ownerReferences"].items()) {
        const QString apiVersion = owner["apiVersion"].word();
        object.owners.push_back({Kind::of(apiVersion, owner["kind"].word()), apiVersion, owner["name"].word(),
                                 owner["uid"].word(), owner["controller"].flag(), owner["blockOwnerDeletion"].flag()});
    }
}

enum class SelectorOf { Labels, Nodes };

Selector readExpressions(const JsonView& expressions, SelectorOf purpose) {
    using enum Requirement::Operator;
    static const QMap<QString, Requirement::Operator> operators{{"In", In},          {"NotIn", NotIn},
                                                                {"Exists", Exists},  {"DoesNotExist", DoesNotExist},
                                                                {"Gt", GreaterThan}, {"Lt", LessThan}};
    Selector selector;
    for (const JsonView& expression : expressions.items()) {
        auto op = operators.value(expression["operator"].text(), Unrecognised);
        if (purpose == SelectorOf::Labels && (op == GreaterThan || op == LessThan))
            op = Unrecognised;
        selector.requirements.push_back({expression["key"].word(), op, expression["values"].words()});
    }
    return selector;
}

void requireLabels(const JsonView& map, Selector& selector) {
    const Labels labels = map.labels();
    for (const auto& [key, value] : labels.asKeyValueRange())
        selector.requirements.push_back({key, Requirement::Operator::In, {value}});
}

Selector readLabelSelector(const JsonView& json) {
    Selector selector = readExpressions(json["matchExpressions"], SelectorOf::Labels);
    requireLabels(json["matchLabels"], selector);
    return selector;
}

std::optional<Selector> readOptionalSelector(const JsonView& json) {
    return json.isPresent() ? std::optional(readLabelSelector(json)) : std::nullopt;
}

Capacity readCapacity(const JsonView& json) {
    return {parseQuantity(json["cpu"].scalar()), parseQuantity(json["memory"].scalar())};
}

std::vector<NodeSelectorTerm> readNodeSelector(const JsonView& json) {
    std::vector<NodeSelectorTerm> terms;
    for (const JsonView& term : json["nodeSelectorTerms"].items())
        terms.push_back({readExpressions(term["matchExpressions"], SelectorOf::Nodes),
                         readExpressions(term["matchFields"], SelectorOf::Nodes)});
    return terms;
}

void addUse(Object& user, const Resource& resource, const QString& name) {
    const Use use{&resource, name};
    if (!name.isEmpty() && std::ranges::find(user.uses, use) == user.uses.end())
        user.uses.push_back(use);
}

QString accountOf(const JsonView& podSpec) {
    for (const auto* field : {"serviceAccountName", "serviceAccount"})
        if (QString name = podSpec[field].word(); !name.isEmpty())
            return name;
    return QStringLiteral("default");
}

void readPodUses(const JsonView& podSpec, Object& user) {
    using namespace resources;
    addUse(user, accounts, accountOf(podSpec));
    for (const JsonView& secret : podSpec["imagePullSecrets"].items())
        addUse(user, secrets, secret["name"].word());
    for (const JsonView& volume : podSpec["volumes"].items()) {
        addUse(user, claims, volume["persistentVolumeClaim"]["claimName"].text());
        addUse(user, secrets, volume["secret"]["secretName"].word());
        addUse(user, configMaps, volume["configMap"]["name"].word());
        for (const JsonView& source : volume["projected"]["sources"].items()) {
            addUse(user, secrets, source["secret"]["name"].word());
            addUse(user, configMaps, source["configMap"]["name"].word());
        }
    }
    for (const auto* list : {"initContainers", "containers"}) {
        for (const JsonView& container : podSpec[list].items()) {
            for (const JsonView& variable : container["env"].items()) {
                const JsonView source = variable["valueFrom"];
                if (!source.isPresent())
                    continue;
                addUse(user, secrets, source["secretKeyRef"]["name"].word());
                addUse(user, configMaps, source["configMapKeyRef"]["name"].word());
            }
            for (const JsonView& source : container["envFrom"].items()) {
                addUse(user, secrets, source["secretRef"]["name"].word());
                addUse(user, configMaps, source["configMapRef"]["name"].word());
            }
        }
    }
}

void readPodPlacement(const JsonView& spec, Pod& pod) {
    constexpr std::string_view required = "requiredDuringSchedulingIgnoredDuringExecution";
    pod.nodeName = spec["nodeName"].word();
    pod.nodeSelector = spec["nodeSelector"].labels();
    pod.requiredNodeAffinity = readNodeSelector(spec["affinity"]["nodeAffinity"][required]);
    for (const JsonView& each : spec["tolerations"].items())
        pod.tolerations.push_back(
            {each["key"].word(), each["value"].word(), each["effect"].word(), each["operator"].is("Exists"),
             each["tolerationSeconds"].isPresent() ? std::optional(each["tolerationSeconds"].number()) : std::nullopt});
    for (const JsonView& term : spec["affinity"]["podAntiAffinity"][required].items()) {

        pod.requiredAntiAffinity.push_back(
            {term["topologyKey"].word(), readOptionalSelector(term["labelSelector"]), term["namespaces"].words(),
             readOptionalSelector(term["namespaceSelector"]),
             !term["matchLabelKeys"].items().empty() || !term["mismatchLabelKeys"].items().empty()});
    }
}

void readLastingContainer(const JsonView& container, Pod& pod) {
    const auto [cores, bytes] = readCapacity(container["resources"]["requests"]);
    pod.requests.cores += cores;
    pod.requests.bytes += bytes;
    for (const JsonView& port : container["ports"].items())
        if (const auto number = static_cast<int>(port["hostPort"].number()); number > 0)
            pod.hostPorts.push_back({number, port["protocol"].isPresent() ? port["protocol"].word() : "TCP",
                                     port["hostIP"].is("0.0.0.0") ? QString() : port["hostIP"].word()});
}

void readPod(const JsonView& json, Pod& pod) {
    const JsonView spec = json["spec"];
    readPodUses(spec, pod);
    readPodPlacement(spec, pod);
    pod.account = accountOf(spec);
    pod.phase = json["status"]["phase"].word();
    pod.startTime = json["status"]["startTime"].text();
    for (const JsonView& container : spec["containers"].items())
        readLastingContainer(container, pod);
    for (const JsonView& container : spec["initContainers"].items())
        if (container["restartPolicy"].is("Always"))
            readLastingContainer(container, pod);
    for (const JsonView& volume : spec["volumes"].items()) {
        for (const JsonView& source : volume["projected"]["sources"].items())
            if (const JsonView token = source["serviceAccountToken"]; token.isPresent())
                pod.tokenSeconds = std::max(pod.tokenSeconds, token["expirationSeconds"].number(3600));
        if (const JsonView claim = volume["persistentVolumeClaim"]; claim.isPresent())
            pod.mounts.push_back({volume["name"].word(), claim["claimName"].text()});
    }
    for (const JsonView& condition : json["status"]["conditions"].items()) {
        if (condition["type"].is("Ready"))
            pod.ready = condition["status"].is("True");
        else if (condition["type"].is("PodScheduled") && condition["status"].is("False"))
            pod.unscheduled = {condition["reason"].word(), condition["message"].word(),
                               condition["lastTransitionTime"].time()};
    }
}

void readNode(const JsonView& json, Node& node) {
    node.allocatable = readCapacity(json["status"]["allocatable"]);
    node.cordoned = json["spec"]["unschedulable"].flag();
    for (const JsonView& taint : json["spec"]["taints"].items())
        node.taints.push_back({taint["key"].word(), taint["value"].word(), taint["effect"].word()});
    for (const JsonView& condition : json["status"]["conditions"].items())
        if (condition["type"].is("Ready"))
            node.readyStatus = condition["status"].word();
}

void readClaim(const JsonView& json, Claim& claim) {
    claim.volumeName = json["spec"]["volumeName"].text();
    claim.storageClassName = json["spec"]["storageClassName"].word();
    addUse(claim, resources::volumes, claim.volumeName);
}

void readVolume(const JsonView& json, Volume& volume) {
    const JsonView spec = json["spec"];
    const JsonView claim = spec["claimRef"];
    volume.nodeLocal = spec["local"].isPresent() || spec["hostPath"].isPresent();
    volume.csiDriver = spec["csi"]["driver"].word();
    volume.dataLocality = spec["csi"]["volumeAttributes"]["dataLocality"].word();
    volume.phase = json["status"]["phase"].word();
    volume.reclaimPolicy = spec["persistentVolumeReclaimPolicy"].word();
    volume.capacity = spec["capacity"]["storage"].word();
    volume.claimRef = {claim["namespace"].word(), claim["name"].text(), claim["uid"].text()};
    volume.requiredNodeAffinity = readNodeSelector(spec["nodeAffinity"]["required"]);
}

void readStorageClass(const JsonView& json, StorageClass& storageClass) {
    storageClass.waitsForConsumer = json["volumeBindingMode"].is("WaitForFirstConsumer");
}

void readWorkload(const JsonView& json, Object& workload) {
    readPodUses(json["spec"]["template"]["spec"], workload);
}

void readCronJob(const JsonView& json, Object& cronJob) {
    readWorkload(json["spec"]["jobTemplate"], cronJob);
}

void readStatefulSet(const JsonView& json, StatefulSet& set) {
    const JsonView spec = json["spec"];
    readWorkload(json, set);
    addUse(set, resources::services, spec["serviceName"].word());
    set.replicas = static_cast<int>(spec["replicas"].number(1));
    set.firstOrdinal = static_cast<int>(spec["ordinals"]["start"].number());
    set.orderedReady = !spec["podManagementPolicy"].is("Parallel");
    set.selector = readLabelSelector(spec["selector"]);
    for (const JsonView& claim : spec["volumeClaimTemplates"].items())
        set.claimTemplates << claim["metadata"]["name"].word();
}

void readDaemonSet(const JsonView& json, DaemonSet& set) {
    const JsonView status = json["status"];
    const qint64 desired = status["desiredNumberScheduled"].number();
    readWorkload(json, set);
    set.account = accountOf(json["spec"]["template"]["spec"]);
    // Keys in one order, whoever wrote the JSON, since plans compare it as text.
    const QByteArray strategy = json["spec"]["updateStrategy"].json().toUtf8();
    set.updateStrategy = QString::fromUtf8(QJsonDocument::fromJson(strategy).toJson(QJsonDocument::Compact));
    set.selector = readLabelSelector(json["spec"]["selector"]);
    set.rolledOut = status["observedGeneration"].number() >= json["metadata"]["generation"].number() &&
                    status["updatedNumberScheduled"].number() == desired &&
                    status["numberAvailable"].number() == desired;
    for (const JsonView& entry : json["metadata"]["managedFields"].items())
        if (entry["fieldsV1"]["f:spec"]["f:template"]["f:spec"]["f:serviceAccountName"].isPresent())
            set.accountManager = entry["manager"].word();
}

void readService(const JsonView& json, Service& service) {
    requireLabels(json["spec"]["selector"], service.selector);
}

void readEndpointSlice(const JsonView& /*json*/, Object& slice) {
    addUse(slice, resources::services, slice.labels.value("kubernetes.io/service-name"));
}

void readAccount(const JsonView& json, ServiceAccount& account) {
    for (const JsonView& secret : json["imagePullSecrets"].items())
        account.imagePullSecrets << secret["name"].word();
}

void readBinding(const JsonView& json, Binding& binding) {
    const JsonView role = json["roleRef"];
    addUse(binding, role["kind"].is("Role") ? resources::roles : resources::clusterRoles, role["name"].word());
    for (const JsonView& subject : json["subjects"].items())
        binding.subjects.push_back({subject["kind"].word(), subject["namespace"].word(), subject["name"].word()});
}

void readClusterRole(const JsonView& json, ClusterRole& role) {
    for (const JsonView& rule : json["rules"].items())
        role.rules.push_back({rule["verbs"].words(), rule["apiGroups"].words(), rule["resources"].words(),
                              rule["resourceNames"].words(), rule["nonResourceURLs"].words()});
}

void readDefinition(const JsonView& json, Definition& definition) {
    definition.defines = {json["spec"]["group"].word(), json["spec"]["names"]["kind"].word()};
}

void readNothingMore(const JsonView& /*json*/, Object& /*object*/) {}

template <class T, void (*ReadFields)(const JsonView&, T&)>
std::shared_ptr<Object> make(const JsonView& json) {
    auto object = std::make_shared<T>();
    readMetadata(json["metadata"], *object);
    ReadFields(json, *object);
    return object;
}

} // namespace

ObjectPtr readObject(const JsonView& json, const QString& apiVersion, const Kind& kind) {
    using namespace resources;
    static const std::map<Kind, std::shared_ptr<Object> (*)(const JsonView&)> makers{
        {pods.kind, make<Pod, readPod>},
        {nodes.kind, make<Node, readNode>},
        {claims.kind, make<Claim, readClaim>},
        {volumes.kind, make<Volume, readVolume>},
        {storageClasses.kind, make<StorageClass, readStorageClass>},
        {statefulSets.kind, make<StatefulSet, readStatefulSet>},
        {daemonSets.kind, make<DaemonSet, readDaemonSet>},
        {deployments.kind, make<Object, readWorkload>},
        {replicaSets.kind, make<Object, readWorkload>},
        {jobs.kind, make<Object, readWorkload>},
        {cronJobs.kind, make<Object, readCronJob>},
        {services.kind, make<Service, readService>},
        {endpointSlices.kind, make<Object, readEndpointSlice>},
        {accounts.kind, make<ServiceAccount, readAccount>},
        {roleBindings.kind, make<Binding, readBinding>},
        {clusterRoleBindings.kind, make<Binding, readBinding>},
        {definitions.kind, make<Definition, readDefinition>},
        {clusterRoles.kind, make<ClusterRole, readClusterRole>}};

    const auto maker = makers.find(kind);
    const auto object = maker == makers.end() ? make<Object, readNothingMore>(json) : maker->second(json);
    if (json[storedUsesKey].isPresent())
        object->uses.clear();
    for (const JsonView& use : json[storedUsesKey].items())
        if (const Resource* used = resources::known({use["group"].text(), use["kind"].text()}))
            addUse(*object, *used, use["name"].word());
    object->id.kind = kind;
    object->apiVersion = apiVersion;
    if (kind.name.isEmpty() || apiVersion.isEmpty() || object->name().isEmpty())
        throw Error(Text::tr("an object has no apiVersion, kind or name"));
    // Two missing UIDs would compare equal, and so prove a binding or an ownership that does not exist.
    if (object->uid.isEmpty() && maker != makers.end())
        throw Error(Text::tr("%1 has no UID, so it did not come from a cluster").with(object->id.label()));
    return object;
}

} // namespace unknot
