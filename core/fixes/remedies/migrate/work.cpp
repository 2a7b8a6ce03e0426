#include "core/fixes/remedies/migrate/parts.h"

namespace unknot::migrate {

int Work::restarts() const {
    int total = 0;
    for (const Set& set : sets)
        total += countOf(set.restartingPods);
    return total;
}

int Work::restartsIfKeptBy(const Set& chosen) const {
    int total = 0;
    for (const Set& set : sets)
        total += set.name == chosen.name ? 0 : set.restartsUnlessKeeper;
    return total;
}

const Work::Set* Work::betterKeeper() const {
    const auto present = std::ranges::find(sets, keeper, &Set::name);
    const auto best = std::ranges::max_element(sets, std::less{}, &Set::restartsUnlessKeeper);
    return offersAKeeper && best != sets.end() &&
                   best->restartsUnlessKeeper > (present == sets.end() ? 0 : present->restartsUnlessKeeper)
               ? &*best
               : nullptr;
}

} // namespace unknot::migrate
