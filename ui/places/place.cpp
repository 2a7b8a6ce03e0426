#include "ui/places/place.h"

namespace unknot {

SurveyPlace::SurveyPlace(Source* source, Requests* requests) : m_source(source), m_requests(requests) {
    connect(source, &Source::scanChanged, this, &SurveyPlace::catchUp);
    m_resting.setSingleShot(true);
    connect(&m_resting, &QTimer::timeout, this, &SurveyPlace::catchUp);
}

void SurveyPlace::catchUp() {
    const auto& scanned = m_source->scanned();
    if (!isVisible() || m_surveying.isRunning() || m_resting.isActive() || m_surveyed.lock() == scanned)
        return;
    m_surveyed = scanned;
    survey(scanned);
}

void SurveyPlace::forgetSurvey() {
    m_surveying.drop();
    m_surveyed.reset();
}

void SurveyPlace::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

Text describeDoubts(const Doubts& doubts) {
    if (doubts.isEmpty())
        return {};
    QStringList kinds;
    for (const Doubts::Entry& each : doubts.entries())
        kinds << each.resource->plural;
    return Text::tr("Rows can be missing, and counts too low. These kinds were not read in full: %1 (%2).")
        .with(kinds.join(", "), doubts.entries().front().gap.cause);
}

} // namespace unknot
