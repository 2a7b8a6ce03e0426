#pragma once

#include "core/plans/plan.h"

namespace unknot {

/// These two add a set to the plan's diagrams, with the account that it is to have. The legacy account may be null.
void drawAccounts(Plan& plan, const ServiceAccount* legacy, const Object& set, const QString& account);
void drawDaemons(Plan& plan, const ServiceAccount* legacy, const Object& set, const DaemonSet& daemons,
                 const QString& account);

/// Words the cause, the summary and the notes of a plan that has all its steps.
void describeMigration(Plan& plan, const MigrationWork& work);

} // namespace unknot
