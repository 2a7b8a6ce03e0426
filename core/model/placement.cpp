#include "core/model/placement.h"

#include "core/model/field_values.h"
#include "core/model/quantity.h"

#include <QLocale>

namespace unknot {

Capacity convert::readCapacity(const JsonView& amounts) {
    return {parseQuantity(amounts["cpu"].scalar()), parseQuantity(amounts["memory"].scalar())};
}

QJsonValue convert::writeCapacity(const Capacity& capacity) {
    const auto written = [](double amount) {
        return amount > 0 ? QString::number(amount, 'f', QLocale::FloatingPointShortest) : QString();
    };
    return sparse({{"cpu", written(capacity.cores)}, {"memory", written(capacity.bytes)}});
}

Selector convert::readNodeExpressions(const JsonView& expressions) {
    return readExpressions(expressions, SelectorOf::Nodes);
}

QJsonValue convert::writeNodeExpressions(const Selector& selector) {
    return writeExpressions(selector);
}

bool convert::readHasLabelKeys(const JsonView& term) {
    return !term["matchLabelKeys"].items().empty() || !term["mismatchLabelKeys"].items().empty();
}

QJsonValue convert::writeHasLabelKeys(const bool& has) {
    return sparse({{"matchLabelKeys", has ? QJsonArray{"…"} : QJsonArray()}});
}

bool Toleration::tolerates(const Taint& taint) const {
    return (key.isEmpty() || key == taint.key) && (effect.isEmpty() || effect == taint.effect) &&
           (anyValue || value == taint.value);
}

bool HostPort::collidesWith(const HostPort& other) const {
    return number == other.number && protocol == other.protocol &&
           (address.isEmpty() || other.address.isEmpty() || address == other.address);
}

bool matchesAnyTerm(const std::vector<NodeSelectorTerm>& terms, const Object& node) {
    return terms.empty() || std::ranges::any_of(terms, [&](const NodeSelectorTerm& term) {
               const bool empty = term.labels.requirements.empty() && term.nodeFields.requirements.empty();
               return !empty && term.labels.matches(node.labels) &&
                      term.nodeFields.matches({{"metadata.name", node.name()}});
           });
}

} // namespace unknot
