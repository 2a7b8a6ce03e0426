#include "core/plans/plan.h"

#include "core/plans/clear_marks_plan.h"
#include "core/plans/migration_plan.h"
#include "core/plans/unbind_plan.h"

namespace unknot {
namespace {

struct RemedyEntry {
    QString name;
    PlanResult (*plan)(const Evidence&, const PlanRequest&);
};

// In the order of the enumeration.
const std::vector<RemedyEntry> remedies{
    {"unbind", planUnbind}, {"migrate", planMigration}, {"clear-marks", planClearMarks}};

} // namespace

QString remedyName(Remedy remedy) {
    return remedies.at(static_cast<size_t>(remedy)).name;
}

std::optional<Remedy> remedyNamed(const QString& name) {
    const auto found = std::ranges::find(remedies, name, &RemedyEntry::name);
    return found == remedies.end() ? std::nullopt : std::optional(static_cast<Remedy>(found - remedies.begin()));
}

int MigrationWork::restarts() const {
    int total = 0;
    for (const Set& set : sets)
        total += countOf(set.restartingPods);
    return total;
}

Refusal Refusal::notRead(const Resource& resource, const Gap& gap) {
    const Link link = Link::notRead("read", resource, gap);
    return {"invalid", Text::tr("%1. %2").with(link.statement, link.advice), {link}};
}

PlanResult makePlan(const Evidence& evidence, const PlanRequest& request) {
    return remedies.at(static_cast<size_t>(request.remedy)).plan(evidence, request);
}

} // namespace unknot
