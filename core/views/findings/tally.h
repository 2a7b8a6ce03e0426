#pragma once

#include "core/views/findings/scan.h"

namespace unknot {

/// How much a scan found. Both programs count with it.
struct Tally {
    int findings = 0;
    std::map<Severity, int> incidents; // The findings with one root are one incident.

    static Tally of(const Scan& scan);

    /// "2 findings", or "3 findings in 1 incident".
    [[nodiscard]] Text inWords() const;
};

/// "2 outages".
Text countInWords(Severity severity, int incidents);

} // namespace unknot
