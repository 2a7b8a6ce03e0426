#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"

namespace unknot {

/// A running pod whose token is bound to an account that no longer exists. Inferred from timestamps.
struct StaleToken {
    const Pod* pod = nullptr;
    const ServiceAccount* account = nullptr; // The pod's namesake of today; null while there is none.
    QDateTime healsAt;                       // The kubelet's next renewal; invalid while there is no account.
    bool isGoing = false;                    // The account is Terminating, which counts as none.

    [[nodiscard]] Link link() const;
};

/// The empty namespace means all.
std::vector<StaleToken> findStaleTokens(const Evidence& evidence, const QString& ns);

} // namespace unknot
