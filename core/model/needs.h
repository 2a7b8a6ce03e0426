#pragma once

#include "core/model/placement.h"
#include "core/model/quantity.h"

namespace unknot {

// What a pod and a claim that do not exist yet will ask of the cluster.

/// A topology spread constraint with DoNotSchedule.
struct SpreadConstraint {
    QString topologyKey;
    std::optional<Selector> selector;
    QStringList matchLabelKeys;
    int maxSkew = 1;
    int minDomains = 1;
    bool honoursAffinity = true;
    bool honoursTaints = false;

    static void fields(auto& field) {
        field("topologyKey", &SpreadConstraint::topologyKey);
        field("labelSelector", &SpreadConstraint::selector);
        field("matchLabelKeys", &SpreadConstraint::matchLabelKeys);
        field("maxSkew", &SpreadConstraint::maxSkew);
        field("minDomains", &SpreadConstraint::minDomains);
        field("nodeAffinityPolicy", &SpreadConstraint::honoursAffinity, Either{"Honor", "Ignore"});
        field("nodeTaintsPolicy", &SpreadConstraint::honoursTaints, Either{"Honor", "Ignore"});
    }
    bool operator==(const SpreadConstraint&) const = default;
};

/// A pod's requests, spread and pod affinity, which bind as much as its other needs. They stand apart because files of
/// the first release lack them.
struct FurtherNeeds {
    Amounts requests; // As the scheduler adds them up.
    std::vector<SpreadConstraint> spread;
    std::vector<PodAffinityTerm> affinity; // Required pod affinity, whose terms have that same shape.
    QString otherScheduler;
    QStringList schedulingGates;
    QStringList ephemeralVolumes;

    static FurtherNeeds of(const JsonView& podSpec);
    static void fields(auto& field) {
        field("requests", &FurtherNeeds::requests);
        field("spread", &FurtherNeeds::spread);
        field("affinity", &FurtherNeeds::affinity);
        field("otherScheduler", &FurtherNeeds::otherScheduler);
        field("schedulingGates", &FurtherNeeds::schedulingGates);
        field("ephemeralVolumes", &FurtherNeeds::ephemeralVolumes);
    }
    bool operator==(const FurtherNeeds&) const = default;
};

struct PodNeeds {
    Labels labels;
    Labels nodeSelector;
    std::vector<NodeSelectorTerm> nodeAffinity;
    std::vector<Toleration> tolerations;
    std::vector<PodAffinityTerm> antiAffinity;
    std::vector<HostPort> hostPorts;
    FurtherNeeds further;
    QString nodeName; // If the template itself names one.

    static PodNeeds of(const JsonView& podTemplate);
    static void fields(auto& field) {
        field("labels", &PodNeeds::labels);
        field("nodeSelector", &PodNeeds::nodeSelector);
        field("nodeAffinity", &PodNeeds::nodeAffinity);
        field("tolerations", &PodNeeds::tolerations);
        field("antiAffinity", &PodNeeds::antiAffinity);
        field("hostPorts", &PodNeeds::hostPorts);
        field("further", &PodNeeds::further);
        field("nodeName", &PodNeeds::nodeName);
    }
    bool operator==(const PodNeeds&) const = default;
    [[nodiscard]] bool tolerates(const Taint& taint) const;
    [[nodiscard]] bool choosesNodesLike(const PodNeeds& other) const {
        return nodeSelector == other.nodeSelector && nodeName == other.nodeName && nodeAffinity == other.nodeAffinity &&
               tolerations == other.tolerations;
    }
};

/// Those of its containers and sidecars.
std::vector<HostPort> hostPortsOf(const JsonView& podSpec);

/// Of a claim, or of a template for one.
struct ClaimNeeds {
    QString name;
    QString className;
    bool takesDefaultClass = false;
    double bytes = 0;
    QStringList accessModes;
    bool isBlock = false;
    std::optional<Selector> selector;
    QString source; // "Kind name" of what fills it, if it does not start empty.
    QString volumeName;
    QString attributesClass;

    static ClaimNeeds of(const JsonView& claim);
    static void fields(auto& field) {
        field("name", &ClaimNeeds::name);
        field("className", &ClaimNeeds::className);
        field("takesDefaultClass", &ClaimNeeds::takesDefaultClass);
        field("bytes", &ClaimNeeds::bytes);
        field("accessModes", &ClaimNeeds::accessModes);
        field("isBlock", &ClaimNeeds::isBlock);
        field("selector", &ClaimNeeds::selector);
        field("source", &ClaimNeeds::source);
        field("volumeName", &ClaimNeeds::volumeName);
        field("attributesClass", &ClaimNeeds::attributesClass);
    }
    bool operator==(const ClaimNeeds&) const = default;
};

/// Of a claim or a volume. The old annotation wins whenever its key is present. Missing if neither names one.
JsonView storageClassOf(const JsonView& object);

} // namespace unknot
