#include "core/records/plan_document.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/records/request_json.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {
namespace {

const QString planFormat = "unknot-plan";

QJsonObject stepJson(const Step& step) {
    QJsonArray changes;
    for (const auto& [field, before, after] : step.changes)
        changes << QJsonObject{{"field", field}, {"before", before}, {"after", after}};
    QJsonObject json{{"verb", nameOf(step.verb)},
                     {"object", step.object.toString()},
                     {"changes", changes},
                     {"text", step.purpose.english()}};
    if (step.verb == Verb::Create)
        json["body"] = step.body;
    else
        json["uid"] = step.uid;
    return json;
}

QJsonArray withoutWording(const QJsonValue& entries) {
    QJsonArray result;
    for (const auto& entry : entries.toArray()) {
        QJsonObject terms = entry.toObject();
        terms.remove("text");
        result << terms;
    }
    return result;
}

QString nameOfStep(const QJsonValue& step) {
    return step["verb"].toString() + ' ' + step["object"].toString();
}

void compareSteps(const QJsonArray& confirmed, const QJsonArray& fresh, std::vector<Text>& changes) {
    if (confirmed == fresh)
        return;
    const size_t known = changes.size();
    const auto has = [](const QJsonArray& steps, const QString& name) {
        return std::any_of(steps.begin(), steps.end(),
                           [&](const QJsonValue& step) { return nameOfStep(step) == name; });
    };
    for (const auto& step : confirmed)
        if (!has(fresh, nameOfStep(step)))
            changes.push_back(Text::tr("the step \"%1\" is no longer needed").with(nameOfStep(step)));
    for (const auto& step : fresh)
        if (!confirmed.contains(step))
            changes.push_back((has(confirmed, nameOfStep(step))
                                   ? Text::tr("the step \"%1\" finds another UID or content")
                                   : Text::tr("the step \"%1\" is new"))
                                  .with(nameOfStep(step)));
    if (changes.size() == known)
        changes.push_back(Text::tr("the steps differ in number or order"));
}

} // namespace

QJsonArray toJson(const std::vector<Warning>& warnings) {
    QJsonArray json;
    for (const Warning& warning : warnings)
        json << QJsonObject{{"code", warning.code},
                            {"needsAccepting", warning.needsAccepting},
                            {"object", warning.object ? QJsonValue(warning.object->toString()) : QJsonValue()},
                            {"text", warning.text.english()}};
    return json;
}

PlanDocument::PlanDocument(const Plan& plan) {
    QJsonArray steps;
    for (const Step& step : plan.steps)
        steps << stepJson(step);
    QJsonObject basis;
    for (const auto& [fact, value] : plan.basis.asKeyValueRange())
        basis[fact] = value;
    m_json = {{"format", planFormat},
              {"formatVersion", formatVersion},
              {"request", toJson(plan.request)},
              {"cluster", plan.cluster ? QJsonValue(QJsonObject{{"server", plan.cluster->server},
                                                                {"uid", plan.cluster->systemNamespaceUid}})
                                       : QJsonValue()},
              {"basis", basis},
              {"leases", QJsonArray::fromStringList(plan.leases)},
              {"steps", steps},
              {"warnings", toJson(plan.warnings)},
              {"summary", plan.summary.english()}};
    for (const QString& key : plan.details.keys())
        m_json[key] = plan.details[key];
    m_json["digest"] = digest();
}

PlanDocument PlanDocument::read(const QString& path) {
    const QJsonObject json = parseJson(readTextFile(path), path, Text::tr("Save a plan with -o json.")).object();
    if (json["format"] != planFormat)
        throw Error(json.contains("refused") ? Text::tr("%1 holds a refusal, not a plan.").with(path)
                                             : Text::tr("%1 is not a plan of Unknot's.").with(path));
    if (json["formatVersion"] != formatVersion)
        throw Error(Text::tr("%1 is in a plan format that this version of Unknot does not know.").with(path));
    return PlanDocument(json);
}

QString PlanDocument::digest() const {
    QJsonObject terms{{"steps", withoutWording(m_json["steps"])}, {"warnings", withoutWording(m_json["warnings"])}};
    for (const QString key : {"formatVersion", "request", "cluster", "basis", "leases"})
        terms[key] = m_json[key];
    return QString::fromLatin1(
        QCryptographicHash::hash(compactJson(terms).toUtf8(), QCryptographicHash::Sha256).toHex());
}

PlanRequest PlanDocument::request() const {
    return requestFromJson(m_json["request"]);
}

std::optional<ClusterIdentity> PlanDocument::cluster() const {
    const QJsonValue json = m_json["cluster"];
    if (!json.isObject())
        return std::nullopt;
    return ClusterIdentity{json["server"].toString(), json["uid"].toString()};
}

QStringList PlanDocument::leases() const {
    return m_json["leases"].toVariant().toStringList();
}

QStringList PlanDocument::warningsToAccept() const {
    QStringList codes;
    for (const QJsonValue warning : m_json["warnings"].toArray())
        if (warning["needsAccepting"].toBool())
            codes << warning["code"].toString();
    codes.removeDuplicates();
    return codes;
}

std::vector<Text> PlanDocument::changesIn(const PlanDocument& fresh) const {
    std::vector<Text> changes;
    const QJsonObject before = m_json["basis"].toObject();
    const QJsonObject after = fresh.m_json["basis"].toObject();
    QStringList facts = before.keys() + after.keys();
    facts.removeDuplicates();
    const auto shown = [](const QJsonValue& value) {
        return value.toString().isEmpty() ? Text::tr("none") : Text(value.toString());
    };
    for (const QString& fact : facts)
        if (before[fact] != after[fact])
            changes.push_back(Text::tr("%1 was %2 and is now %3").with(fact, shown(before[fact]), shown(after[fact])));
    if (leases() != fresh.leases())
        changes.push_back(Text::tr("it concerns another group now"));
    compareSteps(withoutWording(m_json["steps"]), withoutWording(fresh.m_json["steps"]), changes);

    const QJsonArray seen = withoutWording(m_json["warnings"]);
    for (const QJsonValue warning : fresh.m_json["warnings"].toArray())
        if (warning["needsAccepting"].toBool() && !seen.contains(withoutWording(QJsonArray{warning}).first()))
            changes.push_back(
                Text::tr("the warning %1 is new (%2)").with(warning["code"].toString(), warning["text"].toString()));
    return changes;
}

} // namespace unknot
