#include "core/rules/claims/unbind_proof.h"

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
    switch (verdict) {
    case Verdict::Resumable:
        return Text::tr("resumable");
    case Verdict::NotEligible:
        return Text::tr("not eligible");
    case Verdict::Waiting:
        return Text::tr("waiting");
    case Verdict::Deferred:
        return Text::tr("deferred");
    case Verdict::Unproven:
        return Text::tr("unproven");
    case Verdict::Proven:
        return Text::tr("fix proven");
    }
    return {};
}

Text describeProblem(const UnbindProof& proof) {
    const QString& pod = proof.pod.name;
    if (proof.verdict == Verdict::Resumable)
        return Text::tr("The unbind of %1 has not finished.").with(pod);
    if (!proof.stuck.isTrue())
        return Text::tr("%1.").with(proof.stuck.statement);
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
        const QStringList claims = proof.lostClaims();
        if (proof.freesVolumes)
            return Text::tr("Proven. The fix deletes %n claim(s) (%1), and frees each volume that is Retain already "
                            "for any claim. Its data can then be overwritten, and the pod starts empty: make sure that "
                            "other replicas hold its data.",
                            nullptr, countOf(claims))
                .with(claims.join(", "));
        return Text::tr("Proven. The fix deletes %n claim(s) (%1). The old data is retained, but the pod starts empty: "
                        "make sure that other replicas hold its data.",
                        nullptr, countOf(claims))
            .with(claims.join(", "));
    }
    if (proof.verdict == Verdict::Resumable)
        return Text::tr("Resumable. Finishing it deletes no further claim.");

    const Link& obstacle = proof.decidingLink->obstacle();
    const Text lead = proof.gate
                          ? Text::tr("Deferred by Gate %1 (%2).").with(numberOf(*proof.gate), nameOf(*proof.gate))
                      : proof.verdict == Verdict::Waiting     ? Text::tr("Waiting.")
                      : proof.verdict == Verdict::NotEligible ? Text::tr("Not eligible.")
                                                              : Text::tr("Unproven.");
    return obstacle.advice.isEmpty() ? Text::tr("%1 %2.").with(lead, obstacle.statement)
                                     : Text::tr("%1 %2. %3").with(lead, obstacle.statement, obstacle.advice);
}

} // namespace unknot
