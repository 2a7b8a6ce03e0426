#include "ui/fix/step_cards.h"

#include "core/model/enums.h"
#include "core/reports/render/commands.h"
#include "core/sources/kube/json_to_yaml.h"

namespace unknot {

namespace {

Sentence manifestOf(const Step& step, const QString& number) {
    constexpr qsizetype longestShown = 16;
    const QStringList lines = toYaml(step.body).trimmed().split('\n');
    Sentence manifest{
        .key = number + "manifest", .text = Text::tr("What it creates"), .open = lines.size() <= longestShown};
    for (const QString& line : lines)
        manifest.children.push_back({.text = line, .look = Sentence::Look::Added});
    return manifest;
}

void addDiff(const std::vector<Change>& changes, Sentence& card) {
    Sentence marks{.key = card.key + "marks", .text = Text::tr("Annotations, to resume or undo it"), .open = false};
    for (const auto& [field, before, after] : changes) {
        std::vector<Sentence>& lines = (field.startsWith("metadata.annotations") ? marks : card).children;
        const auto add = [&, name = field](const QString& value, Sentence::Look look) {
            if (!value.isEmpty())
                lines.push_back({.key = card.key + name + value, .text = QString(name + ": " + value), .look = look});
        };
        add(before, before == after ? Sentence::Look::Code : Sentence::Look::Removed);
        add(before == after ? QString() : after, Sentence::Look::Added);
    }
    if (!marks.children.empty())
        card.children.push_back(marks);
}

Sentence cardOfStep(const Step& step, size_t index) {
    const QString number = QString::number(index + 1);
    Sentence card{.key = number,
                  .heading = Text::tr("%1. %2").with(number, step.purpose),
                  .text = nameOf(step.verb) + ' ' + step.object.toString(),
                  .glyph = step.removes() ? Glyph::Delete : glyphOf(step.object.kind),
                  .tone = step.removes() ? Tone::Bad : Tone::Info,
                  .look = Sentence::Look::Card};
    if (!step.remark.isEmpty())
        card.children.push_back(
            {.key = number + "remark", .text = step.remark, .glyph = Glyph::Shield, .tone = Tone::Good});
    if (step.verb == Verb::Create) {
        card.children.push_back(manifestOf(step, number));
        return card;
    }
    addDiff(step.changes, card);
    return card;
}

} // namespace

std::vector<Sentence> previewCards(const Plan& plan, const std::vector<StepCheck>& checks, const QString& context) {
    std::vector<Sentence> cards;
    for (const Step& step : plan.steps) {
        const size_t index = cards.size();
        Sentence& card = cards.emplace_back(cardOfStep(step, index));
        if (index < checks.size()) {
            const Truth truth = checks[index].verdict();
            card.children.push_back({card.key + "check", {}, checks[index].answer, glyphOf(truth), toneOf(truth)});
        }
        if (plan.canBeDoneByHand)
            card.children.push_back({.key = card.key + "kubectl",
                                     .text = Text::tr("This step as a kubectl command"),
                                     .open = false,
                                     .children = {{.key = card.key + "command",
                                                   .text = kubectlEquivalent(step, context),
                                                   .look = Sentence::Look::Code}}});
    }
    return cards;
}

std::vector<Sentence> savedCards(const std::vector<StepTerms>& steps) {
    std::vector<Sentence> cards;
    for (const StepTerms& step : steps) {
        const QString number = QString::number(cards.size() + 1);
        const bool removes = Step{.verb = valueNamed<Verb>(step.verb).value_or(Verb::Delete)}.removes();
        cards.push_back({.key = number,
                         .heading = Text::tr("%1. %2").with(number, step.name()),
                         .text = step.text,
                         .glyph = removes ? Glyph::Delete : Glyph::Document,
                         .tone = removes ? Tone::Bad : Tone::Info,
                         .look = Sentence::Look::Card});
        addDiff(step.changes, cards.back());
    }
    return cards;
}

void RunCards::note(const Progress& progress) {
    m_awaited = progress.kind == Progress::Kind::Done ? Text() : progress.text;
    for (size_t index = 0; index < m_steps.size() && !progress.step.isEmpty(); ++index) {
        if (!m_isDone[index] && m_steps[index].key() == progress.step) {
            m_isDone[index] = true;
            m_next = index + 1;
            return;
        }
    }
}

std::vector<Sentence> RunCards::cards() const {
    std::vector<Sentence> rows;
    for (size_t index = 0; index < m_steps.size(); ++index) {
        Sentence& card = rows.emplace_back(cardOfStep(m_steps[index], index));
        std::erase_if(card.children, [](const Sentence& line) { return !line.children.empty(); });
        const bool isUndone = m_outcome == Outcome::Reverted;
        card.glyph = m_isDone[index] && !isUndone ? Glyph::Check : Glyph::Circle;
        card.tone = m_isDone[index] && !isUndone ? Tone::Good : Tone::Neutral;
        if (m_isDone[index])
            card.aside = isUndone ? Text::tr("sent before the revert") : Text::tr("done");
        else if (m_outcome)
            card.aside = m_outcome == Outcome::Done ? Text::tr("not sent") : Text::tr("not confirmed");
    }
    if (!m_outcome && !m_awaited.isEmpty())
        rows.insert(rows.begin() + ptrdiff_t(m_next), {.key = "awaited",
                                                       .text = m_awaited,
                                                       .glyph = Glyph::Clock,
                                                       .tone = Tone::Info,
                                                       .look = Sentence::Look::Card});
    return rows;
}

} // namespace unknot
