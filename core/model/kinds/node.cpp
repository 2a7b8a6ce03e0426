#include "core/model/kinds/node.h"

#include "core/model/field_values.h"

namespace unknot {

Amounts Node::readAllAllocatable(const JsonView& node) {
    Amounts amounts;
    readValue(node["status"]["allocatable"], amounts);
    return amounts;
}

QString Node::readReadyStatus(const JsonView& conditions) {
    return conditionOfType(conditions, "Ready")["status"].word();
}

QJsonValue Node::writeReadyStatus(const QString& status) {
    return QJsonArray{sparse({{"type", "Ready"}, {"status", status}})};
}

} // namespace unknot
