#pragma once

#include "core/reports/records/plan_terms.h"
#include "core/reports/records/results.h"
#include "ui/common/sentence.h"

namespace unknot {

/// A card for each step, with its diff, the server's answer and its kubectl command.
std::vector<Sentence> previewCards(const Plan& plan, const std::vector<StepCheck>& checks, const QString& context);
/// From a file. What its digest covers is the heading.
std::vector<Sentence> savedCards(const std::vector<StepTerms>& steps);

/// The same cards while a plan runs. One is ticked only once the server has accepted that very step.
class RunCards {
public:
    RunCards() = default;
    explicit RunCards(std::vector<Step> steps) : m_steps(std::move(steps)), m_isDone(m_steps.size()) {}

    void note(const Progress& progress);
    void end(Outcome outcome) { m_outcome = outcome; }
    [[nodiscard]] std::vector<Sentence> cards() const;

private:
    std::vector<Step> m_steps;
    std::vector<bool> m_isDone;
    size_t m_next = 0; // After the last that is done.
    Text m_awaited;
    std::optional<Outcome> m_outcome;
};

} // namespace unknot
