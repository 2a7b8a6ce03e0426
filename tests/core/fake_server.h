#pragma once

#include "core/sources/kube/cluster.h"

#include <QJsonObject>

#include <deque>
#include <mutex>

namespace unknot {

/// An API server in memory, for quick tests of runners. It keeps the real one's rules for preconditions, merge patches,
/// finalizers and orphaning. It ignores selectors, which a client must apply again anyway. The lab is the real test.
class FakeServer {
public:
    /// Meets the next request that fits, once, and only after the faults before it have struck.
    struct Fault {
        std::function<bool(const Request&)> fits;
        /// Without a response, the request goes on to the server.
        std::function<std::optional<Response>(FakeServer&, const Request&)> strike;
    };

    explicit FakeServer(const QString& example);

    [[nodiscard]] std::shared_ptr<Cluster> connect();
    Response serve(const Request& request);
    /// As if no fault were left.
    Response process(const Request& request);
    static Response refusal(int status);

    /// Empty if there is none. Names are enough, since an example has one namespace.
    [[nodiscard]] QJsonObject get(const QString& kind, const QString& name) const;
    [[nodiscard]] std::vector<QJsonObject> list(const QString& kind) const;
    void put(QJsonObject object);
    void patch(const QString& kind, const QString& name, const QJsonObject& mergePatch);
    void erase(const QString& kind, const QString& name);

    std::deque<Fault> faults;
    std::stop_source user; // Stopping it is Ctrl-C.
    /// Runs after each write, in place of the cluster's controllers.
    std::function<void(FakeServer&)> controllers;
    QStringList erasedVolumes;
    int restarts = 0;
    std::atomic<int> secondsSlept = 0; // By which its clock is ahead, as it seems after the client has slept.

private:
    [[nodiscard]] Response discovery(const QStringList& path) const;
    [[nodiscard]] QString kindOf(const QString& plural) const;
    Response write(const Request& request, const QString& kind, const QString& name);

    mutable std::recursive_mutex m_mutex; // A run renews its Lease from another thread.
    std::map<std::pair<QString, QString>, QJsonObject> m_objects;
    std::map<Kind, Resource> m_kinds;
    int m_version = 1'000'000;
};

/// What Kubernetes' controllers make of the examples after a fix's write, at once.
void runControllers(FakeServer& server);

QString nameOf(const QJsonObject& object);

} // namespace unknot
