#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/plans/run.h"
#include "core/model/evidence.h"
#include "core/model/objects.h"
#include "core/rules/claims/outlook.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/rules/replicas/report.h"

namespace unknot::unbind {

/// Waits for CloudNativePG's next instance, whose name is not known beforehand.
class NewMember {
public:
    struct Status {
        bool isOver = false;
        Text text;          // What is awaited, or how it ended.
        QStringList claims; // Of the new instance, once there is one.
    };

    NewMember(const Evidence& evidence, const Pod& former);
    /// Throws Error.
    [[nodiscard]] Status look(const Evidence& evidence) const;

private:
    Pod m_former;
    QStringList m_oldClaimUids; // Of the whole cluster.
    QStringList m_blockerUids;  // From before, since the new instance is not Ready at first either.
};

/// Nothing unless a gate decided the proof.
std::optional<Deferral> deferralOf(const UnbindProof& proof, const QString& podUid);
EventToPost exemptionEvent(const ObjectId& pod, const QString& podUid, const QStringList& claims);

/// The lead and at most 8 claims, as many as fit an Event's 1024 bytes, then "(+N more)".
QString eventNote(const QString& lead, const QStringList& claims);

struct RetainVolume {
    Step step;
};
struct DeleteClaim {
    Step step;
    ClaimRecord claim;
};
/// One that has no volume, of a member that goes as a whole.
struct DeleteEmptyClaim {
    Step step;
};

struct FreeVolume {
    Step step;
    ClaimRecord claim;
};
struct DeletePod {
    Step step;
};

struct DeleteJob {
    Step step;
};

struct Work {
    std::vector<std::variant<RetainVolume, DeleteEmptyClaim, DeleteClaim, FreeVolume, DeletePod, DeleteJob>> actions;
    QString podUid;
    QString group;                   // As written in marks.
    std::vector<ClaimRecord> claims; // Those of this run and of an interrupted one.
    QStringList exemptClaims;
    QStringList freedVolumes;
    QStringList lostClaims;             // Those that this run deletes.
    std::optional<NewMember> newMember; // If a whole one takes the pod's place.
};

/// Says on the new claim that its member started empty, which the next unbind of the group has to know.
Step stepToMarkAsNew(const ObjectId& claim, const QString& oldVolume);

Text runUnbind(Run& run, const Plan& plan, const Work& work);

/// A proof shows that the pod cannot start as things stand. These say why an unbind may still not be wise.
std::vector<Warning> warnOfUnbind(const Evidence& evidence, const Pod& pod, const UnbindProof& proof,
                                  const RuleOptions& options, ReplicaAnswer replicas);

/// Gives the plan its sentences and diagrams. Without an outlook, the unbind only finishes an earlier one.
void describePlan(const Pod& pod, const UnbindProof& proof, const Work& work,
                  const std::optional<UnbindOutlook>& outlook, Plan& plan);

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot::unbind
