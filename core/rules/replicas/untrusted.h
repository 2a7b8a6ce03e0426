#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <optional>

namespace unknot::replicas {

// Reading what an application sent. Each throws Error unless the value is there and has the right type, since a default
// could turn a wrong answer into a safe one.

[[noreturn]] void throwMalformed();

/// Only of an answer with the status 200.
QJsonObject objectIn(int status, const QByteArray& body);
QJsonArray arrayIn(int status, const QByteArray& body);
/// Where an application says something with another status too.
QJsonObject objectIn(const QByteArray& body);

QJsonArray arrayIn(const QJsonValue& value, qsizetype most);
qint64 numberIn(const QJsonValue& value);
bool flagIn(const QJsonValue& value);
/// Cut to the length of a DNS name.
QString wordIn(const QJsonValue& value);

/// Prometheus's text format.
class Metrics {
public:
    Metrics(int status, QByteArray body);
    /// Null if there is no such metric.
    [[nodiscard]] QJsonValue sum(const QByteArray& name) const;

private:
    QByteArray m_lines;
};

} // namespace unknot::replicas
