#pragma once

#include "core/sources/dumps/foreign_text.h"
#include "core/sources/dumps/limits.h"

#include <QByteArray>

#include <functional>

namespace unknot {

/// Whether JSON begins here. A prompt can begin with a bracket too.
bool opensJson(QByteArrayView text);

/// Adds the line to an Error of the work.
template <class Work>
void atLine(qint64 line, Work work) {
    try {
        work();
    } catch (const LimitExceeded&) {
        throw;
    } catch (const Error& error) {
        throw Error(Text::tr("in the part that begins on line %1, %2").with(QString::number(line), error.message()));
    }
}

/// Cuts a stream of JSON documents into objects as it arrives, so that a dump is never in memory as a whole.
/// It only follows strings and brackets: each piece is parsed, and so validated, afterwards. Methods throw Error.
class JsonSplitter {
public:
    /// Gets the text, which lasts only for the call, and the line on which it starts.
    using Sink = std::function<void(const QByteArray&, qint64)>;

    /// `onItem` gets each element of a document's "items", or of a bare array. `onEnd` gets the rest of that document.
    JsonSplitter(Sink onItem, Sink onEnd, ForeignText& foreign)
        : m_onItem(std::move(onItem)), m_onEnd(std::move(onEnd)), m_foreign(foreign) {}

    void feed(const QByteArray& bytes);
    void finish();

private:
    /// Each returns the position after what it took.
    const char* skipToDocument(const char* at, const char* end);
    const char* skipString(const char* at, const char* end);
    const char* readBracket(const char* at);
    /// Adds what was passed since the last call to the item or to the rest.
    void take(const char* upTo);

    Sink m_onItem;
    Sink m_onEnd;
    ForeignText& m_foreign;
    QByteArray m_stray; // The line so far, between documents.
    QByteArray m_item;
    QByteArray m_rest;
    const char* m_taken = nullptr;
    qint64 m_line = 1;
    qint64 m_itemLine = 1;
    qint64 m_documentLine = 1;
    int m_depth = 0;
    int m_listDepth = 0; // The depth inside the list of items, while there.
    bool m_inString = false;
    bool m_escaped = false;
};

} // namespace unknot
