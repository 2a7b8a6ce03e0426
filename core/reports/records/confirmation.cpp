#include "core/reports/records/confirmation.h"

#include "core/fixes/plans/remedy.h"

namespace unknot {

namespace {

Text promiseFor(const QString& code) {
    const std::map<QString, Text> promises{{"machine-off", Text::tr("I checked that the machine is off")},
                                           {"starts-empty", Text::tr("I accept that the pod starts without its data")},
                                           {"no-replica", Text::tr("I accept that no other replica has this data")},
                                           {"data-loss", Text::tr("I accept that the application loses data")},
                                           {"others-down", Text::tr("I accept that fewer copies are left")},
                                           {"newer-writes", Text::tr("I accept that the newer writes stay behind")},
                                           {"may-return", Text::tr("I do not want to wait for the node")},
                                           {"downtime", Text::tr("I accept the downtime")},
                                           {"cold-copy", Text::tr("I accept the downtime")}};
    const auto known = promises.find(code);
    return known != promises.end() ? known->second : Text::tr("I have read this warning, and accept it");
}

Text whatHappensToTheData(const Plan& plan) {
    std::vector<Text> sentences{plan.request.remedy->onData};
    if (plan.request.remedy->givesUpDisks && plan.request.options.allowRebinding)
        sentences.push_back(Text::tr("Any claim may then take an old disk that was freed, and write over its data."));
    if (std::ranges::any_of(plan.warnings, &Warning::needsAccepting))
        sentences.push_back(Text::tr("The warnings say what else is at stake."));
    return Text::join(sentences, " ");
}

} // namespace

ConfirmationForm ConfirmationForm::of(const Plan& plan, const QString& clusterName, bool isProduction) {
    const Text cluster = (isProduction ? Text::tr("PRODUCTION cluster %1") : Text::tr("cluster %1")).with(clusterName);
    ConfirmationForm form{PlanDocument::of(plan), cluster, plan.notes};
    form.onData = whatHappensToTheData(plan);
    form.prompt = Text::tr("Type \"%1\" to apply this on %2:").with(plan.request.target(), form.cluster);
    for (const Step& step : plan.steps)
        if (plan.request.remedy->givesUpDisks && step.verb == Verb::Delete &&
            step.object.kind == resources::claims.kind)
            form.disksGivenUp.push_back(step.object);
    for (const Warning& warning : plan.warnings) {
        const auto known = std::ranges::find(form.acceptances, warning.code, &Acceptance::code);
        if (!warning.needsAccepting)
            form.cautions.push_back(warning.text);
        else if (known == form.acceptances.end())
            form.acceptances.push_back({warning.code, warning.text, promiseFor(warning.code)});
        else
            known->text = Text::join({known->text, warning.text}, " ");
    }
    return form;
}

std::optional<Text> ConfirmationForm::objectionTo(const QStringList& accepted, const QString& typedName) const {
    for (const Acceptance& each : acceptances)
        if (!accepted.contains(each.code))
            return Text::tr("The warning %1 was not accepted.").with(each.code);
    if (typedName.trimmed() != document.request.target())
        return Text::tr("The name was not typed, or does not match.");
    return std::nullopt;
}

std::optional<Text> obstacleToConfirming(const Plan& plan, const Preview& preview) {
    if (!preview.missingRights.empty())
        return Text::tr("You do not have permission to %1.").with(Text::join(preview.missingRights, "; "));
    if (preview.failedDryRun)
        return preview.failedDryRun;
    return plan.hasWork() ? std::nullopt : std::optional(Text::tr("There is nothing to do."));
}

} // namespace unknot
