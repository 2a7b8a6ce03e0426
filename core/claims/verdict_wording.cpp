#include "core/claims/verdict_wording.h"

namespace unknot {

namespace {

Text describePlace(const Unavailability& place) {
    const QString& node = place.node.name;
    if (place.occupant)
        return Text::tr("node %1, which %2 already occupies").with(node, place.occupant->name);
    if (place.cause == Unavailability::Cause::Gone)
        return Text::tr("node %1, which is gone").with(node);
    if (place.cause == Unavailability::Cause::NotReady)
        return Text::tr("node %1, which is not ready").with(node);
    return Text::tr("node %1, which is cordoned").with(node);
}

} // namespace

Text verdictInWords(Verdict verdict) {
    static const std::vector<Text> words{Text::tr("resumable"), Text::tr("not eligible"), Text::tr("waiting"),
                                         Text::tr("deferred"),  Text::tr("unproven"),     Text::tr("fix proven")};
    return words.at(static_cast<size_t>(verdict));
}

Text describeProblem(const UnbindProof& proof) {
    const QString& pod = proof.pod.name;
    if (proof.verdict == Verdict::Resumable)
        return Text::tr("The unbind of %1 has not finished.").with(pod);
    const auto stuck = std::ranges::find(proof.links, "stuck", &Link::rule);
    if (stuck != proof.links.end() && !stuck->isTrue())
        return Text::tr("%1.").with(stuck->statement);
    const auto first = std::ranges::find_if(proof.ownClaims, &MisPin::isProven);
    if (first == proof.ownClaims.end())
        return Text::tr("%1 cannot start, and none of its disks is proven to be the cause.").with(pod);
    if (first->isSplit)
        return Text::tr("%1 cannot start: its disks are on different nodes.").with(pod);
    return Text::tr("%1 cannot start: the disk of its claim %2 is on %3.")
        .with(pod, first->claim.name, describePlace(first->nodes.front()));
}

Text describeVerdict(const UnbindProof& proof) {
    if (!proof.decidingLink) {
        const QStringList claims = proof.misPinnedClaims();
        return Text::tr("Proven. The fix deletes %n claim(s) (%1). The old data is retained, but the pod starts empty: "
                        "make sure that other replicas hold its data.",
                        nullptr, countOf(claims))
            .with(claims.join(", "));
    }
    if (proof.verdict == Verdict::Resumable)
        return Text::tr("Resumable. Finishing it deletes no further claim.");

    const Link& obstacle = proof.decidingLink->obstacle();
    const Text lead = proof.gate ? Text::tr("Deferred by Gate %1 (%2).")
                                       .with(QString::number(static_cast<int>(*proof.gate)), gateName(*proof.gate))
                      : proof.verdict == Verdict::Waiting     ? Text::tr("Waiting.")
                      : proof.verdict == Verdict::NotEligible ? Text::tr("Not eligible.")
                                                              : Text::tr("Unproven.");
    return obstacle.advice.isEmpty() ? Text::tr("%1 %2.").with(lead, obstacle.statement)
                                     : Text::tr("%1 %2. %3").with(lead, obstacle.statement, obstacle.advice);
}

Text purposeOfRule(const QString& rule) {
    static const QMap<QString, Text> purposes{
        {"own-mis-pin",
         Text::tr("This is the cause. A local disk cannot move, so the pod can only start on a new one.")},
        {"mis-pinned", Text::tr("Mis-pinned means that the claim's disk is on a node where the pod cannot run.")},
        {"timeout", Text::tr("A short wait may be ordinary, and is not worth a disk.")},
        {"in-flight",
         Text::tr("Replicas of one application (the group) must lose their disks one at a time, never together.")},
        {"pause", Text::tr("An annotation lets anybody stop all unbinds, for example during maintenance.")},
        {"multi-node", Text::tr("If disks on several nodes are out of reach, the nodes may come back, and too many "
                                "replicas would be wiped.")},
        {"pvc-rebinding", Text::tr("A claim without a volume may belong to a replica that is still being replaced. It "
                                   "is exempt if it only waits for a stuck pod.")},
        {"freed-pv", Text::tr("A volume that was freed for any claim could give one replica another's data.")}};
    return purposes.value(rule);
}

} // namespace unknot
