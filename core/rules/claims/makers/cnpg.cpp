#include "core/rules/claims/makers/cnpg.h"

#include "core/rules/claims/eligibility.h"

#include <QSet>

namespace unknot::cnpg {

namespace {

bool isOfACluster(const Object& object) {
    return object.controller() != nullptr && object.controller()->kind == resources::cnpgClusters.kind;
}

QString instanceOf(const Pod& pod) {
    return isOfACluster(pod) ? pod.name() : pod.labels.value(instanceNameLabel);
}

Query partsOf(const Pod& pod) {
    return {pod.ns(),
            Selector::matching({{clusterLabel, pod.labels.value(clusterLabel)}, {instanceNameLabel, instanceOf(pod)}})};
}

/// Or the link that says why there is none.
std::variant<const CnpgCluster*, Link> findCluster(const Evidence& evidence, const Pod& pod, Rule rule) {
    const ObjectId id = resources::cnpgClusters.id(pod.ns(), pod.labels.value(clusterLabel));
    const auto [cluster, gap] = evidence.find<CnpgCluster>(id.ns, id.name);
    if (gap)
        return Link::notRead(rule, resources::cnpgClusters, *gap);
    if (cluster == nullptr || cluster->terminating || (isOfACluster(pod) && !pod.isControlledBy(*cluster)))
        return Link::fails(rule, Text::tr("%1 is gone or being deleted").with(id.label())).on(id);
    return cluster;
}

/// With some of an instance's claims left, the operator recreates a pod that can never start.
std::optional<Link> faultOfClaims(const Evidence& evidence, const Pod& pod, const CnpgCluster& cluster,
                                  const QStringList& claims) {
    const auto [labelled, gap] = evidence.list<Claim>(partsOf(pod));
    if (gap)
        return Link::notRead(recreated, resources::claims, *gap);
    for (const Claim* claim : labelled)
        if (!claim->terminating && !claims.contains(claim->name()))
            return Link::fails(recreated, Text::tr("Claim %1 of this instance would stay, and CloudNativePG cannot "
                                                   "replace only some of an instance's claims")
                                              .with(claim->name()))
                .on(claim->id, "metadata.labels[" + instanceNameLabel + ']', instanceOf(pod))
                .advising(Text::tr("Set that claim's volume to Retain, delete the claim by hand, and plan again."));
    for (const QString& each : claims) {
        const Claim* claim = evidence.find<Claim>(pod.ns(), each).object;
        if (claim != nullptr && (!partsOf(pod).matches(*claim) || !claim->isControlledBy(cluster)))
            return Link::fails(
                       recreated,
                       Text::tr("Claim %1 lacks the labels or the owner that a claim of instance %2 should have")
                           .with(each, instanceOf(pod)))
                .on(claim->id, "metadata.labels[" + instanceNameLabel + ']', claim->labels.value(instanceNameLabel))
                .advising(Text::tr("Find out who made it."));
    }
    return std::nullopt;
}

bool isOwn(const Pod& pod, const Pod::ClaimMount& mount) {
    return mount.claim == instanceOf(pod) || mount.claim.startsWith(instanceOf(pod) + '-');
}

Link judgeExpendable(const Evidence& evidence, const Pod& pod) {
    const auto found = findCluster(evidence, pod, expendable);
    if (const auto* fault = std::get_if<Link>(&found))
        return *fault;
    const CnpgCluster& cluster = *std::get<const CnpgCluster*>(found);
    const QString instance = instanceOf(pod);
    for (const auto& [field, primary] : {std::pair("status.currentPrimary", cluster.currentPrimary),
                                         std::pair("status.targetPrimary", cluster.targetPrimary)}) {
        if (primary.isEmpty())
            return Link::unknown(expendable,
                                 Text::tr("%1 does not say which instance is its primary").with(cluster.id.label()))
                .on(cluster.id, field)
                .advising(Text::tr("Check that the operator is running."));
        if (primary == instance)
            return Link::fails(expendable, Text::tr("%1 is the primary, or is about to become it").with(instance))
                .on(cluster.id, field, primary)
                .advising(Text::tr("Its disk has the newest data. Bring its node back, or wait until CloudNativePG "
                                   "has failed over to another instance."));
    }
    return Link::holds(expendable, Text::tr("The primary is %1, not %2").with(cluster.currentPrimary, instance))
        .on(cluster.id, "status.currentPrimary", cluster.currentPrimary);
}

Link judgeRecreated(const Evidence& evidence, const Pod& pod, const QStringList& claims) {
    const auto found = findCluster(evidence, pod, recreated);
    if (const auto* fault = std::get_if<Link>(&found))
        return *fault;
    const CnpgCluster& cluster = *std::get<const CnpgCluster*>(found);
    if (!cluster.haltedBy.isEmpty())
        return Link::fails(recreated, Text::tr("%1 has the annotation %2, so no new instance would be made")
                                          .with(cluster.id.label(), cluster.haltedBy))
            .on(cluster.id, "metadata.annotations[" + cluster.haltedBy + ']')
            .advising(Text::tr("Find out who set it and why. Then remove it."));
    return faultOfClaims(evidence, pod, cluster, claims)
        .value_or(
            Link::holds(recreated, Text::tr("CloudNativePG will bring %1 back to %n instance(s), using new claims",
                                            nullptr, cluster.instances)
                                       .with(cluster.name()))
                .on(cluster.id, "spec.instances", QString::number(cluster.instances)));
}

} // namespace

bool makes(const Pod& pod) {
    const OwnerReference* owner = pod.controller();
    if (owner == nullptr || !pod.labels.contains(clusterLabel))
        return false;
    // The other Jobs make only the first instance, which has nothing to copy from.
    const QString role = pod.labels.value("cnpg.io/jobRole");
    return isOfACluster(pod) || (owner->kind == resources::jobs.kind && pod.labels.contains(instanceNameLabel) &&
                                 (role == u"join" || role == u"snapshot-recovery"));
}

const Maker maker{"CloudNativePG", isOwn, judgeRecreated, judgeExpendable, clusterLabel, &resources::cnpgClusters};

Listing<Object> jobsOf(const Evidence& evidence, const Pod& pod) {
    Listing<Object> jobs = evidence.listObjects(resources::jobs, partsOf(pod));
    std::erase_if(jobs.items, [](const Object* job) { return job->terminating || !isOfACluster(*job); });
    return jobs;
}

Query clusterPartsOf(const Pod& pod) {
    return {pod.ns(), Selector::equals(clusterLabel, pod.labels.value(clusterLabel))};
}

std::vector<const Pod*> blockersOfReplacing(const Evidence& evidence, const Pod& pod) {
    std::vector<const Pod*> others = evidence.list<Pod>(clusterPartsOf(pod)).items; // Sorted by name.
    std::erase_if(others, [&](const Pod* other) { return !makes(*other) || instanceOf(*other) == instanceOf(pod); });
    QSet<QString> joined; // A Job keeps the pods of its failed attempts.
    for (const Pod* other : others)
        if (isOfACluster(*other) || other->phase == u"Succeeded")
            joined << instanceOf(*other);
    std::erase_if(others, [&](const Pod* other) {
        return isOfACluster(*other) ? other->ready && !other->terminating : joined.contains(instanceOf(*other));
    });
    const auto repeats = std::ranges::unique(others, {}, [](const Pod* other) { return instanceOf(*other); });
    others.erase(repeats.begin(), repeats.end());
    return others;
}

Standstill standstillAfter(const Evidence& evidence, const Pod& pod) {
    for (const Pod* other : blockersOfReplacing(evidence, pod))
        if (isOfACluster(*other) && isUnschedulable(*other))
            return {describeBlocker(*other)};
    const auto [jobs, gap] = evidence.list<BatchJob>(clusterPartsOf(pod), resources::jobs);
    for (const BatchJob* job : jobs)
        if (!job->terminating && isOfACluster(*job) && job->hasFailed.valueOr(false))
            return {Text::tr("%1 has failed, and CloudNativePG does not try again by itself. Read the log of its pods")
                        .with(job->id.label())};
    return {.jobsGap = gap};
}

Text Standstill::qualify(const Text& wait) const {
    return jobsGap ? Text::tr("%1. Unknot cannot see whether a Job has failed: %2").with(wait, jobsGap->cause) : wait;
}

Text describeBlocker(const Pod& blocker) {
    if (!isOfACluster(blocker))
        return Text::tr("CloudNativePG makes no new instance until the Job of %1 has succeeded")
            .with(instanceOf(blocker));
    return (isUnschedulable(blocker) ? Text::tr("CloudNativePG makes no new instance while %1 is Pending too")
                                     : Text::tr("CloudNativePG makes no new instance until %1 is Ready, unless that "
                                                "instance is fenced in CloudNativePG"))
        .with(blocker.name());
}

} // namespace unknot::cnpg
