#pragma once

#include "core/model/text.h"
#include "core/records/report.h"

namespace unknot {

struct Verification {
    struct Problem {
        QString record;
        QString part;
        Text text;
    };
    std::vector<Problem> problems;
    int hashed = 0;
    int replayed = 0;

    [[nodiscard]] Text describe() const;
};

/// Checks the hashes, then runs each proof again on its evidence and compares.
Verification verify(const Report& report);

} // namespace unknot
