#include "core/fixes/remedies/common/replacement.h"

#include "core/fixes/remedies/common/warnings.h"
#include "core/rules/scheduling/incoming_pod.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

class ReplacementJudge {
public:
    ReplacementJudge(const Evidence& evidence, const std::vector<const Claim*>& claims, const Text& advice)
        : m_evidence(evidence), m_claims(claims), m_advice(advice) {}

    Restart judge(const std::vector<const Pod*>& pods) && {
        for (const Pod* pod : pods) {
            judgeReplacement(*pod);
            std::ranges::move(warnOfInputs(m_evidence, *pod), std::back_inserter(m_restart.warnings));
        }
        for (const Claim* claim : m_claims)
            judgeWebhooks(resources::claims, *claim);
        return std::move(m_restart);
    }

private:
    void fail(const ObjectId& about, Text statement) {
        m_restart.links.push_back(Link::fails(holderComesBack, std::move(statement)).on(about).advising(m_advice));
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
            return fail(pod.id, Text::tr("No controller that Unknot knows of would replace %1").with(pod.name()));
        if (!pod.finalizers.isEmpty())
            return fail(pod.id, Text::tr("%1 could stay Terminating because of its finalizers (%2)")
                                    .with(pod.id.label(), pod.finalizers.join(", ")));
        const auto [owner, gap] = m_evidence.findObject(*kind, pod.ns(), reference->name);
        if (gap)
            return m_restart.links.push_back(Link::notRead(holderComesBack, *kind, *gap));
        const StatefulSet* set = owner != nullptr ? owner->as<StatefulSet>() : nullptr;
        if (owner == nullptr || owner->uid != reference->uid || owner->terminating ||
            (set != nullptr && !wantsPod(*set, pod.name())))
            return fail(pod.id, Text::tr("%1 is gone, or would not recreate %2")
                                    .with(kind->id({}, reference->name).label(), pod.name()));
        m_restart.links.push_back(
            Link::holds(holderComesBack, Text::tr("%1 will replace %2").with(owner->id.label(), pod.name()))
                .on(owner->id));
        judgeWebhooks(pods, pod);
        judgeDryRuns(pod, *owner);
        if (auto changed = set != nullptr ? warnOfNewRevision(pod, *set) : std::nullopt)
            m_restart.warnings.push_back(std::move(*changed));
    }

    void judgeDryRuns(const Pod& pod, const Object& owner) {
        QStringList templates{QString()};
        for (const Claim* claim : m_claims)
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
                return m_restart.warnings.push_back(
                    {"admission-unproven",
                     Text::tr("No dry run could confirm that the API server would accept a new %1: %2.")
                         .with(pod.name(), answer.gap->cause),
                     answer.gap->reason != Gap::Reason::NotCollected, pod.id});
        }
    }

    const Evidence& m_evidence;
    const std::vector<const Claim*>& m_claims;
    const Text& m_advice;
    Restart m_restart;
};

} // namespace

Restart judgeReplacements(const Evidence& evidence, const std::vector<const Pod*>& pods,
                          const std::vector<const Claim*>& claims, const Text& advice) {
    return ReplacementJudge(evidence, claims, advice).judge(pods);
}

} // namespace unknot
