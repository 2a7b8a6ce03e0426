#include "core/reports/records/plan_document.h"

#include "core/model/json.h"
#include "core/reports/records/plan_terms.h"
#include "core/reports/records/unambiguous_json.h"

#include <QCryptographicHash>

namespace unknot {

namespace {

const QString planFormat = "unknot-plan";

QJsonArray withoutWording(const QJsonValue& entries) {
    QJsonArray result;
    for (const auto& entry : entries.toArray()) {
        QJsonObject terms = entry.toObject();
        terms.remove("text");
        result << terms;
    }
    return result;
}

/// Of the JSON as it stands, so that a plan keeps its digest when a later release writes more fields.
QString digestOf(const QJsonObject& json) {
    QJsonObject terms{{"steps", withoutWording(json["steps"])}, {"warnings", withoutWording(json["warnings"])}};
    for (const QString key : {"formatVersion", "request", "cluster", "basis", "leases"})
        terms[key] = json[key];
    // An unknown answer is not relied on, and leaves the digest as it is without one.
    if (const QJsonValue replicas = json["replicas"]; replicas.isObject() && replicas["answer"] != "unknown")
        terms["replicas"] = QJsonArray{replicas["answer"], replicas["atStake"]};
    for (const QJsonValue part : json["parts"].toArray())
        terms["parts"] = terms["parts"].toString() + digestOf(part.toObject());
    return QString::fromLatin1(
        QCryptographicHash::hash(compactJson(terms).toUtf8(), QCryptographicHash::Sha256).toHex());
}

void compareSteps(const std::vector<StepTerms>& confirmed, const std::vector<StepTerms>& fresh,
                  std::vector<Text>& changes) {
    if (std::ranges::equal(confirmed, fresh, &StepTerms::meansTheSameAs))
        return;
    const size_t known = changes.size();
    for (const StepTerms& step : confirmed)
        if (std::ranges::count(fresh, step.name(), &StepTerms::name) == 0)
            changes.push_back(Text::tr("the step \"%1\" is no longer needed").with(step.name()));
    for (const StepTerms& step : fresh)
        if (std::ranges::none_of(confirmed, [&](const StepTerms& each) { return each.meansTheSameAs(step); }))
            changes.push_back(
                (std::ranges::count(confirmed, step.name(), &StepTerms::name) > 0
                     ? Text::tr("the step \"%1\" now applies to an object with another UID, or has other content")
                     : Text::tr("the step \"%1\" is new"))
                    .with(step.name()));
    if (changes.size() == known)
        changes.push_back(Text::tr("the steps differ in number or order"));
}

} // namespace

QJsonObject toJson(const Plan& plan) {
    QJsonObject basis;
    for (const auto& [fact, value] : plan.basis.asKeyValueRange())
        basis[fact] = value;
    QJsonObject json = toJson(PlanTerms::of(plan));
    for (const QString& key : plan.details.keys())
        json[key] = plan.details[key];
    json["format"] = planFormat;
    json["formatVersion"] = PlanDocument::formatVersion;
    json["request"] = toJson(plan.request);
    json["cluster"] =
        plan.cluster
            ? QJsonValue(QJsonObject{{"server", plan.cluster->server}, {"uid", plan.cluster->systemNamespaceUid}})
            : QJsonValue();
    json["basis"] = basis;
    json["leases"] = QJsonArray::fromStringList(plan.leases);
    QJsonArray parts;
    for (const Plan& part : plan.parts)
        parts << toJson(part);
    if (!parts.isEmpty())
        json["parts"] = parts;
    json["summary"] = plan.summary.english();
    json["digest"] = digestOf(json);
    return json;
}

PlanDocument PlanDocument::of(const Plan& plan) {
    PlanDocument document{plan.request, plan.cluster,        plan.basis,
                          plan.leases,  PlanTerms::of(plan), toJson(plan).value("digest").toString()};
    std::ranges::transform(plan.parts, std::back_inserter(document.parts), of);
    document.setSignatures({.digest = document.digest});
    return document;
}

PlanDocument PlanDocument::parse(const QByteArray& bytes, const QString& name) {
    const QJsonObject json = parseUnambiguousJson(bytes, name, Text::tr("Save a plan with -o json."));
    if (!isOne(json))
        throw Error(json.contains("refused") ? Text::tr("%1 holds a refusal, not a plan.").with(name)
                                             : Text::tr("%1 is not a plan of Unknot's.").with(name));
    if (json["formatVersion"] != formatVersion)
        throw Error(Text::tr("%1 is in a plan format that this version of Unknot does not know.").with(name));
    PlanDocument document{.request = requestFromJson(json["request"]),
                          .leases = json["leases"].toVariant().toStringList(),
                          .terms = PlanTerms::fromJson(json),
                          .digest = digestOf(json)};
    document.wasEdited = json["digest"] != document.digest;
    if (const QJsonValue cluster = json["cluster"]; cluster.isObject())
        document.cluster = {cluster["server"].toString(), cluster["uid"].toString()};
    for (const QString& fact : json["basis"].toObject().keys())
        document.basis.insert(fact, json["basis"][fact].toString());
    for (const QJsonValue part : json["parts"].toArray())
        document.parts.push_back(parse(compactJson(part.toObject()).toUtf8(), name));
    document.setSignatures(Signatures::fromJson(Signatures::Of::Plan, document.digest, json["signatures"]));
    return document;
}

bool PlanDocument::isOne(const QJsonObject& json) {
    return json["format"] == planFormat;
}

void PlanDocument::setSignatures(const Signatures& given) {
    signatures = given;
    for (PlanDocument& part : parts)
        part.setSignatures(given);
}

std::vector<Text> PlanDocument::takeOverFrom(const PlanDocument& saved) {
    if (!request.hasSameAimAs(saved.request) || !cluster || !saved.cluster || cluster->server != saved.cluster->server)
        return {Text::tr("it is another plan")};
    const QString& uid = cluster->systemNamespaceUid;
    if (const QString& savedUid = saved.cluster->systemNamespaceUid;
        !uid.isEmpty() && !savedUid.isEmpty() && uid != savedUid)
        return {Text::tr("it is another cluster at the same address")};
    std::vector<Text> changes = saved.changesIn(*this);
    for (size_t index = 0; changes.empty() && index < std::min(parts.size(), saved.parts.size()); ++index)
        changes = saved.parts[index].changesIn(parts[index]);
    if (changes.empty() && !saved.signatures.armoured.isEmpty())
        setSignatures(saved.signatures);
    return changes;
}

void PlanDocument::forbidProbes() {
    request.options.noProbes = true;
    std::ranges::for_each(parts, &PlanDocument::forbidProbes);
}

QStringList PlanDocument::warningsToAccept() const {
    QStringList codes;
    for (const WarningTerms& warning : terms.warnings)
        if (warning.needsAccepting && !codes.contains(warning.code))
            codes << warning.code;
    return codes;
}

std::vector<Text> PlanDocument::changesIn(const PlanDocument& fresh) const {
    std::vector<Text> changes;
    QStringList facts = basis.keys() + fresh.basis.keys();
    facts.removeDuplicates();
    const auto shown = [](const QString& value) { return value.isEmpty() ? Text::tr("none") : Text(value); };
    for (const QString& fact : facts)
        if (basis.value(fact) != fresh.basis.value(fact))
            changes.push_back(Text::tr("%1 was %2 and is now %3")
                                  .with(fact, shown(basis.value(fact)), shown(fresh.basis.value(fact))));
    if (leases != fresh.leases)
        changes.push_back(Text::tr("it now concerns a different group of pods"));
    compareSteps(terms.steps, fresh.terms.steps, changes);
    if (const auto worsening =
            terms.replicas && fresh.terms.replicas ? terms.replicas->worseningIn(*fresh.terms.replicas) : std::nullopt)
        changes.push_back(*worsening);
    for (const WarningTerms& warning : fresh.terms.warnings)
        if (warning.needsAccepting && std::ranges::none_of(terms.warnings, [&](const WarningTerms& seen) {
                return seen.meansTheSameAs(warning);
            }))
            changes.push_back(Text::tr("the warning %1 is new (%2)").with(warning.code, warning.text));
    return changes;
}

} // namespace unknot
