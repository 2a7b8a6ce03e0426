#include "core/render/plain_text.h"

#include "core/claims/diagnosis.h"
#include "core/claims/wait_graph.h"
#include "core/render/commands.h"

namespace unknot {
namespace {

class Page {
public:
    void line(const Text& text, int depth = 0) {
        m_text += QString(qsizetype(2) * depth, ' ') + printable(text) + '\n';
    }
    void item(const QString& bullet, const Text& text, int depth) { line(Text::join({bullet, text}, " "), depth); }

    void paragraph(const Text& text) {
        m_text += m_text.isEmpty() ? "" : "\n";
        line(text);
    }

    void proof(const std::vector<Link>& links) {
        if (!links.empty())
            paragraph(Text::tr("Proof:"));
        tree(links, 1);
    }

    void warnings(const std::vector<Warning>& warnings) {
        if (!warnings.empty())
            paragraph(Text::tr("Warnings:"));
        for (const Warning& warning : warnings)
            item("!",
                 (warning.needsAccepting ? Text::tr("%1 (must be accepted): %2") : Text::tr("%1: %2"))
                     .with(warning.code, warning.text),
                 1);
    }

    [[nodiscard]] const QString& text() const { return m_text; }

private:
    void tree(const std::vector<Link>& links, int depth) {
        for (const Link& link : links) {
            item(symbolOf(link.truth), link.statement, depth);
            // The mis-pin behind an exemption is either shown above or a sibling's: its conclusion is enough.
            if (depth == 1 || link.rule != "own-mis-pin" || !link.isTrue())
                tree(link.children, depth + 1);
            if (!link.isTrue() && !link.advice.isEmpty())
                item("→", link.advice, depth + 1);
        }
    }

    QString m_text;
};

void writeSteps(Page& page, const Plan& plan, const std::vector<StepCheck>& checks) {
    if (!plan.steps.empty())
        page.paragraph(Text::tr("Steps:"));
    for (size_t index = 0; index < plan.steps.size(); ++index) {
        const Step& step = plan.steps[index];
        page.item(QString::number(index + 1) + '.', verbName(step.verb) + ' ' + step.object.toString(), 1);
        page.line(step.purpose, 3);
        for (const Change& change : step.changes)
            page.line(describeChange(change), 4);
        if (index < checks.size())
            page.item(symbolOf(checks[index].verdict()), checks[index].answer, 3);
    }
}

} // namespace

QString printable(const Text& text) {
    QString result;
    for (const QChar letter : text.translated()) {
        const QChar::Category category = letter.category();
        if (category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line)
            result += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, '0');
        else
            result += letter;
    }
    return result;
}

QString symbolOf(Truth truth) {
    static const QStringList symbols{"✓", "✗", "?"};
    return symbols.at(static_cast<int>(truth));
}

Text describeOutcome(Outcome outcome) {
    static const std::vector<Text> words{Text::tr("Done"), Text::tr("Refused"), Text::tr("Reverted"),
                                         Text::tr("Timed out"), Text::tr("Failed")};
    return words.at(static_cast<size_t>(outcome));
}

Text describeChange(const Change& change) {
    if (change.after.isEmpty())
        return Text::tr("%1: remove %2").with(change.field, change.before);
    if (change.before.isEmpty() || change.before == change.after)
        return Text::tr("%1: %2").with(change.field, change.after);
    return Text::tr("%1: %2 → %3").with(change.field, change.before, change.after);
}

std::vector<Text> describeUnread(const std::vector<UnreadKind>& unread) {
    std::vector<Text> sentences;
    std::vector<std::pair<Text, QStringList>> notCollected; // By consequence.
    for (const auto& [kind, ns, gap] : unread) {
        const Text consequence = consequenceOfUnread(kind);
        if (gap.reason != Gap::Reason::NotCollected) {
            sentences.push_back(Text::tr("%1 was not read, so %2. %3").with(kind.name, consequence, gap.cause));
            continue;
        }
        auto group = std::ranges::find(notCollected, consequence.english(),
                                       [](const auto& each) { return each.first.english(); });
        if (group == notCollected.end())
            group = notCollected.insert(group, {consequence, {}});
        if (!group->second.contains(kind.name))
            group->second << kind.name;
    }
    for (const auto& [consequence, kinds] : notCollected)
        sentences.push_back(Text::tr("The source holds no %1, so %2.").with(kinds.join(", "), consequence));
    return sentences;
}

std::vector<Text> remarksOn(const ApplyResult& result) {
    std::vector<Text> remarks = result.notes;
    for (const QString& volume : result.retainedVolumes)
        remarks.push_back(Text::tr("Volume %1 is set to Retain. Unknot never deletes it.").with(volume));
    return remarks;
}

QString toPlainText(const Scan& scan) {
    Page page;
    page.paragraph(scan.findings.empty() ? Text::tr("No findings. %1").with(scan.checked)
                                         : Text::tr("%n finding(s).", nullptr, countOf(scan.findings)));
    for (const Finding& finding : scan.findings) {
        page.paragraph(findingTypeName(finding.type) + ": " + finding.object.toString());
        page.line(finding.topic.headline, 1);
        page.line(finding.topic.advice, 1);
        if (finding.verdict)
            page.line(Text::tr("Why: %1").with(
                          shellCommand({"unknotctl", "explain", finding.object.name, "-n", finding.object.ns})),
                      1);
        for (const PlanRequest& remedy : finding.topic.remedies)
            page.line(Text::tr("Fix: %1").with("unknotctl " + shellCommand(planArguments(remedy))), 1);
    }
    if (!scan.unread.empty())
        page.paragraph(Text::tr("Not read:"));
    for (const Text& sentence : describeUnread(scan.unread))
        page.item("?", sentence, 1);
    return page.text();
}

QString toPlainText(const UnbindProof& proof) {
    Page page;
    page.line(describeProblem(proof));
    page.line(describeVerdict(proof));
    const WaitGraph graph(proof);
    if (!graph.cycle().empty())
        page.paragraph(Text::tr("Deadlock:"));
    for (const Diagram::Edge& edge : graph.diagram(proof).edges) {
        if (edge.style == Diagram::EdgeStyle::Cycle)
            page.line(Text::tr("%1 waits for %2").with(edge.from.label(), edge.to.label()), 1);
        else if (edge.style == Diagram::EdgeStyle::Cut && !graph.cycle().empty())
            page.line(
                Text::tr("%1 waits for %2 (cut here: the claim is exempt)").with(edge.from.label(), edge.to.label()),
                1);
    }
    page.proof(proof.links);
    page.warnings(proof.warnings);
    return page.text();
}

QString toPlainText(const Preview& preview) {
    Page page;
    if (const auto* refusal = std::get_if<Refusal>(&preview.result)) {
        page.line(Text::tr("Refused (%1). %2").with(refusal->code, refusal->reason));
        page.proof(refusal->proof);
        return page.text();
    }
    const auto& plan = std::get<Plan>(preview.result);
    page.line(plan.summary);
    for (const Text& note : plan.notes)
        page.line(note);
    page.proof(plan.proof);
    writeSteps(page, plan, preview.checks);
    page.warnings(plan.warnings);
    if (!preview.missingRights.empty())
        page.paragraph(Text::tr("You cannot apply this. You lack the right to:"));
    for (const Text& right : preview.missingRights)
        page.item(symbolOf(Truth::Fails), right, 1);
    page.paragraph(plan.cluster ? Text::tr("Cluster: %1").with(plan.cluster->server)
                                : Text::tr("This plan was made from a file, so it cannot be applied."));
    page.line(Text::tr("Digest: %1").with(PlanDocument(plan).digest()));
    return page.text();
}

QString toPlainText(const ApplyResult& result) {
    Page page;
    page.line(Text::tr("%1: %2").with(describeOutcome(result.outcome), result.message));
    for (const Text& remark : remarksOn(result))
        page.item("-", remark, 1);
    return page.text();
}

} // namespace unknot
