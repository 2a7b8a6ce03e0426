#pragma once

#include "core/model/decoder.h"
#include "core/sources/kube/client.h"

namespace unknot {

// These take a resource with its version. None sends a resourceVersion, so none is answered from a stale cache.

/// All pages. The server may return more than the query matches.
ObjectPage listAll(Client& client, const Resource& resource, const Query& query);

/// The part of a query, besides its labels, that the server can apply.
QString fieldSelectorOf(const Query& query);

/// Null if the server says that there is none.
ObjectPtr getOne(Client& client, const Resource& resource, const QString& ns, const QString& name);

/// Asks for metadata alone where that is all the rules need. There is no fallback: a Secret's data is never sent.
QByteArray acceptFor(const Resource& resource, bool asList);

/// For what changes after this resource version. The server ends it after `span`.
Request watchOf(const Resource& resource, const QString& ns, const QString& version, std::chrono::seconds span);

} // namespace unknot
