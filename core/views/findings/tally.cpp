#include "core/views/findings/tally.h"

namespace unknot {

Tally Tally::of(const Scan& scan) {
    Tally tally{countOf(scan.findings)};
    for (const TopicPtr& topic : scan.causes())
        ++tally.incidents[topic->severity()];
    return tally;
}

Text Tally::inWords() const {
    int all = 0;
    for (const auto& [severity, count] : incidents)
        all += count;
    const Text counted = Text::tr("%n finding(s)", nullptr, findings);
    return all == findings ? counted : Text::tr("%1 in %n incident(s)", nullptr, all).with(counted);
}

Text countInWords(Severity severity, int incidents) {
    switch (severity) {
    case Severity::Outage:
        return Text::tr("%n outage(s)", nullptr, incidents);
    case Severity::DataAtRisk:
        return Text::tr("%1 with data at risk").with(QString::number(incidents));
    case Severity::Hazard:
        return Text::tr("%n hazard(s)", nullptr, incidents);
    case Severity::Hygiene:
        break;
    }
    return Text::tr("%1 to tidy up").with(QString::number(incidents));
}

} // namespace unknot
