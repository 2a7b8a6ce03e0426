#include "core/model/kinds/services.h"

#include "core/model/field_values.h"

namespace unknot {

Uses EndpointSlice::readUses(const JsonView& slice) {
    Uses uses;
    addUse(uses, resources::services, slice["metadata"]["labels"]["kubernetes.io/service-name"].word());
    return uses;
}

} // namespace unknot
