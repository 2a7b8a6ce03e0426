#pragma once

#include "core/model/api_error.h"
#include "core/model/duration.h"
#include "core/model/error.h"
#include "core/model/evidence.h"

#include <QJsonObject>

#include <functional>

namespace unknot {

enum class Method { Get, Post, Patch, Delete };

struct Request {
    Method method = Method::Get;
    QStringList path; // Segments. Each is encoded on its own, so no name can reach another path.
    QMap<QString, QString> query;
    std::optional<QJsonObject> body;
    std::optional<QJsonObject> recordedBody; // For the audit trail, if that must not have all of the body.
    QByteArray accept = "application/json";
    Duration timeout = std::chrono::seconds(30); // For silence, not for the whole answer.
    bool retriesWhenThrottled = true;
    /// Set if the API server only passes a pod's answer on. Its headers then mean nothing, and it may be no larger.
    std::optional<qsizetype> mostRelayedBytes;
    /// For a write: runs right before each attempt, after any login, wait or logging. It may use the client, and throws
    /// to call it off.
    std::function<void()> beforeSending;

    /// Reads, dry runs and reviews, which are answered but never stored.
    [[nodiscard]] bool isHarmless() const;
};

/// The path of a resource, or of one object if a name is given.
QStringList pathOf(const Resource& resource, const QString& ns, const QString& name = {});

/// Whether an object could have this name at all.
bool isPathSegment(const QString& name);

Gap gapFrom(const std::exception& error);

} // namespace unknot
