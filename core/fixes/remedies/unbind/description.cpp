#include "core/fixes/remedies/unbind/parts.h"

#include "core/rules/claims/unbind_proof.h"
#include "core/rules/waits/unbind_deadlock.h"

namespace unknot::unbind {

namespace {

void drawUnbind(const UnbindProof& proof, const Work& work, const std::optional<UnbindOutlook>& outlook, Plan& plan) {
    plan.before = diagramOf(proof);
    if (outlook && !outlook->node)
        plan.after.add({proof.pod, Text::tr("may stay down"), Diagram::NodeStyle::Endangered});
    plan.after.add({proof.pod, Text::tr("can start"), Diagram::NodeStyle::New});
    if (outlook && outlook->node)
        plan.after.connect({proof.pod, *outlook->node, Text::tr("fits on")});
    for (const ClaimRecord& claim : work.claims) {
        const ObjectId id = resources::claims.id(proof.pod.ns, claim.name);
        plan.after.add({id,
                        outlook && (!outlook->sources.isEmpty() || outlook->bindsAReservedVolume)
                            ? Text::tr("new")
                            : Text::tr("new and empty"),
                        Diagram::NodeStyle::New});
        plan.after.add({resources::volumes.id({}, claim.volume), work.freedVolumes.contains(claim.volume)
                                                                     ? Text::tr("old data, free for any claim")
                                                                     : Text::tr("old data, retained")});
        plan.after.connect({id, resources::volumes.id({}, claim.volume), Text::tr("had"), Diagram::EdgeStyle::Uses});
        plan.after.connect({proof.pod, id, Text::tr("mounts")});
    }
    if (!work.newMember) {
        for (const MisPin& own : proof.ownClaims) {
            plan.after.add({own.claim, Text::tr("not touched")});
            plan.after.connect({proof.pod, own.claim, Text::tr("mounts")});
        }
    }
}

} // namespace

void describePlan(const Pod& pod, const UnbindProof& proof, const Work& work,
                  const std::optional<UnbindOutlook>& outlook, Plan& plan) {
    drawUnbind(proof, work, outlook, plan);
    plan.cause = describeProblem(proof);
    plan.since = proof.stuckSince;
    const QStringList lost = proof.lostClaims();
    if (lost.isEmpty()) {
        plan.summary = Text::tr("Finish the interrupted unbind of %1. No further claim is deleted.").with(pod.name());
        return;
    }
    plan.summary =
        Text::tr("Delete %n claim(s) of %1 (%2), so that the pod can start on another node.", nullptr, countOf(lost))
            .with(pod.name(), lost.join(", "));
    if (outlook && outlook->node) {
        plan.details["destination"] = outlook->node->name;
        plan.notes.push_back(
            Text::tr("The pod fits on node %1. The scheduler may choose another.").with(outlook->node->name));
    }
    if (!outlook || !outlook->bindsAReservedVolume)
        plan.notes.push_back(
            outlook && !outlook->sources.isEmpty()
                ? Text::tr(
                      "A new claim does not get the old data. It starts as a copy of its template's dataSource (%1).")
                      .with(outlook->sources.join(", "))
                : Text::tr("Each deleted claim is recreated empty."));
    if (work.newMember)
        plan.notes.push_back(Text::tr("The whole instance is replaced, and the new one may have another name."));
    else if (Maker::operatorOf(pod) != nullptr)
        plan.notes.push_back(
            Text::tr("The operator can take several minutes to recreate the claims. %1").with(Advice::WaitLonger));
    if (work.freedVolumes.isEmpty() && !work.newMember)
        plan.notes.push_back(Text::tr(
            "The old data stays on its volume, and can be restored once its old node can take the pod again."));

    QStringList kept = ownClaims(pod);
    kept.removeIf([&](const QString& name) { return lost.contains(name); });
    if (!kept.isEmpty())
        plan.notes.push_back(Text::tr("Not touched: %1.").with(kept.join(", ")));
}

} // namespace unknot::unbind
