#include "core/fixes/remedies/common/retained_volumes.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/common/warnings.h"
#include "core/fixes/remedies/unbind/parts.h"
#include "core/model/annotations.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::unbind {
namespace {

class UnbindRun {
public:
    UnbindRun(Run& run, const Plan& plan, const Work& work)
        : m_run(run), m_plan(plan), m_work(work), m_ns(plan.request.ns), m_pod(plan.request.name) {}

    Text finish() {
        try {
            for (const auto& action : m_work.actions)
                std::visit([this](const auto& each) { carryOut(each); }, action);
            m_run.waitUntil([this](const Evidence& evidence) { return pendingRecovery(evidence); });
        } catch (...) {
            wrapUp();
            throw;
        }
        if (!wrapUp())
            throw RunEnded(Outcome::Failed,
                           Text::tr("%1 has a node and new volumes, but its old data may not be safe.").with(m_pod));
        if (m_work.newMember)
            return m_ending;
        if (m_plan.request.options.allowRebinding) // A claim can have found a freed volume, even its own.
            return Text::tr("%1 is on node %2, and its claims are bound. Check which volumes they got.")
                .with(m_pod, m_node);
        return Text::tr("%1 is on node %2, with new volumes.").with(m_pod, m_node);
    }

private:
    void carryOut(const RetainVolume& retain) { m_run.write(retain.step, {}); }

    [[noreturn]] void stop(const QString& claim, const Text& reason) const {
        throw RunEnded(m_deleted.isEmpty() ? Outcome::Refused : Outcome::Failed,
                       Text::tr("Stopped before deleting claim %1: %2.").with(claim, reason));
    }

    /// Before the first deletion.
    void askReplicasAgain(const QString& claim) {
        if (!m_deleted.isEmpty() || !m_plan.replicas || m_plan.replicas->application.isEmpty())
            return;
        const auto evidence = m_run.read();
        const ReplicaReport now =
            askReplicas(*evidence, evidence->require<Pod>(m_ns, m_pod), m_work.lostClaims, m_plan.request.options);
        if (const auto worsening = m_plan.replicas->worseningIn(now))
            stop(claim, *worsening);
    }

    void checkProof(const Evidence& evidence, const QString& claim) const {
        const auto& pod = evidence.require<Pod>(m_ns, m_pod);
        if (pod.uid != m_work.podUid || !pod.nodeName.isEmpty() || pod.terminating)
            stop(claim, Text::tr("the pod was replaced, is being deleted or has found a node"));
        const UnbindProof proof = proveUnbind(evidence, pod, m_plan.request.options, m_deleted);
        const auto own = std::ranges::find(proof.ownClaims, claim, [](const MisPin& each) { return each.claim.name; });
        if (own == proof.ownClaims.end() || !(own->isProven() || proof.companions.contains(claim)))
            stop(claim, own == proof.ownClaims.end() ? Text::tr("it is already being deleted")
                                                     : own->link.obstacle().statement);
        for (const Link& link : proof.links) {
            if (link.isTrue())
                continue;
            if (const auto deferral = deferralOf(proof, pod.uid))
                m_run.noteDeferral(*deferral);
            stop(claim, link.obstacle().statement);
        }
        for (const Link& link :
             proveReplaceable(evidence, pod, m_work.newMember ? m_work.lostClaims : QStringList{claim}))
            if (!link.isTrue())
                stop(claim, link.statement);
    }

    [[nodiscard]] Run::Guard guardOfDeleting(const QString& claim) {
        const auto rehearse = [this, claim](const Evidence& evidence) {
            const auto& pod = evidence.require<Pod>(m_ns, m_pod);
            proveUnbind(evidence, pod, m_plan.request.options, m_deleted);
            proveReplaceable(evidence, pod, {claim});
        };
        return {.prove = [this, claim](const Evidence& fresh) { checkProof(fresh, claim); },
                .askFirst = [this, claim] { askReplicasAgain(claim); },
                .rehearse = rehearse};
    }

    /// The lock on its version keeps it from having got a volume.
    void carryOut(const DeleteEmptyClaim& deletion) {
        const QString& name = deletion.step.object.name;
        m_run.write(deletion.step, guardOfDeleting(name));
        m_deleted << name;
    }

    void checkVolume(const Evidence& evidence, const ClaimRecord& record) const {
        if (const auto danger = dangerTo(evidence, m_plan, record))
            stop(record.name, *danger);
        if (!markOf(evidence.require<Volume>({}, record.volume), record))
            stop(record.name, Text::tr("somebody changed Unknot's annotations on volume %1").with(record.volume));
    }

    [[nodiscard]] static std::optional<InFlightMark> markOf(const Volume& volume, const ClaimRecord& record) {
        for (const InFlightMark& mark : inFlightMarksOf(volume))
            if (mark.prefix == record.markPrefix && mark.group && mark.claim && mark.claim->uid == record.uid)
                return mark;
        return std::nullopt;
    }

    void carryOut(const DeleteClaim& deletion) {
        const ClaimRecord& record = deletion.claim;
        const auto evidence = m_run.read();
        const auto& claim = evidence->require<Claim>(m_ns, record.name);
        if (claim.uid != record.uid || claim.volumeName != record.volume)
            stop(record.name, Text::tr("the claim has changed since you confirmed the plan"));
        Run::Guard guard = guardOfDeleting(record.name);
        guard.askFirst = [&] {
            m_deletionInDoubt.clear();
            askReplicasAgain(record.name);
        };
        guard.prove = [&](const Evidence& fresh) {
            checkProof(fresh, record.name);
            checkVolume(fresh, record); // Before the guard, which has less to say of it.
        };
        // No precondition on a claim can cover its volume, so Retain is the very last thing read.
        guard.lastLook = [&](const Evidence& fresh) {
            checkVolume(fresh, record);
            m_deletionInDoubt = record.uid;
        };
        try {
            m_run.write(Step::on(Verb::Delete, resources::claims, claim, deletion.step.purpose), guard);
        } catch (const ApiError& error) {
            if (error.isDefinite())
                m_deletionInDoubt.clear();
            throw;
        }
        m_deletionInDoubt.clear();
        if (m_deleted.isEmpty() && !m_work.exemptClaims.isEmpty())
            m_run.noteExemption(m_work.exemptClaims,
                                exemptionEvent(resources::pods.id(m_ns, m_pod), m_work.podUid, m_work.exemptClaims));
        m_deleted << record.name;
    }

    [[nodiscard]] std::optional<Text> pendingDeletion(const Evidence& evidence) const {
        // The pod is read first. Had it a node by then, a claim that is still there afterwards is in its use.
        const Pod* pod = orThrow(evidence.find<Pod>(m_ns, m_pod));
        const ClaimRecord* record = stillThere(evidence, m_ns, m_work.claims);
        if (record == nullptr)
            return std::nullopt;
        if (pod != nullptr && !pod->nodeName.isEmpty())
            throw RunEnded(Outcome::Failed,
                           Text::tr("The data stays on volume %4, but %2 will lose access to it at its next restart. "
                                    "Node %1 came back at the last instant, and the pod now runs there on claim %3, "
                                    "which is being deleted. To keep using the data, act before the pod restarts. %5")
                               .with(pod->nodeName, m_pod, record->name, record->volume, Advice::ReattachClaim));
        return Text::tr("the old claim %1 to be deleted").with(record->name);
    }

    // Before Kubernetes 1.27, a pod made while its old claim is still Terminating never gets a new one.
    void waitForOldClaimsToGo() {
        m_run.waitUntil([this](const Evidence& evidence) { return pendingDeletion(evidence); });
    }

    void carryOut(const FreeVolume& freeing) {
        waitForOldClaimsToGo();
        const auto makeStep = [&](const Evidence& evidence) {
            const auto& volume = evidence.require<Volume>({}, freeing.claim.volume);
            if (volume.uid != freeing.step.uid || volume.claimRef.uid != freeing.claim.uid || !volume.isRetained())
                throw Error(Text::tr("Volume %1 changed in the meantime, so it was not freed for other claims.")
                                .with(volume.name()));
            return freeing.step.atVersionOf(volume);
        };
        m_run.note(describeFreeing(freeing.claim.volume)); // Also if the answer is lost.
        m_run.writeFresh(makeStep, {});
    }

    void carryOut(const DeleteJob& deletion) {
        const Step& planned = deletion.step;
        const auto makeStep = [&](const Evidence& evidence) {
            const Object* job = stillIn(evidence, planned);
            return job != nullptr ? std::optional(planned.atVersionOf(*job)) : std::nullopt;
        };
        m_run.writeFresh(makeStep, {});
    }

    void carryOut(const DeletePod& deletion) {
        if (!m_work.newMember) // Its Jobs may hold the claims, and nothing is made again on Terminating ones.
            waitForOldClaimsToGo();
        const auto makeStep = [&](const Evidence& evidence) -> std::optional<Step> {
            const Pod* pod = stillIn<Pod>(evidence, deletion.step);
            if (pod != nullptr && pod->nodeName.isEmpty())
                return deletion.step.atVersionOf(*pod);
            m_run.tell({Progress::Kind::Waiting, Text::tr("Waiting"),
                        Text::tr("%1 has already been removed or scheduled, and need not be deleted").with(m_pod)});
            return std::nullopt;
        };
        m_run.writeFresh(makeStep, {});
    }

    [[nodiscard]] std::optional<Text> pendingRecovery(const Evidence& evidence) {
        if (auto deletion = pendingDeletion(evidence))
            return deletion;
        if (m_work.newMember) {
            const auto [isOver, text, claims] = m_work.newMember->look(evidence);
            m_claimsOfNewMember = claims;
            m_ending = text;
            return isOver ? std::nullopt : std::optional(text);
        }
        const Pod* pod = orThrow(evidence.find<Pod>(m_ns, m_pod));
        if (pod == nullptr)
            return Text::tr("%1 to be recreated").with(m_pod);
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

    void markAsNew(const QString& name, const ClaimRecord& old) {
        try {
            m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                const Claim* claim = orThrow(evidence.find<Claim>(m_ns, name));
                if (claim == nullptr || claim->uid == old.uid ||
                    claim->annotations.contains(annotation::replacesVolume))
                    return std::nullopt;
                Step step = stepToMarkAsNew(claim->id, old.volume).atVersionOf(*claim);
                step.uid = claim->uid;
                return step;
            });
        } catch (const Error& error) {
            m_run.note(Text::tr("Keep volume %1 for now: it is the only record that claim %2 started empty, because "
                                "Unknot could not note that on the claim (%3).")
                           .with(old.volume, name, error.message()));
        }
    }

    /// Clears the marks that have settled and checks Retain, on every way out. False if old data may be in danger.
    bool wrapUp() {
        bool safe = true;
        for (const ClaimRecord& record : m_work.claims) {
            bool isRetained = false;
            try {
                m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                    isRetained = checkRetained(m_run, evidence, m_ns, record);
                    safe = safe && isRetained;
                    const Volume* volume = evidence.find<Volume>({}, record.volume).object;
                    const auto mark = volume != nullptr ? markOf(*volume, record) : std::nullopt;
                    // A deletion whose answer was lost may yet arrive, and must find its mark.
                    if (!mark || record.uid == m_deletionInDoubt || !judgeSettled(evidence, *mark).isTrue())
                        return std::nullopt;
                    Step patch = Step::on(Verb::Patch, resources::volumes, *volume,
                                          Text::tr("remove the unbind annotations from volume %1").with(record.volume));
                    clearMark(*mark, patch);
                    return patch;
                });
            } catch (const Error& error) {
                m_run.note(Text::tr("Volume %1 could not be checked, or Unknot's annotations could not be removed from "
                                    "it (%2). Run plan clear-marks later.")
                               .with(record.volume, error.message()));
                safe = safe && isRetained;
            }
        }
        for (const ClaimRecord& record : m_work.claims) {
            if (m_work.newMember) {
                for (const QString& name : m_claimsOfNewMember)
                    markAsNew(name, record);
            } else {
                markAsNew(record.name, record);
            }
        }
        return safe;
    }

    Run& m_run;
    const Plan& m_plan;
    const Work& m_work;
    QString m_ns;
    QString m_pod;
    QString m_node;
    Text m_ending;
    QStringList m_claimsOfNewMember;
    QStringList m_deleted;
    QString m_deletionInDoubt; // A claim's UID.
};

} // namespace

Step stepToMarkAsNew(const ObjectId& claim, const QString& oldVolume) {
    Step step{
        .resource = resources::claims, .object = claim, .purpose = Text::tr("mark claim %1 as new").with(claim.name)};
    step.set({"metadata", "annotations", annotation::replacesVolume}, {}, oldVolume);
    return step;
}

Text runUnbind(Run& run, const Plan& plan, const Work& work) {
    return UnbindRun(run, plan, work).finish();
}

} // namespace unknot::unbind
