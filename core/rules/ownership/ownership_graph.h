#pragma once

#include "core/model/link.h"
#include "core/model/snapshot.h"
#include "core/rules/ownership/protection.h"

#include <QHash>
#include <unordered_map>
#include <unordered_set>

namespace unknot {

using Objects = std::vector<const Object*>;
using ObjectSet = std::unordered_set<const Object*>;

/// Who owns and who uses what, in a snapshot that must outlive the graph. It belongs to one thread.
class OwnershipGraph {
public:
    /// How the garbage collector would see one ownerReference.
    enum class OwnerState {
        Present,
        Gone,
        Unknown, // Its kind was not read. It is taken to be alive.
        // The collector cannot look these two up, so the owner's deletion leaves the dependent.
        NotServed,
        OutOfScope
    };
    struct Owner {
        OwnerState state = OwnerState::Unknown;
        const Object* object = nullptr; // If present.
    };

    explicit OwnershipGraph(const Snapshot& snapshot);

    [[nodiscard]] const Snapshot& snapshot() const { return *m_snapshot; }
    [[nodiscard]] Owner resolve(const Object& dependent, const OwnerReference& reference) const;

    /// True if it, or anything above it, has an owner that was not read. It might then hang below any object unseen.
    [[nodiscard]] bool hasUnknownAncestor(const Object& dependent) const;
    [[nodiscard]] const Object* withUid(const QString& uid) const { return m_byUid.value(uid); }
    /// One UID that two API groups serve is one object. This is the one of them that has the edges.
    [[nodiscard]] const Object& canonical(const Object& object) const;
    [[nodiscard]] Objects owners(const Object& dependent) const;
    /// The object itself, then its owners and theirs, nearest first.
    [[nodiscard]] Objects lineage(const Object& object) const;
    [[nodiscard]] const Objects& dependents(const Object& owner) const { return edgesOf(m_dependents, owner); }
    [[nodiscard]] const Objects& users(const Object& used) const;
    /// To go through the users of many objects, each at least once. Many bindings can name one account, so this leaves
    /// out the users of the accounts in `followed`, and adds to that.
    [[nodiscard]] Objects furtherUsers(const Object& used, ObjectSet& followed) const;
    /// Only by `uses`, whereas users are also those with a reference. Of bindings, only those with an owner.
    [[nodiscard]] const Objects& used(const Object& user) const { return edgesOf(m_used, user); }
    [[nodiscard]] const Objects& bindingsOf(const Object& account) const { return edgesOf(m_bindings, account); }
    /// The others of its kind in its namespace, unless they are being deleted.
    [[nodiscard]] Objects peersOf(const Object& object) const;
    [[nodiscard]] const Protections& protections() const { return m_protections; }
    /// Null unless one is in force.
    [[nodiscard]] const Protection* protectionOf(const Object& object) const;

private:
    using Edges = std::unordered_map<const Object*, Objects>;

    static const Objects& edgesOf(const Edges& edges, const Object& object);
    void addUse(const Object& user, const Object& used);
    void addReferrer(const Object& user, const Object& used);
    void addBindingUses();
    void addServiceUses();

    const Snapshot* m_snapshot;
    QHash<QString, const Object*> m_byUid;
    std::unordered_map<const Object*, const Object*> m_canonical; // Only of the others.
    Edges m_dependents;
    mutable Edges m_users;
    mutable Edges
        m_accountsToFollow; // Of a binding whose users nobody has asked for. There can be pods times bindings.
    Edges m_used;
    Edges m_bindings;
    Protections m_protections;
    std::unordered_map<const Object*, Protection> m_inForce;
};

/// An ownerReference that does not do what its author meant.
struct BrokenOwner {
    enum class Fault { Dangling, ClusterScopedDependent, OtherNamespace };
    const Object* dependent = nullptr;
    const OwnerReference* reference = nullptr;
    Fault fault = Fault::Dangling;

    [[nodiscard]] Link link() const;
    [[nodiscard]] Text advice() const;
};

std::vector<BrokenOwner> findBrokenOwners(const OwnershipGraph& graph);

} // namespace unknot
