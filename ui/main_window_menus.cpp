#include "ui/audit/signing_dialog.h"
#include "ui/common/file_dialogs.h"
#include "ui/main_window.h"
#include "ui/manual.h"
#include "ui/view_menu.h"

#include <QMenuBar>

namespace unknot {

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
                                      {Place::Audit, "goAudit"},
                                      {Place::History, "goHistory"}})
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
    addViewAndHelpMenus(menuBar(), m_banner, [this] { showManual(this, manualPageFor(place(), m_tab)); });
}

} // namespace unknot
