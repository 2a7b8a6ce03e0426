#include "core/fixes/operators/operator.h"

#include "core/fixes/operators/simplyblock.h"

namespace unknot {

const std::vector<const Operator*>& operators() {
    static const std::vector<const Operator*> all{&simplyblock::description()};
    return all;
}

const Operator* operatorOf(const Kind& kind) {
    const auto found =
        std::ranges::find_if(operators(), [&](const Operator* each) { return each->ownerKind->kind == kind; });
    return found == operators().end() ? nullptr : *found;
}

} // namespace unknot
