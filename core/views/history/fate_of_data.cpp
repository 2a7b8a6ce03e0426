#include "core/views/history/fate_of_data.h"

namespace unknot {

void noteFateOfData(Incident& incident, const Observation& seen, const std::vector<const ClusterChange*>& recent) {
    for (const ClusterChange* change : recent) {
        if (change->type == ClusterChange::Type::NodeUp && incident.includes(*change))
            incident.doubts[change->id] = change->text;
        if (!change->isALoss() || !incident.objects.contains(change->claim) || !incident.includes(*change))
            continue;
        incident.losses[change->id] = change->text;
        if (!incident.lostClaims.contains(change->claim.name))
            incident.lostClaims << change->claim.name;
    }
    const auto isAnUnreadClaim = [&](const ObjectId& id) {
        return id.kind == resources::claims.kind && !seen.hasRead(id.kind, id.ns);
    };
    if (incident.lasts() &&
        (!seen.hasRead(resources::volumes.kind, {}) || std::ranges::any_of(incident.objects, isAnUnreadClaim)))
        incident.doubts["unread"] =
            Text::tr("Unknot could not read the claims or the volumes, so it does not know whether data was lost.");
}

std::vector<Text> pendingErasures(const Incident& incident, const Observation& seen) {
    std::vector<Text> sentences;
    for (const Volume* volume : seen.snapshot.list<Volume>().items) {
        const auto& [ns, name, uid] = volume->claimRef;
        if (volume->isRetained() || uid.isEmpty() || volume->phase == u"Failed" ||
            !incident.objects.contains(resources::claims.id(ns, name)) || !seen.hasRead(resources::claims.kind, ns))
            continue;
        if (const Claim* claim = seen.get<Claim>(ns, name); claim == nullptr || claim->uid != uid)
            sentences.push_back(
                Text::tr("Volume %1 is about to be erased, because claim %2 has gone. To keep it, set Retain at once.")
                    .with(volume->name(), name));
    }
    return sentences;
}

} // namespace unknot
