#include "core/rules/consequences/impact.h"

#include "core/model/references.h"
#include "core/rules/consequences/side_effects.h"
#include "core/rules/ownership/shared_dependents.h"

namespace unknot {

namespace {

std::vector<ObjectId> chainTo(const Collection& gone, const Object* last) {
    std::vector<ObjectId> chain;
    for (; last != nullptr; last = gone.causes.at(last))
        chain.insert(chain.begin(), last->id);
    return chain;
}

void listCasualties(const OwnershipGraph& graph, const Collection& gone, Impact& impact) {
    ObjectSet broken;
    ObjectSet accounts;
    for (const Object* object : gone.inOrder) {
        impact.deleted.push_back({object->id, chainTo(gone, gone.causes.at(object))});
        for (const Object* user : graph.furtherUsers(*object, accounts))
            if (!gone.contains(user) && broken.insert(user).second)
                impact.broken.push_back({user->id, chainTo(gone, object)});
    }
}

void listProtected(const OwnershipGraph& graph, const Collection& gone, Impact& impact) {
    for (const Object* object : gone.keptByProtection)
        if (!gone.contains(object))
            impact.keptByProtection.push_back({object->id, graph.protectionOf(*object)->link().statement});
    for (const Object* object : gone.inOrder)
        if (const Protection* protection = graph.protectionOf(*object);
            protection != nullptr && gone.causes.at(object) == nullptr)
            impact.warnings.push_back(
                {"protected",
                 Text::tr("%1. This answer is for when that is lifted.").with(protection->link().statement), false,
                 object->id});
}

/// What was not read can hang below a target, or be in it.
void doubtWhatCouldGo(const OwnershipGraph& graph, const Object& target, Impact& impact) {
    const Snapshot& snapshot = graph.snapshot();
    const QString ns = target.id.kind == resources::namespaces.kind ? target.name() : target.ns();
    for (const Resource* kind : Resources{&resources::claims, &resources::pods}) {
        const auto [objects, gap] = snapshot.listObjects(*kind, {ns});
        impact.podDoubts.note(*kind, gap);
        // A pod or a claim takes only its own disks along, which the forecast has looked up.
        if (target.as<Claim>() != nullptr || target.as<Pod>() != nullptr || target.as<Volume>() != nullptr)
            continue;
        impact.dataDoubts.note(*kind, gap);
        if (kind != &resources::claims || target.id.kind == resources::namespaces.kind || target.as<Node>() != nullptr)
            continue;
        if (const auto orphan =
                std::ranges::find_if(objects, [&](const Object* claim) { return graph.hasUnknownAncestor(*claim); });
            orphan != objects.end())
            impact.dataDoubts.note(
                *kind, Gap::leftOpen(Text::tr("an owner above %1 was not read").with((*orphan)->id.label())));
    }
    if (target.as<Pod>() != nullptr)
        impact.dataDoubts.note(resources::claims, snapshot.list<Claim>({ns}).gap);
}

void warnOfLeftovers(const Forecast& forecast, Impact& impact) {
    for (const Claim* claim : forecast.startEmpty)
        impact.warnings.push_back(
            {"starts-empty",
             Text::tr("Claim %1 comes back empty: its StatefulSet makes a new one.").with(claim->name()), false,
             claim->id});
    for (const Volume* volume : forecast.abandonedLocalVolumes)
        impact.warnings.push_back(
            {"starts-empty",
             Text::tr(
                 "Volume %1 is on its pod's node, but its node affinity does not hold the pod there. So the pod can "
                 "start elsewhere without its data.")
                 .with(volume->name()),
             false, volume->id});
    for (const QString& node : forecast.silentNodes)
        impact.warnings.push_back(
            {"stays-terminating",
             Text::tr(
                 "Node %1 does not answer. Its pods stay Terminating, and no drain ends, until it is fenced or back.")
                 .with(node),
             false, resources::nodes.id({}, node)});
    for (const Pod* pod : forecast.unreplaced)
        impact.warnings.push_back({"not-replaced",
                                   Text::tr("%1 has no controller, so nothing replaces it.").with(pod->id.label()),
                                   false, pod->id});
    for (const Object* object : forecast.gone.inOrder) {
        const Object* cause = forecast.gone.causes.at(object);
        if (const Pod* pod = object->as<Pod>(); pod != nullptr && pod->isLive() && pod->controller() != nullptr &&
                                                pod->controller()->kind == resources::jobs.kind)
            impact.warnings.push_back(warnOfInterruptedJob(*pod));

        if (const QStringList foreign = foreignFinalizersOf(*object); cause == nullptr && !foreign.isEmpty())
            impact.warnings.push_back(
                {"finalizers",
                 Text::tr("The finalizers of %1 will run (%2). Unknot cannot tell what they delete.")
                     .with(object->name(), foreign.join(", ")),
                 false, object->id});
        else if (cause != nullptr && (object->isOwnedBy(*cause) || isContainer(*cause)))
            std::ranges::move(warnOfFinalizers({object}, *cause), std::back_inserter(impact.warnings));
    }
}

void warnOfSnapshots(const Collection& gone, Impact& impact) {
    for (const Object* object : gone.inOrder) {
        if (!isSnapshot(*object))
            continue;
        impact.warnings.push_back(
            {"erases-snapshot",
             Text::tr("%1 goes. Under the deletionPolicy Delete, that erases its backup.").with(object->id.label()),
             false, object->id});
        impact.dataDoubts.note(resources::volumes,
                               Gap::leftOpen(Text::tr("Unknot does not read a snapshot's deletionPolicy")));
    }
}

Disruption disruptionBy(const Snapshot& snapshot, const Objects& targets, Impact& impact) {
    switch (impact.action) {
    case Action::Delete:
        break;
    case Action::DeleteOrphaning:
        return {.orphaning = targets};
    case Action::Drain:
        if (targets.front()->as<Node>() == nullptr)
            throw Error(Text::tr("Only nodes can be drained, and %1 is none.").with(targets.front()->id.label()));
        return {.deleted = evictedByDraining(snapshot, targets, impact.budgetDoubts), .cordoned = targets};
    }
    return {.deleted = targets};
}

} // namespace

std::vector<Impact::Disk> Impact::disksThatAre(VolumeFate::Fate fate) const {
    std::vector<Disk> found = disks;
    std::erase_if(found, [&](const Disk& each) { return each.fate != fate; });
    return found;
}

void doubtUsersOf(const Snapshot& snapshot, const Objects& objects, Doubts& doubts) {
    std::set<std::pair<Kind, QString>> judged;
    for (const Object* object : objects) {
        // Only the claim that a volume names can use it.
        const QString& ns = object->as<Volume>() != nullptr ? object->as<Volume>()->claimRef.ns : object->ns();
        if (!judged.emplace(object->id.kind, ns).second)
            continue;
        for (const Resource* kind : kindsThatCanUse(object->id.kind)) {
            const auto [users, gap] = snapshot.listObjects(*kind, {kind->scope == Scope::Cluster ? QString() : ns});
            if (!doubts.note(*kind, gap) && !users.empty())
                doubts.field(users.front()->references, *kind);
        }
    }
}

std::vector<Warning> warnOfFinalizers(const Objects& dependents, const Object& owner) {
    std::vector<Warning> warnings;
    for (const Object* dependent : dependents)
        if (const QStringList foreign = foreignFinalizersOf(*dependent); !foreign.isEmpty())
            warnings.push_back({"dependent-finalizers",
                                Text::tr("%1 has a finalizer (%2) whose controller may need %3. It can then stay "
                                         "Terminating, so consider deleting it first.")
                                    .with(dependent->id.label(), foreign.join(", "), owner.id.label()),
                                false, dependent->id});
    return warnings;
}

Text caveatOnCustomResources() {
    return Text::tr(
        "A custom resource can name anything in its spec, and any object in an annotation. Unknot reads neither.");
}

Warning warnOfInterruptedJob(const Pod& pod) {
    return {"job-interrupted",
            Text::tr("%1 loses its work. Its Job fails if it has no retry left.").with(pod.id.label()), false, pod.id};
}

Text caveatOnScratchData() {
    return Text::tr("What pods keep in an emptyDir or their own hostPath is not counted, and is lost too.");
}

Text caveatsOn(const Impact& impact) {
    return impact.targets.front().kind == resources::nodes.kind
               ? Text::join({caveatOnScratchData(), caveatOnCustomResources()}, " ")
               : caveatOnCustomResources();
}

Impact impactOf(const OwnershipGraph& graph, Action action, const Objects& targets, const ImpactOptions& options) {
    const Snapshot& snapshot = graph.snapshot();
    Impact impact{.action = action, .unread = snapshot.unread(namespacesAround(targets.front()->ns()))};
    Objects canonical;
    for (const Object* target : targets) {
        canonical.push_back(&graph.canonical(*target));
        impact.targets.push_back(canonical.back()->id);
    }
    const Disruption disruption = disruptionBy(snapshot, canonical, impact);
    const ForecastInput input{.evidence = snapshot,
                              .graph = &graph,
                              .reading = options.reading,
                              .wholeCluster = options.wholeCluster,
                              .ownWipingFinalizers = options.own.wipingFinalizers,
                              .heedsProtections = true,
                              .options = {.localDrivers = options.own.localDrivers}};
    const Forecast forecast = foresee(input, disruption);
    for (const VolumeFate& each : forecast.volumes)
        impact.disks.push_back({each.volume->id, each.fate, each.volume->bytes(),
                                each.cause != nullptr ? std::optional(each.cause->id) : std::nullopt, each.reason});
    for (const auto& [pod, reason] : forecast.stranded)
        impact.stranded.push_back({pod->id, reason});
    if (action == Action::Drain)
        for (const auto& [budget, reason] : findBlockades(snapshot, disruption.deleted, forecast, impact.budgetDoubts))
            impact.blockedBy.push_back({budget->id, reason});
    impact.groups = findGroupsHit(snapshot, forecast, impact.memberDoubts);
    listCasualties(graph, forecast.gone, impact);
    warnOfLeftovers(forecast, impact);
    listProtected(graph, forecast.gone, impact);

    impact.dataDoubts = forecast.dataDoubts;
    impact.podDoubts = forecast.podDoubts;
    if (options.reading == PodReading::OwnTerms && !forecast.comingBack.empty())
        impact.podDoubts.note(resources::nodes, Gap::leftOpen(Text::tr("the room on the nodes was not counted")));
    impact.possibleLosses = findPossibleLosses(input, forecast);
    warnOfSnapshots(forecast.gone, impact);
    doubtWhatCouldGo(graph, *canonical.front(), impact);
    doubtUsersOf(snapshot, forecast.gone.inOrder, impact.userDoubts);
    for (const Object* object : forecast.gone.inOrder)
        if (const Object* cause = forecast.gone.causes.at(object);
            servesAnyone(graph, *object) && (cause == nullptr || !isContainer(*cause)))
            impact.userDoubts.note(
                resources::services,
                Gap::leftOpen(
                    Text::tr("nothing shows who uses %1, since no selector is involved").with(object->id.label())));
    return impact;
}

} // namespace unknot
