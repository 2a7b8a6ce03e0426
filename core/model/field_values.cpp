#include "core/model/field_values.h"

#include "core/model/enums.h"

#include <QLocale>

namespace unknot {

namespace {

bool isEmptyValue(const QJsonValue& value) {
    return value.isNull() || value == false || value == QString("") || isEmptyArray(value);
}

QJsonValue merged(const QJsonValue& present, const QJsonValue& added) {
    if (present.isArray() && added.isArray()) {
        QJsonArray joined = present.toArray();
        for (const QJsonValue item : added.toArray())
            joined << item;
        return joined;
    }
    if (!present.isObject() || !added.isObject())
        return added;
    QJsonObject joined = present.toObject();
    for (const QString& key : added.toObject().keys())
        joined[key] = merged(present[key], added[key]);
    return joined;
}

} // namespace

void readValue(const JsonView& json, QString& value) {
    value = json.word();
}

void readValue(const JsonView& json, bool& value) {
    value = json.flag();
}

void readValue(const JsonView& json, int& value) {
    value = static_cast<int>(json.number(value));
}

void readValue(const JsonView& json, qint64& value) {
    value = json.number(value);
}

void readValue(const JsonView& json, QStringList& value) {
    value = json.words();
}

void readValue(const JsonView& json, Labels& value) {
    value = json.labels();
}

void readValue(const JsonView& json, Selector& value) {
    value = readExpressions(json["matchExpressions"], SelectorOf::Labels);
    std::ranges::move(Selector::matching(json["matchLabels"].labels()).requirements,
                      std::back_inserter(value.requirements));
}

void readValue(const JsonView& json, Uses& value) {
    for (const JsonView& use : json.items())
        if (const Resource* used = resources::known({use["group"].text(), use["kind"].text()}))
            addUse(value, *used, use["name"].word());
}

void readValue(const JsonView& json, double& quantity) {
    quantity = parseQuantity(json.scalar());
}

void readValue(const JsonView& json, Amounts& value) {
    json.forEachMember([&](const QString& name, const JsonView& amount) { readValue(amount, value[name]); });
}

void readValue(const JsonView& json, ObjectId& value) {
    value = {{json["group"].word(), json["kind"].word()}, json["namespace"].word(), json["name"].word()};
}

QJsonValue writeValue(const Amounts& value) {
    QJsonObject json;
    for (const auto& [name, amount] : value.asKeyValueRange())
        json[name] = QString::number(amount, 'f', QLocale::FloatingPointShortest);
    return json.isEmpty() ? QJsonValue() : json;
}

QJsonValue writeValue(const ObjectId& value) {
    return sparse(
        {{"group", value.kind.group}, {"kind", value.kind.name}, {"namespace", value.ns}, {"name", value.name}});
}

QJsonValue writeValue(const QStringList& value) {
    return QJsonArray::fromStringList(value);
}

QJsonValue writeValue(const Labels& value) {
    QJsonObject json;
    for (const auto& [key, text] : value.asKeyValueRange())
        json[key] = text;
    return json.isEmpty() ? QJsonValue() : json;
}

QJsonValue writeValue(const Selector& value) {
    return QJsonObject{{"matchExpressions", writeExpressions(value)}};
}

QJsonValue writeValue(const Uses& value) {
    QJsonArray array;
    for (const auto& [resource, name] : value)
        array << sparse({{"group", resource->kind.group}, {"kind", resource->kind.name}, {"name", name}});
    return array;
}

Selector readExpressions(const JsonView& expressions, SelectorOf purpose) {
    using enum Requirement::Operator;
    Selector selector;
    for (const JsonView& expression : expressions.items()) {
        auto op = valueNamed<Requirement::Operator>(expression["operator"].word()).value_or(Unrecognised);
        if (purpose == SelectorOf::Labels && (op == GreaterThan || op == LessThan))
            op = Unrecognised;
        selector.requirements.push_back({expression["key"].word(), op, expression["values"].words()});
    }
    return selector;
}

QJsonValue writeExpressions(const Selector& selector) {
    QJsonArray array;
    for (const auto& [key, op, values] : selector.requirements)
        array << sparse({{"key", key}, {"operator", nameOf(op)}, {"values", writeValue(values)}});
    return array;
}

JsonView conditionOfType(const JsonView& conditions, std::string_view type) {
    JsonView found = conditions.missing();
    for (const JsonView& condition : conditions.items())
        if (condition["type"].is(type))
            found = condition;
    return found;
}

QJsonValue sparse(std::initializer_list<std::pair<QString, QJsonValue>> fields) {
    QJsonObject json;
    for (const auto& [key, value] : fields)
        if (!isEmptyValue(value))
            json[key] = value;
    return json.isEmpty() ? QJsonValue() : json;
}

bool isEmptyArray(const QJsonValue& value) {
    return value.isArray() && value.toArray().isEmpty();
}

void mergeInto(QJsonObject& json, std::span<const std::string_view> keys, const QJsonValue& value) {
    if (!isEmptyValue(value))
        placeInto(json, keys, value);
}

void placeInto(QJsonObject& json, std::span<const std::string_view> keys, const QJsonValue& value) {
    QJsonValue nested = value;
    for (; !keys.empty(); keys = keys.first(keys.size() - 1))
        nested = QJsonObject{{QString::fromLatin1(keys.back().data(), qsizetype(keys.back().size())), nested}};
    json = merged(json, nested).toObject();
}

} // namespace unknot
