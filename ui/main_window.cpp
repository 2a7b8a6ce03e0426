#include "ui/main_window.h"

#include "core/reports/audit/recorder.h"
#include "core/reports/audit/trail.h"
#include "core/reports/render/story.h"
#include "core/sources/dumps/examples.h"
#include "core/sources/dumps/manifests.h"
#include "core/watch/history_keeper.h"
#include "ui/common/advice_wording.h"
#include "ui/common/console_application.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/preferences.h"
#include "ui/fix/review_dialog.h"
#include "ui/session/badges.h"

#include <QDir>
#include <QDragEnterEvent>
#include <QFileInfo>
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
    connect(&m_notifier, &Notifier::clicked, this, &MainWindow::showAlarm);
    m_audit->reload();
    turnTo(m_start);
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

Place MainWindow::place() const {
    const QWidget* page = m_pages->currentWidget();
    if (page == m_tab)
        return m_tab->place();
    return page == m_audit ? Place::Audit : Place::Clusters;
}

void MainWindow::showWhereWeAre() {
    m_rail->showCurrent(place(), m_tab);
    std::vector<TopicPtr> topics;
    if (m_tab != nullptr && m_tab->source().scanned()) {
        const auto& [losses, recoveries] = m_tab->source().historyTopics();
        for (const auto* more : {&losses, &m_tab->source().scanned()->causes, &recoveries})
            topics.insert(topics.end(), more->begin(), more->end());
    }
    Severity worst = Severity::Hygiene;
    for (const TopicPtr& topic : topics)
        worst = std::min(worst, topic->severity());
    m_rail->buttonOf(Place::Incidents).setCount(countOf(topics), badgeOf(worst).tone);
}

void MainWindow::showAlarmCount() {
    int count = 0;
    for (SourcePage* page : m_tabs)
        count += countOf(page->source().history()->alarms(page->source().request()));
    setWindowTitle(count > 0 ? '(' + QString::number(count) + ") Unknot" : QString("Unknot"));
    m_notifier.setCount(count);
}

void MainWindow::showAlarm(const QString& context, const QString& subject) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    for (SourcePage* page : m_tabs) {
        if (!page->source().cluster() || page->source().name() != context)
            continue;
        page->showAlarm(subject);
        turnTo(page);
    }
}

void MainWindow::restoreTabs() {
    for (const auto& [context, server, files, example] : recallTabs()) {
        if (!context.isEmpty() && !server.isEmpty())
            m_connector.openByName(context, server,
                                   [this](std::unique_ptr<SourcePage> page) { addPage(std::move(page)); });
        else if (const auto found = std::ranges::find(examples(), example, &Example::name); found != examples().end())
            openExample(*found);
        else
            openFiles(files);
    }
    m_remembersTabs = true;
}

void MainWindow::rememberOpenTabs() {
    std::vector<RememberedTab> tabs;
    tabs.reserve(m_tabs.size());
    for (const SourcePage* page : m_tabs)
        tabs.push_back(m_origins[page]);
    if (m_remembersTabs)
        rememberTabs(tabs);
}

SourcePage* MainWindow::addPage(std::unique_ptr<SourcePage> made, RememberedTab origin) {
    if (const auto& cluster = made->source().cluster()) {
        if (SourcePage* open = pageOf(cluster->name(), cluster->server())) {
            turnTo(open);
            return open;
        }
        origin = {cluster->name(), publicAddressOf(cluster->server())};
    }
    SourcePage* page = m_tabs.emplace_back(made.release());
    const Source& source = page->source();
    m_origins[page] = std::move(origin);
    rememberOpenTabs();
    m_pages->addWidget(page);
    RailButton* tab = m_rail->addTab(page, source.name(), source.cluster() ? Glyph::Clusters : Glyph::Document);
    const auto colourTab = [tab, &source] { tab->setColour(colourOfCluster(source.name(), source.isProduction())); };
    colourTab();
    connect(&source, &Source::statusChanged, tab, colourTab);
    connect(&source, &Source::scanChanged, this, &MainWindow::showWhereWeAre);
    connect(&source, &Source::historyChanged, this, &MainWindow::showAlarmCount);
    connect(&source, &Source::alarmed, this,
            [this, &source](const std::vector<Alarm>& alarms) { m_notifier.tell(source.name(), alarms); });
    connect(page, &SourcePage::followUpWanted, this, [this](const FollowUp& followUp) { follow(followUp); });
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

void MainWindow::addFilePage(const QString& name, const Source::Loader& load, const RememberedTab& origin) {
    try {
        addPage(std::make_unique<SourcePage>(std::make_unique<Source>(name, load, m_launch)), origin);
    } catch (const Error& error) {
        m_banner->report(Tone::Bad, error.message());
    }
}

void MainWindow::openFiles(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    m_start->noteRecent(paths);
    addFilePage(QFileInfo(QDir::cleanPath(paths.first())).fileName() + (paths.size() > 1 ? " …" : ""),
                [paths, now = m_launch.now](const std::stop_token& stop) { return readDump(paths, now, stop); },
                {.files = paths});
}

void MainWindow::openExample(const Example& example) {
    addFilePage(example.name, [example, now = m_launch.now](const std::stop_token&) { return example.read(now); },
                {.example = example.name});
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
    m_origins.erase(page);
    rememberOpenTabs();
    showAlarmCount();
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
