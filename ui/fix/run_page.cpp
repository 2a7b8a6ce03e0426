#include "ui/fix/run_page.h"

#include "core/reports/render/wording.h"
#include "ui/common/card.h"

namespace unknot {

RunPage::RunPage() {
    m_stepsLeft->setContentsMargins(6, 0, 6, 0);
    m_leftToDo = titledCard(Text::tr("Left to do"), scrolling(column({m_stepsLeft, {}})));
    m_steps->fitToRows();
    m_stepsCard = panel(column({titledCard(Text::tr("Steps"), m_steps), {}}));
    m_parts = new DataTable("queueResult", Text::tr("Result"), partColumns());
    m_parts->rankColumns(1, {2});
    m_partsCard = card(column({m_parts}));
    m_share->setRange(0, 1000);
    m_share->setTextVisible(false);
    m_share->setFixedHeight(m_busy->maximumHeight());
    setLayout(column({m_title,
                      m_busy,
                      m_share,
                      m_transfer,
                      m_outcome,
                      m_incident,
                      {row({{m_stepsCard, 1},
                            {m_partsCard, 1},
                            {m_membersCard, 1},
                            {column({{m_leftToDo, 1}, {titledCard(Text::tr("Progress"), m_progress), 1}}), 1}}),
                       1}}));
    layout()->setContentsMargins({});
    setFocusProxy(m_progress);
}

void RunPage::begin(const Plan& plan) {
    m_run = RunCards(plan.steps);
    m_memberRows = MemberRows(plan.members);
    m_members->setSentences(m_memberRows.rows());
    m_membersCard->setVisible(!plan.members.empty());
    m_stepsCard->setVisible(plan.members.empty());
    m_lines.clear();
    m_progress->setSentences({});
    m_steps->setSentences(m_run.cards());
    m_outcome->hide();
    m_incident->hide();
    m_partsCard->hide();
    m_leftToDo->hide();
    showTransfer({});
    setText(m_title, plan.summary);
}

void RunPage::showTransfer(const Progress& progress) {
    const Transfer transfer = progress.transfer.value_or(Transfer());
    m_busy->setVisible(!progress.transfer);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_share, m_transfer})
        widget->setVisible(progress.transfer.has_value());
    m_share->setValue(qRound(m_share->maximum() * std::min(1.0, transfer.bytes / std::max(1.0, transfer.total))));
    setText(m_transfer, progress.text);
}

void RunPage::note(const Progress& progress) {
    if (progress.member.isEmpty()) {
        showTransfer(progress);
        m_run.note(progress);
        m_steps->setSentences(m_run.cards());
        m_steps->selectKey("awaited");
    } else {
        m_memberRows.note(progress);
        m_members->setSentences(m_memberRows.rows());
    }
    if (progress.transfer)
        return;
    if (m_lines.size() == SentenceTree::mostRows)
        m_lines.erase(m_lines.begin());
    const QString time = QTime::currentTime().toString();
    m_lines.push_back({.key = time + progress.member + progress.text.english(),
                       .heading = progress.member,
                       .text = progress.text,
                       .aside = time});
    m_progress->setSentences(m_lines);
    m_progress->scrollToBottom();
}

void RunPage::showParts(const std::vector<ApplyResult::Part>& parts) {
    if (parts.empty())
        return;
    auto rows = std::make_shared<std::vector<TableRow>>();
    for (const ApplyResult::Part& part : parts) {
        const std::vector<Text> cells = cellsOfPart(part);
        const Tone tone = !part.outcome ? Tone::Neutral : part.outcome == Outcome::Done ? Tone::Info : Tone::Bad;
        rows->push_back({part.pod, {cells.begin(), cells.end()}, glyphOf(tone), tone});
        rows->back().cells.front().order = float(rows->size());
    }
    m_parts->setRows(rows);
    m_partsCard->show();
    m_stepsCard->hide();
}

void RunPage::showIncident(const Incident* incident) {
    const bool lasts = incident != nullptr && incident->lasts();
    const int down = lasts ? countOf(incident->podsDown()) : 0;
    const bool isClean = incident == nullptr || (!lasts && incident->losses.empty() && incident->doubts.empty());
    setText(m_title, down > 0 && m_ended == Outcome::Done
                         ? Text::tr("Done, but %n pod(s) {is|are} still down", nullptr, down)
                         : describeOutcome(m_ended));
    m_outcome->say(m_tone == Tone::Good && !isClean ? Tone::Info : m_tone, m_message);
    if (incident == nullptr)
        m_incident->hide();
    else if (lasts && down == 0 && incident->presentKeys.isEmpty())
        m_incident->say(Tone::Info, Text::tr("Unknot cannot tell yet whether the incident is over."));
    else if (lasts)
        m_incident->say(Tone::Warning, Text::tr("The incident is not over. %1").with(incident->whatIsStillDown()));
    else
        m_incident->say(Tone::Info, Text::tr("By now the incident is over. %1").with(incident->ending));
}

void RunPage::showResult(const ApplyResult& result) {
    const Recovery recovery = result.recovery.value_or(Recovery{Recovery::State::CaughtUp});
    const Tone tone = result.outcome == Outcome::Done
                          ? (recovery.state == Recovery::State::CaughtUp ? Tone::Good : Tone::Info)
                      : result.outcome == Outcome::Failed ? Tone::Bad
                                                          : Tone::Warning;
    std::vector<Text> sentences = remarksOn(result);
    sentences.insert(sentences.begin(), result.message);
    m_run.end(result.outcome);
    m_steps->setSentences(m_run.cards());
    m_memberRows.end();
    m_members->setSentences(m_memberRows.rows());
    showTransfer({});
    m_busy->hide();
    m_ended = result.outcome;
    m_tone = tone;
    m_message = Text::join(sentences, " ");
    showIncident(nullptr);
    showParts(result.parts);
    m_leftToDo->setVisible(!recovery.stepsLeft.empty());
    m_stepsLeft->setCommands(recovery.stepsLeft, {});
}

} // namespace unknot
