#include "ui/fix/fix_flow.h"

#include "core/model/waiting.h"
#include <QApplication>
#include <QShortcut>

namespace unknot {

FixFlow::FixFlow(Source* source)
    : m_source(source), m_previewPage(new PreviewPage(source->cluster() ? source->name() : QString())),
      m_confirmPage(new ConfirmPage(source)), m_nextSteps(new NextSteps(source)) {
    m_pages->addWidget(m_previewPage);
    m_pages->addWidget(m_confirmPage);
    m_pages->addWidget(m_runPage);
    setLayout(
        column({m_sharing,
                m_parameters,
                {m_pages, 1},
                m_obstacle,
                m_question,
                row({m_back, m_cancel, m_pause, {}, m_save, m_sign, m_again, m_report, m_continue, m_nextSteps})}));
    layout()->setContentsMargins({});
    new QShortcut(QKeySequence::Cancel, this, this, [this] { goBack(); }, Qt::WidgetWithChildrenShortcut);

    connect(source, &Source::statusChanged, this, &FixFlow::updateControls);
    connect(source, &Source::rulesChanged, this, [this] { // A plan under the old options must not be confirmed.
        if (isVisible() && m_request.remedy->takesRuleOptions &&
            (m_stage == Stage::Preview || m_stage == Stage::Confirm))
            Q_EMIT left();
    });
    connect(m_confirmPage, &ConfirmPage::changed, this, &FixFlow::updateControls);
    connect(m_confirmPage, &ConfirmPage::submitted, this, &FixFlow::apply);
    connect(m_previewPage, &PreviewPage::optionChosen, this, &FixFlow::preview);
    connect(m_parameters, &ParameterFields::submitted, this, &FixFlow::preview);
    connect(m_parameters, &ParameterFields::edited, this, &FixFlow::updateControls);
    connect(m_nextSteps, &NextSteps::fixWanted, this, [this](const PlanRequest& request) { begin(request, nullptr); });
    connect(m_nextSteps, &NextSteps::topicWanted, this, &FixFlow::nextWanted);
    connect(m_nextSteps, &NextSteps::reportWanted, this, &FixFlow::incidentReportWanted);
    connect(this, &FixFlow::left, this, [this] { m_job.drop(); });
    updateControls(); // All buttons at once would widen the window.
}

void FixFlow::begin(const PlanRequest& request, const SavedPlanPtr& underReview) {
    m_underReview = underReview;
    m_confirmPage->forgetReason();
    preview(request);
}

void FixFlow::preview(const PlanRequest& request) {
    m_request = request;
    m_request.options.noProbes = m_source->rules().noProbes;
    m_shared.reset();
    m_parameters->setRequest(m_request);
    m_previewPage->showLoading();
    m_job.start(
        [cluster = m_source->cluster(), scanned = m_source->scanned(), asked = m_request,
         saved = m_underReview](const std::stop_token& stop) {
            if (!cluster)
                return std::make_shared<const SharedPreview>(
                    SharedPreview::of({makePlan(*scanned->snapshot, asked)}, saved, {}, stop));
            Client client(cluster, stop);
            return std::make_shared<const SharedPreview>(
                SharedPreview::of(previewLive(client, asked), saved, cluster->name(), stop));
        },
        [this](const std::shared_ptr<const SharedPreview>& shared) {
            m_shared = shared;
            m_previewPage->showPreview(shared->preview, m_source->snapshot());
            enter(Stage::Preview);
            if (!shared->preview->recordId.isEmpty())
                Q_EMIT recorded();
        },
        [this](const Error& error) {
            m_previewPage->showFailure(error.message());
            enter(Stage::Preview);
        });
    enter(Stage::Preview);
}

const Plan* FixFlow::plan() const {
    return m_shared ? std::get_if<Plan>(&m_shared->preview->result) : nullptr;
}

std::optional<Text> FixFlow::obstacle() const {
    if (plan() == nullptr)
        return std::nullopt;
    if (m_parameters->isEdited())
        return Text::tr("This preview does not include what you just typed. Press Enter to update it.");
    if (auto hindrance = obstacleToConfirming(*plan(), *m_shared->preview))
        return hindrance;
    if (auto hindrance = m_source->obstacleToConfirming())
        return hindrance;
    return m_shared->lackOfSignature;
}

void FixFlow::enter(Stage stage) {
    m_stage = stage;
    m_pages->setCurrentIndex(std::min(static_cast<int>(stage), 2));
    updateControls();
    if (stage == Stage::Confirm)
        m_confirmPage->showPlan(*plan());
    else
        (stage == Stage::Progress                             ? static_cast<QWidget*>(m_runPage)
         : m_continue->isEnabled() && stage == Stage::Preview ? m_continue
                                                              : m_back)
            ->setFocus();
    Q_EMIT stageChanged();
}

void FixFlow::updateControls() {
    using enum Stage;
    const bool deciding = m_stage == Preview || m_stage == Confirm;
    const std::optional<Text> blocked = deciding ? obstacle() : std::nullopt;
    m_obstacle->say(Tone::Warning, blocked.value_or(Text()));
    m_parameters->setVisible(m_stage == Preview && !m_underReview && m_parameters->hasFields());
    m_back->setVisible(m_stage != Progress);
    m_cancel->setVisible(m_stage == Confirm || m_stage == Progress);
    m_pause->setVisible(m_stage == Progress && plan() != nullptr && !plan()->members.empty());
    m_pause->setEnabled(!*m_wantsPause);
    if (m_stage != Progress)
        m_question->hide();
    m_sharing->setPreview(deciding ? m_shared : nullptr);
    for (QPushButton* button : {m_save, m_sign})
        button->setVisible(m_stage == Preview && plan() != nullptr && plan()->cluster && plan()->hasWork());
    m_continue->setVisible(m_stage == Preview);
    m_continue->setEnabled(plan() != nullptr && !blocked);
    m_confirmPage->allow(m_stage == Confirm && !blocked);
    m_again->setVisible(m_stage == Result ? m_result.outcome != Outcome::Done
                                          : m_stage == Preview && plan() == nullptr && !m_job.isRunning());
    m_report->setVisible(m_stage == Result && !m_result.recordId.isEmpty());
    m_nextSteps->setVisible(m_stage == Result && m_result.outcome == Outcome::Done);
    if (m_stage != Result)
        return;
    const Incident* incident = m_source->history()->incident(m_incident);
    m_nextSteps->showAfter(m_request, incident);
    m_runPage->showIncident(incident);
}

void FixFlow::goBack() {
    if (m_stage == Stage::Confirm)
        enter(Stage::Preview);
    else if (m_stage != Stage::Progress)
        Q_EMIT left();
}

void FixFlow::apply() {
    m_runPage->begin(*plan());
    const Incident* incident = m_source->history()->incidentOfFix(m_request);
    m_incident = incident != nullptr ? incident->id : QString();
    const auto onProgress = [this, post = uiThreadPoster(this)](const Progress& progress) {
        post([this, progress] { m_runPage->note(progress); });
    };
    const auto ask = [this, post = uiThreadPoster(this)](const Text& question, const std::stop_token& stop) {
        const auto answer = std::make_shared<std::atomic<Truth>>(Truth::Unknown);
        post([this, question, answer] { showQuestion(question, answer); });
        while (*answer == Truth::Unknown)
            sleepFor(std::chrono::milliseconds(100), stop);
        return *answer == Truth::Holds;
    };
    m_wantsPause = std::make_shared<std::atomic_bool>();
    m_job.start(
        [cluster = m_source->cluster(), document = m_shared->document, given = m_confirmPage->confirmation(),
         onProgress, ask, wantsPause = m_wantsPause](const std::stop_token& stop) {
            Confirmation confirmation = given;
            confirmation.askAgain = [&](const Text& question) { return ask(question, stop); };
            confirmation.wantsPause = [&] { return wantsPause->load(); };
            Client client(cluster, stop);
            return applyPlan(client, document, confirmation, onProgress);
        },
        [this](const ApplyResult& result) { showResult(result); },
        [this](const Error& error) { showResult({.message = error.message()}); });
    enter(Stage::Progress);
}

void FixFlow::showQuestion(const Text& question, const std::shared_ptr<std::atomic<Truth>>& answer) {
    const auto answering = [this, answer](Truth given) {
        return [this, answer, given] {
            *answer = given;
            m_question->hide();
        };
    };
    m_question->say(Tone::Warning, question,
                    {{"answerNo", Text::tr("No, leave it running"), answering(Truth::Fails)},
                     {"answerYes", Text::tr("Yes, stop it"), answering(Truth::Holds)}});
    QApplication::alert(window());
}

void FixFlow::showResult(const ApplyResult& result) {
    m_result = result;
    m_runPage->showResult(result);
    enter(Stage::Result);
    if (result.outcome == Outcome::Done)
        m_source->dropChoices();
    Q_EMIT recorded();
}

} // namespace unknot
