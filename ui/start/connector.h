#pragma once

#include "core/sources/profiles/contexts.h"
#include "ui/common/banner.h"
#include "ui/session/source_page.h"

#include <list>

namespace unknot {

/// Gets from a context to an open page: finds its token, and asks before an imported kubeconfig gets its way.
class Connector : public QObject {
    Q_OBJECT
public:
    Connector(Launch launch, Banner* banner) : m_launch(std::move(launch)), m_banner(banner) {}

    using Opened = std::function<void(std::unique_ptr<SourcePage>)>;
    void open(const ContextEntry& entry, const QString& token, const Opened& onOpened);
    /// The empty name is the current context. A server, if given, must be the context's.
    void openByName(const QString& name, const QString& server, const Opened& onOpened);

Q_SIGNALS:
    /// The page's kubeconfig has changed, and the user wants it read again.
    void reopenWanted(unknot::SourcePage* page, const unknot::ContextEntry& entry);

private:
    Job& newJob();
    void resolve(const ContextEntry& entry, const QString& token, const Opened& onOpened);
    std::unique_ptr<SourcePage> makePage(const ContextEntry& entry, const ContextConfig& config);

    Launch m_launch;
    Banner* m_banner;
    QMap<QString, QString> m_tokens; // By name and server, where there is no keychain.
    std::list<Job> m_jobs;           // Several contexts can be on their way at once.
};

} // namespace unknot
