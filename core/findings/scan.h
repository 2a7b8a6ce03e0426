#pragma once

#include "core/claims/unbind_proof.h"
#include "core/model/diagram.h"
#include "core/model/snapshot.h"
#include "core/plans/plan.h"

namespace unknot {

/// Ordered by harm.
enum class FindingType { StuckClaim, StaleToken, SharedDependent, LeakedBinding, DanglingOwner, InvalidOwner };

QString findingTypeName(FindingType type);

/// Something to look at: a sentence, its picture, its proof and what can be done. Outlives its snapshot.
struct Topic {
    QString key; // The same from scan to scan.
    std::optional<FindingType> type;
    QString ns;
    Text title;
    Text subtitle;
    Text headline;
    Text advice;
    Diagram diagram;
    std::vector<Link> proof;
    std::vector<Warning> warnings;
    std::vector<PlanRequest> remedies;
    std::optional<PlanRequest> unbind; // For a stuck pod, whether or not it is proven.

    /// The remedy that may be put forward. Null where the user has to choose what to lose.
    [[nodiscard]] const PlanRequest* suggestedRemedy() const;
    /// Something is down already, as opposed to at risk.
    [[nodiscard]] bool isOutage() const { return type == FindingType::StuckClaim || type == FindingType::StaleToken; }
};
using TopicPtr = std::shared_ptr<const Topic>;

struct Finding {
    FindingType type = FindingType::StuckClaim;
    ObjectId object;
    TopicPtr topic; // Shared by the findings that have one cause.
    std::optional<Verdict> verdict;
    QDateTime healsAt;
};

struct Scan {
    std::vector<Finding> findings;
    std::vector<TopicPtr> overviews; // No findings, but worth a look: ownership maps, marks, retained volumes.
    std::vector<UnreadKind> unread;
    Text checked; // What a scan without findings has looked at.

    /// One for each cause, the most harmful first.
    [[nodiscard]] std::vector<TopicPtr> causes() const;
};

struct ScanRequest {
    QStringList namespaces; // None: all.
    RuleOptions options;

    [[nodiscard]] bool covers(const QString& ns) const {
        return namespaces.isEmpty() || ns.isEmpty() || namespaces.contains(ns);
    }
};

/// Stuck pods are judged on `claimEvidence`, which may see further than the snapshot, or be the same.
Scan scan(const Snapshot& snapshot, const Evidence& claimEvidence, const ScanRequest& request);

/// Which conclusions are weaker without this kind.
Text consequenceOfUnread(const Kind& kind);

} // namespace unknot
