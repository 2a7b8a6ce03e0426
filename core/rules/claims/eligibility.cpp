#include "core/rules/claims/eligibility.h"

#include "core/rules/claims/group.h"

#include <QRegularExpression>

namespace unknot {

bool isUnschedulable(const Pod& pod) {
    return pod.phase == "Pending" && pod.nodeName.isEmpty() && pod.unscheduled &&
           pod.unscheduled->reason == "Unschedulable";
}

Link judgeStuck(const Pod& pod, const RuleOptions& options) {
    static const QRegularExpression noNodeFits(R"(\A0/[1-9]\d* nodes are available|volume node affinity)");
    constexpr Rule rule = "stuck";
    if (!isUnschedulable(pod) || !pod.unscheduled)
        return Link::fails(rule, Text::tr("%1 is not waiting for a node").with(pod.name()))
            .on(pod.id, "status.phase", pod.phase)
            .advising(Text::tr("An unbind only helps a Pending pod that the scheduler calls Unschedulable."));
    const Maker* maker = Maker::operatorOf(pod);
    if (statefulSetOf(pod) == nullptr && (maker == nullptr || !options.isExtended())) {
        const OwnerReference* owner = pod.controller();
        return Link::fails(rule, Text::tr("No StatefulSet controls %1").with(pod.name()))
            .on(pod.id, "metadata.ownerReferences", owner != nullptr ? owner->apiVersion + ' ' + owner->kind.name : "")
            .advising(maker != nullptr
                          ? Text::tr("A pod of %1 can be unbound only under the extended rules.").with(maker->name)
                          : Text::tr("Unknot knows of nothing that would recreate this pod's claims. Follow the "
                                     "procedure of its operator."));
    }
    const QString field = "status.conditions[PodScheduled].message";
    const QString& message = pod.unscheduled->message;
    if (!noNodeFits.match(message).hasMatch())
        return Link::fails(rule, Text::tr("Scheduling %1 failed, but not for lack of a suitable node").with(pod.name()))
            .on(pod.id, field, message)
            .advising(Text::tr("Read the scheduler's message: an unbind would not help."));
    return Link::holds(
               rule,
               maker != nullptr
                   ? Text::tr("%1 is managed by %2, and the scheduler finds no node for it")
                         .with(pod.name(), maker->name)
                   : Text::tr("%1 belongs to a StatefulSet, and the scheduler finds no node for it").with(pod.name()))
        .on(pod.id, field, message);
}

Link judgeSelected(const Pod& pod, const RuleOptions& options) {
    constexpr Rule rule = "selected";
    const QString selector = options.selector.toString();
    if (!options.selector.matches(pod.labels))
        return Link::fails(rule, Text::tr("The selector %1 leaves %2 out").with(selector, pod.name()))
            .on(pod.id, "metadata.labels")
            .advising(Text(Advice::WidenSelector));
    return Link::holds(rule, selector.isEmpty() ? Text::tr("No label selector excludes the pod")
                                                : Text::tr("The selector %1 matches it").with(selector))
        .on(pod.id);
}

Link judgeStuckLongEnough(const Pod& pod, const RuleOptions& options, const QDateTime& now) {
    constexpr Rule rule = "timeout";
    const QString field = "status.conditions[PodScheduled].lastTransitionTime";
    if (!pod.unscheduled || !pod.unscheduled->since.isValid() || !now.isValid())
        return Link::unknown(rule, Text::tr("It is unknown how long %1 has been unschedulable").with(pod.name()))
            .on(pod.id, field);
    const QString since = pod.unscheduled->since.toString(Qt::ISODate);
    const Duration age = ageAt(pod.unscheduled->since, now);
    if (age < options.unbindAfter)
        return Link::fails(rule, Text::tr("%1 has been unschedulable for only %2").with(pod.name(), roughly(age)))
            .on(pod.id, field, since)
            .advising(adviceToWait(options.unbindAfter - age));
    return Link::holds(rule, Text::tr("It has been unschedulable for %1").with(roughly(age))).on(pod.id, field, since);
}

Text adviceToWait(Duration rest) {
    return Text::tr("Wait another %1. %2").with(roughly(rest), Advice::LowerUnbindAfter);
}

} // namespace unknot
