#include "core/findings/scan.h"

#include "core/findings/account_findings.h"
#include "core/findings/claim_findings.h"
#include "core/findings/ownership_findings.h"

namespace unknot {

QString findingTypeName(FindingType type) {
    static const QStringList names{"stuck-claim",    "stale-token",    "shared-dependent",
                                   "leaked-binding", "dangling-owner", "invalid-owner"};
    return names.at(static_cast<int>(type));
}

std::vector<TopicPtr> Scan::causes() const {
    std::vector<TopicPtr> topics;
    std::set<const Topic*> seen;
    for (const Finding& finding : findings)
        if (seen.insert(finding.topic.get()).second)
            topics.push_back(finding.topic);
    return topics;
}

Scan scan(const Snapshot& snapshot, const Evidence& claimEvidence, const ScanRequest& request) {
    Scan result{.unread = snapshot.unread(request.namespaces)};
    addClaimFindings(snapshot, claimEvidence, request, result);
    addAccountFindings(snapshot, request, result);
    addOwnershipFindings(snapshot, request, result);
    // Of one type, what can be fixed from here comes first.
    std::ranges::stable_sort(result.findings, std::less{}, [](const Finding& finding) {
        return std::pair(finding.type, -countOf(finding.topic->remedies));
    });

    int objects = 0;
    int pods = 0;
    for (const auto& [kind, store] : snapshot.stores()) {
        const auto covered = static_cast<int>(std::ranges::count_if(
            store.objects, [&](const ObjectPtr& object) { return request.covers(object->ns()); }));
        objects += covered;
        pods += kind == resources::pods.kind ? covered : 0;
    }
    result.checked = Text::tr("Checked %1 for stuck claims, and %2 for ownership hazards.")
                         .with(Text::tr("%n pod(s)", nullptr, pods), Text::tr("%n object(s)", nullptr, objects));
    return result;
}

Text consequenceOfUnread(const Kind& kind) {
    const Resource* declared = resources::known(kind);
    switch (declared != nullptr ? declared->need : Need::Ownership) {
    case Need::StuckPods:
        return Text::tr("stuck pods cannot be found");
    case Need::Unbind:
        return Text::tr("no unbind can be proven");
    case Need::Exemption:
        return Text::tr("no claim can be exempt from Gate 3");
    case Need::Pause:
        return Text::tr("a pause cannot be ruled out");
    case Need::SharedAccount:
        return Text::tr("a shared account can go unnoticed");
    case Need::Ownership:
    case Need::OnRequest:
        break;
    }
    return Text::tr("ownership hazards among these can go unnoticed");
}

const PlanRequest* Topic::suggestedRemedy() const {
    if (remedies.empty())
        return nullptr;
    const PlanRequest& first = remedies.front();
    const bool isAChoice =
        !first.options.chosenClaims.isEmpty() || first.remedy == Remedy::Restore || first.remedy == Remedy::Retire;
    return isAChoice ? nullptr : &first;
}

} // namespace unknot
