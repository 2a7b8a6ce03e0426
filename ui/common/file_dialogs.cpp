#include "ui/common/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace unknot {

namespace {

QFileDialog* makeFileDialog(QWidget* parent) {
    auto* dialog = new QFileDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

void askForFileToSave(QWidget* parent, const QString& suggestedName, const QStringList& filters,
                      const std::function<void(const QString&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(parent);
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    static const QRegularExpression unsafe(R"([^\w-]+)");
    dialog->selectFile(QString(suggestedName).replace(unsafe, "-"));
    followFilter(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

void askForFilesToOpen(QWidget* parent, const Text& title, bool folder,
                       const std::function<void(const QStringList&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(parent);
    dialog->setWindowTitle(title.translated());
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen);
    dialog->open();
}

} // namespace unknot
