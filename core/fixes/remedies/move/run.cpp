#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/turn.h"
#include "core/fixes/remedies/move/movers.h"
#include "core/fixes/remedies/move/stopping.h"
#include "core/rules/claims/pin.h"
#include "core/rules/knowledge/knowledge.h"

#include <QScopeGuard>

namespace unknot::move {

namespace {

using namespace std::chrono_literals;

/// While the pod is down, the hold ends this soon after Unknot has died.
constexpr std::chrono::seconds lifetimeInDowntime = 30s;

std::optional<Step> adoptAsCopy(const Evidence& evidence, const DiskState& disk) {
    return stepToAdopt(evidence, disk, true);
}

std::optional<Step> markCommitted(const Evidence& /*evidence*/, const DiskState& disk) {
    if (!disk.copy || disk.copy->isCommitted)
        return std::nullopt;
    MoveMark mark = *disk.copy;
    mark.isCommitted = true;
    return stepToRemark(mark, Text::tr("Note on volume %1 that it now has the current data"));
}

class MoveRun {
public:
    MoveRun(Run& run, const Plan& plan, const Work& work) : m_run(run), m_plan(plan), m_work(work), m_move(work.move) {
        m_movers.watch = [this](const Evidence& evidence) { watch(evidence); };
    }

    Text finish() {
        try {
            startMovers();
            copyWhileItRuns();
            stopThePod();
            copyTheRest();
            reserveTheCopies();
            commit();
        } catch (...) {
            takeBack();
            throw;
        }
        return m_settling.settle();
    }

private:
    using Mover = Move::Mover;

    [[noreturn]] static void stop(Text reason) { throw RunEnded(Outcome::Failed, std::move(reason)); }

    void tell(Text label, Text text) { m_run.tell({Progress::Kind::Checking, std::move(label), std::move(text)}); }

    [[nodiscard]] Mover firstSource() const { return m_work.isCold ? Mover::Hold : Mover::Source; }

    /// Nothing but the pod itself may have the claims, and nothing at all once that has gone.
    void checkUsers(const Evidence& evidence) const {
        for (const ObjectId& claim : m_plan.movedClaims)
            for (const Pod* pod : usersOf(evidence, claim))
                if (!pod->nodeName.isEmpty() && (m_isDown || !m_work.eviction || pod->uid != m_work.eviction->uid))
                    stop(Text::tr("%1 was started with claim %2 during the move, and may have written to it.")
                             .with(pod->name(), claim.name));
    }

    void watch(const Evidence& evidence) {
        if (evidence.now() < m_nextWatch) // It lists all pods of the namespace.
            return;
        m_nextWatch = evidence.now().addSecs(2);
        checkUsers(evidence);
        if (m_isDown && m_stopping) // That takes a second, in which the last pass runs.
            m_stopping->lookBack(evidence);
        if (!m_work.eviction || m_isEvicted)
            return;
        // Its replacement would wait for the whole copy.
        if (const Pod* pod = stillIn<Pod>(evidence, *m_work.eviction); pod == nullptr || !pod->isLive())
            stop(Text::tr("Something else stopped %1 during the copy.").with(m_work.pod->name()));
    }

    void startMover(Mover mover) {
        m_run.write(m_work.scaffolding.jobs.at(mover), {});
        m_movers.add(mover);
    }

    [[nodiscard]] QJsonArray ownedBy(const Evidence& evidence, Mover mover) const {
        const Object& job = evidence.requireObject(resources::jobs, m_move.ns, m_move.jobOf(mover).name);
        return {QJsonObject{{"apiVersion", job.apiVersion}, {"kind", "Job"}, {"name", job.name()}, {"uid", job.uid}}};
    }

    /// It goes with the target's Job, even if Unknot has died.
    void writeSecret() {
        Step step = m_work.scaffolding.secret;
        step.hidden = {{"metadata", QJsonObject{{"ownerReferences", ownedBy(*m_run.read(), Mover::Target)}}},
                       {"stringData", QJsonObject{{"key", "mover:" + m_run.newKey()}, {"mover.sh", moverScript()}}}};
        // That of an earlier try may not have been collected yet.
        const bool isWritten = m_run.tryFor(20s, [&] {
            try {
                m_run.write(step, {});
                return true;
            } catch (const ApiError& error) {
                if (error.status() != status::conflict)
                    throw;
                return false;
            }
        });
        if (!isWritten)
            stop(Text::tr("Secret %1 is left over from an earlier attempt. Delete it, and plan the move again.")
                     .with(step.object.name));
    }

    void startMovers() {
        for (const auto* steps : {&m_work.marks, &m_work.scaffolding.scratchClaims})
            for (const Step& step : *steps)
                m_run.write(step, {});
        startMover(Mover::Target);
        writeSecret();
        startMover(firstSource());
        m_movers.awaitStart();
        m_movers.order(firstSource(), "check");
        m_settling.write(adoptAsCopy);
        checkFit(*m_run.read());
        for (const Step& scratch : m_work.scaffolding.scratchClaims)
            m_run.steer([&](const Evidence& evidence) { return stepToGoWithTheHold(evidence, scratch.object); });
    }

    /// The scheduler does not look at a pod again when the pod that repelled it goes, but it does when a volume
    /// changes. So if Unknot dies, the release of the copy wakes it.
    [[nodiscard]] Step stepToGoWithTheHold(const Evidence& evidence, const ObjectId& scratch) const {
        Step step = Step::on(Verb::Patch, resources::claims, evidence.require<Claim>(scratch.ns, scratch.name), {});
        step.set({"metadata", "ownerReferences"}, {}, ownedBy(evidence, firstSource()));
        return step;
    }

    void remember(const MoverState& done) {
        m_passes << QJsonObject{{"bytes", done.facts["total"]},
                                {"copyMilliseconds", done.facts["copying"]},
                                {"milliseconds", done.facts["milliseconds"]}};
    }

    Duration pass() {
        const MoverState done = m_movers.order(Mover::Source, "pass");
        remember(done);
        tell(Text::tr("Copied"), Text::tr("Copied and verified %1 in %2, while the pod ran")
                                     .with(sizeInWords(done.facts["total"].toDouble()), roughly(done.took())));
        return done.took();
    }

    /// Each pass copies what changed during the one before, so they get shorter until the pod's writes are all there
    /// is.
    void copyWhileItRuns() {
        if (!m_work.eviction || m_work.isCold)
            return;
        constexpr int mostPasses = 6;
        m_estimate = pass();
        for (Duration before = 2 * m_estimate;
             m_estimate > 1500ms && m_estimate < before * 3 / 4 && m_passes.size() < mostPasses;)
            before = std::exchange(m_estimate, pass());
        if (m_estimate <= m_work.maxDowntime)
            return;
        const Text finding = Text::tr("%1 changes its data so fast that it would be down for about %2 during the last "
                                      "copy, plus the time it takes to restart.")
                                 .with(m_work.pod->name(), roughly(m_estimate));
        m_movers.setLifetime(30min);
        if (!m_run.askAgain(Text::tr("%1 Stop the pod anyway?").with(finding)))
            stop(Text::tr("%1 The pod was not stopped. %2").with(finding, Advice::AllowMoreDowntime));
        m_movers.setLifetime(moverLifetime);
        m_estimate = pass();
    }

    std::optional<Text> awaitedTurn(const Evidence& evidence) {
        const Pod* pod = stillIn<Pod>(evidence, *m_work.eviction);
        if (pod == nullptr)
            stop(Text::tr("Something else stopped %1 during the copy.").with(m_work.pod->name()));
        const auto awaited =
            m_work.waitsForItsTurn ? awaitedBeforeStopping(evidence, *pod, m_plan.request.options) : std::nullopt;
        return awaited ? awaited : awaitedBudget(m_run, *pod);
    }

    /// The new claim must get the copy, and the pod or its replacement must fit where that is.
    void checkFit(const Evidence& evidence) {
        const std::vector<DiskState> disks = DiskState::allOf(evidence, m_move);
        if (disks.empty() || !std::ranges::all_of(disks, [](const DiskState& disk) { return disk.copy.has_value(); }))
            stop(Text::tr("Something else changed a claim or a volume of this move."));
        for (const DiskState& disk : disks)
            if (isLocalAndUnpinned(*disk.copy->volume, m_plan.request.options))
                stop(Text::tr("The new volume %1 is not tied to one node, so the pod could start on another node "
                              "without its data.")
                         .with(disk.copy->volume->name()));
        if (const auto obstacle = obstacleToArriving(evidence, m_move, disks))
            stop(Text::tr("The cluster changed during the copy: %1.").with(*obstacle));
    }

    bool tryToEvict() {
        const auto prove = [this](const Evidence& evidence) {
            checkUsers(evidence);
            checkFit(evidence);
        };
        try {
            m_run.writeFresh(
                [this](const Evidence& evidence) {
                    return m_work.eviction->atVersionOf(evidence.require<Pod>(m_move.ns, m_work.pod->name()));
                },
                {.prove = prove});
            return true;
        } catch (const ApiError& error) {
            if (error.status() != status::tooManyRequests)
                throw;
            return false;
        }
    }

    void stopThePod() {
        for (const Step& label : m_work.labels) {
            m_annotations.remember(label.object, label.uid);
            m_run.writeFresh(
                [&](const Evidence& evidence) {
                    return label.atVersionOf(evidence.require<Claim>(m_move.ns, label.object.name));
                },
                {});
        }
        while (m_work.eviction && !m_isEvicted) {
            int looks = 0;
            m_movers.await([&](const Evidence& evidence) {
                ++looks;
                return awaitedTurn(evidence);
            });
            if (looks > 10 && !m_work.isCold) { // Much may have changed meanwhile.
                m_estimate = pass();
                continue;
            }
            m_movers.setLifetime(lifetimeInDowntime);
            m_stopping.emplace(*m_run.read(), *m_work.eviction);
            m_isEvicted = tryToEvict();
        }
        m_run.hurry(true);
        if (m_work.eviction) {
            m_settling.mayReplaceWaitingPod();
            m_movers.await([this](const Evidence& evidence) { return m_stopping->pendingRemoval(evidence); });
        }
        m_isDown = true;
        m_nextWatch = {};
    }

    void copyTheRest() {
        if (m_work.isCold) {
            startMover(Mover::Source);
            m_movers.awaitStart();
            m_movers.order(Mover::Source, "check");
        }
        const bool isWarm = !m_passes.isEmpty();
        m_run.hurry(isWarm && m_estimate < 10s);
        tell(Text::tr("Last copy"),
             isWarm ? Text::tr("The pod has stopped. Copying what changed") : Text::tr("Copying all data"));
        // Past this something is wrong, and the pod is better off on its old disk.
        const auto limit =
            isWarm ? std::optional(std::max<Duration>({2 * m_work.maxDowntime, 5 * m_estimate, 1min})) : std::nullopt;
        const MoverState done = m_movers.order(Mover::Source, "last", limit);
        m_run.hurry(true);
        const QJsonObject source = done.facts["source"].toObject();
        const QJsonObject copy = done.facts["copy"].toObject();
        if (source["digest"].toString().isEmpty() || source != copy)
            stop(Text::tr("The copy differs from the original."));
        remember(done);
        m_run.noteCopy({{"source", source}, {"copy", copy}, {"passes", m_passes}});
        tell(Text::tr("Verified"), Text::tr("Both disks hold the same %n file(s), %1 in total, with the checksum %2",
                                            nullptr, source["files"].toInt())
                                       .with(sizeInWords(source["bytes"].toDouble()), source["digest"].toString()));
    }

    void reserveTheCopies() {
        if (m_stopping)
            m_movers.await(
                [this](const Evidence& evidence) {
                    auto awaited = m_stopping->pendingEnd(evidence);
                    if (awaited)
                        m_movers.checkSource(evidence);
                    return awaited;
                },
                std::chrono::days(1));
        m_movers.forget(Mover::Target);
        m_settling.beforeEachStep = [this](const Evidence& evidence) { m_movers.keepAlive(evidence); };
        const auto noLonger = qScopeGuard([this] { m_settling.beforeEachStep = nullptr; });
        m_settling.endMovers({Mover::Target}, true);
        m_settling.write(stepToDeleteScratch);
        m_settling.write([](const Evidence& /*evidence*/, const DiskState& disk) -> std::optional<Step> {
            if (!disk.copy || !disk.copy->isWithItsScratchClaim())
                return std::nullopt;
            return reserveStep(*disk.copy->volume, disk.source.claim, disk.source.declaredClass);
        });
        // A binder that has not seen the reservation would have an empty volume made for the new claim.
        m_movers.await(
            [this](const Evidence& evidence) -> std::optional<Text> {
                for (const DiskState& disk : DiskState::allOf(evidence, m_move)) {
                    if (disk.copy && disk.copy->volume->phase != u"Available")
                        return Text::tr("volume %1 to become Available").with(disk.copy->volume->name());
                    if (m_work.eviction && disk.users(evidence).empty())
                        return Text::tr("the pod that replaces %1 to be created").with(m_work.pod->name());
                }
                return std::nullopt;
            },
            30s);
    }

    void checkReserved(const Evidence& evidence) {
        const std::vector<DiskState> disks = DiskState::allOf(evidence, m_move);
        const auto isReady = [&](const DiskState& disk) {
            return disk.hasOriginal() && !disk.claim->terminating &&
                   disk.claim->labels.value(commitLabel) == m_move.id && disk.copy && disk.copy->isReserved() &&
                   disk.copy->volume->isRetained() && !disk.copy->volume->terminating &&
                   disk.source.volume->isRetained() && !disk.source.volume->terminating;
        };
        if (disks.size() != m_work.commit.size() || !std::ranges::all_of(disks, isReady))
            stop(Text::tr("Something else changed a claim or a volume of this move."));
    }

    void commit() {
        const auto prove = [this](const Evidence& evidence) {
            m_movers.keepAlive(evidence);
            checkFit(evidence);
            m_movers.keepAlive(evidence);
            m_movers.checkSource(evidence);
            const auto labelled = evidence.requireAll<Claim>({m_move.ns, Selector::equals(commitLabel, m_move.id)});
            if (labelled.size() != m_work.commit.size())
                stop(Text::tr("Something else changed a claim or a volume of this move."));
        };
        const auto checkNobodyRan = [this](const Evidence& evidence) {
            checkUsers(evidence);
            m_movers.checkHold(evidence);
        };
        m_run.deleteTogether(m_work.commit, {prove, [&](const Evidence& evidence) {
                                                 checkReserved(evidence);
                                                 checkNobodyRan(evidence);
                                             }});
        checkNobodyRan(*m_run.readToCleanUp());
        m_settling.write(markCommitted);
    }

    void takeBack() {
        try {
            m_run.note(m_settling.settle());
        } catch (const RunEnded& end) {
            m_run.note(end.message);
        } catch (...) {
            m_run.note(Text::tr("The disk with the newest data is kept, but the move could be neither completed nor "
                                "rolled back: %1 %2")
                           .with(messageOfCurrentException(), Advice::FinishRun));
        }
    }

    Run& m_run;
    const Plan& m_plan;
    const Work& m_work;
    Move m_move;
    Movers m_movers{m_run, m_move};
    ClaimAnnotations m_annotations{m_run};
    Settling m_settling{m_run, m_move, m_annotations};
    QJsonArray m_passes;
    Duration m_estimate{};
    std::optional<Stopping> m_stopping;
    QDateTime m_nextWatch;
    bool m_isEvicted = false;
    bool m_isDown = false;
};

} // namespace

Text runMove(Run& run, const Plan& plan, const Work& work) {
    return MoveRun(run, plan, work).finish();
}

} // namespace unknot::move
