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
        return Text::tr("unfinished");
    case Verdict::NotEligible:
        return Text::tr("not eligible");
    case Verdict::Waiting:
        return Text::tr("too early");
    case Verdict::Deferred:
        return Text::tr("blocked for now");
    case Verdict::Unproven:
        return Text::tr("cause not confirmed");
    case Verdict::Proven:
        return Text::tr("cause confirmed");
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
            return Text::tr("Cause confirmed. The old data can be overwritten, and the pod starts empty: make sure "
                            "that other replicas have its data. The fix deletes %n claim(s) (%1). Each volume that is "
                            "already set to Retain is freed, so that any claim can take it.",
                            nullptr, countOf(claims))
                .with(claims.join(", "));
        return Text::tr("Cause confirmed. After the fix the pod starts empty, so make sure that other replicas have "
                        "its data. The fix deletes %n claim(s) (%1). It erases no disk, but an old disk can be read "
                        "only while its node exists.",
                        nullptr, countOf(claims))
            .with(claims.join(", "));
    }
    if (proof.verdict == Verdict::Resumable)
        return Text::tr("You can resume the unbind. Finishing it deletes no further claim.");

    const Link& obstacle = proof.decidingLink->obstacle();
    const Text lead = proof.gate ? Text::tr("A safety check blocks the unbind for now: Gate %1 (%2).")
                                       .with(numberOf(*proof.gate), nameOf(*proof.gate))
                      : proof.verdict == Verdict::Waiting     ? Text::tr("It is too early for an unbind.")
                      : proof.verdict == Verdict::NotEligible ? Text::tr("Not eligible for an unbind.")
                                                              : Text::tr("Cause not confirmed.");
    return obstacle.advice.isEmpty() ? Text::tr("%1 %2.").with(lead, obstacle.statement)
                                     : Text::tr("%1 %2. %3").with(lead, obstacle.statement, obstacle.advice);
}

} // namespace unknot
