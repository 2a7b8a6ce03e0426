#pragma once

#include "core/model/snapshot.h"
#include "core/views/findings/topic.h"

namespace unknot {

/// How much of its cluster a scan saw, apart from the kinds that were not read.
struct Coverage {
    QStringList namespaces;       // Those whose pods were read. None: all, or no pod list at all.
    std::vector<Text> shortfalls; // What shows that this is less than was asked for.
    bool lacksNamespaces = false; // Then asking for only the others helps.

    /// No `asked` namespaces mean all.
    static Coverage of(const Snapshot& snapshot, const QStringList& asked);

    /// Empty if it covers the cluster.
    [[nodiscard]] Text inWords() const;
};

/// What a scan saw and does not call a finding.
struct Unreported {
    int downPods = 0;               // They have no claim, and wait for nothing that Unknot follows.
    std::vector<ObjectId> down;     // Those, or the workloads that lack them.
    int youngWaits = 0;             // They have not lasted --unbind-after.
    std::set<ObjectId> young;       // Their objects.
    QDateTime nextToCount;          // When the first of them will have lasted.
    std::vector<UnreadKind> unread; // What a chain had to do without.
    int measuredClaims = 0;
    int unmeasuredClaims = 0;    // They are bound, and it is unknown how full they are.
    std::optional<Gap> usageGap; // If a right or an answer was lacking for that.
    std::optional<Gap> pruneGap; // If Argo CD's Applications could not be listed.
};

struct Scan {
    std::vector<Finding> findings;
    std::vector<TopicPtr> overviews; // No findings, but worth a look: ownership maps, marks, retained volumes.
    std::vector<UnreadKind> unread;
    Coverage coverage;
    Text checked; // What a scan without findings has looked at.
    Unreported unreported;
    Text besides; // That and the coverage in words. Empty if there is nothing.

    /// One for each cause, the most harmful first.
    [[nodiscard]] std::vector<TopicPtr> causes() const;
    /// The most harmful one with a suggested fix other than the one just made, or null.
    [[nodiscard]] TopicPtr nextAfter(const PlanRequest& done) const;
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
