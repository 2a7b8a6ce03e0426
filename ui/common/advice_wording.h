#pragma once

#include "core/model/text.h"

namespace unknot {

/// Names the control where the command line names a flag.
Text inTheWindow(Advice advice);

} // namespace unknot
