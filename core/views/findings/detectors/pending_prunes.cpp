#include "core/fixes/remedies/retain/remedy.h"
#include "core/rules/deploys/outcome.h"
#include "core/rules/deploys/tools.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType pendingPrune{"pending-prune", Text::tr("A sync will erase a disk"), Severity::DataAtRisk};

/// Many Applications are out of sync, and a forecast for each would slow the scan.
bool canReachADisk(const OwnershipGraph& graph, const std::vector<ObjectId>& pruned) {
    Objects objects;
    for (const ObjectId& id : pruned)
        objects.push_back(graph.snapshot().withId(id));
    return std::ranges::any_of(collectedWith(graph, objects).inOrder,
                               [](const Object* each) { return !isHarmlessKind(each->id.kind); });
}

std::optional<Detected> findPrune(const Survey& survey, const ArgoApplication& application) {
    Changes changes{survey.snapshot}; // Without records, since a scan reads no Secret.
    argoSync(changes, application, {});
    if (!canReachADisk(survey.graph, changes.deleted))
        return std::nullopt;
    Impact impact = outcomeOf(std::move(changes), Action::Delete, {.reading = PodReading::OwnTerms}, &survey.graph);
    impact.deploy = Text::tr("Syncing %1").with(application.id.label());
    std::vector<Finding> findings;
    QStringList names;
    double bytes = 0;
    for (const Impact::Disk& disk : impact.disksThatAre(VolumeFate::Fate::Destroyed)) {
        const ObjectId subject = disk.cause.value_or(disk.id);
        if (disk.isEphemeral || !survey.request.covers(subject.ns))
            continue;
        findings.push_back({subject});
        names << subject.name;
        bytes += disk.bytes;
    }
    if (findings.empty())
        return std::nullopt;
    const QString ns = findings.front().object.ns;
    Topic topic{.key = "pending-prune " + application.id.toString(),
                .type = &pendingPrune,
                .ns = ns,
                .title = pendingPrune.label,
                .subtitle = Text::join({ns, application.name()}, " · "),
                .headline =
                    Text::tr("The data of %1 (%2) is erased when Argo CD syncs %3 with pruning. %4")
                        .with(someOf(names), sizeInWords(bytes), application.id.label(),
                              application.prunesByItself
                                  ? Text::tr("That Application prunes automatically, so it can happen at any moment.")
                                  : Text::tr("That happens at the next sync with pruning.")),
                .advice = Text::tr("Set Retain first, which keeps the data whatever is pruned. To keep the claim too, "
                                   "put it back into Git, or give it the sync option Prune=false."),
                .diagram = diagramOf(impact),
                .proof = proofOf(impact),
                .warnings = impact.warnings,
                .isAForecast = true};
    if (const auto offer = retain::offerFor(impact))
        topic.offers.push_back(*offer);
    return Detected{.topic = topic, .findings = findings, .hasAllOffers = true};
}

} // namespace

std::vector<Detected> detect::pendingPrunes(const Survey& survey) {
    std::vector<Detected> found;
    // An Application is seldom in the namespace that it deploys to.
    const auto [applications, gap] = survey.claimEvidence.list<ArgoApplication>();
    // Most dumps do not tell whether the cluster has Argo CD at all.
    if (gap && gap->reason != Gap::Reason::NotCollected)
        survey.unreported.pruneGap = gap;
    for (const ArgoApplication* application : applications)
        if (auto prune = findPrune(survey, *application))
            found.push_back(std::move(*prune));
    return found;
}

} // namespace unknot
