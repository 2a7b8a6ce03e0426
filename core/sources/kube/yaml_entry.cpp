#include "core/sources/kube/yaml_entry.h"

#include "core/model/error.h"
#include "core/model/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace unknot {

YamlEntry::YamlEntry(const YAML::Node& node, QString file, QString key)
    : m_node(node.IsDefined() && !node.IsNull() ? std::make_shared<const YAML::Node>(node) : nullptr),
      m_file(std::move(file)), m_key(std::move(key)) {}

YamlEntry YamlEntry::load(const QString& file) {
    try {
        return {YAML::Load(readTextFile(file).toStdString()), file, "kubeconfig"};
    } catch (const YAML::Exception& error) {
        throw Error(Text::tr("%1 is not valid YAML, at line %2: %3")
                        .with(file, QString::number(error.mark.line + 1), QString::fromStdString(error.msg)));
    }
}

void YamlEntry::expect(bool isRight, const char* shape) const {
    if (!isRight)
        throw Error(Text::tr("%1, line %2: \"%3\" must be %4.")
                        .with(m_file, QString::number(m_node->Mark().line + 1), m_key, QString(shape)));
}

std::map<QString, YamlEntry> YamlEntry::fields() const {
    std::map<QString, YamlEntry> own;
    if (!isPresent())
        return own;
    expect(m_node->IsMap(), "a map");
    for (const auto& entry : *m_node) { // Of two equal keys the last wins, as in kubectl.
        const QString key = below(entry.first, m_key).text();
        own.insert_or_assign(key, below(entry.second, key));
    }
    if (const auto merged = own.extract("<<");
        merged && merged.mapped().isPresent()) // yaml-cpp leaves these to its user.
        for (const YamlEntry& base :
             merged.mapped().m_node->IsSequence() ? merged.mapped().items() : std::vector{merged.mapped()})
            own.merge(base.fields());
    return own;
}

YamlEntry YamlEntry::below(const YAML::Node& node, const QString& key) const {
    // An alias can point at its own ancestor, or multiply at every level.
    constexpr int deepest = 40;
    constexpr int mostVisits = 2'000'000;
    expect(m_depth < deepest && ++*m_visits < mostVisits, "free of endless aliases");
    YamlEntry child(node, m_file, key);
    child.m_depth = m_depth + 1;
    child.m_visits = m_visits;
    return child;
}

YamlEntry YamlEntry::operator[](const QString& key) const {
    const auto all = fields();
    const auto found = all.find(key);
    return found == all.end() ? YamlEntry(YAML::Node(), m_file, key) : found->second;
}

QString YamlEntry::text() const {
    if (!isPresent())
        return {};
    expect(m_node->IsScalar(), "a string");
    return QString::fromStdString(m_node->Scalar());
}

bool YamlEntry::flag() const {
    bool value = false;
    if (isPresent())
        expect(YAML::convert<bool>::decode(*m_node, value), "true or false");
    return value;
}

QByteArray YamlEntry::base64() const {
    const QByteArray written = text().simplified().remove(' ').toLatin1();
    const auto decoded = QByteArray::fromBase64Encoding(written, QByteArray::AbortOnBase64DecodingErrors);
    expect(static_cast<bool>(decoded), "base64");
    return *decoded;
}

QString YamlEntry::path() const {
    const QString written = text();
    return written.isEmpty() ? written : QDir::cleanPath(QFileInfo(m_file).absoluteDir().absoluteFilePath(written));
}

std::vector<YamlEntry> YamlEntry::items() const {
    std::vector<YamlEntry> result;
    if (!isPresent())
        return result;
    expect(m_node->IsSequence(), "a list");
    for (const YAML::Node& item : *m_node)
        result.push_back(below(item, m_key));
    return result;
}

QStringList YamlEntry::texts() const {
    QStringList result;
    for (const YamlEntry& item : items())
        result << item.text();
    return result;
}

QJsonValue YamlEntry::json() const {
    if (!isPresent())
        return {};
    if (m_node->IsSequence()) {
        QJsonArray array;
        for (const YamlEntry& item : items())
            array << item.json();
        return array;
    }
    if (m_node->IsMap()) {
        QJsonObject object;
        for (const auto& [key, value] : fields())
            object[key] = value.json();
        return object;
    }
    const bool quoted = m_node->Tag() == "!";
    if (bool value = false; !quoted && YAML::convert<bool>::decode(*m_node, value))
        return value;
    if (qint64 value = 0; !quoted && YAML::convert<qint64>::decode(*m_node, value))
        return value;
    if (double value = 0; !quoted && YAML::convert<double>::decode(*m_node, value))
        return value;
    return text();
}

} // namespace unknot
