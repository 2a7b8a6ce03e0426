#pragma once

#include "core/model/link.h"
#include "core/rules/claims/gates.h"

namespace unknot {

enum class Verdict { Resumable, NotEligible, Waiting, Deferred, Unproven, Proven };

QString nameOf(Verdict verdict);

/// A claim that is given up, or is to be, and the volume that keeps its data.
struct ClaimRecord {
    QString name;
    QString uid;
    QString volume;
    QString markPrefix;

    /// The value of its volume's claim mark.
    [[nodiscard]] QString mark(const QString& ns) const { return ns + '/' + name + '/' + uid; }
};

/// A pure function of the evidence, and self-contained: it can outlive that evidence.
struct UnbindProof {
    ObjectId pod;
    Verdict verdict = Verdict::Unproven;
    std::optional<Gate> gate; // If deferred.
    QString gatingClaim;      // If deferred by Gate 3, for a claim that could be read.
    Link stuck;               // Holds if the pod is one that an unbind is for.
    QDateTime stuckSince;
    std::vector<MisPin> ownClaims;
    QStringList companions;                  // Own claims that are not mis-pinned, but that go with those.
    std::vector<UnboundClaim> unboundClaims; // Those that it shows.
    QStringList exemptClaims;                // All.
    std::vector<ClaimRecord> givenUp;        // Already deleted by an unbind of this pod, and without a new volume yet.
    std::vector<Link> links;                 // Every line, also those after the one that decided.
    std::optional<Link> decidingLink;        // The line that gave any verdict but proven.
    std::vector<Warning> warnings;
    bool freesVolumes = false; // Those that are Retain already.

    [[nodiscard]] QStringList misPinnedClaims() const;
    /// All that an unbind deletes. The mis-pinned come last, so that the proof holds before each deletion.
    [[nodiscard]] QStringList lostClaims() const;
    [[nodiscard]] bool allowsUnbind() const { return verdict == Verdict::Proven || verdict == Verdict::Resumable; }
};

/// Proves the unbinds of many pods on one evidence, and judges each group only once. Of the options, only the rules and
/// the chosen claims may differ between calls.
class UnbindProver {
public:
    explicit UnbindProver(const Evidence& evidence, QStringList deletedByThisRun = {})
        : m_evidence(evidence), m_deleted(std::move(deletedByThisRun)) {}

    UnbindProof prove(const Pod& pod, const RuleOptions& options);
    /// Whether Gate 2 is closed, which is quicker to tell than a verdict.
    bool seesAWideOutage(const Pod& pod, const RuleOptions& options) {
        return !gatesOf(pod, options)->multiNode.link.isTrue();
    }

private:
    struct GroupGates {
        Group group;
        std::set<ObjectId> members;
        GateResult multiNode;
        UnboundClaims unbound;
    };

    std::shared_ptr<const GroupGates> gatesOf(const Pod& pod, const RuleOptions& options);

    const Evidence& m_evidence;
    QStringList m_deleted;
    std::map<std::tuple<QString, bool, Rules, QStringList>, std::shared_ptr<const GroupGates>> m_groups;
    std::map<Rules, BrokerPins> m_brokers;
    DownZones m_downZones{m_evidence};
};

/// `deletedByThisRun` is for the check before each further deletion: an unbind must not be held by its own work.
UnbindProof proveUnbind(const Evidence& evidence, const Pod& pod, const RuleOptions& options,
                        const QStringList& deletedByThisRun = {});

Text verdictInWords(Verdict verdict);
/// One plain sentence on what is wrong with the pod.
Text describeProblem(const UnbindProof& proof);
/// What the verdict means and, unless the unbind may go ahead, what stands in the way and what to do about it.
Text describeVerdict(const UnbindProof& proof);

/// All hold if these claims of the pod can be deleted: they would go, their volumes would stay, and its maker
/// would make the pod and the claims again.
std::vector<Link> proveReplaceable(const Evidence& evidence, const Pod& pod, const QStringList& claims);

} // namespace unknot
