#pragma once

#include "core/model/objects.h"
#include "core/rules/scheduling/doubts.h"

#include <QHash>
#include <QSet>
#include <list>

namespace unknot {

/// How the pods on the nodes are read, and with that how much a forecast can judge.
enum class PodReading {
    /// Only those that a pod's own affinity and spread select. Resources, ports, attachment limits, quotas and
    /// admission are then not judged: it is for the guard, which asks only whether a pod's disks strand it.
    OwnTerms,
    ByNode, // Those of each node that matters, so that a record holds no others.
    AtOnce  // All in one list, to place many pods.
};

/// An anti-affinity term, and a pod on a node that it keeps another away from.
struct Repulsion {
    const Pod* rival = nullptr;
    const PodAffinityTerm* term = nullptr;
};

/// The pods that take up a place on a node.
class ScheduledPods {
public:
    using Pods = std::vector<const Pod*>;

    ScheduledPods(const Evidence& evidence, PodReading reading, Doubts& doubts)
        : m_evidence(evidence), m_reading(reading), m_doubts(doubts) {}

    void forget(const ObjectId& pod) { m_forgotten.insert({pod.ns, pod.name}); }
    /// Counts a pod that has just been placed, as the scheduler does before it is bound.
    void assume(Pod pod);

    // `ns` is the namespace of the pod that asks. A user who may not list all pods can often list those.
    Pods on(const QString& node, const QString& ns);
    Pods selectedBy(const PodAffinityTerm& term, const QString& ns);
    /// Those whose own terms select a pod with these labels.
    std::vector<Repulsion> repelling(const Labels& labels, const QString& ns, const QString& onlyOnNode = {});
    bool selects(const PodAffinityTerm& term, const QString& ownNamespace, const QString& ns, const Labels& labels);

    /// Set if a read failed, or not even the pods of `ns` could be read.
    [[nodiscard]] const std::optional<Gap>& gapNearby() const { return m_gapNearby; }

private:
    Pods read(const Query& query, const QString& ns);
    [[nodiscard]] bool takesUpAPlace(const Pod& pod) const;

    const Evidence& m_evidence;
    PodReading m_reading;
    Doubts& m_doubts;
    std::optional<Gap> m_gapNearby;
    QSet<std::pair<QString, QString>> m_forgotten;
    std::optional<QHash<QString, Pods>> m_byNode;      // Only when reading at once.
    std::vector<std::pair<Query, Pods>> m_longAnswers; // Each pod of a large workload asks the same.

    std::list<Pod> m_assumed;
    QHash<QString, Pods> m_assumedByNode;
    QHash<QString, Pods> m_assumedByLabel;         // All are also under the empty label.
    QHash<QString, Pods> m_assumedByRepelledLabel; // By a label that a term of theirs needs, or the empty one.
};

} // namespace unknot
