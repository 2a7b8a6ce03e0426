#pragma once

#include "core/model/advice.h"

#include <QString>
#include <QVariantMap>

#include <memory>
#include <optional>
#include <vector>

namespace unknot {

/// A sentence whose language is chosen when it is shown. Arguments are never read as placeholders or markup.
class Text {
public:
    Text() = default;
    /// Words that are the same in every language: a name, or what a server said.
    Text(QString literal) : m_literal(std::move(literal)) {}
    Text(Advice advice) : m_source(onTheCommandLine(advice).m_source), m_advice(advice) {}

    /// Shaped like QObject::tr, so that translations/update can hand it to lupdate. With a count, write plurals as "%n
    /// pod(s) {is|are} down".
    static Text tr(const char* source, const char* disambiguation = nullptr, int count = -1);
    /// For wording that is data: by language code, with "en" for all others.
    static Text inLanguages(QVariantMap versions);
    static Text join(std::vector<Text> parts, QString separator);

    /// How `translated` words advice from now on. JSON and records always have the command line's words.
    static void setAdviceWording(Text (*wording)(Advice));

    /// Fills %1, %2, and so on.
    template <class... Arguments>
    [[nodiscard]] Text with(const Arguments&... arguments) && {
        m_arguments = std::make_shared<const std::vector<Text>>(std::vector<Text>{Text(arguments)...});
        return std::move(*this);
    }

    [[nodiscard]] bool isEmpty() const { return m_source == nullptr && m_literal.isEmpty() && !m_arguments; }
    /// For JSON and for what is written to a cluster.
    [[nodiscard]] QString english() const { return render(false); }
    [[nodiscard]] QString translated() const { return render(true); }

private:
    static Text onTheCommandLine(Advice advice);
    [[nodiscard]] QString render(bool translate) const;
    [[nodiscard]] QString pattern(bool translate) const;

    const char* m_source = nullptr;
    const char* m_disambiguation = nullptr;
    int m_count = -1;
    std::optional<Advice> m_advice;
    QString m_literal;                                    // The separator, if there are arguments but no source.
    std::shared_ptr<const std::vector<Text>> m_arguments; // Shared, since proofs are copied a lot.
    QVariantMap m_versions;
};

/// The first few of them, and how many more there are.
Text someOf(const QStringList& names);

/// Makes control characters visible, so that text from a cluster can neither steer a terminal nor forge a line.
QString printable(const Text& text);

template <class Container>
int countOf(const Container& container) {
    return static_cast<int>(container.size());
}

} // namespace unknot
