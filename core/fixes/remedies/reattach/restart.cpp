#include "core/fixes/remedies/reattach/parts.h"

#include "core/fixes/remedies/common/warnings.h"
#include "core/rules/consequences/drain.h"
#include "core/rules/scheduling/incoming_pod.h"
#include "core/rules/waits/providers.h"

namespace unknot::reattach {

namespace {

constexpr Rule comesBack = "holder-comes-back";

class RestartJudge {
public:
    RestartJudge(const Evidence& evidence, const HeldClaims& held, const std::set<ObjectId>& created)
        : m_evidence(evidence), m_held(held), m_created(created) {}

    Restart judge() && {
        Objects running;
        for (const Pod* pod : m_held.holders) {
            if (!pod->isLive()) // The plan takes nothing from it.
                continue;
            running.push_back(pod);
            judgeReplacement(*pod);
            std::ranges::move(warnOfInputs(m_evidence, *pod), std::back_inserter(m_restart.warnings));
        }
        if (running.empty())
            return {};
        for (const Claim* claim : m_held.claims) {
            judgeWebhooks(resources::claims, *claim);
            warnOfSharing(*claim);
        }
        if (allOf(m_restart.links) == Truth::Holds)
            judgePlacement(running);
        return std::move(m_restart);
    }

private:
    void fail(const ObjectId& about, Text statement) {
        m_restart.links.push_back(Link::fails(comesBack, std::move(statement)).on(about).advising(Advice::KeepOnly));
    }

    /// This needs no right to create, unlike a dry run.
    void judgeWebhooks(const Resource& kind, const Object& like) {
        const WaitContext context(m_evidence, {}, nullptr);
        for (const Wait& wait : waitsForWebhooks(context, "CREATE", kind, like.ns(), like.labels))
            fail(like.id, wait.statement);
    }

    void judgeReplacement(const Pod& pod) {
        using namespace resources;
        const OwnerReference* reference = pod.controller();
        const Resource* kind = reference != nullptr ? resources::known(reference->kind) : nullptr;
        if (std::ranges::count(Resources{&statefulSets, &replicaSets, &replicationControllers, &daemonSets}, kind) == 0)
            return fail(pod.id, Text::tr("No controller is known to replace %1").with(pod.name()));
        if (!pod.finalizers.isEmpty())
            return fail(
                pod.id,
                Text::tr("%1 could stay Terminating, held by %2").with(pod.id.label(), pod.finalizers.join(", ")));
        const auto [owner, gap] = m_evidence.findObject(*kind, pod.ns(), reference->name);
        if (gap)
            return m_restart.links.push_back(Link::notRead(comesBack, *kind, *gap));
        const StatefulSet* set = owner != nullptr ? owner->as<StatefulSet>() : nullptr;
        if (owner == nullptr || owner->uid != reference->uid || owner->terminating ||
            (set != nullptr && !wantsPod(*set, pod.name())))
            return fail(
                pod.id,
                Text::tr("%1 is gone, or no longer wants %2").with(kind->id({}, reference->name).label(), pod.name()));
        m_restart.links.push_back(
            Link::holds(comesBack, Text::tr("%1 replaces %2").with(owner->id.label(), pod.name())).on(owner->id));
        judgeWebhooks(pods, pod);
        judgeDryRuns(pod, *owner);
        if (auto changed = set != nullptr ? warnOfNewRevision(pod, *set) : std::nullopt)
            m_restart.warnings.push_back(std::move(*changed));
    }

    void judgeDryRuns(const Pod& pod, const Object& owner) {
        QStringList templates{QString()};
        for (const Claim* claim : m_held.claims)
            if (const auto* set = owner.as<StatefulSet>();
                set != nullptr && recreatesClaim(*set, pod.name(), claim->name()))
                templates << claim->name().chopped(pod.name().size() + 1);
        for (const QString& name : templates) {
            const Answer answer = m_evidence.ask(DryRun{owner.id, pod.name(), name});
            if (const QString refusal = answer.facts["refusal"].toString(); !refusal.isEmpty())
                return fail(owner.id, Text::tr("The API server would refuse to create %1: %2")
                                          .with(name.isEmpty() ? pod.name() : name + '-' + pod.name(), refusal));
            // Unlike a stuck pod, this one serves now.
            if (answer.gap)
                return m_restart.warnings.push_back({"admission-unproven",
                                                     Text::tr("No dry run shows that a new %1 would be admitted: %2.")
                                                         .with(pod.name(), answer.gap->cause),
                                                     answer.gap->reason != Gap::Reason::NotCollected, pod.id});
        }
    }

    void warnOfSharing(const Claim& claim) {
        const Volume* volume = m_evidence.find<Volume>({}, claim.volumeName).object;
        const auto users = std::ranges::count_if(
            m_held.holders, [&](const Pod* pod) { return pod->isLive() && pod->mountsClaim(claim.name()); });
        if (users > 1 && volume != nullptr && !volume->nodeLocal && !volume->attachesToManyNodes())
            m_restart.warnings.push_back({"several-replicas",
                                          Text::tr("Several pods share the ReadWriteOnce claim %1. Those that come "
                                                   "back on another node than the first stay down.")
                                              .with(claim.name()),
                                          true, claim.id});
    }

    void judgePlacement(const Objects& running) {
        ForecastInput scene{.evidence = m_evidence, .reading = PodReading::ByNode, .alsoCreated = m_created};
        for (const Pod* pod : m_held.holders)
            scene.alsoRemoved.insert(pod->id);
        Forecast forecast = foresee(scene, {.deleted = running});
        for (const auto& [pod, reason] : forecast.stranded)
            fail(pod->id, Text::tr("%1 could not start again: %2").with(pod->name(), reason));
        for (const Claim* claim : forecast.startEmpty)
            fail(claim->id, Text::tr("Claim %1 would come back empty").with(claim->name()));
        forecast.comingBack.clear(); // None starts before all have gone.
        for (const auto& [budget, reason] : findBlockades(m_evidence, running, forecast, forecast.podDoubts))
            fail(budget->id, Text::tr("%1 would refuse the eviction: %2").with(budget->id.label(), reason));
        for (const auto& [resource, gap] : forecast.podDoubts.entries())
            if (gap.reason != Gap::Reason::NotCollected) // A file's plan is made again on the cluster.
                m_restart.links.push_back(Link::notRead(comesBack, *resource, gap));
        if (allOf(m_restart.links) == Truth::Holds)
            m_restart.links.push_back(Link::holds(
                comesBack,
                Text::tr("No budget is in the way, and a node can take each new pod, going by what was read")));
    }

    const Evidence& m_evidence;
    const HeldClaims& m_held;
    const std::set<ObjectId>& m_created;
    Restart m_restart;
};

} // namespace

Restart judgeRestart(const Evidence& afterwards, const HeldClaims& held, const std::set<ObjectId>& created) {
    return RestartJudge(afterwards, held, created).judge();
}

} // namespace unknot::reattach
