#pragma once

#include "core/model/evidence.h"
#include "core/plans/step.h"

namespace unknot {

/// What Unknot knows of one operator. The findings and `retire` work without it, and do better with it.
struct Operator {
    /// A shared object passes to a peer of its owner.
    struct Succession {
        const Object* shared = nullptr;
        const Object* heir = nullptr;
        Step handOver;
    };

    const Resource* ownerKind = nullptr; // Its custom resource.
    QString lease;                       // Excludes all other fixes to those of one namespace.
    QString bindingPrefix;               // Of its ClusterRoleBindings, which have no owner.

    /// What is to be handed on before this owner is deleted, if anything.
    std::optional<Succession> (*successionOf)(const Evidence&, const Object& owner) = nullptr;
    /// The name of the binding that the operator makes for an owner's account.
    QString (*bindingFor)(const Object& account, const Object& owner) = nullptr;
    /// What the fix for a shared object does, if one is made for it.
    std::optional<Text> (*fixFor)(const Object& shared) = nullptr;
};

const std::vector<const Operator*>& operators();
/// Null if this is the custom resource of none.
const Operator* operatorOf(const Kind& kind);

} // namespace unknot
