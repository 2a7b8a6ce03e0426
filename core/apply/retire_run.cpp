#include "core/apply/remedy_runs.h"
#include "core/kube/capture.h"
#include "core/plans/sparing.h"
#include <span>

namespace unknot {

namespace {

const Object* sameObject(const Evidence& evidence, const Step& step) {
    const Object* object = known(evidence.findObject(step.resource, step.object.ns, step.object.name));
    return object != nullptr && object->uid == step.uid ? object : nullptr;
}

/// The owner's finalizers may have run for minutes, so who needs what is judged again.
QStringList stillDoomed(Run& run, const ObjectId& owner, std::span<const Step> deletions) {
    const Snapshot snapshot = capture(run.client(), {owner.ns.isEmpty() ? QStringList() : QStringList{owner.ns}});
    for (const UnreadKind& unread : snapshot.unread(owner.ns.isEmpty() ? QStringList() : QStringList{owner.ns}))
        if (const Resource* kind = resources::known(unread.kind);
            kind != nullptr && unread.gap.reason == Gap::Reason::Failed)
            throw Error(Text::tr("Could not read %1: %2").with(kind->plural, unread.gap.cause));
    known(snapshot.list<Claim>({owner.ns}));
    known(snapshot.list<Volume>());
    known(snapshot.list<Pod>({owner.ns}));
    Objects dependents;
    for (const Step& step : deletions)
        if (const Object* object = sameObject(snapshot, step))
            dependents.push_back(object);
    const Sparing sparing = spareWhatOthersNeed(OwnershipGraph(snapshot), nullptr, dependents);
    for (const Link& spared : sparing.spared)
        run.note(spared.statement);
    QStringList uids;
    for (const Object* object : sparing.doomed)
        uids << object->uid;
    return uids;
}

void deleteIfSame(Run& run, const Step& planned, bool onlyIfOwnerless) {
    run.writeFresh(Run::Purpose::Step, [&](const Evidence& evidence) -> std::optional<Step> {
        const Object* object = sameObject(evidence, planned);
        if (object == nullptr || object->terminating)
            return std::nullopt;
        if (onlyIfOwnerless && !object->owners.empty()) {
            run.note(Text::tr("%1 has an owner again, and was left alone.").with(object->id.label()));
            return std::nullopt;
        }
        Step step = planned;
        step.resourceVersion = object->resourceVersion;
        return step;
    });
}

void checkSpared(Run& run, const Plan& plan) {
    const LiveEvidence evidence(run.client());
    for (const auto& [resource, id] : std::get<RetireWork>(plan.work).spared) {
        const Object* object = known(evidence.findObject(resource, id.ns, id.name));
        if (object == nullptr || object->uid != plan.uidOf(id) || object->terminating)
            throw RunEnded(
                Outcome::Failed,
                Text::tr("%1 was to be spared, but a finalizer or an operator deleted it.").with(id.label()));
    }
}

} // namespace

Text runRetire(Run& run, const FreshPlan& fresh) {
    const Plan& plan = fresh.plan();
    const ObjectId& owner = std::get<RetireWork>(plan.work).owner;
    const auto ownerStep = std::ranges::find(plan.steps, owner, &Step::object);
    for (const Step& handOver : std::span(plan.steps.begin(), ownerStep))
        run.write(handOver);

    std::span<const Step> left(ownerStep + 1, plan.steps.end());
    try {
        deleteIfSame(run, *ownerStep, false);
        run.waitUntil([&](const Evidence& evidence) {
            return sameObject(evidence, *ownerStep) == nullptr
                       ? std::nullopt
                       : std::optional(Text::tr("%1 to go").with(owner.label()));
        });
        const QStringList doomed = left.empty() ? QStringList() : stillDoomed(run, owner, left);
        for (; !left.empty(); left = left.subspan(1))
            if (doomed.contains(left.front().uid))
                deleteIfSame(run, left.front(), true);
    } catch (...) {
        for (const Step& step : left) // No new plan can find them: they no longer name their owner.
            run.note(Text::tr("If %1 is gone, %2 is left over. Retire it by its own name.")
                         .with(owner.label(), step.object.label()));
        throw;
    }
    checkSpared(run, plan);
    return Text::tr("%1 is gone, and what others need is still there.").with(owner.label());
}

} // namespace unknot
