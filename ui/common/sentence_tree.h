#pragma once

#include "ui/common/theme.h"

#include <QTreeWidget>

namespace unknot {

/// One row of a SentenceTree.
struct Sentence {
    QString key; // Keeps a row selected and open across updates.
    Text heading;
    Text text;
    QString symbol;
    Tone tone = Tone::Neutral;
    bool open = true;
    std::vector<Sentence> children;
};

/// A list or tree of wrapped plain text. Ctrl+C copies the current row.
class SentenceTree : public QTreeWidget {
    Q_OBJECT
public:
    /// Under one parent. Each row is measured, and nobody reads more.
    static constexpr size_t mostRows = 300;

    SentenceTree(const QString& objectName, const Text& purpose);

    /// Updates the rows in place.
    void setSentences(const std::vector<Sentence>& sentences);
    [[nodiscard]] QString currentKey() const;
    /// Without emitting `chosen`. An unknown key clears the selection.
    void selectKey(const QString& key);

Q_SIGNALS:
    /// The user moved to this row.
    void chosen(const QString& key);
    /// The user clicked it, or pressed Enter on it.
    void opened(const QString& key);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool m_updating = false;
};

} // namespace unknot
