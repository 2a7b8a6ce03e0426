#include "core/findings/account_findings.h"

#include "core/ownership/stale_tokens.h"
#include "core/plans/simplyblock.h"

namespace unknot {

namespace {

TopicPtr staleTokenTopic(const ObjectId& account, const std::vector<StaleToken>& pods) {
    const bool missing = pods.front().account == nullptr;
    Topic topic{
        .key = "stale-token " + account.toString(),
        .type = FindingType::StaleToken,
        .ns = account.ns,
        .title = Text::tr("%n pod(s) with a stale token", nullptr, countOf(pods)),
        .subtitle = Text::join({account.ns, account.name}, " · "),
        .headline =
            (missing
                 ? Text::tr("The API server answers 401 to %n pod(s), because ServiceAccount %1 is gone.", nullptr,
                            countOf(pods))
                 : Text::tr(
                       "The API server answers 401 to %n pod(s), because ServiceAccount %1 was deleted and made anew.",
                       nullptr, countOf(pods)))
                .with(account.name)};
    topic.diagram.add({account, missing ? Text::tr("missing") : Text::tr("has a new UID"), Diagram::NodeStyle::Hazard});
    QDateTime last;
    for (const StaleToken& stale : pods) {
        last = std::max(last, stale.healsAt);
        topic.proof.push_back(stale.link());
        topic.diagram.add({stale.pod->id, Text::tr("gets 401"), Diagram::NodeStyle::Endangered});
        topic.diagram.connect({stale.pod->id, account, Text::tr("stale token"), Diagram::EdgeStyle::Endangered});
    }
    topic.advice =
        missing ? Text::tr("Have the account recreated. Then restart the pods, or wait until their tokens are renewed.")
                : Text::tr("This is inferred from timestamps. It should heal by itself by %1. A restart ends it now.")
                      .with(last.toString(Qt::ISODate));
    if (!missing)
        topic.remedies.push_back({Remedy::Restart, account.ns});
    return std::make_shared<Topic>(std::move(topic));
}

std::optional<Finding> leakedBinding(const Snapshot& snapshot, const Binding& binding, const ScanRequest& request) {
    const std::vector<ObjectId> accounts = binding.accounts();
    const auto isMissing = [&](const ObjectId& id) { return snapshot.find<ServiceAccount>(id.ns, id.name).isAbsent(); };
    if (!binding.name().startsWith(simplyblock::bindingPrefix) || accounts.empty() ||
        !request.covers(accounts.front().ns) || !std::ranges::all_of(accounts, isMissing))
        return std::nullopt;
    Topic topic{
        .key = "leaked-binding " + binding.name(),
        .type = FindingType::LeakedBinding,
        .ns = accounts.front().ns,
        .title = Text::tr("Leaked binding"),
        .subtitle = binding.name(),
        .headline = Text::tr("%1 has outlived its accounts.").with(binding.id.label()),
        .advice =
            Text::tr("Whoever next takes the name %1 gets its role. Delete the binding.").with(accounts.front().name),
        .remedies = {{.remedy = Remedy::Retire, .name = binding.name(), .kind = binding.id.kind.qualified()}}};
    topic.diagram.add({binding.id, Text::tr("leaked"), Diagram::NodeStyle::Hazard});
    for (const ObjectId& account : accounts) {
        topic.proof.push_back(
            Link::holds({"missing", RuleSet::V1}, Text::tr("%1 does not exist").with(account.toString()))
                .on(binding.id, "subjects", account.name));
        topic.diagram.add({account, Text::tr("missing")});
        topic.diagram.connect({account, binding.id, Text::tr("named by"), Diagram::EdgeStyle::Uses});
    }
    return Finding{FindingType::LeakedBinding, binding.id, std::make_shared<Topic>(std::move(topic))};
}

} // namespace

void addAccountFindings(const Snapshot& snapshot, const ScanRequest& request, Scan& scan) {
    std::map<ObjectId, std::vector<StaleToken>> byAccount;
    for (const StaleToken& stale : findStaleTokens(snapshot, {}))
        if (request.covers(stale.pod->ns()))
            byAccount[resources::accounts.id(stale.pod->ns(), stale.pod->account)].push_back(stale);
    for (const auto& [account, pods] : byAccount) {
        const TopicPtr topic = staleTokenTopic(account, pods);
        for (const StaleToken& stale : pods)
            scan.findings.push_back({FindingType::StaleToken, stale.pod->id, topic, std::nullopt, stale.healsAt});
    }
    for (const Binding* binding : snapshot.list<Binding>({}, resources::clusterRoleBindings).items)
        if (const auto finding = leakedBinding(snapshot, *binding, request))
            scan.findings.push_back(*finding);
}

} // namespace unknot
