#include "core/views/findings/topic.h"

namespace unknot {

QString nameOf(Severity severity) {
    switch (severity) {
    case Severity::Outage:
        return "outage";
    case Severity::DataAtRisk:
        return "data-at-risk";
    case Severity::Hazard:
        return "hazard";
    case Severity::Hygiene:
        return "hygiene";
    }
    return {};
}

Text severityInWords(Severity severity) {
    switch (severity) {
    case Severity::Outage:
        return Text::tr("outage");
    case Severity::DataAtRisk:
        return Text::tr("data at risk");
    case Severity::Hazard:
        return Text::tr("hazard");
    case Severity::Hygiene:
        return Text::tr("hygiene");
    }
    return {};
}

} // namespace unknot
