#include "core/model/kinds/node.h"

#include "core/model/field_values.h"

namespace unknot {

Amounts Node::readAllAllocatable(const JsonView& node) {
    Amounts amounts;
    readValue(node["status"]["allocatable"], amounts);
    return amounts;
}

Node::History Node::History::of(const JsonView& node) {
    History history{Condition::of(node, "Ready").since};
    for (const JsonView& taint : node["spec"]["taints"].items())
        if (taint["timeAdded"].isPresent())
            history.taintTimes.insert(taint["key"].word() + ':' + taint["effect"].word(), taint["timeAdded"].text());
    return history;
}

const Taint* Node::drainTaint() const {
    const auto found = std::ranges::find_if(taints, [](const Taint& each) {
        return each.key == u"karpenter.sh/disrupted" || each.key == u"karpenter.sh/disruption" ||
               each.key == u"ToBeDeletedByClusterAutoscaler";
    });
    return found != taints.end() ? &*found : nullptr;
}

QString Node::readReadyStatus(const JsonView& conditions) {
    return conditionOfType(conditions, "Ready")["status"].word();
}

QJsonValue Node::writeReadyStatus(const QString& status) {
    return QJsonArray{sparse({{"type", "Ready"}, {"status", status}})};
}

} // namespace unknot
