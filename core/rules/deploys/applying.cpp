#include "core/rules/claims/maker.h"
#include "core/rules/deploys/tools.h"

#include <QRegularExpression>

namespace unknot {

namespace {

/// The first field that the API server refuses to change, or nothing.
QString immutableIn(const ClaimNeeds& live, const ClaimNeeds& wanted) {
    if (!wanted.takesDefaultClass && wanted.className != live.className)
        return "storageClassName";
    if (!wanted.accessModes.isEmpty() && wanted.accessModes != live.accessModes)
        return "accessModes";
    if (!wanted.volumeName.isEmpty() && !live.volumeName.isEmpty() && wanted.volumeName != live.volumeName)
        return "volumeName";
    if (wanted.bytes > 0 && wanted.bytes < live.bytes)
        return "resources";
    return wanted.isBlock != live.isBlock     ? "volumeMode"
           : wanted.selector != live.selector ? "selector"
           : wanted.source != live.source     ? "dataSource"
                                              : "";
}

QString immutableIn(const StatefulSet& live, const StatefulSet& wanted) {
    const auto* blueprint = live.blueprint.known();
    if (wanted.claimTemplates != live.claimTemplates ||
        (blueprint != nullptr && blueprint->claims != wanted.blueprint.known()->claims))
        return "volumeClaimTemplates";
    if (wanted.used(resources::services) != live.used(resources::services))
        return "serviceName";
    if (!std::ranges::is_permutation(wanted.selector.requirements, live.selector.requirements))
        return "selector";
    return wanted.orderedReady != live.orderedReady ? "podManagementPolicy" : "";
}

/// One manifest, over the object that is there.
class Patch {
public:
    Patch(Changes& changes, const Object& live, const Manifest& manifest, const Applying& how)
        : m_changes(changes), m_live(live), m_manifest(manifest), m_wanted(*manifest.object), m_how(how) {}

    void run() {
        if (const auto* set = m_live.as<StatefulSet>())
            patchSet(*set, *m_wanted.as<StatefulSet>());
        else if (const auto* claim = m_live.as<Claim>())
            patchClaim(*claim, *m_wanted.as<Claim>());
        else if (const auto* volume = m_live.as<Volume>())
            patchVolume(*volume, *m_wanted.as<Volume>());
        else if (m_live.as<Workload>() != nullptr && m_manifest.namesReplicas)
            scale(m_changes, m_live, replicaStatusOf(m_wanted)->wanted);
        else if (!isHarmlessKind(m_live.id.kind) && !isContainer(m_live))
            patchCustomResource();
        if (podTemplateOf(m_live) != nullptr && !claimsUsedBy(m_changes.snapshot, m_live).empty()) {
            restartHolders();
            compareMounts();
        }
        if (isFluxInput(m_changes.snapshot, m_live.id) && differenceAt({}) != Truth::Fails)
            fluxInputChanges(m_changes, m_live.id);
        if (m_how.forces && !m_isRefused && mayBeRefused())
            m_changes.removePerhaps(
                m_live.id, Text::tr("the deploy uses force, so %1 is deleted if a field changes that cannot be patched")
                               .with(m_live.id.label()));
        adoptOwners();
    }

private:
    /// It costs a request, so it is read only for an object that needs it.
    const AsApplied* asApplied() {
        if (m_how.former == nullptr && !std::exchange(m_hasAsked, true))
            m_asApplied = m_changes.asApplied(m_live);
        return m_asApplied ? &*m_asApplied : nullptr;
    }

    /// Null if it is unknown what was applied last.
    const Manifest* former() {
        const AsApplied* stored = asApplied();
        return stored != nullptr && stored->lastApplied ? &*stored->lastApplied : m_how.former;
    }

    /// Whether anything changes below this path.
    Truth differenceAt(const QString& path) {
        const Manifest* last = former();
        if (last == nullptr)
            return Truth::Unknown;
        if (!m_manifest.differingFrom(*last, path).isEmpty() || !last->differingFrom(m_manifest, path).isEmpty())
            return Truth::Holds;
        // What somebody has changed by hand is put back.
        return m_asApplied && !m_manifest.differingFrom(m_asApplied->live, path).isEmpty() ? Truth::Unknown
                                                                                           : Truth::Fails;
    }

    /// Force deletes on any conflict and on any invalid patch. So this lists what is known to pass.
    bool mayBeRefused() {
        for (const auto member : {&Object::uid, &Object::resourceVersion})
            if (!(m_wanted.*member).isEmpty() && m_wanted.*member != m_live.*member)
                return true;
        if (isContainer(m_live))
            return false;
        return m_live.as<Claim>() != nullptr ? mayRefuseClaim(*m_live.as<Claim>())
                                             : differenceAt("/spec") != Truth::Fails;
    }

    bool mayRefuseClaim(const Claim& claim) {
        static const QRegularExpression compared(
            "^/spec/(accessModes|storageClassName|volumeName|volumeMode|selector|dataSource|resources/requests/"
            "storage)");
        for (auto each = m_manifest.values.lowerBound("/spec"); each != m_manifest.values.end(); ++each)
            if (const AsApplied* stored = asApplied();
                (*each == 0 || !each.key().contains(compared)) &&
                (stored == nullptr || stored->live.values.value(each.key()) != *each))
                return true;
        if (const Manifest* last = former())
            return std::ranges::any_of(last->differingFrom(m_manifest, "/spec"),
                                       [&](const QString& path) { return !m_manifest.values.contains(path); });
        // The last manifest may have named what this one leaves out, unless the cluster has filled that in.
        const ClaimNeeds& wanted = *m_wanted.as<Claim>()->needs.known();
        const StorageClass* own = m_changes.snapshot.find<StorageClass>({}, claim.storageClassName).object;
        return (wanted.takesDefaultClass && (own == nullptr || !own->provisioning.valueOr({}).isDefault)) ||
               (wanted.volumeName.isEmpty() && own != nullptr && own->provisioning.valueOr({}).provisioner.isEmpty());
    }

    /// False if there is no such field.
    bool refuse(const QString& field) {
        if (field.isEmpty())
            return false;
        m_isRefused = true;
        if (m_how.forces) {
            m_changes.remove(m_live.id);
            m_changes.abandoned.push_back(m_live.id);
        }
        m_changes.warnings.push_back(
            {m_how.forces ? "recreated" : "immutable",
             (m_how.forces
                  ? Text::tr("The field %1 of %2 cannot be changed. The deploy uses force, so that object is deleted.")
                  : Text::tr("The field %1 of %2 cannot be changed, so the deploy fails there. Before you delete that "
                             "object to get past this, check the impact of deleting it."))
                 .with(field, m_live.id.label()),
             false, m_live.id});
        return true;
    }

    void patchClaim(const Claim& claim, const Claim& wanted) {
        if (const ClaimNeeds* needs = m_changes.doubts.field(claim.needs, resources::claims))
            refuse(immutableIn(*needs, *wanted.needs.known()));
    }

    void patchVolume(const Volume& volume, const Volume& wanted) {
        using Reference = Volume::ClaimReference;
        for (const auto member : {&Reference::ns, &Reference::name, &Reference::uid})
            if (!(wanted.claimRef.*member).isEmpty() && wanted.claimRef.*member != volume.claimRef.*member &&
                !volume.claimRef.uid.isEmpty())
                m_changes.removePerhaps(
                    volume.id,
                    Text::tr("the manifest points %1 at another claim, which releases the volume from its current one")
                        .with(volume.id.label()));
        if (!volume.isRetained() || wanted.isRetained() || wanted.reclaimPolicy.isEmpty())
            return;
        m_changes.edit(volume).reclaimPolicy = wanted.reclaimPolicy;
        m_changes.warnings.push_back(
            {"loses-retain",
             Text::tr("Volume %1 will no longer be set to Retain. Its data is then erased once its claim is deleted.")
                 .with(volume.name()),
             false, volume.id});
        if (volume.phase == u"Released")
            m_changes.remove(volume.id);
    }

    void patchSet(const StatefulSet& set, StatefulSet wanted) {
        if (refuse(immutableIn(set, wanted)) && m_how.forces)
            return;
        StatefulSet worst = wanted;
        const Manifest* last = former();
        const auto* before = last != nullptr ? last->object->as<StatefulSet>() : nullptr;
        // What a manifest leaves out stays, unless the last one had it. If somebody has changed it since, a patch
        // resets it, and a server-side apply does not.
        const auto isReset = [&](const QString& path, auto member) {
            if (m_manifest.values.contains(path))
                return Truth::Holds;
            if (before == nullptr)
                return Truth::Unknown;
            return !last->values.contains(path)     ? Truth::Fails
                   : before->*member == set.*member ? Truth::Holds
                                                    : Truth::Unknown;
        };
        for (const auto& [path, member] : {std::pair("/spec/replicas", &StatefulSet::replicas),
                                           {"/spec/ordinals/start", &StatefulSet::firstOrdinal}}) {
            if (isReset(path, member) != Truth::Holds)
                wanted.*member = set.*member;
            if (isReset(path, member) == Truth::Fails)
                worst.*member = set.*member;
        }
        if (const Truth policy =
                isReset("/spec/persistentVolumeClaimRetentionPolicy/whenScaled", &StatefulSet::whenScaled);
            policy != Truth::Holds) {
            worst.whenScaled = set.whenScaled;
            if (policy == Truth::Fails || before == nullptr)
                wanted.whenScaled = set.whenScaled;
        }
        rescale(m_changes, set, wanted);
        if (worst.whenScaled == QString("Delete"))
            for (const ObjectId& claim : claimsUsedBy(m_changes.snapshot, set))
                if (const auto ordinal = ordinalOfClaim(set, claim.name);
                    ordinal && set.wantsOrdinal(*ordinal) && !worst.wantsOrdinal(*ordinal))
                    m_changes.removePerhaps(
                        claim, Text::tr("the manifest of %1 leaves out its replicas, ordinals or retention policy, so "
                                        "it may scale down and delete claims (whenScaled: Delete)")
                                   .with(set.id.label()));
        warnOfPolicy("whenScaled", set.whenScaled, wanted.whenScaled,
                     Text::tr("After this deploy, scaling %1 down deletes claims (%2: Delete)."));
        warnOfPolicy("whenDeleted", set.whenDeleted, wanted.whenDeleted,
                     Text::tr("After this deploy, deleting %1 deletes its claims (%2: Delete)."));
    }

    void warnOfPolicy(const QString& field, const MaybeUnknown<QString>& before, const MaybeUnknown<QString>& after,
                      Text sentence) {
        if (after == QString("Delete") && before != after)
            m_changes.warnings.push_back(
                {"retention-policy", std::move(sentence).with(m_live.id.label(), field), false, m_live.id});
    }

    void patchCustomResource() {
        const auto* release = m_live.as<HelmRelease>();
        const Truth changes = differenceAt({});
        if ((release != nullptr && fluxReinstall(m_changes, *release, *m_wanted.as<HelmRelease>())) ||
            changes == Truth::Fails)
            return;
        if (release != nullptr || m_live.as<Kustomization>() != nullptr || m_live.as<ArgoApplication>() != nullptr)
            m_changes.failToUnderstand(
                m_live, Text::tr("What %1 deploys may change. %2").with(m_live.id.label(), Advice::RenderFirst));
        else
            m_changes.failToUnderstand(
                m_live, (changes == Truth::Holds
                             ? Text::tr("%1 changes, and Unknot cannot tell what its controller does then")
                             : Text::tr("%1 may change, and Unknot cannot tell what its controller does then"))
                            .with(m_live.id.label()));
    }

    /// A claim that was deleted lasts only as long as its pods.
    void restartHolders() {
        const Truth restarts = differenceAt("/spec/template");
        if (restarts == Truth::Fails)
            return;
        const Snapshot& snapshot = m_changes.snapshot;
        for (const ObjectId& id : claimsUsedBy(snapshot, m_live)) {
            const Claim* claim = snapshot.find<Claim>(id.ns, id.name).object;
            if (claim == nullptr || !claim->terminating)
                continue;
            for (const Pod* pod : m_changes.doubts.items(snapshot.list<Pod>({.ns = id.ns, .claim = id.name}))) {
                if (!isOwn(*pod))
                    continue;
                if (restarts == Truth::Holds)
                    m_changes.remove(pod->id);
                else
                    m_changes.removePerhaps(pod->id, Text::tr("%1 may restart %2, and claim %3, which is already being "
                                                              "deleted, lasts only while a pod uses it")
                                                         .with(m_live.id.label(), pod->name(), id.name));
            }
        }
    }

    /// The data stays on the claim, but the application no longer finds it.
    void compareMounts() {
        const Manifest* before = asApplied() != nullptr ? &asApplied()->live : m_how.former;
        if (before == nullptr)
            return;
        const auto* set = m_wanted.as<StatefulSet>();
        const QStringList declared =
            m_wanted.used(resources::claims) + (set != nullptr ? set->claimTemplates : QStringList());
        for (const auto& mount : before->mounts)
            if (declared.contains(mount.first) && std::ranges::none_of(before->mounts, [&](const auto& other) {
                    return other.first == mount.first && m_manifest.mounts.contains(other);
                }))
                return m_changes.warnings.push_back({"starts-empty",
                                                     Text::tr("%1 will start without its data, because it mounts a "
                                                              "different folder of claim %2, or none at all.")
                                                         .with(m_live.id.label(), mount.first),
                                                     false, m_live.id});
    }

    [[nodiscard]] bool isOwn(const Pod& pod) const {
        const OwnerReference* owner = pod.controller();
        const Object* parent =
            owner != nullptr ? m_changes.snapshot.withId({owner->kind, pod.ns(), owner->name}) : nullptr;
        return owner != nullptr && (parent == nullptr || parent == &m_live || parent->isOwnedBy(m_live));
    }

    /// A manifest that was saved from another cluster names owners that are gone here.
    void adoptOwners() {
        for (const OwnerReference& owner : m_wanted.owners)
            if (std::ranges::count(m_live.owners, owner.uid, &OwnerReference::uid) == 0)
                m_changes.removePerhaps(
                    m_live.id,
                    Text::tr(
                        "%1 gets the owner %2 %3, and the garbage collector deletes it if that owner does not exist")
                        .with(m_live.id.label(), owner.kind.name, owner.name));
    }

    Changes& m_changes;
    const Object& m_live;
    const Manifest& m_manifest;
    const Object& m_wanted;
    const Applying& m_how;
    std::optional<AsApplied> m_asApplied;
    bool m_hasAsked = false;
    bool m_isRefused = false;
};

void limitReplicas(Changes& changes, const QString& ns, const Manifest& autoscaler) {
    for (const ObjectId& target : autoscaler.object->references.valueOr({}))
        if (const Object* live = changes.live({target.kind, ns, target.name});
            live != nullptr && live->as<StatefulSet>() != nullptr &&
            autoscaler.maxReplicas < live->as<StatefulSet>()->replicas)
            scale(changes, *live, autoscaler.maxReplicas.value_or(0));
}

} // namespace

void applyManifest(Changes& changes, const ObjectId& id, const Manifest& manifest, const Applying& how) {
    changes.applied[id] = manifest.object;
    const Object* live = changes.live(id);
    if (manifest.maxReplicas && id.kind == resources::autoscalers.kind)
        limitReplicas(changes, id.ns, manifest);
    if (live == nullptr && podTemplateOf(*manifest.object) != nullptr && id.kind != resources::jobs.kind)
        changes.noteUnseen(id.kind, id.ns);
    if (live == nullptr)
        return fluxInputChanges(changes, id);
    if (!live->used(resources::claims).isEmpty())
        changes.noteUnseen(resources::claims.kind, id.ns);
    if (const Object& wanted = *manifest.object; typeid(*live) == typeid(wanted))
        Patch(changes, *live, manifest, how).run();
    else if (!isHarmlessKind(id.kind))
        changes.unseen.push_back({id.kind, id.ns, Gap::ofFields(id.kind)});
}

} // namespace unknot
