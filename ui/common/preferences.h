#pragma once

#include <QVariant>

namespace unknot {

/// The layout and the like are conveniences: a settings file that cannot be used is reported where it matters.
QVariant recall(const QString& name);
void remember(const QString& name, const QVariant& value);

} // namespace unknot
