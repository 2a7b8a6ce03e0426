#include "core/operators/simplyblock.h"
#include "core/remedies/migrate/plan.h"
#include "core/remedies/migrate/work.h"
#include "core/remedies/registry.h"

namespace unknot::migrate {

namespace {

bool isLegacyAccountOfASet(const Evidence& evidence, const ObjectId& subject) {
    if (subject != resources::accounts.id(subject.ns, simplyblock::legacyAccount))
        return false;
    const ServiceAccount* legacy = evidence.find<ServiceAccount>(subject.ns, subject.name).object;
    return legacy != nullptr &&
           std::ranges::any_of(evidence.listObjects(resources::storageNodeSets, {subject.ns}).items,
                               [&](const Object* set) { return legacy->isOwnedBy(*set); });
}

std::vector<Offer> offer(const Evidence& evidence, const ObjectId& subject) {
    const PlanRequest request{&remedy(), subject.ns};
    bool isOfUse = isLegacyAccountOfASet(evidence, subject);
    // Also after the hazard is gone, an interrupted migration may have a strategy to put back.
    if (subject.kind == resources::storageNodeSets.kind) {
        const PlanResult result = planMigration(evidence, request);
        isOfUse = std::holds_alternative<Plan>(result) && std::get<Plan>(result).hasWork();
    }
    return isOfUse ? std::vector<Offer>{{.request = request, .isSuggested = true}} : std::vector<Offer>();
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{.name = "migrate",
                                    .since = RuleSet::V1,
                                    .help = Text::tr("Preview giving each StorageNodeSet its own account"),
                                    .parameters = {{"keep", keeperKey, Parameter::Form::One, "SET",
                                                    Text::tr("first hand the legacy account to this set.")}},
                                    .plan = planMigration,
                                    .offer = offer};
    return description;
}

} // namespace unknot::migrate
