#include "core/sources/dumps/yaml.h"

#include "core/sources/dumps/json_splitter.h"
#include "core/sources/dumps/limits.h"

#include <QRegularExpression>

namespace unknot {

namespace {

/// Whether a line, from its first column, can be part of a YAML document as kubectl writes it. "zsh: killed kubectl"
/// would be valid YAML too, but only a few of an object's top-level fields hold a sentence.
bool mayBeYaml(QByteArrayView line) {
    static const QRegularExpression yaml(
        R"re(^(---(\s*$| [#{!&])|\.\.\.|%YAML|[{}\]]|"[^"]*":|(description|message|note): |)re"
        R"re((?!error:)[a-z][\w./-]*:(\s*$| +(\S+\s*(#|$)|["'|>{[&#]))))re");
    if (line.isEmpty() || line.startsWith("- ") || line.trimmed() == "-" ||
        QByteArrayView(" \t\r\n#").contains(line.front()))
        return true;
    return opensJson(line) || QString::fromUtf8(line.first(std::min<qsizetype>(line.size(), 300))).contains(yaml);
}

/// The line without what a shell has sent to the terminal before it.
QByteArrayView afterEscapes(QByteArrayView line) {
    return line.startsWith('\x1b') ? line.sliced(line.trimmed().lastIndexOf('\r') + 1) : line;
}

} // namespace

bool startsWithYaml(const QByteArray& head) {
    for (const QByteArray& whole : head.split('\n')) {
        const QByteArrayView line = afterEscapes(whole);
        if (opensJson(line.trimmed()))
            return false;
        if (!line.trimmed().isEmpty() && !line.startsWith('#') && mayBeYaml(line))
            return true;
    }
    return false;
}

void YamlLines::add(QByteArrayView line, QByteArray& piece) {
    ++m_line;
    line = afterEscapes(line);
    if (m_foreign.isInLogs() || !mayBeYaml(line)) {
        m_foreign.takeLine(line, m_line);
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
