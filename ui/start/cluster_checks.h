#pragma once

#include "core/sources/profiles/contexts.h"
#include "ui/common/job.h"
#include "ui/session/launch.h"

namespace unknot {

/// Scans contexts once each, without opening them, and remembers what it found.
class ClusterChecks : public QObject {
    Q_OBJECT
public:
    explicit ClusterChecks(Launch launch) : m_launch(std::move(launch)) {}

    void check(const ContextEntry& entry);
    void cancelAll();
    [[nodiscard]] bool isChecking(const ContextEntry& entry) const;
    [[nodiscard]] bool isBusy() const;
    /// Why its last check failed, if it did.
    [[nodiscard]] Text troubleWith(const ContextEntry& entry) const;

    static QString keyOf(const ContextEntry& entry) { return entry.name + ' ' + entry.server + ' ' + entry.file; }

Q_SIGNALS:
    void changed();

private:
    struct Check {
        Job job;
        Text trouble;
    };

    void scanWith(const ContextEntry& entry, const QString& token);

    Launch m_launch;
    std::map<QString, Check> m_checks;
};

} // namespace unknot
