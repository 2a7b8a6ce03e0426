#include "core/sources/dumps/yaml_lines.h"

#include "core/sources/dumps/limits.h"

namespace unknot {

void YamlLines::add(QByteArrayView line, QByteArray& piece) {
    line = afterEscapes(line);
    if (m_noise.isInLogs() || !mayBeYaml(line)) {
        m_noise.take(line);
        line = "---\n";
    }
    if (line.startsWith("---"))
        m_hasVersion = false;
    else if (line.startsWith("apiVersion:") && std::exchange(m_hasVersion, true)) // Outputs that were just appended.
        piece += "---\n";
    piece.append(line);
}

QByteArray YamlLines::next() {
    qsizetype whole = m_partial.lastIndexOf('\n') + 1;
    while (whole == 0) {
        const QByteArray more = m_rest();
        const qsizetype newline = more.lastIndexOf('\n');
        if (more.isEmpty() || newline >= 0)
            whole = m_partial.size() + newline + 1;
        if (m_partial.append(QByteArrayView(more)).size() > limits::objectBytes)
            throw LimitExceeded::of(Text::tr("an object"), limits::objectBytes);
        if (more.isEmpty())
            break;
    }
    QByteArray piece;
    for (qsizetype start = 0; start < whole;) {
        const qsizetype newline = m_partial.indexOf('\n', start);
        const qsizetype end = newline < 0 ? whole : newline + 1;
        add(QByteArrayView(m_partial).sliced(start, end - start), piece);
        start = end;
    }
    m_partial.remove(0, whole);
    return piece;
}

} // namespace unknot
