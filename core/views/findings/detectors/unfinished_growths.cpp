#include "core/fixes/remedies/grow/remedy.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType unfinishedGrow{"unfinished-grow", Text::tr("Unfinished grow")};

Topic topicOf(const Object& secret, const grow::Replacement& saved, bool isMissing, int podsDown) {
    const ObjectId set = resources::statefulSets.id(secret.ns(), saved.set);
    Topic topic{
        .key = "unfinished-grow " + secret.ns(),
        .type = &unfinishedGrow,
        .ns = secret.ns(),
        .title = unfinishedGrow.label,
        .subtitle = saved.set,
        .headline = (isMissing ? Text::tr("%1 is missing. To grow its disks, Unknot deleted it while keeping its pods "
                                          "and claims, and has not recreated it yet.")
                               : Text::tr("A copy of the manifest of %1 is left over from growing its disks."))
                        .with(set.label()),
        .advice =
            podsDown > 0
                ? Text::tr("%n pod(s) {is|are} missing, and nothing recreates {it|them}. Finish growing the disks.",
                           nullptr, podsDown)
            : isMissing
                ? Text::tr("Its pods keep running, but a pod that ends is not replaced. Finish growing the disks.")
                : Text::tr("Finish growing the disks, which deletes that copy."),
        .proof = {Link::holds("saved", Text::tr("%1 holds the manifest of %2").with(secret.id.label(), set.label()))
                      .on(secret.id)},
        .offers = {{saved.request(secret.ns()), Text::tr("Finish growing the disks…"), true}},
        .ownSeverity = podsDown > 0 ? Severity::Outage
                       : isMissing  ? Severity::Hazard
                                    : Severity::Hygiene,
        .since = secret.created()};
    topic.diagram.add({set, isMissing ? Text::tr("missing") : Text(),
                       isMissing ? Diagram::NodeStyle::Hazard : Diagram::NodeStyle::Plain});
    topic.diagram.connect({secret.id, set, Text::tr("copy of")});
    return topic;
}

} // namespace

std::vector<Detected> detect::unfinishedGrowths(const Survey& survey) {
    std::vector<Detected> found;
    for (const Object* secret : survey.snapshot.listObjects(resources::secrets, {}).items) {
        const auto saved = secret->name() == nameOfSavedManifest ? grow::Replacement::in(*secret) : std::nullopt;
        if (!saved || !survey.request.covers(secret->ns()))
            continue;
        const auto set = survey.snapshot.find<StatefulSet>(secret->ns(), saved->set);
        const bool isMissing = set.isAbsent() || (set.object != nullptr && set.object->terminating);
        const auto pods = std::ranges::count_if(survey.snapshot.list<Pod>({secret->ns()}).items, [&](const Pod* pod) {
            return pod->isLive() && grow::isMemberOf(*pod, saved->set);
        });
        found.push_back(
            {topicOf(*secret, *saved, isMissing, isMissing ? saved->replicas - int(pods) : 0), {{secret->id}}});
    }
    return found;
}

} // namespace unknot
