#include "core/rules/ownership/protection.h"

#include "core/model/decoder.h"
#include "core/model/json.h"
#include "core/model/shell.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace unknot {

namespace {

const QString namePrefix = "unknot-protect-";
const QString protectsKey = "unknot/protects"; // PLURAL.GROUP/KIND/NAMESPACE/NAME

/// CEL reads a JSON string.
QString celString(const QString& text) {
    return compactJson(QJsonArray{text}).sliced(1).chopped(1);
}

QJsonObject bodyOf(const Protection& protection, const Resource& half, const QJsonObject& spec) {
    const ObjectId& id = protection.object;
    const QStringList target{protection.resource.qualifiedPlural(), id.kind.name, id.ns, id.name};
    return {{"apiVersion", half.apiVersion()},
            {"kind", half.kind.name},
            {"metadata", QJsonObject{{"name", protection.name()},
                                     {"labels", QJsonObject{{"app.kubernetes.io/managed-by", "unknot"}}},
                                     {"annotations", QJsonObject{{protectsKey, target.join('/')}}}}},
            {"spec", spec}};
}

std::optional<Protection> namedBy(const Object& half) {
    const QStringList parts = half.annotations.value(protectsKey).split('/');
    if (parts.size() != 4 || !isOfAProtection(half.id))
        return std::nullopt;
    const Kind kind{parts[0].section('.', 1), parts[1]};
    // Discovery finds the version of any other group.
    const Protection protection{{kind, kind.group.isEmpty() ? "v1" : "", parts[0].section('.', 0, 0),
                                 parts[2].isEmpty() ? Scope::Cluster : Scope::Namespaced,
                                 resources::known(kind) != nullptr ? resources::known(kind)->detail : Detail::Metadata},
                                {kind, parts[2], parts[3]}};
    return protection.name() == half.name() ? std::optional(protection) : std::nullopt;
}

} // namespace

QString Protection::name() const {
    const QByteArray hash = QCryptographicHash::hash(keyOf(object).toUtf8(), QCryptographicHash::Sha256);
    return namePrefix + object.kind.name.toLower() + '-' + QString::fromLatin1(hash.toHex().left(12));
}

QJsonObject Protection::policyBody() const {
    const QJsonObject rule{{"operations", QJsonArray{"DELETE"}},
                           {"apiGroups", QJsonArray{object.kind.group}},
                           {"apiVersions", QJsonArray{"*"}},
                           {"resources", QJsonArray{resource.plural}},
                           {"scope", "*"}};
    QJsonObject constraints{{"resourceRules", QJsonArray{rule}}};
    QStringList lifting{"unknotctl", "plan", "unprotect", resource.qualifiedPlural() + '/' + object.name};
    if (!object.ns.isEmpty()) {
        constraints["namespaceSelector"] =
            QJsonObject{{"matchLabels", QJsonObject{{"kubernetes.io/metadata.name", object.ns}}}};
        lifting << "-n" << object.ns;
    }
    // Not resourceNames: the deletion of a whole collection carries no name.
    const QJsonObject condition{{"name", "this-object"},
                                {"expression", "oldObject.metadata.name == " + celString(object.name)}};
    const QJsonObject validation{
        {"expression", object.ns.isEmpty() ? "false" : "has(namespaceObject.metadata.deletionTimestamp)"},
        {"reason", "Forbidden"},
        {"message", "Unknot protects " + object.label() + " from deletion. To lift that: " + shellCommand(lifting)}};
    return bodyOf(*this, resources::policies,
                  {{"failurePolicy", "Ignore"},
                   {"matchConstraints", constraints},
                   {"matchConditions", QJsonArray{condition}},
                   {"validations", QJsonArray{validation}}});
}

QJsonObject Protection::bindingBody() const {
    return bodyOf(*this, resources::policyBindings,
                  {{"policyName", name()}, {"validationActions", QJsonArray{"Deny"}}});
}

std::vector<const Object*> Protection::halves() const {
    std::vector<const Object*> both{binding, policy};
    std::erase(both, nullptr);
    return both;
}

bool Protection::wasEdited() const {
    if (binding != nullptr && !binding->enforces(name()))
        return true;
    return policy != nullptr && !isAsMade(*policy, policyBody());
}

bool isAsMade(const AdmissionPolicy& policy, QJsonObject manifest) {
    manifest["metadata"] = QJsonObject{{"name", policy.name()}, {"uid", policy.uid}};
    const ObjectPtr asMade = Decoder().selfDescribed(compactJson(manifest).toUtf8());
    return asMade->as<AdmissionPolicy>()->spec == policy.spec;
}

QString Protection::retiring() const {
    for (const Object* half : halves())
        if (half->annotations.contains(whileRetiringKey))
            return half->annotations.value(whileRetiringKey);
    return {};
}

Link Protection::link() const {
    return (isWhole()
                ? Link::holds(protectedRule,
                              Text::tr("The admission policy %1 refuses to delete %2").with(name(), object.label()))
                : Link::fails(protectedRule, Text::tr("The admission policy %1 was edited or is incomplete, so it "
                                                      "might not prevent the deletion of %2")
                                                 .with(name(), object.label())))
        .on(resources::policies.id({}, name()));
}

Protection Protections::of(const Resource& resource, const ObjectId& object) const {
    const auto found = std::ranges::find(items, object, &Protection::object);
    return found == items.end() ? Protection{resource, object}
                                : Protection{resource, object, found->policy, found->binding};
}

Protections listProtections(const Evidence& evidence) {
    const auto [policies, policyGap] = evidence.list<AdmissionPolicy>();
    const auto [bindings, bindingGap] = evidence.list<AdmissionPolicyBinding>();
    std::map<QString, Protection> byName;
    for (const AdmissionPolicy* policy : policies)
        if (const auto named = namedBy(*policy))
            byName.try_emplace(policy->name(), *named).first->second.policy = policy;
    for (const AdmissionPolicyBinding* binding : bindings)
        if (const auto named = namedBy(*binding))
            byName.try_emplace(binding->name(), *named).first->second.binding = binding;
    Protections all{.gap = policyGap ? policyGap : bindingGap};
    all.items.reserve(byName.size());
    for (const auto& [name, protection] : byName)
        all.items.push_back(protection);
    return all;
}

bool isInForce(const Evidence& evidence, const Protection& protection) {
    if (!protection.isWhole() || std::ranges::any_of(protection.halves(), &Object::terminating))
        return false;
    const QString& ns = protection.object.ns;
    const Object* space = ns.isEmpty() ? nullptr : evidence.findObject(resources::namespaces, {}, ns).object;
    return space == nullptr || !space->terminating;
}

bool isOfAProtection(const ObjectId& id) {
    return (id.kind == resources::policies.kind || id.kind == resources::policyBindings.kind) &&
           id.name.startsWith(namePrefix);
}

Truth servesPolicies(const Snapshot& snapshot) {
    const Store& store = snapshot.store(resources::policies.kind);
    if (!store.served)
        return Truth::Fails;
    if (store.resource.version.isEmpty())
        return Truth::Unknown;
    return store.resource.version == resources::policies.version ? Truth::Holds : Truth::Fails;
}

std::optional<Text> objectionToProtecting(const Object& object) {
    const Kind& kind = object.id.kind;
    if (object.terminating)
        return Text::tr("%1 is already being deleted, and no policy can take that back.").with(object.id.label());
    if (kind == resources::pods.kind)
        return Text::tr("A policy cannot protect a pod, because an eviction bypasses it. Protect the pod's controller, "
                        "or give the pod a disruption budget.");
    if (kind == resources::volumes.kind)
        return Text::tr("A policy would not keep the data, because a provisioner erases the disk before it deletes the "
                        "PersistentVolume. Protect the claim, or set Retain.");
    if (kind.group == resources::policies.kind.group)
        return Text::tr("The API server applies no policy to its own admission settings.");
    return std::nullopt;
}

} // namespace unknot
