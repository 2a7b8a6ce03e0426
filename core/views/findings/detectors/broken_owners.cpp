#include "core/rules/ownership/ownership_graph.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType danglingOwner{"dangling-owner", Text::tr("Dangling owner")};
const FindingType invalidOwner{"invalid-owner", Text::tr("Invalid owner"), Severity::Hygiene};

void addTo(Detected& cause, const BrokenOwner& broken, const FindingType& type, const QString& key) {
    const ObjectId& id = broken.dependent->id;
    const ObjectId owner{broken.reference->kind, id.ns, broken.reference->name};
    if (cause.findings.empty())
        cause.topic = {.key = key,
                       .type = &type,
                       .ns = id.ns,
                       .title = type.label,
                       .subtitle = owner.label(),
                       .headline = Text::tr("%1.").with(broken.link().statement),
                       .advice = broken.advice()};
    cause.topic.proof.push_back(broken.link());
    cause.topic.diagram.add(
        {owner, &type == &danglingOwner ? Text::tr("gone") : Text::tr("out of reach"), Diagram::NodeStyle::Hazard});
    cause.topic.diagram.connect({owner, id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
    cause.findings.push_back({id});
}

} // namespace

std::vector<Detected> detect::brokenOwners(const Survey& survey) {
    std::vector<Detected> found;
    std::map<QString, Detected> byCause;
    std::set<std::pair<const FindingType*, const Object*>> reported;
    for (const BrokenOwner& broken : findBrokenOwners(survey.graph)) {
        const FindingType& type = broken.fault == BrokenOwner::Fault::Dangling ? danglingOwner : invalidOwner;
        const QString key = type.name + ' ' + broken.dependent->ns() + ' ' + broken.reference->uid;
        if (survey.request.covers(broken.dependent->ns()) && reported.emplace(&type, broken.dependent).second)
            addTo(byCause[key], broken, type, key);
    }
    found.reserve(byCause.size());
    for (auto& [key, cause] : byCause)
        found.push_back(std::move(cause));
    return found;
}

} // namespace unknot
