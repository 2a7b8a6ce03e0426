#include "core/fixes/plans/progress.h"

namespace unknot {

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
    case Outcome::Saved:
        return "saved";
    case Outcome::Interrupted:
        return "interrupted";
    }
    return {};
}

} // namespace unknot
