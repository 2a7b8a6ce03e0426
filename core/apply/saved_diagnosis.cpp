#include "core/apply/preview.h"

#include "core/apply/identity.h"
#include "core/sources/kube/live_evidence.h"

namespace unknot {

QString saveDiagnosis(Client& client, const PlanRequest& request, const QString& reason) {
    Opening opening = openingFor(client, Opening::Type::Diagnosis, request);
    opening.reason = reason;
    return recordJudgement(opening, Judgement::of(LiveEvidence(client), request));
}

QString saveDiagnosis(const Snapshot& file, const QString& fileName, const PlanRequest& request,
                      const QString& reason) {
    return recordJudgement(
        {.type = Opening::Type::Diagnosis, .clusterName = fileName, .request = request, .reason = reason},
        Judgement::of(file, request));
}

} // namespace unknot
