#pragma once

#include "core/rules/claims/maker.h"

namespace unknot::cnpg {

inline const QString clusterLabel = "cnpg.io/cluster";
inline const QString instanceNameLabel = "cnpg.io/instanceName";

/// An instance's pod, or that of the Job which fills a new instance's claims from the primary or a snapshot.
bool makes(const Pod& pod);
extern const Maker maker;

/// The pods, claims or Jobs of all instances of its cluster.
Query clusterPartsOf(const Pod& pod);
/// Those of its instance, which have to go after the pod.
Listing<Object> jobsOf(const Evidence& evidence, const Pod& pod);

/// A pod of each other instance that is not Ready, or still joining. The operator makes no new one meanwhile.
std::vector<const Pod*> blockersOfReplacing(const Evidence& evidence, const Pod& pod);
Text describeBlocker(const Pod& blocker);

struct Standstill {
    std::optional<Text> cause;
    std::optional<Gap> jobsGap;

    /// What is waited for, with a word on a cause that would not be seen.
    [[nodiscard]] Text qualify(const Text& wait) const;
};
/// Why waiting for the pod's replacement does not help: a blocker has no node, or a Job has failed.
Standstill standstillAfter(const Evidence& evidence, const Pod& pod);

} // namespace unknot::cnpg
