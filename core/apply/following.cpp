#include "core/apply/apply.h"

#include "core/model/waiting.h"
#include "core/sources/kube/live_evidence.h"

namespace unknot {

// NOLINTNEXTLINE(performance-unnecessary-value-param): a follower remembers what it saw, so each run takes a copy.
Recovery followRecovery(Client& client, Follower follower, const QDeadlineTimer& deadline,
                        const std::function<void(const Progress&)>& tell) {
    constexpr Duration longestPause = std::chrono::seconds(2);
    Recovery seen{Recovery::State::Unknown, Text::tr("Unknot has not checked whether the workload recovered")};
    try {
        for (Duration pause{250};; pause = std::min(2 * pause, longestPause)) {
            const QString before = seen.text.english();
            seen = follower(LiveEvidence(client));
            if (seen.state != Recovery::State::Recovering || deadline.hasExpired())
                break;
            if (seen.text.english() != before)
                tell({Progress::Kind::Waiting, Text::tr("Recovering"),
                      Text::tr("The fix is done. Unknot is now watching the recovery: %1").with(seen.text)});
            sleepFor(pause, client.stopToken());
        }
    } catch (...) {
        seen.text =
            Text::tr("%1. Unknot stopped watching the recovery (%2)").with(seen.text, messageOfCurrentException());
    }
    for (StepLeft& step : seen.stepsLeft)
        step.command = KubectlLine::verbatim(step.command.in(client.cluster()->name()));
    return seen;
}

} // namespace unknot
