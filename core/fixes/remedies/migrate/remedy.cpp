#include "core/fixes/operators/simplyblock.h"
#include "core/fixes/remedies/migrate/parts.h"
#include "core/fixes/remedies/registry.h"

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

Terms termsOf(const Evidence& evidence, const QString& ns, const Plan* plan) {
    const Link outlook = outlookOfMigrating(evidence, ns);
    Terms terms{Text::tr("Give each set its own account"), Text::tr("Restarts some pods once."), 1, outlook.truth,
                outlook.statement};
    if (plan == nullptr)
        return terms;
    const int restarts = plan->details[restartsKey].toInt();
    terms.cost = Text::tr("Restarts %n pod(s) once.", nullptr, restarts);
    if (plan->choice && plan->choice->better) {
        const Choice::Option& best = plan->choice->options.at(*plan->choice->better);
        terms.cost =
            Text::tr("Restarts %n pod(s) once if %1 keeps the present account, and otherwise %2.", nullptr, best.cost)
                .with(best.name, QString::number(restarts));
        terms.cheapest = best.request;
    }
    return terms;
}

std::vector<Offer> offer(const Evidence& evidence, const ObjectId& subject) {
    // Also after the hazard is gone, an interrupted migration may have a strategy to put back.
    const bool isOfASet = subject.kind == resources::storageNodeSets.kind;
    if (!isOfASet && !isLegacyAccountOfASet(evidence, subject))
        return {};
    const PlanRequest request{&remedy(), subject.ns};
    const PlanResult result = planMigration(evidence, request);
    const auto* plan = std::get_if<Plan>(&result);
    if (plan == nullptr ? isOfASet
                        : !plan->hasWork() || std::ranges::count(plan->warnings, noHazard, &Warning::code) > 0)
        return {};
    const Terms terms = termsOf(evidence, subject.ns, plan);
    return {{request, Text::tr("Migrate the accounts…"), terms.lasts != Truth::Fails, terms}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{
        .name = "migrate",
        .onData = Text::tr("No claim or volume is deleted. Storage pods that change their account are restarted."),
        .help = Text::tr("Preview giving each StorageNodeSet its own account"),
        .example = "-n simplyblock --keep base",
        .parameters = {{"keep", keeperKey, Parameter::Form::One, "SET",
                        Text::tr("First make this set the owner of the shared account.")}},
        .plan = planMigration,
        .offer = offer};
    return description;
}

} // namespace unknot::migrate
