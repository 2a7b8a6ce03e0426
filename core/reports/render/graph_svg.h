#pragma once

#include "core/model/diagram.h"

namespace unknot {

/// The diagram as SVG, for reports, which are also made where there is no display and no font. Throws Error.
QString toSvg(const Diagram& diagram);

} // namespace unknot
