#include "core/rules/knowledge/knowledge.h"

#include "core/model/files.h"

#include <QJsonArray>

namespace unknot {

QJsonObject pinManifest(const Kind& kind) {
    static const QString path = ":/rbac/pin-retain.json";
    static const QJsonArray items = parseJson(readTextFile(path), path)["items"].toArray();
    for (const QJsonValue item : items)
        if (item["kind"] == kind.name)
            return item.toObject();
    return {};
}

} // namespace unknot
