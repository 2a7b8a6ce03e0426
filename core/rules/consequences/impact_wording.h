#pragma once

#include "core/rules/consequences/impact.h"

namespace unknot {

// Each leads with the data, then the pods that are stranded, then the rest.

Text describe(const Impact& impact);
std::vector<Link> proofOf(const Impact& impact);
Diagram diagramOf(const Impact& impact);

} // namespace unknot
