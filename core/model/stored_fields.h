#pragma once

#include "core/model/object.h"

#include <QJsonObject>

#include <map>
#include <set>

namespace unknot {

/// Which fields of each kind a file holds. A field that it lacks is unknown, not empty.
class StoredFields {
public:
    /// What a file that is written today says of these kinds.
    static QJsonObject describe(const std::set<Kind>& kinds);

    /// From that description. A file without one holds the fields of the first release.
    explicit StoredFields(const QJsonValue& description);

    /// The object, with nothing known that the file cannot have told.
    ObjectPtr limit(const ObjectPtr& object);

private:
    QJsonObject m_held;
    std::map<Kind, QStringList> m_lacking;
};

} // namespace unknot
