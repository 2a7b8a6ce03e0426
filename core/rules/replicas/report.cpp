#include "core/rules/replicas/report.h"

namespace unknot {

QString nameOf(ReplicaAnswer answer) {
    switch (answer) {
    case ReplicaAnswer::Safe:
        return "safe";
    case ReplicaAnswer::Unknown:
        return "unknown";
    case ReplicaAnswer::Unsafe:
        return "unsafe";
    }
    return {};
}

QString nameOf(Recovery::State state) {
    switch (state) {
    case Recovery::State::CaughtUp:
        return "caught-up";
    case Recovery::State::Recovering:
        return "recovering";
    case Recovery::State::NeedsAction:
        return "needs-action";
    case Recovery::State::Unknown:
        return "unknown";
    }
    return {};
}

void ReplicaReport::Stake::add(int more, const QStringList& theirNames) {
    count += more;
    names << theirNames;
    names.sort();
    names = names.mid(0, mostNamed);
}

Text ReplicaReport::Stake::describe() const {
    return count > names.size()
               ? Text::tr("%1 and %2 more").with(names.join(", "), QString::number(count - names.size()))
               : Text(names.join(", "));
}

Text ReplicaReport::describe() const {
    switch (answer) {
    case ReplicaAnswer::Safe:
        return Text::tr("Safe to give up: %1").with(text);
    case ReplicaAnswer::Unsafe:
        return Text::tr("Data can be lost: %1").with(text);
    case ReplicaAnswer::Unknown:
        break;
    }
    return Text::tr("It is unknown whether other replicas hold the data: %1").with(text);
}

Link ReplicaReport::link(const ObjectId& pod) const {
    const Truth truth = answer == ReplicaAnswer::Safe     ? Truth::Holds
                        : answer == ReplicaAnswer::Unsafe ? Truth::Fails
                                                          : Truth::Unknown;
    return {.rule = replicasHold, .truth = truth, .statement = describe(), .object = pod};
}

std::optional<Text> ReplicaReport::worseningIn(const ReplicaReport& newer) const {
    const bool namesMore = std::ranges::any_of(newer.atStake.names, [&](const QString& name) {
        return atStake.names.size() == atStake.count && !atStake.names.contains(name);
    });
    if (newer.answer > answer)
        return Text::tr("the result of checking the replicas was %1 and is now %2 (%3)")
            .with(nameOf(answer), nameOf(newer.answer), newer.text);
    // Without a count, as when a quorum is lost or nobody answers, anything can be at stake.
    const bool isUnbounded = atStake.count > 0 && newer.answer != ReplicaAnswer::Safe && newer.atStake.count == 0;
    if (newer.atStake.count > atStake.count || namesMore || isUnbounded)
        return Text::tr("more is at stake now than you accepted (%1)").with(newer.text);
    return std::nullopt;
}

} // namespace unknot
