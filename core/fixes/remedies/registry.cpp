#include "core/fixes/remedies/registry.h"

namespace unknot {

const std::vector<const Remedy*>& remedies() {
    static const std::vector<const Remedy*> all{
#define REMEDY(name) &name::remedy(), // NOLINT(bugprone-macro-parentheses): it is a namespace.
#include "core/fixes/remedies/registry.inc"
#undef REMEDY
    };
    return all;
}

const Remedy* remedyNamed(const QString& name) {
    const auto found = std::ranges::find(remedies(), name, &Remedy::name);
    return found == remedies().end() ? nullptr : *found;
}

std::vector<Offer> offersFor(const Evidence& evidence, const std::vector<ObjectId>& subjects) {
    std::vector<Offer> offers;
    for (const Remedy* remedy : remedies())
        for (const ObjectId& subject : remedy->offer != nullptr ? subjects : std::vector<ObjectId>())
            std::ranges::move(remedy->offer(evidence, subject), std::back_inserter(offers));
    return offers;
}

} // namespace unknot
