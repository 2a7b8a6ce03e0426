#pragma once

#include "core/views/findings/detector.h"
#include "core/views/findings/root_cause.h"

namespace unknot {

/// One object that waits.
struct Victim {
    ObjectId object;
    std::vector<RootCause> roots;         // At least one.
    const Diagnosis* diagnosis = nullptr; // Of a pod that its claims may keep off every node.
};

/// One topic for all that have one root, and a finding for each.
Detected describeIncident(const std::vector<Victim>& victims, const ScanRequest& request);

} // namespace unknot
