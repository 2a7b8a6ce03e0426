#pragma once

#include "core/sources/kube/context_config.h"

#include <memory>

namespace unknot {

/// One or more kubeconfig files, merged as kubectl merges them. Never written. Methods throw Error.
class Kubeconfig {
public:
    struct ContextSummary {
        QString name;
        QString server;
    };

    /// Only a file that was named explicitly must exist.
    static Kubeconfig load(const QString& explicitFile);
    /// Those of KUBECONFIG that load() passes over, as kubectl does.
    static QStringList missingFiles(const QString& explicitFile);

    [[nodiscard]] const QString& currentContext() const { return m_currentContext; }
    [[nodiscard]] std::vector<ContextSummary> contexts() const;
    /// The empty name means the current context. Reads the certificate files that it names.
    [[nodiscard]] ContextConfig resolve(const QString& context) const;

private:
    /// The files that kubectl would read: the one given, else those of KUBECONFIG, else ~/.kube/config.
    static QStringList files(const QString& explicitFile);

    struct Entries;

    QStringList m_files;
    QString m_currentContext;
    std::shared_ptr<const Entries> m_entries;
};

/// Without a scheme, TLS settings mean https. Throws Error.
QUrl parseServerUrl(const QString& written, bool hasTlsSettings);

} // namespace unknot
