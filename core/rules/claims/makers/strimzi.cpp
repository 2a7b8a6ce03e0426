#include "core/rules/claims/makers/strimzi.h"

namespace unknot::strimzi {

namespace {

bool isOwn(const Pod& pod, const Pod::ClaimMount& mount) {
    return mount.claim.endsWith('-' + pod.name());
}

Link judgeExpendable(const Evidence& /*evidence*/, const Pod& pod) {
    const QString role = pod.labels.value(controllerLabel);
    const auto onRole = [&](Link link) {
        return std::move(link).on(pod.id, "metadata.labels[" + controllerLabel + ']', role);
    };
    if (role == "true")
        return onRole(
            Link::fails(
                expendable,
                Text::tr(
                    "%1 is a KRaft controller, and restarting it on an empty disk can lose Kafka's committed metadata")
                    .with(pod.name()))
                .advising(Text::tr("Bring its node back, or follow Strimzi's own procedure.")));
    if (role != "false" || !isKafka(pod))
        return onRole(
            Link::unknown(expendable,
                          Text::tr("The labels of %1 do not rule out that it is a KRaft controller").with(pod.name()))
                .advising(Text::tr("Bring its node back, or follow Strimzi's own procedure.")));
    return onRole(Link::holds(expendable, Text::tr("%1 is a broker, and not a KRaft controller").with(pod.name())));
}

/// The pod set makes the pod, and the Kafka's reconciliation the claims.
Link judgeRecreated(const Evidence& evidence, const Pod& pod, const QStringList& claims) {
    const auto [set, setGap] = evidence.find<PodSet>(pod.ns(), pod.controller()->name);
    const auto [kafka, kafkaGap] = evidence.find<Kafka>(pod.ns(), pod.labels.value(clusterLabel));
    if (setGap || kafkaGap)
        return setGap ? Link::notRead(recreated, resources::podSets, *setGap)
                      : Link::notRead(recreated, resources::kafkas, *kafkaGap);
    if (set == nullptr || set->terminating || !pod.isControlledBy(*set) || !set->pods.contains(pod.name()))
        return Link::fails(
                   recreated,
                   Text::tr("StrimziPodSet %1 is gone, or no longer lists %2").with(pod.controller()->name, pod.name()))
            .on(resources::podSets.id(pod.ns(), pod.controller()->name), "spec.pods");
    const ObjectId id = resources::kafkas.id(pod.ns(), pod.labels.value(clusterLabel));
    if (kafka == nullptr || kafka->terminating)
        return Link::fails(recreated, Text::tr("%1 is gone or being deleted").with(id.label())).on(id);
    if (kafka->isPaused)
        return Link::fails(recreated,
                           Text::tr("The reconciliation of %1 is paused, so the claims would not be made again")
                               .with(id.label()))
            .on(id, QString("metadata.annotations[") + Kafka::pauseAnnotation + ']', "true")
            .advising(Text::tr("Find out who set it and why. Then remove it."));
    for (const QString& claim : claims)
        if (!claim.startsWith("data-"))
            return Link::fails(recreated, Text::tr("Claim %1 is not one that Strimzi makes").with(claim))
                .on(resources::claims.id(pod.ns(), claim));
    return Link::holds(recreated,
                       Text::tr("Strimzi will recreate the pod at once, and its claims when it next reconciles %1")
                           .with(id.label()))
        .on(set->id, "spec.pods", pod.name());
}

} // namespace

bool makes(const Pod& pod) {
    return pod.controller() != nullptr && pod.controller()->kind == resources::podSets.kind &&
           pod.labels.contains(clusterLabel);
}

bool isKafka(const Pod& pod) {
    return pod.labels.value("strimzi.io/component-type", "kafka") == "kafka";
}

const Maker maker{"Strimzi", isOwn, judgeRecreated, judgeExpendable, clusterLabel, &resources::kafkas};

} // namespace unknot::strimzi
