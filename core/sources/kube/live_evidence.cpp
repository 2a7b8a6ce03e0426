#include "core/sources/kube/live_evidence.h"

#include "core/sources/kube/capture.h"
#include "core/sources/kube/discovery.h"
#include "core/sources/kube/pod_log.h"
#include "core/sources/kube/reads.h"

namespace unknot {

const std::optional<Resource>& LiveEvidence::served(const Resource& resource) const {
    auto known = m_served.find(resource.kind);
    if (known == m_served.end())
        known = m_served.emplace(resource.kind, resolveVersion(*m_client, resource, m_discovered)).first;
    return known->second;
}

Answer LiveEvidence::ask(const Question& question) const {
    // These use clients of their own.
    if (m_client->isRehearsing() &&
        (std::holds_alternative<GetSurroundings>(question) || std::holds_alternative<AskPods>(question)))
        return {.gap = Gap{Gap::Reason::Failed, Text::tr("still loading")}};
    return std::visit([this](const auto& each) { return answer(each); }, question);
}

Answer LiveEvidence::answer(const GetObject& get) const {
    const ObjectId id = get.resource.id(get.ns, get.name);
    const auto [lookup, isNew] = m_lookups.try_emplace(id);
    if (const auto listed = m_objects.find(id); isNew && listed != m_objects.end()) {
        lookup->second.objects = {listed->second.get()};
    } else if (isNew) {
        try {
            if (const auto& versioned = served(get.resource))
                if (const ObjectPtr object = getOne(*m_client, *versioned, get.ns, get.name))
                    lookup->second.objects = {m_objects.emplace(id, object).first->second.get()};
        } catch (const Error& error) {
            lookup->second.gap = gapFrom(error);
        }
    }
    return lookup->second;
}

std::vector<ObjectPtr> LiveEvidence::listIfServed(const Resource& resource, const Query& query) const {
    const auto& versioned = served(resource);
    if (!versioned)
        return {};
    try {
        return listAll(*m_client, *versioned, query).items;
    } catch (const ApiError& error) {
        // A kind with a fixed version can be newer than the server. Only discovery can rule out another version.
        Resource anyVersion = resource;
        anyVersion.version.clear();
        if (error.saysAbsent() && !resource.kind.group.isEmpty() &&
            !resolveVersion(*m_client, anyVersion, m_discovered))
            return {};
        throw;
    }
}

Answer LiveEvidence::fetch(const Resource& resource, const Query& query) const {
    Answer listing;
    try {
        for (const ObjectPtr& object : listIfServed(resource, query))
            listing.objects.push_back(m_objects.try_emplace(object->id, object).first->second.get());
        std::ranges::sort(listing.objects, std::less{}, &Object::id);
    } catch (const Error& error) {
        listing.gap = gapFrom(error);
    }
    return listing;
}

Answer LiveEvidence::answer(const ListObjects& list) const {
    const Query& query = list.query;
    QueryKey key{list.resource.kind, {}, {}, {}}; // All of them answer any narrower question too.
    if (const auto all = m_listings.find(key); all == m_listings.end() || all->second.gap)
        key = {list.resource.kind, query.ns, query.labels.toString(), fieldSelectorOf(query)};
    if (!m_listings.contains(key))
        m_listings.emplace(key, fetch(list.resource, query));
    // The server's filter only saves traffic. This one decides.
    Answer listing = m_listings.at(key);
    std::erase_if(listing.objects, [&](const Object* object) { return !query.matches(*object); });
    return listing;
}

Answer LiveEvidence::answer(const GetSurroundings& around) const {
    const std::pair key(around.kind, around.ns);
    auto known = m_surroundings.find(key);
    if (known == m_surroundings.end()) {
        Discovery discovery = discoverKinds(*m_client);
        const Store* store = storeSpelled(discovery.stores, around.kind);
        const NamespaceScope scope{
            namespacesAround(store != nullptr && store->resource.scope == Scope::Cluster ? QString() : around.ns)};
        known = m_surroundings.emplace(key, capture(*m_client, scope, std::move(discovery))).first;
    }
    return {.surroundings = &known->second};
}

Answer LiveEvidence::answer(const DryRun& run) const {
    const auto [known, isNew] = m_inquiries.try_emplace(keyOf(run));
    if (isNew)
        known->second = askAdmission(*m_client, run);
    return known->second;
}

Answer LiveEvidence::answer(const AskPods& pods) const {
    std::vector<PodQuery> unasked;
    std::ranges::copy_if(pods.queries, std::back_inserter(unasked),
                         [&](const PodQuery& query) { return !m_inquiries.contains(keyOf(query)); });
    const std::vector<Answer> fresh = askPods(*m_client, unasked);
    for (size_t index = 0; index < unasked.size(); ++index)
        m_inquiries.emplace(keyOf(unasked[index]), fresh[index]);
    Answer all;
    for (const PodQuery& query : pods.queries)
        all.each.push_back(m_inquiries.at(keyOf(query)));
    return all;
}

Answer LiveEvidence::answer(const GetUsage& get) const {
    const auto from = [&](const QString& source, UsageReport (*read)(Client&, const QString&)) {
        if (!m_usage.contains(source))
            m_usage.emplace(source, read(*m_client, source));
        return m_usage.at(source).answerFor(get.claim);
    };
    if (!isMeasurable(*this, get.claim))
        return {};
    if (const QString prometheus = m_client->cluster()->prometheus(); !prometheus.isEmpty())
        return from(prometheus, UsageReport::ofPrometheus);
    auto [pods, gap] = list<Pod>({get.claim.ns()});
    std::erase_if(pods, [&](const Pod* pod) { return !claimsOf(*pod).contains(get.claim.name()); });
    std::ranges::stable_partition(pods, &Pod::ready);
    for (const Pod* pod : pods)
        if (const QString node = kubeletToAsk(*this, *pod); !node.isEmpty())
            return from(node, UsageReport::ofKubelet);
    return {.gap = gap};
}

Answer LiveEvidence::answer(const GetLogSign& get) const {
    const QString key = keyOf(get);
    if (!m_inquiries.contains(key))
        m_inquiries.emplace(key, readLogSign(*m_client, get.pod));
    return m_inquiries.at(key);
}

Answer LiveEvidence::answer(const Inquiry& inquiry) const {
    const QString key = keyOf(inquiry);
    if (const auto known = m_inquiries.find(key); known != m_inquiries.end())
        return known->second;
    const Request request{.method = inquiry.review ? Method::Post : Method::Get,
                          .path = inquiry.path,
                          .query = inquiry.parameters,
                          .body = inquiry.review,
                          .timeout = inquiry.timeout};
    if (!request.isHarmless()) // During a run, this client could send it.
        throw std::logic_error("An inquiry must not change the cluster");
    Answer reply;
    try {
        reply.facts = inquiry.pick(m_client->send(request));
    } catch (const Error& error) {
        reply.gap = gapFrom(error);
    }
    return m_inquiries.emplace(key, reply).first->second;
}

} // namespace unknot
