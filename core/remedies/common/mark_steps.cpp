#include "core/remedies/common/mark_steps.h"

namespace unknot {

void clearMark(const InFlightMark& mark, Step& patch) {
    for (const QString& name : {marks::inFlight, marks::claim})
        if (mark.volume->annotations.contains(mark.prefix + name))
            patch.annotate(*mark.volume, mark.prefix + name, QJsonValue::Null);
}

QString leaseFor(const GroupKey& group) {
    return "unbind " + group.toString();
}

} // namespace unknot
