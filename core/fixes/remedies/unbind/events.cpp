#include "core/fixes/remedies/unbind/parts.h"

namespace unknot::unbind {

QString eventNote(const QString& lead, const QStringList& claims) {
    constexpr qsizetype mostBytes = 1024;
    constexpr qsizetype mostNamed = 8;
    for (qsizetype named = std::min(claims.size(), mostNamed);; --named) {
        QString note = (lead + ' ' + claims.first(named).join(", ")).trimmed();
        if (named < claims.size())
            note += " (+" + QString::number(claims.size() - named) + " more)";
        if (note.toUtf8().size() <= mostBytes || named == 0)
            return note;
    }
}

std::optional<Deferral> deferralOf(const UnbindProof& proof, const QString& podUid) {
    if (!proof.gate)
        return std::nullopt;
    const QString lead = "Unbind deferred by gate " + nameOf(*proof.gate) + '.';
    const QString note =
        proof.gatingClaim.isEmpty() ? lead : eventNote(lead + " It waits for claim", {proof.gatingClaim});
    return Deferral{
        nameOf(*proof.gate), proof.gatingClaim, {proof.pod, "v1", podUid, "Unbind", "PVCUnbinderDeferred", note}};
}

EventToPost exemptionEvent(const ObjectId& pod, const QString& podUid, const QStringList& claims) {
    const QString note = eventNote("Unbind passed gate pvc-rebinding. Exempt, as they cannot bind before it:", claims);
    return {pod, "v1", podUid, "Unbind", "PVCUnbinderGateExempted", note, true};
}

} // namespace unknot::unbind
