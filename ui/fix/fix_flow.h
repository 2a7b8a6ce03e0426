#pragma once

#include "ui/fix/confirm_page.h"
#include "ui/fix/next_steps.h"
#include "ui/fix/parameter_fields.h"
#include "ui/fix/plan_sharing.h"
#include "ui/fix/preview_page.h"
#include "ui/fix/run_page.h"

namespace unknot {

/// The guided path from a diagnosis to its result: preview, confirm, progress.
class FixFlow : public QWidget {
    Q_OBJECT
public:
    enum class Stage { Preview, Confirm, Progress, Result };

    explicit FixFlow(Source* source);

    /// Nothing that was entered for the last fix is kept.
    void begin(const PlanRequest& request, const SavedPlanPtr& underReview);
    /// Stops a fix after its current request. It still cleans up, and shows its result.
    void cancel() { m_job.requestStop(); }
    [[nodiscard]] const PlanRequest& request() const { return m_request; }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool isApplying() const { return m_stage == Stage::Progress; }

Q_SIGNALS:
    /// The user is done here, and goes back to the findings.
    void left();
    void nextWanted(const QString& topicKey);
    void reportWanted(const QString& recordId);
    void incidentReportWanted(const QString& incidentId);
    void stageChanged();
    void recorded();

private:
    void preview(const PlanRequest& request);
    void enter(Stage stage);
    void updateControls();
    [[nodiscard]] const Plan* plan() const;
    [[nodiscard]] std::optional<Text> obstacle() const;
    void goBack();
    void apply();
    void showQuestion(const Text& question, const std::shared_ptr<std::atomic<Truth>>& answer);
    void showResult(const ApplyResult& result);

    Source* m_source;
    Stage m_stage = Stage::Preview;
    PlanRequest m_request;
    SavedPlanPtr m_underReview;
    std::shared_ptr<const SharedPreview> m_shared;
    ApplyResult m_result;
    QString m_incident; // That the fix is for, if the history has one.
    std::shared_ptr<std::atomic_bool> m_wantsPause = std::make_shared<std::atomic_bool>();
    Banner* m_question = new Banner("question");
    QStackedWidget* m_pages = new Pages;
    PreviewPage* m_previewPage;
    ConfirmPage* m_confirmPage;
    RunPage* m_runPage = new RunPage;
    ParameterFields* m_parameters = new ParameterFields;
    PlanSharing* m_sharing = new PlanSharing;
    Banner* m_obstacle = new Banner("obstacle");
    QPushButton* m_back = makeButton("back", Text::tr("Back"), [this] { goBack(); });
    QPushButton* m_cancel =
        makeButton("cancel", Text::tr("Cancel"), [this] { isApplying() ? cancel() : Q_EMIT left(); });
    QPushButton* m_pause = makeButton("pause", Text::tr("Pause after these members"), [this] {
        *m_wantsPause = true;
        updateControls();
    });
    QPushButton* m_continue = makePrimary(
        makeButton("continue", Text::tr("Continue to the confirmation…"), [this] { enter(Stage::Confirm); }));
    QPushButton* m_save = makeButton("savePlan", Text::tr("Save the plan…"), [this] { m_sharing->save(false); });
    QPushButton* m_sign = makeButton("signPlan", Text::tr("Sign and save…"), [this] { m_sharing->save(true); });
    QPushButton* m_again =
        makeButton("previewAgain", Text::tr("Preview again"), [this] { preview(PlanRequest(m_request)); });
    QPushButton* m_report =
        makeButton("showReport", Text::tr("This fix's record"), [this] { Q_EMIT reportWanted(m_result.recordId); });
    NextSteps* m_nextSteps;
    Job m_job;
};

} // namespace unknot
