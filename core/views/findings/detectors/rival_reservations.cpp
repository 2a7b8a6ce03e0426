#include "core/fixes/plans/volume_steps.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType rivalVolumes{"rival-volumes", Text::tr("Several volumes for one claim"), Severity::DataAtRisk};

} // namespace

std::vector<Detected> detect::rivalReservations(const Survey& survey) {
    std::map<ObjectId, std::vector<const Volume*>> byClaim;
    for (const Volume* volume : survey.snapshot.list<Volume>({.only = Only::UnclaimedVolumes}).items)
        if (const auto& [ns, name, uid] = volume->claimRef;
            !name.isEmpty() && uid.isEmpty() && survey.request.covers(ns))
            byClaim[resources::claims.id(ns, name)].push_back(volume);
    std::vector<Detected> found;
    for (const auto& [claim, volumes] : byClaim) {
        if (volumes.size() < 2)
            continue;
        QStringList names;
        std::ranges::transform(volumes, std::back_inserter(names), &Volume::name);
        Topic topic{.key = "rival-volumes " + claim.toString(),
                    .type = &rivalVolumes,
                    .ns = claim.ns,
                    .title = rivalVolumes.label,
                    .subtitle = Text::join({claim.ns, claim.name}, " · "),
                    .headline = Text::tr("The next claim named %1 could get the wrong data, because several volumes "
                                         "are reserved for it: %2.")
                                    .with(claim.name, someOf(names)),
                    .advice = Text::tr("Find out which volume has the current data. On each of the others, change "
                                       "claimRef to a different claim name.")};
        for (const Volume* volume : volumes) {
            topic.diagram.connect({volume->id, claim, Text::tr("is reserved for")});
            topic.proof.push_back(rivalryOf(*volume));
        }
        found.push_back({.topic = topic, .findings = {{claim}}, .hasAllOffers = true});
    }
    return found;
}

} // namespace unknot
