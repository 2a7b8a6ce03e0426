#include "ui/common/data_table.h"

#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QCollator>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace unknot {

class TableModel final : public QAbstractTableModel {
public:
    TableModel(std::vector<Text> columns, QObject* parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

    void show(TableRows rows, std::vector<const TableRow*> order) {
        beginResetModel();
        discardInBackground(std::exchange(m_rows, std::move(rows)));
        m_order = std::move(order);
        endResetModel();
    }
    [[nodiscard]] const std::vector<const TableRow*>& order() const { return m_order; }
    [[nodiscard]] const TableRow& rowAt(const QModelIndex& index) const { return *m_order.at(index.row()); }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return countOf(m_order); }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return countOf(m_columns); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const QString& text = rowAt(index).cells.at(index.column()).text;
        return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? inertToolTip(text) : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation side, int role) const override {
        if (side == Qt::Horizontal && role == Qt::DisplayRole)
            return m_columns.at(section).translated();
        return role == Qt::ForegroundRole ? inkOf(Tone::Neutral)
               : role == Qt::FontRole     ? fontOf(Emphasis::Section)
                                          : QVariant();
    }

private:
    std::vector<Text> m_columns;
    TableRows m_rows;
    std::vector<const TableRow*> m_order;
};

namespace {

constexpr int cellPadding = 5;
constexpr int glyphRoom = glyphSize + 6;

class CellDelegate final : public QStyledItemDelegate {
public:
    explicit CellDelegate(TableModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const TableRow& row = m_model->rowAt(index);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, washOf(Tone::Info));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), washOf(Tone::Neutral));
        QRect room = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        painter->setPen(index.column() == 0 ? inkOf(row.tone) : textColour());
        painter->setFont(option.font);
        if (index.column() == 0) {
            paintGlyph(*painter, row.glyph,
                       QRectF(room.left(), room.top() + (room.height() - glyphSize) / 2.0, glyphSize, glyphSize),
                       inkOf(row.tone));
            room.setLeft(room.left() + glyphRoom);
        }
        painter->drawText(room, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
    }

private:
    const TableModel* m_model;
};

std::optional<Selector> selectorIn(const QString& words) {
    try {
        return words.contains('=') ? std::optional(Selector::parse(words)) : std::nullopt;
    } catch (const Error&) { // It is still being typed.
        return std::nullopt;
    }
}

std::vector<const TableRow*> arrangeRows(const std::vector<TableRow>& rows, unsigned tags, const QString& words,
                                         int column, Qt::SortOrder direction) {
    std::vector<const TableRow*> order;
    const auto mentionsIt = [&](const TableRow::Cell& cell) { return cell.text.contains(words, Qt::CaseInsensitive); };
    const std::optional<Selector> selector = selectorIn(words);
    const auto isSelected = [&](const Labels& labels) { return selector && selector->matches(labels); };
    for (const TableRow& row : rows)
        if ((row.tags & tags) == tags &&
            (std::ranges::any_of(row.cells, mentionsIt) || std::ranges::any_of(row.labels, isSelected)))
            order.push_back(&row);
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true); // node-2 before node-10.
    std::ranges::stable_sort(order, [&](const TableRow* one, const TableRow* other) {
        const TableRow::Cell& first = (direction == Qt::AscendingOrder ? one : other)->cells.at(column);
        const TableRow::Cell& second = (direction == Qt::AscendingOrder ? other : one)->cells.at(column);
        return first.order ? first.order < second.order : collator.compare(first.text, second.text) < 0;
    });
    return order;
}

} // namespace

DataTable::DataTable(const QString& objectName, const Text& purpose, const std::vector<Text>& columns)
    : m_model(new TableModel(columns, this)) {
    named(this, objectName, purpose);
    setModel(m_model);
    setItemDelegate(new CellDelegate(m_model));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + spacing::large);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(0, Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &DataTable::arrange);
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT opened(ObjectId(m_model->rowAt(index).id)); });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        m_wanted = current();
        Q_EMIT currentRowChanged();
    });
}

void DataTable::setRows(TableRows rows) {
    m_rows = std::move(rows);
    arrange();
}

void DataTable::setFilter(unsigned tags, const QString& words) {
    m_tags = tags;
    m_words = words.trimmed();
    arrange();
}

std::optional<ObjectId> DataTable::current() const {
    return currentIndex().isValid() ? std::optional(m_model->rowAt(currentIndex()).id) : std::nullopt;
}

void DataTable::select(const ObjectId& id) {
    m_wanted = id;
    if (const auto found = std::ranges::find(m_model->order(), id, &TableRow::id); found != m_model->order().end())
        setCurrentIndex(m_model->index(int(found - m_model->order().begin()), 0));
}

void DataTable::arrange() {
    m_arranging.start(
        [rows = m_rows, tags = m_tags, words = m_words, column = horizontalHeader()->sortIndicatorSection(),
         direction = horizontalHeader()->sortIndicatorOrder()](const std::stop_token&) {
            return arrangeRows(*rows, tags, words, column, direction);
        },
        [this, rows = m_rows](const std::vector<const TableRow*>& order) {
            const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
            const int column = std::max(0, currentIndex().column());
            m_model->show(rows, order);
            const auto found = std::ranges::find(order, m_wanted, &TableRow::id);
            if (!order.empty())
                setCurrentIndex(m_model->index(found == order.end() ? 0 : int(found - order.begin()), column));
            else
                Q_EMIT currentRowChanged();
            horizontalScrollBar()->setValue(scrolled.x());
            verticalScrollBar()->setValue(scrolled.y());
            shareWidth();
            Q_EMIT arranged();
        },
        [](const Error& error) { throw error; });
}

/// The widest columns give way first. The user's own widths last until the table is resized.
void DataTable::shareWidth() {
    constexpr size_t mostMeasured = 60;
    constexpr int narrowestCap = 110;
    std::vector<int> widths;
    for (int column = 0; column < m_model->columnCount({}); ++column) {
        int width = horizontalHeader()->sectionSizeHint(column) - glyphSize;
        for (const TableRow* row : std::span(m_model->order()).first(std::min(m_model->order().size(), mostMeasured)))
            width = std::max(width,
                             fontMetrics().horizontalAdvance(row->cells[column].text) + (column == 0 ? glyphRoom : 0));
        widths.push_back(width + 3 * cellPadding);
    }
    if (!m_naturalWidths.empty() && std::ranges::equal(widths, m_naturalWidths, std::less_equal{}))
        return;
    m_naturalWidths = widths;
    const auto total = [&] { return std::accumulate(widths.begin(), widths.end(), 0); };
    for (const int column : m_terse)
        widths[column] = std::max(std::min(widths[column], narrowestCap),
                                  widths[column] - std::max(0, total() - viewport()->width()));
    std::vector<int*> yielding;
    for (int column = 1; column < countOf(widths); ++column)
        if (column != m_nameColumn)
            yielding.push_back(&widths[column]);
    const auto widest = [&] {
        return *std::ranges::max_element(yielding, {}, [](const int* width) { return *width; });
    };
    while (total() > viewport()->width() && *widest() > narrowestCap)
        --*widest();
    const int spare = std::max(0, viewport()->width() - total()) / countOf(widths);
    for (int column = 0; column < countOf(widths); ++column)
        setColumnWidth(column, widths[column] + spare);
}

void DataTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        m_naturalWidths.clear();
        shareWidth();
    }
}

void DataTable::keyPressEvent(QKeyEvent* event) {
    QHeaderView* header = horizontalHeader();
    const int columns = m_model->columnCount({});
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? columns - 1 : 0;
    if (step != 0) {
        header->setSortIndicator((header->sortIndicatorSection() + step) % columns, Qt::AscendingOrder);
    } else if (event->key() == Qt::Key_Space) {
        header->setSortIndicator(header->sortIndicatorSection(), header->sortIndicatorOrder() == Qt::AscendingOrder
                                                                     ? Qt::DescendingOrder
                                                                     : Qt::AscendingOrder);
    } else if (const auto id = current(); id && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT opened(*id);
    } else if (id && event->matches(QKeySequence::Copy)) {
        QStringList cells;
        for (const TableRow::Cell& cell : m_model->rowAt(currentIndex()).cells)
            cells << cell.text;
        QApplication::clipboard()->setText(cells.join('\t'));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace unknot
