#pragma once

#include "core/model/evidence.h"

namespace unknot {

/// An object's own status in a few words. It is empty for kinds whose status Unknot does not read.
struct Standing {
    Text words;
    bool isTroubled = false;
};

Standing standingOf(const Evidence& evidence, const Object& object);

} // namespace unknot
