#pragma once

#include "core/kube/client.h"
#include "core/plans/plan.h"

namespace unknot {

/// One thing that RBAC can allow.
struct Right {
    QString verb;
    QString group;
    QString resource; // With "/subresource" if there is one.
    QString ns;
    QString name;
    QString url; // In place of the four above, for a non-resource URL.

    static Right to(const QString& verb, const Resource& resource, const QString& ns, const QString& name = {});
    static Right toRun(const Step& step);

    /// "delete persistentvolumeclaims in namespace db".
    [[nodiscard]] Text describe() const;
    bool operator==(const Right&) const = default;
};

/// For the plan's steps, and for what goes with them: Leases and access reviews.
std::vector<Right> rightsNeededBy(const Plan& plan);

// Both throw Error if the review itself fails.
bool userHas(Client& client, const Right& right);
bool accountHas(Client& client, const ObjectId& account, const Right& right);

/// Each right that the role lists.
std::vector<Right> rightsGrantedBy(const ClusterRole& role);

} // namespace unknot
