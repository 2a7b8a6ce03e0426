#pragma once

#include "core/model/resource.h"
#include "core/model/selector.h"
#include "ui/common/job.h"
#include "ui/look/icons.h"

#include <QTableView>

namespace unknot {

/// One object's row, in words that are ready to show. A job can make it.
struct TableRow {
    struct Cell {
        Cell(const Text& words, std::optional<float> rank = {}) : text(printable(words)), order(rank) {}
        QString text;
        std::optional<float> order; // Else it sorts by its text.
    };

    ObjectId id;
    std::vector<Cell> cells;
    Glyph glyph = Glyph::Dot; // With the tone, for its first cell.
    Tone tone = Tone::Neutral;
    unsigned tags = 0;          // For a filter, like the next.
    std::vector<Labels> labels; // Of each object that it stands for.
};
using TableRows = std::shared_ptr<const std::vector<TableRow>>;

class TableModel;

/// A table of any length. It sorts and filters in a job, and keeps its place and its selection when the rows change.
class DataTable : public QTableView {
    Q_OBJECT
public:
    DataTable(const QString& objectName, const Text& purpose, const std::vector<Text>& columns);

    /// Where room is short, the `terse` columns are cut first. The first column and the name never are.
    void rankColumns(int name, std::set<int> terse) {
        m_nameColumn = name;
        m_terse = std::move(terse);
    }
    void setRows(TableRows rows);
    /// Only the rows with all of these tags, and with these words in some cell. Words with a "=" are a label selector.
    void setFilter(unsigned tags, const QString& words);
    [[nodiscard]] std::optional<ObjectId> current() const;
    /// Also once it is there.
    void select(const ObjectId& id);

Q_SIGNALS:
    /// Another row is current, or none.
    void currentRowChanged();
    void opened(const unknot::ObjectId& id);
    void arranged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void shareWidth();

    TableModel* m_model;
    TableRows m_rows = std::make_shared<std::vector<TableRow>>();
    unsigned m_tags = 0;
    QString m_words;
    std::optional<ObjectId> m_wanted;
    int m_nameColumn = 0;
    std::set<int> m_terse;
    std::vector<int> m_naturalWidths;
    Job m_arranging;
};

} // namespace unknot
