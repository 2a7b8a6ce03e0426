#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "core/apply/preview.h"
#include "core/apply/second_signer.h"
#include "core/fixes/remedies/protect/remedy.h"
#include "core/fixes/remedies/retain/remedy.h"
#include "core/model/files.h"
#include "core/reports/audit/trail.h"
#include "core/reports/records/follow_up.h"
#include "core/reports/render/wording.h"
#include "core/sources/kube/json_to_yaml.h"

namespace unknot {
namespace {

PlanRequest requestToRetain(Invocation& call) {
    const QStringList named = call.parser().values("volume");
    const bool asksAboutMore =
        named.isEmpty() || !call.operands().isEmpty() ||
        std::ranges::any_of(QStringList{"filename", "helm-release", "replicas", "delete", "sync", "drain"},
                            [&](const QString& option) { return call.parser().isSet(option); });
    std::map<QString, QString> volumes;
    if (asksAboutMore) {
        const Impact impact = impactAskedIn(call);
        volumes = impact.volumesAtStake;
        for (const auto& [resource, gap] : impact.dataDoubts.entries())
            terminal::remark(Text::tr("There may be further volumes: %1.").with(gap.cause));
    }
    for (const QString& name : named)
        volumes.emplace(name, call.evidence().require<Volume>({}, name).claimRef.ns);
    return retain::requestFor(volumes);
}

PlanRequest requestOf(Invocation& call, const Remedy& remedy) {
    PlanRequest request{.remedy = &remedy, .options = remedy.takesRuleOptions ? call.options().rules : RuleOptions()};
    request.options.noProbes = call.options().rules.noProbes;
    switch (remedy.target) {
    case Remedy::Target::Namespace:
        request.ns = call.oneNamespace();
        break;
    case Remedy::Target::Object:
        request.ns = remedy.targetKind->scope == Scope::Namespaced ? call.oneNamespace() : QString();
        request.name = call.operand();
        break;
    case Remedy::Target::Name:
        request.ns = call.options().namespaces.isEmpty() ? QString() : call.oneNamespace();
        request.name = call.operand();
        break;
    case Remedy::Target::Volumes:
        return requestToRetain(call);
    case Remedy::Target::Nodes:
        request.name = call.operands().join(',');
        break;
    case Remedy::Target::AnyObject:
        std::tie(request.kind, request.name) = remedy.defaultKind.isEmpty() || call.operand().contains('/')
                                                   ? kindAndNameIn(call.operand())
                                                   : std::pair(remedy.defaultKind, call.operand());
        request.ns = call.namespaceFor(request.kind);
        break;
    }
    for (const auto& [option, key, form, valueName, help, label] : remedy.parameters)
        if (call.parser().isSet(option))
            request.arguments[key] =
                form == Parameter::Form::Many
                    ? call.parser().values(option)
                    : QStringList{form == Parameter::Form::One ? call.parser().value(option) : "true"};
    return request;
}

/// Shows the plan as the cluster gives it now, never the file's own wording, and asks. What was shown
/// takes the document's place. Returns a refusal, if any.
std::optional<ApplyResult> askToConfirm(Client& client, PlanDocument& document, Confirmation& confirmation) {
    if (!terminal::isInteractive())
        throw UsageError(Text::tr("Without a terminal to ask on, pass the plan's digest with --confirm."));
    if (const auto wrong = objectionTo(client, document))
        return ApplyResult::declined(*wrong);
    const QString& name = client.cluster()->name();
    if (const auto lack = lackOfSignature(document, name, {}))
        return ApplyResult::declined(*lack);
    const Preview preview = previewLive(client, document.request);
    terminal::remarkPage(toPlainText(preview, terminal::ink(terminal::Stream::Error)) + '\n');
    const auto* plan = std::get_if<Plan>(&preview.result);
    PlanDocument shown = plan != nullptr ? PlanDocument::of(*plan) : PlanDocument();
    if (plan == nullptr || !shown.takeOverFrom(document).empty())
        return ApplyResult::declined(Text::tr("The cluster changed since this plan was saved. Plan again."));

    if (const auto obstacle = obstacleToConfirming(*plan, preview))
        return ApplyResult::declined(*obstacle);

    const auto form = ConfirmationForm::of(*plan, name, Settings().ofContext(name).production);
    terminal::remark(form.onData);
    QStringList& accepted = confirmation.acceptedWarnings;
    const bool acceptsAll = std::ranges::all_of(form.acceptances, [&](const ConfirmationForm::Acceptance& each) {
        if (!accepted.contains(each.code) &&
            terminal::ask(Text::tr("Type %1 to accept that warning:").with(each.code)) == each.code)
            accepted << each.code;
        return accepted.contains(each.code);
    });
    if (const auto objection = form.objectionTo(accepted, acceptsAll ? terminal::ask(form.prompt) : QString()))
        return ApplyResult::declined(*objection);
    document = shown;
    confirmation.digest = document.digest;
    return std::nullopt;
}

ExitStatus showPlan(Invocation& call, const PlanRequest& request) {
    const Snapshot* file = call.file();
    const Preview preview = file != nullptr ? Preview{makePlan(*file, request)} : previewLive(call.client(), request);
    call.show(preview);
    if (preview.trailTrouble)
        terminal::remark(*preview.trailTrouble);
    const auto* plan = std::get_if<Plan>(&preview.result);
    if (plan != nullptr && plan->cluster && !call.wantsJson() && preview.missingRights.empty() && !preview.failedDryRun)
        terminal::remark(Text::tr("Nothing was changed. To go ahead, save this plan with -o json > plan.json and run "
                                  "unknotctl apply plan.json."));
    return plan != nullptr ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus printManifests(Invocation& call, const PlanRequest& request) {
    const Preview preview{makePlan(call.evidence(), request)};
    const auto* plan = std::get_if<Plan>(&preview.result);
    if (plan == nullptr) {
        terminal::remark(std::get<Refusal>(preview.result).reason);
        return ExitStatus::Refused;
    }
    terminal::print(toYaml(plan->manifests));
    terminal::remark(Text::tr("Before you remove these policies again, run plan unprotect. If a protected object's "
                              "owner is gone, removing its policy gets the object deleted."));
    return ExitStatus::Done;
}

} // namespace

ExitStatus planCommand(Invocation& call, const Remedy& remedy) {
    const PlanRequest request = requestOf(call, remedy);
    return request.argument(protect::yamlKey).isEmpty() ? showPlan(call, request) : printManifests(call, request);
}

ExitStatus finishCommand(Invocation& call) {
    const FollowUp rest = finishing(trail::read(call.operand()));
    if (const QString server = call.client().cluster()->server(); server != rest.server)
        throw Error(Text::tr("The plan is for another cluster: %1, not %2.").with(rest.server, server));
    return showPlan(call, rest.request);
}

ExitStatus applyCommand(Invocation& call) {
    PlanDocument document = PlanDocument::parse(readTextFile(call.operand(), mebibytesOf::plan), call.operand());
    if (call.options().rules.noProbes)
        document.forbidProbes();
    Confirmation confirmation{call.parser().value("confirm"), listOption(call.parser(), "accept"),
                              call.options().timeouts, call.options().reason, call.parser().value("key")};
    std::optional<ApplyResult> result;
    if (!document.cluster || call.options().namesAFile())
        result = ApplyResult::declined(Text::tr("A file cannot be fixed. Plan and apply on the live cluster."));
    else if (!call.parser().isSet("confirm"))
        result = askToConfirm(call.client(), document, confirmation);
    if (!result) {
        Client client(call.client().cluster(), terminal::stopOnInterrupt());
        progress::end(); // The run has lines of its own.
        if (!call.parser().isSet("confirm"))
            confirmation.askAgain = [](const Text& question) {
                return terminal::ask(Text::tr("%1 Type yes to go on:").with(question)).trimmed() == u"yes";
            };
        result = applyPlan(client, document, confirmation, [](const Progress& each) {
            terminal::remark(each.member.isEmpty() ? each.text : Text::tr("%1: %2").with(each.member, each.text));
        });
    }
    call.show(toJson(*result), toPlainText(*result, terminal::ink()));
    return result->outcome == Outcome::Done      ? ExitStatus::Done
           : result->outcome == Outcome::Refused ? ExitStatus::Refused
                                                 : ExitStatus::Failed;
}

} // namespace unknot
