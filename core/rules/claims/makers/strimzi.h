#pragma once

#include "core/rules/claims/maker.h"

namespace unknot::strimzi {

inline const QString clusterLabel = "strimzi.io/cluster";
inline const QString controllerLabel = "strimzi.io/controller-role";

bool makes(const Pod& pod);
/// ZooKeeper, Connect and MirrorMaker have pod sets too.
bool isKafka(const Pod& pod);
extern const Maker maker;

} // namespace unknot::strimzi
