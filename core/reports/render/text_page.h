#pragma once

#include "core/rules/replicas/report.h"
#include "core/views/findings/scan.h"

namespace unknot {

enum class Ink { Plain, Colours };

/// Lines of text for a terminal or a chat. Colour only repeats what the words say.
class TextPage {
public:
    enum class Style { Plain, Strong, Good, Warning, Bad, Command };

    /// `source` are the options that name the cluster or the dump. A copied command must not ask another.
    explicit TextPage(Ink ink, QStringList source = {}) : m_ink(ink), m_source(std::move(source)) {}

    void line(const Text& text, int depth = 0, Style style = Style::Plain);
    void item(const QString& bullet, const Text& text, int depth, Style ofBullet = Style::Plain);
    void item(Truth truth, const Text& text, int depth);
    /// After an empty line.
    void paragraph(const Text& text, Style style = Style::Plain);
    void heading(const Text& text) { paragraph(text, Style::Strong); }

    void proof(const std::vector<Link>& links);
    void warnings(const std::vector<Warning>& warnings);
    void fix(const PlanRequest& remedy, int depth);
    void commands(const std::vector<StepLeft>& steps, const QString& context);
    void table(const std::vector<std::vector<Text>>& rows);
    void unread(const std::vector<UnreadKind>& kinds);

    [[nodiscard]] QString unknotctl(const QStringList& arguments) const;
    [[nodiscard]] const QString& text() const { return m_text; }

private:
    [[nodiscard]] QString styled(const Text& text, Style style) const;
    void tree(const std::vector<Link>& links, int depth);

    Ink m_ink;
    QStringList m_source;
    QString m_text;
};

} // namespace unknot
