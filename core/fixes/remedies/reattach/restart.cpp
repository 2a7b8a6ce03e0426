#include "core/fixes/remedies/reattach/parts.h"

#include "core/rules/consequences/drain.h"

namespace unknot::reattach {

namespace {

class RestartJudge {
public:
    RestartJudge(const Evidence& evidence, const HeldClaims& held, const std::set<ObjectId>& created)
        : m_evidence(evidence), m_held(held), m_created(created) {}

    Restart judge() && {
        std::vector<const Pod*> running = m_held.holders;
        std::erase_if(running, [](const Pod* pod) { return !pod->isLive(); }); // The plan takes nothing from those.
        if (running.empty())
            return {};
        m_restart = judgeReplacements(m_evidence, running, m_held.claims, Advice::KeepOnly);
        for (const Claim* claim : m_held.claims)
            warnOfSharing(*claim);
        if (allOf(m_restart.links) == Truth::Holds)
            judgePlacement({running.begin(), running.end()});
        return std::move(m_restart);
    }

private:
    void fail(const ObjectId& about, Text statement) {
        m_restart.links.push_back(
            Link::fails(holderComesBack, std::move(statement)).on(about).advising(Advice::KeepOnly));
    }

    void warnOfSharing(const Claim& claim) {
        const Volume* volume = m_evidence.find<Volume>({}, claim.volumeName).object;
        const auto users = std::ranges::count_if(
            m_held.holders, [&](const Pod* pod) { return pod->isLive() && pod->mountsClaim(claim.name()); });
        if (users > 1 && volume != nullptr && !volume->nodeLocal && !volume->attachesToManyNodes())
            m_restart.warnings.push_back(
                {"several-replicas",
                 Text::tr("Several pods share the ReadWriteOnce claim %1. After the restart, any of them that lands on "
                          "a different node than the first one stays down.")
                     .with(claim.name()),
                 true, claim.id});
    }

    void judgePlacement(const Objects& running) {
        ForecastInput scene{.evidence = m_evidence, .reading = PodReading::ByNode, .alsoCreated = m_created};
        for (const Pod* pod : m_held.holders)
            scene.alsoRemoved.insert(pod->id);
        Forecast forecast = foresee(scene, {.deleted = running});
        for (const auto& [pod, reason] : forecast.stranded)
            fail(pod->id, Text::tr("%1 would not be able to start again: %2").with(pod->name(), reason));
        for (const Claim* claim : forecast.startEmpty)
            fail(claim->id, Text::tr("Claim %1 would come back empty").with(claim->name()));
        forecast.comingBack.clear(); // None starts before all have gone.
        for (const auto& [budget, reason] : findBlockades(m_evidence, running, forecast, forecast.podDoubts))
            fail(budget->id, Text::tr("%1 would refuse the eviction: %2").with(budget->id.label(), reason));
        for (const auto& [resource, gap] : forecast.podDoubts.entries())
            if (gap.reason != Gap::Reason::NotCollected) // A file's plan is made again on the cluster.
                m_restart.links.push_back(Link::notRead(holderComesBack, *resource, gap));
        if (allOf(m_restart.links) == Truth::Holds)
            m_restart.links.push_back(Link::holds(
                holderComesBack,
                Text::tr(
                    "No PodDisruptionBudget is in the way, and each new pod fits on a node, going by what was read")));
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
