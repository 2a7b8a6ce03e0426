#pragma once

#include "core/model/snapshot.h"

#include <QWidget>

#include <functional>

namespace unknot {

/// Asks for any one object of the snapshot, by kind and name.
void askForObject(QWidget* parent, const std::shared_ptr<const Snapshot>& snapshot,
                  const std::function<void(const ObjectId&)>& onChosen);

} // namespace unknot
