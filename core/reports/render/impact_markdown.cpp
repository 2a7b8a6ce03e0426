#include "core/reports/render/impact_markdown.h"

#include "core/reports/render/commands.h"
#include "core/reports/render/document.h"
#include "core/reports/render/wording.h"

namespace unknot {

namespace {

constexpr size_t mostLinesOfAList = 30;

std::vector<Link> shortened(std::vector<Link> links) {
    if (const size_t count = links.size(); count > mostLinesOfAList) {
        links.resize(mostLinesOfAList + 1);
        links.back() = {.truth = links.back().truth,
                        .statement = Text::tr("and %1 more").with(QString::number(count - mostLinesOfAList)),
                        .role = links.back().role};
    }
    for (Link& link : links) {
        link.field.clear();
        link.children = shortened(std::move(link.children));
    }
    return links;
}

Document::Table tableOfLosses(const Impact& impact) {
    Document::Table table{{"Erased", "Size", "Backup"}};
    for (const Impact::Disk& disk : impact.disksThatAre(VolumeFate::Fate::Destroyed))
        if (!disk.isEphemeral && table.rows.size() < mostLinesOfAList)
            table.rows.push_back(
                {disk.cause.value_or(disk.id).toString(), sizeInWords(disk.bytes), disk.backupInWords.english()});
    return table;
}

/// Indented, so that nothing in a line can end the block.
QString codeBlock(const QString& introduction, const QStringList& lines) {
    QString text = markdownOfBlocks({.blocks = {Document::Paragraph{introduction}}}) + '\n';
    for (const QString& line : lines)
        text += "    " + printable(line) + '\n';
    return text;
}

QString verdictOn(const Impact& impact, const std::optional<ThresholdResult>& result) {
    if (endangersData(impact))
        return impact.disksThatAre(VolumeFate::Fate::Destroyed).empty() ? "This may erase data" : "This erases data";
    if (result && !result->passes())
        return "Not passed";
    return impact.dataDoubts.isEmpty() && impact.notUnderstood.empty() ? "What this does to the disks"
                                                                       : "Not all could be judged";
}

} // namespace

QString toMarkdown(const Impact& impact, const std::optional<Offer>& retaining,
                   const std::optional<ThresholdResult>& result) {
    Document summary{
        .blocks = {Document::Callout{.title = verdictOn(impact, result), .text = describe(impact).english()}}};
    if (const Document::Table losses = tableOfLosses(impact); !losses.rows.empty())
        summary.blocks.emplace_back(losses);
    QString text = "### Unknot\n" + markdownOfBlocks(summary);
    if (retaining)
        text += codeBlock("To keep the data, set Retain first:", {planCommandLine(retaining->request)});

    std::vector<Link> links = proofOf(impact);
    for (const Warning& warning : impact.warnings)
        links.push_back(Link::unknown("warning", warning.text));
    Document details{.blocks = {shortened(links), Document::Paragraph{caveatsOn(impact).english()}}};
    for (const Text& sentence : describeUnread(impact.unread))
        details.blocks.emplace_back(Document::Paragraph{"Not read: " + sentence.english()});
    if (result)
        for (const Text& shortfall : result->shortfalls)
            details.blocks.emplace_back(Document::Paragraph{"Not passed: " + shortfall.english()});
    text += markdownOfBlocks(details);
    if (!result)
        return text;

    QStringList lines;
    for (const Finding* each : result->failing)
        lines << AcceptedFindings::lineFor(*each);
    for (const Kind& kind : result->blindSpots)
        lines << AcceptedFindings::lineFor(kind);
    if (!lines.isEmpty())
        text += codeBlock(
            "The check fails. If you intend this, add these lines to the file that --accepted-findings names:", lines);
    return text;
}

} // namespace unknot
