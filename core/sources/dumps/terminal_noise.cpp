#include "core/sources/dumps/terminal_noise.h"

#include "core/model/objects.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace unknot {

namespace {

/// An error that leaves nothing unread: there is no such object, or no list of such a kind.
bool tellsOfNothingToRead(const QString& error) {
    static const QRegularExpression absent(R"re(\(NotFound\): \S+ "[^"]*" not found)re");
    static const QRegularExpression unserved(R"re(doesn't have a resource type "([^"]*)")re");
    static const QRegularExpression unlisted(
        R"re((?|\(NotFound\): Unable to list "[^"]*Resource=(\w+)"|\(MethodNotAllowed\)(?:.*\(get (\w+))?))re");
    if (const QRegularExpressionMatch type = unserved.match(error); type.hasMatch()) {
        const Resource* kind = resources::spelled(type.captured(1));
        // Every cluster has the groups without a dot, such as apps. kubectl also says this when discovery has failed.
        return kind == nullptr ? type.captured(1) != "all" : kind->kind.group.contains('.');
    }
    if (const QRegularExpressionMatch list = unlisted.match(error); list.hasMatch())
        return resources::spelled(list.captured(1)) == nullptr;
    return error.contains(absent);
}

bool showsACreationTime(const QString& text) {
    static const QRegularExpression creation(R"(creationTimestamp\W.{0,40}\d{4}-\d\d-\d\dT)");
    return text.contains(creation);
}

} // namespace

void TerminalNoise::lookForObjects(const QString& line) {
    static const QRegularExpression uid(R"re(uid[\\":\x1b])re");
    // Of a long line only the ends are kept, and those may lack the other two signs.
    static const QRegularExpression listStart(R"re("items\\?".{0,100}"apiVersion\\?")re");
    m_sawACreationTime = m_sawACreationTime || showsACreationTime(line);
    m_sawAUid = m_sawAUid || line.contains(uid);
    m_sawAListStart = m_sawAListStart || line.contains(listStart);
}

void TerminalNoise::take(QByteArrayView line) {
    if (m_isInLogs || line.startsWith("==== START logs for ")) {
        m_isInLogs = !line.contains("==== END logs for ");
        return;
    }
    if (line.trimmed().isEmpty()) // Millions of these pack into a small file.
        return;
    // PowerShell puts the command before an error, and a script may put a time or a host there.
    static const QRegularExpression error(
        R"(^(\x1b\[[\d;]*m)*(\S+ : |Please enter \w+: )?)"
        R"(((?i:error\b)|Unable to connect|ssh: |Connection closed|)"
        R"(E\d{4} .*(error when reading response body|couldn't get current server API group list)))"
        R"(|Error from server|Unable to connect to the server|The connection to the server|" is forbidden)");
    // The refusal of one object tells no kind: it can be a proxy's own, as Rancher's is once a token has expired.
    static const QRegularExpression refusal(
        R"re((?<![\w.-])([\w.-]++) is forbidden(?:.* in the namespace "([^"]+)")?)re");
    static const QRegularExpression warning(R"(^(Warning: |[IWE]\d{4} ))");
    const QString text = QString::fromUtf8(line);
    const bool isKubectlsOwn = text.contains(warning); // With -v=8 it quotes the objects that it then prints.
    if (!isKubectlsOwn)
        lookForObjects(text);
    if (const QRegularExpressionMatch match = refusal.match(text); match.hasMatch())
        m_refusals.push_back({match.captured(1), match.captured(2)});
    else if (text.startsWith("No resources found") || tellsOfNothingToRead(text))
        m_sawNothingToRead = true;
    else if (text.contains(error))
        m_sawAListFail = true;
    else if (!isKubectlsOwn)
        m_sawUnknownText = true;
}

bool showsObjects(const QByteArray& bytes) {
    static const QRegularExpression ownDocument(R"re("format":\s*"unknot-(plan|report)")re"); // It quotes objects.
    if (!bytes.contains("apiVersion") || !bytes.contains("uid"))
        return false;
    const QString text = QString::fromUtf8(bytes);
    return showsACreationTime(text) && !text.contains(ownDocument);
}

bool mayBeYaml(QByteArrayView line) {
    static const QRegularExpression heading(R"(^---([->]| +\w))"); // Not the "--More--" of a pager, which shows a cut.
    if (line.startsWith("---"))
        return !QString::fromUtf8(line).contains(heading);
    if (line.isEmpty() || QByteArrayView(" \t\r\n-#").contains(line.front()))
        return !line.startsWith("-bash");
    static const QRegularExpression yaml(
        R"re(^(?!error:|ssh: \S+ \S)([a-z][\w./-]*:(\s|$)|"[^"]*":|\.\.\.|%YAML|[{}\]]))re");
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

Output judgeOutput(const QByteArray& head) {
    static const QRegularExpression padding(R"([\s\0{",])");
    if ((head.size() < 100 || head.startsWith('\0')) &&
        QString("apiVersion:v1items:").startsWith(QString::fromUtf8(head).remove(padding)))
        return Output::Failed;
    const std::optional<bool> isJson = startsWithJson(head);
    const bool mayHaveObjects = head.contains("apiVersion") || head.contains("metadata");
    if (isJson && (*isJson || mayHaveObjects))
        return Output::Readable;
    TerminalNoise noise;
    for (const QByteArray& line : head.split('\n'))
        noise.take(line);
    if (!isJson && noise.sawAListFail())
        return Output::Failed;
    const bool isExplained = !noise.refusals().empty() || noise.saysThereWasNothing();
    return mayHaveObjects || isExplained || !QJsonDocument::fromJson('[' + head + ']').isNull() ? Output::Readable
                                                                                                : Output::OtherText;
}

} // namespace unknot
