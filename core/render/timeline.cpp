#include "core/render/timeline.h"

#include <QRegularExpression>

namespace unknot {

namespace {

/// "patch DaemonSet" for a write, and otherwise the sentence up to the name of its object.
QString shortNameOf(QString progress) {
    static const QRegularExpression detail(
        R"(^Done: |,.*|( of| on)?( [A-Z]\w+| volume)? \S+-\S+|(?<=^Waiting) .*|(?<=^Watching) .*)");
    static const QRegularExpression write(R"(^Done: ((create|patch|delete|evict) \w+))");
    const QRegularExpressionMatch match = write.match(progress);
    return match.hasMatch() ? match.captured(1) : progress.remove(detail);
}

QDateTime stuckSince(const Record& record) {
    return QDateTime::fromString(record.data(part::verdict).value("since").toString(), Qt::ISODate);
}

double secondsBetween(const Moment& earlier, const Moment& later) {
    return static_cast<double>(earlier.time.msecsTo(later.time)) / 1000;
}

} // namespace

std::vector<Moment> timelineOf(const Record& record) {
    std::vector<Moment> moments;
    if (const QDateTime since = stuckSince(record); since.isValid())
        moments.push_back({since, "The pod became unschedulable"});
    for (const Entry& entry : record.entries)
        if (entry.part == part::progress || entry.part == part::closed)
            moments.push_back({QDateTime::fromString(entry.time, Qt::ISODate),
                               entry.data[entry.part == part::closed ? "message" : "text"].toString()});
    return moments;
}

std::optional<Duration> stuckBefore(const Record& record) {
    const QDateTime since = stuckSince(record);
    return since.isValid() && since < record.opened() ? std::optional(Duration(since.msecsTo(record.opened())))
                                                      : std::nullopt;
}

std::vector<Phase> phasesOf(const Record& record) {
    constexpr size_t mostPhases = 12;
    std::vector<Moment> moments = timelineOf(record);
    if (stuckSince(record).isValid())
        moments.erase(moments.begin());
    std::vector<Phase> phases;
    for (size_t at = 0; at + 1 < moments.size(); ++at) {
        const Moment& first = moments[at];
        const Moment& next = moments[at + 1];
        const bool isWait = first.text.startsWith("Waiting") || first.text.startsWith("Watching");
        const bool endsInStep = !isWait && next.text.startsWith("Done: ");
        const QString name = shortNameOf(endsInStep ? next.text : first.text);
        if (!phases.empty() && (phases.back().name == name || phases.size() == mostPhases ||
                                (!endsInStep && first.text.startsWith("Done: "))))
            phases.back().length += secondsBetween(first, next);
        else
            phases.push_back({name, secondsBetween(moments.front(), first), secondsBetween(first, next)});
    }
    return phases;
}

} // namespace unknot
