#include "core/rules/ownership/stale_tokens.h"
#include "core/model/condition.h"

namespace unknot {

std::vector<StaleToken> findStaleTokens(const Evidence& evidence, const QString& ns) {
    constexpr qint64 day = qint64(24) * 60 * 60;
    std::vector<StaleToken> found;
    for (const Pod* pod : evidence.list<Pod>({ns}).items) {
        const qint64 lifetime = pod->apiTokenSeconds.valueOr(pod->tokenSeconds);
        if (pod->phase != u"Running" || pod->terminating || lifetime <= 0)
            continue;
        const auto lookup = evidence.find<ServiceAccount>(pod->ns(), pod->account);
        if (lookup.isAbsent())
            found.push_back({pod, nullptr, {}});
        if (lookup.object == nullptr)
            continue;
        // The API server rejects its tokens from a minute after the deletion.
        if (lookup.object->terminating) {
            found.push_back({pod, nullptr, {}, true});
            continue;
        }
        const QDateTime started = parseTimestamp(pod->startTime);
        const QDateTime created = lookup.object->created();
        const qint64 period = std::clamp<qint64>(std::min(lifetime, 2 * day) * 4 / 5, 1, day);
        if (started.isValid() && started < created && evidence.now() < created.addSecs(period))
            found.push_back({pod, lookup.object, started.addSecs((started.secsTo(created) / period + 1) * period)});
    }
    return found;
}

Link StaleToken::link() const {
    if (account == nullptr)
        return Link::holds("stale-token",
                           (isGoing ? Text::tr("%1 runs with a token of ServiceAccount %2, which is being deleted")
                                    : Text::tr("%1 runs with a token of ServiceAccount %2, which is missing"))
                               .with(pod->name(), pod->account))
            .on(pod->id, "spec.serviceAccountName", pod->account);
    return Link::holds(
               "stale-token",
               Text::tr(
                   "%1 started before its current ServiceAccount was created. Its kubelet should renew the token at %2")
                   .with(pod->name(), healsAt.toString(Qt::ISODate)))
        .on(pod->id, "status.startTime", pod->startTime);
}

} // namespace unknot
