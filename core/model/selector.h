#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

namespace unknot {

using Labels = QMap<QString, QString>;

struct Requirement {
    enum class Operator { In, NotIn, Exists, DoesNotExist, GreaterThan, LessThan, Unrecognised };

    QString key;
    Operator op = Operator::In;
    QStringList values;

    [[nodiscard]] bool matches(const Labels& labels) const;
    /// Whether the API server would take it as part of a label selector.
    [[nodiscard]] bool isValid() const;
    bool operator==(const Requirement&) const = default;
};

QString nameOf(Requirement::Operator op);

/// A conjunction of requirements. The empty selector matches everything.
struct Selector {
    std::vector<Requirement> requirements;

    static Selector equals(const QString& key, const QString& value);
    static Selector matching(const Labels& labels);
    /// Reads kubectl's --selector syntax. Throws Error.
    static Selector parse(const QString& written);

    [[nodiscard]] bool matches(const Labels& labels) const;
    [[nodiscard]] bool isValid() const;
    /// A "key=value" that all have which it matches, to index them by. Empty if there is none.
    [[nodiscard]] QString neededLabel() const;
    /// In kubectl's syntax. Invalid requirements are left out, so that no value can change a query's meaning.
    [[nodiscard]] QString toString() const;
    bool operator==(const Selector&) const = default;
};

} // namespace unknot
