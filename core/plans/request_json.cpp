#include "core/plans/request_json.h"

namespace unknot {

QJsonObject toJson(const PlanRequest& request) {
    const RuleOptions& options = request.options;
    return {{"remedy", remedyName(request.remedy)},
            {"namespace", request.ns},
            {"name", request.name},
            {"kind", request.kind},
            {"keep", request.keeper},
            {"volumes", QJsonArray::fromStringList(request.volumes)},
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
}

PlanRequest requestFromJson(const QJsonValue& json) {
    const QJsonValue options = json["options"];
    const auto remedy = remedyNamed(json["remedy"].toString());
    if (!remedy)
        throw Error(Text::tr("The plan names no remedy that this version of Unknot knows."));
    return {.remedy = *remedy,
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
                        .applications = applicationsFromJson(options["applications"])},
            .kind = json["kind"].toString(),
            .keeper = json["keep"].toString(),
            .volumes = json["volumes"].toVariant().toStringList()};
}

} // namespace unknot
