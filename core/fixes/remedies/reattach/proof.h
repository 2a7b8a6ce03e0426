#pragma once

#include "core/fixes/remedies/common/held_claims.h"
#include "core/model/link.h"

namespace unknot::reattach {

/// A claim's name, and the volume that it is to have.
struct Pairing {
    ObjectId id;
    const Claim* claim = nullptr; // Null if it has gone.
    const Volume* volume = nullptr;

    /// Then the volume is reserved by name, for the next claim.
    [[nodiscard]] bool needsSuccessor() const { return claim == nullptr || claim->terminating; }
};

/// Holds, and sets the pairing's volume, if one is the claim's own or is the `named` one. Throws Error.
Link findVolume(const Evidence& evidence, Pairing& pairing, const QString& named);

/// All hold if the volume is whole and free, fits the claim, and has no rival for it. Throws Error.
std::vector<Link> proveBinding(const Evidence& evidence, const Pairing& pairing);

} // namespace unknot::reattach
