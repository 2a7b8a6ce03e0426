#pragma once

#include <QByteArray>

#include <functional>

namespace unknot {

/// Hands over each document of a YAML stream as JSON, with every value on its original line. Throws Error.
void convertYaml(const QByteArray& yaml, const std::function<void(const QByteArray&)>& onDocument);

} // namespace unknot
