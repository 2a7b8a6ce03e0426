#pragma once

#include "core/model/link.h"
#include "core/model/snapshot.h"

namespace unknot {

constexpr Rule protectedRule = "protected";

/// On both halves of a protection that lasts only while this UID is retired.
inline const QString whileRetiringKey = "unknot/while-retiring";

/// An admission policy and its binding, which refuse to delete one object unless its Namespace is being deleted.
struct Protection {
    Resource resource;
    ObjectId object;
    // Null where the cluster lacks one.
    const AdmissionPolicy* policy = nullptr;
    const AdmissionPolicyBinding* binding = nullptr;

    /// Of the policy, and of the binding.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QJsonObject policyBody() const;
    [[nodiscard]] QJsonObject bindingBody() const;
    /// Those that exist, the binding first.
    [[nodiscard]] std::vector<const Object*> halves() const;
    /// Whether a half that exists says something other than it was made to.
    [[nodiscard]] bool wasEdited() const;
    [[nodiscard]] bool isWhole() const { return policy != nullptr && binding != nullptr && !wasEdited(); }
    /// The UID of the owner for whose retirement it was made. Empty if it is to stay.
    [[nodiscard]] QString retiring() const;
    [[nodiscard]] Link link() const;
};

struct Protections {
    std::vector<Protection> items; // Each has at least one half.
    std::optional<Gap> gap;

    /// Without either half, if there is none.
    [[nodiscard]] Protection of(const Resource& resource, const ObjectId& object) const;
};

Protections listProtections(const Evidence& evidence);
/// Whether the policy still says what the manifest does.
bool isAsMade(const AdmissionPolicy& policy, QJsonObject manifest);

/// Whether the API server refuses to delete its object now.
bool isInForce(const Evidence& evidence, const Protection& protection);
/// By its kind and name, whether this is half of a protection.
bool isOfAProtection(const ObjectId& id);
/// Fails for a server before Kubernetes 1.30, and is unknown for a file that does not say.
Truth servesPolicies(const Snapshot& snapshot);
/// Why no policy can keep this object.
std::optional<Text> objectionToProtecting(const Object& object);

} // namespace unknot
