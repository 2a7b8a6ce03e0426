#pragma once

#include <QSplitter>

namespace unknot {

/// A splitter that comes back as the user left it. Each part comes with its first size.
QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation,
                              const std::vector<std::pair<QWidget*, int>>& parts);

/// The layout and the like are conveniences: a settings file that cannot be used is reported where it matters.
QVariant recall(const QString& name);
void remember(const QString& name, const QVariant& value);

} // namespace unknot
