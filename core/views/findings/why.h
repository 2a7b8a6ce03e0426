#pragma once

#include "core/views/findings/root_cause.h"

namespace unknot {

/// The answer to "why is it stuck?".
struct Why {
    ObjectId object;
    std::vector<RootCause> roots; // The first to fix first. None if it is not stuck.
    Text otherwise;               // Then, what was checked and what is worth knowing.
    std::vector<Link> proof;      // Then, the waits that are too young to count.
};

/// The object is named as for kubectl. Throws Error if it does not exist and nothing wants it, or was not read.
Why why(const Evidence& evidence, const QString& kind, const QString& ns, const QString& name,
        const RuleOptions& options);

/// All of its roots on one page.
Topic topicOf(const ObjectId& object, const std::vector<RootCause>& roots);
Topic topicOf(const Why& answer);

} // namespace unknot
