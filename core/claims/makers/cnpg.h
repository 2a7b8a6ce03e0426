#pragma once

#include "core/claims/maker.h"

namespace unknot::cnpg {

inline const QString name = "CloudNativePG";
inline const QString clusterLabel = "cnpg.io/cluster";
inline const QString instanceNameLabel = "cnpg.io/instanceName";

/// An instance's pod, or that of the Job which fills a new instance's claims from the primary or a snapshot.
bool makes(const Pod& pod);
const Maker& maker();

/// A pod of each other instance that is not Ready, or still joining. The operator makes no new one meanwhile.
std::vector<const Pod*> blockersOfReplacing(const Evidence& evidence, const Pod& pod);
/// Why waiting for the pod's replacement does not help: one of those has no node, or a Job has failed.
std::optional<Text> standstillAfter(const Evidence& evidence, const Pod& pod);
Text describeBlocker(const Pod& blocker);

} // namespace unknot::cnpg
