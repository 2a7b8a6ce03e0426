#pragma once

#include "core/fixes/plans/step.h"
#include "core/model/evidence.h"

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

/// Asks whether the user has the right.
Inquiry reviewOf(const Right& right);
/// Asks whether a ServiceAccount has it, which takes the right below.
Inquiry reviewOf(const ObjectId& account, const Right& right);
Right rightToReviewOthers();
/// The answer to either. Throws Error if the review itself fails.
bool isAllowed(const Evidence& evidence, const Inquiry& review);
/// The first of these that the server says the user lacks.
std::optional<Right> firstDenied(const Evidence& evidence, const std::vector<Right>& rights);

/// Each right that the role lists.
std::vector<Right> rightsGrantedBy(const ClusterRole& role);

} // namespace unknot
