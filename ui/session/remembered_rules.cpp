#include "ui/session/remembered_rules.h"

#include "core/fixes/remedies/unbind/remedy.h"
#include "core/reports/records/plan_terms.h"
#include "core/rules/knowledge/knowledge.h"
#include "core/sources/profiles/settings.h"

#include <QJsonDocument>

namespace unknot {

namespace {

/// Options tried on a dump must not reach the cluster that it is named after.
QString rulesKeyOf(const QString& name, bool isCluster) {
    return (isCluster ? "rules " : "file rules ") + name;
}

} // namespace

RuleOptions recallRules(const QString& name, bool isCluster, const Launch& launch) {
    const Settings settings;
    const QVariant own = settings.preference(rulesKeyOf(name, isCluster));
    const QJsonObject remembered =
        QJsonDocument::fromJson((own.isValid() ? own : settings.preference(rulesKeyOf(name, true))).toString().toUtf8())
            .object();
    RuleOptions rules =
        launch.rules.value_or(remembered.isEmpty() ? RuleOptions() : requestFromJson(remembered).options);
    rules.learn(Knowledge::ofUser());
    return rules;
}

void rememberRules(const QString& name, bool isCluster, const RuleOptions& rules) {
    RuleOptions lasting = rules.withoutChoices();
    lasting.localDrivers.clear();
    lasting.applications.clear();
    Settings().setPreference(rulesKeyOf(name, isCluster), compactJson(toJson(unbind::requestFor({}, lasting))));
}

} // namespace unknot
