#pragma once

#include "core/fixes/plans/remedy.h"

namespace unknot {

#define REMEDY(name)                                                                                                   \
    namespace name {                                                                                                   \
    const Remedy& remedy();                                                                                            \
    }
#include "core/fixes/remedies/registry.inc"
#undef REMEDY

const std::vector<const Remedy*>& remedies();
/// Null if there is none.
const Remedy* remedyNamed(const QString& name);

/// What any remedy proposes for these objects.
std::vector<Offer> offersFor(const Evidence& evidence, const std::vector<ObjectId>& subjects);
/// What any remedy proposes for the root of this chain.
std::vector<Offer> offersFor(const Evidence& evidence, const Chain& chain, const RuleOptions& options);

} // namespace unknot
