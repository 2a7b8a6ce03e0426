#include "core/dumps/dump.h"

#include "core/model/decoder.h"
#include "core/model/error.h"
#include "core/model/files.h"

namespace unknot {

Snapshot readDump(const QString& path, const std::optional<QDateTime>& now) {
    const QByteArray json = readTextFile(path);
    try {
        return Snapshot::fromObjects(Decoder().document(json), now.value_or(QDateTime::currentDateTimeUtc()));
    } catch (const Error& error) {
        throw Error(Text::tr("Could not read %1 as the output of kubectl get -o json: %2").with(path, error.message()));
    }
}

Snapshot Example::read(const std::optional<QDateTime>& now) const {
    return readDump(":/examples/" + name + ".json",
                    now.value_or(QDateTime::fromString("2026-12-25T11:20:00Z", Qt::ISODate)));
}

const std::vector<Example>& examples() {
    static const std::vector<Example> all{
        {"deadlock", Text::tr("A broker's cache volume sits on another broker's node")},
        {"shared-account", Text::tr("Two StorageNodeSets share a ServiceAccount that one of them owns")},
        {"dead-node", Text::tr("A node was deleted and took a pod's disks along")},
        {"two-victims", Text::tr("Two brokers are pinned to the same occupied node")}};
    return all;
}

} // namespace unknot
