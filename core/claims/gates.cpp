#include "core/claims/gates.h"

namespace unknot {

QString gateName(Gate gate) {
    static const QStringList names{"in-flight", "pause", "multi-node", "pvc-rebinding", "freed-pv"};
    return names.at(static_cast<int>(gate));
}

GateResult GateResult::from(Gate gate, std::vector<Link> reasons, Text ifOpen, Text ifClosed) {
    const Truth truth = allOf(reasons);
    const Text words = truth == Truth::Holds   ? std::move(ifOpen)
                       : truth == Truth::Fails ? std::move(ifClosed)
                                               : Text::tr("closed, because its evidence is unknown");
    const Text statement =
        Text::tr("Gate %1 (%2): %3").with(QString::number(static_cast<int>(gate)), gateName(gate), words);
    return {
        gate, Link{.rule = gateName(gate), .truth = truth, .statement = statement, .children = std::move(reasons)}, {}};
}

} // namespace unknot
