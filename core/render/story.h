#pragma once

#include "core/audit/report.h"
#include "core/render/document.h"

namespace unknot {

/// A report in words and pictures. It is in English, like the trail that it is made from.
Document tellReport(const Report& report);

/// "unbind db/rp-1".
QString subjectOf(const Record& record);

struct Moment {
    QDateTime time;
    QString text;
};
/// From the start of the trouble, where that is known, through each step to the outcome.
std::vector<Moment> timelineOf(const Record& record);

} // namespace unknot
