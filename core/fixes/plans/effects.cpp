#include "core/fixes/plans/effects.h"

#include "core/fixes/plans/move_guard.h"
#include "core/model/annotations.h"
#include "core/model/decoder.h"
#include "core/model/object_codec.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

namespace {

const QString requestField = "spec.resources.requests.storage";

void addFieldsOf(const QJsonValue& patch, const QString& path, QStringList& fields) {
    if (patch.toObject().isEmpty())
        fields << path;
    for (const QString& key : patch.toObject().keys())
        addFieldsOf(patch[key], path.isEmpty() ? key : path + '.' + key, fields);
}

/// Without the annotations that no controller of pods or volumes reads, but for an unbinder.
QStringList fieldsBesideRemarks(const Step& step) {
    QStringList fields;
    addFieldsOf(step.body, {}, fields);
    QStringList prefixes{annotation::ownPrefix, annotation::redpandaPrefix};
    if (step.object.kind == resources::claims.kind)
        for (const std::string_view prefix : annotation::toolPrefixes)
            prefixes << QString::fromUtf8(prefix);
    for (const QString& prefix : prefixes)
        fields.removeIf([&](const QString& field) { return field.startsWith("metadata.annotations." + prefix); });
    fields.removeAll("metadata.labels." + commitLabel);
    fields.removeAll(QString()); // That of an empty patch.
    return fields;
}

/// The selected node can only start a pod.
QStringList fieldsThatMatter(const Step& step) {
    QStringList fields = fieldsBesideRemarks(step);
    fields.removeAll(QString("metadata.annotations.") + annotation::selectedNode);
    return fields;
}

class PatchEffect {
public:
    PatchEffect(const Evidence& evidence, const Step& step, const Object& object)
        : m_evidence(evidence), m_step(step), m_object(object) {}

    PatchOutcome find() && {
        QStringList fields = fieldsThatMatter(m_step);
        const auto sets = [&](const Kind& kind, const QStringList& paths) {
            return kind == m_object.id.kind && fields.removeIf([&](const QString& field) {
                return std::ranges::any_of(
                    paths, [&](const QString& path) { return field == path || field.startsWith(path + '.'); });
            }) > 0;
        };
        if (sets(m_object.id.kind, {"metadata.finalizers"}) && m_object.terminating)
            m_effect.disruption.deleted.push_back(&m_object);
        if (sets(m_object.id.kind, {"metadata.ownerReferences"}))
            changeOwners();
        if (sets(resources::volumes.kind,
                 {"spec.persistentVolumeReclaimPolicy", "spec.claimRef", "spec.storageClassName"}))
            changeVolume();
        if (sets(resources::nodes.kind, {"spec.taints", "spec.unschedulable"}))
            taint();
        if (sets(resources::deployments.kind, {"spec.strategy"}) &&
            m_step.body["spec"]["strategy"]["type"] == "Recreate")
            recreate();
        if (sets(resources::daemonSets.kind, {"spec.template.spec.serviceAccountName", "spec.updateStrategy"}))
            rollOut();
        sets(resources::claims.kind, {requestField}); // The API server lets no claim shrink below its volume.
        sets(resources::storageNodeSets.kind,
             {"spec.workerNodes", "spec.nodeConfigs"}); // Steps delete their StorageNodes.
        if (!fields.isEmpty())
            m_effect.objection = Text::tr("Unknot cannot predict the effect of changing %1").with(fields.first());
        return std::move(m_effect);
    }

private:
    template <class T>
    const T* after() {
        m_after = patched(m_object, m_step.body);
        if (m_after->as<T>() == nullptr)
            m_effect.doubts.note(m_step.resource, Gap::ofFields(m_object.id.kind));
        return m_after->as<T>();
    }

    /// The collector takes an object none of whose owners exists.
    void changeOwners() {
        const std::vector<OwnerReference>& owners = after<Object>()->owners;
        const auto exists = [&](const OwnerReference& reference) {
            const Resource* kind = resources::known(reference.kind);
            const Object* owner =
                kind != nullptr ? m_evidence.findObject(*kind, m_object.ns(), reference.name).object : nullptr;
            return owner != nullptr && owner->uid == reference.uid && !owner->terminating;
        };
        if (!owners.empty() && std::ranges::none_of(owners, exists))
            m_effect.objection =
                Text::tr("None of its new owners is known to exist, so the garbage collector could delete it");
    }

    void changeVolume() {
        const auto* volume = after<Volume>();
        if (volume == nullptr)
            return;
        if (!volume->isRetained() && !mayEndRetainOfAMove(m_evidence, *m_object.as<Volume>(), *volume))
            m_effect.objection =
                Text::tr("It would leave the volume without Retain, the reclaim policy that keeps its data");
        else if (volume->terminating && volume->claimRef != m_object.as<Volume>()->claimRef)
            m_effect.disruption.deleted.push_back(&m_object);
    }

    void taint() {
        const auto* node = after<Node>();
        if (node == nullptr)
            return;
        for (const Taint& taint : node->taints) {
            const bool fences = taint.key == outOfService.key;
            if ((taint.effect != "NoExecute" && !fences) || std::ranges::count(m_object.as<Node>()->taints, taint) > 0)
                continue;
            for (const Pod* pod : m_effect.doubts.items(m_evidence.list<Pod>({.node = node->name()})))
                if (!pod->outlasts(node->taints))
                    m_effect.disruption.deleted.push_back(pod);
            m_effect.disruption.cordoned = {&m_object};
        }
    }

    std::vector<const Pod*> podsOf(const Object& owner) {
        return m_effect.doubts.items(m_evidence.list<Pod>({.ns = owner.ns(), .owner = owner.uid}));
    }

    /// Which of its pods are the old ones is not read, so all are taken to be.
    void recreate() {
        const Resource& kind = resources::replicaSets;
        for (const Object* set :
             m_effect.doubts.items(m_evidence.listObjects(kind, {.ns = m_object.ns(), .owner = m_object.uid}), kind))
            std::ranges::copy(podsOf(*set), std::back_inserter(m_effect.disruption.deleted));
    }

    void rollOut() {
        const auto* set = after<DaemonSet>();
        if (set == nullptr || set->updatesOnDelete())
            return;
        for (const Pod* pod : podsOf(m_object))
            if (pod->account != set->account)
                m_effect.disruption.deleted.push_back(pod);
    }

    const Evidence& m_evidence;
    const Step& m_step;
    const Object& m_object;
    ObjectPtr m_after;
    PatchOutcome m_effect;
};

} // namespace

PatchOutcome effectOfPatch(const Evidence& evidence, const Step& step, const Object& object) {
    return PatchEffect(evidence, step, object).find();
}

bool onlyAnnotates(const Step& step) {
    return step.verb == Verb::Patch && fieldsThatMatter(step).isEmpty();
}

bool leavesPodsAlone(const Step& step) {
    if (step.verb == Verb::Create)
        return step.object.kind != resources::claims.kind;
    QStringList fields = fieldsBesideRemarks(step);
    fields.removeAll("metadata.ownerReferences");
    fields.removeAll("spec.persistentVolumeReclaimPolicy");
    return step.verb == Verb::Patch && fields.isEmpty();
}

bool onlySetsFinalizers(const Step& step) {
    return step.verb == Verb::Patch && fieldsThatMatter(step) == QStringList{"metadata.finalizers"};
}

bool onlyResizes(const Step& step) {
    return step.verb == Verb::Patch && fieldsThatMatter(step) == QStringList{requestField};
}

bool removesASavedManifest(const Evidence& evidence, const Step& step) {
    if (!step.removes() || step.object.kind != resources::secrets.kind || step.object.name != nameOfSavedManifest)
        return false;
    const Object* secret = evidence.findObject(resources::secrets, step.object.ns, step.object.name).object;
    return secret == nullptr || secret->annotations.contains(annotation::replacement);
}

bool isHarmlessToCreate(const Step& step) {
    using namespace resources;
    // A copy takes the place of an object whose deletion has been judged.
    return step.copy ||
           std::ranges::count(Resources{&accounts, &roles, &clusterRoles, &roleBindings, &clusterRoleBindings, &claims},
                              step.object.kind, &Resource::kind) > 0;
}

ObjectPtr patched(const Object& object, const QJsonObject& patch) {
    return Decoder().selfDescribed(
        QJsonDocument(merged(writeObject(object), patch).toObject()).toJson(QJsonDocument::Compact));
}

ObjectPtr patchedBy(const Object& object, const std::vector<Step>& steps) {
    ObjectPtr after = patched(object, {});
    for (const Step& step : steps)
        if (step.verb == Verb::Patch && step.object == object.id)
            after = patched(*after, step.body);
    return after;
}

} // namespace unknot
