#include "ui/main_window.h"

#include "core/reports/audit/recorder.h"
#include "core/reports/audit/trail.h"
#include "core/reports/render/story.h"
#include "core/sources/dumps/examples.h"
#include "core/sources/dumps/manifests.h"
#include "ui/audit/signing_dialog.h"
#include "ui/common/advice_wording.h"
#include "ui/common/console_application.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/preferences.h"
#include "ui/fix/review_dialog.h"
#include "ui/session/badges.h"
#include "ui/view_menu.h"

#include <QDir>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>

namespace unknot {

MainWindow::MainWindow(Launch launch)
    : m_launch(std::move(launch)), m_start(new StartPage(m_launch)), m_connector(m_launch, m_banner) {
    setWindowTitle("Unknot");
    setWindowIcon(QIcon(":/unknot.png"));
    setAcceptDrops(true);
    Text::setAdviceWording(inTheWindow);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_audit);
    QBoxLayout* beside = column({m_banner, m_interrupted, {m_pages, 1}});
    QBoxLayout* whole = row({m_rail, {beside, 1}});
    whole->setSpacing(0);
    setCentralWidget(panel(whole));
    buildFileMenu();
    buildOtherMenus();
    resize(1366, 740);
    restoreGeometry(recall("geometry").toByteArray());

    const auto add = [this](std::unique_ptr<SourcePage> page) { addPage(std::move(page)); };
    if (const auto* application = qobject_cast<ConsoleApplication*>(QCoreApplication::instance()))
        connect(application, &ConsoleApplication::handlerFailed, this,
                [this](const Text& message) { m_banner->report(Tone::Bad, message); });
    connect(m_rail, &Rail::closeWanted, this, &MainWindow::closePage);
    connect(m_rail, &Rail::tabWanted, this, &MainWindow::turnTo);
    connect(m_rail, &Rail::placeWanted, this, &MainWindow::goTo);
    connect(m_start, &StartPage::contextWanted, this, [this, add](const ContextEntry& entry, const QString& token) {
        if (SourcePage* open = pageOf(entry.name, entry.server))
            turnTo(open);
        else
            m_connector.open(entry, token, add);
    });
    connect(m_start, &StartPage::exampleWanted, this, &MainWindow::openExample);
    connect(m_start, &StartPage::filesWanted, this, &MainWindow::openFiles);
    connect(m_start, &StartPage::browseWanted, this, [this] { browse(false); });
    connect(m_start, &StartPage::warned, this,
            [this](const Text& warning) { m_banner->report(Tone::Warning, warning); });
    connect(&m_connector, &Connector::reopenWanted, this, [this, add](SourcePage* page, const ContextEntry& entry) {
        if (!page->isApplying())
            m_connector.open(entry, {}, add);
        closePage(page);
    });
    connect(m_audit, &AuditPage::fixWanted, this, [this](const FollowUp& followUp) { follow(followUp); });
    connect(m_audit, &AuditPage::interruptedRunsFound, this, &MainWindow::offerToFinish);
    m_audit->reload();
    turnTo(m_start);
}

void MainWindow::buildFileMenu() {
    QMenu* file = menuBar()->addMenu(Text::tr("&File").translated());
    addEntry(file, "open", Text::tr("Open a dump…"), QKeySequence::Open, [this] { browse(false); });
    addEntry(file, "openFolder", Text::tr("Open a folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
             [this] { browse(true); });
    addEntry(file, "openReport", Text::tr("Open and verify a report…"), {}, [this] {
        askForFilesToOpen(this, Text::tr("Report"), false, [this](const QStringList& paths) {
            m_audit->openReport(paths.value(0));
            turnTo(m_audit);
        });
    });
    addEntry(file, "openPlan", Text::tr("Open a plan for review…"), {}, [this] {
        askForFilesToOpen(this, Text::tr("Open a plan for review…"), false,
                          [this](const QStringList& paths) { reviewPlan(paths.value(0)); });
    });
    addEntry(file, "saveSnapshot", Text::tr("Save a snapshot…"), QKeySequence::Save,
             [this] { onPage(&SourcePage::saveSnapshot); });
    file->addSeparator();
    addEntry(file, "addClusterEntry", Text::tr("Add a cluster…"), {}, [this] { m_start->addCluster(); });
    addEntry(file, "importEntry", Text::tr("Import a kubeconfig…"), {}, [this] {
        turnTo(m_start);
        m_start->importKubeconfig();
    });
    addEntry(file, "signingEntry", Text::tr("Signing…"), {}, [this] { askForSigningFiles(this); });
    file->addSeparator();
    addEntry(file, "closeTab", Text::tr("Close the tab"), Qt::CTRL | Qt::Key_W,
             [this] { closePage(m_pages->currentWidget()); });
    addEntry(file, "quit", Text::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); })->setMenuRole(QAction::QuitRole);
}

void MainWindow::buildOtherMenus() {
    QMenu* go = menuBar()->addMenu(Text::tr("&Go").translated());
    int key = Qt::Key_1;
    for (const auto& [place, name] : {std::pair(Place::Clusters, "goStart"),
                                      {Place::Incidents, "goIncidents"},
                                      {Place::Ownership, "goOwnership"},
                                      {Place::Storage, "goStorage"},
                                      {Place::Nodes, "goNodes"},
                                      {Place::Audit, "goAudit"}})
        addEntry(go, name, captionOf(place), Qt::CTRL | Qt::Key(key++), [this, wanted = place] { goTo(wanted); });
    addEntry(go, "nextTab", Text::tr("The next tab"), QKeySequence::NextChild, [this] {
        if (const auto shown = std::ranges::find(m_tabs, m_tab); shown != m_tabs.end())
            turnTo(shown + 1 == m_tabs.end() ? m_tabs.front() : *(shown + 1));
    });
    go->addSeparator();
    addEntry(go, "searchEntry", Text::tr("Search anything"), Qt::CTRL | Qt::Key_K,
             [this] { onPage(&SourcePage::search); });
    addEntry(go, "find", Text::tr("Filter this view"), QKeySequence::Find,
             [this] { onPage(&SourcePage::focusFilter); });
    addEntry(go, "previewEntry", Text::tr("Preview the fix…"), Qt::CTRL | Qt::Key_P,
             [this] { onPage(&SourcePage::previewSuggestedRemedy); });
    addEntry(go, "whyEntry", Text::tr("Why is it stuck…"), Qt::CTRL | Qt::Key_Y,
             [this] { onPage(&SourcePage::askWhy); });
    addEntry(go, "whatIfEntry", Text::tr("What if I delete…"), Qt::CTRL | Qt::Key_D,
             [this] { onPage(&SourcePage::askWhatIf); });
    addEntry(go, "deployEntry", Text::tr("What if I deploy…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
             [this] { onPage(&SourcePage::askWhatIfDeployed); });
    addEntry(go, "optionsEntry", Text::tr("Options"), Qt::CTRL | Qt::Key_Comma,
             [this] { onPage(&SourcePage::toggleOptions); });
    addViewAndHelpMenus(menuBar(), m_banner);
}

void MainWindow::onPage(void (SourcePage::*action)()) {
    if (m_tab == nullptr)
        return m_banner->report(Tone::Info, Text::tr("Open a cluster or a file first."));
    if (m_pages->currentWidget() != m_tab)
        turnTo(m_tab);
    (m_tab->*action)();
}

void MainWindow::turnTo(QWidget* page) {
    if (auto* tab = qobject_cast<SourcePage*>(page))
        m_tab = tab;
    m_pages->setCurrentWidget(page);
    page->setFocus();
    showWhereWeAre();
}

void MainWindow::goTo(Place place) {
    if (place == Place::Clusters || place == Place::Audit)
        return turnTo(place == Place::Audit ? static_cast<QWidget*>(m_audit) : m_start);
    if (m_tab == nullptr)
        return m_banner->report(Tone::Info, Text::tr("Open a cluster or a file first."));
    m_tab->goTo(place);
    turnTo(m_tab);
}

void MainWindow::showWhereWeAre() {
    const QWidget* page = m_pages->currentWidget();
    m_rail->showCurrent(page == m_tab ? m_tab->place() : page == m_audit ? Place::Audit : Place::Clusters, m_tab);
    const ScannedSnapshot* scanned = m_tab != nullptr ? m_tab->source().scanned().get() : nullptr;
    const bool hasSome = scanned != nullptr && !scanned->causes.empty();
    m_rail->buttonOf(Place::Incidents)
        .setCount(hasSome ? countOf(scanned->causes) : 0,
                  hasSome ? badgeOf(scanned->causes.front()->severity()).tone : Tone::Neutral);
}

SourcePage* MainWindow::addPage(std::unique_ptr<SourcePage> made) {
    SourcePage* page = m_tabs.emplace_back(made.release());
    const Source& source = page->source();
    m_pages->addWidget(page);
    RailButton* tab = m_rail->addTab(page, source.name(), source.cluster() ? Glyph::Clusters : Glyph::Document);
    const auto colourTab = [tab, &source] { tab->setColour(colourOfCluster(source.name(), source.isProduction())); };
    colourTab();
    connect(&source, &Source::statusChanged, tab, colourTab);
    connect(&source, &Source::scanChanged, this, &MainWindow::showWhereWeAre);
    connect(page, &SourcePage::placeChanged, this, &MainWindow::showWhereWeAre);
    connect(page, &SourcePage::recorded, m_audit, &AuditPage::reload);
    connect(page, &SourcePage::reportWanted, this, [this](const QString& id) {
        m_audit->showRecord(id);
        turnTo(m_audit);
    });
    turnTo(page);
    return page;
}

SourcePage* MainWindow::pageOf(const QString& context, const QString& server) const {
    for (SourcePage* page : m_tabs)
        if (const auto& cluster = page->source().cluster();
            cluster && cluster->name() == context && isSameServer(server, cluster->server()))
            return page;
    return nullptr;
}

void MainWindow::openContext(const QString& name) {
    m_connector.openByName(name, {}, [this](std::unique_ptr<SourcePage> page) { addPage(std::move(page)); });
}

void MainWindow::follow(const FollowUp& followUp, const SavedPlanPtr& underReview) {
    const auto arrive = [this, request = followUp.request, underReview](SourcePage* page) {
        turnTo(page);
        page->beginFix(request, underReview);
    };
    if (SourcePage* open = pageOf(followUp.context, followUp.server))
        arrive(open);
    else
        m_connector.openByName(followUp.context, followUp.server,
                               [this, arrive](std::unique_ptr<SourcePage> page) { arrive(addPage(std::move(page))); });
}

void MainWindow::reviewPlan(const QString& path) {
    m_readingPlan.start(
        [path, kubeconfig = m_launch.kubeconfig](const std::stop_token& stop) {
            return std::make_shared<const SavedPlan>(SavedPlan::read(path, kubeconfig, stop));
        },
        [this](const SavedPlanPtr& saved) {
            showForReview(this, *saved, [this, saved] {
                follow({saved->context, saved->document.cluster.value().server, saved->document.request}, saved);
            });
        },
        m_banner->reporter());
}

void MainWindow::addFilePage(const QString& name, const Source::Loader& load) {
    try {
        addPage(std::make_unique<SourcePage>(std::make_unique<Source>(name, load, m_launch)));
    } catch (const Error& error) {
        m_banner->report(Tone::Bad, error.message());
    }
}

void MainWindow::openFiles(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    m_start->noteRecent(paths);
    addFilePage(QFileInfo(QDir::cleanPath(paths.first())).fileName() + (paths.size() > 1 ? " …" : ""),
                [paths, now = m_launch.now](const std::stop_token& stop) { return readDump(paths, now, stop); });
}

void MainWindow::openExample(const Example& example) {
    addFilePage(example.name, [example, now = m_launch.now](const std::stop_token&) { return example.read(now); });
}

void MainWindow::browse(bool folder) {
    askForFilesToOpen(this, Text::tr("Open a dump…"), folder, [this](const QStringList& paths) { openFiles(paths); });
}

void MainWindow::closePage(QWidget* widget) {
    auto* page = qobject_cast<SourcePage*>(widget);
    if (page == nullptr)
        return;
    if (!page->mayClose())
        return turnTo(page);
    std::erase(m_tabs, page);
    if (m_tab == page)
        m_tab = m_tabs.empty() ? nullptr : m_tabs.back();
    QWidget* shown = m_pages->currentWidget();
    turnTo(shown != page ? shown : m_tab != nullptr ? static_cast<QWidget*>(m_tab) : m_start);
    m_pages->removeWidget(page);
    page->deleteLater();
}

void MainWindow::offerToFinish(const std::vector<Record>& runs) {
    if (runs.empty())
        return m_interrupted->hide();
    const Record& run = runs.back();
    const QString context = run.opening.clusterName;
    const auto finish = [this, id = run.id] {
        m_interrupted->hide();
        m_settling.start([id](const std::stop_token&) { return finishing(trail::read(id)); },
                         [this](const FollowUp& rest) { follow(rest); }, m_banner->reporter());
    };
    const auto leave = [this, id = run.id] {
        m_settling.start(
            [id](const std::stop_token&) {
                dismiss(id);
                return id;
            },
            [this](const QString&) { m_audit->reload(); }, m_banner->reporter());
    };
    m_interrupted->say(
        Tone::Warning, Text::tr("\"%1\" on %2 was interrupted (record %3).").with(subjectOf(run), context, run.id),
        {{"finishRun", Text::tr("Finish this fix…"), finish}, {"dismissRun", Text::tr("Leave it"), leave}});
}

bool MainWindow::event(QEvent* event) {
    constexpr int narrowestWithCaptions = 1280;
    if (event->type() == QEvent::Resize)
        m_rail->setNarrow(width() < narrowestWithCaptions);
    else if (event->type() == QEvent::ThemeChange)
        QTimer::singleShot(0, this, applyThemeAgain);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    for (SourcePage* page : m_tabs) {
        if (!page->mayClose()) {
            turnTo(page);
            return event->ignore();
        }
    }
    remember("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    if (m_tab == nullptr || paths.isEmpty())
        return openFiles(paths);
    m_sniffing.start([paths](const std::stop_token& stop) { return lookLikeManifests(paths, stop); },
                     [this, paths](bool areManifests) {
                         if (!areManifests || m_tab == nullptr)
                             return openFiles(paths);
                         turnTo(m_tab);
                         m_tab->askWhatIsDeployed(paths, [this, paths] { openFiles(paths); });
                     },
                     m_banner->reporter());
}

} // namespace unknot
