#include "app/cli/commands.h"
#include "core/render/wording.h"

namespace unknot {
namespace {

ExitStatus showPlan(Invocation& call, const PlanRequest& request) {
    const Snapshot* file = call.file();
    const Preview preview = file != nullptr ? Preview{makePlan(*file, request)} : previewLive(call.client(), request);
    call.show(preview);
    if (preview.trailTrouble)
        terminal::remark(*preview.trailTrouble);
    const auto* plan = std::get_if<Plan>(&preview.result);
    if (plan != nullptr && plan->cluster && !call.wantsJson() && preview.missingRights.empty())
        terminal::remark(Text::tr("Nothing was changed. To go ahead, save this plan with -o json > plan.json and run "
                                  "unknotctl apply plan.json."));
    return plan != nullptr ? ExitStatus::Done : ExitStatus::Refused;
}

ApplyResult declined(Text reason) {
    return {.outcome = Outcome::Refused, .message = std::move(reason), .refusal = "invalid"};
}

/// Shows the plan as the cluster gives it now, never the file's own wording, and asks. Returns a refusal, if any.
std::optional<ApplyResult> askToConfirm(Client& client, const PlanDocument& document, Confirmation& confirmation) {
    if (!terminal::isInteractive())
        throw UsageError(Text::tr("Without a terminal to ask on, pass the plan's digest with --confirm."));
    if (const auto wrong = objectionTo(client, document))
        return declined(*wrong);
    const Preview preview = previewLive(client, document.request());
    for (const QString& line : toPlainText(preview).split('\n'))
        terminal::remark(line);
    const auto* plan = std::get_if<Plan>(&preview.result);
    if (plan == nullptr || !document.changesIn(PlanDocument(*plan)).empty())
        return declined(Text::tr("The cluster changed since this plan was saved. Plan again."));

    for (const QString& code : document.warningsToAccept()) {
        if (!confirmation.acceptedWarnings.contains(code) &&
            terminal::ask(Text::tr("Type %1 to accept that warning:").with(code)) != code)
            return declined(Text::tr("The warning %1 was not accepted.").with(code));
        confirmation.acceptedWarnings << code;
    }
    const QString& name = client.cluster()->name();
    const Text cluster = describeCluster(name, Settings().marksOf(name).production);
    if (terminal::ask(Text::tr("Type \"%1\" to apply this on %2:").with(plan->request.target(), cluster)) !=
        plan->request.target())
        return declined(Text::tr("The name was not typed."));
    confirmation.digest = document.digest();
    return std::nullopt;
}

} // namespace

ExitStatus planUnbindCommand(Invocation& call) {
    return showPlan(call, {Remedy::Unbind, call.oneNamespace(), call.operand(), call.options().rules});
}

ExitStatus planMigrateCommand(Invocation& call) {
    return showPlan(call,
                    {.remedy = Remedy::Migrate, .ns = call.oneNamespace(), .keeper = call.parser().value("keep")});
}

ExitStatus planRetireCommand(Invocation& call) {
    const auto [kind, name] = call.kindAndName();
    return showPlan(call, {.remedy = Remedy::Retire, .ns = call.namespaceFor(kind), .name = name, .kind = kind});
}

ExitStatus planRestartCommand(Invocation& call) {
    return showPlan(call, {Remedy::Restart, call.oneNamespace()});
}

ExitStatus planRestoreCommand(Invocation& call) {
    return showPlan(call, {.remedy = Remedy::Restore,
                           .ns = call.oneNamespace(),
                           .name = call.operand(),
                           .volumes = call.parser().values("volume")});
}

ExitStatus planClearMarksCommand(Invocation& call) {
    return showPlan(call, {Remedy::ClearMarks, call.oneNamespace()});
}

ExitStatus applyCommand(Invocation& call) {
    const PlanDocument document = PlanDocument::read(call.operand());
    Confirmation confirmation{call.parser().value("confirm"), listOption(call.parser(), "accept"),
                              call.options().timeouts, call.options().reason};
    std::optional<ApplyResult> result;
    if (!document.cluster() || call.options().namesAFile())
        result = declined(Text::tr("A file cannot be fixed. Plan and apply on the live cluster."));
    else if (!call.parser().isSet("confirm"))
        result = askToConfirm(call.client(), document, confirmation);
    if (!result) {
        Client client(call.client().cluster(), terminal::stopOnInterrupt());
        result = applyPlan(client, document, confirmation, terminal::remark);
    }
    call.show(result->toJson(), toPlainText(*result));
    return result->outcome == Outcome::Done      ? ExitStatus::Done
           : result->outcome == Outcome::Refused ? ExitStatus::Refused
                                                 : ExitStatus::Failed;
}

} // namespace unknot
