#include "core/rules/consequences/impact.h"

#include "core/model/references.h"
#include "core/rules/claims/maker.h"
#include "core/rules/consequences/side_effects.h"
#include "core/rules/ownership/shared_dependents.h"
#include "core/rules/scheduling/binding.h"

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
            impact.warnings.push_back({"protected",
                                       Text::tr("%1. This answer shows what would happen without that protection.")
                                           .with(protection->link().statement),
                                       false, object->id});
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
        const auto hangsUnseen = [&](const Object* claim) {
            return graph.hasUnknownAncestor(*claim) ||
                   (claim->terminating && std::ranges::any_of(graph.users(*claim), [&](const Object* user) {
                        return graph.hasUnknownAncestor(*user);
                    }));
        };
        if (const auto orphan = std::ranges::find_if(objects, hangsUnseen); orphan != objects.end())
            impact.dataDoubts.note(
                *kind,
                Gap::leftOpen(Text::tr("a direct or indirect owner of %1 was not read").with((*orphan)->id.label())));
    }
    if (target.as<Pod>() != nullptr)
        impact.dataDoubts.note(resources::claims, snapshot.list<Claim>({ns}).gap);
}

/// The targets, and what Argo CD or Flux deletes with them.
Objects deletedOutright(const Collection& gone) {
    Objects objects = gone.inOrder;
    std::erase_if(objects, [&](const Object* object) {
        const Object* cause = gone.causes.at(object);
        return cause != nullptr && cause->as<ArgoApplication>() == nullptr && cause->as<Kustomization>() == nullptr &&
               cause->as<HelmRelease>() == nullptr;
    });
    return objects;
}

void doubtAround(const OwnershipGraph& graph, const Objects& targets, Impact& impact) {
    std::set<std::pair<Kind, QString>> judged;
    QStringList namespaces;
    for (const Object* target : targets) {
        if (judged
                .emplace(target->id.kind, target->id.kind == resources::namespaces.kind ? target->name() : target->ns())
                .second)
            doubtWhatCouldGo(graph, *target, impact);
        namespaces << target->ns();
    }
    namespaces.removeDuplicates();
    if (!targets.empty())
        impact.unread = graph.snapshot().unread(namespaces.contains(QString()) ? QStringList() : namespaces);
}

void warnOfLeftovers(const ForecastInput& input, const Forecast& forecast, Impact& impact) {
    for (const Claim* claim : forecast.startEmpty)
        impact.warnings.push_back(
            {"starts-empty",
             Text::tr("Claim %1 comes back empty: its StatefulSet makes a new one.").with(claim->name()), false,
             claim->id});
    for (const Volume* volume : forecast.abandonedLocalVolumes)
        impact.warnings.push_back({"starts-empty",
                                   Text::tr("A pod can start on another node without its data: volume %1 is on the "
                                            "pod's current node, but has no node affinity that keeps the pod there.")
                                       .with(volume->name()),
                                   false, volume->id});
    for (const QString& node : forecast.silentNodes)
        impact.warnings.push_back({"stays-terminating",
                                   Text::tr("Node %1 does not answer. Its pods stay Terminating, and a drain cannot "
                                            "finish, until the node is back or fenced (tainted as out of service).")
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

        if (const QStringList foreign = unknownFinalizersOf(input, *object); cause == nullptr && !foreign.isEmpty())
            impact.warnings.push_back(
                {"finalizers",
                 Text::tr("The finalizers of %1 will run (%2). Unknot cannot tell what they delete.")
                     .with(object->name(), foreign.join(", ")),
                 false, object->id});
        else if (cause != nullptr && (object->isOwnedBy(*cause) || isContainer(*cause)))
            std::ranges::move(warnOfFinalizers({object}, *cause), std::back_inserter(impact.warnings));
    }
}

/// Null if it was not read, or is of a group of volumes.
const VolumeSnapshotContent* contentOf(const Evidence& evidence, const Object& object) {
    const auto* snapshot = object.as<VolumeSnapshot>();
    return snapshot != nullptr ? evidence.find<VolumeSnapshotContent>({}, snapshot->content).object
                               : object.as<VolumeSnapshotContent>();
}

void warnOfSnapshots(const Evidence& evidence, const Collection& gone, Impact& impact) {
    for (const Object* object : gone.inOrder) {
        const VolumeSnapshotContent* content = contentOf(evidence, *object);
        if (!isSnapshot(*object) || (content != nullptr && content->deletionPolicy == u"Retain"))
            continue;
        impact.warnings.push_back(
            {"erases-snapshot",
             (content != nullptr
                  ? Text::tr("%1 is deleted, and that erases the backup in it.")
                  : Text::tr("%1 is deleted. If its deletionPolicy is Delete, that erases the backup in it."))
                 .with(object->id.label()),
             false, object->id});
        if (content == nullptr)
            impact.dataDoubts.leaveOpen(resources::volumes,
                                        Text::tr("the deletionPolicy of %1 was not read").with(object->id.label()));
    }
}

void findBackup(const Backups& backups, const std::set<ObjectId>& gone, const Volume& volume, const QDateTime& now,
                Impact::Disk& disk) {
    const std::vector<Backup> all = backups.of(volume);
    if (all.empty()) {
        disk.backupInWords = backups.doubts().isEmpty()
                                 ? Text::tr("No backup of it was seen")
                                 : Text::tr("No backup of it was seen, but not all kinds of backup were read");
        return;
    }
    const auto left = std::ranges::find_if(all, [&](const Backup& each) {
        return !each.isOnTheVolume &&
               std::ranges::none_of(each.erasedBy, [&](const ObjectId& id) { return gone.contains(id); });
    });
    disk.losesBackup = left == all.end();
    disk.backup = disk.losesBackup ? all.front() : *left;
    disk.backupInWords = (disk.losesBackup ? Text::tr("Its backup is lost too: %1") : Text::tr("Its newest backup: %1"))
                             .with(describe(*disk.backup, now));
}

void listDisks(const ForecastInput& input, const Forecast& forecast, Impact& impact) {
    std::optional<Backups> backups;
    std::set<ObjectId> gone;
    for (const VolumeFate& each : forecast.volumes) {
        impact.disks.push_back({each.volume->id, each.fate, each.volume->bytes(),
                                each.cause != nullptr ? std::optional(each.cause->id) : std::nullopt, each.reason,
                                each.isEphemeral});
        if (each.isEphemeral || each.fate == VolumeFate::Fate::Released || each.fate == VolumeFate::Fate::Unnamed)
            continue;
        if (!backups) {
            backups.emplace(input.cluster());
            gone = forecast.gone.ids();
        }
        findBackup(*backups, gone, *each.volume, input.evidence.now(), impact.disks.back());
    }
}

void listVolumesAtStake(const Snapshot& snapshot, const Forecast& forecast, Impact& impact) {
    const auto add = [&](const Volume* volume) {
        if (volume != nullptr)
            impact.volumesAtStake.emplace(volume->name(), volume->claimRef.ns);
    };
    const auto addVolumeOf = [&](const ObjectId& claim) { add(judgeBound(snapshot, claim.ns, claim.name).volume); };
    for (const VolumeFate& each : forecast.volumes)
        if (!each.isEphemeral)
            add(each.volume);
    for (const Object* object : forecast.gone.inOrder)
        for (const ObjectId& claim : claimsUsedBy(snapshot, *object))
            addVolumeOf(claim);
    for (const Warning& loss : impact.possibleLosses) {
        if (loss.object && loss.object->kind == resources::claims.kind)
            addVolumeOf(*loss.object);
        else if (loss.object && loss.object->kind == resources::volumes.kind)
            add(snapshot.find<Volume>({}, loss.object->name).object);
    }
}

Disruption disruptionBy(const Snapshot& snapshot, const Objects& targets, Impact& impact) {
    switch (impact.action) {
    case Action::Delete:
        break;
    case Action::DeleteOrphaning:
        return {.orphaning = targets};
    case Action::Drain:
        for (const Object* target : targets)
            if (target->as<Node>() == nullptr)
                throw Error(Text::tr("Only nodes can be drained, and %1 is not a node.").with(target->id.label()));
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
                                Text::tr("%1 could get stuck in Terminating, because the controller behind its "
                                         "finalizer (%2) may need %3. Consider deleting %1 first.")
                                    .with(dependent->id.label(), foreign.join(", "), owner.id.label()),
                                false, dependent->id});
    return warnings;
}

Text caveatOnCustomResources() {
    return Text::tr("Unknot does not read references in the spec of a custom resource, or in annotations. So it can "
                    "miss objects that depend on each other in that way.");
}

Warning warnOfInterruptedJob(const Pod& pod) {
    return {"job-interrupted",
            Text::tr("%1 is interrupted and loses its progress. Its Job fails if it has no retry left.")
                .with(pod.id.label()),
            false, pod.id};
}

Text caveatOnScratchData() {
    return Text::tr("Pods would lose any data in an emptyDir or their own hostPath. That data is not counted here.");
}

Text caveatsOn(const Impact& impact) {
    return std::ranges::count(impact.targets, resources::nodes.kind, &ObjectId::kind) > 0
               ? Text::join({caveatOnScratchData(), caveatOnCustomResources()}, " ")
               : caveatOnCustomResources();
}

bool endangersData(const Impact& impact) {
    return !impact.possibleLosses.empty() || std::ranges::any_of(impact.disks, [](const Impact::Disk& each) {
        return each.fate == VolumeFate::Fate::Destroyed && !each.isEphemeral;
    });
}

Impact impactOf(const OwnershipGraph& graph, Action action, const Objects& targets, const ImpactOptions& options) {
    const Snapshot& snapshot = graph.snapshot();
    Impact impact{.action = action};
    Objects canonical;
    for (const Object* target : targets) {
        canonical.push_back(&graph.canonical(*target));
        impact.targets.push_back(canonical.back()->id);
    }
    Disruption disruption = disruptionBy(snapshot, canonical, impact);
    disruption.withdrawn = options.withdrawn;
    const ForecastInput input{.evidence = snapshot,
                              .graph = &graph,
                              .reading = options.reading,
                              .wholeCluster = options.wholeCluster,
                              .ownWipingFinalizers = options.own.wipingFinalizers,
                              .heedsProtections = true,
                              .options = {.localDrivers = options.own.localDrivers},
                              .takenAlong = options.takenAlong};
    const Forecast forecast = foresee(input, disruption);
    listDisks(input, forecast, impact);
    for (const auto& [pod, reason] : forecast.stranded)
        impact.stranded.push_back({pod->id, reason});
    if (action == Action::Drain)
        for (const auto& [budget, reason] : findBlockades(snapshot, disruption.deleted, forecast, impact.budgetDoubts))
            impact.blockedBy.push_back({budget->id, reason});
    impact.groups = findGroupsHit(snapshot, forecast, impact.memberDoubts);
    listCasualties(graph, forecast.gone, impact);
    warnOfLeftovers(input, forecast, impact);
    listProtected(graph, forecast.gone, impact);

    impact.dataDoubts = forecast.dataDoubts;
    impact.podDoubts = forecast.podDoubts;
    if (options.reading == PodReading::OwnTerms && !forecast.comingBack.empty())
        impact.podDoubts.note(resources::nodes,
                              Gap::leftOpen(Text::tr("Unknot did not check whether the nodes have enough room")));
    impact.possibleLosses = findPossibleLosses(input, forecast);
    listVolumesAtStake(snapshot, forecast, impact);
    warnOfSnapshots(snapshot, forecast.gone, impact);
    doubtAround(graph, action == Action::Drain ? canonical : deletedOutright(forecast.gone), impact);
    doubtUsersOf(snapshot, forecast.gone.inOrder, impact.userDoubts);
    for (const Object* object : forecast.gone.inOrder)
        if (const Object* cause = forecast.gone.causes.at(object);
            servesAnyone(graph, *object) && (cause == nullptr || !isContainer(*cause)))
            impact.userDoubts.note(
                resources::services,
                Gap::leftOpen(Text::tr("Unknot cannot tell who uses %1, because no selector is involved")
                                  .with(object->id.label())));
    return impact;
}

} // namespace unknot
