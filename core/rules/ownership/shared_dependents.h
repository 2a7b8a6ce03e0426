#pragma once

#include "core/model/diagram.h"
#include "core/model/link.h"
#include "core/rules/ownership/collector.h"

namespace unknot {

/// An object that goes with one owner while others still use it.
struct SharedDependent {
    const Object* shared = nullptr;
    const Object* owner = nullptr; // The nearest object whose deletion does the harm.
    Objects peers;                 // Of that owner, which need it.
    Objects survivingUsers;        // Those that belong to a peer, or else all. None if nothing shows who uses it.

    [[nodiscard]] Text describe() const;
    [[nodiscard]] Text describeHarm() const;
    [[nodiscard]] std::vector<Link> proof() const;
};

std::vector<SharedDependent> findSharedDependents(const OwnershipGraph& graph);

/// Why the deletion of some owner above the object could hurt others, whether or not that owner has a peer.
std::optional<Link> findNeedOf(const OwnershipGraph& graph, const Object& object);

/// A peer of the owner of which nothing is seen to use any object of this kind. Its pods may be missing for now. Else
/// null.
const Object* silentPeerOf(const OwnershipGraph& graph, const Object& owner, const Object& object);

/// A Service without a selector, or a slice of one: nothing shows who uses those.
bool servesAnyone(const OwnershipGraph& graph, const Object& object);

/// An operator names what it makes for one owner alone after that owner.
bool isNamedAfter(const Object& object, const Object& owner);

/// What the owner's peers own, and what goes with the owner may use too. An operator can pass those back and forth.
Objects sharedWithPeers(const OwnershipGraph& graph, const Object& owner, const Collection& gone);

/// The roots, their workloads and pods, the accounts, bindings and roles of those, and the given hazards.
Diagram drawOwnership(const OwnershipGraph& graph, const Objects& roots, const std::vector<SharedDependent>& hazards);

} // namespace unknot
