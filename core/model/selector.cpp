#include "core/model/selector.h"

#include "core/model/error.h"

#include <QRegularExpression>

#include <algorithm>

namespace unknot {
namespace {

using Operator = Requirement::Operator;

bool isLabelValue(const QString& value) {
    static const QRegularExpression shape(R"(\A([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?\z)");
    return shape.match(value).hasMatch();
}

bool isLabelKey(const QString& key) {
    static const QRegularExpression domain(
        R"(\A(?=.{1,253}\z)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\z)");
    const qsizetype slash = key.indexOf('/');
    const QString name = key.mid(slash + 1);
    return !name.isEmpty() && isLabelValue(name) && (slash < 0 || domain.match(key.left(slash)).hasMatch());
}

std::optional<qlonglong> wholeNumber(const QString& written) {
    bool ok = false;
    const qlonglong number = written.toLongLong(&ok);
    return ok ? std::optional(number) : std::nullopt;
}

Requirement parseRequirement(const QString& written) {
    static const QRegularExpression presence(R"(\A(!?)\s*([^\s!=<>()]+)\z)");
    static const QRegularExpression comparison(R"(\A([^\s!=<>()]+)\s*(==|=|!=|>|<)\s*(\S*)\z)");
    static const QRegularExpression membership(R"(\A([^\s!=<>()]+)\s+(in|notin)\s*\(([^()]*)\)\z)");
    static const QMap<QString, Operator> operators{
        {"=", Operator::In},        {"==", Operator::In},         {"in", Operator::In},     {"!=", Operator::NotIn},
        {"notin", Operator::NotIn}, {">", Operator::GreaterThan}, {"<", Operator::LessThan}};

    if (const auto match = presence.match(written); match.hasMatch())
        return {match.captured(2), match.captured(1).isEmpty() ? Operator::Exists : Operator::DoesNotExist, {}};
    for (const auto* shape : {&comparison, &membership}) {
        if (const auto match = shape->match(written); match.hasMatch()) {
            QStringList values = match.captured(3).split(',');
            for (QString& value : values)
                value = value.trimmed();
            return {match.captured(1), operators[match.captured(2)], values};
        }
    }
    return {.op = Operator::Unrecognised};
}

QString spell(const Requirement& requirement) {
    const auto& [key, op, values] = requirement;
    switch (op) {
    case Operator::In:
        return values.size() == 1 ? key + '=' + values[0] : key + " in (" + values.join(',') + ')';
    case Operator::NotIn:
        return values.size() == 1 ? key + "!=" + values[0] : key + " notin (" + values.join(',') + ')';
    case Operator::Exists:
        return key;
    case Operator::DoesNotExist:
        return '!' + key;
    case Operator::GreaterThan:
        return key + '>' + values[0];
    case Operator::LessThan:
        return key + '<' + values[0];
    case Operator::Unrecognised:
        break;
    }
    return {};
}

} // namespace

QString nameOf(Operator op) {
    switch (op) {
    case Operator::In:
        return "In";
    case Operator::NotIn:
        return "NotIn";
    case Operator::Exists:
        return "Exists";
    case Operator::DoesNotExist:
        return "DoesNotExist";
    case Operator::GreaterThan:
        return "Gt";
    case Operator::LessThan:
        return "Lt";
    case Operator::Unrecognised:
        return "Unrecognised";
    }
    return {};
}

bool Requirement::matches(const Labels& labels) const {
    const auto label = labels.constFind(key);
    const bool present = label != labels.cend();
    switch (op) {
    case Operator::In:
        return present && values.contains(*label);
    case Operator::NotIn:
        return !present || !values.contains(*label);
    case Operator::Exists:
        return present;
    case Operator::DoesNotExist:
        return !present;
    case Operator::GreaterThan:
    case Operator::LessThan: {
        const auto actual = wholeNumber(labels.value(key));
        const auto bound = wholeNumber(values.value(0));
        return actual && bound && (op == Operator::GreaterThan ? *actual > *bound : *actual < *bound);
    }
    case Operator::Unrecognised:
        break;
    }
    return false;
}

bool Requirement::isValid() const {
    if (!isLabelKey(key) || !std::ranges::all_of(values, isLabelValue))
        return false;
    switch (op) {
    case Operator::In:
    case Operator::NotIn:
        return !values.isEmpty();
    case Operator::Exists:
    case Operator::DoesNotExist:
        return values.isEmpty();
    case Operator::GreaterThan:
    case Operator::LessThan:
        return values.size() == 1 && wholeNumber(values[0]).has_value();
    case Operator::Unrecognised:
        break;
    }
    return false;
}

Selector Selector::equals(const QString& key, const QString& value) {
    return {{{key, Operator::In, {value}}}};
}

Selector Selector::matching(const Labels& labels) {
    Selector selector;
    for (const auto& [key, value] : labels.asKeyValueRange())
        selector.requirements.push_back({key, Operator::In, {value}});
    return selector;
}

Selector Selector::parse(const QString& written) {
    static const QRegularExpression commaOutsideParentheses(R"(,(?![^()]*\)))");
    Selector selector;
    if (written.trimmed().isEmpty())
        return selector;
    for (const QString& part : written.split(commaOutsideParentheses)) {
        selector.requirements.push_back(parseRequirement(part.trimmed()));
        if (!selector.requirements.back().isValid())
            throw Error(Text::tr("\"%1\" in the selector is not a label requirement. Write it like app=db, "
                                 "tier!=cache or env in (prod,test).")
                            .with(part.trimmed()));
    }
    return selector;
}

bool Selector::matches(const Labels& labels) const {
    return std::ranges::all_of(requirements, [&](const Requirement& each) { return each.matches(labels); });
}

bool Selector::isValid() const {
    return std::ranges::all_of(requirements, &Requirement::isValid);
}

QString Selector::neededLabel() const {
    for (const Requirement& each : requirements)
        if (each.op == Requirement::Operator::In && each.values.size() == 1)
            return each.key + '=' + each.values.front();
    return {};
}

QString Selector::toString() const {
    QStringList parts;
    for (const Requirement& requirement : requirements)
        if (requirement.isValid())
            parts << spell(requirement);
    return parts.join(',');
}

} // namespace unknot
