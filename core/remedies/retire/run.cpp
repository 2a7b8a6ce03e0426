#include "core/remedies/retire/run.h"
#include "core/remedies/retire/plan.h"
#include "core/remedies/retire/sparing.h"

#include <span>

namespace unknot::retire {

namespace {

const Object* sameObject(const Evidence& evidence, const Step& step) {
    const Object* object = known(evidence.findObject(step.resource, step.object.ns, step.object.name));
    return object != nullptr && object->uid == step.uid ? object : nullptr;
}

/// The owner's finalizers may have run for minutes, so who needs what is judged again.
QStringList stillDoomed(Run& run, const ObjectId& owner, std::span<const Step> deletions) {
    const auto evidence = run.read();
    const Snapshot& snapshot = evidence->surroundings(owner.kind.qualified(), owner.ns, owner.name);
    for (const UnreadKind& unread : snapshot.unread(namespacesAround(owner.ns)))
        if (const Resource* kind = resources::known(unread.kind);
            kind != nullptr && unread.gap.reason == Gap::Reason::Failed)
            throw unreadable(kind->plural, unread.gap);
    const OwnershipGraph graph(snapshot);
    if (const auto refusal = checkDisksAreKnown(graph, owner.ns))
        throw Error(refusal->reason);

    Objects dependents;
    for (const Step& step : deletions)
        if (const Object* object = sameObject(snapshot, step))
            dependents.push_back(object);
    const Sparing sparing = spareWhatOthersNeed(snapshot, graph, nullptr, dependents);
    for (const Link& spared : sparing.spared)
        run.note(spared.statement);
    QStringList uids;
    for (const Object* object : sparing.doomed)
        uids << object->uid;
    return uids;
}

void orphan(Run& run, const Step& planned) {
    run.writeFresh(
        [&](const Evidence& evidence) {
            const Object* owner = sameObject(evidence, planned);
            if (owner == nullptr || owner->terminating)
                throw Error(Text::tr("Something else deleted %1 first, so its dependents were not spared.")
                                .with(planned.object.label()));
            return planned.atVersionOf(*owner);
        },
        {});
}

void deleteIfOwnerless(Run& run, const Step& planned) {
    run.writeFresh(
        [&](const Evidence& evidence) -> std::optional<Step> {
            const Object* object = sameObject(evidence, planned);
            if (object == nullptr || object->terminating)
                return std::nullopt;
            if (object->owners.empty())
                return planned.atVersionOf(*object);
            run.note(Text::tr("%1 has an owner again, and was left alone.").with(object->id.label()));
            return std::nullopt;
        },
        {});
}

/// On every way out. Notes each loss, and is false unless all are known to be there.
bool checkSpared(Run& run, const Plan& plan, const Work& work) {
    const auto evidence = run.readToCleanUp();
    bool allThere = true;
    for (const auto& [resource, id] : work.spared) {
        const auto [object, gap] = evidence->findObject(resource, id.ns, id.name);
        if (object != nullptr && object->uid == plan.uidOf(id) && !object->terminating)
            continue;
        run.note(gap ? unreadable(id.label(), *gap).message()
                     : Text::tr("%1 was to be spared, but a finalizer or an operator deleted it.").with(id.label()));
        allThere = false;
    }
    return allThere;
}

} // namespace

Text runRetire(Run& run, const Plan& plan, const Work& work) {
    const ObjectId& owner = work.orphaning.object;
    if (work.handOver)
        run.write(*work.handOver, {});

    std::span<const Step> left(work.leftovers);
    try {
        orphan(run, work.orphaning);
        run.waitUntil([&](const Evidence& evidence) {
            return sameObject(evidence, work.orphaning) == nullptr
                       ? std::nullopt
                       : std::optional(Text::tr("%1 to go").with(owner.label()));
        });
        const QStringList doomed = left.empty() ? QStringList() : stillDoomed(run, owner, left);
        for (; !left.empty(); left = left.subspan(1))
            if (doomed.contains(left.front().uid))
                deleteIfOwnerless(run, left.front());
    } catch (...) {
        for (const Step& step : left) // No new plan can find them: they no longer name their owner.
            run.note(Text::tr("If %1 is gone, %2 is left over. Retire it by its own name.")
                         .with(owner.label(), step.object.label()));
        checkSpared(run, plan, work);
        throw;
    }
    if (!checkSpared(run, plan, work))
        throw RunEnded(
            Outcome::Failed,
            Text::tr("%1 is gone, but not all that was to be spared is known to be there.").with(owner.label()));
    return Text::tr("%1 is gone, and what others need is still there.").with(owner.label());
}

} // namespace unknot::retire
