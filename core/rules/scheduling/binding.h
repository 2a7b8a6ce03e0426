#pragma once

#include "core/model/link.h"

namespace unknot {

struct ClaimBinding {
    Link link; // Holds if the claim is bound.
    const Claim* claim = nullptr;
    const Volume* volume = nullptr; // Only if bound.
};

/// Bound means that the volume points back at this very claim. Users can set volumeName, so alone it proves nothing.
ClaimBinding judgeBound(const Evidence& evidence, const QString& ns, const QString& claimName);

/// Holds if the claim's class has volumeBindingMode WaitForFirstConsumer. The cluster's default class never counts.
Link judgeWaitsForPod(const Evidence& evidence, const Claim& claim);

} // namespace unknot
