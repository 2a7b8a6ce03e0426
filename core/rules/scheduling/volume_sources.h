#pragma once

#include "core/model/objects.h"
#include "core/rules/scheduling/doubts.h"

#include <span>

#include <list>

namespace unknot {

/// Where the volume of a new claim would come from, as the binder and the provisioner decide it.
struct VolumeSource {
    QString className;
    bool isKnown = true; // False if its class was not read. It then rules out nothing.
    const StorageClass* storageClass = nullptr;
    const Volume* reserved = nullptr;    // For this claim's name. It wins over all else.
    std::span<const Volume* const> free; // Those that fit, the smallest first. It points into its VolumeSources.
    Doubts doubts;

    [[nodiscard]] bool bindsAtOnce() const {
        return isKnown && (storageClass == nullptr || !storageClass->waitsForConsumer);
    }
};

/// Reads the unclaimed volumes once, for many claims.
class VolumeSources {
public:
    explicit VolumeSources(const Evidence& evidence) : m_evidence(evidence) {}

    VolumeSource sourceOf(const QString& ns, const ClaimNeeds& needs);

private:
    struct Shape {
        ClaimNeeds needs; // Without a name.
        VolumeSource source;
        std::vector<const Volume*> free;
    };

    const Shape& shapeOf(ClaimNeeds needs);

    const Evidence& m_evidence;
    std::optional<Listing<Volume>> m_unclaimed;
    std::multimap<ObjectId, const Volume*> m_reserved; // By claim.
    std::list<Shape> m_shapes;
};

/// Why the claim, which has this class, could not bind the volume.
std::optional<Text> misfitOf(const Volume& volume, const ClaimNeeds& needs, const QString& className);

} // namespace unknot
