#pragma once

#include "core/records/report.h"
#include "core/render/document.h"

namespace unknot {

/// A report in words and pictures. It is in English, like the trail that it is made from.
Document tellReport(const Report& report);

/// As "json" or "md", and otherwise as HTML.
QByteArray renderReport(const Report& report, const QString& format);

/// "unbind db/rp-1".
QString subjectOf(const Record& record);

} // namespace unknot
