#pragma once

#include "core/fixes/plans/plan.h"
#include "core/rules/consequences/impact.h"

#include <QObject>

namespace unknot {

/// What any place of a tab can ask to be shown.
class Requests : public QObject {
    Q_OBJECT
Q_SIGNALS:
    void why(const unknot::ObjectId& id);
    void impact(unknot::Action action, const std::vector<unknot::ObjectId>& ids);
    void relations(const unknot::ObjectId& id);
    void fix(const unknot::PlanRequest& request);
    void disk(const unknot::ObjectId& id);
    void topic(const QString& key);
    /// Of an incident or a change.
    void history(const QString& id);
};

} // namespace unknot
