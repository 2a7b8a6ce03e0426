#include "core/reports/render/text_page.h"

#include "core/reports/render/commands.h"
#include "core/reports/render/wording.h"

namespace unknot {

QString TextPage::styled(const Text& text, Style style) const {
    static const std::map<Style, QString> codes{{Style::Strong, "1"},
                                                {Style::Good, "32"},
                                                {Style::Warning, "33"},
                                                {Style::Bad, "1;31"},
                                                {Style::Command, "36"}};
    if (m_ink == Ink::Plain || style == Style::Plain)
        return printable(text);
    return "\x1b[" + codes.at(style) + 'm' + printable(text) + "\x1b[0m";
}

void TextPage::line(const Text& text, int depth, Style style) {
    m_text += QString(qsizetype(2) * depth, ' ') + styled(text, style) + '\n';
}

void TextPage::item(const QString& bullet, const Text& text, int depth, Style ofBullet) {
    m_text += QString(qsizetype(2) * depth, ' ') + styled(bullet, ofBullet) + ' ' + printable(text) + '\n';
}

void TextPage::item(Truth truth, const Text& text, int depth) {
    item(symbolOf(truth), text, depth,
         truth == Truth::Holds   ? Style::Good
         : truth == Truth::Fails ? Style::Bad
                                 : Style::Warning);
}

void TextPage::paragraph(const Text& text, Style style) {
    m_text += m_text.isEmpty() ? "" : "\n";
    line(text, 0, style);
}

void TextPage::proof(const std::vector<Link>& links) {
    if (!links.empty())
        heading(Text::tr("Proof:"));
    tree(links, 1);
}

void TextPage::warnings(const std::vector<Warning>& warnings) {
    if (!warnings.empty())
        heading(Text::tr("Warnings:"));
    for (const Warning& warning : warnings)
        item("!",
             (warning.needsAccepting ? Text::tr("%1 (must be accepted): %2") : Text::tr("%1: %2"))
                 .with(warning.code, warning.text),
             1, warning.needsAccepting ? Style::Bad : Style::Warning);
}

QString TextPage::unknotctl(const QStringList& arguments) const {
    return "unknotctl " + shellCommand(arguments + m_source);
}

void TextPage::fix(const PlanRequest& remedy, int depth) {
    line(Text::tr("Fix: %1").with(unknotctl(planArguments(remedy))), depth, Style::Command);
}

void TextPage::commands(const std::vector<StepLeft>& steps, const QString& context) {
    for (const auto& [text, command] : steps) {
        line(text, 1);
        line(command.in(context), 2, Style::Command);
    }
}

void TextPage::table(const std::vector<std::vector<Text>>& rows) {
    std::map<size_t, qsizetype> widths;
    for (const std::vector<Text>& row : rows)
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], printable(row[column]).size());
    for (const std::vector<Text>& row : rows) {
        QString cells;
        for (size_t column = 0; column < row.size(); ++column)
            cells += printable(row[column]).leftJustified(widths[column] + 2);
        line(cells.trimmed(), 1);
    }
}

void TextPage::unread(const std::vector<UnreadKind>& kinds) {
    if (!kinds.empty())
        heading(Text::tr("Not read:"));
    for (const Text& sentence : describeUnread(kinds))
        item(Truth::Unknown, sentence, 1);
}

void TextPage::tree(const std::vector<Link>& links, int depth) {
    for (const Link& link : links) {
        if (link.isASureLoss())
            item("•", link.statement, depth);
        else
            item(link.truth, link.statement, depth);
        if (link.role != Link::Role::Recap || !link.isTrue())
            tree(link.children, depth + 1);
        if (!link.isTrue() && !link.advice.isEmpty())
            item("→", link.advice, depth + 1);
    }
}

} // namespace unknot
