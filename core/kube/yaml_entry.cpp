#include "core/kube/yaml_entry.h"

#include "core/model/error.h"
#include "core/model/files.h"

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

YamlEntry YamlEntry::operator[](const QString& key) const {
    if (!isPresent())
        return *this;
    expect(m_node->IsMap(), "a map");
    YamlEntry child((*m_node)[key.toStdString()], m_file, key);
    // yaml-cpp leaves merge keys to its user.
    if (const YamlEntry merged((*m_node)["<<"], m_file, "<<"); !child.isPresent() && merged.isPresent())
        for (const YamlEntry& base : merged.m_node->IsSequence() ? merged.items() : std::vector{merged})
            if (!child.isPresent() && base.isPresent() && base.m_node->Mark().pos < m_node->Mark().pos)
                child = base[key];
    return child;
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
    return written.isEmpty() ? written : QFileInfo(m_file).absoluteDir().absoluteFilePath(written);
}

std::vector<YamlEntry> YamlEntry::items() const {
    std::vector<YamlEntry> result;
    if (!isPresent())
        return result;
    expect(m_node->IsSequence(), "a list");
    for (const YAML::Node& item : *m_node)
        result.push_back({item, m_file, m_key});
    return result;
}

QStringList YamlEntry::texts() const {
    QStringList result;
    for (const YamlEntry& item : items())
        result << item.text();
    return result;
}

QStringList YamlEntry::keys() const {
    QStringList result;
    if (!isPresent())
        return result;
    expect(m_node->IsMap(), "a map");
    for (const auto& entry : *m_node)
        result << YamlEntry(entry.first, m_file, m_key).text();
    return result;
}

QJsonValue YamlEntry::json() const {
    if (!isPresent())
        return {};
    // An alias can point at its own ancestor, and the way down would never end.
    const auto below = [&](const YamlEntry& child) {
        expect(!child.isPresent() || child.m_node->IsScalar() || child.m_node->Mark().pos > m_node->Mark().pos,
               "free of aliases");
        return child.json();
    };
    if (m_node->IsSequence()) {
        QJsonArray array;
        for (const YamlEntry& item : items())
            array << below(item);
        return array;
    }
    if (m_node->IsMap()) {
        QJsonObject object;
        for (const QString& key : keys())
            object[key] = below((*this)[key]);
        return object;
    }
    const bool quoted = m_node->Tag() == "!";
    if (bool value = false; !quoted && YAML::convert<bool>::decode(*m_node, value))
        return value;
    if (double value = 0; !quoted && YAML::convert<double>::decode(*m_node, value))
        return value;
    return text();
}

} // namespace unknot
