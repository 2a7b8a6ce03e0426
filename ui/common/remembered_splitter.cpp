#include "ui/common/remembered_splitter.h"

#include "ui/common/preferences.h"

#include <QTimer>

namespace unknot {

QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation,
                              const std::vector<std::pair<QWidget*, int>>& parts) {
    auto* splitter = new QSplitter(orientation);
    QList<int> sizes;
    for (const auto& [widget, size] : parts) {
        splitter->addWidget(widget);
        sizes << size;
    }
    splitter->setSizes(sizes);
    splitter->restoreState(recall("splitter " + name).toByteArray());
    splitter->setChildrenCollapsible(false);
    auto* settled = new QTimer(splitter);
    settled->setSingleShot(true);
    QObject::connect(splitter, &QSplitter::splitterMoved, settled, [settled] { settled->start(300); });
    QObject::connect(settled, &QTimer::timeout, splitter,
                     [splitter, name] { remember("splitter " + name, splitter->saveState()); });
    return splitter;
}

} // namespace unknot
