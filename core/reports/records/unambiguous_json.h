#pragma once

#include "core/model/text.h"

#include <QJsonObject>

namespace unknot {

/// As `parseJson`, but also throws Error for a field that stands twice. No hash or signature would cover the first,
/// and that is the one which a reader sees.
QJsonObject parseUnambiguousJson(const QByteArray& bytes, const QString& source, const Text& advice);

} // namespace unknot
