#include "core/fixes/remedies/clear_marks/remedy.h"
#include "core/fixes/remedies/registry.h"
#include "core/views/findings/detector.h"

namespace unknot {

std::vector<Detected> detect::leftoverMarks(const Survey& survey) {
    std::vector<Detected> found;
    for (const QString& ns : clearMarks::namespacesWithMarks(survey.snapshot)) {
        if (!survey.request.covers(ns))
            continue;
        const PlanRequest request{&clearMarks::remedy(), ns};
        const PlanResult result = makePlan(survey.snapshot, request);
        if (const auto* plan = std::get_if<Plan>(&result); plan != nullptr && plan->hasWork())
            found.push_back({{.key = "marks " + ns,
                              .ns = ns,
                              .title = Text::tr("Leftover annotations"),
                              .subtitle = ns,
                              .headline = plan->cause,
                              .advice = plan->summary,
                              .diagram = plan->before,
                              .proof = plan->proof,
                              .offers = {{.request = request, .isSuggested = true}}}});
    }
    return found;
}

} // namespace unknot
