#pragma once

#include "core/model/needs.h"

namespace unknot {

/// What admission and the scheduler read in a workload's pod template. A pod that runs was admitted once, and may have
/// been resized since, so it does not tell whether its replacement will be.
struct PodTemplate {
    struct Container {
        Amounts requests;
        Amounts limits;
        bool isInit = false; // It has ended before the others start, unlike a sidecar.

        static void fields(auto& field) {
            field("requests", &Container::requests);
            field("limits", &Container::limits);
            field("isInit", &Container::isInit);
        }
        bool operator==(const Container&) const = default;
    };

    std::vector<Container> containers; // In the order in which they start.
    Container ofPod;                   // Its pod-level resources, which count in place of the containers' sum.
    PodNeeds needs;
    // The first field that each level of Pod Security forbids, if there is one.
    QString beyondBaseline;
    QString beyondRestricted;
    bool securityDependsOnVersion = false; // It uses what only some versions of those levels allow.
    bool claimsDevices = false;

    static PodTemplate of(const JsonView& workload);
    static void fields(auto& field) {
        field("containers", &PodTemplate::containers);
        field("ofPod", &PodTemplate::ofPod);
        field("needs", &PodTemplate::needs);
        field("beyondBaseline", &PodTemplate::beyondBaseline);
        field("beyondRestricted", &PodTemplate::beyondRestricted);
        field("securityDependsOnVersion", &PodTemplate::securityDependsOnVersion);
        field("claimsDevices", &PodTemplate::claimsDevices);
    }
    bool operator==(const PodTemplate&) const = default;
};

} // namespace unknot
