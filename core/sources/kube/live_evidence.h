#pragma once

#include "core/model/question.h"
#include "core/model/snapshot.h"
#include "core/sources/kube/client.h"
#include "core/sources/kube/discovery.h"
#include "core/sources/kube/usage_reader.h"

#include <map>

namespace unknot {

/// Reads from the API server what a rule asks for, when it asks, and only once. Good for one proof.
/// The only evidence that can authorise a write.
class LiveEvidence final : public Evidence {
public:
    explicit LiveEvidence(Client& client) : m_client(&client) {}

    [[nodiscard]] QDateTime now() const override { return m_client->cluster()->serverTime(); }
    [[nodiscard]] Answer ask(const Question& question) const override;

private:
    using QueryKey = std::tuple<Kind, QString, QString, QString>;

    [[nodiscard]] const std::optional<Resource>& served(const Resource& resource) const;
    [[nodiscard]] std::vector<ObjectPtr> listIfServed(const Resource& resource, const Query& query) const;
    [[nodiscard]] Answer fetch(const Resource& resource, const Query& query) const;
    [[nodiscard]] Answer answer(const GetObject& get) const;
    [[nodiscard]] Answer answer(const ListObjects& list) const;
    [[nodiscard]] Answer answer(const GetSurroundings& around) const;
    [[nodiscard]] Answer answer(const Inquiry& inquiry) const;
    [[nodiscard]] Answer answer(const DryRun& run) const;
    [[nodiscard]] Answer answer(const AskPods& pods) const;
    [[nodiscard]] Answer answer(const GetUsage& get) const;
    [[nodiscard]] Answer answer(const GetLogSign& get) const;

    Client* m_client;
    // The first answer about an object stands, so that a proof sees one version of it.
    mutable std::map<ObjectId, ObjectPtr> m_objects;
    mutable std::map<ObjectId, Answer> m_lookups;
    mutable std::map<QString, Answer> m_inquiries;
    mutable std::map<QString, UsageReport> m_usage; // By node, or by Prometheus.
    mutable DiscoveryAnswers m_discovered;
    mutable std::map<QueryKey, Answer> m_listings;
    mutable std::map<Kind, std::optional<Resource>> m_served;
    mutable std::map<std::pair<QString, QString>, Snapshot> m_surroundings;
};

/// Creates the pod or the claim from the workload's template, as a dry run.
Answer askAdmission(Client& client, const DryRun& run);

/// One answer for each query, within a few seconds whatever the pods do. Throws Cancelled.
std::vector<Answer> askPods(const Client& client, std::span<const PodQuery> queries);

} // namespace unknot
