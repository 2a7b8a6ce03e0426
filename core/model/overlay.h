#pragma once

#include "core/model/snapshot.h"

#include <list>

namespace unknot {

/// Other evidence with some things changed, so that the same rules can say what would be. Set it up, then ask.
class Overlay final : public Evidence {
public:
    explicit Overlay(const Evidence& base) : m_base(&base) {}

    /// As if the object were so, whether or not it exists.
    void put(const ObjectPtr& object) { m_changed[object->id] = object; }
    /// As if it were gone.
    void remove(const ObjectId& id) { m_changed[id] = nullptr; }
    /// These questions are not passed on, and their answer is unknown.
    void withhold(std::function<bool(const Question&)> isWithheld) { m_isWithheld = std::move(isWithheld); }

    [[nodiscard]] QDateTime now() const override { return m_base->now(); }
    [[nodiscard]] Answer ask(const Question& question) const override;

private:
    [[nodiscard]] Answer changed(Answer answer, const ListObjects& list) const;
    [[nodiscard]] Answer changed(Answer answer) const;

    const Evidence* m_base;
    std::map<ObjectId, ObjectPtr> m_changed;
    std::function<bool(const Question&)> m_isWithheld;
    mutable std::list<Snapshot> m_surroundings;
};

} // namespace unknot
