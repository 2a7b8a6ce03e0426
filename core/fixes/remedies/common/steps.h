#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/plans/step.h"
#include "core/rules/claims/marks.h"
#include "core/rules/ownership/protection.h"

namespace unknot {

/// Adds the removal of both of the mark's annotations to a patch of its volume.
void clearMark(const InFlightMark& mark, Step& patch);
/// Nothing if it has no mark.
std::optional<Step> stepToClearMarks(const Volume& volume);

/// The name of the Lease under which all who give up a group's disks exclude each other.
QString leaseFor(const GroupKey& group);

/// Adds the extraOperations that end an unbind or a restore: the claims are bound, the pod has a node, and the marks
/// that the steps or an earlier run set are cleared. `volumes` are the old ones, by claim.
void planSettling(const Evidence& evidence, const Pod& pod, const QMap<QString, QString>& volumes, Plan& plan);

/// A merge patch replaces the whole list, so this writes the node's other taints back as they are.
Step taintStep(const Node& node, const std::vector<Taint>& taints, Text purpose);
/// Makes the plan's one step again on the node as it is by then, since its controller changes taints too.
void writeTaints(Run& run, const Plan& plan, Step (*stepFor)(const Node&));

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
