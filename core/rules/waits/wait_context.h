#pragma once

#include "core/rules/claims/rule_options.h"
#include "core/rules/scheduling/scheduler.h"
#include "core/rules/waits/wait.h"

#include <map>

namespace unknot {

/// What the providers of one search may look at, with what is too costly to work out for each object.
class WaitContext {
public:
    /// `whole`, if there is one, stands in for reading every kind.
    WaitContext(const Evidence& source, RuleOptions given, const Snapshot* whole);

    const Evidence& evidence;
    const RuleOptions options; // Always with the extended rules: a diagnosis uses all that Unknot knows.

    /// Every kind, in this namespace (empty: all).
    [[nodiscard]] const Snapshot& everythingIn(const QString& ns) const;
    Scheduler& scheduler();
    VolumeSources& volumes() { return m_volumes; }
    /// What the scheduler has had to do without.
    Doubts& doubts() { return m_doubts; }
    Listing<Attachment> attachmentsOf(const QString& volume);
    /// Those that a claim of this name left behind, and that no claim has now.
    std::vector<const Volume*> releasedFrom(const QString& ns, const QString& claim);
    /// The Bound volumes whose node affinity allows this node, sorted by name.
    std::vector<const Volume*> pinnedTo(const Node& node);
    /// The claims in this Namespace, or below this owner, whose volumes are erased with them.
    std::vector<const Claim*> erasableClaimsBelow(const Object& object);
    /// Whether a pod that could be the controller of a finalizer runs, in a sentence.
    const Text& controllerOf(const QString& finalizer, const QString& manager);

private:
    void indexErasable(const Claim& claim, const Object& dependent, std::set<QString>& seen);

    const Snapshot* m_whole;
    Doubts m_doubts;
    VolumeSources m_volumes{evidence};
    std::optional<Scheduler> m_scheduler;
    std::optional<std::multimap<QString, const Attachment*>> m_attachments;
    std::optional<Gap> m_attachmentGap;
    std::optional<std::multimap<ObjectId, const Volume*>> m_released;
    std::optional<std::multimap<std::pair<QString, QString>, const Volume*>>
        m_pinned;                // By a label that it needs, or none.
    std::set<QString> m_indexed; // Namespaces by name for the owners in them, and by UID for themselves.
    std::multimap<QString, const Claim*> m_erasable; // By the UID of each object that would take it along.
    std::map<std::pair<QString, QString>, Text> m_controllers;
};

/// Whether the claim has a volume that is erased when it goes.
bool isErasable(const Evidence& evidence, const Claim& claim);

} // namespace unknot
