#include "core/fixes/plans/progress.h"

#include "core/model/quantity.h"

namespace unknot {

std::optional<Duration> Transfer::timeLeft() const {
    if (bytesPerSecond <= 0)
        return std::nullopt;
    return std::chrono::seconds(std::llround(std::ceil(std::max(0.0, total - bytes) / bytesPerSecond)));
}

Text Transfer::inWords() const {
    Text amount = Text::tr("%1 of %2").with(sizeInWords(std::min(bytes, total)), sizeInWords(total));
    // The first few bytes say nothing about the speed.
    constexpr double enough = 16 << 20;
    if (const auto left = timeLeft(); left && bytes >= std::min(total / 100, enough))
        return Text::tr("%1 at %2/s, %3 left").with(amount, sizeInWords(bytesPerSecond), roughly(*left));
    return amount;
}

QString nameOf(Progress::Kind kind) {
    switch (kind) {
    case Progress::Kind::Checking:
        return "checking";
    case Progress::Kind::Waiting:
        return "waiting";
    case Progress::Kind::Done:
        return "done";
    }
    return {};
}

QString nameOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Done:
        return "done";
    case Outcome::Refused:
        return "refused";
    case Outcome::Reverted:
        return "reverted";
    case Outcome::TimedOut:
        return "timed-out";
    case Outcome::Failed:
        return "failed";
    case Outcome::Paused:
        return "paused";
    case Outcome::Saved:
        return "saved";
    case Outcome::Interrupted:
        return "interrupted";
    }
    return {};
}

} // namespace unknot
