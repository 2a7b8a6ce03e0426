#include "core/reports/records/opening.h"

#include "core/model/enums.h"
#include "core/reports/records/plan_terms.h"

#include <QJsonArray>

namespace unknot {

namespace {

PlanRequest readRequest(const QJsonValue& json) {
    try {
        return requestFromJson(json);
    } catch (const Error&) { // The record is listed all the same, and verifying it says what is wrong.
        return {.ns = json["namespace"].toString(), .name = json["name"].toString()};
    }
}

} // namespace

QString nameOf(Opening::Type type) {
    switch (type) {
    case Opening::Type::Diagnosis:
        return "diagnosis";
    case Opening::Type::Refusal:
        return "refusal";
    case Opening::Type::Apply:
        return "apply";
    }
    return {};
}

QJsonObject toJson(const Opening& opening) {
    const auto& user = opening.user;
    QJsonObject json{{"type", nameOf(opening.type)},
                     {"cluster", QJsonObject{{"name", opening.clusterName},
                                             {"server", opening.cluster.server},
                                             {"uid", opening.cluster.systemNamespaceUid},
                                             {"production", opening.isProduction}}},
                     {"identity", user ? QJsonObject{{"username", user->name},
                                                     {"uid", user->uid},
                                                     {"groups", QJsonArray::fromStringList(user->groups)}}
                                       : QJsonObject()},
                     {"request", toJson(opening.request)},
                     {"acceptedWarnings", QJsonArray::fromStringList(opening.acceptedWarnings)},
                     {"reason", opening.reason},
                     {"digest", opening.confirmedDigest},
                     {"program", opening.program},
                     {"ruleSetVersion", opening.ruleSet}};
    if (!opening.signers.empty()) {
        json["signers"] = toJson(opening.signers);
        json["signedDigest"] = opening.signedDigest;
    }
    return json;
}

Opening Opening::fromJson(const QJsonObject& json) {
    const QJsonValue cluster = json["cluster"];
    std::vector<Signer> signers;
    for (const QJsonValue each : json["signers"].toArray())
        signers.push_back(Signer::fromJson(each));
    return {valueNamed<Type>(json["type"].toString()).value_or(Type::Apply),
            cluster["name"].toString(),
            {cluster["server"].toString(), cluster["uid"].toString()},
            User::fromJson(json["identity"]),
            readRequest(json["request"]),
            json["acceptedWarnings"].toVariant().toStringList(),
            json["reason"].toString(),
            json["digest"].toString(),
            json["program"].toString(),
            json["ruleSetVersion"].toInt(),
            cluster["production"].toBool(),
            signers,
            json["signedDigest"].toString()};
}

std::optional<User> User::fromJson(const QJsonValue& json) {
    if (json.toObject().isEmpty())
        return std::nullopt;
    return User{json["username"].toString(), json["uid"].toString(), json["groups"].toVariant().toStringList()};
}

} // namespace unknot
