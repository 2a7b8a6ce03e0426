#pragma once

#include "core/apply/apply.h"
#include "core/apply/preview.h"
#include "core/findings/scan.h"

namespace unknot {

// The command line's JSON. Its fields are a contract, and it is never translated.
QJsonObject toJson(const Scan& scan);
QJsonObject toJson(const UnbindProof& proof);
QJsonObject toJson(const Preview& preview);
QJsonObject toJson(const ApplyResult& result);

} // namespace unknot
