#include "core/fixes/remedies/clear_marks/remedy.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/claims/maker.h"

namespace unknot::clearMarks {

namespace {

QString namespaceOf(const InFlightMark& mark) {
    return mark.group ? mark.group->ns : mark.claim ? mark.claim->ns : mark.volume->claimRef.ns;
}

/// Holds if the mark may go.
Link judgeLeftOver(const Evidence& evidence, const InFlightMark& mark) {
    constexpr Rule rule = "left-over";
    const ObjectId& volume = mark.volume->id;
    if (!mark.group || !mark.claim)
        return Link::holds(rule, Text::tr("The unbind annotation on volume %1 is malformed").with(volume.name))
            .on(volume);
    Link settled = judgeSettled(evidence, mark);
    if (settled.truth != Truth::Fails)
        return settled;

    const auto& [ns, claim, uid] = *mark.claim;
    const auto sets = evidence.list<StatefulSet>({ns});
    const auto pods = evidence.list<Pod>({ns});
    if (sets.gap)
        return Link::notRead(rule, resources::statefulSets, *sets.gap).on(volume);
    if (pods.gap)
        return Link::notRead(rule, resources::pods, *pods.gap).on(volume);
    const auto mountsIt = [&](const Pod* pod) { return pod->mountsClaim(mark.claim->name); };
    if (makerOfClaim(evidence, ns, claim) || std::ranges::any_of(pods.items, mountsIt))
        return Link::fails(rule,
                           Text::tr("The unbind annotation for claim %1 stays, because that unbind can still finish")
                               .with(claim))
            .on(volume)
            .advising(Text::tr("Plan the unbind of its pod again."));
    return Link::holds(rule, Text::tr("No pod will ever ask for claim %1 again").with(claim)).on(volume);
}

void planVolume(const Evidence& evidence, const Volume& volume, Plan& plan) {
    Step patch = Step::on(Verb::Patch, resources::volumes, volume, Text::tr("Remove leftover unbind annotations"));
    for (const InFlightMark& mark : inFlightMarksOf(volume)) {
        if (namespaceOf(mark) != plan.request.ns)
            continue;
        plan.proof.push_back(judgeLeftOver(evidence, mark));
        if (!plan.proof.back().isTrue())
            continue;
        clearMark(mark, patch);
        if (mark.group)
            plan.leases << leaseFor(*mark.group);
    }
    for (const QString& prefix : marks::prefixes) {
        const auto group = freedBy(volume, prefix);
        if (!group || group->ns != plan.request.ns)
            continue;
        patch.annotate(volume, prefix + marks::freed, QJsonValue::Null);
        plan.proof.push_back(
            Link::holds(
                "left-over",
                Text::tr(
                    "Volume %1 is annotated as freed by an unbind, and nothing removes that annotation automatically")
                    .with(volume.name()))
                .on(volume.id, "status.phase", volume.phase));
        plan.leases << leaseFor(*group);
        if (volume.phase == "Available")
            plan.warnings.push_back({"freed-volume",
                                     Text::tr("Volume %1 is still Available. After the next unbind, another pod of the "
                                              "group could bind it and start on the wrong data.")
                                         .with(volume.name()),
                                     false, volume.id});
    }
    if (!patch.changes.empty())
        plan.steps.push_back(patch);
}

/// Removes the marks of a namespace that no unbind will come back for.
PlanResult planClearMarks(const Evidence& evidence, const PlanRequest& request) {
    const auto [volumes, gap] = evidence.list<Volume>({.only = Only::AnnotatedVolumes});
    if (gap)
        return Refusal::notRead(resources::volumes, *gap);
    Plan plan{.request = request, .runner = writeEachStep(Text::tr("No leftover unbind annotations remain."))};
    for (const Volume* volume : volumes)
        planVolume(evidence, *volume, plan);
    // A mark that could not be judged is not known to be absent.
    if (const auto unread = std::ranges::find_if(plan.proof, &Link::restsOnUnread);
        plan.steps.empty() && unread != plan.proof.end())
        return Refusal::at(*unread, plan.proof);
    for (const Step& step : plan.steps) {
        plan.before.add({step.object, Text::tr("annotated")});
        plan.after.add({step.object});
    }
    plan.cause = Text::tr("Earlier unbinds in namespace %1 left annotations on volumes.").with(request.ns);
    plan.leases.removeDuplicates();
    plan.leases.sort();
    plan.summary =
        plan.steps.empty()
            ? Text::tr("Namespace %1 has no leftover unbind annotations.").with(request.ns)
            : Text::tr("Remove the annotations that unbinds in namespace %1 left on %n volume(s). No data is touched.",
                       nullptr, countOf(plan.steps))
                  .with(request.ns);
    return plan;
}

} // namespace

QStringList namespacesWithMarks(const Evidence& evidence) {
    QStringList namespaces;
    for (const Volume* volume : evidence.list<Volume>({.only = Only::AnnotatedVolumes}).items) {
        for (const InFlightMark& mark : inFlightMarksOf(*volume))
            namespaces << namespaceOf(mark);
        for (const QString& prefix : marks::prefixes)
            if (const auto group = freedBy(*volume, prefix))
                namespaces << group->ns;
    }
    namespaces.removeAll(QString());
    namespaces.removeDuplicates();
    namespaces.sort();
    return namespaces;
}

const Remedy& remedy() {
    static const Remedy description{
        .name = "clear-marks",
        .onData = Text::tr("No data is changed. Only annotations that an earlier fix left behind are removed."),
        .help = Text::tr("Preview removing annotations that earlier unbinds left on volumes"),
        .example = "-n db",
        .plan = planClearMarks};
    return description;
}

} // namespace unknot::clearMarks
