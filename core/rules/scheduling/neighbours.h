#pragma once

#include "core/rules/scheduling/newcomer.h"

#include <list>
#include <set>

namespace unknot {

/// The pods that are on the nodes, and what they hold against a newcomer.
class Neighbours {
public:
    enum class Reading {
        OwnTerms, // Only the pods that the newcomer's own terms select. Resources and ports are not judged.
        ByNode,   // Asks for the pods of each node that matters, so that a record holds no others.
        AtOnce    // Lists all pods once, for many newcomers.
    };
    using Nodes = std::map<QString, const Node*>;

    Neighbours(const Evidence& evidence, const Nodes& nodes, Reading reading, Doubts& doubts)
        : m_evidence(evidence), m_nodes(nodes), m_reading(reading), m_doubts(doubts) {}

    void forget(const ObjectId& pod) { m_forgotten.insert(pod); }
    void welcome(const Newcomer& newcomer, const Node& node);
    /// Reads what bears on one newcomer. The calls below are about that one.
    void expect(const Newcomer& newcomer);
    /// By affinity, anti-affinity or topology spread.
    [[nodiscard]] std::optional<Text> objectionTo(const Node& node) const;
    /// By resources or host ports.
    std::optional<Text> shortageOn(const Node& node);

private:
    struct Resident {
        ObjectId id;
        const Node* node = nullptr;
        PodNeeds needs;
    };
    using Residents = std::vector<const Resident*>;
    struct Ban {
        QString topologyKey;
        const Resident* by = nullptr;
    };

    Residents residents(const Query& query);
    const Resident* residentFor(const Pod& pod);
    bool selects(const AntiAffinityTerm& term, const QString& bearersNamespace, const QString& ns,
                 const Labels& labels);
    Residents selectedBy(const AntiAffinityTerm& term);
    void countSpread(const SpreadConstraint& constraint);

    const Evidence& m_evidence;
    const Nodes& m_nodes;
    Reading m_reading;
    Doubts& m_doubts;
    std::set<ObjectId> m_forgotten;
    std::map<const Pod*, Resident> m_residents;
    std::list<Resident> m_welcomed;
    std::optional<std::map<QString, std::vector<const Pod*>>> m_byNode; // Only when reading at once.
    std::vector<const Pod*> m_withAntiAffinity;                         // Likewise.

    struct Spread {
        SpreadConstraint constraint;
        QMap<QString, int> counts; // By domain.
        int least = 0;
    };
    const Newcomer* m_newcomer = nullptr;
    std::vector<Ban> m_bans;
    std::optional<Residents> m_company; // Those that all of its affinity terms select, if it must be near one.
    std::vector<Spread> m_spreads;
};

} // namespace unknot
