#include "core/fixes/remedies/migrate/parts.h"

#include "core/fixes/operators/simplyblock.h"

namespace unknot::migrate {

namespace {

Choice choiceOfKeeper(const PlanRequest& request, const Work& work) {
    Choice choice{Text::tr("The set that keeps the present account"), Text::tr("Restarts per choice")};
    for (const Work::Set& set : work.sets) {
        const bool isBetter = &set == work.betterKeeper();
        if (isBetter)
            choice.better = choice.options.size();
        if (set.name == work.keeper)
            choice.chosen = choice.options.size();
        choice.options.push_back({set.name, isBetter ? Text::tr("%1 (fewest restarts)").with(set.name) : Text(set.name),
                                  work.restartsIfKeptBy(set), request});
        choice.options.back().request.arguments[keeperKey] = {set.name};
    }
    return choice;
}

} // namespace

void drawAccounts(Plan& plan, const ServiceAccount* legacy, const Object& set, const QString& account) {
    const ObjectId id = resources::accounts.id(plan.request.ns, account);
    if (legacy != nullptr && legacy->isControlledBy(set))
        plan.before.connect({set.id, legacy->id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
    if (account != simplyblock::legacyAccount)
        plan.after.add({id, Text::tr("its own"), Diagram::NodeStyle::New});
    plan.after.connect({set.id, id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
}

void drawDaemons(Plan& plan, const ServiceAccount* legacy, const Object& set, const DaemonSet& daemons,
                 const QString& account) {
    using enum Diagram::EdgeStyle;
    const QString& ns = plan.request.ns;
    const bool borrows =
        daemons.account == simplyblock::legacyAccount && (legacy == nullptr || !legacy->isControlledBy(set));
    plan.before.add(borrows ? Diagram::Node{daemons.id, Text::tr("would break"), Diagram::NodeStyle::Endangered}
                            : Diagram::Node{daemons.id});
    plan.before.connect({set.id, daemons.id, Text::tr("owns"), Owns});
    plan.before.connect(
        {daemons.id, resources::accounts.id(ns, daemons.account), Text::tr("uses"), borrows ? Endangered : Uses});
    plan.after.connect({set.id, daemons.id, Text::tr("owns"), Owns});
    plan.after.connect({daemons.id, resources::accounts.id(ns, account), Text::tr("uses"), Uses});
}

void describeMigration(Plan& plan, const Work& work) {
    const QString& ns = plan.request.ns;
    plan.cause = Text::tr("The StorageNodeSets of namespace %1 share one ServiceAccount, which is deleted together "
                          "with the set that owns it.")
                     .with(ns);
    plan.summary =
        plan.steps.empty()
            ? Text::tr("Nothing is left to change in namespace %1.").with(ns)
            : Text::tr("Give each StorageNodeSet of namespace %1 an account of its own. This restarts %n pod(s).",
                       nullptr, work.restarts())
                  .with(ns);
    plan.notes.push_back(
        work.keeper.isEmpty()
            ? Text::tr("No set keeps the present account (%1), because no set is its controlling owner.")
                  .with(simplyblock::legacyAccount)
            : Text::tr("%1 keeps the present account (%2), and the pods of that set are left alone.")
                  .with(work.keeper, simplyblock::legacyAccount));
    if (const Work::Set* better = work.betterKeeper())
        plan.notes.push_back(
            Text::tr("Fewer pods restart if you choose %1 to keep the present account.").with(better->name));
    for (const Work::Set& set : work.sets)
        if (!set.restartingPods.isEmpty())
            plan.notes.push_back(Text::tr("These pods of %1 restart in a rolling update: %2.")
                                     .with(set.name, set.restartingPods.join(", ")));

    if (work.offersAKeeper)
        plan.choice = choiceOfKeeper(plan.request, work);
    plan.details = {
        {"keepsLegacy", work.keeper.isEmpty() ? QJsonValue() : work.keeper},
        {restartsKey, work.restarts()},
        {"suggestedKeeper", work.betterKeeper() != nullptr ? QJsonValue(work.betterKeeper()->name) : QJsonValue()}};
}

} // namespace unknot::migrate
