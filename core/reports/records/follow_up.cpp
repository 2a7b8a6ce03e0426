#include "core/reports/records/follow_up.h"

#include "core/fixes/plans/remedy.h"
#include "core/fixes/remedies/common/retained_volumes.h"

namespace unknot {

std::optional<FollowUp> undoing(const Record& record) {
    const PlanRequest& done = record.opening.request;
    if (!record.closing || record.closing->retainedVolumes.isEmpty() || done.remedy == nullptr ||
        done.remedy->undo == nullptr)
        return std::nullopt;
    if (record.plan && std::ranges::count(record.plan->warnings, noRestore, &WarningTerms::code) > 0)
        return std::nullopt;
    const auto request = done.remedy->undo(done, record.closing->retainedVolumes);
    return request ? std::optional(FollowUp{record.opening.clusterName, record.opening.cluster.server, *request})
                   : std::nullopt;
}

FollowUp finishing(const Record& record) {
    if (record.opening.request.remedy == nullptr)
        throw Error(Text::tr("The plan names no fix that this version of Unknot knows."));
    PlanRequest request = record.opening.request;
    if (request.remedy->resume != nullptr && record.plan) {
        std::vector<PastStep> steps;
        steps.reserve(record.plan->steps.size());
        for (const StepTerms& step : record.plan->steps)
            steps.push_back({step.verb == nameOf(Verb::Delete), step.object.section('/', -1), step.uid});
        request = request.remedy->resume(request, steps);
    }
    return {record.opening.clusterName, record.opening.cluster.server, request};
}

} // namespace unknot
