#pragma once

#include "core/fixes/remedies/retire/work.h"

namespace unknot::retire {

Text runRetire(Run& run, const Work& work);

} // namespace unknot::retire
