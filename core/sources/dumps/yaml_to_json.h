#pragma once

#include <QByteArray>
#include <functional>

namespace unknot {

/// Turns a YAML stream into one of JSON documents, piece by piece, with every value on its original line. `read` gives
/// the next piece, and nothing at the end. Throws Error.
void convertYaml(const std::function<QByteArray()>& read, const std::function<void(const QByteArray&)>& write);

} // namespace unknot
