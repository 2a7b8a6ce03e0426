#pragma once

#include "core/fixes/plans/plan.h"
#include "core/rules/ownership/protection.h"

namespace unknot {

/// Creates the halves that are missing, the policy first. With a UID, they last only while that owner is retired.
std::vector<Step> stepsToCreate(const Protection& protection, const QString& retiring = {});
Step stepToDelete(const Object& half);
/// So that the garbage collector has no reason left to want the object.
Step stepToDisown(const Resource& resource, const Object& object);

std::vector<Right> rightsToProtect(const Protection& protection);

/// The protection as it is now. Throws Error.
Protection reread(const Evidence& evidence, const Protection& protection);

/// Waits until the policy refuses a dry run of the object's deletion, since the API server learns of it through a
/// cache. Returns the answer that came first instead, if one did. Throws Error if the deletion stays allowed.
std::optional<Text> awaitRefusal(Run& run, const Protection& protection, const QString& uid);

} // namespace unknot
