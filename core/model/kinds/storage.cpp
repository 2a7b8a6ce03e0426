#include "core/model/kinds/storage.h"

#include "core/model/field_values.h"

namespace unknot {

Uses Claim::readUses(const JsonView& claim) {
    Uses uses;
    addUse(uses, resources::volumes, claim["spec"]["volumeName"].text());
    return uses;
}

bool Volume::readNodeLocal(const JsonView& spec) {
    return spec["local"].isPresent() || spec["hostPath"].isPresent();
}

QJsonValue Volume::writeNodeLocal(const bool& nodeLocal) {
    return sparse({{"local", nodeLocal ? QJsonValue(QJsonObject()) : QJsonValue()}});
}

} // namespace unknot
