#pragma once

#include "core/model/text.h"

namespace unknot {

/// What a run tells as it goes.
struct Progress {
    enum class Kind { Checking, Waiting, Done };

    Kind kind = Kind::Checking;
    Text label; // A few words without a name in them, for a timeline.
    Text text;
    QString step; // The key of the step that is done, if it is one.
};
QString nameOf(Progress::Kind kind);

/// How a record ends. A run ends in one of the first five.
enum class Outcome { Done, Refused, Reverted, TimedOut, Failed, Saved, Interrupted };
QString nameOf(Outcome outcome);

} // namespace unknot
