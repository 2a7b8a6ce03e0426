#pragma once

#include "core/fixes/plans/run.h"
#include "core/fixes/remedies/migrate/work.h"

namespace unknot::migrate {

/// After an operator has undone the switch: deletes the accounts and bindings that the run made and nothing uses.
/// Notes each that stays.
void rollBack(Run& run, const QString& ns, const std::vector<PrepareAccount>& made);

} // namespace unknot::migrate
