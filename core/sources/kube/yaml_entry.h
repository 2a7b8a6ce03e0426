#pragma once

#include <QDir>
#include <QJsonValue>
#include <QStringList>

#include <map>
#include <yaml-cpp/yaml.h>

namespace unknot {

/// A value in a kubeconfig that knows its file, for relative paths and for errors. Errors never quote a value.
/// Unlike a dump, a kubeconfig gives each field a type, so its scalars are read by that and not by their looks.
/// A missing or null one reads as empty. Methods throw Error.
class YamlEntry {
public:
    static YamlEntry load(const QString& file);

    YamlEntry operator[](const QString& key) const;

    [[nodiscard]] const QString& file() const { return m_file; }
    [[nodiscard]] bool isPresent() const { return m_node != nullptr; }
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] QByteArray base64() const;
    /// Made absolute from the folder of the file that names it.
    [[nodiscard]] QString path() const;
    [[nodiscard]] std::vector<YamlEntry> items() const;
    [[nodiscard]] QStringList texts() const;
    [[nodiscard]] std::map<QString, YamlEntry> fields() const;
    [[nodiscard]] QJsonValue json() const;

private:
    YamlEntry(const YAML::Node& node, QString file, QString key);
    [[nodiscard]] YamlEntry below(const YAML::Node& node, const QString& key) const;
    void expect(bool isRight, const char* shape) const;

    // Assigning one YAML::Node to another rewrites the document, so nodes are held by pointer.
    std::shared_ptr<const YAML::Node> m_node;
    QString m_file;
    QString m_key;
    int m_depth = 0;
    std::shared_ptr<int> m_visits = std::make_shared<int>(0);
};

} // namespace unknot
