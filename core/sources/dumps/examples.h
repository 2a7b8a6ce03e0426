#pragma once

#include "core/sources/dumps/dump.h"

namespace unknot {

/// An incident that ships inside the program.
struct Example {
    QString name;
    Text title;

    /// As it looked some minutes after it began.
    [[nodiscard]] Dump read(const std::optional<QDateTime>& now = std::nullopt) const;
};

const std::vector<Example>& examples();

} // namespace unknot
