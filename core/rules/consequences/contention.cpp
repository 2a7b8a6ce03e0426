#include "core/rules/consequences/contention.h"

#include "core/rules/scheduling/scheduler.h"

namespace unknot {

namespace {

constexpr size_t mostTried = 120;

class Contention {
public:
    Contention(const ForecastInput& input, const Disruption& disruption, const Forecast& forecast,
               const std::vector<PlacedPod>& placed)
        : m_cluster(input.cluster()), m_gone(forecast.gone),
          m_supposed{.gone = forecast.gone.inOrder, .cordoned = disruption.cordoned, .keepsLostNodes = true},
          m_placed(placed) {}

    std::optional<Text> find() && {
        if (m_placed.size() <= mostTried)
            findWaitingPods();
        if (m_placed.size() > mostTried || m_waiting.size() > mostTried)
            return Text::tr("so many pods need a node at once that one may take the room that another needs");
        for (const PlacedPod& each : m_placed) {
            if (auto cause = overAPartner(each))
                return cause;
            if (auto cause = overAClaim(each))
                return cause;
            if (auto cause = overRoom(each))
                return cause;
        }
        return std::nullopt;
    }

private:
    /// Those without a node that would fit one. It stops once there are too many to try.
    void findWaitingPods() {
        const std::set<ObjectId> gone = m_gone.ids();
        Scheduler scheduler(m_cluster, PodReading::AtOnce, m_known, m_supposed);
        for (const Pod* pod : m_cluster.list<Pod>({.only = Only::PendingPods}).items) {
            if (m_waiting.size() > mostTried)
                return;
            if (!pod->nodeName.isEmpty() || !pod->isLive() || gone.contains(pod->id))
                continue;
            IncomingPod waiting = IncomingPod::waiting(m_cluster, *pod, m_known);
            if (scheduler.find(waiting).node != nullptr)
                m_waiting.push_back(std::move(waiting));
        }
    }

    /// The partner may still be on its old node, or choose one without room for both.
    std::optional<Text> overAPartner(const PlacedPod& placed) {
        const IncomingPod& pod = placed.pod;
        ScheduledPods pods(m_cluster, PodReading::ByNode, m_known);
        for (const PodAffinityTerm& term : pod.needs.further.affinity)
            for (const auto& [other, node] : m_placed)
                if (other.id != pod.id && pods.selects(term, pod.id.ns, other.id.ns, other.needs.labels))
                    return Text::tr("pod affinity requires %1 to run near %2, which also has to move")
                        .with(pod.id.name, other.id.name);
        return std::nullopt;
    }

    std::optional<Text> overAClaim(const PlacedPod& placed) {
        for (const IncomingPod& rival : m_waiting)
            for (const auto& [claim, volume] : placed.pod.bound)
                if (rival.id.ns == placed.pod.id.ns && !volume->attachesToManyNodes() &&
                    std::ranges::count(rival.bound, claim, &IncomingPod::BoundClaim::name) > 0)
                    return Text::tr("%1 waits for claim %2 too, and may get it first").with(rival.id.name, claim);
        return std::nullopt;
    }

    /// It comes last, after all others have crowded onto its node.
    std::optional<Text> overRoom(const PlacedPod& last) {
        Scheduler crowded(m_cluster, PodReading::ByNode, m_known, m_supposed);
        const auto crowdIn = [&](IncomingPod other) {
            other.formerNode = last.node;
            if (other.id != last.pod.id)
                crowded.place(other);
        };
        std::ranges::for_each(m_waiting, crowdIn);
        std::ranges::for_each(m_placed, crowdIn, &PlacedPod::pod);
        const Placement placement = crowded.find(last.pod);
        if (placement.node != nullptr)
            return std::nullopt;
        if (placement.filter == Filter::PodTopologySpread)
            return Text::tr("%1 may stay Pending, because its topology spread constraint still counts a lost node "
                            "until the Node object is deleted")
                .with(last.pod.id.name);
        return Text::tr("another pod that needs a node may take the room that %1 needs").with(last.pod.id.name);
    }

    const Evidence& m_cluster;
    const Collection& m_gone;
    Supposition m_supposed;
    const std::vector<PlacedPod>& m_placed;
    std::vector<IncomingPod> m_waiting;
    Doubts m_known; // The forecast has noted what was not read.
};

} // namespace

std::optional<Text> findContention(const ForecastInput& input, const Disruption& disruption, const Forecast& forecast,
                                   const std::vector<PlacedPod>& placed) {
    if (placed.empty())
        return std::nullopt;
    return Contention(input, disruption, forecast, placed).find();
}

} // namespace unknot
