#pragma once

#include "core/fixes/plans/run.h"
#include "core/rules/claims/unbind_proof.h"

namespace unknot::unbind {

/// Nothing unless a gate decided the proof.
std::optional<Deferral> deferralOf(const UnbindProof& proof, const QString& podUid);
EventToPost exemptionEvent(const ObjectId& pod, const QString& podUid, const QStringList& claims);

/// The lead and at most 8 claims, as many as fit an Event's 1024 bytes, then "(+N more)".
QString eventNote(const QString& lead, const QStringList& claims);

} // namespace unknot::unbind
