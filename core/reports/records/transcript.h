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
    [[nodiscard]] Answer ask(const Question& question) const override;

    [[nodiscard]] QJsonObject toJson() const;

private:
    void note(const QString& key, const Answer& answer) const;
    [[nodiscard]] const Snapshot& relevantTo(const GetSurroundings& around) const;

    const Evidence* m_source;
    mutable QDateTime m_now;
    mutable std::map<QString, QJsonObject> m_answers;
    mutable std::map<QString, const Object*> m_objects;
    mutable std::map<QString, Snapshot> m_surroundings; // By the question.
    mutable QString m_firstSurroundings;
};

/// Answers from a transcript. What was never asked is unknown.
class Replay final : public Evidence {
public:
    /// Throws Error.
    explicit Replay(const QJsonObject& transcript);

    [[nodiscard]] QDateTime now() const override { return m_now; }
    [[nodiscard]] Answer ask(const Question& question) const override;

    /// The questions so far to which the transcript had no answer.
    [[nodiscard]] const QStringList& unanswered() const { return m_unanswered; }

private:
    [[nodiscard]] Answer recorded(const QString& question) const;
    [[nodiscard]] Answer lacking(const QString& key) const;

    mutable QStringList m_unanswered;
    QDateTime m_now;
    QJsonObject m_answers;
    std::map<QString, ObjectPtr> m_objects;
    std::optional<Snapshot> m_firstSurroundings;
    std::map<QString, Snapshot> m_furtherSurroundings; // By the question.
};

} // namespace unknot
