#include "core/fixes/remedies/reattach/parts.h"

#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/successors.h"
#include "core/fixes/remedies/common/warnings.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::reattach {

namespace {

/// The binder answers within a second. Past this it is not running, and no claim would be bound again.
constexpr Duration binderPatience = std::chrono::seconds(20);

class ReattachRun {
public:
    ReattachRun(Run& run, const Plan& plan, const Work& work)
        : m_run(run), m_plan(plan), m_work(work), m_ns(plan.request.ns) {}

    Text finish() {
        for (const Step& step : m_work.keeps)
            m_run.write(step, {});
        for (const ClaimRecord& record : m_work.claims)
            m_run.noteRetained(record.volume, true);
        if (m_work.replacesClaims && m_work.deadNode.isEmpty())
            for (const ClaimRecord& record : m_work.claims)
                if (!record.uid.isEmpty())
                    m_annotations.remember(idOf(record), record.uid);
        // A claim is Lost from its link to its pod's eviction, so this run cannot wait for a budget as others do.
        for (const Step& step : m_work.evictions)
            despiteThrottling([&] { m_run.dryRun(step); });
        try {
            for (const Step& step : m_work.links)
                link(step, &step == &m_work.links.front() ? stillProven(m_plan) : Run::Guard());
            if (!m_work.evictions.empty() || !m_work.deadNode.isEmpty())
                awaitBinder();
            for (const Step& step : m_work.evictions)
                despiteThrottling([&] { evict(step); });
        } catch (...) {
            bindAgain();
            throw;
        }
        if (!m_work.deadNode.isEmpty())
            return Text::tr("Volume %1 is reserved for claim %2, for when that is recreated. Now fence node %3, so "
                            "that Kubernetes removes its pods, or bring the node back. Then scan again.")
                .with(m_work.claims.front().volume, m_plan.request.name, m_work.deadNode);
        if (m_work.replacesClaims)
            awaitOldClaims(m_run, m_ns, m_work.claims);
        for (const Step& step : m_work.creations)
            create(m_annotations.into(step));
        try {
            m_run.waitUntil([this](const Evidence& evidence) { return pendingRecovery(evidence); });
        } catch (...) {
            m_annotations.handOn();
            throw;
        }
        m_annotations.handOn();
        const Text bound =
            Text::tr("Claim %1 is bound to volume %2.").with(m_plan.request.name, m_work.claims.front().volume);
        return m_work.restarts == 0
                   ? bound
                   : Text::tr("%1 Its pod was replaced, and has a node. Check that it becomes Ready.").with(bound);
    }

private:
    [[nodiscard]] ObjectId idOf(const ClaimRecord& record) const { return resources::claims.id(m_ns, record.name); }

    /// A busy server answers an eviction as a budget does. Only a budget keeps it up.
    void despiteThrottling(const std::function<void()>& attempt) {
        std::exception_ptr refusal;
        const auto succeeds = [&] {
            try {
                attempt();
                return true;
            } catch (const ApiError& error) {
                if (error.status() != status::tooManyRequests)
                    throw;
                refusal = std::current_exception();
                return false;
            }
        };
        if (!m_run.tryFor(std::chrono::seconds(3), succeeds))
            std::rethrow_exception(refusal);
    }

    void link(const Step& planned, const Run::Guard& guard) {
        const ClaimRecord& record = *std::ranges::find(m_work.claims, planned.object.name, &ClaimRecord::volume);
        m_run.writeFresh(
            [&](const Evidence& evidence) {
                if (const auto danger = dangerTo(evidence, m_plan, record))
                    throw Error(Text::tr("Stopped before reserving a volume: %1.").with(*danger));
                const auto& volume = evidence.require<Volume>({}, record.volume);
                if (volume.claimRef.uid != planned.changes.front().before)
                    throw Error(Text::tr("Something else changed the claimRef of volume %1.").with(record.volume));
                return planned.atVersionOf(volume);
            },
            guard);
    }

    /// A binder that has not seen the reservation would have an empty volume made for the new claim.
    void awaitBinder() {
        const bool hasSeen = m_run.tryFor(binderPatience, [&] {
            const auto evidence = m_run.read();
            return std::ranges::all_of(m_work.claims, [&](const ClaimRecord& record) {
                return evidence->require<Volume>({}, record.volume).phase == u"Available";
            });
        });
        if (!hasSeen)
            throw Error(
                Text::tr("The volume did not become Available, so no pod was evicted. Check kube-controller-manager."));
    }

    void checkReserved(const Evidence& evidence) const {
        for (const ClaimRecord& record : m_work.claims) {
            const Volume::ClaimReference reserved{m_ns, record.name, {}};
            auto danger = dangerTo(evidence, m_plan, record);
            if (evidence.require<Volume>({}, record.volume).claimRef != reserved)
                danger = Text::tr("volume %1 is no longer reserved for the claim").with(record.volume);
            if (danger)
                throw Error(Text::tr("Stopped before evicting a pod: %1.").with(*danger));
        }
    }

    void evict(const Step& planned) {
        const auto prove = [&](const Evidence& evidence) {
            m_mayHaveEvicted = false;
            checkReserved(evidence);
            for (const ClaimRecord& record : m_work.claims)
                if (const Volume* rival = rivalOf(evidence, idOf(record), record.volume))
                    throw Error(
                        Text::tr(
                            "Volume %1 is reserved for claim %2 too, so the claim could bind to that volume instead")
                            .with(rival->name(), record.name));
        };
        const auto lastLook = [&](const Evidence& evidence) {
            checkReserved(evidence);
            m_mayHaveEvicted = true;
        };
        try {
            m_run.writeFresh(
                [&](const Evidence& evidence) -> std::optional<Step> {
                    const Pod* pod = stillIn<Pod>(evidence, planned);
                    return pod != nullptr && !pod->terminating ? std::optional(planned.atVersionOf(*pod))
                                                               : std::nullopt;
                },
                {prove, lastLook});
        } catch (const ApiError& error) {
            m_mayHaveEvicted = !error.isDefinite();
            throw;
        }
        m_mayHaveEvicted = false;
    }

    /// Only under a pod that is known to stay. For one that goes, the reservation is what saves it from an empty disk.
    void bindAgain() {
        if (m_work.evictions.empty())
            return;
        bool isLeft = m_mayHaveEvicted;
        if (!m_mayHaveEvicted) {
            for (const ClaimRecord& record : m_work.claims) {
                try {
                    m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                        const Volume* volume = orThrow(evidence.find<Volume>({}, record.volume));
                        if (volume == nullptr || volume->claimRef != Volume::ClaimReference{m_ns, record.name, {}})
                            return std::nullopt;
                        const Claim* claim = orThrow(evidence.find<Claim>(m_ns, record.name));
                        const auto stays = [](const Pod* pod) { return !pod->nodeName.isEmpty() && !pod->terminating; };
                        if (claim != nullptr && claim->uid == record.uid &&
                            std::ranges::any_of(evidence.requireAll<Pod>({.ns = m_ns, .claim = record.name}), stays))
                            return linkStep(*volume, idOf(record), record.uid);
                        isLeft = true;
                        return std::nullopt;
                    });
                } catch (const Error&) {
                    isLeft = true;
                }
            }
        }
        m_run.note(isLeft
                       ? Text::tr("This fix has erased nothing. A volume may still be reserved for the claim that will "
                                  "replace the old one, and the old claim may show as Lost. Plan again to finish.")
                       : Text::tr("The claim has its volume, but is still Terminating. If its pod restarts, the pod "
                                  "loses access to that volume."));
    }

    /// Unless a controller or a GitOps tool has been quicker.
    void create(const Step& planned) {
        m_run.writeFresh(
            [&](const Evidence& evidence) {
                return orThrow(evidence.find<Claim>(m_ns, planned.object.name)) == nullptr ? std::optional(planned)
                                                                                           : std::nullopt;
            },
            {});
    }

    [[nodiscard]] std::optional<Text> pendingRecovery(const Evidence& evidence) const {
        QStringList placed;
        for (const ClaimRecord& record : m_work.claims) {
            const auto [bound, claim, volume] = judgeBound(evidence, m_ns, record.name);
            if (claim != nullptr && !claim->isUnbound() && claim->volumeName != record.volume)
                throw RunEnded(Outcome::Failed, Text::tr("Claim %1 was bound to the wrong volume, %2. Stop its pod at "
                                                         "once. The data stays on volume %3.")
                                                    .with(record.name, claim->volumeName, record.volume));
            if (volume == nullptr || claim->terminating || claim->phase.valueOr({}) != u"Bound")
                return Text::tr("claim %1 to be bound to volume %2").with(record.name, record.volume);
            if (!volume->isRetained())
                m_run.noteRetained(record.volume, false);
            for (const Pod* pod : m_work.restarts > 0 ? evidence.requireAll<Pod>({.ns = m_ns, .claim = record.name})
                                                      : std::vector<const Pod*>())
                if (pod->isLive() && !pod->nodeName.isEmpty() && !placed.contains(pod->uid))
                    placed << pod->uid;
        }
        return placed.size() >= m_work.restarts ? std::nullopt : std::optional(Text::tr("a new pod to get a node"));
    }

    Run& m_run;
    const Plan& m_plan;
    const Work& m_work;
    QString m_ns;
    ClaimAnnotations m_annotations{m_run};
    bool m_mayHaveEvicted = false; // An eviction whose answer was lost may yet arrive.
};

} // namespace

Text runReattach(Run& run, const Plan& plan, const Work& work) {
    return ReattachRun(run, plan, work).finish();
}

} // namespace unknot::reattach
