#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/remedies/migrate/work.h"

namespace unknot::migrate {

Text runMigration(Run& run, const QString& ns, const Work& work);

} // namespace unknot::migrate
