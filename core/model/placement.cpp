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
    if ((!key.isEmpty() && key != taint.key) || (!effect.isEmpty() && effect != taint.effect))
        return false;
    if (op != u"Gt" && op != u"Lt")
        return op == u"Exists" || value == taint.value;
    // Only a whole number in its plainest form is compared, so not "+1" or "007".
    const qint64 own = value.toLongLong();
    const qint64 given = taint.value.toLongLong();
    return QString::number(own) == value && QString::number(given) == taint.value &&
           (op == u"Gt" ? given > own : given < own);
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
