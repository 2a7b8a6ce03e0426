#include "core/apply/apply.h"

namespace unknot {

namespace {

void addRecovery(const Recovery& part, ApplyResult& whole) {
    if (!whole.recovery) {
        whole.recovery = part;
        return;
    }
    whole.recovery->state = std::max(whole.recovery->state, part.state);
    whole.recovery->text = Text::join({whole.recovery->text, part.text}, ". ");
    std::ranges::copy(part.stepsLeft, std::back_inserter(whole.recovery->stepsLeft));
}

} // namespace

ApplyResult applyQueue(Client& reader, const PlanDocument& queue, const Confirmation& confirmation,
                       const ProgressSink& onProgress) {
    ApplyResult whole{Outcome::Done,
                      Text::tr("All unbinds in the queue are done (%n in total).", nullptr, countOf(queue.parts))};
    std::vector<ApplyResult::Part> parts;
    parts.reserve(queue.parts.size());
    for (const PlanDocument& part : queue.parts)
        parts.push_back({resources::pods.id(part.request.ns, part.request.name)});
    int number = 0;
    for (const PlanDocument& part : queue.parts) {
        const Text place = Text::tr("%1/%2 (%3 of %4)")
                               .with(part.request.ns, part.request.name, QString::number(++number),
                                     QString::number(queue.parts.size()));
        onProgress(
            {Progress::Kind::Checking, Text::tr("Next in the queue"), Text::tr("Next in the queue: %1").with(place)});
        Confirmation own = confirmation;
        own.digest = part.digest;
        own.coversFurtherSafeguards = number > 1;
        own.timeouts.followsRecovery = false; // The other pods are down meanwhile.
        own.reason = (confirmation.reason + " (confirmed in the queue " + queue.digest + ')').trimmed();
        const ApplyResult result = applyPlan(reader, part, own, onProgress);
        ApplyResult::Part& row = parts[number - 1];
        row = {row.pod, result.outcome, result.message, result.retainedVolumes};
        if (number == 1 && result.outcome != Outcome::Done)
            whole = result;
        else
            for (const Text& note : result.notes)
                whole.notes.push_back(Text::tr("%1: %2").with(part.request.name, note));
        if (result.recovery)
            addRecovery(*result.recovery, whole);
        whole.retainedVolumes << result.retainedVolumes;
        whole.retainedVolumes.removeDuplicates();
        whole.keptVolumes << result.keptVolumes;
        whole.keptVolumes.removeDuplicates();
        whole.keptVolumes.removeIf([&](const QString& volume) { return whole.retainedVolumes.contains(volume); });
        if (!result.recordId.isEmpty())
            whole.queuedRecords << (whole.recordId = result.recordId);
        if (result.outcome == Outcome::Done) {
            whole.notes.push_back(result.message);
            continue;
        }
        whole.message = Text::tr("The queue stopped at %1. %2").with(place, result.message);
        // "Refused" promises that nothing was deleted.
        whole.outcome = number > 1 && result.outcome == Outcome::Refused ? Outcome::Failed : result.outcome;
        break;
    }
    whole.parts = std::move(parts);
    return whole;
}

} // namespace unknot
