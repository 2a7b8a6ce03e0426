#include "ui/common/sentence_tree.h"

#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace unknot {

namespace {

enum Role : int { KeyRole = Qt::UserRole, HeadingRole, SymbolRole, ToneRole };
constexpr int padding = 4;
constexpr size_t mostRows = SentenceTree::mostRows;

class SentenceDelegate final : public QStyledItemDelegate {
public:
    explicit SentenceDelegate(QTreeView* view) : QStyledItemDelegate(view), m_view(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        int width = m_view->viewport()->width() - (m_view->rootIsDecorated() ? m_view->indentation() : 0);
        for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
            width -= m_view->indentation();
        return {width, qCeil(flow(option, index, width, nullptr)) + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected)
            painter->fillRect(option.rect, washOf(Tone::Info));
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(inkOf(Tone::Info));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->translate(option.rect.topLeft() + QPoint(padding, padding));
        painter->setPen(inkOf(static_cast<Tone>(index.data(ToneRole).toInt())));
        painter->drawText(0, option.fontMetrics.ascent(), index.data(SymbolRole).toString());
        painter->setPen(option.palette.color(QPalette::Text));
        flow(option, index, option.rect.width(), painter);
        painter->restore();
    }

private:
    /// Returns the height, and paints if there is a painter.
    static qreal flow(const QStyleOptionViewItem& option, const QModelIndex& index, int width, QPainter* painter) {
        const int left = index.data(SymbolRole).toString().isEmpty() ? 0 : option.fontMetrics.height() + 2;
        qreal top = 0;
        for (const int role : {int(HeadingRole), int(Qt::DisplayRole)}) {
            QFont font = option.font;
            font.setBold(role == HeadingRole);
            QTextLayout text(index.data(role).toString(), font);
            QTextOption wrapping;
            wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            text.setTextOption(wrapping);
            text.beginLayout();
            for (QTextLine line; !text.text().isEmpty() && (line = text.createLine()).isValid(); top += line.height()) {
                line.setLineWidth(std::max(40, width - left - 2 * padding));
                line.setPosition({qreal(left), top});
            }
            text.endLayout();
            if (painter != nullptr)
                text.draw(painter, {});
        }
        return top;
    }

    QTreeView* m_view;
};

void fillRows(QTreeWidgetItem* parent, const std::vector<Sentence>& sentences) {
    const Sentence more{.text = Text::tr("… and %1 more").with(QString::number(sentences.size() - mostRows))};
    const int count = static_cast<int>(std::min(sentences.size(), mostRows + 1));
    while (parent->childCount() > count)
        delete parent->takeChild(parent->childCount() - 1);
    for (int index = 0; index < count; ++index) {
        const Sentence& sentence = index < int(mostRows) ? sentences[index] : more;
        QTreeWidgetItem* item = index < parent->childCount() ? parent->child(index) : new QTreeWidgetItem(parent);
        const bool isNew = item->data(0, KeyRole) != sentence.key || item->data(0, SymbolRole) != sentence.symbol;
        item->setData(0, KeyRole, sentence.key);
        item->setData(0, HeadingRole, printable(sentence.heading));
        item->setData(0, Qt::DisplayRole, printable(sentence.text));
        item->setData(0, SymbolRole, sentence.symbol);
        item->setData(0, ToneRole, static_cast<int>(sentence.tone));
        item->setData(0, Qt::AccessibleTextRole,
                      printable(Text::join({sentence.symbol, sentence.heading, sentence.text}, " ")).simplified());
        item->setFlags(sentence.key.isEmpty() ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        fillRows(item, sentence.children);
        if (isNew)
            item->setExpanded(sentence.open);
    }
}

} // namespace

SentenceTree::SentenceTree(const QString& objectName, const Text& purpose) {
    named(this, objectName, purpose);
    setHeaderHidden(true);
    setIndentation(14);
    setRootIsDecorated(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SentenceDelegate(this));
    setStyleSheet("QTreeView { selection-background-color: transparent; }");
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_updating && !currentKey().isEmpty())
            Q_EMIT chosen(currentKey());
    });
    connect(this, &QTreeWidget::itemClicked, this, [this] { Q_EMIT opened(currentKey()); });
}

void SentenceTree::setSentences(const std::vector<Sentence>& sentences) {
    const QString key = currentKey();
    m_updating = true;
    fillRows(invisibleRootItem(), sentences);
    m_updating = false;
    if (currentKey() != key)
        selectKey(key);
    scheduleDelayedItemsLayout();
}

QString SentenceTree::currentKey() const {
    return selectedItems().isEmpty() ? QString() : selectedItems().first()->data(0, KeyRole).toString();
}

void SentenceTree::selectKey(const QString& key) {
    const QModelIndexList found =
        model()->match(model()->index(0, 0), KeyRole, key, 1, Qt::MatchExactly | Qt::MatchRecursive);
    m_updating = true;
    if (found.isEmpty() || key.isEmpty())
        clearSelection();
    else
        selectionModel()->setCurrentIndex(found.first(), QItemSelectionModel::ClearAndSelect);
    m_updating = false;
}

void SentenceTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

void SentenceTree::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy) && currentItem() != nullptr)
        QApplication::clipboard()->setText(currentItem()->data(0, Qt::AccessibleTextRole).toString());
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr)
        Q_EMIT opened(currentItem()->data(0, KeyRole).toString());
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace unknot
