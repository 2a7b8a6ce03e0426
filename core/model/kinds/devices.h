#pragma once

#include "core/model/object.h"

namespace unknot {

struct DeviceClass;

namespace resources {
inline const Declared<DeviceClass> deviceClasses{
    {.kind = {"resource.k8s.io", "DeviceClass"}, .plural = "deviceclasses", .scope = Scope::Cluster}};
}

struct DeviceClass : Object {
    QString extendedResource;

    static const Resource& resource() { return resources::deviceClasses; }
    static void fields(auto& field) { field("spec.extendedResourceName", &DeviceClass::extendedResource); }

    /// Whether a pod that requests this resource can get a device of the class in its place.
    [[nodiscard]] bool serves(const QString& requested) const {
        return requested == extendedResource || requested == "deviceclass.resource.kubernetes.io/" + name();
    }
};

} // namespace unknot
