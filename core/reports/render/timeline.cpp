#include "core/reports/render/timeline.h"

namespace unknot {

namespace {

QDateTime stuckSince(const Record& record) {
    return record.verdict ? record.verdict->since : QDateTime();
}

double secondsBetween(const QDateTime& earlier, const QDateTime& later) {
    return static_cast<double>(earlier.msecsTo(later)) / 1000;
}

} // namespace

std::vector<Moment> timelineOf(const Record& record) {
    std::vector<Moment> moments;
    if (const QDateTime since = stuckSince(record); since.isValid())
        moments.push_back({since, "The trouble began"});
    for (const auto& [time, progress] : record.moments)
        moments.push_back({time, progress.text.english()});
    if (record.closing)
        moments.push_back({record.closed, record.closing->message.english()});
    return moments;
}

std::optional<Duration> stuckBefore(const Record& record) {
    const QDateTime since = stuckSince(record);
    return since.isValid() && since < record.opened ? std::optional(Duration(since.msecsTo(record.opened)))
                                                    : std::nullopt;
}

std::vector<Phase> phasesOf(const Record& record) {
    using enum Progress::Kind;
    constexpr size_t mostPhases = 12;
    std::vector<Record::Moment> moments = record.moments;
    if (record.closing)
        moments.push_back({record.closed, {}});
    std::vector<Phase> phases;
    for (size_t at = 0; at + 1 < moments.size(); ++at) {
        const auto& [began, first] = moments[at];
        const auto& [ended, next] = moments[at + 1];
        const bool endsInStep = first.kind != Waiting && next.kind == Done;
        const QString name = (endsInStep ? next : first).label.english();
        if (!phases.empty() &&
            (phases.back().name == name || phases.size() == mostPhases || (!endsInStep && first.kind == Done)))
            phases.back().length += secondsBetween(began, ended);
        else
            phases.push_back({name, secondsBetween(moments.front().time, began), secondsBetween(began, ended)});
    }
    return phases;
}

} // namespace unknot
