#pragma once

#include "core/fixes/plans/run.h"

namespace unknot::retire {

inline const QString unprotectedKey = "unprotected";
// With these, a request finishes a run that has deleted the owner: its UID, and those of what was to follow it.
inline const QString ownerKey = "was";
inline const QString leftoverKey = "leftover";

/// One object, as it was when the plan was made.
struct Known {
    Resource resource;
    ObjectId id;
    QString uid;

    /// Null once it is gone or replaced. Throws Error.
    [[nodiscard]] const Object* in(const Evidence& evidence) const {
        const Object* object = orThrow(evidence.findObject(resource, id.ns, id.name));
        return object != nullptr && object->uid == uid ? object : nullptr;
    }
    static Known of(const Step& step) { return {step.resource, step.object, step.uid}; }
};

struct Work {
    Known owner;
    std::optional<Step> halt; // Keeps the operator from making the parts again.
    std::vector<Step> parts;  // Their finalizers need the owner, so they go before it.
    std::optional<Step> handOver;
    std::optional<Step> orphaning; // Deletes the owner alone, unless an earlier run has.
    std::vector<Step> leftovers;
    std::vector<Known> spared;
    std::vector<Known> shielded; // Protected while the owner goes.
};

} // namespace unknot::retire
