#pragma once

#include <QSplitter>

namespace unknot {

/// A splitter that comes back as the user left it. Each part comes with its first size.
QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation,
                              const std::vector<std::pair<QWidget*, int>>& parts);

} // namespace unknot
