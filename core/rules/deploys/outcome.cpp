#include "core/rules/deploys/outcome.h"

#include "core/rules/claims/maker.h"
#include "core/rules/deploys/managers.h"
#include "core/rules/deploys/tools.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {

namespace {

Snapshot withEdits(const Changes& changes) {
    std::map<Kind, Store> stores = changes.snapshot.stores();
    for (const auto& [id, edited] : changes.edited)
        *std::ranges::find(stores.at(id.kind).objects, id, &Object::id) = edited;
    return {std::move(stores), changes.snapshot.now(), changes.snapshot.kinds(), changes.snapshot.lostFiles()};
}

class Aftermath {
public:
    Aftermath(Changes& changes, const OwnershipGraph& graph)
        : m_changes(changes), m_graph(graph), m_snapshot(graph.snapshot()) {}

    Impact of(Action action, ImpactOptions options) {
        const Objects targets = objectsOf(m_changes.deleted);

        for (const ObjectId& pod : m_changes.withdrawn)
            options.withdrawn.insert(m_snapshot.withId(pod));
        options.takenAlong = [this](const Object& removed) { return takenAlong(removed); };
        Impact impact = impactOf(m_graph, action, targets, options);
        impact.spared = m_changes.spared;
        impact.notUnderstood = m_changes.notUnderstood;
        impact.unseen = m_changes.unseen;
        impact.warnings.insert(impact.warnings.begin(), m_changes.warnings.begin(), m_changes.warnings.end());
        impact.dataDoubts.noteAll(m_changes.doubts);
        for (const auto& [kind, ns, gap] : impact.unseen)
            impact.dataDoubts.leaveOpen(
                resources::definitions,
                Text::tr("it affects objects of the kind %1, and %2").with(kind.name, gap.cause));
        doubtHalfBindings(impact);
        doubtWhoSuffers(impact);
        forgiveMended(impact);
        addPossibleLosses(impact);
        return impact;
    }

private:
    /// Each once.
    [[nodiscard]] Objects objectsOf(const std::vector<ObjectId>& ids) const {
        Objects objects;
        ObjectSet seen;
        for (const ObjectId& id : ids)
            if (const Object* object = &m_graph.canonical(*m_snapshot.withId(id)); seen.insert(object).second)
                objects.push_back(object);
        return objects;
    }

    Objects takenAlong(const Object& removed) {
        const size_t before = m_changes.deleted.size();
        if (const auto* application = removed.as<ArgoApplication>())
            argoDelete(m_changes, *application, m_changes.named.contains(removed.id));
        else if (const auto* kustomization = removed.as<Kustomization>())
            fluxDelete(m_changes, *kustomization);
        else if (const auto* release = removed.as<HelmRelease>())
            fluxDelete(m_changes, *release);
        return objectsOf({m_changes.deleted.begin() + std::ptrdiff_t(before), m_changes.deleted.end()});
    }

    /// What the deploy makes again is not missed, nor is what the new manifests no longer use. What goes with a
    /// container or an owner is not spared.
    void forgiveMended(Impact& impact) const {
        std::erase_if(impact.broken, [&](const Impact::Casualty& casualty) {
            const ObjectId& lost = casualty.chain.back();
            return m_changes.applied.contains(lost) ||
                   std::ranges::any_of(m_graph.lineage(*m_snapshot.withId(casualty.id)), [&](const Object* each) {
                       const auto applied = m_changes.applied.find(each->id);
                       const auto isLost = [&](const Use& use) {
                           return use.resource->kind == lost.kind && use.name == lost.name;
                       };
                       return applied != m_changes.applied.end() && std::ranges::none_of(applied->second->uses, isLost);
                   });
        });
        std::erase_if(impact.spared, [&](const Impact::Remark& each) {
            return std::ranges::count(impact.deleted, each.id, &Impact::Casualty::id) > 0;
        });
    }

    /// One further forecast, in which all that may go does.
    void addPossibleLosses(Impact& impact) {
        for (const Impact::Remark& each : impact.spared)
            if (const Volume* volume = each.id.kind == resources::claims.kind
                                           ? judgeBound(m_snapshot, each.id.ns, each.id.name).volume
                                           : nullptr)
                impact.volumesAtStake.emplace(volume->name(), volume->claimRef.ns);
        if (!m_changes.perhaps.empty()) {
            const Forecast forecast = foreseeTheWorst();
            for (const VolumeFate& each : forecast.volumes) {
                const auto isErasedAnyway = [&](const Impact::Disk& disk) {
                    return disk.id == each.volume->id && disk.fate == VolumeFate::Fate::Destroyed;
                };
                if (each.isEphemeral || std::ranges::any_of(impact.disks, isErasedAnyway))
                    continue;
                impact.volumesAtStake.emplace(each.volume->name(), each.volume->claimRef.ns);
                if (each.fate == VolumeFate::Fate::Destroyed)
                    impact.possibleLosses.push_back(possibleLossOf(forecast.gone, each));
            }
        }
    }

    /// By what is changed in a way that is not understood.
    [[nodiscard]] bool mayBeScaled(const StatefulSet& set) const {
        const Objects lineage = m_graph.lineage(set);
        return std::ranges::any_of(m_changes.perhaps, [&](const Changes::Perhaps& each) {
            return each.isOnlyChanged &&
                   (std::ranges::count(lineage, each.id, &Object::id) > 0 ||
                    std::ranges::count(deployedBy(m_snapshot, *m_snapshot.withId(each.id)), &set) > 0);
        });
    }

    /// A dump that was filtered shows it by a claim without its volume, or the other way round.
    void doubtHalfBindings(Impact& impact) const {
        for (const Impact::Casualty& each : impact.deleted)
            if (const Claim* claim = m_snapshot.withId(each.id)->as<Claim>();
                claim != nullptr && claim->phase == QString("Bound") &&
                m_snapshot.find<Volume>({}, claim->volumeName).isAbsent())
                impact.dataDoubts.leaveOpen(resources::volumes,
                                            Text::tr("the source lacks the volume of claim %1").with(claim->name()));
        for (const Volume* volume : m_snapshot.list<Volume>().items)
            if (const auto& [ns, name, uid] = volume->claimRef; volume->phase == u"Bound" && !volume->isRetained() &&
                                                                m_changes.namespaces.contains(ns) &&
                                                                m_snapshot.find<Claim>(ns, name).isAbsent())
                impact.dataDoubts.leaveOpen(
                    resources::claims,
                    Text::tr("the source lacks claim %1, to which volume %2 is bound").with(name, volume->name()));
    }

    /// Only the deletions that are certain were followed to the pods and objects that need them.
    void doubtWhoSuffers(Impact& impact) const {
        for (Doubts* doubts : {&impact.podDoubts, &impact.userDoubts}) {
            doubts->noteAll(m_changes.unreadRemovals);
            doubts->noteAll(m_changes.doubts);
            if (!m_changes.perhaps.empty())
                doubts->leaveOpen(resources::definitions, Text::tr("it may delete more than Unknot can foresee"));
        }
    }

    Forecast foreseeTheWorst() {
        std::vector<ObjectId> ids = m_changes.deleted;
        std::ranges::transform(m_changes.perhaps, std::back_inserter(ids), &Changes::Perhaps::id);
        const auto worstOf = [this](const Object& removed) {
            const size_t before = m_changes.perhaps.size();
            // A change can prune what a deletion would leave.
            const bool mayPrune = std::ranges::any_of(
                m_changes.perhaps, [&](const auto& each) { return each.isOnlyChanged && each.id == removed.id; });
            Objects taken = mayPrune ? deployedBy(m_snapshot, removed) : takenAlong(removed);
            if (const auto* set = removed.as<StatefulSet>();
                set != nullptr && set->whenScaled.valueOr("Delete") == u"Delete" && mayBeScaled(*set))
                for (const ObjectId& claim : claimsUsedBy(m_snapshot, *set))
                    if (ordinalOfClaim(*set, claim.name))
                        taken.push_back(m_snapshot.withId(claim));
            for (const Changes::Perhaps& each : std::span(m_changes.perhaps).subspan(before))
                taken.push_back(m_snapshot.withId(each.id));
            return taken;
        };
        return foresee({.evidence = m_snapshot, .graph = &m_graph, .heedsProtections = true, .takenAlong = worstOf},
                       {.deleted = objectsOf(ids)});
    }

    [[nodiscard]] Warning possibleLossOf(const Collection& gone, const VolumeFate& fate) const {
        auto cause = m_changes.perhaps.end();
        for (const Object* each = gone.contains(fate.cause) ? fate.cause : fate.volume;
             each != nullptr && cause == m_changes.perhaps.end(); each = gone.causes.at(each))
            cause = std::ranges::find(m_changes.perhaps, each->id, &Changes::Perhaps::id);
        const Changes::Perhaps& perhaps = cause != m_changes.perhaps.end() ? *cause : m_changes.perhaps.front();
        const Text data = Text::tr("Volume %1 of claim %2 (%3)")
                              .with(fate.volume->name(), fate.volume->claimRef.name, sizeInWords(fate.volume->bytes()));
        if (perhaps.isOnlyChanged)
            return {"not-understood",
                    Text::tr("%1 will be erased if the change to %2 deletes that claim").with(data, perhaps.id.label()),
                    false, perhaps.id};
        return {"may-erase", Text::tr("%1 may be erased: %2").with(data, perhaps.reason), false,
                fate.cause != nullptr ? fate.cause->id : fate.volume->id};
    }

    Changes& m_changes;
    const OwnershipGraph& m_graph;
    const Snapshot& m_snapshot;
};

} // namespace

Impact outcomeOf(Changes changes, Action action, ImpactOptions options, const OwnershipGraph* graph) {
    findEmptyStarts(changes);
    if (graph != nullptr && changes.edited.empty())
        return Aftermath(changes, *graph).of(action, std::move(options));
    const std::optional<Snapshot> edited = changes.edited.empty() ? std::nullopt : std::optional(withEdits(changes));
    return Aftermath(changes, OwnershipGraph(edited ? *edited : changes.snapshot)).of(action, std::move(options));
}

} // namespace unknot
