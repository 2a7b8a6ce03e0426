#include "core/dumps/yaml_to_json.h"

#include "core/dumps/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

namespace unknot {

namespace {

QByteArray jsonString(const std::string& text) {
    return QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

/// Works on the parser's events. A tree of yaml-cpp's nodes would take fifty times the file's size.
class JsonWriter final : public YAML::EventHandler {
public:
    explicit JsonWriter(const std::function<void(const QByteArray&)>& onDocument) : m_onDocument(onDocument) {}

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { m_anchored.clear(); }
    void OnDocumentEnd() override {
        const QByteArray json = std::exchange(m_json, {});
        m_onDocument(json.trimmed() == "null" ? QByteArray(json.count('\n'), '\n') : json);
    }
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        addLeaf(mark, anchor, expectsKey() ? R"("null")" : "null");
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto target = m_anchored.find(anchor);
        if (target == m_anchored.end())
            throw Error(
                Text::tr("the alias on line %1 points at what contains it").with(QString::number(mark.line + 1)));
        m_expanded += target->second.size();
        if (m_expanded > limits::aliasBytes)
            throw LimitExceeded::of(Text::tr("what its aliases expand to"), limits::aliasBytes);
        addLeaf(mark, YAML::NullAnchor, target->second);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        static const QRegularExpression literal(
            R"(\A(true|True|TRUE|false|False|FALSE|-?(0|[1-9]\d{0,17})(\.\d+)?)\z)");
        const bool typed =
            tag == "?" && !expectsKey() && value.size() < 32 && literal.match(QString::fromStdString(value)).hasMatch();
        if (expectsKey() && tag == "?" && value == "<<")
            m_open.back().mergeFrom = m_json.size();
        addLeaf(mark, anchor, typed ? QByteArray::fromStdString(value).toLower() : jsonString(value));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(mark, anchor, false);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(mark, anchor, true);
    }
    void OnMapEnd() override { close(); }

private:
    struct Container {
        bool isMap = false;
        YAML::anchor_t anchor = YAML::NullAnchor;
        qsizetype start = 0;
        qsizetype children = 0;
        qsizetype mergeFrom = -1;
        QByteArray merged;
    };

    [[nodiscard]] bool expectsKey() const {
        return !m_open.empty() && m_open.back().isMap && m_open.back().children % 2 == 0;
    }

    qsizetype beginValue(const YAML::Mark& mark) {
        if (!m_open.empty() && m_open.back().children > 0)
            m_json += m_open.back().isMap && !expectsKey() ? ':' : ',';
        for (; m_line < mark.line; ++m_line)
            m_json += '\n';
        return m_json.size();
    }

    void endValue(YAML::anchor_t anchor, qsizetype start) {
        if (anchor != YAML::NullAnchor) {
            m_expanded += m_json.size() - start; // Anchors can nest, and each is copied.
            if (m_expanded > limits::aliasBytes)
                throw LimitExceeded::of(Text::tr("what its aliases expand to"), limits::aliasBytes);
            m_anchored[anchor] = m_json.mid(start).replace('\n', "");
        }
        if (m_open.empty())
            return;
        Container& parent = m_open.back();
        // Merged fields go last: of two equal keys, the reader takes the first.
        if (++parent.children % 2 == 0 && std::exchange(parent.mergeFrom, -1) >= 0) {
            const QJsonDocument bases = QJsonDocument::fromJson(m_json.mid(start));
            for (const QJsonValue base : bases.isArray() ? bases.array() : QJsonArray{bases.object()})
                if (!base.toObject().isEmpty())
                    parent.merged +=
                        ',' + QJsonDocument(base.toObject()).toJson(QJsonDocument::Compact).mid(1).chopped(1);
            m_json.replace(start, m_json.size() - start, "null" + QByteArray(m_json.mid(start).count('\n'), '\n'));
        }
    }

    void addLeaf(const YAML::Mark& mark, YAML::anchor_t anchor, const QByteArray& json) {
        const qsizetype start = beginValue(mark);
        m_json += json;
        endValue(anchor, start);
    }

    void open(const YAML::Mark& mark, YAML::anchor_t anchor, bool isMap) {
        if (std::ssize(m_open) >= limits::nesting)
            throw LimitExceeded(
                Text::tr("it is nested deeper than the limit of %1").with(QString::number(limits::nesting)));
        const qsizetype start = beginValue(mark);
        m_open.push_back({isMap, anchor, start});
        m_json += isMap ? '{' : '[';
    }

    void close() {
        const Container done = m_open.back();
        m_open.pop_back();
        m_json += done.merged + (done.isMap ? '}' : ']');
        endValue(done.anchor, done.start);
    }

    const std::function<void(const QByteArray&)>& m_onDocument;
    QByteArray m_json;
    std::vector<Container> m_open;
    std::map<YAML::anchor_t, QByteArray> m_anchored;
    qint64 m_expanded = 0;
    int m_line = 0;
};

} // namespace

void convertYaml(const QByteArray& yaml, const std::function<void(const QByteArray&)>& onDocument) {
    std::istringstream text(yaml.toStdString());
    JsonWriter writer(onDocument);
    try {
        YAML::Parser parser(text);
        // On some malformed input yaml-cpp reports empty documents for ever.
        for (qsizetype documents = 0; parser.HandleNextDocument(writer); ++documents)
            if (documents > yaml.size() / 3)
                throw Error(Text::tr("it is neither JSON nor YAML"));
    } catch (const YAML::Exception& error) {
        throw Error(Text::tr("it is not valid YAML, at line %1: %2")
                        .with(QString::number(error.mark.line + 1), QString::fromStdString(error.msg)));
    }
}

} // namespace unknot
