#include "core/fixes/remedies/common/successors.h"

#include "core/model/object_codec.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace unknot {

namespace {

/// A dead owner would have the collector delete the new claim too. One that cannot be looked up counts as dead.
QJsonArray livingOwnersOf(const Evidence& evidence, const Claim& claim) {
    QJsonArray owners;
    for (const OwnerReference& reference : claim.owners) {
        const Resource* kind = resources::known(reference.kind);
        const Object* owner = kind != nullptr && kind != &resources::pods
                                  ? evidence.findObject(*kind, claim.ns(), reference.name).object
                                  : nullptr;
        if (owner != nullptr && owner->uid == reference.uid && !owner->terminating)
            owners << writeOwner(reference);
    }
    return owners;
}

QJsonObject asAnnotations(const QJsonObject& all) {
    return all.isEmpty() ? all : QJsonObject{{"metadata", QJsonObject{{"annotations", all}}}};
}

} // namespace

Step creationOf(const Evidence& evidence, const ObjectId& id, const Claim* old, const Volume& volume) {
    const Volume::Shape shape = volume.shape.valueOr({});
    const ClaimNeeds* needs = old != nullptr ? old->needs.known() : nullptr;
    const bool keepsItsSize = needs != nullptr && needs->bytes < volume.bytes();
    const QString size = keepsItsSize ? QString::number(std::llround(needs->bytes)) : volume.capacity;
    QJsonObject spec{
        {"accessModes", QJsonArray::fromStringList(needs != nullptr ? needs->accessModes : shape.accessModes)},
        {"storageClassName", shape.className},
        {"volumeMode", shape.isBlock ? "Block" : "Filesystem"},
        {"resources", QJsonObject{{"requests", QJsonObject{{"storage", size}}}}}};
    if (!volume.name().isEmpty())
        spec["volumeName"] = volume.name();
    if (!shape.attributesClass.isEmpty())
        spec["volumeAttributesClassName"] = shape.attributesClass;
    QJsonObject body{{"spec", spec}};
    if (old != nullptr) {
        QJsonObject metadata{{"labels", convert::writeLabels(old->labels).toObject()},
                             {"ownerReferences", livingOwnersOf(evidence, *old)}};
        if (const Labels annotations = old->toolAnnotations.valueOr({}); !annotations.isEmpty())
            metadata["annotations"] = convert::writeLabels(annotations);
        body["metadata"] = metadata;
    }
    return Step::create(resources::claims, id, body, Text::tr("Create the claim again, once the old one is deleted"));
}

QJsonObject ClaimAnnotations::read(const ObjectId& claim) {
    return m_run.readWhole(resources::claims, claim).value("metadata")["annotations"].toObject();
}

void ClaimAnnotations::remember(const ObjectId& claim, const QString& uid) {
    // The binder, the scheduler and the resizer write these about the old claim itself.
    static const QRegularExpression ofKubernetes(R"(\A(pv|volume|volume\.beta|volume\.alpha)\.kubernetes\.io/)");
    QJsonObject all = read(claim);
    for (const QString& key : all.keys())
        if (ofKubernetes.match(key).hasMatch())
            all.remove(key);
    if (!all.isEmpty())
        m_claims[claim] = {uid, all};
}

Step ClaimAnnotations::into(Step creation) const {
    if (const auto old = m_claims.find(creation.object); old != m_claims.end())
        creation.hidden = asAnnotations(old->second.annotations);
    return creation;
}

void ClaimAnnotations::handOn() {
    for (const auto& each : m_claims) {
        const ObjectId& id = each.first;
        const Remembered& old = each.second;
        const auto makeStep = [&](const Evidence& evidence) -> std::optional<Step> {
            const Claim* claim = orThrow(evidence.find<Claim>(id.ns, id.name));
            if (claim == nullptr || claim->uid == old.uid)
                return std::nullopt;
            Step step = Step::on(Verb::Patch, resources::claims, *claim,
                                 Text::tr("give claim %1 the annotations of the old one").with(id.name));
            QJsonObject missing = old.annotations;
            for (const QString& key : read(id).keys())
                missing.remove(key);
            step.hidden = asAnnotations(missing);
            return missing.isEmpty() ? std::nullopt : std::optional(step);
        };
        try {
            m_run.cleanUp(makeStep);
        } catch (const Error& error) {
            m_run.note(Text::tr("Claim %1 may be missing these annotations of the old claim, so set them again: %2. %3")
                           .with(id.name, old.annotations.keys().join(", "), error.message()));
        }
    }
}

} // namespace unknot
