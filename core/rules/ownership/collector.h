#pragma once

#include "core/rules/ownership/ownership_graph.h"

namespace unknot {

/// What the cluster removes after a background deletion.
struct Collection {
    Objects inOrder;                                         // The targets first.
    std::unordered_map<const Object*, const Object*> causes; // What each went with; null for a target.
    /// A plan never counts on a protection, which anybody can lift meanwhile.
    bool heedsProtections = false;
    Objects keptByProtection; // Left without an owner, and kept by a protection.

    /// The first cause stands.
    void add(const Object* object, const Object* cause);
    [[nodiscard]] bool contains(const Object* object) const { return causes.contains(object); }
    /// To look among them for an object of another snapshot.
    [[nodiscard]] std::set<ObjectId> ids() const {
        std::set<ObjectId> all;
        for (const Object* object : inOrder)
            all.insert(object->id);
        return all;
    }
};

/// Adds what goes directly with one object that is among those gone.
void collectAfter(const OwnershipGraph& graph, const Object& removed, bool isOrphaning, Collection& gone);

/// `orphaning`, if any, is deleted too, but takes nothing along: it only stops being an owner.
Collection collectedWith(const OwnershipGraph& graph, const Objects& targets, const Object* orphaning = nullptr);

/// Whether each of its owners is gone or going, so that the collector wants it. Unknown if one was not read.
Truth hasLostItsOwners(const OwnershipGraph& graph, const Object& object);

/// A Namespace or a CustomResourceDefinition: all that is in it goes with it, whoever owns that.
bool isContainer(const Object& object);

bool isDisk(const Object& object);

/// Of a volume or of a group of them, or its content.
bool isSnapshot(const Object& object);

} // namespace unknot
