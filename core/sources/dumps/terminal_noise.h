#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <vector>

namespace unknot {

/// What a terminal or kubectl puts around documents: prompts, warnings and the logs of `cluster-info dump`.
class TerminalNoise {
public:
    /// A list that kubectl was not allowed to read.
    struct Refusal {
        QString plural; // With its group, if it has one.
        QString ns;     // Empty for the whole cluster.
    };

    /// Whether the lines that follow are a container's, whatever they look like.
    [[nodiscard]] bool isInLogs() const { return m_isInLogs; }
    /// kubectl prints what it has, even if a list broke off.
    [[nodiscard]] bool sawAListFail() const { return m_sawAListFail; }
    /// They stand in a form that is no document, so they were not read.
    [[nodiscard]] bool sawObjects() const { return m_sawAListStart || (m_sawACreationTime && m_sawAUid); }
    /// It says that there was nothing to read, and beside that has only warnings.
    [[nodiscard]] bool saysThereWasNothing() const { return m_sawNothingToRead && !m_sawUnknownText; }

    /// The lists that it did get would otherwise pass for the whole.
    [[nodiscard]] const std::vector<Refusal>& refusals() const { return m_refusals; }

    /// Takes a line that is no part of a document.
    void take(QByteArrayView line);

private:
    void lookForObjects(const QString& line);

    bool m_isInLogs = false;
    bool m_sawAListFail = false;
    bool m_sawACreationTime = false;
    bool m_sawAUid = false;
    bool m_sawAListStart = false;
    bool m_sawNothingToRead = false;
    bool m_sawUnknownText = false;
    std::vector<Refusal> m_refusals;
};

/// In any form: behind the timestamps of a log, in colours, in a string, or under a key of the user's own.
bool showsObjects(const QByteArray& bytes);
/// Whether a line, from its first column, can be part of a YAML document as kubectl writes it.
bool mayBeYaml(QByteArrayView line);
/// Whether JSON begins here. A prompt can begin with a bracket too.
bool opensJson(QByteArrayView text);
/// Whether the first document in this text is JSON. Nothing if it has none.
std::optional<bool> startsWithJson(const QByteArray& head);
/// The line without what a shell has sent to the terminal before it.
QByteArrayView afterEscapes(QByteArrayView line);

/// What `kubectl get … > file` has left.
enum class Output {
    Readable,  // JSON, objects, or the word that there were none.
    Failed,    // A known error, or what is left when it is stopped at once.
    OtherText, // It may be an error too: no list of those is whole.
};
Output judgeOutput(const QByteArray& head);

} // namespace unknot
