#include "core/model/annotations.h"
#include "core/rules/deploys/tools.h"

namespace unknot {

namespace {

bool hasSyncOption(const Object& object, const QString& option) {
    const QStringList options = object.directive(directive::syncOptions).split(',');
    return std::ranges::any_of(options, [&](const QString& each) { return each.trimmed() == option; });
}

/// Argo CD can know this very cluster by another address.
void removeManaged(Changes& changes, const ArgoApplication& application, const ObjectId& id) {
    if (application.deploysHere)
        changes.remove(id);
    else
        changes.removePerhaps(id, Text::tr("the destination of %1 may be this cluster").with(application.id.label()));
}

void doubtStatus(Changes& changes, const ArgoApplication& application) {
    if (!application.deploysHere)
        changes.doubtOtherCluster(resources::argoApplications, application);
    if (application.syncStatus != u"Synced" && application.syncStatus != u"OutOfSync")
        changes.doubts.leaveOpen(
            resources::argoApplications,
            Text::tr("Argo CD has not compared %1 with the cluster, so its list of resources may be stale")
                .with(application.id.label()));
}

/// Only newer versions of Argo CD let an Application say it for all of its resources.
void removeUnless(Changes& changes, const ArgoApplication& application, const ObjectId& id, const QString& option) {
    const Object* live = changes.snapshot.withId(id);
    if (live != nullptr && hasSyncOption(*live, option))
        changes.spare(id, Text::tr("it has the sync option %1").with(option));
    else if (live != nullptr && application.syncOptions.contains(option))
        changes.removePerhaps(id, Text::tr("older versions of Argo CD ignore %1 on an Application").with(option));
    else
        removeManaged(changes, application, id);
}

/// Argo CD cannot tell an install from an upgrade, so it runs Helm's hooks for both at every sync.
bool isSyncHook(const Object& object) {
    const QString helmHook = object.directive(directive::hook);
    return object.directive(directive::argoHook).contains(u"Sync") ||
           std::ranges::any_of(QStringList{"pre-install", "post-install", "pre-upgrade", "post-upgrade"},
                               [&](const QString& event) { return listsWord(helmHook, event); });
}

/// Either the manifest or the live object can ask for it.
bool isAskedFor(const Changes& changes, const ObjectId& id, const Object& wanted, const QString& option) {
    const Object* live = changes.snapshot.withId(id);
    return hasSyncOption(wanted, option) || (live != nullptr && hasSyncOption(*live, option));
}

bool isRecreatedByEverySync(const Changes& changes, const ArgoApplication& application, const ObjectId& id,
                            const Object& wanted) {
    return !isContainer(wanted) && isAskedFor(changes, id, wanted, "Force=true") &&
           (application.syncOptions.contains("Replace=true") || isAskedFor(changes, id, wanted, "Replace=true"));
}

void removeHook(Changes& changes, const ObjectId& id) {
    changes.removePerhaps(
        id, Text::tr("%1 is a hook, which a sync deletes unless its policy says otherwise").with(id.label()));
}

void syncManifest(Changes& changes, const ArgoApplication& application, const Manifest& manifest,
                  const Manifests& beside) {
    const Object& wanted = *manifest.object;
    const ObjectId id = changes.placed(manifest, application.destinationNamespace);
    const QString argoHook = wanted.directive(directive::argoHook);
    const QString helmHook = wanted.directive(directive::hook);
    if (argoHook == u"Skip") {
        changes.applied[id] = manifest.object;
    } else if (isSyncHook(wanted)) {
        runHook(changes, id, manifest, beside, application.destinationNamespace);
        changes.applied[id] = manifest.object;
        removeHook(changes, id);
    } else if (!argoHook.isEmpty() || (!helmHook.isEmpty() && helmHook != u"crd-install")) {
        return; // It is no longer a resource of the Application, and so is pruned.
    } else if (isRecreatedByEverySync(changes, application, id, wanted)) {
        changes.applied[id] = manifest.object;
        changes.abandoned.push_back(id);
        removeManaged(changes, application, id);
    } else {
        applyManifest(changes, id, manifest, {.forces = isAskedFor(changes, id, wanted, "Force=true")});
    }
}

/// Without the manifests, the live objects show what every sync deletes.
void syncAsItIs(Changes& changes, const ArgoApplication& application, const ObjectId& id) {
    const Object* live = changes.snapshot.withId(id);
    if (live != nullptr && isSyncHook(*live))
        removeHook(changes, id);
    else if (live != nullptr && isRecreatedByEverySync(changes, application, id, *live))
        changes.removePerhaps(
            id, Text::tr("%1 has the sync options Force and Replace, so a sync deletes it").with(id.label()));
}

} // namespace

void argoDelete(Changes& changes, const ArgoApplication& application, bool isTarget) {
    const bool cascades = std::ranges::any_of(
        application.finalizers, [](const QString& each) { return each.startsWith(argoResourcesFinalizer); });
    if (!cascades && !isTarget)
        return;
    doubtStatus(changes, application);
    for (const auto& resource : application.managed) {
        const ObjectId id = resource.id();
        const Object* live = changes.snapshot.withId(id);
        if (id.kind == resources::definitions.kind || id == application.id)
            continue;
        if (live != nullptr && live->directive(directive::resourcePolicy) == u"keep")
            changes.spare(id, Text::tr("it has the annotation helm.sh/resource-policy: keep"));
        else if (cascades || (live != nullptr && hasSyncOption(*live, "Delete=false")))
            removeUnless(changes, application, id, "Delete=false");
        else
            changes.removePerhaps(
                id, Text::tr("kubectl deletes only %1, but deleting it in Argo CD also deletes its resources")
                        .with(application.id.label()));
    }
}

void argoSync(Changes& changes, const ArgoApplication& application, const Manifests& manifests) {
    doubtStatus(changes, application);
    for (const Manifest& manifest : manifests)
        syncManifest(changes, application, manifest, manifests);
    for (const auto& resource : application.managed) {
        const ObjectId id = resource.id();
        if (!resource.isHook && (manifests.empty() ? resource.requiresPruning : !changes.applied.contains(id))) {
            changes.abandoned.push_back(id);
            removeUnless(changes, application, id, "Prune=false");
        } else if (manifests.empty()) {
            syncAsItIs(changes, application, id);
        }
    }
}

} // namespace unknot
