#pragma once

#include "core/model/object.h"

namespace unknot {

struct Driver;
struct StorageCapacity;

namespace resources {
inline const Declared<Driver> drivers{
    {.kind = {"storage.k8s.io", "CSIDriver"}, .version = "v1", .plural = "csidrivers", .scope = Scope::Cluster}};
inline const Declared<StorageCapacity> storageCapacities{
    {.kind = {"storage.k8s.io", "CSIStorageCapacity"}, .version = "v1", .plural = "csistoragecapacities"}};
} // namespace resources

/// A CSIDriver.
struct Driver : Object {
    bool reportsCapacity = false;

    static const Resource& resource() { return resources::drivers; }
    static void fields(auto& field) { field("spec.storageCapacity", &Driver::reportsCapacity); }
};

/// A CSIStorageCapacity: what a driver can still make of one class on some nodes.
struct StorageCapacity : Object {
    QString className;
    std::optional<Selector> nodes; // Without one, no node can reach it.
    double bytes = 0;
    std::optional<double> largestVolume;

    static const Resource& resource() { return resources::storageCapacities; }
    static void fields(auto& field) {
        field("storageClassName", &StorageCapacity::className);
        field("nodeTopology", &StorageCapacity::nodes);
        field("capacity", &StorageCapacity::bytes);
        field("maximumVolumeSize", &StorageCapacity::largestVolume);
    }
};

} // namespace unknot
