#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/remedies/migrate/work.h"

namespace unknot::migrate {

/// These two add a set to the plan's diagrams, with the account that it is to have. The legacy account may be null.
void drawAccounts(Plan& plan, const ServiceAccount* legacy, const Object& set, const QString& account);
void drawDaemons(Plan& plan, const ServiceAccount* legacy, const Object& set, const DaemonSet& daemons,
                 const QString& account);

/// Words a plan that has all its steps, and offers the choice of keeper.
void describeMigration(Plan& plan, const Work& work);

} // namespace unknot::migrate
