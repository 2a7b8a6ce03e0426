#include "core/views/findings/scan.h"

#include "core/model/objects.h"

namespace unknot {

namespace {

/// A misspelt namespace has no findings either.
QStringList absentAmong(QStringList namespaces, const Snapshot& snapshot) {
    namespaces.removeIf([&](const QString& ns) { return snapshot.showsNamespace(ns); });
    return namespaces;
}

/// A bound volume names a namespace that has a claim.
QStringList namespacesLeftOut(const Snapshot& snapshot) {
    const Store& claims = snapshot.store(resources::claims.kind);
    std::set<QString> missing;
    for (const ObjectPtr& object : snapshot.store(resources::volumes.kind).objects)
        if (const Volume* volume = object->as<Volume>(); volume != nullptr && volume->phase == "Bound" &&
                                                         !claims.readIn.empty() &&
                                                         claims.gapIn(resources::claims.kind, volume->claimRef.ns))
            missing.insert(volume->claimRef.ns);
    return {missing.begin(), missing.end()};
}

int podsCountedBy(const Object& workload) {
    if (const auto* set = workload.as<StatefulSet>())
        return set->podsMade.valueOr(0);
    return replicaStatusOf(workload) != nullptr ? replicaStatusOf(workload)->made : 0;
}

/// Those that count more pods than the source has of theirs, as after a filter on the phase.
QStringList workloadsShortOfPods(const Snapshot& snapshot, const QStringList& asked) {
    const Store& pods = snapshot.store(resources::pods.kind);
    QHash<QString, int> listed;
    for (const ObjectPtr& pod : pods.objects)
        if (const OwnerReference* owner = pod->controller())
            ++listed[owner->uid];
    // A filter can leave a namespace no pod at all. One whose pods are known to be unread is named for that.
    const auto seemsRead = [&](const QString& ns) {
        return pods.readIn.contains(ns) || (!pods.readIn.empty() && !pods.gaps.contains(ns));
    };
    QStringList ids;
    for (const Resource* kind : Resources{&resources::statefulSets, &resources::replicaSets, &resources::daemonSets})
        for (const ObjectPtr& workload : snapshot.store(kind->kind).objects)
            if (podsCountedBy(*workload) > listed.value(workload->uid) && seemsRead(workload->ns()) &&
                (asked.isEmpty() || asked.contains(workload->ns())))
                ids << workload->id.toString();
    return ids;
}

} // namespace

Coverage Coverage::of(const Snapshot& snapshot, const QStringList& asked) {
    const std::set<QString>& withPods = snapshot.store(resources::pods.kind).readIn;
    const bool isDiscovered = snapshot.kinds() == Snapshot::Kinds::Discovered;
    Coverage coverage{asked};
    const auto note = [&](Text sentence, const QStringList& names) {
        if (!names.isEmpty())
            coverage.shortfalls.push_back(std::move(sentence).with(someOf(names)));
    };
    note(Text::tr("Nothing shows that this namespace exists: %1."), absentAmong(asked, snapshot));
    if (asked.isEmpty() && !withPods.contains({})) {
        coverage.namespaces = {withPods.begin(), withPods.end()};
        if (isDiscovered)
            note(Text::tr("The snapshot was taken of only these namespaces: %1."), coverage.namespaces);
        else
            note(Text::tr("Some volumes are bound to claims in namespaces that are missing from what was read: %1."),
                 namespacesLeftOut(snapshot));
        coverage.lacksNamespaces = !coverage.shortfalls.empty();
    }
    note(Text::tr("These files were not read in full, so objects may be missing: %1."), snapshot.lostFiles());
    if (!isDiscovered)
        note(Text::tr("These workloads report more pods in their status than were read: %1."),
             workloadsShortOfPods(snapshot, asked));
    return coverage;
}

Text Coverage::inWords() const {
    std::vector<Text> sentences;
    if (!namespaces.isEmpty())
        sentences.push_back(Text::tr("It covers the pods of %n namespace(s): %1.", nullptr, int(namespaces.size()))
                                .with(someOf(namespaces)));
    sentences.insert(sentences.end(), shortfalls.begin(), shortfalls.end());
    return Text::join(sentences, " ");
}

} // namespace unknot
