#pragma once

#include "core/model/kubectl_line.h"
#include "core/model/link.h"

namespace unknot {

/// Whether the other replicas hold a member's data. From best to worst.
enum class ReplicaAnswer { Safe, Unknown, Unsafe };

QString nameOf(ReplicaAnswer answer);

/// What Unknot leaves to the user, since it never writes to an application.
struct StepLeft {
    Text text;
    KubectlLine command;
};

struct ReplicaReport {
    struct Member {
        QString pod;
        QString node;
        bool isReady = false;
        Text said;
    };

    /// What may have its only good copy on the disk.
    struct Stake {
        static constexpr qsizetype mostNamed = 8;

        int count = 0;
        QStringList names; // The first few.

        void add(int more, const QStringList& theirNames);
        /// The names, and how many more there are.
        [[nodiscard]] Text describe() const;
    };

    ReplicaAnswer answer = ReplicaAnswer::Unknown;
    Text text; // The figures, or why there are none.
    Stake atStake;
    QString application; // Empty if it was not recognised.
    std::vector<Member> members;
    KubectlLine checkByHand;
    std::vector<StepLeft> afterwards;

    /// The answer and its reason.
    [[nodiscard]] Text describe() const;
    [[nodiscard]] Link link(const ObjectId& pod) const;
    /// Why the user's consent to this report does not cover a newer one.
    [[nodiscard]] std::optional<Text> worseningIn(const ReplicaReport& newer) const;
};

constexpr Rule replicasHold = "replicas";

/// How far a member has come since its unbind.
struct Recovery {
    /// From the least left to do to the most.
    enum class State { CaughtUp, Unknown, Recovering, NeedsAction };

    State state = State::Unknown;
    Text text;
    std::vector<StepLeft> stepsLeft;
};

QString nameOf(Recovery::State state);

} // namespace unknot
