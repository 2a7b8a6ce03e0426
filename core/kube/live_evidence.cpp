#include "core/kube/live_evidence.h"

#include "core/kube/capture.h"
#include "core/kube/discovery.h"
#include "core/kube/reads.h"
#include "core/model/kind_names.h"

namespace unknot {

const std::optional<Resource>& LiveEvidence::served(const Resource& resource) const {
    auto known = m_served.find(resource.kind);
    if (known == m_served.end())
        known = m_served.emplace(resource.kind, resolveVersion(*m_client, resource)).first;
    return known->second;
}

Lookup<Object> LiveEvidence::findObject(const Resource& resource, const QString& ns, const QString& name) const {
    const ObjectId id = resource.id(ns, name);
    if (!m_objects.contains(id)) {
        Known known;
        try {
            if (const auto& versioned = served(resource))
                known.object = getOne(*m_client, *versioned, ns, name);
        } catch (const Error& error) {
            known.gap = gapFrom(error);
        }
        m_objects.emplace(id, known);
    }
    const Known& known = m_objects.at(id);
    return {known.object.get(), known.gap};
}

Listing<Object> LiveEvidence::fetch(const Resource& resource, const Query& query) const {
    Listing<Object> listing;
    try {
        const auto& versioned = served(resource);
        if (!versioned)
            return listing;
        for (const ObjectPtr& object : listAll(*m_client, *versioned, query).items) {
            Known& known = m_objects[object->id];
            if (!known.object)
                known = {object, std::nullopt};
            listing.items.push_back(known.object.get());
        }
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
    // What is cluster-scoped can own things in any namespace.
    const auto shelves = discoverKinds(*m_client).shelves;
    const auto named = std::ranges::find_if(
        shelves, [&](const auto& entry) { return isSpellingOf(kind, entry.second.resource, entry.second.shortNames); });
    const QString place = named != shelves.end() && named->second.resource.scope == Scope::Cluster ? QString() : ns;
    if (!m_surroundings.contains(place))
        m_surroundings.emplace(place, capture(*m_client, {place.isEmpty() ? QStringList() : QStringList{place}}));
    return m_surroundings.at(place);
}

} // namespace unknot
