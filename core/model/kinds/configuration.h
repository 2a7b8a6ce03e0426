#pragma once

#include "core/model/object.h"

namespace unknot {

// Only their metadata is ever asked for, so their contents never arrive.
namespace resources {
inline const Declared<Object> secrets{{.kind = {"", "Secret"},
                                       .version = "v1",
                                       .plural = "secrets",
                                       .detail = Detail::Metadata,
                                       .need = Need::Ownership}};
inline const Declared<Object> configMaps{{.kind = {"", "ConfigMap"},
                                          .version = "v1",
                                          .plural = "configmaps",
                                          .detail = Detail::Metadata,
                                          .need = Need::Ownership,
                                          .shortName = "cm"}};
} // namespace resources

} // namespace unknot
