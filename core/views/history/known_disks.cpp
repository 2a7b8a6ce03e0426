#include "core/views/history/known_disks.h"

#include "core/rules/claims/maker.h"
#include "core/rules/claims/marks.h"
#include "core/rules/claims/move_mark.h"
#include "core/rules/claims/pin.h"

namespace unknot {

namespace {

/// How long a claim's last volume is remembered once it and its workload have gone. A reinstall starts empty too.
constexpr std::chrono::hours afterlife(24);

QString diskBehind(const Volume& volume) {
    if (const QString handle = volume.handle.valueOr({}); !handle.isEmpty())
        return volume.driver() + ' ' + handle;
    const QString path = volume.path.valueOr({});
    return path.isEmpty() ? QString() : path + ' ' + placeOf(volume);
}

std::optional<RetainedVolume> givenUp(const Volume* volume) {
    if (volume == nullptr || !volume->annotations.contains(annotation::retainedFrom))
        return std::nullopt;
    return RetainedVolume::of(*volume);
}

class DiskComparison {
public:
    DiskComparison(KnownDisks& disks, const Observation& seen) : m_disks(disks), m_seen(seen) {}

    std::vector<ClusterChange> run() && {
        for (const Volume* volume : m_seen.snapshot.list<Volume>().items) {
            m_present.insert(volume->uid, volume);
            if (m_seen.request.covers(volume->claimRef.ns))
                remember(*volume);
        }
        m_disks.insert(m_taken);
        // Its policy may have become Delete only a moment before it went.
        for (const ObjectPtr& last : m_seen.deletedVolumes)
            if (const auto disk = m_disks.find(last->uid); disk != m_disks.end() && last->as<Volume>() != nullptr)
                disk->policy = last->as<Volume>()->reclaimPolicy;
        for (auto disk = m_disks.begin(); disk != m_disks.end(); ++disk) {
            if (!disk->goneAt.isValid() && !m_present.contains(disk.key()) && m_seen.request.covers(disk->claim.ns))
                noteGone(disk.key(), *disk);
            if (disk->isCurrent)
                m_current.insert({disk->claim.ns, disk->claim.name}, disk.key());
        }
        for (const Pod* pod : m_seen.snapshot.list<Pod>().items)
            for (const QString& claim : claimsOf(*pod))
                followMount(*pod, claim);
        for (auto disk = m_disks.begin(); disk != m_disks.end(); ++disk)
            if (!disk->isCurrent && !disk->goneAt.isValid() && isFirstOfItsClaim(*disk))
                makeCurrent(disk.key());
        m_disks.removeIf([this](const auto& each) { return isForgotten(each.value()); });
        return std::move(m_changes);
    }

private:
    void remember(const Volume& volume) {
        KnownDisk& disk = m_disks[volume.uid];
        if (disk.volume.isEmpty())
            disk = {.volume = volume.name(), .place = diskBehind(volume)};
        disk.policy = volume.reclaimPolicy;
        disk.bytes = volume.bytes();
        disk.goneAt = {};
        const auto& [ns, name, uid] = volume.claimRef;
        if (uid.isEmpty())
            return;
        if (ns != disk.claim.ns || name != disk.claim.name) {
            if (disk.isCurrent) {
                KnownDisk& former = m_taken[volume.uid + ' ' + disk.claimUid] = disk;
                former.wasTaken = true;
                former.goneAt = m_seen.snapshot.now();
            }
            // What a move has copied is the data of the claim that gets it next.
            disk.hasData = isScaffolding(disk.claim);
            disk.isCurrent = false;
            disk.claim = resources::claims.id(ns, name);
            disk.isScratch = isScaffolding(disk.claim) || isEphemeral(disk.claim);
            disk.workload = {};
        }
        disk.claimUid = uid;
        disk.hasData = disk.hasData || volume.phase == u"Released";
    }

    /// Its pod may have gone already.
    [[nodiscard]] bool isEphemeral(const ObjectId& id) const {
        const Claim* claim = m_seen.get<Claim>(id.ns, id.name);
        const OwnerReference* owner = claim != nullptr ? claim->controller() : nullptr;
        return owner != nullptr && owner->kind == resources::pods.kind && id.name.startsWith(owner->name + '-');
    }

    [[nodiscard]] ObjectId workloadOf(const KnownDisk& disk) const {
        if (!disk.workload.name.isEmpty() || disk.claim.name.isEmpty())
            return disk.workload;
        for (const StatefulSet* set : m_seen.snapshot.list<StatefulSet>({disk.claim.ns}).items)
            if (ordinalOfClaim(*set, disk.claim.name))
                return set->id;
        return {};
    }

    [[nodiscard]] bool mayStillExist(const ObjectId& workload) const {
        const Object* object = m_seen.snapshot.withId(workload);
        return object != nullptr ? !object->terminating : !workload.name.isEmpty() && !m_seen.isAbsent(workload);
    }

    [[nodiscard]] bool isForgotten(const KnownDisk& disk) const {
        if (!disk.goneAt.isValid())
            return false;
        return !disk.isCurrent || disk.isScratch ||
               (ageAt(disk.goneAt, m_seen.snapshot.now()) > afterlife && !mayStillExist(workloadOf(disk)));
    }

    /// Then it has the data, although no pod was seen to run on it.
    [[nodiscard]] bool isFirstOfItsClaim(const KnownDisk& disk) const {
        if (m_current.contains({disk.claim.ns, disk.claim.name}))
            return false;
        const Claim* claim = m_seen.get<Claim>(disk.claim.ns, disk.claim.name);
        return claim != nullptr && claim->uid == disk.claimUid;
    }

    void makeCurrent(const QString& uid) {
        KnownDisk& disk = m_disks[uid];
        disk.isCurrent = disk.hasData = true;
        m_current.insert({disk.claim.ns, disk.claim.name}, uid);
    }

    void noteGone(const QString& uid, KnownDisk& disk) {
        disk.goneAt = m_seen.snapshot.now();
        if (disk.isScratch || disk.claim.name.isEmpty())
            return;
        const QString claim = disk.claim.ns + '/' + disk.claim.name;
        ClusterChange& change = m_changes.emplace_back(ClusterChange{.time = disk.goneAt,
                                                                     .object = resources::volumes.id({}, disk.volume),
                                                                     .id = "gone " + uid,
                                                                     .claim = disk.claim});
        if (disk.policy == u"Retain") {
            change.type = ClusterChange::Type::VolumeRemoved;
            change.title = Text::tr("The volume of claim %1 was removed").with(disk.claim.name);
            change.text = Text::tr("Volume %1 of claim %2 (%3) is no longer in Kubernetes. It had Retain when Unknot "
                                   "last saw it, so its disk should still exist.")
                              .with(disk.volume, claim, sizeInWords(disk.bytes));
            return;
        }
        change.type = ClusterChange::Type::VolumeErased;
        change.urgency = ClusterChange::Urgency::Notify;
        change.title = Text::tr("The disk of claim %1 was erased").with(disk.claim.name);
        change.text = Text::tr("Volume %1 of claim %2 (%3) is gone, and its policy %4 erases the data with it.")
                          .with(disk.volume, claim, sizeInWords(disk.bytes), disk.policy);
        // A disk that its claim has left behind is erased on purpose.
        if (const ObjectId workload = workloadOf(disk); disk.isCurrent && mayStillExist(workload)) {
            change.urgency = ClusterChange::Urgency::UntilAcknowledged;
            change.text = Text::join({change.text, Text::tr("%1 still exists.").with(workload.label())}, " ");
        }
    }

    void followMount(const Pod& pod, const QString& name) {
        const Claim* claim = m_seen.get<Claim>(pod.ns(), name);
        const Volume* volume = claim != nullptr ? m_seen.get<Volume>({}, claim->volumeName) : nullptr;
        if (volume == nullptr || volume->claimRef.uid != claim->uid || !m_disks.contains(volume->uid) ||
            isScaffolding(pod.id))
            return;
        KnownDisk& disk = m_disks[volume->uid];
        disk.workload = m_seen.workloadOf(pod);
        disk.isScratch = disk.isScratch || isEphemeralClaimOf(pod, *claim);
        // A pod that has finished may be from before its claim was made anew.
        const bool hasRunOnIt = pod.phase == u"Succeeded" && pod.created().addSecs(5) >= claim->created();
        if ((pod.phase != u"Running" && !hasRunOnIt) || pod.terminating)
            return;
        if (pod.phase == u"Running") {
            followNode(pod, *volume, disk);
            followUser(pod, *claim, *volume, disk);
        }
        const QString former = m_current.value({pod.ns(), name});
        if (former == volume->uid)
            return;
        if (!former.isEmpty()) {
            KnownDisk& old = m_disks[former];
            old.isCurrent = false;
            if (!disk.isScratch && !hasTheDataOf(old, disk, *volume, *claim))
                noteEmptyStart(pod, *volume, old, m_present.value(former));
        }
        makeCurrent(volume->uid);
    }

    /// Only in the ways that are known to bring the data along.
    [[nodiscard]] bool hasTheDataOf(const KnownDisk& old, const KnownDisk& disk, const Volume& volume,
                                    const Claim& claim) const {
        // A disk is not erased while its claim holds it.
        const bool wasErased =
            old.goneAt.isValid() && !old.wasTaken && old.policy != u"Retain" && old.claimUid != claim.uid;
        const auto oldOrigin = givenUp(m_seen.get<Volume>({}, old.volume));
        const auto origin = givenUp(&volume);
        const auto move = MoveMark::of(volume);
        return disk.hasData || !claim.needs.valueOr({}).source.isEmpty() ||
               (!wasErased && !disk.place.isEmpty() && disk.place == old.place) ||
               (origin && origin->claim == claim.name()) || (move && move->role == MoveMark::Role::Copy) ||
               (oldOrigin && oldOrigin->wasMoved);
    }

    ClusterChange& addEmptyStart(const Pod& pod, const ObjectId& claim, const QString& id) {
        return m_changes.emplace_back(ClusterChange{.type = ClusterChange::Type::StartedEmpty,
                                                    .time = m_seen.snapshot.now(),
                                                    .object = pod.id,
                                                    .title = Text::tr("%1 started without its data").with(pod.name()),
                                                    .urgency = ClusterChange::Urgency::UntilAcknowledged,
                                                    .id = "empty " + id,
                                                    .claim = claim});
    }

    [[nodiscard]] bool stillHasItsClaim(const KnownDisk& disk) const {
        const Claim* claim = m_seen.get<Claim>(disk.claim.ns, disk.claim.name);
        return claim != nullptr && claim->uid == disk.claimUid && !claim->terminating;
    }

    [[nodiscard]] Text fateOf(const KnownDisk& old, const Volume* volume) const {
        Text fate = Text::tr("Its old volume %1 was erased.");
        if (old.wasTaken)
            fate = Text::tr("Another claim has taken its old volume %1, and may write over the data.");
        else if (volume != nullptr && volume->isRetained())
            fate = Text::tr("Its old volume %1 is kept, because it has Retain.");
        else if (volume != nullptr && stillHasItsClaim(old))
            fate = Text::tr("Its old volume %1 still has the data, and is erased if its claim is deleted.");
        else if (volume != nullptr)
            fate = Text::tr("Its old volume %1 is about to be erased. Set Retain on it at once.");
        else if (old.policy == u"Retain")
            fate = Text::tr("Its old volume %1 was removed from Kubernetes, but that disk should still exist.");
        return std::move(fate).with(old.volume);
    }

    void noteEmptyStart(const Pod& pod, const Volume& volume, const KnownDisk& old, const Volume* oldVolume) {
        ClusterChange& change = addEmptyStart(pod, old.claim, volume.uid);
        change.text = Text::join({Text::tr("%1 came back without its data: claim %2/%3 now has another volume, %4.")
                                      .with(pod.name(), pod.ns(), old.claim.name, volume.name()),
                                  fateOf(old, oldVolume)},
                                 " ");
        if (givenUp(oldVolume)) // Somebody has confirmed just that.
            change.urgency = ClusterChange::Urgency::Notify;
    }

    /// A chart that renames a claim deletes nothing, and its pod starts empty all the same.
    void followUser(const Pod& pod, const Claim& claim, const Volume& volume, KnownDisk& disk) {
        if (!disk.user.isEmpty())
            return;
        const Kind& kind = disk.workload.kind;
        disk.user = kind == resources::deployments.kind ? disk.workload.label() : pod.id.label();
        // An older volume may have been filled for it.
        const bool isEmpty = volume.created().addSecs(60) >= pod.created() && claim.needs.valueOr({}).source.isEmpty();
        if (!m_knewDisks || !isEmpty || disk.isScratch ||
            (kind != resources::deployments.kind && kind != resources::statefulSets.kind))
            return;
        for (auto old = m_disks.begin(); old != m_disks.end(); ++old) {
            if (old->user != disk.user || old->claim.ns != pod.ns() || !old->isCurrent || old->isScratch ||
                claimsOf(pod).contains(old->claim.name) || (!disk.place.isEmpty() && disk.place == old->place))
                continue;
            old->user.clear();
            addEmptyStart(pod, old->claim, volume.uid).text =
                Text::join({Text::tr("%1 came back without its data: it now uses the new claim %2/%3 instead of %4.")
                                .with(pod.name(), pod.ns(), claim.name(), old->claim.name),
                            fateOf(*old, m_present.value(old.key()))},
                           " ");
            return;
        }
    }

    void followNode(const Pod& pod, const Volume& volume, KnownDisk& disk) {
        if (disk.node.isEmpty())
            disk.node = pod.nodeName;
        if (pod.nodeName == disk.node)
            disk.strayedTo.clear();
        if (pod.nodeName == disk.node || pod.nodeName == disk.strayedTo ||
            !isLocalAndUnpinned(volume, m_seen.request.options))
            return;
        // Pods on several nodes at once each have a folder of their own.
        const auto isElsewhere = [&](const Pod* each) {
            return each->isLive() && !each->nodeName.isEmpty() && each->nodeName != pod.nodeName;
        };
        if (std::ranges::any_of(m_seen.snapshot.list<Pod>({.ns = pod.ns(), .claim = disk.claim.name}).items,
                                isElsewhere))
            return;
        disk.strayedTo = pod.nodeName;
        addEmptyStart(pod, disk.claim, volume.uid + pod.uid).text =
            Text::tr("%1 now runs on node %2, but the data of claim %3/%4 is in a folder on node %5.")
                .with(pod.name(), pod.nodeName, pod.ns(), disk.claim.name, disk.node);
    }

    KnownDisks& m_disks;
    const Observation& m_seen;
    bool m_knewDisks = !m_disks.isEmpty();
    QHash<QString, const Volume*> m_present;
    QHash<std::pair<QString, QString>, QString> m_current; // The UID of each claim's current disk.
    KnownDisks m_taken;
    std::vector<ClusterChange> m_changes;
};

} // namespace

std::vector<ClusterChange> compareDisks(KnownDisks& disks, const Observation& seen) {
    if (!seen.hasRead(resources::volumes.kind, {}))
        return {};
    return DiskComparison(disks, seen).run();
}

} // namespace unknot
