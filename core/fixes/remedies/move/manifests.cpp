#include "core/fixes/remedies/move/parts.h"

#include "core/model/annotations.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/pin.h"

#include <QRegularExpression>

namespace unknot::move {

namespace {

using Mover = Move::Mover;

/// What a mover takes over from the pod, or from a template. None of it can hold a credential.
QJsonObject traitsIn(const QJsonValue& spec, const QJsonValue& selector) {
    QJsonObject security;
    for (const QString key : {"runAsUser", "runAsGroup", "fsGroup", "supplementalGroups", "seLinuxOptions"}) {
        security.insert(key, spec["securityContext"][key]);
        if (const QJsonValue own = spec["containers"][0]["securityContext"][key]; !own.isUndefined())
            security.insert(key, own);
    }
    QJsonObject traits{{"security", security}};
    for (const QString key : {"priorityClassName", "imagePullSecrets", "tolerations"})
        traits.insert(key, spec[key]);
    traits.insert("selector", selector);
    return traits;
}

/// A file cannot tell, and its plan is never applied. Throws Error.
QJsonObject traitsOf(const Evidence& evidence, const ObjectId& id) {
    const Resource& resource = *resources::known(id.kind);
    const QString& name = id.name;
    QStringList path = resource.kind.group.isEmpty() ? QStringList{"api"} : QStringList{"apis", resource.kind.group};
    path << resource.version << "namespaces" << id.ns << resource.plural << name;
    const Answer answer = evidence.ask(
        Inquiry{path, std::nullopt, [name](const QByteArray& body) {
                    const QJsonValue spec = parseJson(body, name)["spec"];
                    return traitsIn(spec["template"].isObject() ? spec["template"]["spec"] : spec, spec["selector"]);
                }});
    if (answer.gap && answer.gap->reason != Gap::Reason::NotCollected)
        throw unreadable(id.label(), *answer.gap);
    return answer.facts;
}

/// Selects the pod and whatever replaces it. Empty if nothing would.
QJsonObject selectorOfHeld(const Evidence& evidence, const Subject& subject) {
    const auto named = [](const QString& pod) {
        return QJsonObject{{"matchLabels", QJsonObject{{"statefulset.kubernetes.io/pod-name", pod}}}};
    };
    if (subject.pod == nullptr) {
        if (const StatefulSet* set = setBehind(evidence, *subject.named))
            return named(set->name() + '-' + subject.named->name().section('-', -1));
        return subject.workload != nullptr ? traitsOf(evidence, subject.workload->id).value("selector").toObject()
                                           : QJsonObject();
    }
    if (statefulSetOf(*subject.pod) != nullptr)
        return named(subject.pod->name());
    const OwnerReference* controller = subject.pod->controller();
    if (controller == nullptr || controller->kind != resources::replicaSets.kind)
        return {};
    // A rollout's pods would have the claim too.
    return merged(traitsOf(evidence, resources::replicaSets.id(subject.ns, controller->name)).value("selector"),
                  QJsonObject{{"matchLabels", QJsonObject{{"pod-template-hash", QJsonValue::Null}}}})
        .toObject();
}

class Manifests {
public:
    Manifests(const Evidence& evidence, const PlanRequest& request, const Subject& subject, const Route& route,
              const Move& move)
        : m_evidence(evidence), m_request(request), m_route(route), m_move(move),
          m_held(selectorOfHeld(evidence, subject)) {
        if (const Object* like = subject.pod != nullptr ? subject.pod : subject.workload)
            m_traits = traitsOf(evidence, like->id);
    }

    [[nodiscard]] std::optional<qint64> user() const {
        const qint64 own = m_traits["security"]["runAsUser"].toInteger();
        return own > 0 && m_request.argument(asRootKey).isEmpty() ? std::optional(own) : std::nullopt;
    }

    [[nodiscard]] Step scratchClaim(size_t index, QStringList& taken) const {
        const auto& [claim, volume, needs] = m_route.disks[index];
        QJsonObject spec{{"accessModes", QJsonArray::fromStringList(needs.accessModes)},
                         {"storageClassName", needs.className},
                         {"resources", QJsonObject{{"requests", QJsonObject{{"storage", quantityOf(needs.bytes)}}}}}};
        if (!needs.attributesClass.isEmpty())
            spec["volumeAttributesClassName"] = needs.attributesClass;
        // The binder would take a volume on any node, and knows nothing of the old claim's selector.
        VolumeSources sources(m_evidence);
        if (const VolumeSource source = sources.sourceOf(m_move.ns, needs); source.bindsAtOnce() || needs.selector) {
            const auto found = std::ranges::find_if(source.free, [&](const Volume* free) {
                return free->isReachedBy(*m_route.to) && !taken.contains(free->name());
            });
            if (found != source.free.end())
                spec["volumeName"] = taken.emplace_back((*found)->name());
        }
        return Step::create(
            resources::claims, resources::claims.id(m_move.ns, m_move.scratchFor(index)), {{"spec", spec}},
            Text::tr("Get a new volume on node %1 for the data of claim %2").with(m_route.to->name(), claim->name()));
    }

    [[nodiscard]] Step job(Mover mover) const {
        const QJsonObject labels{
            {"app.kubernetes.io/managed-by", "unknot"}, {moverLabel, m_move.id}, {"sidecar.istio.io/inject", "false"}};
        const QJsonObject annotations{{annotation::order, "0"},
                                      {"linkerd.io/inject", "disabled"},
                                      {"cluster-autoscaler.kubernetes.io/safe-to-evict", "false"},
                                      {"karpenter.sh/do-not-disrupt", "true"}};
        const QJsonObject pod{{"metadata", QJsonObject{{"labels", labels}, {"annotations", annotations}}},
                              {"spec", podSpec(mover)}};
        const QJsonObject spec{{"backoffLimit", 0},
                               {"activeDeadlineSeconds", static_cast<int>(moverLifetime.count())},
                               {"ttlSecondsAfterFinished", 10},
                               {"template", pod}};
        const Text purpose =
            mover == Mover::Target
                ? Text::tr("Start a mover pod on node %1, which receives the data").with(m_route.to->name())
            : mover == Mover::Source
                ? Text::tr("Start a mover pod on node %1, which reads the data and cannot write to it")
                      .with(m_route.from->name())
                : Text::tr(
                      "Start a helper pod on node %1, which keeps the replacement pod from starting on the old disk")
                      .with(m_route.from->name());
        return Step::create(resources::jobs, m_move.jobOf(mover), {{"spec", spec}}, purpose);
    }

private:
    [[nodiscard]] QJsonObject podSecurity(Mover mover) const {
        QJsonObject security = m_traits["security"].toObject();
        if (!user())
            for (const QString key : {"runAsGroup", "fsGroup", "supplementalGroups"})
                security.remove(key);
        // With an fsGroup, the kubelet could change the owners on the source.
        if (mover != Mover::Target && security.contains("fsGroup")) {
            const QJsonValue group = security.take("fsGroup");
            security.insert("supplementalGroups", security.value("supplementalGroups").toArray() + group);
        }
        security["runAsUser"] = user().value_or(0);
        security["runAsNonRoot"] = user().has_value();
        security["seccompProfile"] = QJsonObject{{"type", "RuntimeDefault"}};
        return security;
    }

    [[nodiscard]] QJsonObject container(Mover mover, const QJsonArray& mounts) const {
        QJsonObject capabilities{{"drop", QJsonArray{"ALL"}}};
        if (!user())
            capabilities["add"] = mover == Mover::Target
                                      ? QJsonArray{"CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "MKNOD", "SETFCAP"}
                                      : QJsonArray{"DAC_OVERRIDE"};
        QStringList disks;
        for (size_t index = 0; index < m_route.disks.size(); ++index)
            disks << QString::number(index);
        const QJsonObject address{{"fieldRef", QJsonObject{{"fieldPath", "status.podIP"}}}};
        return {{"name", "mover"},
                {"image", m_request.argument(imageKey)},
                {"command", QJsonArray{"bash", "/mover/secret/mover.sh", mover == Mover::Target ? "target" : "source"}},
                {"env", QJsonArray{QJsonObject{{"name", "MOVER_ADDRESS"}, {"valueFrom", address}},
                                   QJsonObject{{"name", "MOVER_DISKS"}, {"value", disks.join(' ')}},
                                   QJsonObject{{"name", "TMPDIR"}, {"value", "/mover/work"}}}},
                {"resources", demands()},
                {"securityContext", QJsonObject{{"allowPrivilegeEscalation", false},
                                                {"readOnlyRootFilesystem", true},
                                                {"capabilities", capabilities}}},
                {"volumeMounts", mounts}};
    }

    /// The source's node may be full, and a limit slows the copy. So it has only those that a quota demands.
    [[nodiscard]] QJsonObject demands() const {
        QJsonObject requests;
        QJsonObject limits;
        for (const Quota* quota : m_evidence.list<Quota>({m_move.ns}).items) {
            for (const auto& [name, least, most] :
                 {std::tuple<QString, QString, QString>{"cpu", "50m", "1"}, {"memory", "64Mi", "1Gi"}}) {
                if (quota->hard.contains("limits." + name))
                    limits[name] = most;
                if (limits.contains(name) || quota->hard.contains(name) || quota->hard.contains("requests." + name))
                    requests[name] = least;
            }
        }
        return {{"requests", requests}, {"limits", limits}};
    }

    /// The scheduler heeds the anti-affinity of a pod that is there already, so no replacement starts while it lives.
    [[nodiscard]] QJsonObject hold() const {
        const auto isOfItsNodeAlone = [&](const Route::Disk& disk) {
            return pinOf(*disk.volume).value_or(QStringList()).size() == 1;
        };
        const QString key = std::ranges::any_of(m_route.disks, isOfItsNodeAlone) ? hostnameLabel : "kubernetes.io/os";
        const QJsonArray terms{QJsonObject{{"labelSelector", m_held}, {"topologyKey", key}}};
        return {{"podAntiAffinity", QJsonObject{{"requiredDuringSchedulingIgnoredDuringExecution", terms}}}};
    }

    [[nodiscard]] QJsonObject onTheTarget() const {
        const QJsonObject name{
            {"key", "metadata.name"}, {"operator", "In"}, {"values", QJsonArray{m_route.to->name()}}};
        const QJsonObject terms{{"nodeSelectorTerms", QJsonArray{QJsonObject{{"matchFields", QJsonArray{name}}}}}};
        return {{"nodeAffinity", QJsonObject{{"requiredDuringSchedulingIgnoredDuringExecution", terms}}}};
    }

    [[nodiscard]] QJsonObject podSpec(Mover mover) const {
        QJsonArray volumes;
        QJsonArray mounts;
        const auto mount = [&](const QString& path, const QString& type, const QJsonObject& source) {
            const QString name = QString(path).replace('/', '-');
            volumes << QJsonObject{{"name", name}, {type, source}};
            mounts << QJsonObject{
                {"name", name}, {"mountPath", "/mover/" + path}, {"readOnly", source["readOnly"].toBool()}};
        };
        const QJsonObject order{{"fieldPath", QString("metadata.annotations['%1']").arg(annotation::order)}};
        mount("work", "emptyDir", {});
        mount("secret", "secret", {{"secretName", m_move.secret().name}});
        mount("order", "downwardAPI", {{"items", QJsonArray{QJsonObject{{"path", "order"}, {"fieldRef", order}}}}});
        for (size_t index = 0; mover != Mover::Hold && index < m_route.disks.size(); ++index)
            mount(
                "disks/" + QString::number(index), "persistentVolumeClaim",
                {{"claimName", mover == Mover::Target ? m_move.scratchFor(index) : m_route.disks[index].claim->name()},
                 {"readOnly", mover == Mover::Source}});
        QJsonObject spec{{"restartPolicy", "Never"},
                         {"terminationGracePeriodSeconds", 1},
                         {"automountServiceAccountToken", false},
                         {"enableServiceLinks", false},
                         {"securityContext", podSecurity(mover)},
                         {"containers", QJsonArray{container(mover, mounts)}},
                         {"volumes", volumes}};
        // With the pod's priority, its replacement cannot preempt the hold.
        for (const QString key : {"priorityClassName", "imagePullSecrets", "tolerations"})
            spec.insert(key, m_traits[key]);
        if (mover == Mover::Target) {
            spec["affinity"] = onTheTarget(); // Only the scheduler gets a volume made for a node.
            return spec;
        }
        spec["nodeName"] = m_route.from->name();
        spec["tolerations"] = QJsonArray{QJsonObject{{"operator", "Exists"}}};
        if (!m_held.isEmpty())
            spec["affinity"] = hold();
        return spec;
    }

    const Evidence& m_evidence;
    const PlanRequest& m_request;
    const Route& m_route;
    const Move& m_move;
    QJsonObject m_held;
    QJsonValue m_traits;
};

} // namespace

ObjectId Move::jobOf(Mover mover) const {
    const QString side = mover == Mover::Target ? "-to" : mover == Mover::Source ? "-from" : "-hold";
    return resources::jobs.id(ns, scaffoldPrefix + id + side);
}

std::vector<const Pod*> Move::moverPods(const Evidence& evidence) const {
    return evidence.requireAll<Pod>({ns, Selector::equals(moverLabel, id)});
}

Scaffolding Scaffolding::of(const Evidence& evidence, const PlanRequest& request, const Subject& subject,
                            const Route& route, const Move& move, bool isCold) {
    static const QRegularExpression imageForm(R"(\A[A-Za-z0-9][A-Za-z0-9._:/@-]*\z)");
    if (!imageForm.match(request.argument(imageKey)).hasMatch())
        throw Error(Text::tr("\"%1\" is not a valid image name.").with(request.argument(imageKey)));
    const Manifests manifests(evidence, request, subject, route, move);
    Scaffolding scaffolding{.user = manifests.user()};
    QStringList taken;
    for (size_t index = 0; index < route.disks.size(); ++index)
        scaffolding.scratchClaims.push_back(manifests.scratchClaim(index, taken));
    scaffolding.secret = Step::create(resources::secrets, move.secret(), {{"immutable", true}},
                                      Text::tr("Give the movers their script, and a new key that only they have"));
    for (const Mover mover : Move::movers)
        if (mover != Mover::Hold || isCold)
            scaffolding.jobs[mover] = manifests.job(mover);
    return scaffolding;
}

} // namespace unknot::move
