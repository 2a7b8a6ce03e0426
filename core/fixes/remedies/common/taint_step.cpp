#include "core/fixes/remedies/common/steps.h"

#include <QJsonArray>

namespace unknot {

Step taintStep(const Node& node, const std::vector<Taint>& taints, Text purpose) {
    const Labels times = node.history.valueOr({}).taintTimes;
    QJsonArray list;
    for (const auto& [key, value, effect] : taints) {
        QJsonObject taint{{"key", key}, {"effect", effect}};
        if (!value.isEmpty())
            taint["value"] = value;
        if (const QString time = times.value(key + ':' + effect); !time.isEmpty())
            taint["timeAdded"] = time;
        list << taint;
    }
    Step step = Step::on(Verb::Patch, resources::nodes, node, std::move(purpose));
    step.set({"spec", "taints"}, {}, list);
    // Only the fence is confirmed: the others come and go.
    const QString fence = outOfService.key + '=' + outOfService.value + ':' + outOfService.effect;
    const bool adds = taints.size() > node.taints.size();
    step.changes = {{"spec.taints[]", adds ? QString() : outOfService.key, adds ? fence : QString()}};
    return step;
}

void writeTaints(Run& run, const Plan& plan, Step (*stepFor)(const Node&)) {
    run.writeFresh([&](const Evidence& evidence) { return stepFor(evidence.require<Node>({}, plan.request.name)); },
                   stillProven(plan));
}

} // namespace unknot
