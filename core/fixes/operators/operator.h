#pragma once

#include "core/fixes/plans/step.h"
#include "core/model/link.h"

namespace unknot {

constexpr Rule operatorRule = "operator";

/// What the cluster shows of an operator.
struct OperatorStatus {
    Truth isRunning = Truth::Unknown; // Fails also if it runs under labels that Unknot does not know.
    Text statement;
};

/// What Unknot knows of one operator. The findings and `retire` work without it, and do better with it.
struct Operator {
    /// A shared object passes to a peer of its owner.
    struct Succession {
        const Object* shared = nullptr;
        const Object* heir = nullptr;
        Step handOver;
    };

    /// Keeps the operator from making an owner's parts again.
    struct Dismantling {
        Step halt;
        std::vector<Warning> warnings;
    };

    const Resource* ownerKind = nullptr; // Its custom resource.
    QString lease;                       // Excludes all other fixes to those of one namespace.
    QString bindingPrefix;               // Of its ClusterRoleBindings, which have no owner.

    /// What is to be handed on before this owner is deleted, if anything.
    std::optional<Succession> (*successionOf)(const Evidence&, const Object& owner) = nullptr;
    /// The name of the binding that the operator makes for an owner's account.
    QString (*bindingFor)(const Object& account, const Object& owner) = nullptr;
    OperatorStatus (*observe)(const Evidence&, const QString& ns) = nullptr;

    const Resource* partKind = nullptr; // Dependents whose finalizer needs their owner, so that they go first.
    Dismantling (*dismantle)(const Resource& served, const Object& owner,
                             const std::vector<const Object*>& parts) = nullptr;
};

const std::vector<const Operator*>& operators();
/// Null if this is the custom resource of none.
const Operator* operatorOf(const Kind& kind);

} // namespace unknot
