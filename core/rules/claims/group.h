#pragma once

#include "core/model/evidence.h"
#include "core/rules/claims/maker.h"

#include <QHash>
#include <functional>

namespace unknot {

inline const QString instanceLabel = "app.kubernetes.io/instance";

/// The pod's controller, if that is an apps/v1 StatefulSet.
const OwnerReference* statefulSetOf(const Pod& pod);

/// Null if it has none, or that was not read.
const StatefulSet* findStatefulSetOf(const Evidence& evidence, const Pod& pod);
/// Whether a StatefulSet goes on past this pod.
bool isUp(const Pod& pod);

struct AwaitedSibling {
    QString name;           // Empty: none.
    std::optional<Gap> gap; // Then it is unknown.
};

/// Under OrderedReady, the first pod of a lower ordinal that is missing or not up.
AwaitedSibling siblingAwaitedBy(const Evidence& evidence, const StatefulSet& set, const QString& pod,
                                const std::function<bool(const Pod&)>& countsAsUp = isUp);

/// Names the pods that are unbound one at a time.
struct GroupKey {
    QString ns;
    QString name;

    static GroupKey of(const Pod& pod);
    /// Takes any operator cluster's name before the first slash.
    static std::optional<GroupKey> parse(const QString& written);

    [[nodiscard]] QString toString(const QString& operatorCluster = {}) const {
        return operatorCluster + '/' + ns + '/' + name;
    }
    std::strong_ordering operator<=>(const GroupKey&) const = default;
};

struct Group {
    GroupKey key;
    Listing<Pod> pods; // Always has the pod that the group was read for.
    Listing<Claim> claims;
    QHash<QString, const Pod*> owners; // By the name of an own claim.
    bool hasStray = false;             // That pod was not among those listed.

    static Group of(const Evidence& evidence, const Pod& pod);
    /// The same for pods whose groups are read alike.
    static QString recipeOf(const Pod& pod);
};

inline const QString nameLabel = "app.kubernetes.io/name";

/// A group can be a Helm release, and that can hold several applications.
bool runsTheSameApplication(const Pod& pod, const Pod& member);

/// The part of a claim's name that the like claims of all members have in common.
QString templateOfClaim(const Pod& pod, QString claim);

} // namespace unknot
