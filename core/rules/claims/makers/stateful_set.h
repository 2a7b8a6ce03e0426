#pragma once

#include "core/rules/claims/maker.h"

namespace unknot {

const Maker& statefulSetMaker();

} // namespace unknot
