#pragma once

#include "core/views/history/incident.h"
#include "ui/common/banner.h"
#include "ui/common/data_table.h"
#include "ui/common/sentence_tree.h"
#include "ui/fix/member_rows.h"
#include "ui/fix/replica_widgets.h"
#include "ui/fix/step_cards.h"

#include <QProgressBar>

namespace unknot {

/// A plan's steps as they are ticked off, and then what changed and what is left to do.
class RunPage : public QWidget {
public:
    RunPage();

    void begin(const Plan& plan);
    void note(const Progress& progress);
    void showResult(const ApplyResult& result);
    /// How the incident of that result stands now. It is null if there is none.
    void showIncident(const Incident* incident);

private:
    void showTransfer(const Progress& progress);
    void showParts(const std::vector<ApplyResult::Part>& parts);

    Outcome m_ended = Outcome::Failed;
    Tone m_tone = Tone::Info;
    Text m_message;
    RunCards m_run;
    MemberRows m_memberRows;
    std::vector<Sentence> m_lines;
    QLabel* m_title = makeLabel("resultTitle", {}, Emphasis::Headline);
    QWidget* m_busy = makeBusyBar();
    QProgressBar* m_share = named(new QProgressBar, "transferBar", Text::tr("Copying"));
    QLabel* m_transfer = makeLabel("transfer");
    SentenceTree* m_members = new SentenceTree("runMembers", Text::tr("Members"));
    QWidget* m_membersCard = titledCard(Text::tr("Members"), m_members);
    QWidget* m_stepsCard = nullptr;
    Banner* m_outcome = new Banner("outcome");
    Banner* m_incident = new Banner("incidentNow");
    DataTable* m_parts = nullptr;
    QWidget* m_partsCard = nullptr;
    SentenceTree* m_steps = new SentenceTree("runSteps", Text::tr("Steps"));
    CommandList* m_stepsLeft = new CommandList("stepsLeft");
    QWidget* m_leftToDo = nullptr;
    SentenceTree* m_progress = new SentenceTree("progress", Text::tr("Progress"));
};

} // namespace unknot
