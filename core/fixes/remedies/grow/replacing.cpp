#include "core/fixes/remedies/grow/parts.h"

#include "core/fixes/remedies/registry.h"
#include "core/model/annotations.h"
#include "core/rules/waits/wait.h"

#include <QJsonDocument>

namespace unknot::grow {

namespace {

Step stepToSave(const StatefulSet& set, const Subject& subject, int templateIndex) {
    const Replacement replacement{set.name(),   subject.claimTemplate, subject.size,
                                  set.replicas, set.firstOrdinal,      set.blueprint.valueOr({}).revision};
    Step step = Step::create(
        resources::secrets, resources::secrets.id(set.ns(), nameOfSavedManifest),
        {{"immutable", true},
         {"metadata",
          QJsonObject{{"annotations", QJsonObject{{annotation::replacement, replacement.toAnnotation()}}}}}},
        Text::tr("Save the manifest of %1, so that the fix can be finished if it is interrupted").with(set.id.label()));
    step.changes.clear();
    QJsonArray patch{QJsonObject{
        {"op", "replace"},
        {"path", QString("/spec/volumeClaimTemplates/%1/spec/resources/requests/storage").arg(templateIndex)},
        {"value", subject.size}}};
    for (const QString path : {"/metadata/uid", "/metadata/resourceVersion", "/status"})
        patch << QJsonObject{{"op", "remove"}, {"path", path}};
    step.copy = {set.id, patch};
    return step;
}

Step stepToCreate(const ObjectId& set, const Subject& subject) {
    Step step = Step::create(resources::statefulSets, set, {},
                             Text::tr("Recreate the StatefulSet from the saved manifest, with the new size"));
    step.changes = {{"spec.volumeClaimTemplates[" + subject.claimTemplate + "].spec.resources.requests.storage",
                     subject.set != nullptr ? quantityOf(subject.bytesOfTemplate) : QString(), subject.size}};
    step.copy = {resources::secrets.id(set.ns, nameOfSavedManifest)};
    return step;
}

/// Why the Secret must stay, if it must.
std::optional<Refusal> refusalToClear(const Evidence& evidence, const Object& secret) {
    const auto saved = Replacement::in(secret);
    if (!saved)
        return Refusal::conflict(Text::tr("%1 exists, and Unknot did not make it. Unknot needs that name, so look at "
                                          "the Secret and remove it first.")
                                     .with(secret.id.label()));
    const auto [set, gap] = evidence.find<StatefulSet>(secret.ns(), saved->set);
    if (gap)
        return Refusal::notRead(resources::statefulSets, *gap);
    if (set == nullptr || set->terminating)
        return Refusal::conflict(saved->mustEndFirst());
    return std::nullopt;
}

/// The Secret can outlive its run. A StatefulSet from an older manifest would remove pods, and with them claims.
std::optional<Refusal> checkAgainstPods(const Evidence& evidence, const Object& secret, Plan& plan) {
    constexpr Rule rule = "manifest-fits";
    const Replacement saved = Replacement::in(secret).value();
    auto [pods, gap] = evidence.list<Pod>({secret.ns()});
    if (gap)
        return Refusal::notRead(resources::pods, *gap);
    std::erase_if(pods, [&](const Pod* pod) { return !isMemberOf(*pod, saved.set); });
    for (const Pod* pod : pods)
        if (!saved.keeps(*pod))
            return Refusal::at(
                Link::fails(rule,
                            Text::tr("The StatefulSet was changed after its manifest was saved, and that manifest "
                                     "would remove or replace %1")
                                .with(pod->name()))
                    .on(pod->id)
                    .advising(Text::tr("Deploy the StatefulSet from its source, with the new size. Then delete the old "
                                       "manifest: %1")
                                  .with(byHand("delete", secret.id))),
                plan.proof);
    if (!pods.empty())
        plan.proof.push_back(
            Link::holds(rule, Text::tr("The saved manifest would neither remove nor replace a pod")).on(secret.id));
    else if (saved.replicas > 0)
        plan.warnings.push_back({"old-manifest",
                                 Text::tr("The manifest was saved at %1, and no pod is left to compare it with. If the "
                                          "StatefulSet was changed after that, an older version starts on the data.")
                                     .with(secret.created().toUTC().toString(Qt::ISODate)),
                                 true, secret.id});
    return std::nullopt;
}

} // namespace

std::optional<Replacement> Replacement::in(const Object& secret) {
    const QJsonDocument said = QJsonDocument::fromJson(secret.annotations.value(annotation::replacement).toUtf8());
    const Replacement replacement{said["statefulSet"].toString(), said[templateKey].toString(),
                                  said[sizeKey].toString(),       said["replicas"].toInt(),
                                  said["firstOrdinal"].toInt(),   said["revision"].toString()};
    return secret.name() == nameOfSavedManifest && !replacement.set.isEmpty() ? std::optional(replacement)
                                                                              : std::nullopt;
}

QString Replacement::toAnnotation() const {
    return compactJson(QJsonObject{{"statefulSet", set},
                                   {templateKey, claimTemplate},
                                   {sizeKey, size},
                                   {"replicas", replicas},
                                   {"firstOrdinal", firstOrdinal},
                                   {"revision", revision}});
}

bool Replacement::keeps(const Pod& pod) const {
    const qint64 ordinal = ordinalOf(pod.name(), set).value_or(-1);
    return ordinal >= firstOrdinal && ordinal - firstOrdinal < replicas &&
           pod.labels.value("controller-revision-hash") == revision;
}

Text Replacement::mustEndFirst() const {
    return Text::tr("Another run that grows the claims of %1 to %2 has not finished. Finish it with that size first.")
        .with(resources::statefulSets.id({}, set).label(), size);
}

bool isMemberOf(const Pod& pod, const QString& set) {
    return ordinalOf(pod.name(), set) && pod.labels.contains("controller-revision-hash");
}

PlanRequest Replacement::request(const QString& ns) const {
    return {.remedy = &remedy(),
            .ns = ns,
            .name = set,
            .kind = resources::statefulSets.shortName,
            .arguments = {{sizeKey, {size}}, {templateKey, {claimTemplate}}}};
}

std::variant<Replacing, Refusal> planReplacing(const Evidence& evidence, const Subject& subject, Plan& plan) {
    const ObjectId id = subject.setId.value();
    const Object* secret = evidence.findObject(resources::secrets, id.ns, nameOfSavedManifest).object;
    Replacing replacing;
    if (secret != nullptr && subject.set == nullptr) {
        if (const auto refusal = checkAgainstPods(evidence, *secret, plan))
            return *refusal;
        replacing.secretUid = secret->uid;
        plan.restOn(*secret);
    } else if (secret != nullptr) {
        if (const auto refusal = refusalToClear(evidence, *secret); !refusal)
            replacing.clear = Step::on(Verb::Delete, resources::secrets, *secret,
                                       Text::tr("Delete the manifest that an earlier run has left"));
        else if (subject.replacesItsSet())
            return *refusal;
    }
    if (subject.replacesItsSet()) {
        const StatefulSet& set = *subject.set;
        replacing.generation = set.generation.valueOr(0);
        replacing.templateIndex = static_cast<int>(set.claimTemplates.indexOf(subject.claimTemplate));
        replacing.save = stepToSave(set, subject, replacing.templateIndex);
        replacing.orphan = Step::on(Verb::Delete, resources::statefulSets, set,
                                    Text::tr("Delete only the StatefulSet itself. Its pods and claims stay"));
        replacing.orphan->body = {{"propagationPolicy", "Orphan"}};
        plan.basis.insert("the generation of " + id.toString(), QString::number(replacing.generation));
    }
    if (subject.replacesItsSet() || subject.set == nullptr)
        replacing.create = stepToCreate(id, subject);
    for (const auto* step : {&replacing.clear, &replacing.save, &replacing.orphan, &replacing.create})
        if (*step)
            plan.steps.push_back(**step);
    if (!replacing.create)
        return replacing;

    const Step removal{.verb = Verb::Delete,
                       .resource = resources::secrets,
                       .object = resources::secrets.id(id.ns, nameOfSavedManifest),
                       .purpose = Text::tr("Delete the saved manifest")};
    plan.addExtraOperation(removal);
    plan.furtherRights = {Right::to("get", resources::secrets, id.ns, nameOfSavedManifest), Right::toRun(removal)};
    plan.optionalWrites = {Right::toRun(removal), Right::to("patch", resources::statefulSets, id.ns, id.name)};
    return replacing;
}

} // namespace unknot::grow
