#pragma once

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
    QByteArray accept = "application/json";
    Duration timeout = std::chrono::seconds(30); // For silence, not for the whole answer.
    bool retriesWhenThrottled = true;
    /// Runs right before each attempt, after any login or wait. It may use the client, and throws to call it off.
    std::function<void()> beforeSending;

    /// Reads, dry runs and reviews, which are answered but never stored.
    [[nodiscard]] bool isHarmless() const;
};

/// The path of a resource, or of one object if a name is given.
QStringList pathOf(const Resource& resource, const QString& ns, const QString& name = {});

/// Whether an object could have this name at all.
bool isPathSegment(const QString& name);

namespace status {
constexpr int noAnswer = 0;
constexpr int unauthorized = 401;
constexpr int forbidden = 403;
constexpr int notFound = 404;
constexpr int conflict = 409;
constexpr int gone = 410;
constexpr int tooManyRequests = 429;
constexpr int firstServerError = 500;
} // namespace status

/// A request that got no answer, or a refusal in the server's own words.
class ApiError : public Error {
public:
    ApiError(int status, Text message, bool fromApiServer = false)
        : Error(std::move(message)), m_status(status), m_fromApiServer(fromApiServer) {}

    [[nodiscard]] int status() const { return m_status; }
    /// A 404 from a proxy in between, or for a wrong path prefix, does not show that an object is absent.
    [[nodiscard]] bool saysAbsent() const { return m_status == status::notFound && m_fromApiServer; }
    /// If not, a write may have been applied all the same.
    [[nodiscard]] bool isDefinite() const {
        return m_status != status::noAnswer && m_status < status::firstServerError;
    }

private:
    int m_status;
    bool m_fromApiServer;
};

Gap gapFrom(const Error& error);

} // namespace unknot
