#include "core/dumps/terminal_noise.h"

#include <QRegularExpression>

namespace unknot {

void TerminalNoise::take(QByteArrayView line) {
    if (m_isInLogs || line.startsWith("==== START logs for ")) {
        m_isInLogs = !line.contains("==== END logs for ");
        return;
    }
    static const QRegularExpression failure(R"(^(\x1b\[[\d;]*m)*)"
                                            "(error:|Error from server|Unable to connect|The connection to the "
                                            "server|E\\d{4} .*error when reading response body)"
                                            "(?!.*(is forbidden|NotFound|doesn't have a resource type))");
    static const QRegularExpression refusal(
        R"re((?<![\w.-])(\w++)[\w.-]*+ is forbidden(?:.* in the namespace "([^"]+)")?)re");
    const QString text = QString::fromUtf8(line);
    m_sawAListFail = m_sawAListFail || text.contains(failure);
    if (const QRegularExpressionMatch match = refusal.match(text); match.hasMatch())
        m_refusals.push_back({match.captured(1), match.captured(2)});
}

bool mayBeYaml(QByteArrayView line) {
    if (line.isEmpty() || QByteArrayView(" \t\r\n-#").contains(line.front()))
        return !line.startsWith("-bash");
    static const QRegularExpression yaml(R"re(^(?!error:)([a-z][\w./-]*:(\s|$)|"[^"]*":|\.\.\.|%YAML|[{}\]]))re");
    return opensJson(line) || QString::fromUtf8(line.first(std::min<qsizetype>(line.size(), 300))).contains(yaml);
}

bool opensJson(QByteArrayView text) {
    return text.startsWith('{') ||
           (text.startsWith('[') && (text.size() == 1 || QByteArrayView(" \t\r\n{[]\"").contains(text[1])));
}

QByteArrayView afterEscapes(QByteArrayView line) {
    return line.startsWith('\x1b') ? line.sliced(line.trimmed().lastIndexOf('\r') + 1) : line;
}

std::optional<bool> startsWithJson(const QByteArray& head) {
    for (qsizetype start = 0; start < head.size();) {
        const qsizetype newline = head.indexOf('\n', start);
        const qsizetype end = newline < 0 ? head.size() : newline;
        const QByteArrayView line = afterEscapes(QByteArrayView(head).sliced(start, end - start));
        if (opensJson(line.trimmed()))
            return true;
        if (!line.trimmed().isEmpty() && !line.startsWith('#') && mayBeYaml(line))
            return false;
        start = end + 1;
    }
    return std::nullopt;
}

bool isFailedOutput(const QByteArray& text) {
    static const QRegularExpression padding(R"([\s\0{",])");
    if ((text.size() < 100 || text.startsWith('\0')) &&
        QString("apiVersion:v1items:").startsWith(QString::fromUtf8(text).remove(padding)))
        return true;
    if (startsWithJson(text).has_value())
        return false;
    TerminalNoise noise;
    for (const QByteArray& line : text.split('\n'))
        noise.take(line);
    // What is refused can be one object, or a proxy's own, and then no kind tells what is missing.
    return noise.sawAListFail() || (text.contains("is forbidden") && noise.refusals().empty());
}

} // namespace unknot
