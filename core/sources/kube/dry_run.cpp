#include "core/sources/kube/live_evidence.h"

#include "core/model/api_error.h"

#include <QJsonArray>

namespace unknot {

namespace {

QString claimName(const QJsonValue& claimTemplate, const QString& pod) {
    return claimTemplate["metadata"]["name"].toString() + '-' + pod;
}

QJsonObject claimFrom(const QJsonObject& set, const DryRun& run) {
    for (const QJsonValue each : set["spec"]["volumeClaimTemplates"].toArray()) {
        if (each["metadata"]["name"] != run.claimTemplate)
            continue;
        QJsonObject labels = each["metadata"]["labels"].toObject();
        const QJsonObject selected = set["spec"]["selector"]["matchLabels"].toObject();
        for (const QString& key : selected.keys())
            labels[key] = selected[key];
        return {{"metadata", QJsonObject{{"name", claimName(each, run.pod)},
                                         {"labels", labels},
                                         {"annotations", each["metadata"]["annotations"].toObject()}}},
                {"spec", each["spec"]}};
    }
    throw Error(Text::tr("%1 has no template %2").with(run.set.label(), run.claimTemplate));
}

QJsonObject podFrom(const QJsonObject& set, const DryRun& run) {
    QJsonObject spec = set["spec"]["template"]["spec"].toObject();
    QJsonArray volumes;
    QStringList names;
    for (const QJsonValue each : set["spec"]["volumeClaimTemplates"].toArray()) {
        names << each["metadata"]["name"].toString();
        volumes << QJsonObject{{"name", names.last()},
                               {"persistentVolumeClaim", QJsonObject{{"claimName", claimName(each, run.pod)}}}};
    }
    for (const QJsonValue each : spec["volumes"].toArray())
        if (!names.contains(each["name"].toString()))
            volumes << each;
    spec["volumes"] = volumes;
    if (!run.account.isEmpty())
        spec["serviceAccountName"] = run.account;
    QJsonObject metadata = set["spec"]["template"]["metadata"].toObject();
    metadata["name"] = run.pod;
    metadata["ownerReferences"] = QJsonArray{QJsonObject{{"apiVersion", set["apiVersion"]},
                                                         {"kind", run.set.kind.name},
                                                         {"name", run.set.name},
                                                         {"uid", set["metadata"]["uid"]},
                                                         {"controller", true}}};
    return {{"metadata", metadata}, {"spec", spec}};
}

/// RBAC and admission both answer 403, and only the words tell them apart.
Answer answerTo(const ApiError& error) {
    const QString words = error.message().english();
    // Admission comes before the name is looked at. A quota comes last, and still counts what is about to go.
    if (error.status() == status::conflict)
        return {};
    if (words.contains("exceeded quota"))
        return {.facts = {{"quota", words}}};
    if (words.contains("does not support dry run")) // A webhook with side effects: trying again would not help.
        return {.gap = Gap{Gap::Reason::NotCollected, error.message()}};
    const bool isRefusal = words.contains("is forbidden") || words.contains("is invalid") || words.contains("webhook");
    if (isRefusal && !words.contains("cannot create resource"))
        return {.facts = {{"refusal", words}}};
    return {.gap = gapFrom(error)};
}

} // namespace

Answer askAdmission(Client& client, const DryRun& run) {
    if (client.cluster()->isReadOnly()) // Admission webhooks would see it.
        return {.gap = Gap{Gap::Reason::NotCollected, Text::tr("the cluster is open read-only")}};
    const bool isPod = run.claimTemplate.isEmpty();
    const Resource& resource = isPod ? static_cast<const Resource&>(resources::pods) : resources::claims;
    QJsonObject body;
    try {
        const QJsonObject set =
            client.sendForJson({.path = pathOf(*resources::known(run.set.kind), run.set.ns, run.set.name)});
        body = isPod ? podFrom(set, run) : claimFrom(set, run);
    } catch (const Error& error) {
        return {.gap = gapFrom(error)};
    }
    body["apiVersion"] = resource.apiVersion();
    body["kind"] = resource.kind.name;
    try {
        client.send(
            {.method = Method::Post, .path = pathOf(resource, run.set.ns), .query = {{"dryRun", "All"}}, .body = body});
        return {};
    } catch (const ApiError& error) {
        return answerTo(error);
    } catch (const Error& error) {
        return {.gap = gapFrom(error)};
    }
}

} // namespace unknot
