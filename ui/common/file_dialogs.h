#pragma once

#include "core/model/text.h"

#include <QWidget>

#include <functional>

namespace unknot {

/// Neither blocks: the dialog calls back.
void askForFileToSave(QWidget* parent, const QString& suggestedName, const QStringList& filters,
                      const std::function<void(const QString&)>& onChosen);
void askForFilesToOpen(QWidget* parent, const Text& title, bool folder,
                       const std::function<void(const QStringList&)>& onChosen);

} // namespace unknot
