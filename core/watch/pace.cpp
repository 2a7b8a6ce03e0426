#include "core/watch/pace.h"

namespace unknot {

Duration restAfterScan(Stir stir, Duration cost, Duration countsAfter) {
    using namespace std::chrono_literals;
    constexpr Duration longest = 10s;
    const Duration least = 2 * cost;
    const Duration forStorage = std::max(least, std::min<Duration>(30 * cost, 1400ms));
    switch (stir) {
    case Stir::Due:
        return least;
    case Stir::Storage:
        return forStorage;
    case Stir::Other:
        return std::max(forStorage, std::min({80 * cost, countsAfter / 2, longest}));
    case Stir::Nothing:
        break;
    }
    return std::max(least, longest);
}

} // namespace unknot
