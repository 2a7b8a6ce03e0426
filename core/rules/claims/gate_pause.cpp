#include "core/rules/claims/gates.h"
#include "core/rules/claims/marks.h"

namespace unknot {
namespace {

Link judgeNotPaused(const Object& object) {
    constexpr Rule rule = "not-paused";
    for (const QString& prefix : marks::prefixes) {
        const QString key = prefix + marks::pause;
        if (object.annotations.value(key) == "true")
            return Link::fails(rule, Text::tr("%1 has an annotation that pauses unbinds").with(object.id.label()))
                .on(object.id, "metadata.annotations[" + key + ']', "true")
                .advising(Text::tr("Find out who paused it and why. Then remove the annotation %1.").with(key));
    }
    return Link::holds(rule, Text::tr("%1 has no pause annotation").with(object.id.label()))
        .on(object.id, "metadata.annotations");
}

} // namespace

GateResult judgePauseGate(const GateInput& input) {
    std::vector<Link> reasons;
    QStringList notCollected;
    const auto consult = [&](const Resource& resource, const QString& name) {
        const auto [object, gap] = input.evidence.findObject(resource, input.pod.ns(), name);
        if (object != nullptr)
            reasons.push_back(judgeNotPaused(*object));
        else if (gap && gap->reason == Gap::Reason::NotCollected && &resource != &resources::statefulSets)
            notCollected << resource.qualifiedPlural();
        else if (gap)
            reasons.push_back(Link::notRead("not-paused", resource, *gap));
    };
    if (const OwnerReference* set = statefulSetOf(input.pod))
        consult(resources::statefulSets, set->name);
    if (const Maker* maker = Maker::operatorOf(input.pod))
        consult(*maker->clusterKind, input.group.key.name);
    else if (const QString instance = input.pod.labels.value(instanceLabel); !instance.isEmpty())
        for (const Resource* kind : redpanda::pausableKinds())
            consult(*kind, instance);

    GateResult result =
        GateResult::from(Gate::Pause, reasons, Text::tr("unbinding is not paused"), Text::tr("unbinding is paused"));
    if (!notCollected.isEmpty())
        result.warnings.push_back(
            {"pause-unread",
             Text::tr("The source has no list of %1, so Unknot cannot see whether unbinds were paused there.")
                 .with(notCollected.join(", "))});
    return result;
}

} // namespace unknot
