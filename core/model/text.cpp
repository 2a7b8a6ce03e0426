#include "core/model/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

#include <atomic>

namespace unknot {

namespace {

std::atomic<Text (*)(Advice)> adviceWording = nullptr;

} // namespace

void Text::setAdviceWording(Text (*wording)(Advice)) {
    adviceWording = wording;
}

Text Text::tr(const char* source, const char* disambiguation, int count) {
    Text text;
    text.m_source = source;
    text.m_disambiguation = disambiguation;
    text.m_count = count;
    return text;
}

Text Text::inLanguages(QVariantMap versions) {
    Text text(versions.value("en").toString());
    text.m_versions = std::move(versions);
    return text;
}

Text Text::join(std::vector<Text> parts, QString separator) {
    if (parts.empty())
        return {};
    Text text(std::move(separator));
    text.m_arguments = std::make_shared<const std::vector<Text>>(std::move(parts));
    return text;
}

QString Text::pattern(bool translate) const {
    if (!m_versions.isEmpty())
        return translate ? m_versions.value(QLocale().name().section('_', 0, 0), m_literal).toString() : m_literal;
    const auto wording = adviceWording.load();
    const char* spoken = m_advice && wording != nullptr ? wording(*m_advice).m_source : m_source;
    QString words = translate ? QCoreApplication::translate("unknot::Text", spoken, m_disambiguation, m_count)
                              : QString::fromUtf8(m_source);
    if (m_count < 0)
        return words;
    static const QRegularExpression choice(R"(\{([^{}|]*)\|([^{}|]*)\})");
    if (words.contains('{'))
        words.replace(choice, m_count == 1 ? "\\1" : "\\2");
    return words.replace("%n", QString::number(m_count)).replace("(s)", m_count == 1 ? "" : "s");
}

QString Text::render(bool translate) const {
    QStringList values;
    if (m_arguments)
        for (const Text& argument : *m_arguments)
            values << argument.render(translate);
    if (m_source == nullptr && m_versions.isEmpty())
        return values.isEmpty() ? m_literal : values.join(m_literal);

    // One pass: chained QString::arg calls would expand a "%2" inside a value that came from a cluster.
    const QString words = pattern(translate);
    QString result;
    for (qsizetype at = 0; at < words.size(); ++at) {
        const int number = words[at] == '%' && at + 1 < words.size() ? words[at + 1].digitValue() : -1;
        if (number >= 1 && number <= values.size()) {
            result += values[number - 1];
            ++at;
        } else {
            result += words[at];
        }
    }
    return result;
}

Text someOf(const QStringList& names) {
    constexpr qsizetype mostNamed = 6;
    if (names.size() <= mostNamed)
        return names.join(", ");
    return Text::tr("%1 and %2 more")
        .with(names.first(mostNamed).join(", "), QString::number(names.size() - mostNamed));
}

QString printable(const Text& text) {
    const auto isHidden = [](QChar letter) {
        const QChar::Category category = letter.category();
        return category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line;
    };
    QString words = text.translated();
    if (std::ranges::none_of(std::as_const(words), isHidden))
        return words; // Without a copy: a table holds many.
    QString result;
    for (const QChar letter : std::as_const(words)) {
        if (isHidden(letter))
            result += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, '0');
        else
            result += letter;
    }
    return result;
}

} // namespace unknot
