#pragma once

#include "core/sources/dumps/terminal_noise.h"

#include <functional>

namespace unknot {

/// Hands a YAML file on piece by piece, with a document marker in place of each line of noise.
class YamlLines {
public:
    using Source = std::function<QByteArray()>;

    YamlLines(const QByteArray& head, Source rest, TerminalNoise& noise)
        : m_partial(head.constData(), head.size()), m_rest(std::move(rest)), m_noise(noise) {}

    /// Empty at the end. Throws Error.
    QByteArray next();

private:
    void add(QByteArrayView line, QByteArray& piece);

    QByteArray m_partial;
    Source m_rest;
    TerminalNoise& m_noise;
    bool m_hasVersion = false; // The document at hand.
};

} // namespace unknot
