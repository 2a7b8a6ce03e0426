#pragma once

#include "core/model/snapshot.h"
#include "core/sources/kube/client.h"

namespace unknot {

/// By path, so that several kinds share one question.
using DiscoveryAnswers = QMap<QStringList, QJsonObject>;

/// The resource with the version that the server prefers for it, or nothing if it does not serve the kind.
///
/// Asking for the objects cannot tell that: RBAC answers 403 for kinds that are not installed, and a wrong guess of
/// the version gets 404 although they are.
std::optional<Resource> resolveVersion(Client& client, const Resource& resource, DiscoveryAnswers& answers);

struct Discovery {
    /// An empty store for each served kind, and one with a gap for each API group that did not answer.
    std::map<Kind, Store> stores;
    /// What can take part in ownership, the kinds that rules rest on first. Events cannot.
    std::vector<Resource> listable;
    Snapshot::Kinds kinds = Snapshot::Kinds::Discovered;
};

/// Aggregated where the server has that. If discovery itself fails, the result has the built-in kinds and says so.
Discovery discoverKinds(Client& client);

} // namespace unknot
