#pragma once

#include "core/kube/context_config.h"

#include <QSettings>

namespace unknot {

/// What the user has said about a context, by its name.
struct ContextMarks {
    bool production = false;
    bool readOnly = false;
    QStringList namespaces; // None: all that can be read.
};

/// A cluster added by hand. Its token is in the keychain, never here.
struct SavedCluster {
    QString name;
    QString server;
    QByteArray authorityPem;
    QString ns;
};

/// The settings file that both programs share. It holds no credential. Methods that write throw Error if they cannot.
class Settings {
public:
    static constexpr int formatVersion = 1;

    /// Throws Error if the file is damaged or newer: a read-only mark must not get lost unnoticed.
    Settings();

    [[nodiscard]] ContextMarks marksOf(const QString& context) const;
    void setMarks(const QString& context, const ContextMarks& marks);

    [[nodiscard]] std::vector<SavedCluster> savedClusters() const;
    [[nodiscard]] std::optional<SavedCluster> savedCluster(const QString& name) const;
    void save(const SavedCluster& cluster);
    void forgetCluster(const QString& name);

    [[nodiscard]] QStringList importedKubeconfigs() const;
    void setImportedKubeconfigs(const QStringList& files);

    /// For the window: recent files, layout, and rule options by context.
    [[nodiscard]] QVariant preference(const QString& name) const;
    void setPreference(const QString& name, const QVariant& value);

    /// An approval is for one exact command line and environment, and is stored as their hash.
    [[nodiscard]] bool isApproved(const PluginConfig& plugin) const;
    void approve(const PluginConfig& plugin);

private:
    void commit();

    QSettings m_file;
};

} // namespace unknot
