#include "core/fixes/remedies/migrate/parts.h"

#include "core/fixes/operators/simplyblock.h"
#include "core/fixes/plans/rights.h"
#include "core/model/annotations.h"
#include "core/rules/scheduling/quotas_and_dry_runs.h"

#include <QJsonArray>

namespace unknot::migrate {

namespace {

const QString securityGroup = "security.openshift.io";
const QString constraints = "securitycontextconstraints";

QJsonObject pickGrantees(const QByteArray& answer) {
    const QJsonDocument constraint = parseJson(answer, constraints);
    return {{"users", constraint["users"].toArray()}, {"groups", constraint["groups"].toArray()}};
}

bool mayUse(const Evidence& evidence, const ObjectId& account, const QString& constraint) {
    if (isAllowed(evidence, reviewOf(account, {"use", securityGroup, constraints, account.ns, constraint})))
        return true;
    const QJsonObject listed =
        evidence.ask(Inquiry{{"apis", securityGroup, "v1", constraints, constraint}, {}, pickGrantees}).facts;
    const QStringList groups{"system:authenticated", "system:serviceaccounts", "system:serviceaccounts:" + account.ns};
    return listed["users"].toArray().contains(QString("system:serviceaccount:" + account.ns + ':' + account.name)) ||
           std::ranges::any_of(groups,
                               [&](const QString& group) { return listed["groups"].toArray().contains(group); });
}

/// A dry run cannot show this, since it still counts the old pod.
void checkQuotas(Run& run, const Evidence& evidence, const Pod& pod) {
    const Link fits = judgeQuotasOnReplacing(evidence, pod, pod.requests());
    if (fits.truth == Truth::Fails)
        throw Error(Text::tr("%1. So no pod was restarted.").with(fits.statement));
    if (fits.truth == Truth::Unknown)
        run.note(Text::tr("Unknot cannot tell whether the quotas allow the new pods: %1.").with(fits.statement));
}

} // namespace

QString constraintOf(const std::vector<const Pod*>& pods) {
    return pods.empty() ? QString() : pods.front()->annotations.value(annotation::securityContextConstraint);
}

void checkAdmission(Run& run, const DaemonSet& set, const QString& account) {
    const auto evidence = run.read();
    const auto pods = simplyblock::podsOf(*evidence, set).whole();
    const auto outdated = std::ranges::find_if(pods, [&](const Pod* pod) { return pod->account != account; });
    if (outdated != pods.end() && ownStrategyOf(set).value("type") != "OnDelete")
        checkQuotas(run, *evidence, **outdated);
    // A dry run cannot show this: OpenShift also counts the constraints of whoever sends it.
    const QString constraint = constraintOf(pods);
    if (!constraint.isEmpty() && !mayUse(*evidence, resources::accounts.id(set.ns(), account), constraint))
        throw Error(Text::tr("Unknot could not confirm that the account %1 may use the SecurityContextConstraints %2, "
                             "so the pods were not restarted. Grant them to that account, and plan again.")
                        .with(account, constraint));
    const Answer answer = evidence->ask(DryRun{set.id, set.name() + "-new", {}, account});
    if (answer.facts.contains("refusal"))
        throw Error(Text::tr("The API server would refuse a pod with the account %1, so no pod was restarted: %2")
                        .with(account, answer.facts["refusal"].toString()));
    if (answer.gap && answer.gap->reason == Gap::Reason::Failed)
        throw Error(Text::tr("The dry run of a pod with the account %1 failed, so no pod was restarted: %2")
                        .with(account, answer.gap->cause));
    if (answer.gap)
        run.note(Text::tr("No dry run of a pod with the account %1: %2").with(account, answer.gap->cause));
}

} // namespace unknot::migrate
