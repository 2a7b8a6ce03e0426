#pragma once

#include "ui/history/history_place.h"
#include "ui/places/incidents_place.h"
#include "ui/places/nodes_place.h"
#include "ui/places/ownership_place.h"
#include "ui/places/storage_place.h"
#include "ui/session/deploy_dialog.h"
#include "ui/session/status_header.h"

namespace unknot {

/// One tab: a source, its header and its places.
class SourcePage : public QWidget {
    Q_OBJECT
public:
    explicit SourcePage(std::unique_ptr<Source> source);

    [[nodiscard]] Source& source() { return *m_source; }
    [[nodiscard]] StatusHeader& header() { return *m_header; }
    [[nodiscard]] bool isApplying() const { return m_incidents->fix().isApplying(); }
    [[nodiscard]] Place place() const;
    void goTo(Place place);
    /// An incident or a loss, by its id: among the incidents if it is still there, and else in the history.
    void showAlarm(const QString& subject);
    [[nodiscard]] const IncidentsPlace& incidents() const { return *m_incidents; }

    /// If not, it says why. Closing would hide a result that can call for action at once.
    bool mayClose();

    void beginFix(const PlanRequest& request, const SavedPlanPtr& underReview);
    void previewSuggestedRemedy() { m_incidents->previewSuggestedRemedy(); }
    void search();
    void askWhatIf();
    void askWhy();
    /// With `onDump`, the files were dropped, and may be a dump after all.
    void askWhatIsDeployed(const QStringList& files, const std::function<void()>& onDump);
    void askWhatIfDeployed() { askWhatIsDeployed({}, {}); }
    void saveSnapshot();
    void toggleOptions() { m_optionsButton->toggle(); }
    void focusFilter();

Q_SIGNALS:
    void placeChanged();
    void reportWanted(const QString& recordId);
    void followUpWanted(const unknot::FollowUp& followUp);
    void recorded();

private:
    void find(const Text& purpose, const std::function<void(const ObjectId&)>& onFound);
    /// Works the topic out in the background, and shows it among the incidents.
    void showAnswer(const Text& meanwhile, const std::function<TopicPtr(const std::stop_token&)>& work);
    void showWhy(const ObjectId& id);
    void showImpact(Action action, const std::vector<ObjectId>& ids);
    void showDeploy(const DeployQuestion& question);
    void showRelations(const ObjectId& id);
    void showHistory(const QString& id);

    Source* m_source; // A child of this page.
    Requests m_requests;
    StatusHeader* m_header = nullptr;
    Banner* m_closing = new Banner("closing");
    Banner* m_notice = new Banner("notice");
    QPushButton* m_optionsButton = withIcon(Glyph::Options, makeButton("showOptions", Text::tr("Options"), [] {}));
    QStackedWidget* m_places = new Pages;
    IncidentsPlace* m_incidents = new IncidentsPlace(m_source, &m_requests);
    OwnershipPlace* m_ownership = new OwnershipPlace(m_source, &m_requests);
    StoragePlace* m_storage = new StoragePlace(m_source, &m_requests);
    NodesPlace* m_nodes = new NodesPlace(m_source, &m_requests);
    HistoryPlace* m_history = new HistoryPlace(m_source);
    Job m_answerJob;
    Job m_savingJob;
};

} // namespace unknot
