#include "core/sources/dumps/json_splitter.h"

#include "core/sources/dumps/limits.h"

#include <array>
#include <cstring>

namespace unknot {

namespace {

constexpr auto isStructural = [] {
    std::array<bool, 256> table{};
    for (const unsigned char letter : {'"', '{', '}', '[', ']', '\n'})
        table.at(letter) = true;
    return table;
}();

bool endsInItemsKey(const QByteArray& text) {
    constexpr qsizetype lookedAt = 64;
    return text.right(lookedAt).simplified().replace(" ", "").endsWith(R"("items":[)");
}

} // namespace

void JsonSplitter::take(const char* upTo) {
    const QByteArray passed = QByteArray::fromRawData(m_taken, upTo - m_taken);
    m_taken = upTo;
    if (m_depth == 0 || m_depth == m_listDepth) {
        if (!passed.simplified().replace(' ', "").replace(',', "").isEmpty())
            throw Error(
                Text::tr("line %1 holds something that is not a Kubernetes object").with(QString::number(m_line)));
        return;
    }
    QByteArray& target = m_listDepth > 0 ? m_item : m_rest;
    if (target.append(passed.constData(), passed.size()).size() > limits::objectBytes)
        throw LimitExceeded::of(Text::tr("an object"), limits::objectBytes);
}

bool opensJson(QByteArrayView text) {
    return text.startsWith('{') ||
           (text.startsWith('[') && (text.size() == 1 || QByteArrayView(" \t\r\n{[]\"").contains(text[1])));
}

const char* JsonSplitter::skipToDocument(const char* at, const char* end) {
    constexpr qsizetype mostKept = 4096;
    for (; at < end; ++at) {
        if (*at == '\n' || *at == '\r') {
            m_foreign.takeLine(std::exchange(m_stray, {}), m_line);
            m_line += *at == '\n' ? 1 : 0;
        } else if (!m_foreign.isInLogs() && opensJson({at, end}) && (m_stray.isEmpty() || m_stray.trimmed() == "---")) {
            m_stray.clear();
            break;
        } else if (!m_stray.isEmpty() || (*at != ' ' && *at != '\t')) {
            if (m_stray.size() == mostKept) // The end of the logs can stand at the end of a long line.
                m_stray.remove(mostKept / 4, mostKept / 2);
            m_stray += *at;
        }
    }
    return m_taken = at;
}

inline const char* JsonSplitter::skipString(const char* at, const char* end) {
    at += std::exchange(m_escaped, false) ? 1 : 0;
    const auto* quote = static_cast<const char*>(std::memchr(at, '"', end - at));
    const char* const stop = quote != nullptr ? quote : end;
    const char* backslashes = stop;
    while (backslashes > at && backslashes[-1] == '\\')
        --backslashes;
    const bool escaped = (stop - backslashes) % 2 == 1;
    m_escaped = quote == nullptr && escaped;
    m_inString = quote == nullptr || escaped;
    return quote != nullptr ? quote + 1 : end;
}

const char* JsonSplitter::readBracket(const char* at) {
    const bool opens = *at == '{' || *at == '[';
    const bool outside = m_depth == 0 || m_depth == m_listDepth;
    if (outside)
        take(at);
    if (opens) {
        (m_depth == 0 ? m_documentLine : m_itemLine) = outside ? m_line : m_itemLine;
        if (++m_depth > limits::nesting)
            throw LimitExceeded(
                Text::tr("it is nested deeper than the limit of %1").with(QString::number(limits::nesting)));
        if (*at == '[' && m_listDepth == 0 && m_depth <= 2) {
            take(at + 1);
            m_listDepth = m_depth == 1 || endsInItemsKey(m_rest) ? m_depth : 0;
        }
        return at + 1;
    }

    m_listDepth = outside ? 0 : m_listDepth;
    const bool endsItem = m_listDepth > 0 && m_depth == m_listDepth + 1;
    if (endsItem || m_depth == 1)
        take(at + 1);
    --m_depth;
    if (endsItem) {
        m_onItem(m_item, m_itemLine);
        m_item.resize(0);
    } else if (m_depth == 0) {
        m_onEnd(std::exchange(m_rest, {}), m_documentLine);
    }
    return at + 1;
}

void JsonSplitter::feed(const QByteArray& bytes) {
    const char* at = m_taken = bytes.constData();
    const char* const end = at + bytes.size();
    while (at < end) {
        if (m_depth == 0)
            at = skipToDocument(at, end);
        while (m_inString && at < end)
            at = skipString(at, end);
        at = std::find_if(at, end, [](char letter) { return isStructural[static_cast<unsigned char>(letter)]; });
        if (at == end)
            break;
        if (*at == '"' || *at == '\n') {
            m_inString = *at == '"';
            m_line += *at++ == '\n' ? 1 : 0;
        } else {
            at = readBracket(at);
        }
    }

    take(end);
}

void JsonSplitter::finish() {
    m_foreign.takeLine(std::exchange(m_stray, {}), m_line);
    if (m_depth > 0)
        throw Error(
            Text::tr("it is truncated: it ends on line %1, in the middle of the part that begins on line %2")
                .with(QString::number(m_line), QString::number(m_item.isEmpty() ? m_documentLine : m_itemLine)));
}

} // namespace unknot
