#include "core/model/annotations.h"
#include "core/rules/deploys/tools.h"

namespace unknot {

namespace {

/// Flux takes each as a label or as an annotation.
bool tellsFlux(const Object& object, const QString& key, const QString& value) {
    return object.directive(key).compare(value, Qt::CaseInsensitive) == 0 ||
           object.labels.value(key).compare(value, Qt::CaseInsensitive) == 0;
}

/// Empty if Flux may delete it.
Text whyFluxSpares(const Kustomization& kustomization, const Object& object) {
    if (object.labels.value("kustomize.toolkit.fluxcd.io/name") != kustomization.name() ||
        object.labels.value("kustomize.toolkit.fluxcd.io/namespace") != kustomization.ns())
        return Text::tr("Flux prunes only objects with the labels of %1, and it lacks them")
            .with(kustomization.id.label());
    for (const auto& [key, value] : {std::pair(directive::prune, "disabled"),
                                     std::pair(directive::reconcile, "disabled"), std::pair(directive::ssa, "Ignore")})
        if (tellsFlux(object, key, value))
            return Text::tr("it has the annotation or label %1: %2").with(QString(key), QString(value));
    return {};
}

void collectGarbage(Changes& changes, const Kustomization& kustomization, const ObjectId& id) {
    const Object* live = changes.snapshot.withId(id);
    if (const Text reason = live != nullptr ? whyFluxSpares(kustomization, *live) : Text(); !reason.isEmpty())
        changes.spare(id, reason);
    else
        changes.remove(id);
}

/// Flux can store a release in another namespace than that of its objects. Throws Error.
std::optional<Release> storedReleaseOf(const Changes& changes, const HelmRelease& release, ReleaseRevision revision) {
    const HelmRelease::Target target = release.current();
    if (changes.records == nullptr)
        throw Error(Text::tr("the Helm release %1 was not read").with(target.name));
    std::optional<Release> stored = changes.records->release(target.storageNamespace, target.name, revision);
    if (stored)
        stored->ns = target.ns;
    return stored;
}

void uninstallFor(Changes& changes, const HelmRelease& release) {
    if (release.deploysElsewhere)
        return changes.doubtOtherCluster(resources::helmReleases, release);
    try {
        if (const auto stored = storedReleaseOf(changes, release, ReleaseRevision::Last))
            helmUninstall(changes, *stored);
    } catch (const Error& error) {
        changes.doubts.leaveOpen(resources::helmReleases, error.message());
        const HelmRelease::Target target = release.current();
        for (const Object* object : annotatedWith(changes.snapshot, target.ns, target.name)) {
            if (object->directive(directive::resourcePolicy).isEmpty())
                changes.remove(object->id);
            else
                changes.removePerhaps(
                    object->id,
                    Text::tr("whether Helm keeps %1 depends on the release's stored manifest, which was not read")
                        .with(object->id.label()));
        }
    }
}

/// By the manifest, or by the live object.
bool isFluxTold(const Changes& changes, const ObjectId& id, const Object& wanted, const QString& key,
                const QString& value) {
    const Object* live = changes.snapshot.withId(id);
    return tellsFlux(wanted, key, value) || (live != nullptr && tellsFlux(*live, key, value));
}

void reconcileManifest(Changes& changes, const Kustomization& kustomization, const ObjectId& id,
                       const Manifest& manifest) {
    const Object& wanted = *manifest.object;
    if (isFluxTold(changes, id, wanted, directive::reconcile, "disabled") ||
        isFluxTold(changes, id, wanted, directive::ssa, "Ignore") || tellsFlux(wanted, directive::ssa, "IfNotPresent"))
        changes.applied[id] = manifest.object;
    else
        applyManifest(changes, id, manifest,
                      {.forces = kustomization.forces || isFluxTold(changes, id, wanted, directive::force, "enabled")});
}

Objects readersOfInput(const Snapshot& snapshot, const ObjectId& id) {
    Objects readers;
    if (!id.kind.group.isEmpty() && id.kind.group != u"source.toolkit.fluxcd.io")
        return readers;
    const auto addThoseOf = [&](const auto& listing) {
        for (const auto* each : listing.items)
            for (const ObjectId& input : each->inputs)
                if (input.kind.name == id.kind.name && input.name == id.name &&
                    (input.ns.isEmpty() ? each->ns() : input.ns) == id.ns)
                    readers.push_back(each);
    };
    addThoseOf(snapshot.list<Kustomization>());
    addThoseOf(snapshot.list<HelmRelease>());
    return readers;
}

} // namespace

bool isFluxInput(const Snapshot& snapshot, const ObjectId& id) {
    return !readersOfInput(snapshot, id).empty();
}

void fluxInputChanges(Changes& changes, const ObjectId& input) {
    for (const Object* reader : readersOfInput(changes.snapshot, input))
        changes.failToUnderstand(*reader, Text::tr("A change to %2 may change what %1 deploys. %3")
                                              .with(reader->id.label(), input.label(), Advice::RenderFirst));
}

void fluxDelete(Changes& changes, const Kustomization& kustomization) {
    const QString& policy = kustomization.deletionPolicy;
    const bool deletes = policy.isEmpty() || policy == u"MirrorPrune" ? kustomization.prunes : policy != u"Orphan";
    if (!deletes || kustomization.isSuspended)
        return;
    if (kustomization.deploysElsewhere)
        changes.doubtOtherCluster(resources::kustomizations, kustomization);
    for (const ObjectId& id : kustomization.inventory)
        collectGarbage(changes, kustomization, id);
}

void fluxReconcile(Changes& changes, const Kustomization& kustomization, const Manifests& manifests) {
    if (kustomization.deploysElsewhere)
        changes.doubtOtherCluster(resources::kustomizations, kustomization);
    if (kustomization.isSuspended)
        changes.warnings.push_back(
            {"suspended",
             Text::tr("%1 is suspended. All this happens once it is resumed.").with(kustomization.id.label()), false,
             kustomization.id});
    for (const Manifest& manifest : manifests) {
        ObjectId id = changes.placed(manifest, "default");
        if (!id.ns.isEmpty() && !kustomization.targetNamespace.isEmpty())
            id.ns = kustomization.targetNamespace;
        if (id.kind == resources::namespaces.kind && !kustomization.targetNamespace.isEmpty())
            id.name = kustomization.targetNamespace;
        reconcileManifest(changes, kustomization, id, manifest);
    }
    for (const ObjectId& id : kustomization.inventory) {
        if (changes.applied.contains(id))
            continue;
        changes.abandoned.push_back(id);
        if (kustomization.prunes)
            collectGarbage(changes, kustomization, id);
        else
            changes.spare(id, Text::tr("pruning is turned off for %1").with(kustomization.id.label()));
    }
}

void fluxDelete(Changes& changes, const HelmRelease& release) {
    if (!release.isSuspended)
        uninstallFor(changes, release);
}

void fluxUpgrade(Changes& changes, const HelmRelease& release, const Manifests& manifests) {
    if (release.deploysElsewhere)
        return changes.doubtOtherCluster(resources::helmReleases, release);
    if (fluxReinstall(changes, release, release))
        return helmUpgrade(changes, {release.wanted(release.ns()).ns}, manifests);
    const Release stored =
        storedReleaseOf(changes, release, ReleaseRevision::Deployed).value_or(Release{release.current().ns});
    helmUpgrade(changes, stored, manifests);
    if (!release.uninstallsOnFailure)
        return;
    if (std::ranges::count(changes.warnings, "immutable", &Warning::code) > 0)
        return uninstallFor(changes, release);
    for (const Manifest& each : stored.manifests)
        if (!each.ofDocument.contains(directive::resourcePolicy) && !each.ofDocument.contains(directive::hook))
            changes.removePerhaps(changes.placed(each, stored.ns),
                                  Text::tr("%1 uninstalls its release if the upgrade fails").with(release.id.label()));
}

bool fluxReinstall(Changes& changes, const HelmRelease& release, const HelmRelease& wanted) {
    HelmRelease::Target target = wanted.wanted(release.ns());
    const HelmRelease::Target current = release.current();
    // Behind a chartRef or a path in Git, the name of the chart is unknown.
    if (target.chart.isEmpty() || current.chart.isEmpty() || wanted.keepsReleaseOfOtherChart ||
        target.chart.contains('/'))
        target.chart = current.chart;
    if (target == current)
        return false;
    changes.warnings.push_back(
        {"reinstalled",
         Text::tr(
             "%1 gets another release name, namespace or chart. So Flux uninstalls the release, and installs it anew.")
             .with(release.id.label()),
         false, release.id});
    uninstallFor(changes, release);
    return true;
}

} // namespace unknot
