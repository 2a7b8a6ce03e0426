#include "core/plans/plan.h"

#include "core/plans/clear_marks_plan.h"
#include "core/plans/migration_plan.h"
#include "core/plans/restart_plan.h"
#include "core/plans/restore_plan.h"
#include "core/plans/retire_plan.h"
#include "core/plans/unbind_plan.h"

namespace unknot {
namespace {

struct RemedyEntry {
    QString name;
    PlanResult (*plan)(const Evidence&, const PlanRequest&);
};

// In the order of the enumeration.
const std::vector<RemedyEntry> remedies{{"unbind", planUnbind},          {"migrate", planMigration},
                                        {"clear-marks", planClearMarks}, {"retire", planRetire},
                                        {"restart", planRestart},        {"restore", planRestore}};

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

int MigrationWork::restartsIfKeptBy(const Set& chosen) const {
    int total = 0;
    for (const Set& set : sets)
        total += set.name == chosen.name ? 0 : set.restartsUnlessKeeper;
    return total;
}

bool Plan::hasWork() const {
    return !steps.empty() || request.remedy == Remedy::Unbind; // An interrupted one may only have marks to clear.
}

const MigrationWork::Set* MigrationWork::betterKeeper() const {
    const auto present = std::ranges::find(sets, keeper, &Set::name);
    const auto best = std::ranges::max_element(sets, std::less{}, &Set::restartsUnlessKeeper);
    return hasLegacyAccount && best != sets.end() &&
                   best->restartsUnlessKeeper > (present == sets.end() ? 0 : present->restartsUnlessKeeper)
               ? &*best
               : nullptr;
}

Refusal Refusal::at(const Link& broken, std::vector<Link> proof) {
    return {"invalid", Text::tr("%1. %2").with(broken.obstacle().statement, broken.obstacle().advice),
            std::move(proof)};
}

std::optional<Refusal> Refusal::unlessAllHold(const std::vector<Link>& proof) {
    const auto broken = std::ranges::find_if_not(proof, &Link::isTrue);
    return broken == proof.end() ? std::nullopt : std::optional(at(*broken, proof));
}

Refusal Refusal::notRead(const Resource& resource, const Gap& gap) {
    const Link link = Link::notRead({"read", RuleSet::V1}, resource, gap);
    return at(link, {link});
}

PlanResult makePlan(const Evidence& evidence, const PlanRequest& request) {
    return remedies.at(static_cast<size_t>(request.remedy)).plan(evidence, request);
}

} // namespace unknot
