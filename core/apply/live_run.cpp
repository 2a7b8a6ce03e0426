#include "core/apply/live_run.h"

#include "core/apply/apply.h"
#include "core/apply/audited_writes.h"
#include "core/fixes/plans/guard.h"
#include "core/fixes/plans/retain_first.h"
#include "core/fixes/plans/retain_pin.h"
#include "core/model/logging.h"
#include "core/model/waiting.h"
#include "core/sources/kube/live_evidence.h"
#include "core/sources/kube/read_ahead.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace unknot {

namespace {

/// The guard objected, but to another version of the object than the step was made for.
class OutdatedStep : public Error {
public:
    using Error::Error;
};

bool keepTrying(const Client& client, Duration period, bool isUrgent, const std::function<bool()>& attempt) {
    for (const QDeadlineTimer deadline(period);; sleepFor(Duration(isUrgent ? 40 : 300), client.stopToken())) {
        const bool isLast = deadline.hasExpired();
        if (attempt())
            return true;
        if (isLast)
            return false;
    }
}

void untilItSticks(Client& client, const Run::StepMaker& makeStep, const std::function<void(const Step&)>& write) {
    constexpr int mostAttempts = 8;
    for (int attempt = 1;; ++attempt) {
        const std::optional<Step> step = makeStep(LiveEvidence(client));
        try {
            if (step)
                write(*step);
            return;
        } catch (const ApiError& error) {
            if ((error.status() != status::conflict && !error.saysAbsent()) || attempt == mostAttempts)
                throw;
        } catch (const OutdatedStep&) {
            if (attempt == mostAttempts)
                throw;
        }
    }
}

} // namespace

QByteArray LiveRun::send(Client& client, const Step& step, const std::function<void()>& check) {
    const size_t before = m_writes;
    Request request = requestFor(step, Effect::Real);
    request.beforeSending = [&] {
        m_writes = before; // Only a refused attempt is followed by another.
        try {
            check();
        } catch (const ApiError& error) {
            throw Error(error.message()); // It is not the step's answer.
        }
        throwIfStopped(client.stopToken());
        m_writes = before + 1;
        m_mayHaveEvicted = m_mayHaveEvicted || step.verb == Verb::Evict;
    };
    try {
        // A move is taken back after a cancel, so none of its writes may arrive later.
        return (m_isAMove ? m_cleanUpClient : client).send(request);
    } catch (const ApiError& error) {
        m_writes = error.isDefinite() ? before : before + 1;
        const Text what = Text::tr("Could not %1 %2: %3").with(nameOf(step.verb), step.object.label(), error.message());
        throw ApiError(error.status(),
                       error.isDefinite() ? what : Text::tr("%1. The change may still have been applied.").with(what),
                       error.saysAbsent());
    } catch (const Error&) {
        m_writes = before; // It never left: the trail or a login failed.
        throw;
    }
}

std::unique_ptr<const Evidence> LiveRun::read() {
    return std::make_unique<LiveEvidence>(*m_client);
}

std::unique_ptr<const Evidence> LiveRun::readToCleanUp() {
    return std::make_unique<LiveEvidence>(m_cleanUpClient);
}

Text LiveRun::carryOut(const FreshPlan& fresh) {
    m_plan = &fresh.plan();
    m_isAMove = !m_plan->movedClaims.empty();
    putPinInForce(*this, *m_plan);
    Text success;
    try {
        writeSafeguards();
        success = runRemedy();
    } catch (...) {
        m_subPlans.endAll(m_result);
        std::ranges::move(lookAfterwards(), std::back_inserter(m_result.notes));
        throw;
    }
    if (const std::vector<Text> harms = lookAfterwards(); !harms.empty()) {
        note(success);
        throw RunEnded(Outcome::Failed, Text::join(harms, " "));
    }
    return success;
}

void LiveRun::writeSafeguards() {
    const auto steps = m_plan->safeguardSteps();
    for (const Step& step : steps) {
        const QJsonDocument written = QJsonDocument::fromJson(writeAndAnswer(step, {}));
        m_newerVersions[{step.object, step.resourceVersion}] = written["metadata"]["resourceVersion"].toString();
    }
    // A binder that has not seen a reservation would have an empty volume made for the new claim.
    for (const Step& step : steps)
        if (step.body["spec"]["claimRef"].isObject())
            waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
                const Volume* volume = stillIn<Volume>(evidence, step);
                if (volume == nullptr || volume->phase == u"Available" || !volume->claimRef.uid.isEmpty())
                    return std::nullopt;
                return Text::tr("volume %1 to become Available").with(volume->name());
            });
}

std::vector<Text> LiveRun::lookAfterwards() {
    if (m_plan->safeguards.disks.empty())
        return {};
    const bool isAMoveThatStoppedNoPod = m_isAMove && !m_mayHaveEvicted;
    putPoliciesBack(*this, *m_plan, m_writes <= m_plan->safeguardSteps().size() || isAMoveThatStoppedNoPod);
    try {
        const auto look = [this] { return Aftermath::of(*readToCleanUp(), *m_plan); };
        const ReadAhead ahead(m_cleanUpClient, {look});
        const Aftermath aftermath = look();
        m_result.keptVolumes = aftermath.keptVolumes;
        return aftermath.harms;
    } catch (const Error& error) {
        return {
            Text::tr("Unknot could not check afterwards that every volume is still there: %1").with(error.message())};
    }
}

Text LiveRun::runRemedy() {
    const Plan plan = m_plan->ofRemedy();
    QDeadlineTimer patience(m_timeouts.followsRecovery ? m_timeouts.wait : Duration::zero());
    Text success = plan.runner(*this, plan);
    if (m_isAMove) // The copy can have taken hours.
        patience = QDeadlineTimer(m_timeouts.followsRecovery ? m_timeouts.wait : Duration::zero());
    waitUntil([this](const Evidence& evidence) -> std::optional<Text> {
        for (; !m_deletions.empty(); m_deletions.pop_back()) {
            if (const Object* left = stillIn(evidence, m_deletions.back()))
                return left->finalizers.isEmpty() ? Text::tr("%1 to be deleted").with(left->id.label())
                                                  : Text::tr("%1 to be deleted (it still has the finalizers %2)")
                                                        .with(left->id.label(), left->finalizers.join(", "));
        }
        return std::nullopt;
    });
    if (plan.follower)
        m_result.recovery =
            followRecovery(*m_client, plan.follower, patience, [this](const Progress& each) { tell(each); });
    return success;
}

void LiveRun::guardStep(const Evidence& evidence, const Step& step) const {
    const auto objection = objectionToStep(evidence, step, *m_plan);
    if (!objection)
        return;
    const Text message =
        Text::tr("Stopped before the step \"%1 %2\". %3").with(nameOf(step.verb), step.object.label(), *objection);
    const Object* target = evidence.findObject(step.resource, step.object.ns, step.object.name).object;
    if (target != nullptr && target->resourceVersion != step.resourceVersion)
        throw OutdatedStep(message);
    throw Error(message);
}

void LiveRun::proveStep(const Step& step, const Guard& guard) {
    if (guard.askFirst)
        guard.askFirst();
    const auto evidence = read();
    const auto rehearseGuard = [&] { guardStep(*read(), step); };
    ReadAhead ahead(*m_client);
    if (guard.rehearse)
        ahead.rehearse({[&] { guard.rehearse(*read()); }, rehearseGuard});
    else if (!guard.prove) // One that was not rehearsed may wait, and the guard's answers would age.
        ahead.rehearse({rehearseGuard});
    if (guard.prove)
        guard.prove(*evidence);
    guardStep(*evidence, step);
}

void LiveRun::write(const Step& step, const Guard& guard) {
    writeAndAnswer(step, guard);
}

QByteArray LiveRun::writeAndAnswer(const Step& planned, const Guard& guard) {
    Step step = planned;
    if (const auto newer = m_newerVersions.find({step.object, step.resourceVersion}); newer != m_newerVersions.end())
        step.resourceVersion = newer->second;
    QByteArray answer = send(*m_client, step, [&] {
        // A renewal goes into the trail, which can wait for a lock. So all that must be fresh is read after it.
        for (Lease& lease : m_leases)
            lease.confirm(*m_client);
        proveStep(step, guard);
        for (const Lease& lease : m_leases)
            lease.checkStillHeld(*m_client);
        if (guard.lastLook)
            guard.lastLook(*read());
    });
    noteWritten(step);
    return answer;
}

void LiveRun::noteWritten(const Step& step) {
    if (step.removes())
        m_deletions.push_back(step);
    tell({Progress::Kind::Done, nameOf(step.verb) + ' ' + step.object.kind.name,
          Text::tr("Done: %1 %2").with(nameOf(step.verb), step.object.label()), step.key()});
}

QJsonObject LiveRun::dryRun(const Step& step) {
    return QJsonDocument::fromJson(m_client->send(requestFor(step, Effect::DryRun))).object();
}

void LiveRun::writeFresh(const StepMaker& makeStep, const Guard& guard) {
    untilItSticks(*m_client, makeStep, [&](const Step& step) { write(step, guard); });
}

void LiveRun::deleteTogether(const std::vector<Step>& steps, const Guard& guard) {
    const auto others = std::span(steps).subspan(1);
    Guard ofAll = guard;
    ofAll.prove = [&](const Evidence& evidence) {
        guard.prove(evidence);
        for (const Step& step : others)
            guardStep(evidence, step);
    };
    write(steps.front(), ofAll);
    for (const Step& step : others)
        noteWritten(step);
}

void LiveRun::steer(const StepMaker& makeStep) {
    untilItSticks(*m_client, makeStep,
                  [&](const Step& step) { send(*m_client, step, [&] { guardStep(*read(), step); }); });
}

void LiveRun::cleanUp(const StepMaker& makeStep) {
    untilItSticks(m_cleanUpClient, makeStep, [&](const Step& step) {
        send(m_cleanUpClient, step, [&] { guardStep(*readToCleanUp(), step); });
        tell({Progress::Kind::Done, Text::tr("Cleaning up"), Text::tr("Done: %1").with(step.purpose), step.key()});
    });
}

void LiveRun::prepare(const StepMaker& makeStep) {
    const auto uncounted = qScopeGuard([this, before = m_writes] { m_writes = before; });
    untilItSticks(*m_client, makeStep, [&](const Step& step) {
        send(*m_client, step, [&] { guardStep(*read(), step); });
        tell({Progress::Kind::Done, Text::tr("Preparing"), Text::tr("Done: %1").with(step.purpose)});
    });
}

QJsonObject LiveRun::readWhole(const Resource& resource, const ObjectId& object) {
    return m_cleanUpClient.sendForJson({.path = pathOf(resource, object.ns, object.name)});
}

bool LiveRun::tryFor(Duration period, const std::function<bool()>& attempt) {
    return keepTrying(*m_client, period, m_isUrgent, attempt);
}

bool LiveRun::tryToCleanUpFor(Duration period, const std::function<bool()>& attempt) {
    return keepTrying(m_cleanUpClient, period, m_isUrgent, attempt);
}

void LiveRun::waitUntil(const Probe& pending) {
    std::optional<Text> awaited;
    QString told;
    const auto isOver = [&] {
        try {
            awaited = pending(*read());
        } catch (const Error& error) {
            awaited = Text::tr("an answer (%1)").with(error.message());
        }
        if (awaited && std::exchange(told, awaited->english()) != awaited->english())
            tell({Progress::Kind::Waiting, Text::tr("Waiting"), Text::tr("Waiting for %1").with(*awaited)});
        return !awaited;
    };
    if (!tryFor(m_timeouts.wait, isOver))
        throw RunEnded(Outcome::TimedOut,
                       Text::tr("After %1, still waiting for %2.").with(roughly(m_timeouts.wait), *awaited));
}

void LiveRun::tell(const Progress& progress) {
    m_subPlans.show(progress);
    if (progress.isPassing)
        return;
    qCDebug(runLog).noquote() << m_recorder->id() << progress.text.english();
    m_recorder->add(
        Part::Progress,
        {{"text", progress.text.english()}, {"kind", nameOf(progress.kind)}, {"label", progress.label.english()}});
}

QString LiveRun::newKey() {
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    QString key;
    for (const quint32 word : words)
        key += QString::number(word, 16).rightJustified(8, '0');
    return key;
}

bool LiveRun::askAgain(const Text& question) {
    if (!m_confirmation->askAgain)
        return false;
    const bool agrees = m_confirmation->askAgain(question);
    tell({Progress::Kind::Checking, Text::tr("Asked again"),
          (agrees ? Text::tr("%1 The answer was yes.") : Text::tr("%1 The answer was no.")).with(question)});
    return agrees;
}

void LiveRun::start(const SubPlan& part) {
    m_subPlans.start(part, m_recorder->id());
}

std::vector<SubPlanEnd> LiveRun::takeEnded() {
    return m_subPlans.takeEnded(m_result);
}

void LiveRun::noteRetained(const QString& volume, bool isRetained) {
    m_result.retainedVolumes.removeAll(volume);
    if (isRetained)
        m_result.retainedVolumes << volume;
}

void LiveRun::noteDeferral(const Deferral& deferral) {
    m_result.gate = deferral.gate;
    leave(deferral.event);
}

void LiveRun::noteExemption(const QStringList& claims, const EventToPost& event) {
    m_recorder->add(Part::Exempted, {{"claims", QJsonArray::fromStringList(claims)}});
    leave(event);
}

void LiveRun::leave(const EventToPost& event) {
    try {
        m_cleanUpClient.send(requestFor(event, m_client->cluster()->serverTime()));
    } catch (const Error& error) {
        note(Text::tr("The Event %1 could not be written: %2").with(event.reason, error.message()));
    }
}

} // namespace unknot
