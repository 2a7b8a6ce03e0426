#include "core/fixes/remedies/move/parts.h"

#include "core/model/annotations.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"

namespace unknot::move {

namespace {

std::optional<Step> turnBack(const Evidence& /*evidence*/, const DiskState& disk) {
    if (disk.source.takesClaimBack)
        return std::nullopt;
    MoveMark mark = disk.source;
    mark.takesClaimBack = true;
    return stepToRemark(mark, Text::tr("Note on the old volume %1 that its claim is to return to it"));
}

bool hasLostItsCopy(const DiskState& disk) {
    return disk.copy && (!disk.isOnTheCopy() || disk.claim->terminating);
}

/// The pod that has the claim, if it is Ready. `awaited` is set if one is still to come.
const Pod* readyUserOf(const Evidence& evidence, const DiskState& disk, std::optional<Text>& awaited) {
    const std::vector<const Pod*> users = disk.users(evidence);
    const auto ready = std::ranges::find_if(users, [](const Pod* pod) { return pod->ready && pod->isLive(); });
    awaited.reset();
    if (ready != users.end())
        return *ready;
    if (!users.empty())
        awaited = Text::tr("%1 to be Ready").with(users.front()->name());
    else if (const auto maker = makerOfClaim(evidence, disk.source.claim.ns, disk.source.claim.name))
        awaited = Text::tr("%1 to be Ready").with(maker->pod);
    return nullptr;
}

} // namespace

void Settling::writeAll(const Run::StepMaker& makeStep) {
    constexpr int mostSteps = 200;
    int failures = 0;
    bool hasWritten = true;
    for (int steps = 0; hasWritten; ++steps) {
        if (steps == mostSteps)
            throw Error(Text::tr("Something keeps undoing the steps of this move."));
        try {
            m_run.cleanUp([&](const Evidence& evidence) {
                if (beforeEachStep)
                    beforeEachStep(evidence);
                std::optional<Step> step = makeStep(evidence);
                hasWritten = step.has_value();
                return step;
            });
        } catch (const Error&) {
            // Each step is made from the state as it is, so one whose answer was lost can be tried again.
            if (++failures > 3)
                throw;
            hasWritten = true;
            m_run.tryToCleanUpFor(std::chrono::seconds(failures), [] { return false; });
        }
    }
}

void Settling::write(DiskStep makeStep) {
    writeAll([&](const Evidence& evidence) -> std::optional<Step> {
        const std::vector<DiskState> disks = DiskState::allOf(evidence, m_move);
        for (const DiskState& disk : disks) {
            std::optional<Step> step = makeStep(evidence, disk);
            if (step && m_way && wayOf(evidence, disks) != *m_way)
                throw RunEnded(Outcome::Failed,
                               Text::tr("Both disks are kept. Unknot stopped, because a claim was bound to a volume "
                                        "while the move was being completed or rolled back. %1")
                                   .with(Advice::FinishRun));
            if (step)
                return step->verb == Verb::Create ? m_annotations.into(*step) : step;
        }
        return std::nullopt;
    });
}

void Settling::await(const Run::Probe& pending) {
    std::optional<Text> awaited;
    const auto isOver = [&] {
        try {
            awaited = pending(*m_run.readToCleanUp());
        } catch (const Error& error) {
            awaited = Text::tr("an answer (%1)").with(error.message());
        }
        return !awaited;
    };
    const Duration patience = std::chrono::minutes(1);
    if (!m_run.tryToCleanUpFor(patience, isOver))
        throw RunEnded(Outcome::TimedOut,
                       Text::tr("After %1, still waiting for %2. The move has erased no disk with current data. %3")
                           .with(roughly(patience), *awaited, Advice::FinishRun));
}

void Settling::endMovers(const std::vector<Move::Mover>& movers, bool atOnce) {
    for (const Move::Mover mover : movers)
        writeAll([&](const Evidence& evidence) { return stepToEndMover(evidence, m_move, mover); });
    const auto podsLeft = [&](const Evidence& evidence) {
        std::vector<const Pod*> pods = m_move.moverPods(evidence);
        std::erase_if(pods, [&](const Pod* pod) {
            return std::ranges::none_of(
                movers, [&](Move::Mover mover) { return pod->name().startsWith(m_move.jobOf(mover).name); });
        });
        return pods;
    };
    if (!atOnce)
        m_run.tryToCleanUpFor(std::chrono::seconds(10), [&] { return podsLeft(*m_run.readToCleanUp()).empty(); });
    // A pod on a dead node would hold its claim for ever.
    const auto before = m_run.readToCleanUp();
    for (const Pod* pod : podsLeft(*before)) {
        Step step = Step::on(Verb::Delete, resources::pods, *pod,
                             Text::tr("Delete the pod %1, which was started for the copy").with(pod->name()));
        step.body["gracePeriodSeconds"] = 0;
        m_run.cleanUp([&](const Evidence& evidence) {
            const Object* left = stillIn(evidence, step);
            return left != nullptr ? std::optional(step.atVersionOf(*left)) : std::nullopt;
        });
    }
}

void Settling::go(const std::vector<Stage>& stages, Way way) {
    m_way = way;
    for (const Stage& stage : stages) {
        if (const auto* step = std::get_if<DiskStep>(&stage)) {
            write(*step);
        } else if (const auto* wait = std::get_if<DiskWait>(&stage)) {
            await([&](const Evidence& evidence) -> std::optional<Text> {
                for (const DiskState& disk : DiskState::allOf(evidence, m_move))
                    if (auto awaited = (*wait)(evidence, disk))
                        return awaited;
                return std::nullopt;
            });
        } else {
            // On the way back, a mover may be writing to the copy that is about to be erased.
            endMovers({Move::movers.begin(), Move::movers.end()}, way == Way::Forward);
        }
    }
    m_way.reset();
}

void Settling::replaceWaitingPod(const ObjectId& claim) {
    const auto userOf = [&](const Evidence& evidence) -> const Pod* {
        std::vector<const Pod*> pods = evidence.list<Pod>({.ns = claim.ns, .claim = claim.name}).items;
        std::erase_if(pods, [](const Pod* pod) { return isScaffolding(pod->id); });
        return pods.size() == 1 ? pods.front() : nullptr;
    };
    QString deleted;
    m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
        const Pod* pod = userOf(evidence);
        deleted.clear();
        if (pod == nullptr || !pod->nodeName.isEmpty() ||
            (statefulSetOf(*pod) != nullptr && !statefulSetMaker.judgeRecreated(evidence, *pod, {}).isTrue()))
            return std::nullopt;
        deleted = pod->uid;
        return Step::on(
            Verb::Delete, resources::pods, *pod,
            Text::tr("Replace the Pending pod %1, so that it is scheduled without delay").with(pod->name()));
    });
    if (deleted.isEmpty())
        return;
    const QDateTime since = m_run.readToCleanUp()->now();
    m_run.tryToCleanUpFor(std::chrono::seconds(2), [&] {
        const auto evidence = m_run.readToCleanUp();
        const Pod* pod = userOf(*evidence);
        if (pod != nullptr && pod->uid != deleted && pod->created() <= since.addSecs(2))
            m_move.firstPod = pod->uid;
        return !m_move.firstPod.isEmpty();
    });
}

void Settling::prodScheduler(const ObjectId& id) {
    const QString key = QString(annotation::ownPrefix) + "prodded";
    const auto isWaiting = [&] {
        const auto evidence = m_run.readToCleanUp();
        const auto pods = evidence->list<Pod>({.ns = id.ns, .claim = id.name}).items;
        return std::ranges::any_of(pods, [](const Pod* pod) { return pod->nodeName.isEmpty(); });
    };
    if (m_run.tryToCleanUpFor(std::chrono::seconds(3), std::not_fn(isWaiting)))
        return;
    for (const QJsonValue& value : {QJsonValue("true"), QJsonValue()}) {
        m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
            const Claim* claim = orThrow(evidence.find<Claim>(id.ns, id.name));
            if (claim == nullptr)
                return std::nullopt;
            Step step = Step::on(
                Verb::Patch, resources::claims, *claim,
                Text::tr("Change an annotation on claim %1, so that the scheduler tries its pod again").with(id.name));
            step.annotate(*claim, key, value);
            return step;
        });
    }
}

Text Settling::describeReturn(const std::vector<ObjectId>& claims) {
    const auto evidence = m_run.readToCleanUp();
    for (const QString& name : m_move.copies)
        if (const Volume* copy = orThrow(evidence->find<Volume>({}, name));
            copy != nullptr && copy->isRetained() && !copy->claimRef.name.isEmpty())
            m_run.note(Text::tr("Volume %1 still holds a leftover copy from the move, and no claim can bind to it. "
                                "Delete that volume, and wipe its disk.")
                           .with(name));
    for (const ObjectId& id : claims) {
        const Claim* claim = orThrow(evidence->find<Claim>(id.ns, id.name));
        if (claim == nullptr || claim->terminating || !m_move.sources.contains(claim->volumeName))
            throw RunEnded(Outcome::Failed,
                           Text::tr("The data of claim %1 is on its old volume, which stays set to Retain. But the "
                                    "claim itself has been deleted. Scan again, and reattach the volume.")
                               .with(id.name));
    }
    return Text::tr(
        "The move was rolled back. The data is on its old disk, and every claim is bound to its old volume.");
}

Text Settling::arrive() {
    QString place;
    std::optional<RunEnded> lateness;
    try {
        m_run.waitUntil([&](const Evidence& evidence) {
            std::optional<Text> awaited;
            if (const auto disks = DiskState::allOf(evidence, m_move);
                !disks.empty() && std::ranges::none_of(disks, hasLostItsCopy))
                if (const Pod* pod = readyUserOf(evidence, disks.front(), awaited))
                    place = pod->nodeName;
            return awaited;
        });
    } catch (const RunEnded& end) {
        lateness = end;
    } catch (...) {
        m_run.note(Text::tr("The data is on its new disk, and the old one is kept. %1").with(Advice::FinishRun));
        throw;
    }
    m_run.hurry(false);
    const auto evidence = m_run.readToCleanUp();
    const std::vector<DiskState> disks = DiskState::allOf(*evidence, m_move);
    if (disks.empty())
        throw RunEnded(Outcome::Failed,
                       Text::tr("Unknot cannot tell which disk each claim now uses, because something else removed "
                                "this move's annotations from the volumes. Scan before you delete any volume."));
    if (const auto lost = std::ranges::find_if(disks, hasLostItsCopy); lost != disks.end()) {
        go(stagesOfTidying(), Way::Forward);
        throw RunEnded(
            Outcome::Failed,
            Text::tr("The newest data of claim %1 is on volume %2, which is kept. But the claim was deleted after the "
                     "move, so a pod that starts now will not have that data. Scan again, and reattach the volume.")
                .with(lost->source.claim.name, lost->copy->volume->name()));
    }
    const auto wasUsed = [&](const DiskState& disk) { return disk.wasUsed(*evidence); };
    if (lateness && std::ranges::count(disks, Truth::Fails, wasUsed) == std::ssize(disks)) {
        write(turnBack);
        throw RunEnded(Outcome::Reverted,
                       Text::tr("%1 The pod never started on the copy. %2").with(lateness->message, settle()));
    }
    if (lateness && std::ranges::count(disks, Truth::Holds, wasUsed) == 0)
        throw RunEnded(
            Outcome::TimedOut,
            Text::tr("%1 Both disks are kept, because it is unknown whether the pod has written to the copy. %2")
                .with(lateness->message, Advice::FinishRun));
    QStringList names;
    for (const DiskState& disk : disks) {
        names << disk.source.claim.name;
        m_run.noteRetained(disk.source.volume->name(), true);
    }
    go(stagesOfTidying(), Way::Forward);
    if (lateness)
        throw RunEnded(
            Outcome::TimedOut,
            Text::tr("%1 The pod has started on its new disk, and the old one is kept.").with(lateness->message));
    return (place.isEmpty()
                ? Text::tr("The data of %1 is on its new disk, which no pod uses now. The old disk is kept.")
                : Text::tr("The data of %1 is on its new disk, and its pod is Ready on node %2. The old disk is kept."))
        .with(names.join(", "), place);
}

Text Settling::settle() {
    std::vector<ObjectId> claims;
    Way way = Way::Back;
    await([&](const Evidence& evidence) {
        const std::vector<DiskState> disks = DiskState::allOf(evidence, m_move);
        claims.clear();
        for (const DiskState& disk : disks)
            claims.push_back(disk.source.claim);
        way = wayOf(evidence, disks);
        return std::optional<Text>();
    });
    go(stagesOf(way), way);
    try {
        if (m_mayReplacePod && !claims.empty())
            replaceWaitingPod(claims.front());
        if (!claims.empty())
            prodScheduler(claims.front());
    } catch (const Error& error) {
        m_run.note(Text::tr("The pod may take some minutes to get its node: %1").with(error.message()));
    }
    m_annotations.handOn();
    return way == Way::Back ? describeReturn(claims) : arrive();
}

} // namespace unknot::move
