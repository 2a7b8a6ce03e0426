#include "core/sources/profiles/settings.h"

#include "core/model/error.h"
#include "core/model/files.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace unknot {
namespace {

// QSettings reads slashes in a key as folders, and context names are full of them.
QString keyOf(const QString& section, const QString& name) {
    return section + '/' + QString::fromLatin1(QUrl::toPercentEncoding(name));
}

QString fingerprint(const QJsonArray& terms) {
    const QByteArray json = QJsonDocument(terms).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(json, QCryptographicHash::Sha256).toHex());
}

/// QSettings passes over a broken line, and tells only the first reader in a process that asks for its section.
bool isDamaged(const QString& text) {
    static const QRegularExpression brokenLine(R"(^[ \t]*[^\s;#\[=][^=\n]*$)", QRegularExpression::MultilineOption);
    return text.isEmpty() || text.contains(brokenLine);
}

} // namespace

Settings::Settings() : m_file(dataFolder() + "/settings.ini", QSettings::IniFormat) {
    const auto withoutSettings = [](const Text& cause) {
        return Text::tr("%1. Without your settings, nothing can be changed in any cluster.").with(cause);
    };
    if (const auto cause = troubleReading(m_file.fileName())) {
        m_trouble = withoutSettings(*cause);
        return;
    }
    const int version = m_file.value("formatVersion", formatVersion).toInt();
    if (m_file.status() != QSettings::NoError)
        throw Error(Text::tr("The settings in %1 cannot be read. Repair or remove that file.").with(m_file.fileName()));
    if (version > formatVersion)
        throw Error(Text::tr("The settings in %1 are from a newer Unknot.").with(m_file.fileName()));
    if (QFileInfo(m_file.fileName()).isFile() && isDamaged(QString::fromUtf8(readTextFile(m_file.fileName()))))
        m_trouble =
            withoutSettings(Text::tr("%1 is empty, or has a line that is not a valid setting").with(m_file.fileName()));
}

void Settings::commit() {
    if (m_trouble)
        throw Error(*m_trouble);
    makeDataFolder();
    m_file.setValue("formatVersion", formatVersion);
    m_file.sync();
    if (m_file.status() != QSettings::NoError)
        throw Error(Text::tr("The settings could not be written to %1.").with(m_file.fileName()));
}

ContextSettings Settings::ofContext(const QString& context) const {
    if (m_trouble)
        return {.readOnly = true};
    const QString key = keyOf("contexts", context);
    return {m_file.value(key + "/production").toBool(),
            m_file.value(key + "/readOnly").toBool(),
            m_file.value(key + "/namespaces").toString().split(' ', Qt::SkipEmptyParts),
            m_file.value(key + "/secondSigner").toBool(),
            m_file.value(key + "/prometheus").toString(),
            m_file.value(key + "/moverImage").toString()};
}

void Settings::setForContext(const QString& context, const ContextSettings& chosen) {
    const QString key = keyOf("contexts", context);
    m_file.setValue(key + "/production", chosen.production);
    m_file.setValue(key + "/readOnly", chosen.readOnly);
    m_file.setValue(key + "/namespaces", chosen.namespaces.join(' '));
    m_file.setValue(key + "/secondSigner", chosen.secondSigner);
    m_file.setValue(key + "/prometheus", chosen.prometheus);
    m_file.setValue(key + "/moverImage", chosen.moverImage);
    commit();
}

SigningFiles Settings::signing() const {
    return {m_file.value("signing/key").toString(), m_file.value("signing/allowedSigners").toString()};
}

void Settings::setSigning(const SigningFiles& files) {
    // The path is not quoted: a key that was pasted in its place must reach no log.
    const auto checked = [](const QString& path, const Text& complaint) {
        if (const QFileInfo file(path); !path.isEmpty() && !(file.isFile() && file.isReadable()))
            throw Error(complaint);
        return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    };
    const QString key = checked(files.key, Text::tr("The key must be the path of a readable file."));
    const QString allowed = checked(files.allowedSigners, Text::tr("The allowed-signers file cannot be read."));
    m_file.setValue("signing/key", key);
    m_file.setValue("signing/allowedSigners", allowed);
    commit();
}

std::vector<SavedCluster> Settings::savedClusters() const {
    std::vector<SavedCluster> clusters;
    for (const QString& key : m_file.allKeys())
        if (key.startsWith("clusters/") && key.endsWith("/server"))
            if (auto cluster = savedCluster(QUrl::fromPercentEncoding(key.section('/', 1, 1).toLatin1())))
                clusters.push_back(std::move(*cluster));
    return clusters;
}

std::optional<SavedCluster> Settings::savedCluster(const QString& name) const {
    const QString key = keyOf("clusters", name);
    if (name.isEmpty() || !m_file.contains(key + "/server"))
        return std::nullopt;
    return SavedCluster{name, m_file.value(key + "/server").toString(),
                        m_file.value(key + "/authority").toString().toLatin1(),
                        m_file.value(key + "/namespace").toString()};
}

void Settings::save(const SavedCluster& cluster) {
    const QString key = keyOf("clusters", cluster.name);
    m_file.setValue(key + "/server", cluster.server);
    m_file.setValue(key + "/authority", QString::fromLatin1(cluster.authorityPem));
    m_file.setValue(key + "/namespace", cluster.ns);
    commit();
}

void Settings::forgetCluster(const QString& name) {
    m_file.remove(keyOf("clusters", name));
    commit();
}

QStringList Settings::importedKubeconfigs() const {
    return m_file.value("imported/kubeconfigs").toStringList();
}

void Settings::setImportedKubeconfigs(const QStringList& files) {
    if (files.isEmpty())
        m_file.remove("imported/kubeconfigs");
    else
        m_file.setValue("imported/kubeconfigs", files);
    commit();
}

QVariant Settings::preference(const QString& name) const {
    return m_file.value(keyOf("window", name));
}

void Settings::setPreference(const QString& name, const QVariant& value) {
    m_file.setValue(keyOf("window", name), value);
    commit();
}

bool Settings::isApproved(const QJsonArray& terms) const {
    return m_file.value("approvedPlugins/" + fingerprint(terms)).toBool();
}

void Settings::approve(const QJsonArray& terms) {
    m_file.setValue("approvedPlugins/" + fingerprint(terms), true);
    commit();
}

QString allowedSignersOfUser() {
    const Settings settings;
    if (settings.trouble())
        throw Error(*settings.trouble());
    return settings.signing().allowedSigners;
}

} // namespace unknot
