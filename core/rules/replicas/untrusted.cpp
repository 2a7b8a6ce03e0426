#include "core/rules/replicas/untrusted.h"

#include "core/model/api_error.h"
#include "core/model/error.h"

#include <QJsonDocument>
#include <cmath>

namespace unknot::replicas {

namespace {

QJsonDocument documentIn(int status, const QByteArray& body) {
    return status == status::ok ? QJsonDocument::fromJson(body) : QJsonDocument();
}

} // namespace

void throwMalformed() {
    throw Error(Text::tr("its answer is not one that Unknot understands"));
}

QJsonObject objectIn(int status, const QByteArray& body) {
    const QJsonDocument json = documentIn(status, body);
    if (!json.isObject())
        throwMalformed();
    return json.object();
}

QJsonObject objectIn(const QByteArray& body) {
    return objectIn(status::ok, body);
}

QJsonArray arrayIn(int status, const QByteArray& body) {
    const QJsonDocument json = documentIn(status, body);
    if (!json.isArray())
        throwMalformed();
    return json.array();
}

QJsonArray arrayIn(const QJsonValue& value, qsizetype most) {
    if (!value.isArray() || value.toArray().size() > most)
        throwMalformed();
    return value.toArray();
}

qint64 numberIn(const QJsonValue& value) {
    if (value.toInteger(0) != value.toInteger(1))
        throwMalformed();
    return value.toInteger();
}

bool flagIn(const QJsonValue& value) {
    if (!value.isBool())
        throwMalformed();
    return value.toBool();
}

QString wordIn(const QJsonValue& value) {
    constexpr qsizetype longestName = 253;
    if (!value.isString())
        throwMalformed();
    return value.toString().left(longestName);
}

Metrics::Metrics(int status, QByteArray body) : m_lines(std::move(body)) {
    if (status != status::ok || !m_lines.endsWith('\n'))
        throwMalformed();
    m_lines.prepend('\n');
}

QJsonValue Metrics::sum(const QByteArray& name) const {
    constexpr size_t mostSamples = 1000;
    const QByteArray start = '\n' + name;
    size_t samples = 0;
    double total = 0;
    for (qsizetype at = m_lines.indexOf(start); at >= 0; at = m_lines.indexOf(start, at + 1)) {
        const qsizetype from = at + start.size();
        const QByteArray rest = m_lines.mid(from, m_lines.indexOf('\n', from) - from);
        if (!rest.startsWith(' ') && !rest.startsWith('{'))
            continue; // A longer name.
        const qsizetype labelsEnd = rest.lastIndexOf('}') + 1;
        const QByteArray figures = rest.mid(labelsEnd).trimmed(); // A timestamp can follow the value.
        bool isNumber = false;
        const double value = figures.mid(0, figures.indexOf(' ')).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value) || value < 0 || value > 1e9 || ++samples > mostSamples)
            throwMalformed();
        total += value;
    }
    return samples == 0 ? QJsonValue() : QJsonValue(static_cast<int>(std::min(std::ceil(total), 1e9)));
}

} // namespace unknot::replicas
