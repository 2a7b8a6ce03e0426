#include "core/model/annotations.h"
#include "core/rules/deploys/tools.h"

namespace unknot {

namespace {

bool isHelmHook(const Manifest& manifest) {
    return manifest.ofDocument.contains(directive::hook);
}

/// `deed` is "install", "upgrade" or "delete".
void runHelmHooks(Changes& changes, const Manifests& manifests, const QString& ns, const QString& deed) {
    for (const Manifest& hook : manifests) {
        const QString events = hook.ofDocument.value(directive::hook);
        if (!listsWord(events, "pre-" + deed) && !listsWord(events, "post-" + deed))
            continue;
        const ObjectId id = changes.placed(hook, ns);
        runHook(changes, id, hook, manifests, ns);
        if (id.kind == resources::definitions.kind)
            continue;
        // keep does not protect a hook. With any other policy, Helm 3 fails on the object that is there, and Helm 4
        // adopts it.
        const QString policy = hook.ofDocument.value(directive::hookDeletePolicy);
        if (policy.isEmpty() || listsWord(policy, "before-hook-creation"))
            changes.remove(id);
        else
            changes.removePerhaps(id, Text::tr("%1 is a hook with the delete policy %2").with(id.label(), policy));
    }
}

} // namespace

void helmUninstall(Changes& changes, const Release& release) {
    changes.doubts.note(resources::secrets, release.gap);
    runHelmHooks(changes, release.manifests, release.ns, "delete");
    for (const Manifest& manifest : release.manifests) {
        if (isHelmHook(manifest))
            continue;
        const ObjectId id = changes.placed(manifest, release.ns);
        if (!manifest.ofDocument.contains(directive::resourcePolicy)) {
            changes.remove(id);
            if (const Object* live = changes.snapshot.withId(id);
                live != nullptr && live->directive(directive::resourcePolicy) == u"keep")
                changes.warnings.push_back(
                    {"keep-ignored",
                     Text::tr("%1 is deleted even though it is annotated with keep. An uninstall looks for that "
                              "annotation only in the release's stored manifest.")
                         .with(id.label()),
                     false, id});
        } else if (listsWord(manifest.ofDocument.value(directive::resourcePolicy), "keep")) {
            changes.spare(id, Text::tr("the release's manifest says to keep it"));
        } else { // Helm skips it, which no manual promises.
            changes.removePerhaps(
                id, Text::tr("%1 has a Helm resource policy other than keep, so Helm does not promise to keep it")
                        .with(id.label()));
        }
    }
}

void helmUpgrade(Changes& changes, const Release& release, const Manifests& manifests) {
    changes.doubts.note(resources::secrets, release.gap);
    runHelmHooks(changes, manifests, release.ns, release.manifests.empty() ? "install" : "upgrade");
    std::map<ObjectId, const Manifest*> former;
    for (const Manifest& manifest : release.manifests)
        if (!isHelmHook(manifest))
            former[changes.placed(manifest, release.ns)] = &manifest;
    for (const Manifest& manifest : manifests) {
        const ObjectId id = changes.placed(manifest, release.ns);
        if (!isHelmHook(manifest))
            applyManifest(changes, id, manifest, {.former = former.contains(id) ? former.at(id) : nullptr});
    }
    for (const auto& [id, manifest] : former) {
        if (changes.applied.contains(id))
            continue;
        changes.abandoned.push_back(id);
        if (const Object* live = changes.snapshot.withId(id);
            live != nullptr && live->directive(directive::resourcePolicy) == u"keep")
            changes.spare(id, Text::tr("it has the annotation helm.sh/resource-policy: keep"));
        else
            changes.remove(id);
    }
}

Objects annotatedWith(const Snapshot& snapshot, const QString& ns, const QString& release) {
    Objects objects;
    for (const auto& [kind, store] : snapshot.stores())
        for (const ObjectPtr& object : store.objects)
            if (object->directive(directive::releaseName) == release &&
                object->directive(directive::releaseNamespace) == ns)
                objects.push_back(object.get());
    return objects;
}

} // namespace unknot
