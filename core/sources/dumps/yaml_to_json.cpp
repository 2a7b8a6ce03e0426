#include "core/sources/dumps/yaml.h"

#include "core/sources/dumps/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <yaml.h>

namespace unknot {

namespace {

QByteArrayView viewOf(const yaml_char_t* text) {
    return reinterpret_cast<const char*>(text);
}

void appendString(QByteArrayView text, QByteArray& json) {
    const auto needsEscape = [](char letter) {
        return letter == '"' || letter == '\\' || static_cast<unsigned char>(letter) < ' ';
    };
    json += '"';
    for (const char* at = text.begin(); at < text.end();) {
        const char* special = std::find_if(at, text.end(), needsEscape);
        json.append(at, special - at);
        if (special < text.end())
            json += "\\u00" + QByteArray(1, *special).toHex();
        at = special + 1;
    }
    json += '"';
}

bool isNumber(QByteArrayView text) {
    const auto isDigits = [](QByteArrayView part) {
        return !part.isEmpty() && part.size() <= 18 &&
               std::ranges::all_of(part, [](char each) { return each >= '0' && each <= '9'; });
    };
    text = text.sliced(text.startsWith('-') ? 1 : 0);
    const qsizetype dot = text.indexOf('.');
    const QByteArrayView whole = dot < 0 ? text : text.first(dot);
    return isDigits(whole) && (whole.size() == 1 || whole.front() != '0') &&
           (dot < 0 || isDigits(text.sliced(dot + 1)));
}

/// The JSON of an unquoted scalar. Empty if that is a string.
QByteArrayView literalOf(QByteArrayView text, YamlOf dialect) {
    static const std::map<QByteArrayView, QByteArrayView> ofYaml11{
        {"y", "true"},   {"Y", "true"},    {"yes", "true"},  {"Yes", "true"}, {"YES", "true"}, {"on", "true"},
        {"On", "true"},  {"ON", "true"},   {"n", "false"},   {"N", "false"},  {"no", "false"}, {"No", "false"},
        {"NO", "false"}, {"off", "false"}, {"Off", "false"}, {"OFF", "false"}};
    if (dialect == YamlOf::Manifest && ofYaml11.contains(text))
        return ofYaml11.at(text);
    if (text.isEmpty() || text == "~")
        return "null";
    for (const QByteArrayView word : {"true", "false", "null"})
        if (text.size() == word.size() && text.compare(word, Qt::CaseInsensitive) == 0)
            return word;
    return isNumber(text) ? text : QByteArrayView();
}

/// Works on the parser's events, so that no tree is built.
class JsonWriter {
public:
    JsonWriter(const std::function<void(const QByteArray&)>& write, YamlOf dialect)
        : m_write(write), m_dialect(dialect) {}

    void take(const yaml_event_t& event) {
        m_eventLine = static_cast<qint64>(event.start_mark.line);
        switch (event.type) {
        case YAML_SCALAR_EVENT:
            return addScalar(event);
        case YAML_ALIAS_EVENT:
            return addAlias(viewOf(event.data.alias.anchor).toByteArray());
        case YAML_SEQUENCE_START_EVENT:
            return open(viewOf(event.data.sequence_start.anchor), false);
        case YAML_MAPPING_START_EVENT:
            return open(viewOf(event.data.mapping_start.anchor), true);
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return close();
        case YAML_DOCUMENT_END_EVENT:
            m_topLevelKeys.clear();
            return m_anchored.clear();
        default:
            return;
        }
    }

private:
    struct Container {
        bool isMap = false;
        QByteArray anchor;
        qsizetype start = 0; // Only while it is held.
        qsizetype children = 0;
        bool isMerging = false;
        qsizetype mergeKeyAt = 0;
        QByteArray merged;
    };

    [[nodiscard]] bool expectsKey() const { return m_open.back().isMap && m_open.back().children % 2 == 0; }

    void countExpansion(qsizetype bytes) {
        m_expanded += bytes;
        if (m_expanded > limits::aliasBytes)
            throw LimitExceeded::of(Text::tr("the text that its YAML aliases expand to"), limits::aliasBytes);
    }

    void addScalar(const yaml_event_t& event) {
        const auto& scalar = event.data.scalar;
        const QByteArrayView text(scalar.value, static_cast<qsizetype>(scalar.length));
        const bool isOfADump = m_dialect == YamlOf::Dump;
        if (m_open.empty() && !isOfADump && literalOf(text, m_dialect) != "null")
            throw Error(Text::tr("line %1 holds something that is not a Kubernetes object")
                            .with(QString::number(m_eventLine + 1)));
        if (m_open.empty()) // A document that is only a word holds no object.
            return;
        const bool isPlain = scalar.plain_implicit != 0;
        const bool isMergeKey = isPlain && expectsKey() && text == "<<";
        // That is what a document looks like which was cut off, and had the next one appended.
        if (isOfADump && m_open.size() == 1 && expectsKey() && !m_topLevelKeys.insert(text.toByteArray()).second)
            throw Error(Text::tr("line %1 repeats a key of its document").with(QString::number(m_eventLine + 1)));
        const QByteArrayView literal = isPlain && !expectsKey() ? literalOf(text, m_dialect) : QByteArrayView();
        const qsizetype start = beginValue();
        if (isMergeKey) {
            m_open.back().isMerging = true;
            m_open.back().mergeKeyAt = start;
        }
        if (literal.isEmpty())
            appendString(text, m_json);
        else
            m_json.append(literal);
        endValue(viewOf(scalar.anchor), start);
    }

    void addAlias(const QByteArray& anchor) {
        const auto target = m_anchored.find(anchor);
        if (target == m_anchored.end())
            throw Error(Text::tr("the YAML alias on line %1 points at nothing, or at a block that contains it")
                            .with(QString::number(m_eventLine + 1)));
        countExpansion(target->second.size());
        const qsizetype start = beginValue();
        m_json += target->second;
        endValue({}, start);
    }

    qsizetype beginValue() {
        if (!m_open.empty() && m_open.back().children > 0)
            m_json += m_open.back().isMap && !expectsKey() ? ':' : ',';
        if (m_line < m_eventLine)
            m_json.append(m_eventLine - std::exchange(m_line, m_eventLine), '\n');
        return m_json.size();
    }

    void endValue(QByteArrayView anchor, qsizetype start) {
        if (!anchor.isEmpty()) {
            countExpansion(m_json.size() - start); // Anchors can nest, and each is copied.
            m_anchored[anchor.toByteArray()] = m_json.mid(start).replace('\n', "");
        }
        if (!m_open.empty() && ++m_open.back().children % 2 == 0 && std::exchange(m_open.back().isMerging, false))
            merge(start);
        handOn();
    }

    /// Of two equal keys, the reader of a dump takes the first, and that of a manifest the last.
    void merge(qsizetype start) {
        const QJsonDocument bases = QJsonDocument::fromJson(m_json.mid(start));
        QByteArrayList fields;
        for (const QJsonValue base : bases.isArray() ? bases.array() : QJsonArray{bases.object()})
            if (!base.toObject().isEmpty())
                fields << QJsonDocument(base.toObject()).toJson(QJsonDocument::Compact).mid(1).chopped(1);
        QByteArray inPlace = "null";
        if (!fields.isEmpty() && m_dialect == YamlOf::Dump) {
            m_open.back().merged += ',' + fields.join(',');
        } else if (!fields.isEmpty()) {
            std::ranges::reverse(fields);
            inPlace = fields.join(',');
            start = m_open.back().mergeKeyAt;
        }
        m_json.replace(start, m_json.size() - start, inPlace + QByteArray(m_json.mid(start).count('\n'), '\n'));
    }

    /// What an anchor or a merge will be made from stays until it is whole.
    void handOn() {
        constexpr qsizetype pieceBytes = 64 * qsizetype(1024);
        if (!m_open.empty() && m_json.size() < pieceBytes)
            return;
        if (m_json.size() > 2 * limits::objectBytes)
            throw LimitExceeded::of(Text::tr("an object"), limits::objectBytes);
        if (std::ranges::none_of(m_open,
                                 [](const Container& each) { return each.isMerging || !each.anchor.isEmpty(); })) {
            m_write(m_json);
            m_json.resize(0);
        }
    }

    void open(QByteArrayView anchor, bool isMap) {
        if (std::ssize(m_open) >= limits::nesting)
            throw LimitExceeded(
                Text::tr("it is nested deeper than the limit of %1").with(QString::number(limits::nesting)));
        if (m_dialect == YamlOf::Manifest && !m_open.empty() && expectsKey())
            throw Error(Text::tr("line %1 looks like a template. Render it first, and give Unknot the output")
                            .with(QString::number(m_eventLine + 1)));
        const qsizetype start = beginValue();
        m_open.push_back({isMap, anchor.toByteArray(), start});
        m_json += isMap ? "{" : "[ "; // With a space, so that it is never taken for a prompt.
    }

    void close() {
        const Container done = std::move(m_open.back());
        m_open.pop_back();
        m_json.append(done.merged).append(done.isMap ? '}' : ']');
        endValue(done.anchor, done.start);
    }

    const std::function<void(const QByteArray&)>& m_write;
    YamlOf m_dialect;
    QByteArray m_json;
    std::vector<Container> m_open;
    std::map<QByteArray, QByteArray> m_anchored;
    std::set<QByteArray> m_topLevelKeys;
    qint64 m_expanded = 0;
    qint64 m_line = 0;
    qint64 m_eventLine = 0;
};

/// No exception may pass through the parser, which is C.
struct Input {
    const std::function<QByteArray()>& read;
    QByteArray piece;
    qsizetype taken = 0;
    qint64 sinceLastEvent = 0;
    std::exception_ptr trouble;
    size_t offset = 0; // Of the piece.

    /// From 0. The parser decodes ahead of where it reads, so of a bad character it knows only the offset.
    [[nodiscard]] size_t lineOfProblem(const yaml_parser_t& parser) const {
        if (parser.error != YAML_READER_ERROR)
            return parser.problem_mark.line;
        return offset == 0 ? size_t(piece.left(qsizetype(parser.problem_offset)).count('\n')) : parser.mark.line;
    }

    static int fill(void* self, unsigned char* buffer, size_t room, size_t* count) noexcept {
        auto& input = *static_cast<Input*>(self);
        try {
            if (input.sinceLastEvent > limits::objectBytes)
                throw LimitExceeded::of(Text::tr("an object"), limits::objectBytes);
            if (input.taken == input.piece.size()) {
                input.offset += size_t(input.piece.size());
                input.piece = input.read();
                input.taken = 0;
            }
        } catch (...) {
            input.trouble = std::current_exception();
            return 0;
        }
        const qsizetype size = std::min(static_cast<qsizetype>(room), input.piece.size() - input.taken);
        std::copy_n(input.piece.constData() + input.taken, size, buffer);
        input.taken += size;
        input.sinceLastEvent += size;
        *count = static_cast<size_t>(size);
        return 1;
    }
};

} // namespace

void convertYaml(const std::function<QByteArray()>& read, const std::function<void(const QByteArray&)>& write,
                 YamlOf dialect) {
    yaml_parser_t parser{};
    if (yaml_parser_initialize(&parser) == 0)
        throw std::bad_alloc();
    const QScopeGuard freeParser([&] { yaml_parser_delete(&parser); });
    Input input{read};
    yaml_parser_set_input(&parser, Input::fill, &input);
    JsonWriter writer(write, dialect);
    for (bool isOver = false; !isOver; input.sinceLastEvent = 0) {
        yaml_event_t event{};
        if (yaml_parser_parse(&parser, &event) == 0 && input.trouble)
            std::rethrow_exception(input.trouble);
        if (parser.error != YAML_NO_ERROR)
            throw Error(Text::tr("it is not valid YAML, at line %1: %2")
                            .with(QString::number(input.lineOfProblem(parser) + 1), QString::fromUtf8(parser.problem)));
        const QScopeGuard freeEvent([&] { yaml_event_delete(&event); });
        isOver = event.type == YAML_STREAM_END_EVENT;
        writer.take(event);
    }
}

} // namespace unknot
