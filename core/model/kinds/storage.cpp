#include "core/model/kinds/storage.h"

#include "core/model/annotations.h"
#include "core/model/field_values.h"

namespace unknot {

Uses Claim::readUses(const JsonView& claim) {
    Uses uses;
    addUse(uses, resources::volumes, claim["spec"]["volumeName"].text());
    return uses;
}

Labels Claim::readToolAnnotations(const JsonView& claim) {
    return claim["metadata"]["annotations"].labels([](std::string_view key) {
        return std::ranges::any_of(annotation::toolPrefixes,
                                   [&](std::string_view prefix) { return key.starts_with(prefix); });
    });
}

bool Volume::hasRetainMark() const {
    return annotations.contains(annotation::retained) || annotations.contains(annotation::retainedFrom) ||
           annotations.contains(annotation::retainedLate);
}

Volume::Shape Volume::Shape::of(const JsonView& volume) {
    return {storageClassOf(volume).word(), volume["spec"]["accessModes"].words(),
            volume["spec"]["volumeMode"].is("Block"), volume["spec"]["volumeAttributesClassName"].word()};
}

bool Claim::asksForMoreThan(const Volume& volume) const {
    return needs.known() != nullptr && !volume.capacity.isEmpty() && needs.known()->bytes > volume.bytes();
}

QString Claim::selectedNode() const {
    return annotations.value(annotation::selectedNode);
}

namespace {

/// By their present names, whichever the object has.
Labels topologyOf(const Object& object) {
    Labels topology;
    for (const QString prefix : {"failure-domain.beta.kubernetes.io/", "topology.kubernetes.io/"})
        for (const QString part : {"zone", "region"})
            if (const auto found = object.labels.find(prefix + part); found != object.labels.end())
                topology.insert(part, *found);
    return topology;
}

} // namespace

Labels Volume::topology() const {
    return labels.isEmpty() ? Labels() : topologyOf(*this);
}

bool Volume::isReachedBy(const Object& node) const {
    const Labels wanted = topology();
    const Labels given = wanted.isEmpty() ? Labels() : topologyOf(node);
    // A node without any such label passes, and a regional disk lists its zones.
    for (const auto& [part, values] : wanted.asKeyValueRange())
        if (!given.isEmpty() && !values.split("__").contains(given.value(part)))
            return false;
    return matchesAnyTerm(requiredNodeAffinity, node);
}

bool Volume::isPinned() const {
    return !requiredNodeAffinity.empty() || !topology().isEmpty();
}

bool Volume::attachesToManyNodes() const {
    const QStringList modes = shape.valueOr({}).accessModes;
    return modes.contains("ReadWriteMany") || modes.contains("ReadOnlyMany");
}

StorageClass::Provisioning StorageClass::Provisioning::of(const JsonView& storageClass) {
    const JsonView annotations = storageClass["metadata"]["annotations"];
    Provisioning provisioning{.isDefault = annotations["storageclass.kubernetes.io/is-default-class"].is("true") ||
                                           annotations["storageclass.beta.kubernetes.io/is-default-class"].is("true")};
    if (!storageClass["provisioner"].is("kubernetes.io/no-provisioner"))
        provisioning.provisioner = storageClass["provisioner"].word();
    for (const JsonView& topology : storageClass["allowedTopologies"].items()) {
        Selector& labels = provisioning.allowedTopologies.emplace_back().labels;
        for (const JsonView& each : topology["matchLabelExpressions"].items())
            labels.requirements.push_back({each["key"].word(), Requirement::Operator::In, each["values"].words()});
    }
    return provisioning;
}

QString Volume::readPath(const JsonView& volume) {
    const JsonView spec = volume["spec"];
    return (spec["local"].isPresent() ? spec["local"] : spec["hostPath"])["path"].text();
}

bool Volume::readNodeLocal(const JsonView& spec) {
    return spec["local"].isPresent() || spec["hostPath"].isPresent();
}

QJsonValue Volume::writeNodeLocal(const bool& nodeLocal) {
    return sparse({{"local", nodeLocal ? QJsonValue(QJsonObject()) : QJsonValue()}});
}

} // namespace unknot
