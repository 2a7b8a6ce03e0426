#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"
#include "core/rules/claims/rule_options.h"

namespace unknot {

/// Holds if the volume is a disk of one node: hostPath, local or, under the extended rules, a node-local CSI driver's.
Link judgeNodeLocal(const Volume& volume, const RuleOptions& options);

/// The same, or any other volume whose affinity names nodes and not a zone. That is enough to explain, never to unbind.
bool isOfOneNode(const Volume& volume, const RuleOptions& options);
/// Only if its driver is known for that. Of any other, it is unknown where the data is.
bool isNetworkDisk(const Volume& volume);
Text adviceOnUnknownDriver();
/// Its data is on whichever node its pod ran. Its node affinity does not name that one node, so the pod may leave it.
bool isLocalAndUnpinned(const Volume& volume, const RuleOptions& options);

/// The sorted hostnames that the volume's node affinity allows, or nothing if it has any other shape.
std::optional<QStringList> pinOf(const Volume& volume);

/// The node affinity in words, if it has only valid matchExpressions. The scheduler ignores matchFields on a volume.
std::optional<QString> selectorPinOf(const Volume& volume);

/// The hostnames or zones that its node affinity names, or else all of that. Empty if it can be used anywhere.
QString placeOf(const Volume& volume);

/// The nodes that the volume's node affinity allows.
Listing<Node> nodesAllowedBy(const Evidence& evidence, const Volume& volume);

/// A node's name can differ from its hostname label, and volumes are pinned by the label.
Listing<Node> nodesWithHostname(const Evidence& evidence, const QString& hostname);

/// A CSI attacher refuses a volume that is being deleted, so that works only while it stays attached.
Link judgeAttachable(const Evidence& evidence, const QString& claim, const Volume& volume);

} // namespace unknot
