#pragma once

#include "core/rules/scheduling/newcomer.h"

#include <set>

namespace unknot {

/// Why the claim, which has this class, could not bind the volume.
std::optional<Text> misfitOf(const Volume& volume, const ClaimNeeds& needs, const QString& className);

/// Where the volume of a new claim would come from, as the binder and the provisioner decide it.
class Supply {
public:
    struct Source {
        QString className;
        bool isKnown = true; // False if its class was not read. It then rules out nothing.
        const StorageClass* storageClass = nullptr;
        const Volume* reserved = nullptr; // For this claim's name. It wins over all else.
        std::vector<const Volume*> free;  // Those that fit, the smallest first.

        [[nodiscard]] bool bindsAtOnce() const {
            return isKnown && (storageClass == nullptr || !storageClass->waitsForConsumer);
        }
    };
    struct Lack {
        Text text;
        bool isOfTopology = false; // The class could make one, but not on that node.
    };

    Supply(const Evidence& evidence, Doubts& doubts) : m_evidence(evidence), m_doubts(doubts) {}

    Source sourceOf(const QString& ns, const ClaimNeeds& needs);
    /// Why the claims would not all get a volume on this node. With `takes`, their free volumes count as used after.
    std::optional<Lack> lackOn(const Node& node, const Newcomer& newcomer, bool takes = false);

private:
    std::optional<Lack> lackOfProvisioning(const Node& node, const ClaimNeeds& needs, const Source& source,
                                           double bytesOfClass);

    const Evidence& m_evidence;
    Doubts& m_doubts;
    std::map<std::pair<QString, QString>, Source> m_sources;
    std::set<const Volume*> m_taken;
};

} // namespace unknot
