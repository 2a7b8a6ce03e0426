#include "core/reports/records/plan_terms.h"

#include "core/fixes/remedies/registry.h"

#include <QJsonArray>

namespace unknot {

namespace {

QJsonValue toJson(const Parameter& parameter, const QStringList& values) {
    switch (parameter.form) {
    case Parameter::Form::Flag:
        return !values.isEmpty();
    case Parameter::Form::One:
        return values.value(0);
    case Parameter::Form::Many:
        break;
    }
    return QJsonArray::fromStringList(values);
}

QStringList valuesFromJson(const QJsonValue& json) {
    return json.isUndefined() || json == false || json == QString("") ? QStringList()
           : json.isBool()                                            ? QStringList{"true"}
                                                                      : json.toVariant().toStringList();
}

} // namespace

QJsonObject toJson(const PlanRequest& request) {
    const RuleOptions& options = request.options;
    QJsonObject json{{"remedy", request.remedy->name},
                     {"namespace", request.ns},
                     {"name", request.name},
                     {"kind", request.kind},
                     {"keep", ""}, // Programs may count on these two in every request.
                     {"volumes", QJsonArray()},
                     {"options", QJsonObject{{"selector", options.selector.toString()},
                                             {"unbindAfter", formatDuration(options.unbindAfter)},
                                             {"disablePvcRebindingGateExemption", options.exemptionDisabled},
                                             {"allowPvRebinding", options.allowRebinding},
                                             {"operatorClusterName", options.operatorClusterName},
                                             {"rules", options.isExtended() ? "extended" : "standard"},
                                             {"localDrivers", QJsonArray::fromStringList(options.localDrivers)},
                                             {"giveUp", QJsonArray::fromStringList(options.chosenClaims)},
                                             {"multiNodeOverride", options.multiNodeOverride},
                                             {"applications", toJson(options.applications)}}}};
    if (options.noProbes)
        json["noProbes"] = true;
    for (const Parameter& parameter : request.remedy->parameters)
        if (!request.arguments.value(parameter.key).isEmpty())
            json[parameter.key] = toJson(parameter, request.arguments.value(parameter.key));
    return json;
}

PlanRequest requestFromJson(const QJsonValue& json) {
    const QJsonValue options = json["options"];
    const Remedy* remedy = remedyNamed(json["remedy"].toString());
    if (remedy == nullptr)
        throw Error(Text::tr("The plan names no fix that this version of Unknot knows."));
    PlanRequest request{.remedy = remedy,
                        .ns = json["namespace"].toString(),
                        .name = json["name"].toString(),
                        .options = {.selector = Selector::parse(options["selector"].toString()),
                                    .unbindAfter = parseDuration(options["unbindAfter"].toString()),
                                    .exemptionDisabled = options["disablePvcRebindingGateExemption"].toBool(),
                                    .allowRebinding = options["allowPvRebinding"].toBool(),
                                    .operatorClusterName = options["operatorClusterName"].toString(),
                                    .rules = options["rules"] == "extended" ? Rules::Extended : Rules::Standard,
                                    .localDrivers = options["localDrivers"].toVariant().toStringList(),
                                    .chosenClaims = options["giveUp"].toVariant().toStringList(),
                                    .multiNodeOverride = options["multiNodeOverride"].toString(),
                                    .applications = applicationsFromJson(options["applications"]),
                                    .noProbes = json["noProbes"].toBool()},
                        .kind = json["kind"].toString()};
    for (const Parameter& parameter : remedy->parameters)
        request.arguments[parameter.key] = valuesFromJson(json[parameter.key]);
    return request;
}

} // namespace unknot
