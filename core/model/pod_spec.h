#pragma once

#include "core/model/object.h"

namespace unknot {

// For a pod's spec, and for the template of one.

namespace convert {
QString readAccount(const JsonView& podSpec);
QJsonValue writeAccount(const QString& account);
} // namespace convert

Uses usesOfPodSpec(const JsonView& podSpec);

} // namespace unknot
