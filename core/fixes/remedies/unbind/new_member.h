#pragma once

#include "core/model/evidence.h"
#include "core/model/objects.h"

namespace unknot::unbind {

/// Waits for CloudNativePG's next instance, whose name is not known beforehand.
class NewMember {
public:
    struct Status {
        bool isOver = false;
        Text text;          // What is awaited, or how it ended.
        QStringList claims; // Of the new instance, once there is one.
    };

    NewMember(const Evidence& evidence, const Pod& former);
    /// Throws Error.
    [[nodiscard]] Status look(const Evidence& evidence) const;

private:
    Pod m_former;
    QStringList m_oldClaimUids; // Of the whole cluster.
    QStringList m_blockerUids;  // From before, since the new instance is not Ready at first either.
};

} // namespace unknot::unbind
