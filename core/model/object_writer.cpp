#include "core/model/object_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <map>

namespace unknot {

namespace {

using Fields = std::initializer_list<std::pair<QString, QJsonValue>>;

/// Leaves out what is empty, since that is how a missing field reads.
QJsonValue sparse(Fields fields) {
    QJsonObject json;
    for (const auto& [key, value] : fields)
        if (!value.isNull() && value != false && value != QString("") && value != QJsonArray())
            json[key] = value;
    return json.isEmpty() ? QJsonValue() : json;
}

template <class Items, class Write>
QJsonArray arrayOf(const Items& items, Write write) {
    QJsonArray array;
    for (const auto& item : items) {
        const QJsonValue value = write(item);
        array << (value.isNull() ? QJsonObject() : value);
    }
    return array;
}

QJsonArray wordsOf(const QStringList& words) {
    return QJsonArray::fromStringList(words);
}

QJsonValue presence(bool present) {
    return present ? QJsonValue(QJsonObject()) : QJsonValue();
}

QJsonValue writeLabels(const Labels& labels) {
    QJsonObject json;
    for (const auto& [key, value] : labels.asKeyValueRange())
        json[key] = value;
    return json.isEmpty() ? QJsonValue() : json;
}

QJsonArray writeExpressions(const Selector& selector) {
    static const QStringList operators{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt", "Unrecognised"};
    return arrayOf(selector.requirements, [](const Requirement& each) {
        return sparse({{"key", each.key},
                       {"operator", operators.at(static_cast<int>(each.op))},
                       {"values", wordsOf(each.values)}});
    });
}

QJsonValue writeSelector(const std::optional<Selector>& selector) {
    return selector ? QJsonObject{{"matchExpressions", writeExpressions(*selector)}} : QJsonValue();
}

QJsonValue writeNodeSelector(const std::vector<NodeSelectorTerm>& terms) {
    return sparse({{"nodeSelectorTerms", arrayOf(terms, [](const NodeSelectorTerm& term) {
                        return sparse({{"matchExpressions", writeExpressions(term.labels)},
                                       {"matchFields", writeExpressions(term.fields)}});
                    })}});
}

QJsonValue writeCapacity(const Capacity& capacity) {
    const auto written = [](double amount) {
        return amount > 0 ? QString::number(amount, 'f', QLocale::FloatingPointShortest) : QString();
    };
    return sparse({{"cpu", written(capacity.cores)}, {"memory", written(capacity.bytes)}});
}

QJsonValue writeAffinity(const Pod& pod) {
    const QString required = "requiredDuringSchedulingIgnoredDuringExecution";
    const QJsonArray apart = arrayOf(pod.requiredAntiAffinity, [](const AntiAffinityTerm& term) {
        return sparse({{"topologyKey", term.topologyKey},
                       {"labelSelector", writeSelector(term.selector)},
                       {"namespaces", wordsOf(term.namespaces)},
                       {"namespaceSelector", writeSelector(term.namespaceSelector)},
                       {"matchLabelKeys", term.hasLabelKeys ? QJsonArray{"…"} : QJsonArray()}});
    });
    return sparse({{"nodeAffinity", sparse({{required, writeNodeSelector(pod.requiredNodeAffinity)}})},
                   {"podAntiAffinity", sparse({{required, apart}})}});
}

QJsonValue writePod(const Pod& pod) {
    QJsonArray volumes = arrayOf(pod.mounts, [](const Pod::ClaimMount& mount) {
        return sparse({{"name", mount.volume}, {"persistentVolumeClaim", QJsonObject{{"claimName", mount.claim}}}});
    });
    if (pod.tokenSeconds > 0)
        volumes << sparse(
            {{"projected",
              sparse({{"sources", QJsonArray{sparse({{"serviceAccountToken",
                                                      sparse({{"expirationSeconds", pod.tokenSeconds}})}})}}})}});
    const QJsonArray ports = arrayOf(pod.hostPorts, [](const HostPort& port) {
        return sparse({{"hostPort", port.number}, {"protocol", port.protocol}, {"hostIP", port.address}});
    });
    const QJsonArray tolerations = arrayOf(pod.tolerations, [](const Toleration& each) {
        return sparse({{"key", each.key},
                       {"value", each.value},
                       {"effect", each.effect},
                       {"operator", each.anyValue ? "Exists" : "Equal"},
                       {"tolerationSeconds", each.seconds ? QJsonValue(*each.seconds) : QJsonValue()}});
    });
    QJsonArray conditions{sparse({{"type", "Ready"}, {"status", pod.ready ? "True" : "False"}})};
    if (pod.unscheduled)
        conditions << sparse({{"type", "PodScheduled"},
                              {"status", "False"},
                              {"reason", pod.unscheduled->reason},
                              {"message", pod.unscheduled->message},
                              {"lastTransitionTime", pod.unscheduled->since.toString(Qt::ISODate)}});
    const QJsonValue container =
        sparse({{"ports", ports}, {"resources", sparse({{"requests", writeCapacity(pod.requests)}})}});
    return sparse(
        {{"spec", sparse({{"nodeName", pod.nodeName},
                          {"serviceAccountName", pod.account},
                          {"volumes", volumes},
                          {"nodeSelector", writeLabels(pod.nodeSelector)},
                          {"affinity", writeAffinity(pod)},
                          {"tolerations", tolerations},
                          {"containers", container.isNull() ? QJsonArray() : QJsonArray{container}}})},
         {"status", sparse({{"phase", pod.phase}, {"startTime", pod.startTime}, {"conditions", conditions}})}});
}

QJsonValue writeNode(const Node& node) {
    const QJsonArray taints = arrayOf(node.taints, [](const Taint& taint) {
        return sparse({{"key", taint.key}, {"value", taint.value}, {"effect", taint.effect}});
    });
    return sparse(
        {{"spec", sparse({{"unschedulable", node.cordoned}, {"taints", taints}})},
         {"status", sparse({{"allocatable", writeCapacity(node.allocatable)},
                            {"conditions", QJsonArray{sparse({{"type", "Ready"}, {"status", node.readyStatus}})}}})}});
}

QJsonValue writeClaim(const Claim& claim) {
    return sparse({{"spec", sparse({{"volumeName", claim.volumeName}, {"storageClassName", claim.storageClassName}})}});
}

QJsonValue writeVolume(const Volume& volume) {
    const auto& [ns, name, uid] = volume.claimRef;
    return sparse(
        {{"spec", sparse({{"local", presence(volume.nodeLocal)},
                          {"csi", sparse({{"driver", volume.csiDriver},
                                          {"volumeAttributes", sparse({{"dataLocality", volume.dataLocality}})}})},
                          {"persistentVolumeReclaimPolicy", volume.reclaimPolicy},
                          {"capacity", sparse({{"storage", volume.capacity}})},
                          {"claimRef", sparse({{"namespace", ns}, {"name", name}, {"uid", uid}})},
                          {"nodeAffinity", sparse({{"required", writeNodeSelector(volume.requiredNodeAffinity)}})}})},
         {"status", sparse({{"phase", volume.phase}})}});
}

QJsonValue writeStorageClass(const StorageClass& storageClass) {
    return sparse({{"volumeBindingMode", storageClass.waitsForConsumer ? "WaitForFirstConsumer" : "Immediate"}});
}

QJsonValue writeNamed(const QString& name) {
    return sparse({{"name", name}});
}

QJsonValue writeStatefulSet(const StatefulSet& set) {
    return sparse({{"spec", sparse({{"replicas", set.replicas},
                                    {"ordinals", sparse({{"start", set.firstOrdinal}})},
                                    {"podManagementPolicy", set.orderedReady ? "OrderedReady" : "Parallel"},
                                    {"selector", writeSelector(set.selector)},
                                    {"volumeClaimTemplates", arrayOf(set.claimTemplates, [](const QString& name) {
                                         return sparse({{"metadata", writeNamed(name)}});
                                     })}})}});
}

QJsonValue writeDaemonSet(const DaemonSet& set) {
    return sparse(
        {{"spec", sparse({{"selector", writeSelector(set.selector)},
                          {"updateStrategy", set.updateStrategy.isEmpty()
                                                 ? QJsonValue()
                                                 : QJsonDocument::fromJson(set.updateStrategy.toUtf8()).object()},
                          {"template", sparse({{"spec", sparse({{"serviceAccountName", set.account}})}})}})}});
}

QJsonValue writeService(const Service& service) {
    Labels selected;
    for (const Requirement& each : service.selector.requirements)
        selected.insert(each.key, each.values.value(0));
    return sparse({{"spec", sparse({{"selector", writeLabels(selected)}})}});
}

QJsonValue writeAccount(const ServiceAccount& account) {
    return sparse({{"imagePullSecrets", arrayOf(account.imagePullSecrets, writeNamed)}});
}

QJsonValue writeBinding(const Binding& binding) {
    return sparse({{"subjects", arrayOf(binding.subjects, [](const Binding::Subject& each) {
                        return sparse({{"kind", each.kind}, {"namespace", each.ns}, {"name", each.name}});
                    })}});
}

QJsonValue writeDefinition(const Definition& definition) {
    return sparse({{"spec", sparse({{"group", definition.defines.group},
                                    {"names", sparse({{"kind", definition.defines.name}})}})}});
}

template <class T, QJsonValue (*WriteFields)(const T&)>
QJsonValue as(const Object& object) {
    return WriteFields(static_cast<const T&>(object));
}

} // namespace

QJsonObject writeOwner(const OwnerReference& owner) {
    return sparse({{"apiVersion", owner.apiVersion},
                   {"kind", owner.kind.name},
                   {"name", owner.name},
                   {"uid", owner.uid},
                   {"controller", owner.controller},
                   {"blockOwnerDeletion", owner.blocksOwnerDeletion}})
        .toObject();
}

QJsonObject writeObject(const Object& object) {
    using namespace resources;
    static const std::map<Kind, QJsonValue (*)(const Object&)> writers{
        {pods.kind, as<Pod, writePod>},
        {nodes.kind, as<Node, writeNode>},
        {claims.kind, as<Claim, writeClaim>},
        {volumes.kind, as<Volume, writeVolume>},
        {storageClasses.kind, as<StorageClass, writeStorageClass>},
        {statefulSets.kind, as<StatefulSet, writeStatefulSet>},
        {daemonSets.kind, as<DaemonSet, writeDaemonSet>},
        {services.kind, as<Service, writeService>},
        {accounts.kind, as<ServiceAccount, writeAccount>},
        {roleBindings.kind, as<Binding, writeBinding>},
        {clusterRoleBindings.kind, as<Binding, writeBinding>},
        {definitions.kind, as<Definition, writeDefinition>}};
    const auto writer = writers.find(object.id.kind);
    QJsonObject json = writer == writers.end() ? QJsonObject() : writer->second(object).toObject();
    json["apiVersion"] = object.apiVersion;
    json["kind"] = object.id.kind.name;
    json["metadata"] = sparse({{"namespace", object.ns()},
                               {"name", object.name()},
                               {"uid", object.uid},
                               {"resourceVersion", object.resourceVersion},
                               {"creationTimestamp", object.creationTimestamp},
                               {"deletionTimestamp", object.terminating ? "…" : ""},
                               {"finalizers", wordsOf(object.finalizers)},
                               {"labels", writeLabels(object.labels)},
                               {"annotations", writeLabels(object.annotations)},
                               {"ownerReferences", arrayOf(object.owners, writeOwner)}});
    if (!object.uses.empty())
        json[storedUsesKey] = arrayOf(object.uses, [](const Use& use) {
            return sparse({{"group", use.resource->kind.group}, {"kind", use.resource->kind.name}, {"name", use.name}});
        });
    return json;
}

} // namespace unknot
