#include "ui/common/form_dialog.h"

#include "ui/common/banner.h"
#include "ui/common/file_dialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>

namespace unknot {

void openForm(QWidget* parent, const Text& title, QLayout* fields, const std::function<void()>& onAccepted) {
    auto* dialog = named(new QDialog(parent), "form", title);
    auto* problem = new Banner("formProblem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    makePrimary(buttons->button(QDialogButtonBox::Ok))->setObjectName("formOk");
    dialog->setWindowTitle(title.translated());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLayout(column({fields, problem, {}, buttons}));
    dialog->setMinimumWidth(720);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        try {
            onAccepted();
            dialog->accept();
        } catch (const Error& error) {
            problem->say(Tone::Bad, error.message());
        }
    });
    // What it complained of may have been put right.
    for (const QLineEdit* field : dialog->findChildren<QLineEdit*>())
        QObject::connect(field, &QLineEdit::textChanged, problem, &QWidget::hide);
    for (const QComboBox* box : dialog->findChildren<QComboBox*>())
        QObject::connect(box, &QComboBox::currentIndexChanged, problem, &QWidget::hide);
    dialog->open();
}

QLayout* withFileChooser(QLineEdit* field, const Text& title) {
    QPushButton* browse = makeButton("browse", Text::tr("Choose…"), [field, title] {
        askForFilesToOpen(field, title, false, [field](const QStringList& files) { field->setText(files.value(0)); });
    });
    browse->setAutoDefault(false);
    return row({field, browse});
}

} // namespace unknot
