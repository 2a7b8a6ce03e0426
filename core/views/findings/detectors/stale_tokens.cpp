#include "core/rules/ownership/stale_tokens.h"
#include "core/fixes/remedies/registry.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType staleToken{"stale-token", Text::tr("Stale token"), Severity::Outage};

Topic staleTokenTopic(const ObjectId& account, const std::vector<StaleToken>& pods) {
    const bool missing = pods.front().account == nullptr;
    Topic topic{
        .key = "stale-token " + account.toString(),
        .type = &staleToken,
        .ns = account.ns,
        .title = Text::tr("%n pod(s) with a stale token", nullptr, countOf(pods)),
        .subtitle = Text::join({account.ns, account.name}, " · "),
        .headline =
            (pods.front().isGoing ? Text::tr("ServiceAccount %1 is being deleted. Starting one minute after the "
                                             "deletion began, the API server answers 401 to %n pod(s).",
                                             nullptr, countOf(pods))
             : missing
                 ? Text::tr("The API server answers 401 to %n pod(s), because ServiceAccount %1 is gone.", nullptr,
                            countOf(pods))
                 : Text::tr(
                       "The API server answers 401 to %n pod(s), because ServiceAccount %1 was deleted and recreated.",
                       nullptr, countOf(pods)))
                .with(account.name)};
    topic.diagram.add({account,
                       pods.front().isGoing ? Text(QString("Terminating"))
                       : missing            ? Text::tr("missing")
                                            : Text::tr("has a new UID"),
                       Diagram::NodeStyle::Hazard});
    QDateTime last;
    for (const StaleToken& stale : pods) {
        last = std::max(last, stale.healsAt);
        topic.proof.push_back(stale.link());
        topic.diagram.add({stale.pod->id, Text::tr("gets 401"), Diagram::NodeStyle::Endangered});
        topic.diagram.connect({stale.pod->id, account, Text::tr("stale token"), Diagram::EdgeStyle::Endangered});
    }
    topic.advice =
        missing
            ? Text::tr("Have the account recreated. Then restart the pods, or wait until their tokens are renewed.")
            : Text::tr(
                  "This is inferred from timestamps. It should heal by itself by %1. Restarting the pods ends it now.")
                  .with(last.toString(Qt::ISODate));
    if (!missing)
        topic.offers.push_back({.request = {&restart::remedy(), account.ns}, .isSuggested = true});
    return topic;
}

void warnOfDeletedClaims(const Snapshot& snapshot, const std::vector<StaleToken>& pods, Topic& topic) {
    for (const StaleToken& stale : pods)
        for (const Pod::ClaimMount& mount : stale.pod->mounts)
            if (const Claim* claim = snapshot.find<Claim>(stale.pod->ns(), mount.claim).object;
                claim != nullptr && claim->terminating)
                topic.advice =
                    Text::tr("%1 But claim %2 was deleted, so a restart of %3 can cost its data. Deal with that first.")
                        .with(topic.advice, claim->name(), stale.pod->name());
}

} // namespace

std::vector<Detected> detect::staleTokens(const Survey& survey) {
    std::vector<Detected> found;
    std::map<ObjectId, std::vector<StaleToken>> byAccount;
    for (const StaleToken& stale : findStaleTokens(survey.snapshot, {}))
        if (survey.request.covers(stale.pod->ns()))
            byAccount[resources::accounts.id(stale.pod->ns(), stale.pod->account)].push_back(stale);
    for (const auto& [account, pods] : byAccount) {
        found.push_back({staleTokenTopic(account, pods)});
        warnOfDeletedClaims(survey.snapshot, pods, found.back().topic);
        for (const StaleToken& stale : pods)
            found.back().findings.push_back({.object = stale.pod->id, .healsAt = stale.healsAt});
    }
    return found;
}

} // namespace unknot
