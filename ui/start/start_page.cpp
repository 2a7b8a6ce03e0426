#include "ui/start/start_page.h"

#include "core/sources/dumps/examples.h"
#include "core/sources/kube/kubeconfig.h"
#include "core/sources/profiles/keychain.h"
#include "ui/common/card.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/preferences.h"
#include "ui/session/last_findings.h"
#include "ui/start/add_cluster_dialog.h"

#include <QFileInfo>

namespace unknot {

namespace {

QWidget* makeGuide() {
    auto* guide = new SentenceTree("guide", Text::tr("In an open cluster"));
    const auto keysOf = [](Qt::Key key) { return QKeySequence(Qt::CTRL | key).toString(QKeySequence::NativeText); };
    guide->setSentences(
        {{.text = Text::tr("Paste a name from an alert, to get to its cause"),
          .glyph = Glyph::Search,
          .aside = keysOf(Qt::Key_K)},
         {.text = Text::tr("Who owns what?"), .glyph = Glyph::Ownership, .aside = keysOf(Qt::Key_3)},
         {.text = Text::tr("Which disks are at risk?"), .glyph = Glyph::Storage, .aside = keysOf(Qt::Key_4)},
         {.text = Text::tr("Can a node be drained?"), .glyph = Glyph::Nodes, .aside = keysOf(Qt::Key_5)}});
    guide->fitToRows();
    guide->setFocusPolicy(Qt::NoFocus);
    return card(column({makeTitle(Text::tr("In an open cluster")), guide}), spacing::large);
}

Sentence rowOfContext(const ContextEntry& entry, const Settings& settings) {
    ContextSettings chosen = settings.ofContext(entry.name);
    Sentence row{
        .key = ClusterChecks::keyOf(entry), .heading = entry.name, .look = Sentence::Look::Card, .isPickable = true};
    if (std::exchange(chosen.production, false))
        row.pills.push_back(badgesOfCluster(entry.name, true).back());
    std::vector<Text> words{entry.server};
    if (entry.isCurrent)
        words.push_back(Text::tr("current"));
    std::ranges::move(traitsOf(entry, chosen), std::back_inserter(words));
    row.text = Text::join(words, " · ");
    row.aside = Text::tr("no result yet");
    if (const auto last = LastFindings::recall(settings, entry.name, entry.server)) {
        const Duration age = ageAt(last->time, QDateTime::currentDateTimeUtc());
        row.aside = Text::tr("checked %1 ago").with(roughly(age));
        for (Pill& pill : last->pills()) {
            if (pill.tone == Tone::Good) // That was then.
                pill = {Text::tr("No findings %1 ago").with(roughly(age)), Tone::Neutral, Glyph::Clock};
            row.pills.push_back(pill);
        }
    }
    return row;
}

} // namespace

StartPage::StartPage(const Launch& launch) : m_kubeconfig(launch.kubeconfig), m_checks(launch) {
    setObjectName("start");
    auto* incidents = new SentenceTree("examples", Text::tr("Example incidents"));
    std::vector<Sentence> rows;
    for (const Example& example : examples())
        rows.push_back({example.name, example.name, example.title, Glyph::Incidents, Tone::Info});
    incidents->setSentences(rows);
    m_forget->setMenu(m_forgettable);
    incidents->fitToRows();
    m_contexts->fitToRows();
    m_recent->fitToRows();
    QWidget* clusters = card(
        column({row({{makeTitle(Text::tr("Clusters")), 1}, {m_search, 1}, m_check}), m_contexts,
                row({makeButton("addCluster", Text::tr("Add a cluster…"), [this] { addCluster(); }),
                     makeButton("importKubeconfig", Text::tr("Import a kubeconfig…"), [this] { importKubeconfig(); }),
                     m_forget,
                     {}})}),
        spacing::large);
    QWidget* files =
        card(column({makeTitle(Text::tr("Recent files")), m_recent,
                     row({withIcon(Glyph::Folder, makeButton("openFiles", Text::tr("Open a dump…"),
                                                             [this] { Q_EMIT browseWanted(); })),
                          {makeLabel("dropHint", Text::tr("or drop files and folders here"), Emphasis::Muted), 1}})}),
             spacing::large);
    setLayout(column(
        {makeLabel("welcome", Text::tr("Open a cluster to see what is stuck, why, and what a fix would cost."),
                   Emphasis::Headline),
         makeLabel(
             "promise",
             Text::tr(
                 "Looking changes nothing. A fix runs only after you have previewed it and typed its target's name."),
             Emphasis::Muted),
         m_problems,
         m_notice,
         {row({{column({clusters, files, makeGuide(), {}}), 3},
               {column({card(column({makeTitle(Text::tr("Example incidents")), incidents}), spacing::large), {}}), 2}}),
          1}}));
    setFocusProxy(m_contexts);

    connect(m_search, &QLineEdit::textChanged, this, &StartPage::showContexts);
    connect(m_contexts, &SentenceTree::opened, this, [this](const QString& key) {
        if (const auto found = std::ranges::find(m_entries, key, ClusterChecks::keyOf); found != m_entries.end())
            Q_EMIT contextWanted(ContextEntry(*found), {});
    });
    connect(m_contexts, &SentenceTree::pickedChanged, this, &StartPage::showContexts);
    connect(&m_checks, &ClusterChecks::changed, this, &StartPage::reload);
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
            std::vector<Sentence> marked;
            marked.reserve(list.entries.size());
            for (const ContextEntry& entry : list.entries)
                marked.push_back(rowOfContext(entry, settings));
            return std::tuple(list, marked, settings.importedKubeconfigs());
        },
        [this](const auto& loaded) {
            const auto& [list, marked, imported] = loaded;
            m_entries = list.entries;
            m_rows = marked;
            m_problems->say(Tone::Bad, Text::join(list.problems, " "));
            showContexts();
            offerToForget(imported);
        },
        [this](const Error& error) { m_problems->say(Tone::Bad, error.message()); });
}

void StartPage::showContexts() {
    std::vector<Sentence> rows;
    int picked = 0;
    for (size_t index = 0; index < m_entries.size(); ++index) {
        const ContextEntry& entry = m_entries[index];
        Sentence row = m_rows.at(index);
        picked += m_contexts->picked().contains(row.key) ? 1 : 0;
        if (m_checks.isChecking(entry)) {
            row.aside = Text::tr("Checking…");
        } else if (const Text trouble = m_checks.troubleWith(entry); !trouble.isEmpty()) {
            row.pills.insert(row.pills.begin(), {Text::tr("The last check failed"), Tone::Bad, Glyph::Cross});
            row.text = Text::join({row.text, trouble}, " · ");
        }
        if (entry.name.contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            rows.insert(entry.isCurrent ? rows.begin() : rows.end(), row);
    }
    m_search->setVisible(m_entries.size() > 1);
    m_check->setVisible(!m_entries.empty());
    m_check->setEnabled(picked > 0 || m_checks.isBusy());
    m_check->setText(inertCaption(m_checks.isBusy() ? Text::tr("Cancel")
                                  : picked > 0      ? Text::tr("Check %n cluster(s)", nullptr, picked)
                                                    : Text::tr("Tick some to check")));
    if (m_entries.empty())
        rows.push_back(
            {.text =
                 Text::tr("No kubeconfig context was found. Add a cluster, open a dump, or try an example incident.")});
    m_contexts->setSentences(rows);
    if (m_contexts->currentItem() == nullptr)
        m_contexts->setCurrentItem(m_contexts->topLevelItem(0), 0, QItemSelectionModel::NoUpdate);
}

void StartPage::checkPicked() {
    if (m_checks.isBusy())
        return m_checks.cancelAll();
    for (const ContextEntry& entry : m_entries)
        if (m_contexts->picked().contains(ClusterChecks::keyOf(entry)))
            m_checks.check(entry);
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
        rows.push_back({entry, QFileInfo(entry.section('\n', 0, 0)).fileName(), QString(entry).replace('\n', ", "),
                        Glyph::Document, Tone::Info});
    if (rows.empty())
        rows.push_back(
            {.text = Text::tr(
                 "A dump, a support bundle or a saved snapshot opens like a cluster, without any connection to one.")});
    m_recent->setSentences(rows);
}

} // namespace unknot
