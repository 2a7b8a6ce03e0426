#pragma once

#include "core/sources/profiles/settings.h"

#include <QWidget>

#include <functional>

namespace unknot {

/// Asks for a cluster's name, address, CA and token. `onEntered` may throw Error, which the dialog shows.
void askForCluster(QWidget* parent, const std::function<void(const SavedCluster&, const QString& token)>& onEntered);

/// For a saved cluster whose token no keychain holds.
void askForToken(QWidget* parent, const Text& why, const std::function<void(const QString& token)>& onEntered);

} // namespace unknot
