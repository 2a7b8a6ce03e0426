#pragma once

#include "core/sources/dumps/examples.h"
#include "ui/audit/audit_page.h"
#include "ui/history/notifier.h"
#include "ui/rail.h"
#include "ui/session/remembered_tabs.h"
#include "ui/start/connector.h"
#include "ui/start/start_page.h"

#include <QMainWindow>

namespace unknot {

/// The clusters, the audit trail, and a tab for each open cluster or file.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Launch launch);

    /// The empty name is the current context.
    void openContext(const QString& name);
    /// Opens its cluster, and goes on to its preview.
    void follow(const FollowUp& followUp, const SavedPlanPtr& underReview = nullptr);
    void openFiles(const QStringList& paths);
    void openExample(const Example& example);
    /// Opens those that were left open, and from now on remembers which are.
    void restoreTabs();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildFileMenu();
    void buildOtherMenus();
    void onPage(void (SourcePage::*action)());
    SourcePage* addPage(std::unique_ptr<SourcePage> made, RememberedTab origin = {});
    void addFilePage(const QString& name, const Source::Loader& load, const RememberedTab& origin);
    void rememberOpenTabs();
    void closePage(QWidget* widget);
    void turnTo(QWidget* page);
    void goTo(Place place);
    [[nodiscard]] Place place() const;
    void showWhereWeAre();
    void showAlarmCount();
    void showAlarm(const QString& context, const QString& subject);
    [[nodiscard]] SourcePage* pageOf(const QString& context, const QString& server) const;
    void reviewPlan(const QString& path);
    void browse(bool folder);
    void offerToFinish(const std::vector<Record>& runs);

    Launch m_launch;
    Rail* m_rail = new Rail;
    QStackedWidget* m_pages = new Pages;
    std::vector<SourcePage*> m_tabs;
    std::map<const SourcePage*, RememberedTab> m_origins;
    bool m_remembersTabs = false;
    SourcePage* m_tab = nullptr; // The last that was shown.
    Banner* m_banner = new Banner("windowBanner");
    Banner* m_interrupted = new Banner("interrupted");
    StartPage* m_start;
    AuditPage* m_audit = new AuditPage;
    Connector m_connector;
    Notifier m_notifier{QIcon(":/unknot.png")};
    Job m_settling;
    Job m_readingPlan;
    Job m_sniffing; // Of what was dropped.
};

} // namespace unknot
