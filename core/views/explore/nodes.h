#pragma once

#include "core/rules/claims/zones.h"
#include "core/rules/consequences/members.h"
#include "core/views/explore/disks.h"

namespace unknot {

/// What a StatefulSet or an operator's cluster has in one node or zone.
struct Share {
    ObjectId group;
    int members = 0; // That it should have.
    int ready = 0;   // In all.
    int here = 0;    // Of the Ready ones.

    [[nodiscard]] bool losesMajority() const { return !isMajority(ready - here, members); }
};

/// What can be lost at once.
struct FailureDomain {
    QString name;
    std::vector<const Node*> nodes;
    int pods = 0;
    std::vector<const Volume*> localDisks;
    std::vector<Share> shares; // Those that would lose their majority first.

    [[nodiscard]] int majoritiesLost() const {
        return static_cast<int>(std::ranges::count_if(shares, &Share::losesMajority));
    }
};

/// It points into its snapshot.
struct NodeSurvey {
    std::map<QString, FailureDomain> nodes;
    std::map<QString, FailureDomain> zones;
    Doubts doubts;
};

NodeSurvey surveyNodes(const Snapshot& snapshot, const RuleOptions& options);

} // namespace unknot
