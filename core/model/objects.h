#pragma once

// The build writes this from the declarations in core/model/kinds.
#include "generated/declared_kinds.h"
