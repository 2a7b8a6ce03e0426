#pragma once

#include "core/model/snapshot.h"

#include <QJsonObject>

namespace unknot {

/// Passes a rule's questions on, and notes each with its answer. The notes hold only the fields that rules read.
class Transcript final : public Evidence {
public:
    explicit Transcript(const Evidence& source) : m_source(&source) {}

    /// One reading for the whole proof.
    [[nodiscard]] QDateTime now() const override;
    [[nodiscard]] RuleSet ruleSet() const override { return m_source->ruleSet(); }
    [[nodiscard]] Lookup<Object> findObject(const Resource& resource, const QString& ns,
                                            const QString& name) const override;
    [[nodiscard]] Listing<Object> listObjects(const Resource& resource, const Query& query) const override;
    [[nodiscard]] const Snapshot& surroundings(const QString& kind, const QString& ns,
                                               const QString& name) const override;

    [[nodiscard]] QJsonObject toJson() const;

private:
    void note(const QString& question, const std::vector<const Object*>& objects, const std::optional<Gap>& gap) const;

    const Evidence* m_source;
    mutable QDateTime m_now;
    mutable std::map<QString, QJsonObject> m_answers;
    mutable std::map<QString, const Object*> m_objects;
    mutable std::optional<Snapshot> m_surroundings;
};

/// Answers from a transcript. What was never asked is unknown.
class Replay final : public Evidence {
public:
    /// Throws Error.
    Replay(const QJsonObject& transcript, int ruleSet);

    [[nodiscard]] QDateTime now() const override { return m_now; }
    [[nodiscard]] RuleSet ruleSet() const override { return static_cast<RuleSet>(m_ruleSet); }
    [[nodiscard]] Lookup<Object> findObject(const Resource& resource, const QString& ns,
                                            const QString& name) const override;
    [[nodiscard]] Listing<Object> listObjects(const Resource& resource, const Query& query) const override;
    [[nodiscard]] const Snapshot& surroundings(const QString& kind, const QString& ns,
                                               const QString& name) const override;

private:
    [[nodiscard]] Listing<Object> answer(const QString& question, const Kind& kind) const;

    int m_ruleSet;
    QDateTime m_now;
    QJsonObject m_answers;
    std::map<QString, ObjectPtr> m_objects;
    std::optional<Snapshot> m_surroundings;
};

} // namespace unknot
