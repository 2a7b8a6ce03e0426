#include "core/fixes/remedies/reattach/remedy.h"
#include "core/fixes/remedies/restore/remedy.h"
#include "core/model/annotations.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/pin.h"
#include "core/rules/waits/wait.h"
#include "core/views/findings/detector.h"

#include <ranges>

namespace unknot {

namespace {

Text adviceOn(const RetainedVolume& retained) {
    if (!retained.isRestorable)
        return whyNoRestore();
    if (retained.wasMoved)
        return Text::tr("It is the old disk from a move, so it lacks everything written since that move.");
    return retained.isFreed() ? Text::tr("This volume was freed for other claims, so it may hold another claim's data "
                                         "by now. Look at it before you restore it.")
                              : Text::tr("It can be restored once its node can take the pod again.");
}

void addRetained(const Volume& volume, Topic& topic) {
    const auto retained = RetainedVolume::of(volume);
    const ObjectId claim = retained ? resources::claims.id(retained->ns, retained->claim)
                                    : resources::claims.id(volume.claimRef.ns, volume.claimRef.name);
    const QString place = placeOf(volume);
    const QString path = volume.path.valueOr({});
    topic.diagram.add({volume.id, volume.capacity + (place.isEmpty() ? QString() : " · " + place)});
    topic.diagram.connect({claim, volume.id, Text::tr("had")});
    const Text origin =
        retained ? Text::tr("Volume %1 was retained from claim %2 at %3. %4")
                       .with(volume.name(), claim.ns + '/' + claim.name, retained->time, adviceOn(*retained))
                 : Text::tr("Volume %1 was left by claim %2").with(volume.name(), claim.ns + '/' + claim.name);
    topic.proof.push_back(Link::holds("retained", origin).on(volume.id, "status.phase", volume.phase));
    if (!place.isEmpty())
        topic.proof.push_back(Link::holds("retained-at", (path.isEmpty() ? Text::tr("Its data is on %1")
                                                                         : Text::tr("Its data is on %1, at %2"))
                                                             .with(place, path))
                                  .on(volume.id, "spec.nodeAffinity.required", place));
    if (retained && retained->isFreed())
        topic.warnings.push_back({volumeFreed, describeFreeing(volume.name())});
}

/// One entry for all of them, whoever left them.
Topic retainedTopic(const std::vector<const Volume*>& volumes,
                    const std::map<QString, std::vector<RetainedVolume>>& byPod) {
    double bytes = 0;
    Topic topic{.key = "retained",
                .title = Text::tr("Retained volumes"),
                .advice = Text::tr("Unknot never deletes them. %1").with(Advice::SeeStorage)};
    for (const Volume* volume : volumes) {
        bytes += volume->bytes();
        addRetained(*volume, topic);
    }
    // The Storage place offers to restore each of the others.
    constexpr size_t mostPodsOffered = 3;
    std::multimap<QString, const std::vector<RetainedVolume>*, std::greater<>> newestFirst;
    for (const auto& [pod, retained] : byPod)
        newestFirst.emplace(std::ranges::max(retained, {}, &RetainedVolume::time).time, &retained);
    for (const auto& [time, retained] : newestFirst | std::views::take(mostPodsOffered)) {
        std::vector<Offer> offers = restore::offersFor(*retained);
        if (!offers.empty()) // The others are for older volumes of that pod, and name those.
            offers.front().invitation = Text::tr("Restore %1…").with(retained->front().pod);
        std::ranges::move(offers, std::back_inserter(topic.offers));
    }
    topic.subtitle = Text::tr("%n volume(s), %1", nullptr, countOf(volumes)).with(sizeInWords(bytes));
    topic.headline = Text::tr("These volumes (%1) hold data that no claim uses.").with(sizeInWords(bytes));
    return topic;
}

const FindingType retainLost{"retain-lost", Text::tr("No longer retained"), Severity::DataAtRisk};

Detected lossOfRetain(const Volume& volume, const QString& ns, const QString& formerUser) {
    Topic topic{.key = "retain-lost " + volume.name(),
                .type = &retainLost,
                .ns = ns,
                .title = retainLost.label,
                .subtitle = Text::join({ns, formerUser}, " · "),
                .headline = Text::tr("The data on volume %1 can be erased at any moment, because its reclaim policy is "
                                     "now %3. It is the data that %2 left behind.")
                                .with(volume.name(), formerUser, volume.reclaimPolicy),
                .advice = retainAgain(volume)};
    topic.diagram.add({volume.id, volume.reclaimPolicy, Diagram::NodeStyle::Endangered});
    topic.proof.push_back(
        Link::fails("still-retained", Text::tr("Volume %1 is no longer set to Retain").with(volume.name()))
            .on(volume.id, "spec.persistentVolumeReclaimPolicy", volume.reclaimPolicy));
    return {topic, {{.object = volume.id}}};
}

const FindingType keptVolume{"kept-volume", Text::tr("Kept volume"), Severity::Hygiene};

/// Also if it is reserved for a claim that no StatefulSet is going to make.
bool hasLostItsClaim(const Snapshot& snapshot, const Volume& volume) {
    const auto& [ns, claim, uid] = volume.claimRef;
    if (volume.phase != u"Available" || claim.isEmpty())
        return volume.phase == u"Released";
    const auto [sets, gap] = snapshot.list<StatefulSet>({ns});
    return snapshot.find<Claim>(ns, claim).isAbsent() && (gap || !makerOfClaim(snapshot, ns, claim));
}

/// Of a claim that went after a fix had retained its volume.
Detected releaseOfKept(const Snapshot& snapshot, const Volume& volume) {
    const ObjectId claim = resources::claims.id(volume.claimRef.ns, volume.claimRef.name);
    Topic topic{.key = "kept " + volume.name(),
                .type = &keptVolume,
                .ns = claim.ns,
                .title = keptVolume.label,
                .subtitle = Text::join({claim.ns, claim.name}, " · "),
                .headline = Text::tr("The data of claim %1 is still on volume %2. The claim was deleted, and Unknot "
                                     "had set the volume to Retain.")
                                .with(claim.name, volume.name()),
                .advice = Text::tr("To use the data again, reattach the volume. %1").with(Advice::SeeStorage)};
    const Claim* successor = snapshot.find<Claim>(claim.ns, claim.name).object;
    if (successor != nullptr && !successor->isUnbound() && successor->volumeName != volume.name()) {
        topic.ownSeverity = Severity::Hazard;
        topic.advice =
            Text::tr(
                "The pod does not see this data, because a new claim of the same name uses volume %1. To give the data "
                "back, first make sure that %1 has Retain. Without that, deleting the new claim erases what the pod "
                "has written since. Then stop the workload, delete the new claim, and reattach the old volume.")
                .with(successor->volumeName);
    } else {
        topic.offers = reattach::offersFor(snapshot, claim, {&volume});
    }
    topic.diagram.add({volume.id, volume.capacity});
    topic.diagram.connect({claim, volume.id, Text::tr("had")});
    topic.proof.push_back(
        Link::holds("kept", Text::tr("Volume %1 is %2, and has Retain").with(volume.name(), volume.phase))
            .on(volume.id, "status.phase", volume.phase));
    return {.topic = topic, .findings = {{.object = volume.id}}, .hasAllOffers = true};
}

} // namespace

std::vector<Detected> detect::retainedVolumes(const Survey& survey) {
    std::vector<Detected> found;
    if (survey.snapshot.store(resources::volumes.kind).gapIn(resources::volumes.kind, {}))
        return found;
    std::map<QString, std::vector<RetainedVolume>> byPod;
    std::vector<const Volume*> kept;
    for (const RetainedVolume& each : listRetained(survey.snapshot)) {
        if (!survey.request.covers(each.ns) || each.volume->phase == "Bound")
            continue;
        if (each.volume->isRetained() || each.volume->claimRef.uid.isEmpty()) { // Only a released one is reclaimed.
            byPod[each.ns + '/' + each.pod].push_back(each);
            kept.push_back(each.volume);
        } else {
            found.push_back(lossOfRetain(*each.volume, each.ns, each.pod));
        }
    }
    for (const Volume* volume : survey.snapshot.list<Volume>({.only = Only::AnnotatedVolumes}).items) {
        const auto& [ns, claim, uid] = volume->claimRef;
        if (!volume->annotations.contains(annotation::retained) || RetainedVolume::of(*volume) ||
            volume->annotations.contains(annotation::move) || !hasLostItsClaim(survey.snapshot, *volume) ||
            !survey.request.covers(ns))
            continue;
        if (volume->isRetained())
            found.push_back(releaseOfKept(survey.snapshot, *volume));
        else if (!uid.isEmpty())
            found.push_back(lossOfRetain(*volume, ns, claim));
    }
    for (const Volume* volume : survey.snapshot.list<Volume>({.only = Only::LeftVolumes}).items)
        if (volume->isRetained() && !RetainedVolume::of(*volume) && volume->phase == u"Released" &&
            !volume->annotations.contains(annotation::move) && survey.request.covers(volume->claimRef.ns))
            kept.push_back(volume);
    if (!kept.empty())
        found.push_back({retainedTopic(kept, byPod)});
    return found;
}

} // namespace unknot
