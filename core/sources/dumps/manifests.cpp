#include "core/sources/dumps/manifests.h"

#include "core/sources/dumps/json_splitter.h"
#include "core/sources/dumps/members.h"
#include "core/sources/dumps/yaml.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace unknot {

namespace {

/// Of two equal keys, the last counts, as it does for kubectl and Helm.
QJsonObject documentOf(const QByteArray& json) {
    QJsonParseError trouble;
    const QJsonDocument document = QJsonDocument::fromJson(json, &trouble);
    if (document.isNull())
        throw Error(Text::tr("it is truncated or not JSON (%1)").with(trouble.errorString()));
    return document.object();
}

/// The items of a ConfigMapList need not say what they are.
QJsonObject typedLike(QJsonObject item, const QJsonObject& list) {
    if (!item.contains("kind") && list.contains("kind")) {
        item["apiVersion"] = list["apiVersion"];
        item["kind"] = list["kind"].toString().section("List", 0, -2);
    }
    return item;
}

/// JSON is YAML too, unless several documents follow one another with nothing between them.
bool isJson(const QByteArray& text) {
    static const QRegularExpression opening(R"re(\A[\s\[]*\{\s*")re");
    return QString::fromUtf8(text.left(1024)).contains(opening) && !text.contains("\n---");
}

class ManifestParser {
public:
    Manifests parse(QByteArray text) && {
        ForeignText foreign;
        JsonSplitter splitter(
            [this](const QByteArray& json, qint64 line) {
                atLine(line, [&] { m_items.emplace_back(documentOf(json), line); });
            },
            [this](const QByteArray& json, qint64 line) { endDocument(json, line); }, foreign);
        text.replace("\n\xEF\xBB\xBF", "\n"); // Of files that were joined.
        if (isJson(text))
            splitter.feed(text);
        else
            convertYaml([&] { return std::exchange(text, {}); }, [&](const QByteArray& json) { splitter.feed(json); },
                        YamlOf::Manifest);
        splitter.finish();
        if (!foreign.isEmpty())
            throw Error(Text::tr("line %1 holds something that is not a Kubernetes object")
                            .with(QString::number(foreign.firstLine())));
        return std::move(m_manifests);
    }

private:
    void endDocument(const QByteArray& rest, qint64 line) {
        QJsonObject document;
        atLine(line, [&] { document = documentOf(rest); });
        const auto items = std::exchange(m_items, {});
        if (rest.startsWith('[') ||
            (document.value("kind").toString().endsWith(u"List") && document.contains("items"))) {
            if (const QJsonValue list = document.value("items");
                !rest.startsWith('[') && !list.isArray() && !list.isNull())
                atLine(line,
                       [] { throw Error(Text::tr("the field \"%1\" has the wrong type").with(QString("items"))); });
            for (const auto& [item, itemLine] : items)
                add(typedLike(item, document), document, itemLine);
        } else if (!document.isEmpty() &&
                   document.keys() != QStringList{"Digest", "Pulled"}) { // Helm says so of an OCI chart.
            add(document, document, line);
        }
    }

    void add(const QJsonObject& json, const QJsonObject& document, qint64 line) {
        atLine(line, [&] {
            if (json["apiVersion"].toString().startsWith(u"kustomize.config.k8s.io/"))
                throw Error(Text::tr("it is a kustomization. Run kustomize build, and give Unknot the output"));
            m_manifests.push_back(Manifest::of(m_decoder, json, document));
        });
    }

    Decoder m_decoder;
    std::vector<std::pair<QJsonObject, qint64>> m_items;
    Manifests m_manifests;
};

} // namespace

Manifests parseManifests(const QByteArray& text) {
    return ManifestParser().parse(text);
}

Manifests readManifests(const QStringList& paths, const std::stop_token& stop) {
    Manifests all;
    for (const QString& path : paths) {
        const size_t before = all.size();
        std::optional<Text> trouble; // Within a folder, forEachMember would go on after an Error.
        forEachMember(
            path, stop,
            [&](const Member& member) {
                try {
                    if (member.wasNamed || hasDataEnding(member.name))
                        std::ranges::move(parseManifests(member.readAll()), std::back_inserter(all));
                    else
                        member.read(); // It throws for a folder that was left out.
                } catch (const Error& error) {
                    trouble = trouble.value_or(Text::tr("Could not read %1: %2").with(member.name, error.message()));
                }
            },
            HiddenFiles::Read);
        if (trouble)
            throw Error(*trouble);
        if (all.size() == before)
            throw Error(
                Text::tr("There is no Kubernetes object in %1. Did the program that writes it fail?").with(path));
    }
    return all;
}

bool lookLikeManifests(const QStringList& paths, const std::stop_token& stop) {
    static const QRegularExpression ofACluster(R"re(\b(uid|resourceVersion|capturedAt)"?:)re");
    bool hasObjects = false;
    for (const QString& path : paths) {
        if (hasArchiveEnding(path))
            return false;
        bool isADump = false;
        forEachMember(path, stop, [&](const Member& member) {
            if (isADump || (!member.wasNamed && !hasDataEnding(member.name)))
                return;
            const QString head = QString::fromUtf8(member.read());
            isADump = head.contains(ofACluster);
            hasObjects = hasObjects || head.contains(u"apiVersion");
        });
        if (isADump)
            return false;
    }
    return hasObjects;
}

} // namespace unknot
