#include "core/fixes/operators/simplyblock.h"
#include "core/fixes/remedies/retire/parts.h"

#include <span>

namespace unknot::retire {

namespace {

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
        if (const Object* object = stillIn(snapshot, step))
            dependents.push_back(object);
    const Sparing sparing = spareWhatOthersNeed(graph, nullptr, dependents);
    for (const Link& spared : sparing.spared)
        run.note(spared.statement);
    QStringList uids;
    for (const Object* object : sparing.doomed)
        uids << object->uid;
    return uids;
}

/// Also those that the plan did not know of.
std::optional<Text> partLeft(const Evidence& evidence, const Work& work) {
    if (!simplyblock::isSet(work.owner.id))
        return std::nullopt;
    const Listing<Object> parts =
        evidence.listObjects(resources::storageNodes, {.ns = work.owner.id.ns, .owner = work.owner.uid});
    // A user who may not read them has accepted that.
    const bool accepted = parts.gap && parts.gap->reason != Gap::Reason::Failed;
    for (const Object* part : accepted ? parts.items : parts.whole(resources::storageNodes))
        if (std::ranges::count(work.spared, part->uid, &Known::uid) == 0)
            return part->id.label();
    return std::nullopt;
}

const Object& wholeOwner(const Evidence& evidence, const Work& work) {
    const Object* owner = work.owner.in(evidence);
    if (owner == nullptr || owner->terminating)
        throw Error(Text::tr("Something else deleted %1 first, so its dependents were not spared.")
                        .with(work.owner.id.label()));
    return *owner;
}

void deleteParts(Run& run, const Work& work) {
    if (!work.halt)
        return;
    run.writeFresh(
        [&, halt = *work.halt](const Evidence& evidence) { return halt.atVersionOf(wholeOwner(evidence, work)); }, {});
    for (const Step& planned : work.parts)
        run.writeFresh(
            [&](const Evidence& evidence) {
                const Object* part = stillIn(evidence, planned);
                return part != nullptr && !part->terminating ? std::optional(planned.atVersionOf(*part)) : std::nullopt;
            },
            {});
    run.waitUntil([&](const Evidence& evidence) {
        const std::optional<Text> left = partLeft(evidence, work);
        return left ? std::optional(Text::tr("the operator to finish deleting %1").with(*left)) : std::nullopt;
    });
}

void orphan(Run& run, const Work& work, const Step& planned) {
    const auto checkParts = [&](const Evidence& evidence) {
        if (const auto left = partLeft(evidence, work))
            throw Error(Text::tr("%1 appeared after this plan was made, and could not be deleted once its owner is "
                                 "gone. Plan again.")
                            .with(*left));
    };
    run.writeFresh([&](const Evidence& evidence) { return planned.atVersionOf(wholeOwner(evidence, work)); },
                   {.lastLook = checkParts});
}

bool isOwnedOnlyBy(const Object& object, const Known& owner) {
    return !object.owners.empty() &&
           std::ranges::count(object.owners, owner.uid, &OwnerReference::uid) == countOf(object.owners);
}

void deleteIfOwnerless(Run& run, const Step& planned, const Known& owner) {
    run.writeFresh(
        [&](const Evidence& evidence) -> std::optional<Step> {
            const Object* object = stillIn(evidence, planned);
            if (object == nullptr || object->terminating)
                return std::nullopt;
            if (object->owners.empty() || isOwnedOnlyBy(*object, owner))
                return planned.atVersionOf(*object);
            run.note(Text::tr("%1 has an owner again, and was left alone.").with(object->id.label()));
            return std::nullopt;
        },
        {});
}

/// On every way out. Notes each loss, and is false unless all are known to stay.
bool checkSpared(Run& run, const Work& work, bool ownerIsGone) {
    const auto evidence = run.readToCleanUp();
    bool allThere = true;
    for (const auto& [resource, id, uid] : work.spared) {
        const auto [object, gap] = evidence->findObject(resource, id.ns, id.name);
        if (gap)
            run.note(unreadable(id.label(), *gap).message());
        else if (object == nullptr || object->uid != uid || object->terminating)
            run.note(Text::tr("%1 was to be spared, but a finalizer or an operator deleted it.").with(id.label()));
        else if (ownerIsGone && isOwnedOnlyBy(*object, work.owner))
            run.note(Text::tr("%1 names its deleted owner again, so the garbage collector deletes it unless it is "
                              "protected. Remove that ownerReference now.")
                         .with(id.label()));
        else
            continue;
        allThere = false;
    }
    return allThere;
}

void leaveOff(Run& run, const Work& work, std::span<const Step> left) {
    const Known& owner = work.owner;
    const auto evidence = run.readToCleanUp();
    const auto [object, gap] = evidence->findObject(owner.resource, owner.id.ns, owner.id.name);
    const bool isThere = object != nullptr && object->uid == owner.uid;
    if (isThere && !object->terminating) {
        lowerShield(run, work);
    } else {
        for (const Step& step : left)
            run.note(Text::tr("If %1 is gone, %2 is left over and has not been deleted.")
                         .with(owner.id.label(), step.object.label()));
        for (const Known& kept : work.shielded)
            run.note(Text::tr("%1 may still be protected: %2.")
                         .with(kept.id.label(), Text::tr("its owner may not be gone yet")));
        if (!left.empty() || !work.shielded.empty())
            run.note(Text(Advice::FinishRun));
    }
    checkSpared(run, work, !isThere && !gap);
}

} // namespace

Text runRetire(Run& run, const Work& work) {
    const ObjectId& owner = work.owner.id;
    deleteParts(run, work);
    std::span<const Step> left(work.leftovers);
    try {
        if (work.orphaning)
            raiseShield(run, work);
        if (work.handOver)
            run.write(*work.handOver, {});
        if (work.orphaning)
            orphan(run, work, *work.orphaning);
        run.waitUntil([&](const Evidence& evidence) {
            return work.owner.in(evidence) == nullptr ? std::nullopt
                                                      : std::optional(Text::tr("%1 to be deleted").with(owner.label()));
        });
        const QStringList doomed = left.empty() ? QStringList() : stillDoomed(run, owner, left);
        for (; !left.empty(); left = left.subspan(1))
            if (doomed.contains(left.front().uid))
                deleteIfOwnerless(run, left.front(), work.owner);
        if (!work.shielded.empty() ||
            !work.spared.empty()) // For a round of the operator's that began before the deletion.
            run.tryFor(std::min<Duration>(run.timeouts().settle, std::chrono::seconds(3)), [] { return false; });
    } catch (...) {
        leaveOff(run, work, left);
        throw;
    }
    const bool isUnshielded = lowerShield(run, work);
    if (!checkSpared(run, work, true))
        throw RunEnded(
            Outcome::Failed,
            Text::tr("%1 is gone, but Unknot could not confirm that everything that was to be spared is still there.")
                .with(owner.label()));
    if (!isUnshielded)
        throw RunEnded(Outcome::Failed,
                       Text::tr("%1 is gone, but a temporary protection against deletion could not be removed. %2")
                           .with(owner.label(), Advice::FinishRun));
    if (!work.orphaning)
        return Text::tr("%1 is gone, and its retirement is finished. This run did not check all the objects that the "
                        "first run spared.")
            .with(owner.label());
    return Text::tr("%1 is gone, and what others need is still there.").with(owner.label());
}

} // namespace unknot::retire
