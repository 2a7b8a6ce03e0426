#include "app/cli/commands.h"
#include "app/cli/demand.h"
#include "core/fixes/remedies/retain/remedy.h"
#include "core/reports/render/commands.h"
#include "core/reports/render/impact_markdown.h"
#include "core/rules/deploys/deploy.h"
#include "core/sources/dumps/deploy_records.h"
#include "core/sources/dumps/manifests.h"
#include "core/views/findings/impact_topic.h"

namespace unknot {
namespace {

/// An option that does not apply must not be ignored: the answer would be to another question.
void rejectConflicts(const Invocation& call) {
    const QCommandLineParser& parser = call.parser();
    const auto exclude = [&](const QString& option, const QStringList& others) {
        for (const QString& other : others)
            if (parser.isSet(option) && parser.isSet(other))
                throw UsageError(Text::tr("--%1 does not go with --%2.").with(option, other));
    };
    if (parser.isSet("drain") && parser.isSet("cascade"))
        throw UsageError(Text::tr("--drain deletes no node, so it takes no --cascade."));
    exclude("drain", {"filename", "helm-release", "replicas", "sync", "delete"});
    exclude("replicas", {"filename", "helm-release", "sync", "delete", "cascade"});
    exclude("sync", {"helm-release", "delete", "cascade"});
    exclude("helm-release", {"delete", "selector"});
    const bool hasTargets = !call.operands().isEmpty();
    const bool hasManifests = parser.isSet("filename");
    const bool hasRelease = parser.isSet("helm-release");
    if (parser.isSet("force") && (!hasManifests || hasTargets || hasRelease || parser.isSet("delete")))
        throw UsageError(
            Text::tr("--force stands for kubectl apply --force, so it needs -f alone. Helm's --force deletes nothing. "
                     "For Argo CD and Flux, Unknot reads that setting from their objects."));
    if (parser.isSet("install") && (!hasManifests || !hasRelease))
        throw UsageError(Text::tr("--install needs --helm-release and -f."));
    if (hasManifests && !parser.isSet("delete") && parser.isSet("cascade"))
        throw UsageError(Text::tr("With -f, --cascade needs --delete."));
    if (hasManifests &&
        (call.operands().size() > 1 || (!hasTargets && (parser.isSet("selector") || parser.isSet("sync")))))
        throw UsageError(Text::tr("With -f, name at most one object: the one that deploys those manifests."));
    if (hasTargets ? hasRelease || (hasManifests && parser.isSet("delete")) : !hasManifests && !hasRelease)
        throw UsageError(Text::tr(
            "Name one thing to ask about: objects as KIND/NAME, a release with --helm-release, or manifests with -f."));
    if (parser.values("filename").contains("-") && call.options().dumps.contains("-"))
        throw UsageError(Text::tr("Only one of -f and --from can read standard input."));
    for (const QString option : {"filename", "helm-release", "namespace"})
        refuseEmptyValue(parser, option);
    for (const QString option : {"helm-release", "replicas"})
        refuseRepeatedValue(parser, option);
}

ImpactRequest::Deed deedOf(const QCommandLineParser& parser) {
    using enum ImpactRequest::Deed;
    const QString cascade = parser.value("cascade");
    if (parser.isSet("cascade") && cascade != "background" && cascade != "orphan")
        throw UsageError(Text::tr("--cascade: Choose background or orphan."));
    if (parser.isSet("drain"))
        return Drain;
    if (parser.isSet("replicas"))
        return Scale;
    if (parser.isSet("sync") || (parser.isSet("filename") && !parser.isSet("delete")))
        return Apply;
    return cascade == "orphan" ? DeleteOrphaning : Delete;
}

std::vector<ImpactRequest::Target> targetsOf(Invocation& call) {
    std::vector<ImpactRequest::Target> targets;
    for (const QString& operand : call.operands()) {
        // With a name, -l is what it is for every command: an option of the unbind's rules.
        if (call.parser().isSet("selector") && !operand.contains('/')) {
            for (const QString& kind : operand.split(',', Qt::SkipEmptyParts))
                targets.push_back({kind, call.namespaceFor(kind)});
        } else {
            const auto [kind, name] = kindAndNameIn(operand);
            targets.push_back({kind, call.namespaceFor(kind), name});
        }
    }
    return targets;
}

/// Manifests that all name their namespaces need no -n.
QString namespaceOf(Invocation& call, const ImpactRequest& request) {
    QStringList named;
    for (const Manifest& each : request.manifests)
        if (const Resource* declared = resources::known(each.object->id.kind);
            declared == nullptr || declared->scope == Scope::Namespaced)
            named << each.object->ns();
    return request.release.isEmpty() && !named.contains(QString()) ? named.value(0) : call.oneNamespace();
}

} // namespace

Impact impactAskedIn(Invocation& call) {
    rejectConflicts(call);
    const QCommandLineParser& parser = call.parser();
    bool isNumber = true;
    ImpactRequest request{.deed = deedOf(parser),
                          .selector = call.options().rules.selector,
                          .release = parser.value("helm-release"),
                          .installs = parser.isSet("install"),
                          .replicas = parser.isSet("replicas") ? parser.value("replicas").toInt(&isNumber) : 0,
                          .forces = parser.isSet("force")};
    if (!isNumber || request.replicas < 0)
        throw UsageError(Text::tr("--replicas: Give a number, such as 1."));
    request.manifests = readManifests(parser.values("filename"));
    request.targets = targetsOf(call);
    request.ns = request.targets.empty() ? namespaceOf(call, request) : request.targets.front().ns;
    return impactOf(call.evidence(), request, RecordsIn(call.evidence()), Knowledge::ofUser());
}

ExitStatus impactCommand(Invocation& call) {
    const std::optional<Demand> demand = Demand::of(call.parser());
    const Impact impact = impactAskedIn(call);
    const std::optional<Offer> retaining = retain::offerFor(impact);
    const Scan findings = demand ? findingsOf(impact) : Scan(); // The result points into it.
    const std::optional<ThresholdResult> result = demand ? std::optional(demand->judge(findings, call)) : std::nullopt;
    if (call.wantsJson()) {
        QJsonObject json = toJson(impact);
        if (retaining)
            json["retain"] = planCommandLine(retaining->request);
        if (result)
            json["failOn"] = toJson(*result);
        terminal::print(json);
    } else if (call.format() == u"markdown") {
        terminal::print(toMarkdown(impact, retaining, result));
    } else {
        terminal::print(toPlainText(impact, retaining, terminal::ink(), call.sourceArguments()) +
                        (result ? '\n' + toPlainText(*result, terminal::ink()) : QString()));
    }
    return result ? exitStatusOf(*result) : ExitStatus::Done;
}

} // namespace unknot
