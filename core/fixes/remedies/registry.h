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

/// What any remedy proposes for the root of a chain. Thousands of chains can pass through one object, as those of the
/// pods on one claim do, so it asks about each object once.
class ChainOffers {
public:
    explicit ChainOffers(const Evidence& evidence) : m_evidence(evidence) {}

    std::vector<Offer> offersFor(const Chain& chain, const RuleOptions& options);

private:
    const Evidence& m_evidence;
    std::map<ObjectId, std::vector<Offer>> m_bySubject;
};

} // namespace unknot
