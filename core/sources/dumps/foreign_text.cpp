#include "core/sources/dumps/foreign_text.h"

#include <QRegularExpression>

namespace unknot {

namespace {

bool isHarmless(const QString& line) {
    static const QRegularExpression harmless(
        QStringList{R"(^\s*$)",                // A blank line,
                    R"(^(#|```|~~~|---|===))", // a comment, a fence or a rule,
                    R"(^(\(\S+\) )?(PS [^>]*>|\[.*?\][$#]|(\S+@\S+ )?\S*[$#%❯]|➜|\+)( |$))", // a prompt,
                    R"(^(Warning: |[IW]\d{4} |No resources found))", // and what kubectl says while all goes well.
                    R"(^E\d{4} .*couldn't get resource list for )"}
            .join('|'));
    return line.contains(harmless);
}

} // namespace

void ForeignText::takeLine(QByteArrayView bytes, qint64 number) {
    static const QRegularExpression terminalEscape(R"(\x1b\[[\d;?]*[a-zA-Z])");
    if (m_isInLogs || bytes.startsWith("==== START logs for ")) {
        m_isInLogs = !bytes.contains("==== END logs for ");
        return;
    }
    if (bytes.trimmed().isEmpty()) // Millions of these pack into a small file, so they skip the patterns.
        return;
    if (const QString line = QString::fromUtf8(bytes).remove(terminalEscape); !isHarmless(line))
        add(line, number);
}

void ForeignText::add(const QString& text, qint64 number) {
    static const QRegularExpression word(R"([\w.]{2,}\w)"); // Not "no", which kubectl takes for nodes.
    static const QRegularExpression errorOfKubectl(
        "(^|: )(error: |Error from server|Unable to connect|The connection)");
    // Not a refusal of one named object, which is also what a proxy answers when a login expires between two pages.
    static const QRegularExpression ofOneRequest(R"([^"] is forbidden|" not found|a resource type)");
    constexpr qint64 mostLinesSearched = 1000;
    if (m_count++ == 0)
        m_firstLine = number;
    if (m_count > mostLinesSearched) {
        m_mayConcernAnyList = true;
        return;
    }
    if (text.contains(errorOfKubectl)) {
        m_hasErrorOfKubectl = true;
        m_mayConcernAnyList = m_mayConcernAnyList || !text.contains(ofOneRequest);
    }
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        if (const Resource* kind = resources::spelled(match.captured()))
            m_namedKinds.insert(kind->kind);
}

} // namespace unknot
