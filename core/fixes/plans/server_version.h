#pragma once

#include "core/model/evidence.h"

namespace unknot {

struct ServerVersion {
    QString text;
    std::optional<int> minor; // Missing if it was not read, or has no form that is known.
    std::optional<Gap> gap;

    static ServerVersion of(const Evidence& evidence);
};

} // namespace unknot
