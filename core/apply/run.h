#pragma once

#include "core/apply/apply.h"
#include "core/apply/fresh_plan.h"
#include "core/apply/lease.h"
#include "core/audit/recorder.h"

#include <list>

namespace unknot {

/// Ends a run with an outcome other than done. Not an Error: nothing but applyPlan may swallow it.
class RunEnded : public std::exception {
public:
    RunEnded(Outcome ending, Text reason) : outcome(ending), message(std::move(reason)) {}

    Outcome outcome;
    Text message;
};

/// What the remedies share while one is applied. Every step of every plan is written through it.
class Run {
public:
    Run(Client& client, const Timeouts& timeouts, const Recorder& recorder, const ProgressSink& onProgress)
        : m_client(&client), m_cleanUpClient(client.sibling({})), m_recorder(&recorder), m_timeouts(timeouts),
          m_onProgress(onProgress) {}

    [[nodiscard]] Client& client() { return *m_client; }
    /// For what must also be read after the user has cancelled.
    [[nodiscard]] Client& cleanUpClient() { return m_cleanUpClient; }
    [[nodiscard]] const Timeouts& timeouts() const { return m_timeouts; }
    [[nodiscard]] ApplyResult& result() { return m_result; }

    void takeLease(const QString& ns, const QString& subject) { m_leases.emplace_back(*m_client, ns, subject); }
    [[nodiscard]] const Recorder& recorder() const { return *m_recorder; }
    void tell(const Text& progress) const;
    void note(Text remark) { m_result.notes.push_back(std::move(remark)); }

    /// Both throw to call a step off. They run before each attempt, so no wait for the server can leave them stale.
    struct Guard {
        std::function<void()> prove;    // Before the Leases are confirmed.
        std::function<void()> lastLook; // After that.
    };
    void write(const Step& step, const Guard& guard = {});

    /// Makes a step from a fresh read. No step means nothing is to do.
    using StepMaker = std::function<std::optional<Step>(const Evidence&)>;
    /// Makes the step again if its object changes in between.
    void writeFresh(const StepMaker& makeStep, const Guard& guard = {});
    /// The same, to take back part of what a step set. It needs no Lease, and cannot be cancelled.
    void cleanUp(const StepMaker& makeStep);

    /// True unless it is certain that no step has changed the cluster.
    [[nodiscard]] bool mayHaveWritten() const { return m_mayHaveWritten; }

    /// Asks until the probe names nothing more to wait for. Past `--wait`, ends the run as timed out.
    /// A probe that cannot read is asked again.
    using Probe = std::function<std::optional<Text>(const Evidence&)>;
    void waitUntil(const Probe& pending);

private:
    void send(Client& client, const Step& step, const std::function<void()>& check);

    Client* m_client;
    Client m_cleanUpClient;
    const Recorder* m_recorder;
    Timeouts m_timeouts;
    ProgressSink m_onProgress;
    std::list<Lease> m_leases;
    ApplyResult m_result;
    bool m_mayHaveWritten = false;
};

/// The object, or null if it is absent. Throws Error if that is unknown.
template <class T>
const T* known(const Lookup<T>& lookup) {
    if (lookup.gap)
        throw Error(lookup.gap->cause);
    return lookup.object;
}

template <class T>
std::vector<const T*> known(const Listing<T>& listing) {
    if (listing.gap)
        throw Error(listing.gap->cause);
    return listing.items;
}

constexpr Duration pollInterval{300};

} // namespace unknot
