#pragma once

#include "core/model/object.h"

namespace unknot {

namespace resources {
inline const Declared<Object> redpandas{{.kind = {"cluster.redpanda.com", "Redpanda"},
                                         .plural = "redpandas",
                                         .detail = Detail::Metadata,
                                         .need = Need::Pause}};
inline const Declared<Object> stretchClusters{{.kind = {"cluster.redpanda.com", "StretchCluster"},
                                               .plural = "stretchclusters",
                                               .detail = Detail::Metadata,
                                               .need = Need::Pause}};
inline const Declared<Object> vectorizedClusters{{.kind = {"redpanda.vectorized.io", "Cluster"},
                                                  .plural = "clusters",
                                                  .detail = Detail::Metadata,
                                                  .need = Need::Pause}};
} // namespace resources

} // namespace unknot
