#include "core/dumps/dump.h"

#include "core/dumps/json_splitter.h"
#include "core/dumps/limits.h"
#include "core/dumps/members.h"
#include "core/dumps/snapshot_builder.h"
#include "core/dumps/yaml_to_json.h"
#include "core/model/decoder.h"
#include "core/model/kind_names.h"
#include "core/model/logging.h"
#include "core/model/snapshot_format.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace unknot {

namespace {

/// Turns the text of one file into objects.
class FileReader {
public:
    FileReader(Decoder& decoder, SnapshotBuilder& builder, const Member& member)
        : m_decoder(decoder), m_builder(builder), m_member(member) {}

    /// Returns whether the file held a Kubernetes object or list.
    bool read(const QByteArray& head) {
        JsonSplitter splitter(
            [this](const QByteArray& json, qint64 line) { atLine(line, [&] { addItem(json, line); }); },
            [this](const QByteArray& json, qint64 line) { endDocument(json, line); });
        if (const QByteArray start = head.trimmed(); start.startsWith('{') || start.startsWith('[')) {
            for (QByteArray piece = head; !piece.isEmpty(); piece = m_member.read())
                splitter.feed(piece);
        } else {
            QByteArray yaml;
            for (QByteArray piece = head; !piece.isEmpty(); piece = m_member.read())
                if (yaml.append(QByteArrayView(piece)).size() > limits::yamlFileBytes)
                    throw LimitExceeded::of(Text::tr("a YAML file"), limits::yamlFileBytes);
            convertYaml(yaml, [&](const QByteArray& json) { splitter.feed(json); });
        }
        splitter.finish();
        return m_isKubernetes;
    }

    [[nodiscard]] const std::vector<ObjectPtr>& unfinished() const { return m_items; }

private:
    template <class Work>
    static void atLine(qint64 line, Work work) {
        try {
            work();
        } catch (const LimitExceeded&) {
            throw;
        } catch (const Error& error) {
            throw Error(Text::tr("in what begins on line %1, %2").with(QString::number(line), error.message()));
        }
    }

    void addItem(const QByteArray& json, qint64 line) {
        if (ObjectPtr object = m_decoder.selfDescribed(json))
            return m_items.push_back(std::move(object));
        constexpr qint64 overhead = 100;
        m_kindlessBytes += json.size() + overhead;
        if (m_kindlessBytes > limits::kindlessBytes)
            throw LimitExceeded::of(Text::tr("a list whose items name no kind"), limits::kindlessBytes);
        m_kindless.emplace_back(QByteArray(json.constData(), json.size()), line);
    }

    void endDocument(const QByteArray& rest, qint64 line) {
        const QJsonObject envelope = QJsonDocument::fromJson(rest).object();
        const QString kind = envelope["kind"].toString();
        const bool isList = kind.endsWith("List") && envelope.contains("items");
        if (!isList)
            atLine(line, [&] {
                if (ObjectPtr single = m_decoder.selfDescribed(rest))
                    m_items = {single};
            });
        for (const auto& [json, itemLine] : std::exchange(m_kindless, {})) {
            const QString apiVersion = envelope["apiVersion"].toString();
            if (isList) // In a PodList, only the list says what its items are.
                atLine(itemLine, [&, &text = json] {
                    m_items.push_back(m_decoder.object(
                        text, guessResource(apiVersion, Kind::of(apiVersion, kind.chopped(4)), Scope::Namespaced)));
                });
        }
        m_kindlessBytes = 0;
        m_isKubernetes = m_isKubernetes || isList || !m_items.empty() || envelope["format"] == snapshotFormat;
        if (envelope["format"] == snapshotFormat)
            m_builder.addSnapshot(envelope, m_items);
        else
            m_builder.addListed(m_items);
        if (!envelope["metadata"]["continue"].toString().isEmpty())
            m_builder.doubtFile({}, m_items, Text::tr("%1 holds only the first page of a list").with(m_member.name));
        m_items.clear();
    }

    Decoder& m_decoder;
    SnapshotBuilder& m_builder;
    const Member& m_member;
    std::vector<ObjectPtr> m_items;
    std::vector<std::pair<QByteArray, qint64>> m_kindless;
    qint64 m_kindlessBytes = 0;
    bool m_isKubernetes = false;
};

/// Bundles also hold logs, metrics and an operating system's litter.
bool mayHoldObjects(const QString& name, const QByteArray& head) {
    static const QRegularExpression litter(R"(\.log$|/logs\.txt$|/\._[^/]*$)");
    static const QRegularExpression dataEnding(R"(\.(json|ya?ml)$)", QRegularExpression::CaseInsensitiveOption);
    return !name.contains(litter) && (name.contains(dataEnding) || head.contains("apiVersion"));
}

void readMember(const Member& member, Decoder& decoder, SnapshotBuilder& builder, std::vector<Text>& problems) {
    qCDebug(dumpLog).noquote() << "Opening" << member.name;
    FileReader reader(decoder, builder, member);
    try {
        const QByteArray head = member.read();
        if (!member.wasNamed && member.name.endsWith("-errors.json")) {
            if (head.contains('"')) // An empty one means that all went well.
                for (const Kind& kind : kindsNamedBy(member.name))
                    builder.doubt(kind, Text::tr("the collector failed: see %1").with(member.name));
        } else if ((member.wasNamed || mayHoldObjects(member.name, head)) && !reader.read(head) && member.wasNamed) {
            throw Error(Text::tr("it is not a Kubernetes object or list"));
        }
    } catch (const Error& error) {
        const Text problem = Text::tr("Could not read %1: %2").with(member.name, error.message());
        if (dynamic_cast<const LimitExceeded*>(&error) != nullptr)
            throw LimitExceeded(problem);
        if (member.wasNamed)
            throw Error(problem);
        problems.push_back(problem);
        builder.addListed(reader.unfinished());
        builder.doubtFile(member.name, reader.unfinished(), Text::tr("%1 is malformed").with(member.name));
    }
}

} // namespace

Dump readDump(const QStringList& paths, const std::optional<QDateTime>& now, const std::stop_token& stop) {
    Decoder decoder;
    SnapshotBuilder builder;
    std::vector<Text> problems;
    for (const QString& path : paths)
        forEachMember(path, stop, [&](const Member& member) { readMember(member, decoder, builder, problems); });
    if (builder.isEmpty())
        throw Error(
            Text::tr("There is no Kubernetes object in %1. %2").with(paths.join(", "), Text::join(problems, " ")));
    return {std::move(builder).finish(now), problems};
}

} // namespace unknot
