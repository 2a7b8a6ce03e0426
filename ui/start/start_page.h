#pragma once

#include "core/sources/dumps/dump.h"
#include "core/sources/dumps/examples.h"
#include "core/sources/profiles/contexts.h"
#include "ui/common/banner.h"
#include "ui/common/job.h"
#include "ui/common/sentence_tree.h"
#include "ui/start/cluster_checks.h"

#include <QTimer>

namespace unknot {

/// Contexts with what was last found there, recent files and the example incidents. Listing them contacts no cluster.
class StartPage : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(const Launch& launch);

    void addCluster();
    void importKubeconfig();
    void noteRecent(const QStringList& paths);

Q_SIGNALS:
    /// The token is empty unless the user has just entered it.
    void contextWanted(const unknot::ContextEntry& entry, const QString& token);
    void exampleWanted(const unknot::Example& example);
    void filesWanted(const QStringList& paths);
    void browseWanted();
    void warned(const unknot::Text& warning);

private:
    void reload();
    void showContexts();
    void checkPicked();
    void showRecent();
    void offerToForget(const QStringList& imported);
    void forget(const QString& savedCluster, const QString& importedFile);

    QString m_kubeconfig;
    std::vector<ContextEntry> m_entries;
    std::vector<Sentence> m_rows; // For each entry.
    ClusterChecks m_checks;
    QPushButton* m_check = makePrimary(makeButton("check", {}, [this] { checkPicked(); }));
    Banner* m_problems = new Banner("startProblems");
    Banner* m_notice = new Banner("startNotice");
    QLineEdit* m_search = makeSearchField("contextSearch", Text::tr("Search the contexts"));
    SentenceTree* m_contexts = new SentenceTree("contexts", Text::tr("Clusters"));
    SentenceTree* m_recent = new SentenceTree("recent", Text::tr("Recent files"));
    QMenu* m_forgettable = new QMenu(this);
    QPushButton* m_forget = makeButton("forget", Text::tr("Forget…"), [] {});
    QTimer m_recheck;
    Job m_listing;
};

} // namespace unknot
