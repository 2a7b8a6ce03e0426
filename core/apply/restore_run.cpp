#include "core/apply/remedy_runs.h"
#include "core/claims/storage.h"
#include "core/plans/clear_marks_plan.h"
#include "core/plans/restore_plan.h"
#include "core/plans/unbind_plan.h"

namespace unknot {

namespace {

class RestoreRun {
public:
    RestoreRun(Run& run, const Plan& plan)
        : m_run(run), m_plan(plan), m_work(std::get<RestoreWork>(plan.work)), m_ns(plan.request.ns),
          m_pod(plan.request.name) {}

    Text finish() {
        for (const Step& step : m_plan.steps) {
            if (step.verb == Verb::Patch)
                m_run.write(step);
            else if (step.object.kind == resources::claims.kind)
                deleteClaim(step);
            else
                restartPod(step);
        }
        for (const GivenUpClaim& record : m_work.replaced)
            m_run.result().retainedVolumes << record.volume;
        m_run.waitUntil([this](const Evidence& evidence) { return pendingReturn(evidence); });
        clearOldMarks();
        return Text::tr("%1 has a node, and its claims are bound to their old volumes.").with(m_pod);
    }

private:
    /// Before each deletion: the old disks are still reserved and within reach, and the newer data is safe.
    void checkAgain(const Evidence& evidence) const {
        const auto& pod = evidence.require<Pod>(m_ns, m_pod);
        for (const Link& link :
             {judgeCanReturn(evidence, pod, m_work.volumes), judgeRecreated(evidence, pod, m_work.volumes.keys())})
            if (!link.isTrue())
                throw Error(Text::tr("%1.").with(link.statement));
        for (const auto& [claim, name] : m_work.volumes.asKeyValueRange()) {
            const auto& old = evidence.require<Volume>({}, name);
            if (old.uid != m_plan.uidOf(old.id) || old.terminating || !old.isRetained() || old.claimRef.ns != m_ns ||
                old.claimRef.name != claim)
                throw Error(Text::tr("Volume %1 is no longer reserved for claim %2.").with(name, claim));
        }
        for (const GivenUpClaim& record : m_work.replaced)
            if (const auto& newer = evidence.require<Volume>({}, record.volume);
                newer.uid != m_plan.uidOf(newer.id) || !newer.isRetained())
                throw Error(
                    Text::tr("Something took Retain off volume %1. Set it again at once, or its data is destroyed.")
                        .with(record.volume));
    }

    void deleteClaim(const Step& planned) {
        const LiveEvidence evidence(m_run.client());
        checkAgain(evidence);
        const auto& claim = evidence.require<Claim>(m_ns, planned.object.name);
        if (claim.uid != planned.uid)
            throw Error(Text::tr("Stopped before deleting claim %1: %2.")
                            .with(claim.name(), Text::tr("it is no longer the claim that was confirmed")));
        m_run.write(Step::on(Verb::Delete, resources::claims, claim, planned.purpose));
    }

    void deletePodIf(const Step& planned, const std::function<bool(const Evidence&, const Pod&)>& isDue) {
        m_run.writeFresh(Run::Purpose::Step, [&](const Evidence& evidence) -> std::optional<Step> {
            const Pod* pod = known(evidence.find<Pod>(m_ns, m_pod));
            return pod != nullptr && !pod->terminating && isDue(evidence, *pod)
                       ? std::optional(Step::on(Verb::Delete, resources::pods, *pod, planned.purpose))
                       : std::nullopt;
        });
    }

    void restartPod(const Step& planned) {
        deletePodIf(planned, [&](const Evidence& evidence, const Pod& pod) {
            checkAgain(evidence); // The claims go only with the pod, so this is the last moment to look at Retain.
            return pod.uid == planned.uid;
        });
        m_run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
            for (const GivenUpClaim& record : m_work.replaced)
                if (const Claim* claim = known(evidence.find<Claim>(m_ns, record.name));
                    claim != nullptr && claim->uid == record.uid)
                    return Text::tr("the old claim %1 to go").with(record.name);
            return std::nullopt;
        });
        // Before Kubernetes 1.27, a pod made while its claim was still Terminating never gets a new one.
        deletePodIf(planned, [&](const Evidence& evidence, const Pod& pod) {
            return pod.nodeName.isEmpty() && std::ranges::any_of(m_work.volumes.keys(), [&](const QString& claim) {
                       return evidence.find<Claim>(m_ns, claim).isAbsent();
                   });
        });
    }

    [[nodiscard]] std::optional<Text> pendingReturn(const Evidence& evidence) const {
        for (const auto& [claim, name] : m_work.volumes.asKeyValueRange()) {
            const Volume* volume = judgeBound(evidence, m_ns, claim).volume;
            if (volume == nullptr)
                return Text::tr("claim %1 to bind to volume %2").with(claim, name);
            if (volume->name() != name)
                throw RunEnded(Outcome::Failed,
                               Text::tr("Claim %1 is bound to %2, not to its old volume. Plan the restore again.")
                                   .with(claim, volume->name()));
        }
        const Pod* pod = known(evidence.find<Pod>(m_ns, m_pod));
        return pod == nullptr || pod->nodeName.isEmpty() || pod->terminating
                   ? std::optional(Text::tr("%1 to get a node").with(m_pod))
                   : std::nullopt;
    }

    /// An unbind that never found a new volume has left its marks.
    void clearOldMarks() {
        for (const QString& name : m_work.volumes) {
            m_run.writeFresh(Run::Purpose::CleanUp, [&](const Evidence& evidence) {
                const auto& volume = evidence.require<Volume>({}, name);
                Step patch = Step::on(Verb::Patch, resources::volumes, volume,
                                      Text::tr("clear the marks on volume %1").with(name));
                for (const InFlightMark& mark : inFlightMarksOf(volume))
                    clearMark(mark, patch);
                return patch.changes.empty() ? std::nullopt : std::optional(patch);
            });
        }
    }

    Run& m_run;
    const Plan& m_plan;
    const RestoreWork& m_work;
    QString m_ns;
    QString m_pod;
};

} // namespace

Text runRestore(Run& run, const FreshPlan& fresh) {
    return RestoreRun(run, fresh.plan()).finish();
}

} // namespace unknot
