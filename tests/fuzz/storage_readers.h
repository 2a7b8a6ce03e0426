#pragma once

#include <QByteArray>

namespace unknot {

/// The body of a kubelet's or a Prometheus's answer.
void readUsage(const QByteArray& bytes);
/// A release as Helm has it, before it wraps that for its Secret.
void readRelease(const QByteArray& bytes);
/// One line for each row of a stored history.
void readHistory(const QByteArray& bytes);

} // namespace unknot
