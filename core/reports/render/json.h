#pragma once

#include "core/reports/records/results.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/waits/diagnosis.h"
#include "core/views/findings/scan.h"
#include "core/views/findings/threshold.h"
#include "core/views/findings/why.h"

namespace unknot {

// The command line's JSON. Its fields are a contract, and it is never translated.
QJsonObject toJson(const Scan& scan);
QJsonObject toJson(const ThresholdResult& result);
QJsonObject toJson(const Why& answer);
QJsonObject toJson(const Diagnosis& diagnosis);
QJsonObject toJson(const Impact& impact);
QJsonObject toJson(const Preview& preview);

} // namespace unknot
