#include "ui/common/preferences.h"

#include "core/model/error.h"
#include "core/sources/profiles/settings.h"

namespace unknot {

QVariant recall(const QString& name) {
    try {
        return Settings().preference(name);
    } catch (const Error&) {
        return {};
    }
}

void remember(const QString& name, const QVariant& value) {
    try {
        Settings().setPreference(name, value);
    } catch (const Error&) {
        return;
    }
}

} // namespace unknot
