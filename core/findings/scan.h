#pragma once

#include "core/model/diagram.h"
#include "core/model/snapshot.h"
#include "core/plans/plan.h"

namespace unknot {

/// Something to look at: a sentence, its picture, its proof and what can be done. Outlives its snapshot.
struct Topic {
    QString key; // The same from scan to scan.
    Text title;
    Text subtitle;
    Text headline;
    Text advice;
    Diagram diagram;
    std::vector<Link> proof;
    std::vector<Warning> warnings;
    std::vector<PlanRequest> remedies;
};

/// Ordered by harm.
enum class FindingType { StuckClaim, SharedDependent };

QString findingTypeName(FindingType type);

struct Finding {
    FindingType type = FindingType::StuckClaim;
    ObjectId object;
    std::optional<Verdict> verdict;
    Topic topic;
};

struct Scan {
    std::vector<Finding> findings;
    std::vector<Topic> overviews; // No findings, but worth a look: ownership maps and leftover marks.
    std::vector<UnreadKind> unread;
    Text checked; // What a scan without findings has looked at.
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
