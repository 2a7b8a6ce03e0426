#pragma once

#include "core/model/snapshot.h"

#include <QJsonObject>

namespace unknot {

/// Collects objects from files, and keeps track of where they are all that there is. What a source lacks, lost or
/// redacted must never read as gone.
class SnapshotBuilder {
public:
    /// A list has read a kind only where it holds one such object.
    void addListed(const std::vector<ObjectPtr>& objects);
    /// Throws Error.
    void addSnapshot(const QJsonObject& header, const std::vector<ObjectPtr>& objects);
    /// Keeps the objects of this kind, but no longer trusts that they are all.
    void doubt(const Kind& kind, const Text& cause);
    /// For a file that failed: doubts the kinds that its name suggests, and those seen in it.
    void doubtFile(const QString& name, const std::vector<ObjectPtr>& seen, const Text& cause);

    [[nodiscard]] bool isEmpty() const { return m_stores.empty(); }
    /// Without `now`: the time that a snapshot records, else the clock.
    [[nodiscard]] Snapshot finish(const std::optional<QDateTime>& now) &&;

private:
    Store& add(const ObjectPtr& object);
    void doubtRedacted();

    std::map<Kind, Store> m_stores;
    std::map<Kind, Text> m_doubts;
    QDateTime m_capturedAt;
    Snapshot::Kinds m_kinds = Snapshot::Kinds::Some;
    bool m_hasLists = false;
};

/// The kinds that a collector means by a path such as "pvcs/db.json" or "core/nodes/a.yaml".
std::vector<Kind> kindsNamedBy(const QString& path);

} // namespace unknot
