#pragma once

#include "core/model/text.h"
#include "core/sources/profiles/settings.h"

#include <functional>

/// The system's keychain. Call these on the main thread: its event loop brings the reply, unless `receiver` is gone.
namespace unknot::keychain {

struct Reply {
    QString token;
    std::optional<Text> problem;
};
using Callback = std::function<void(const Reply&)>;

void store(const SavedCluster& cluster, const QString& token, QObject* receiver, const Callback& done);
void read(const SavedCluster& cluster, QObject* receiver, const Callback& done);
void forget(const SavedCluster& cluster, QObject* receiver, const Callback& done);

/// What to tell the user once a saved cluster is forgotten.
Text describeForgetting(const QString& cluster, const Reply& reply);

} // namespace unknot::keychain
