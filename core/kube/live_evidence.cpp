#include "core/kube/live_evidence.h"

#include "core/kube/capture.h"
#include "core/kube/discovery.h"
#include "core/kube/reads.h"

namespace unknot {

const std::optional<Resource>& LiveEvidence::served(const Resource& resource) const {
    auto known = m_served.find(resource.kind);
    if (known == m_served.end())
        known = m_served.emplace(resource.kind, resolveVersion(*m_client, resource, m_discovered)).first;
    return known->second;
}

Lookup<Object> LiveEvidence::findObject(const Resource& resource, const QString& ns, const QString& name) const {
    const ObjectId id = resource.id(ns, name);
    const auto [lookup, isNew] = m_lookups.try_emplace(id);
    if (const auto listed = m_objects.find(id); isNew && listed != m_objects.end()) {
        lookup->second.object = listed->second.get();
    } else if (isNew) {
        try {
            if (const auto& versioned = served(resource))
                if (const ObjectPtr object = getOne(*m_client, *versioned, ns, name))
                    lookup->second.object = m_objects.emplace(id, object).first->second.get();
        } catch (const Error& error) {
            lookup->second.gap = gapFrom(error);
        }
    }
    return lookup->second;
}

Listing<Object> LiveEvidence::fetch(const Resource& resource, const Query& query) const {
    Listing<Object> listing;
    try {
        const auto& versioned = served(resource);
        if (!versioned)
            return listing;
        for (const ObjectPtr& object : listAll(*m_client, *versioned, query).items)
            listing.items.push_back(m_objects.try_emplace(object->id, object).first->second.get());
        std::ranges::sort(listing.items, std::less{}, &Object::id);
    } catch (const Error& error) {
        listing.gap = gapFrom(error);
    }
    return listing;
}

Listing<Object> LiveEvidence::listObjects(const Resource& resource, const Query& query) const {
    const QueryKey key{resource.kind, query.ns, query.labels.toString(), fieldSelectorOf(query)};
    if (!m_listings.contains(key))
        m_listings.emplace(key, fetch(resource, query));
    // The server's filter only saves traffic. This one decides.
    Listing<Object> listing = m_listings.at(key);
    std::erase_if(listing.items, [&](const Object* object) { return !query.matches(*object); });
    return listing;
}

const Snapshot& LiveEvidence::surroundings(const QString& kind, const QString& ns, const QString& /*name*/) const {
    auto known = m_surroundings.find({kind, ns});
    if (known == m_surroundings.end()) {
        Discovery discovery = discoverKinds(*m_client);
        const Store* store = storeSpelled(discovery.stores, kind);
        const NamespaceScope scope{
            namespacesAround(store != nullptr && store->resource.scope == Scope::Cluster ? QString() : ns)};
        known = m_surroundings.emplace(std::pair(kind, ns), capture(*m_client, scope, std::move(discovery))).first;
    }
    return known->second;
}

} // namespace unknot
