#include "core/apply/events.h"
#include "core/apply/given_up_data.h"
#include "core/apply/remedy_runs.h"
#include "core/claims/replacement.h"
#include "core/claims/storage.h"
#include "core/plans/clear_marks_plan.h"

namespace unknot {
namespace {

bool freesVolume(const Step& step) {
    return step.body["spec"].toObject().contains("claimRef");
}

class UnbindRun {
public:
    UnbindRun(Run& run, const Plan& plan)
        : m_run(run), m_plan(plan), m_work(std::get<UnbindWork>(plan.work)), m_ns(plan.request.ns),
          m_pod(plan.request.name) {}

    Text finish() {
        try {
            for (const Step& step : m_plan.steps)
                carryOut(step);
            m_run.waitUntil([this](const Evidence& evidence) { return pendingRecovery(evidence); });
        } catch (...) {
            wrapUp();
            throw;
        }
        if (!wrapUp())
            throw RunEnded(Outcome::Failed,
                           Text::tr("%1 has a node and new volumes, but its old data may not be safe.").with(m_pod));
        return Text::tr("%1 is on node %2, with new, empty volumes. Check that it becomes Ready and catches up.")
            .with(m_pod, m_node);
    }

private:
    void carryOut(const Step& step) {
        if (step.verb == Verb::Patch && !freesVolume(step))
            m_run.write(step);
        else if (step.object.kind == resources::claims.kind)
            deleteClaim(step);
        else if (waitForOldClaimsToGo(); step.verb == Verb::Patch)
            freeVolume(step);
        else
            deletePod(step);
    }

    [[nodiscard]] const ClaimRecord& recordOf(const QString& name, QString ClaimRecord::* field) const {
        // Those of this run come last.
        return *std::ranges::find(m_work.claims.rbegin(), m_work.claims.rend(), name, field);
    }

    [[noreturn]] void stop(const QString& claim, const Text& reason) const {
        throw RunEnded(m_deleted.isEmpty() ? Outcome::Refused : Outcome::Failed,
                       Text::tr("Stopped before deleting claim %1: %2.").with(claim, reason));
    }

    void checkProof(const Evidence& evidence, const ClaimRecord& record) const {
        const auto& pod = evidence.require<Pod>(m_ns, m_pod);
        if (pod.uid != m_work.podUid || !pod.nodeName.isEmpty() || pod.terminating)
            stop(record.name, Text::tr("the pod was replaced, is being deleted or has found a node"));
        const UnbindProof proof = proveUnbind(evidence, pod, m_plan.request.options, m_deleted);
        const auto own =
            std::ranges::find(proof.ownClaims, record.name, [](const MisPin& each) { return each.claim.name; });
        if (own == proof.ownClaims.end() || !own->isProven())
            stop(record.name, own == proof.ownClaims.end() ? Text::tr("it is already being deleted")
                                                           : own->link.obstacle().statement);
        for (const Link& link : proof.links) {
            if (link.isTrue())
                continue;
            recordDeferral(m_run, proof, pod.uid);
            stop(record.name, link.obstacle().statement);
        }
        for (const Link& link : proveReplaceable(evidence, pod, {record.name}))
            if (!link.isTrue())
                stop(record.name, link.statement);
    }

    void checkVolume(const Evidence& evidence, const ClaimRecord& record) const {
        if (const auto danger = dangerTo(evidence, m_plan, record))
            stop(record.name, *danger);
        if (!markOf(evidence.require<Volume>({}, record.volume), record))
            stop(record.name, Text::tr("somebody changed the marks on volume %1").with(record.volume));
    }

    [[nodiscard]] static std::optional<InFlightMark> markOf(const Volume& volume, const ClaimRecord& record) {
        for (const InFlightMark& mark : inFlightMarksOf(volume))
            if (mark.prefix == record.markPrefix && mark.group && mark.claim && mark.claim->uid == record.uid)
                return mark;
        return std::nullopt;
    }

    void deleteClaim(const Step& planned) {
        const ClaimRecord& record = recordOf(planned.object.name, &ClaimRecord::name);
        const LiveEvidence evidence(m_run.client());
        const auto& claim = evidence.require<Claim>(m_ns, record.name);
        if (claim.uid != record.uid || claim.volumeName != record.volume)
            stop(record.name, Text::tr("it is no longer the claim that was confirmed"));
        const auto prove = [&] {
            m_deletionInDoubt.clear();
            checkProof(LiveEvidence(m_run.client()), record);
        };
        // No precondition on a claim can cover its volume, so Retain is the very last thing read.
        const auto lastLook = [&] {
            checkVolume(LiveEvidence(m_run.client()), record);
            m_deletionInDoubt = record.uid;
        };
        try {
            m_run.write(Step::on(Verb::Delete, resources::claims, claim, planned.purpose), {prove, lastLook});
        } catch (const ApiError& error) {
            if (error.isDefinite())
                m_deletionInDoubt.clear();
            throw;
        }
        m_deletionInDoubt.clear();
        if (m_deleted.isEmpty() && !m_work.exemptClaims.isEmpty())
            recordExemption(m_run, resources::pods.id(m_ns, m_pod), m_work.podUid, m_work.exemptClaims);
        m_deleted << record.name;
    }

    [[nodiscard]] std::optional<Text> pendingDeletion(const Evidence& evidence) const {
        // The pod is read first. Had it a node by then, a claim that is still there afterwards is in its use.
        const Pod* pod = known(evidence.find<Pod>(m_ns, m_pod));
        const ClaimRecord* record = stillThere(evidence, m_ns, m_work.claims);
        if (record == nullptr)
            return std::nullopt;
        if (pod != nullptr && !pod->nodeName.isEmpty())
            throw RunEnded(
                Outcome::Failed,
                Text::tr("Node %1 came back at the last instant, and %2 runs there on claim %3, which is being "
                         "deleted. Its next restart will detach that disk. The data stays on volume %4. To keep "
                         "using it, remove uid and resourceVersion from that volume's spec.claimRef once the claim "
                         "is gone: the recreated claim then binds to it.")
                    .with(pod->nodeName, m_pod, record->name, record->volume));
        return Text::tr("the old claim %1 to go").with(record->name);
    }

    // Before Kubernetes 1.27, a pod made while its old claim is still Terminating never gets a new one.
    void waitForOldClaimsToGo() {
        m_run.waitUntil([this](const Evidence& evidence) { return pendingDeletion(evidence); });
    }

    void freeVolume(const Step& planned) {
        const ClaimRecord& record = recordOf(planned.object.name, &ClaimRecord::volume);
        m_run.writeFresh([&](const Evidence& evidence) {
            const auto& volume = evidence.require<Volume>({}, record.volume);
            if (volume.uid != planned.uid || volume.claimRef.uid != record.uid || !volume.isRetained())
                throw Error(Text::tr("Volume %1 changed, so it was not freed.").with(volume.name()));
            Step step = planned;
            step.resourceVersion = volume.resourceVersion;
            return step;
        });
    }

    void deletePod(const Step& planned) {
        m_run.writeFresh([&](const Evidence& evidence) -> std::optional<Step> {
            const Pod* pod = known(evidence.find<Pod>(m_ns, m_pod));
            if (pod != nullptr && pod->uid == planned.uid && pod->nodeName.isEmpty())
                return Step::on(Verb::Delete, resources::pods, *pod, planned.purpose);
            m_run.tell(Text::tr("%1 is already on its way, and need not be deleted").with(m_pod));
            return std::nullopt;
        });
    }

    [[nodiscard]] std::optional<Text> pendingRecovery(const Evidence& evidence) {
        if (auto deletion = pendingDeletion(evidence))
            return deletion;
        const Pod* pod = known(evidence.find<Pod>(m_ns, m_pod));
        if (pod == nullptr)
            return Text::tr("the StatefulSet to recreate %1").with(m_pod);
        for (const ClaimRecord& record : m_work.claims) {
            if (judgeBound(evidence, m_ns, record.name).link.isTrue())
                continue;
            return pod->unscheduled ? Text::tr("claim %1 to get a new volume (the scheduler says: %2)")
                                          .with(record.name, pod->unscheduled->message)
                                    : Text::tr("claim %1 to get a new volume").with(record.name);
        }
        m_node = pod->nodeName;
        return m_node.isEmpty() ? std::optional(Text::tr("%1 to get a node").with(m_pod)) : std::nullopt;
    }

    /// Clears the marks that have settled and checks Retain, on every way out. False if old data may be in danger.
    bool wrapUp() {
        bool safe = true;
        for (const ClaimRecord& record : m_work.claims) {
            try {
                m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                    safe = checkRetained(m_run, evidence, m_ns, record) && safe;
                    const Volume* volume = evidence.find<Volume>({}, record.volume).object;
                    const auto mark = volume != nullptr ? markOf(*volume, record) : std::nullopt;
                    // A deletion whose answer was lost may yet arrive, and must find its mark.
                    if (!mark || record.uid == m_deletionInDoubt || !judgeSettled(evidence, *mark).isTrue())
                        return std::nullopt;
                    Step patch = Step::on(Verb::Patch, resources::volumes, *volume,
                                          Text::tr("clear the marks on volume %1").with(record.volume));
                    clearMark(*mark, patch);
                    return patch;
                });
            } catch (const Error& error) {
                m_run.note(Text::tr("Volume %1 could not be checked or unmarked (%2). Run plan clear-marks later.")
                               .with(record.volume, error.message()));
                safe = safe && m_run.result().retainedVolumes.contains(record.volume);
            }
        }
        return safe;
    }

    Run& m_run;
    const Plan& m_plan;
    const UnbindWork& m_work;
    QString m_ns;
    QString m_pod;
    QString m_node;
    QStringList m_deleted;
    QString m_deletionInDoubt; // A claim's UID.
};

} // namespace

Text runUnbind(Run& run, const FreshPlan& fresh) {
    return UnbindRun(run, fresh.plan()).finish();
}

} // namespace unknot
