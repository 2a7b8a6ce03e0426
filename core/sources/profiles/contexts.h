#pragma once

#include "core/model/error.h"
#include "core/sources/kube/cluster.h"
#include "core/sources/profiles/settings.h"

namespace unknot {

/// A context that can be opened. Listing them contacts no cluster and runs no plugin.
struct ContextEntry {
    enum class Origin { Kubeconfig, Imported, Saved };

    QString name;
    QString server;
    Origin origin = Origin::Kubeconfig;
    QString file; // The kubeconfig, unless it is the one that kubectl would read.
    bool isCurrent = false;

    bool operator==(const ContextEntry&) const = default;
};

struct ContextList {
    std::vector<ContextEntry> entries;
    std::vector<Text> problems; // A broken file hides only its own contexts.
};

ContextList listContexts(const QString& explicitKubeconfig, const Settings& settings);

/// As kubectl would choose it, but a name that the kubeconfig lacks may be that of a saved cluster. Throws Error.
ContextEntry chooseContext(const QString& explicitKubeconfig, const QString& name, const Settings& settings);

/// An imported kubeconfig can run any program and send any file, so the user must first agree to what it names.
class NeedsApproval : public Error {
public:
    NeedsApproval(Text message, QStringList shownCommand, QJsonArray approvalTerms)
        : Error(std::move(message)), command(std::move(shownCommand)), terms(std::move(approvalTerms)) {}

    QStringList command; // With its environment, which can make a harmless program do anything. Empty for a file.
    QJsonArray terms;
};

/// The token is for a saved cluster. Throws NeedsApproval or Error.
ContextConfig configOf(const ContextEntry& entry, const QString& token, const Settings& settings);

/// Read-only if asked, or if the context is marked so. Throws Error.
std::shared_ptr<Cluster> openCluster(ContextConfig config, LoginHost host, bool readOnly, const Settings& settings);

/// Checks what the user entered. Throws Error.
SavedCluster makeSavedCluster(const QString& name, const QString& server, const QString& authorityFile,
                              const QString& ns);

/// Throws Error if a context has the name already.
void checkNameIsFree(const QString& name, const ContextList& list);

/// Whether two ways of writing an address mean one server.
bool isSameServer(const QString& one, const QString& other);

/// Its origin, and what the user has set for it.
std::vector<Text> traitsOf(const ContextEntry& entry, const ContextSettings& chosen);

} // namespace unknot
