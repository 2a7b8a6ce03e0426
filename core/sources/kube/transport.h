#pragma once

#include "core/sources/kube/credentials.h"
#include "core/sources/kube/request.h"

#include <memory>
#include <stop_token>

namespace unknot {

class Cluster;

struct Response {
    int status = status::noAnswer;
    QString reason;
    QByteArray body;
    std::optional<Duration> retryAfter;

    [[nodiscard]] bool isSuccess() const { return status / 100 == 2; }
};

/// For an answer that goes on arriving.
struct StreamListener {
    std::function<void()> onOpen;
    std::function<void(const QByteArray&)> onLine;
};

/// Carries one request to the API server and brings its answer, and never repeats it. One belongs to one thread.
class Transport {
public:
    virtual ~Transport() = default;

    /// Throws ApiError if no answer came, else Error or Cancelled.
    virtual Response exchange(const Request& request, const Credential& credential, const StreamListener* listener,
                              const std::stop_token& stop) = 0;
};

using TransportFactory = std::function<std::unique_ptr<Transport>(Cluster&)>;

/// Over HTTP, on a connection of its own.
std::unique_ptr<Transport> makeHttpTransport(Cluster& cluster);

} // namespace unknot
