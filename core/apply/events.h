#pragma once

#include "core/apply/run.h"

namespace unknot {

// The paper trail on the pod. Failing to write it is only a note on the run.
void recordDeferral(Run& run, const UnbindProof& proof, const QString& podUid);
void recordExemption(Run& run, const ObjectId& pod, const QString& podUid, const QStringList& claims);

/// The lead and at most 8 claims, as many as fit an Event's 1024 bytes, then "(+N more)".
QString eventNote(const QString& lead, const QStringList& claims);

} // namespace unknot
