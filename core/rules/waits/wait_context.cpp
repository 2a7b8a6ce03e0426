#include "core/rules/waits/wait_context.h"

#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/finalizers.h"

namespace unknot {

namespace {

RuleOptions extended(RuleOptions options) {
    options.rules = Rules::Extended;
    return options;
}

} // namespace

WaitContext::WaitContext(const Evidence& source, RuleOptions given, const Snapshot* whole)
    : evidence(source), options(extended(std::move(given))), m_whole(whole) {}

const Snapshot& WaitContext::everythingIn(const QString& ns) const {
    static const Snapshot nothingRead({}, {});
    const Snapshot* all =
        m_whole != nullptr ? m_whole : evidence.ask(GetSurroundings{resources::pods.plural, ns, {}}).surroundings;
    return all != nullptr ? *all : nothingRead;
}

Scheduler& WaitContext::scheduler() {
    using enum PodReading;
    return m_scheduler ? *m_scheduler : m_scheduler.emplace(evidence, m_whole != nullptr ? AtOnce : ByNode, m_doubts);
}

Listing<Attachment> WaitContext::attachmentsOf(const QString& volume) {
    if (!m_attachments) {
        const auto [all, gap] = evidence.list<Attachment>();
        m_attachmentGap = gap;
        m_attachments.emplace();
        for (const Attachment* each : all)
            m_attachments->emplace(each->volume, each);
    }
    Listing<Attachment> found{{}, m_attachmentGap};
    for (auto [each, end] = m_attachments->equal_range(volume); each != end; ++each)
        found.items.push_back(each->second);
    return found;
}

std::vector<const Volume*> WaitContext::releasedFrom(const QString& ns, const QString& claim) {
    if (!m_released) {
        m_released.emplace();
        for (const Volume* each : evidence.list<Volume>({.only = Only::LeftVolumes}).items)
            if (each->phase == u"Released" && each->isRetained())
                m_released->emplace(resources::claims.id(each->claimRef.ns, each->claimRef.name), each);
    }
    std::vector<const Volume*> found;
    for (auto [each, end] = m_released->equal_range(resources::claims.id(ns, claim)); each != end; ++each)
        found.push_back(each->second);
    return found;
}

std::vector<const Volume*> WaitContext::pinnedTo(const Node& node) {
    if (!m_pinned) {
        m_pinned.emplace();
        for (const Volume* each : evidence.list<Volume>().items) {
            for (const NodeSelectorTerm& term :
                 each->phase == u"Bound" ? each->requiredNodeAffinity : std::vector<NodeSelectorTerm>()) {
                const auto needed =
                    std::ranges::find(term.labels.requirements, Requirement::Operator::In, &Requirement::op);
                if (needed == term.labels.requirements.end())
                    m_pinned->emplace(std::pair<QString, QString>(), each);
                for (const QString& value : needed == term.labels.requirements.end() ? QStringList() : needed->values)
                    m_pinned->emplace(std::pair(needed->key, value), each);
            }
        }
    }
    std::vector<const Volume*> found;
    const auto addThoseWith = [&](const QString& key, const QString& value) {
        for (auto [each, end] = m_pinned->equal_range({key, value}); each != end; ++each)
            if (matchesAnyTerm(each->second->requiredNodeAffinity, node))
                found.push_back(each->second);
    };
    addThoseWith({}, {});
    for (const auto& [key, value] : node.labels.asKeyValueRange())
        addThoseWith(key, value);
    std::ranges::sort(found, std::less{}, &Volume::name);
    return found;
}

bool isErasable(const Evidence& evidence, const Claim& claim) {
    const Volume* volume = judgeBound(evidence, claim.ns(), claim.name()).volume;
    return volume != nullptr && !volume->isRetained();
}

void WaitContext::indexErasable(const Claim& claim, const Object& dependent, std::set<QString>& seen) {
    for (const OwnerReference& reference : dependent.owners) {
        if (!seen.insert(reference.uid).second)
            continue;
        const Resource* kind = resources::known(reference.kind);
        const Object* owner = nullptr;
        if (kind != nullptr)
            owner = evidence.findObject(*kind, claim.ns(), reference.name).object;
        else
            owner = everythingIn(claim.ns()).withId({reference.kind, claim.ns(), reference.name});
        if (owner != nullptr && owner->as<Pod>() != nullptr && isEphemeralClaimOf(*owner->as<Pod>(), claim))
            continue;
        m_erasable.emplace(reference.uid, &claim);
        if (owner != nullptr && owner->uid == reference.uid)
            indexErasable(claim, *owner, seen);
    }
}

std::vector<const Claim*> WaitContext::erasableClaimsBelow(const Object& object) {
    if (object.as<Claim>() != nullptr || object.as<Volume>() != nullptr || object.as<Attachment>() != nullptr)
        return {};
    if (object.id.kind == resources::namespaces.kind) {
        if (m_indexed.insert(object.uid).second)
            for (const Claim* claim : evidence.list<Claim>({object.name()}).items)
                if (isErasable(evidence, *claim))
                    m_erasable.emplace(object.uid, claim);
    } else if (m_indexed.insert(object.ns()).second) { // What is cluster-scoped can own claims in every namespace.
        for (const Claim* claim : evidence.list<Claim>({object.ns()}).items) {
            std::set<QString> seen;
            if (!claim->owners.empty() && isErasable(evidence, *claim))
                indexErasable(*claim, *claim, seen);
        }
    }
    std::vector<const Claim*> claims;
    for (auto [each, end] = m_erasable.equal_range(object.uid); each != end; ++each)
        claims.push_back(each->second);
    return claims;
}

const Text& WaitContext::controllerOf(const QString& finalizer, const QString& manager) {
    const auto [entry, isNew] = m_controllers.try_emplace({finalizer, manager});
    if (isNew)
        entry->second = describeControllerOf(evidence, finalizer, manager);
    return entry->second;
}

} // namespace unknot
