#include "ui/start/start_page.h"

#include "core/dumps/examples.h"
#include "core/kube/kubeconfig.h"
#include "core/profiles/keychain.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/preferences.h"
#include "ui/start/add_cluster_dialog.h"

#include <QFileInfo>

namespace unknot {

StartPage::StartPage(QString kubeconfig) : m_kubeconfig(std::move(kubeconfig)) {
    setObjectName("start");
    auto* incidents = new SentenceTree("examples", Text::tr("Example incidents"));
    std::vector<Sentence> rows;
    for (const Example& example : examples())
        rows.push_back({example.name, example.name, example.title});
    incidents->setSentences(rows);
    m_forget->setMenu(m_forgettable);
    const auto title = [](const Text& text) { return makeLabel("title", text, Emphasis::Strong); };
    setLayout(column(
        {makeLabel("welcome", Text::tr("Open a cluster to see what is stuck, why, and what a fix would cost."),
                   Emphasis::Headline),
         makeLabel(
             "promise",
             Text::tr(
                 "Looking changes nothing. A fix runs only after you have previewed it and typed its target's name.")),
         m_problems,
         m_notice,
         {row({{column({title(Text::tr("Clusters")),
                        m_search,
                        {m_contexts, 1},
                        row({makeButton("addCluster", Text::tr("Add a cluster…"), [this] { addCluster(); }),
                             makeButton("importKubeconfig", Text::tr("Import a kubeconfig…"),
                                        [this] { importKubeconfig(); }),
                             m_forget,
                             {}})}),
                1},
               {column({title(Text::tr("Example incidents")),
                        {incidents, 1},
                        title(Text::tr("Recent files")),
                        {m_recent, 1},
                        row({makeButton("openFiles", Text::tr("Open a dump…"), [this] { Q_EMIT browseWanted(); }),
                             {makeLabel("dropHint", Text::tr("or drop files and folders here")), 1}})}),
                1}}),
          1}}));
    setFocusProxy(m_contexts);

    connect(m_search, &QLineEdit::textChanged, this, &StartPage::showContexts);
    connect(m_contexts, &SentenceTree::opened, this, [this](const QString& key) {
        if (!key.isEmpty())
            Q_EMIT contextWanted(ContextEntry(m_entries.at(key.toULong())), {});
    });
    connect(incidents, &SentenceTree::opened, this, [this](const QString& key) {
        if (const auto found = std::ranges::find(examples(), key, &Example::name); found != examples().end())
            Q_EMIT exampleWanted(*found);
    });
    connect(m_recent, &SentenceTree::opened, this, [this](const QString& key) {
        if (!key.isEmpty())
            Q_EMIT filesWanted(key.split('\n'));
    });
    connect(&m_recheck, &QTimer::timeout, this, [this] {
        if (isVisible() && !m_listing.isRunning())
            reload();
    });
    m_recheck.start(2000); // Tools replace a kubeconfig in ways that file watchers miss.
    showRecent();
    reload();
}

void StartPage::reload() {
    m_listing.start(
        [kubeconfig = m_kubeconfig](const std::stop_token&) {
            const Settings settings;
            const ContextList list = listContexts(kubeconfig, settings);
            QStringList marked;
            for (const ContextEntry& entry : list.entries) {
                std::vector<Text> words{entry.server};
                if (entry.isCurrent)
                    words.push_back(Text::tr("current"));
                std::ranges::move(traitsOf(entry, settings.marksOf(entry.name)), std::back_inserter(words));

                marked << Text::join(words, " · ").translated();
            }
            return std::tuple(list, marked, settings.importedKubeconfigs());
        },
        [this](const auto& loaded) {
            const auto& [list, marked, imported] = loaded;
            m_entries = list.entries;
            m_marks = marked;
            m_problems->say(Tone::Bad, Text::join(list.problems, " "));
            showContexts();
            offerToForget(imported);
        },
        [this](const Error& error) { m_problems->say(Tone::Bad, error.message()); });
}

void StartPage::showContexts() {
    std::vector<Sentence> rows;
    for (size_t index = 0; index < m_entries.size(); ++index)
        if (const ContextEntry& entry = m_entries[index];
            entry.name.contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            rows.insert(entry.isCurrent ? rows.begin() : rows.end(),
                        {QString::number(index), entry.name, m_marks.at(static_cast<qsizetype>(index))});
    if (m_entries.empty())
        rows.push_back(
            {.text =
                 Text::tr("No kubeconfig context was found. Add a cluster, open a dump, or try an example incident.")});
    m_contexts->setSentences(rows);
    if (m_contexts->currentItem() == nullptr)
        m_contexts->setCurrentItem(m_contexts->topLevelItem(0), 0, QItemSelectionModel::NoUpdate);
}

void StartPage::offerToForget(const QStringList& imported) {
    if (m_forgettable->isVisible())
        return;
    m_forgettable->clear();
    for (const ContextEntry& entry : m_entries)
        if (entry.origin == ContextEntry::Origin::Saved)
            addEntry(m_forgettable, "forget-" + entry.name, entry.name, {},
                     [this, name = entry.name] { forget(name, {}); });
    for (const QString& file : imported)
        addEntry(m_forgettable, "forget-" + file, file, {}, [this, file] { forget({}, file); });
    m_forget->setEnabled(!m_forgettable->isEmpty());
}

void StartPage::forget(const QString& savedCluster, const QString& importedFile) {
    try {
        Settings settings;
        QStringList files = settings.importedKubeconfigs();
        files.removeAll(importedFile);
        settings.setImportedKubeconfigs(files);
        if (const auto cluster = settings.savedCluster(savedCluster)) {
            settings.forgetCluster(savedCluster);
            keychain::forget(*cluster, this, [this, savedCluster](const keychain::Reply& reply) {
                m_notice->report(Tone::Info, keychain::describeForgetting(savedCluster, reply));
            });
        }
    } catch (const Error& error) {
        m_notice->report(Tone::Bad, error.message());
    }
    reload();
}

void StartPage::addCluster() {
    askForCluster(this, [this](const SavedCluster& cluster, const QString& token) {
        checkNameIsFree(cluster.name, {m_entries});
        Settings().save(cluster);
        keychain::store(cluster, token, this, [this, cluster, token](const keychain::Reply& reply) {
            reload();
            Q_EMIT contextWanted({cluster.name, cluster.server, ContextEntry::Origin::Saved}, token);
            if (reply.problem)
                Q_EMIT warned(Text::tr("%1 The token is kept in memory only.").with(*reply.problem));
        });
    });
}

void StartPage::importKubeconfig() {
    askForFilesToOpen(this, Text::tr("Import a kubeconfig"), false, [this](const QStringList& files) {
        try {
            for (const QString& file : files)
                if (Kubeconfig::load(file).contexts().empty())
                    throw Error(Text::tr("%1 holds no context.").with(file));
            Settings settings;
            QStringList all = settings.importedKubeconfigs() + files;
            all.removeDuplicates();
            settings.setImportedKubeconfigs(all);
        } catch (const Error& error) {
            m_notice->report(Tone::Bad, error.message());
        }
        reload();
    });
}

void StartPage::noteRecent(const QStringList& paths) {
    constexpr qsizetype mostRemembered = 10;
    QStringList absolute;
    for (const QString& path : paths)
        absolute << QFileInfo(path).absoluteFilePath();
    QStringList recent = QStringList{absolute.join('\n')} + recall("recent").toStringList();
    recent.removeDuplicates();
    if (!paths.contains("-"))
        remember("recent", recent.mid(0, mostRemembered));
    showRecent();
}

void StartPage::showRecent() {
    std::vector<Sentence> rows;
    for (const QString& entry : recall("recent").toStringList())
        rows.push_back({entry, QFileInfo(entry.section('\n', 0, 0)).fileName(), QString(entry).replace('\n', ", ")});
    m_recent->setSentences(rows);
}

} // namespace unknot
