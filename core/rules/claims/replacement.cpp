#include "core/rules/claims/unbind_proof.h"

#include "core/rules/claims/makers/cnpg.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {

namespace {

constexpr Rule freeToGo = "free-to-go";

Link judgeFreeToGo(const Evidence& evidence, const Pod& pod, const QString& claim, const Volume& volume,
                   const std::vector<const Object*>& jobsToGo) {

    if (volume.terminating)
        return Link::fails(freeToGo, Text::tr("Volume %1 is already being deleted, so its PersistentVolume would "
                                              "disappear with claim %2 in spite of Retain")
                                         .with(volume.name(), claim))
            .on(volume.id, "metadata.finalizers", volume.finalizers.join(','))
            .advising(Text::tr("That deletion cannot be taken back. Save the volume's YAML and set Retain, then delete "
                               "the claim by hand."));
    const auto [users, gap] = evidence.list<Pod>({.ns = pod.ns(), .claim = claim});
    if (gap)
        return Link::notRead(freeToGo, resources::pods, *gap);
    const auto goesWithItsJob = [&](const Pod& user) {
        return user.hasFinished() &&
               std::ranges::any_of(jobsToGo, [&](const Object* job) { return user.isControlledBy(*job); });
    };
    // Kubernetes keeps a claim for as long as any pod with a node names it, even a finished one.
    for (const Pod* user : users)
        if (user->id != pod.id && !user->nodeName.isEmpty() && !goesWithItsJob(*user))
            return Link::fails(
                       freeToGo,
                       Text::tr("%1 also mounts claim %2, which would stay Terminating").with(user->name(), claim))
                .on(user->id, "spec.volumes", claim)
                .advising(Text::tr("Let that pod finish its work, and delete it first."));
    return Link::holds(freeToGo,
                       Text::tr("No other pod blocks the deletion of claim %1, and its volume is not being deleted")
                           .with(claim))
        .on(volume.id);
}

} // namespace

std::vector<Link> proveReplaceable(const Evidence& evidence, const Pod& pod, const QStringList& claims) {
    std::vector<Link> links{Maker::assumedFor(pod).judgeRecreated(evidence, pod, claims)};
    const auto [jobs, gap] = isReplacedWhole(pod) ? cnpg::jobsOf(evidence, pod) : Listing<Object>();
    if (gap)
        links.push_back(Link::notRead(freeToGo, resources::jobs, *gap));
    for (const QString& claim : claims)
        if (const Volume* volume = judgeBound(evidence, pod.ns(), claim).volume)
            links.push_back(judgeFreeToGo(evidence, pod, claim, *volume, jobs));
    return links;
}

} // namespace unknot
