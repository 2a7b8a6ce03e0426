#pragma once

#include "core/model/object.h"

namespace unknot {

namespace resources {
inline const Declared<Object> storageNodeSets{
    {.kind = {"storage.simplyblock.io", "StorageNodeSet"}, .plural = "storagenodesets", .need = Need::SharedAccount}};
} // namespace resources

} // namespace unknot
