#include "core/apply/run.h"

#include "core/apply/step_request.h"
#include "core/model/waiting.h"

#include <QDeadlineTimer>

namespace unknot {

namespace {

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
        }
    }
}

} // namespace

void Run::send(Client& client, const Step& step, const std::function<void()>& check) {
    const bool before = m_mayHaveWritten;
    Request request = requestFor(step, Effect::Real);
    request.beforeSending = [&] {
        m_mayHaveWritten = before; // Only a refused attempt is followed by another.
        try {
            check();
        } catch (const ApiError& error) {
            throw Error(error.message()); // It is not the step's answer.
        }
        throwIfStopped(client.stopToken());
        m_mayHaveWritten = true;
    };
    try {
        client.send(request);

    } catch (const ApiError& error) {
        m_mayHaveWritten = before || !error.isDefinite();
        const Text what = Text::tr("Could not %1 %2: %3").with(nameOf(step.verb), step.object.label(), error.message());
        throw ApiError(error.status(),
                       error.isDefinite() ? what : Text::tr("%1. It may have been applied all the same.").with(what),
                       error.saysAbsent());
    } catch (const Error&) {
        m_mayHaveWritten = before; // It never left: the trail or a login failed.
        throw;
    }
}

void Run::tell(const Text& progress) const {
    m_onProgress(progress);
    m_recorder->add(part::progress, {{"text", progress.english()}});
}

void Run::write(const Step& step, const Guard& guard) {
    send(*m_client, step, [&] {
        if (guard.prove)
            guard.prove();
        for (Lease& lease : m_leases)
            lease.confirm(*m_client);
        if (guard.lastLook)
            guard.lastLook();
    });
    tell(Text::tr("Done: %1 %2").with(nameOf(step.verb), step.object.label()));
}

void Run::writeFresh(const StepMaker& makeStep, const Guard& guard) {
    untilItSticks(*m_client, makeStep, [&](const Step& step) { write(step, guard); });
}

void Run::cleanUp(const StepMaker& makeStep) {
    untilItSticks(m_cleanUpClient, makeStep, [&](const Step& step) {
        send(m_cleanUpClient, step, [] {});
        tell(Text::tr("Done: %1").with(step.purpose));
    });
}

void Run::waitUntil(const Probe& pending) {
    const QDeadlineTimer deadline(m_timeouts.wait);
    QString told;
    while (true) {
        std::optional<Text> awaited;
        try {
            awaited = pending(LiveEvidence(*m_client));
        } catch (const Error& error) {
            awaited = Text::tr("an answer (%1)").with(error.message());
        }
        if (!awaited)
            return;
        if (deadline.hasExpired())
            throw RunEnded(Outcome::TimedOut,
                           Text::tr("After %1, still waiting for %2.").with(roughly(m_timeouts.wait), *awaited));
        if (std::exchange(told, awaited->english()) != awaited->english())
            tell(Text::tr("Waiting for %1").with(*awaited));
        sleepFor(pollInterval, m_client->stopToken());
    }
}

} // namespace unknot
