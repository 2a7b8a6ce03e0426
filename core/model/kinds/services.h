#pragma once

#include "core/model/object.h"

namespace unknot {

struct Service;
struct EndpointSlice;

namespace resources {
inline const Declared<Service> services{
    {.kind = {"", "Service"}, .version = "v1", .plural = "services", .need = Need::Ownership, .shortName = "svc"}};
inline const Declared<EndpointSlice> endpointSlices{{.kind = {"discovery.k8s.io", "EndpointSlice"},
                                                     .version = "v1",
                                                     .plural = "endpointslices",
                                                     .detail = Detail::Metadata,
                                                     .need = Need::Ownership}};
} // namespace resources

struct Service : Object {
    Labels selector; // Without any, a Service selects no pod.

    static const Resource& resource() { return resources::services; }
    static void fields(auto& field) { field("spec.selector", &Service::selector); }
};

struct EndpointSlice : Object {
    static void fields(auto& field) { field("uses", &EndpointSlice::uses, Derived{readUses}); }

private:
    static Uses readUses(const JsonView& slice);
};

} // namespace unknot
