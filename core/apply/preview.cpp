#include "core/apply/preview.h"

#include "core/apply/fresh_plan.h"
#include "core/apply/identity.h"
#include "core/apply/lease.h"
#include "core/fixes/remedies/move/remedy.h"
#include "core/sources/kube/read_ahead.h"
#include "core/sources/profiles/settings.h"

namespace unknot {
namespace {

/// For the plan's steps, and for what goes with them: Leases and access reviews. One can be there twice.
std::vector<Right> rightsNeededBy(const Plan& plan) {
    std::vector<Right> rights;
    std::ranges::transform(plan.steps, std::back_inserter(rights), Right::toRun);
    for (const QString& subject : plan.leases) {
        rights.push_back(Right::to("create", resources::leases, plan.request.ns));
        for (const QString verb : {"get", "patch", "delete"})
            rights.push_back(Right::to(verb, resources::leases, plan.request.ns, Lease::nameFor(subject)));
    }
    std::ranges::copy(plan.furtherRights, std::back_inserter(rights));
    for (const Plan& part : plan.parts)
        std::ranges::copy(rightsNeededBy(part), std::back_inserter(rights));
    return rights;
}

Truth judgePermitted(const Evidence& reviews, const Right& right) {
    try {
        return isAllowed(reviews, reviewOf(right)) ? Truth::Holds : Truth::Fails;
    } catch (const Error&) {
        return Truth::Unknown;
    }
}

StepCheck checkStep(Client& client, const Evidence& reviews, const Step& step, Preview& preview) {
    const Right right = Right::toRun(step);
    const Truth permitted = judgePermitted(reviews, right);
    if (permitted == Truth::Fails)
        return {permitted, Truth::Unknown, Text::tr("You do not have permission to %1.").with(right.describe())};
    // A dry run stores nothing, but admission webhooks see it. Read-only promises not even that.
    if (client.cluster()->isReadOnly())
        return {permitted, Truth::Unknown, Text::tr("No dry run: the cluster is open read-only.")};
    const DryRunResult result = dryRunOf(client, step);
    if (!preview.failedDryRun)
        preview.failedDryRun = result.obstacle;
    return {permitted, result.admitted, result.answer};
}

Preview checkPlan(Client& client, Plan plan) {
    const LiveEvidence reviews(client);
    Preview preview{.context = client.cluster()->name()};
    for (const Step& step : plan.steps)
        preview.checks.push_back(checkStep(client, reviews, step, preview));
    preview.missingRights = missingRights(reviews, plan);
    preview.result = std::move(plan);
    return preview;
}

} // namespace

std::vector<Text> missingRights(const Evidence& reviews, const Plan& plan) {
    std::vector<Text> missing;
    QStringList named;
    for (const Right& right : rightsNeededBy(plan)) {
        const Text described = right.describe();
        if (!named.contains(described.english()) && judgePermitted(reviews, right) == Truth::Fails) {
            missing.push_back(described);
            named << described.english();
        }
    }
    return missing;
}

Preview previewLive(Client& client, const PlanRequest& asked) {
    PlanRequest request = asked;
    if (std::ranges::count(request.remedy->parameters, move::imageKey, &Parameter::key) > 0 &&
        request.argument(move::imageKey).isEmpty())
        request.arguments[move::imageKey] = {Settings().ofContext(client.cluster()->name()).moverImage};
    const auto rehearsal = [&] {
        const PlanResult result = makePlan(LiveEvidence(client), request);
        if (const auto* plan = std::get_if<Plan>(&result))
            checkPlan(client, *plan);
    };
    const ReadAhead ahead(client, {rehearsal, [&] { identityOf(client); }});
    const FreshPlan fresh(LiveEvidence(client), request);
    Preview preview{.result = fresh.judgement().result, .context = client.cluster()->name()};
    if (auto* plan = std::get_if<Plan>(&preview.result)) {
        plan->cluster = identityOf(client);
        for (Plan& part : plan->parts)
            part.cluster = plan->cluster;
        return checkPlan(client, std::move(*plan));
    }
    try {
        preview.recordId = recordJudgement(openingFor(client, Opening::Type::Refusal, request), fresh.judgement());
    } catch (const Error& error) {
        preview.trailTrouble = error.message();
    }
    return preview;
}

} // namespace unknot
