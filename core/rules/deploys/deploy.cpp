#include "core/rules/deploys/deploy.h"

#include "core/rules/deploys/outcome.h"
#include "core/rules/deploys/tools.h"

namespace unknot {

namespace {

using Deed = ImpactRequest::Deed;

Objects targetsIn(const Snapshot& snapshot, const ImpactRequest& request) {
    Objects objects;
    QStringList kinds;
    for (const auto& [kind, ns, name] : request.targets) {
        const Resource* declared = resources::spelled(kind);
        kinds << (declared != nullptr ? declared->kind.name : kind);
        if (!name.isEmpty())
            objects.push_back(&snapshot.named(kind, ns, name));
        else
            std::ranges::copy(snapshot.selected(kind, ns, request.selector), std::back_inserter(objects));
    }
    if (objects.empty() && !request.targets.empty())
        throw Error(Text::tr("No %1 has the labels %2.").with(kinds.join(", "), request.selector.toString()));
    return objects;
}

Release releaseFor(const Changes& changes, const ImpactRequest& request) {
    const ReleaseRevision revision = request.deed == Deed::Apply ? ReleaseRevision::Deployed : ReleaseRevision::Last;
    if (std::optional<Release> release = changes.records->release(request.ns, request.release, revision))
        return std::move(*release);
    if (!request.installs)
        throw Error(Text::tr("There is no Helm release %1 in namespace %2. %3")
                        .with(request.release, request.ns, Advice::InstallRelease));
    return {request.ns, request.release};
}

Text changeRelease(Changes& changes, const ImpactRequest& request) {
    const Release release = releaseFor(changes, request);
    if (request.deed != Deed::Apply) {
        helmUninstall(changes, release);
        return Text::tr("Uninstalling release %1").with(release.name);
    }
    helmUpgrade(changes, release, request.manifests);
    if (!release.manifests.empty())
        return Text::tr("Upgrading release %1").with(release.name);
    for (const Object* object : annotatedWith(changes.snapshot, release.ns, release.name))
        if (!changes.applied.contains(object->id))
            changes.removePerhaps(object->id, Text::tr("%1 belongs to a Helm release of the same name, and Unknot "
                                                       "found no Secret that records that release")
                                                  .with(object->id.label()));
    return Text::tr("Installing release %1").with(release.name);
}

void applyAsKubectl(Changes& changes, const ImpactRequest& request) {
    for (const Manifest& manifest : request.manifests)
        applyManifest(changes, changes.placed(manifest, request.ns), manifest, {.forces = request.forces});
}

void sync(Changes& changes, const Object& target, const ImpactRequest& request) {
    const Manifests& manifests = request.manifests;
    const auto* release = target.as<HelmRelease>();
    const auto isTarget = [&](const Manifest& each) { return changes.placed(each, target.ns()) == target.id; };
    if (const auto* application = target.as<ArgoApplication>())
        argoSync(changes, *application, manifests);
    else if (release == nullptr && target.as<Kustomization>() == nullptr)
        throw Error(Text::tr("Only an Argo CD Application, a Flux Kustomization or a HelmRelease deploys something, "
                             "and %1 is none of these.")
                        .with(target.id.label()));
    else if (manifests.empty())
        throw Error(
            Text::tr("%1 does not show what it is going to prune. %2").with(target.id.label(), Advice::RenderFirst));
    else if (release == nullptr)
        fluxReconcile(changes, *target.as<Kustomization>(), manifests);
    else if (std::ranges::any_of(manifests, isTarget))
        applyAsKubectl(changes, request);
    else
        fluxUpgrade(changes, *release, manifests);
}

Text labelsOf(const Objects& objects) {
    QStringList labels;
    for (const Object* object : objects)
        labels << object->id.label();
    return someOf(labels);
}

/// Returns what is done, in words. Those are empty for a plain deletion.
Text collect(Changes& changes, const ImpactRequest& request) {
    if (!request.release.isEmpty())
        return changeRelease(changes, request);
    const Objects targets = targetsIn(changes.snapshot, request);
    if (request.deed == Deed::Scale) {
        for (const Object* target : targets)
            scale(changes, *target, request.replicas);
        return Text::tr("Scaling %1 to %2").with(labelsOf(targets), QString::number(request.replicas));
    }
    if (request.deed == Deed::Apply && targets.empty()) {
        applyAsKubectl(changes, request);
        return Text::tr("Applying %n manifest(s)", nullptr, countOf(request.manifests));
    }
    if (request.deed == Deed::Apply) {
        for (const Object* target : targets)
            sync(changes, *target, request);
        return Text::tr("Syncing %1").with(labelsOf(targets));
    }
    for (const Object* target : targets) {
        changes.remove(target->id);
        changes.named.insert(target->id);
    }
    for (const Manifest& manifest : request.manifests)
        changes.remove(changes.placed(manifest, request.ns));
    return request.manifests.empty()
               ? Text()
               : Text::tr("Deleting the objects of %n manifest(s)", nullptr, countOf(request.manifests));
}

/// A namespace that is misspelt has nothing to lose.
void doubtUnknownNamespaces(Changes& changes) {
    for (const QString& ns : changes.namespaces)
        if (!ns.isEmpty() && !changes.snapshot.showsNamespace(ns) &&
            !changes.applied.contains(resources::namespaces.id({}, ns)))
            changes.doubts.leaveOpen(resources::namespaces,
                                     Text::tr("nothing shows that namespace %1 exists").with(ns));
}

/// Whether one namespace, with all that is cluster-scoped, is too little to judge it.
bool reachesBeyond(const Changes& changes, const QString& ns) {
    const auto isBeyond = [&](const ObjectId& id) {
        return id.ns != ns || id.kind.group == u"argoproj.io" || id.kind.group.endsWith(u".fluxcd.io");
    };
    return std::ranges::any_of(changes.deleted, isBeyond) ||
           std::ranges::any_of(changes.perhaps, isBeyond, &Changes::Perhaps::id) ||
           std::ranges::any_of(changes.namespaces, [&](const QString& each) { return each != ns && !each.isEmpty(); });
}

Action actionOf(Deed deed) {
    return deed == Deed::Drain             ? Action::Drain
           : deed == Deed::DeleteOrphaning ? Action::DeleteOrphaning
                                           : Action::Delete;
}

} // namespace

Impact impactIn(const Snapshot& snapshot, const ImpactRequest& request, const DeployRecords& records,
                ImpactOptions options) {
    Changes changes{snapshot, &records};
    Text deploy = collect(changes, request);
    if (request.targets.empty() && request.release.isEmpty())
        doubtUnknownNamespaces(changes);
    Impact impact = outcomeOf(std::move(changes), actionOf(request.deed), std::move(options));
    impact.deploy = std::move(deploy);
    return impact;
}

Impact impactOf(const Evidence& evidence, const ImpactRequest& request, const DeployRecords& records,
                const Knowledge& own) {
    // Most requests stay within a namespace, which is far less to read than a cluster.
    const ImpactRequest::Target first =
        request.targets.empty() ? ImpactRequest::Target{resources::pods.plural, request.ns} : request.targets.front();
    const Snapshot* snapshot = &evidence.surroundings(first.kind, first.ns, first.name);
    bool isWhole = snapshot == &evidence || snapshot->store(resources::pods.kind).readIn.contains({});
    if (!isWhole) {
        Changes trial{*snapshot, &records};
        collect(trial, request);
        isWhole = reachesBeyond(trial, first.ns);
        if (isWhole)
            snapshot = &evidence.surroundings(resources::pods.plural, {}, {});
    }
    return impactIn(*snapshot, request, records, {.wholeCluster = isWhole ? nullptr : &evidence, .own = own});
}

} // namespace unknot
