#include "core/apply/preview.h"

#include "core/apply/audited_writes.h"
#include "core/fixes/plans/retain_pin.h"
#include "core/model/annotations.h"
#include "core/rules/claims/move_mark.h"

namespace unknot {

namespace {

bool createsAClaim(const Step& step) {
    return step.verb == Verb::Create && step.object.kind == resources::claims.kind;
}

/// Only these answers are known to say nothing of the step once its turn has come.
bool mayPassLater(const Step& step, const ApiError& error) {
    const QString words = error.message().english();
    // An earlier step makes what it needs or frees its name, or a runner waits until a budget allows it.
    if (error.saysAbsent() || error.status() == status::conflict || error.status() == status::tooManyRequests)
        return true;
    return words.contains("does not support dry run") ||
           (createsAClaim(step) && !isScaffolding(step.object) && words.contains("exceeded quota"));
}

} // namespace

DryRunResult dryRunOf(Client& client, const Step& step) {
    if (step.copy && step.copy->from.kind == resources::secrets.kind)
        return {Truth::Unknown, Text::tr("No dry run yet: the fix makes one as soon as it has read the manifest.")};
    try {
        client.send(requestFor(step, Effect::DryRun));
        return {Truth::Holds, Text::tr("RBAC allows it, and the server's dry run passed.")};
    } catch (const ApiError& error) {
        if (createsAClaim(step) && error.status() == status::conflict)
            return {Truth::Unknown, Text::tr("No dry run: the old claim still has that name.")};
        if (step.body["metadata"]["annotations"][annotation::move].isNull() && isRefusalOfThePin(error))
            return {Truth::Unknown, Text::tr("No dry run: the admission policy that keeps Retain refuses this step "
                                             "until an earlier step has removed Unknot's annotation.")};
        DryRunResult result{error.isDefinite() ? Truth::Fails : Truth::Unknown,
                            Text::tr("The dry run failed: %1").with(error.message())};
        if (!mayPassLater(step, error))
            result.obstacle = Text::tr("This fix cannot start, because it would stop halfway. The dry run of the step "
                                       "\"%1 %2\" failed: %3")
                                  .with(nameOf(step.verb), step.object.label(), error.message());
        return result;
    }
}

std::optional<Text> obstacleInDryRuns(Client& client, const Plan& plan) {
    std::optional<Text> first;
    for (const Step& step : plan.steps) // All of them, so that a rehearsal learns of each.
        if (const DryRunResult result = dryRunOf(client, step); !first)
            first = result.obstacle;
    return first;
}

} // namespace unknot
