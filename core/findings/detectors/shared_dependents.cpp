#include "core/findings/detector.h"
#include "core/operators/operator.h"
#include "core/ownership/ownership_diagram.h"
#include "core/remedies/retire/remedy.h"

namespace unknot {

namespace {

const FindingType sharedDependent{"shared-dependent", Text::tr("Shared object")};

Text adviceOn(const SharedDependent& hazard) {
    const Operator* known = operatorOf(hazard.owner->id.kind);
    if (const auto fix = known != nullptr ? known->fixFor(*hazard.shared) : std::nullopt)
        return Text::tr("Nothing is broken yet. %1 %2").with(hazard.describeHarm(), *fix);
    return Text::tr("Nothing is broken yet. %1 Retiring %2 deletes it and spares what others use. The operator's "
                    "authors should give each "
                    "%3 its own %4, or list every one as an owner.")
        .with(hazard.describeHarm(), hazard.owner->name(), hazard.owner->id.kind.name, hazard.shared->id.kind.name);
}

Topic sharingTopic(const OwnershipGraph& graph, const SharedDependent& hazard) {
    const ObjectId& id = hazard.shared->id;
    Objects roots = hazard.peers;
    roots.push_back(hazard.owner);
    return {.key = "shared-dependent " + id.toString(),
            .type = &sharedDependent,
            .ns = id.ns,
            .title = Text::tr("Shared %1").with(id.kind.name),
            .subtitle = id.ns.isEmpty() ? Text(id.name) : Text::join({id.ns, id.name}, " · "),
            .headline = hazard.describe(),
            .advice = adviceOn(hazard),
            .diagram = drawOwnership(graph, roots, {hazard}),
            .proof = hazard.proof(),
            .offers = {retire::offerFor(hazard.owner->id)}};
}

} // namespace

std::vector<Detected> detect::sharedDependents(const Survey& survey) {
    std::vector<Detected> found;
    for (const SharedDependent& hazard : survey.sharedDependents)
        if (survey.request.covers(hazard.shared->ns()))
            found.push_back({sharingTopic(survey.graph, hazard), {{hazard.shared->id}}});
    return found;
}

} // namespace unknot
