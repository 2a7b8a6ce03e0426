#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/common/warnings.h"
#include "core/fixes/remedies/restore/parts.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::restore {

namespace {

class RestoreRun {
public:
    RestoreRun(Run& run, const Plan& plan, const Work& work)
        : m_run(run), m_plan(plan), m_work(work), m_ns(plan.request.ns), m_pod(plan.request.name) {}

    Text finish() {
        try {
            for (const auto& action : m_work.actions)
                std::visit([this](const auto& each) { carryOut(each); }, action);
            m_run.waitUntil([this](const Evidence& evidence) { return pendingReturn(evidence); });
        } catch (...) {
            checkNewerData();
            throw;
        }
        clearOldMarks();
        if (!checkNewerData())
            throw RunEnded(Outcome::Failed,
                           Text::tr("%1 has its old volumes back, but its newer data may not be safe.").with(m_pod));
        return Text::tr("%1 has a node, and its claims are bound to their old volumes.").with(m_pod);
    }

private:
    void carryOut(const PrepareVolume& patch) { m_run.write(patch.step, {}); }

    [[noreturn]] static void stop(const Step& deletion, const Text& reason) {
        throw Error(Text::tr("Stopped before deleting %1: %2.").with(deletion.object.label(), reason));
    }

    /// The proof still holds, and the old disks are still reserved.
    void proveAgain(const Evidence& evidence, const Step& deletion) const {
        const auto& pod = evidence.require<Pod>(m_ns, m_pod);
        if (pod.uid != m_plan.uidOf(pod.id))
            stop(deletion, Text::tr("the pod was replaced"));
        for (const Link& link : proveReturn(evidence, pod, m_work.volumes, m_plan.request.options))
            if (!link.isTrue())
                stop(deletion, link.obstacle().statement);
        for (const auto& [claim, name] : m_work.volumes.asKeyValueRange()) {
            const auto& old = evidence.require<Volume>({}, name);
            if (old.uid != m_plan.uidOf(old.id) || old.terminating || !old.isRetained() || old.claimRef.ns != m_ns ||
                old.claimRef.name != claim)
                stop(deletion, Text::tr("volume %1 is no longer reserved for claim %2").with(name, claim));
        }
    }

    /// The claims go only with the pod, so its deletion needs the same guard as theirs.
    [[nodiscard]] Run::Guard guardOf(const Step& deletion) const {
        // No precondition on a claim or a pod can cover a volume, so Retain is the very last thing read.
        const auto lastLook = [this, &deletion](const Evidence& evidence) {
            for (const ClaimRecord& record : m_work.replaced)
                if (const auto danger = dangerTo(evidence, m_plan, record))
                    stop(deletion, *danger);
        };
        return {[this, &deletion](const Evidence& evidence) { proveAgain(evidence, deletion); }, lastLook};
    }

    void carryOut(const DeleteClaim& deletion) {
        const Step& planned = deletion.step;
        const auto evidence = m_run.read();
        const auto& claim = evidence->require<Claim>(m_ns, planned.object.name);
        if (claim.uid != planned.uid)
            stop(planned, Text::tr("the claim has changed since you confirmed the plan"));
        m_run.write(planned.atVersionOf(claim), guardOf(planned));
    }

    void deletePodIf(const Step& planned, const std::function<bool(const Evidence&, const Pod&)>& isDue,
                     const Run::Guard& guard = {}) {
        const auto makeStep = [&](const Evidence& evidence) -> std::optional<Step> {
            const Pod* pod = orThrow(evidence.find<Pod>(m_ns, m_pod));
            return pod != nullptr && !pod->terminating && isDue(evidence, *pod)
                       ? std::optional(Step::on(Verb::Delete, resources::pods, *pod, planned.purpose))
                       : std::nullopt;
        };
        m_run.writeFresh(makeStep, guard);
    }

    void carryOut(const RestartPod& restart) {
        const Step& planned = restart.step;
        deletePodIf(planned, [&](const Evidence&, const Pod& pod) { return pod.uid == planned.uid; }, guardOf(planned));
        awaitOldClaims(m_run, m_ns, m_work.replaced);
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
        const Pod* pod = orThrow(evidence.find<Pod>(m_ns, m_pod));
        return pod == nullptr || pod->nodeName.isEmpty() || pod->terminating
                   ? std::optional(Text::tr("%1 to get a node").with(m_pod))
                   : std::nullopt;
    }

    /// On every way out. False if the newer data may be in danger.
    bool checkNewerData() {
        const auto evidence = m_run.readToCleanUp();
        bool safe = true;
        for (const ClaimRecord& record : m_work.replaced) {
            try {
                safe = checkRetained(m_run, *evidence, m_ns, record) && safe;
            } catch (const Error& error) {
                m_run.note(Text::tr("Volume %1 could not be checked (%2).").with(record.volume, error.message()));
                safe = false;
            }
        }
        return safe;
    }

    /// An unbind that never found a new volume has left its marks.
    void clearOldMarks() {
        for (const QString& name : m_work.volumes) {
            try {
                m_run.cleanUp(
                    [&](const Evidence& evidence) { return stepToClearMarks(evidence.require<Volume>({}, name)); });
            } catch (const Error& error) {
                m_run.note(Text::tr("Volume %1 could not be checked, or Unknot's annotations could not be removed from "
                                    "it (%2). Run plan clear-marks later.")
                               .with(name, error.message()));
            }
        }
    }

    Run& m_run;
    const Plan& m_plan;
    const Work& m_work;
    QString m_ns;
    QString m_pod;
};

} // namespace

Text runRestore(Run& run, const Plan& plan, const Work& work) {
    return RestoreRun(run, plan, work).finish();
}

} // namespace unknot::restore
