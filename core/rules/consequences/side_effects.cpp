#include "core/rules/consequences/side_effects.h"

#include "core/rules/claims/disk_risk.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/pin.h"
#include "core/rules/consequences/longhorn.h"
#include "core/rules/scheduling/incoming_pod.h"

namespace unknot {

namespace {

class PossibleLosses {
public:
    PossibleLosses(const ForecastInput& input, const Forecast& forecast)
        : m_input(input), m_evidence(input.evidence), m_forecast(forecast), m_gone(forecast.gone.ids()) {}

    std::vector<Warning> find() && {
        bool losesANode = false;
        for (const Object* object : m_forecast.gone.inOrder) {
            if (const Pod* pod = object->as<Pod>();
                pod != nullptr && !pod->hasFinished() && pod->controller() != nullptr)
                followControllerOf(*pod);
            losesANode = losesANode || object->as<Node>() != nullptr;
            // Those of a volume or its attachment deal with that one disk, whose fate is known.
            if (object->as<Volume>() != nullptr || object->id.kind.name == u"VolumeAttachment")
                continue;
            if (const QStringList foreign = unknownFinalizersOf(m_input, *object); !foreign.isEmpty())
                add(object->id, Text::tr("The finalizer %1 of %2 will run, and may delete claims")
                                    .with(foreign.front(), object->id.label()));
        }
        for (const Volume* volume : m_forecast.abandonedLocalVolumes)
            add(volume->id, Text::tr("The driver of volume %1 may erase it once its pod has started elsewhere")
                                .with(volume->name()));
        followStatefulSetsThatWait();
        if (losesANode)
            findVolumesWithoutAKnownHome();
        return std::move(m_found);
    }

private:
    void add(const ObjectId& about, const Text& risk) {
        if (m_named.insert(about).second)
            m_found.push_back({"may-erase", risk, false, about});
    }

    [[nodiscard]] bool survivesAndIsErasable(const Evidence& evidence, const Claim* claim) const {
        return claim != nullptr && !m_gone.contains(claim->id) && isErasable(evidence, *claim);
    }

    /// A controller that waits for this pod goes on once that has been replaced, and a Job may fail.
    void followControllerOf(const Pod& pod) {
        const OwnerReference& controller = *pod.controller();
        const ObjectId id{controller.kind, pod.ns(), controller.name};
        if (!m_followed.emplace(controller.uid, isUp(pod)).second)
            return;
        if (controller.kind != resources::jobs.kind)
            return findWaitingErasures(m_evidence, id, controller.uid, findStatefulSetOf(m_evidence, pod), !isUp(pod));
        for (const Claim* claim : m_evidence.list<Claim>({pod.ns()}).items)
            if (!claim->owners.empty() && ownersAbove(m_evidence, *claim).contains(controller.uid) &&
                survivesAndIsErasable(m_evidence, claim))
                add(claim->id, Text::tr("The data of claim %3 may be erased: %1 may fail without %2, and deleting that "
                                        "Job then deletes the claim too")
                                   .with(id.label(), pod.name(), claim->name()));
    }

    /// Whatever goes may be what holds up a member: a quota or a policy beside it, or a pod that has its room.
    void followStatefulSetsThatWait() {
        std::set<QString> namespaces;
        bool reachesOtherNamespaces = false;
        for (const Object* object : m_forecast.gone.inOrder) {
            namespaces.insert(object->ns());
            reachesOtherNamespaces = reachesOtherNamespaces || object->as<Pod>() != nullptr || object->ns().isEmpty();
        }
        const Evidence& cluster = m_input.cluster();
        // On a live cluster, the pods of each set cost a request. Most sets have no erasure that could wait.
        std::set<QString> withDeletedClaims;
        const auto [claims, claimsGap] = cluster.list<Claim>();
        for (const Claim* claim : claims)
            if (claim->terminating)
                withDeletedClaims.insert(claim->ns());
        for (const StatefulSet* set : cluster.list<StatefulSet>().items) {
            if (!claimsGap && set->whenScaled.valueOr("Delete") != u"Delete" && !withDeletedClaims.contains(set->ns()))
                continue;
            int up = 0;
            int placed = 0;
            for (const Pod* pod : cluster.list<Pod>({.ns = set->ns(), .owner = set->uid}).items) {
                up += wantsPod(*set, pod->name()) && isUp(*pod) ? 1 : 0;
                placed += wantsPod(*set, pod->name()) && !pod->nodeName.isEmpty() ? 1 : 0;
            }
            const bool mayGoOn = (up < set->replicas && namespaces.contains(set->ns())) ||
                                 (placed < set->replicas && reachesOtherNamespaces);
            if (mayGoOn && !m_gone.contains(set->id))
                findWaitingErasures(cluster, set->id, set->uid, set, true);
        }
    }

    /// `set` is the controller, if that is a StatefulSet.
    void findWaitingErasures(const Evidence& evidence, const ObjectId& controller, const QString& uid,
                             const StatefulSet* set, bool isHeldUp) {
        const bool scalesAway = set != nullptr && set->whenScaled.valueOr("Delete") == u"Delete";
        if (!isHeldUp && !scalesAway)
            return;
        for (const Pod* member : evidence.list<Pod>({.ns = controller.ns, .owner = uid}).items) {
            for (const QString& name : claimsOf(*member)) {
                const Claim* claim = evidence.find<Claim>(controller.ns, name).object;
                if (!survivesAndIsErasable(evidence, claim))
                    continue;
                if (scalesAway && !wantsPod(*set, member->name()) && ownClaims(*member).contains(name))
                    add(claim->id,
                        Text::tr(
                            "%1 is waiting to scale down. When it does, claim %2 is deleted, and its volume is erased")
                            .with(controller.toString(), name));
                else if (claim->terminating && isHeldUp)
                    add(claim->id, Text::tr("The data of claim %3 may be erased: the claim is already being deleted, "
                                            "and %1 may next replace %2, which still uses it")
                                       .with(controller.toString(), member->name(), name));
            }
        }
    }

    /// Some drivers keep a volume's copies on the nodes, and show that nowhere in the volume.
    void findVolumesWithoutAKnownHome() {
        LonghornReplicas longhorn(m_evidence);
        std::set<QString> drivers;
        for (const Volume* volume : m_evidence.list<Volume>().items) {
            const QString driver = volume->driver();
            if (driver.isEmpty() || drivers.contains(driver) || isNetworkDisk(*volume) ||
                isOfOneNode(*volume, m_input.options.extended()) ||
                (driver == longhornDriver && !longhorn.healthyReplicasOf(*volume).empty()))
                continue;
            drivers.insert(driver);
            add(volume->id, Text::tr("Unknot does not know on which nodes %1 keeps the data of volume %2")
                                .with(driver, volume->name()));
        }
    }

    const ForecastInput& m_input;
    const Evidence& m_evidence;
    const Forecast& m_forecast;
    std::set<std::pair<QString, bool>> m_followed; // A controller's UID, and whether its pod was up.
    std::set<ObjectId> m_gone;
    std::set<ObjectId> m_named;
    std::vector<Warning> m_found;
};

} // namespace

std::vector<Warning> findPossibleLosses(const ForecastInput& input, const Forecast& forecast) {
    return PossibleLosses(input, forecast).find();
}

QStringList foreignFinalizersOf(const Object& object) {
    QStringList foreign = object.finalizers;
    foreign.removeIf([](const QString& name) {
        const QString domain = name.section('/', 0, 0);
        return !name.contains('/') ? name == "orphan" || name == "foregroundDeletion"
                                   : domain == "kubernetes.io" || domain.endsWith(".kubernetes.io") ||
                                         domain.endsWith("extensions.k8s.io");
    });
    return foreign;
}

QStringList unknownFinalizersOf(const ForecastInput& input, const Object& object) {
    QStringList unknown = foreignFinalizersOf(object);
    if (input.takenAlong && object.as<ArgoApplication>() != nullptr)
        unknown.removeIf([](const QString& name) { return name.startsWith(argoResourcesFinalizer); });
    if (input.takenAlong && (object.as<Kustomization>() != nullptr || object.as<HelmRelease>() != nullptr))
        unknown.removeAll(fluxFinalizer);
    return unknown;
}

} // namespace unknot
