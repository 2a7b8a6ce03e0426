#include "ui/start/add_cluster_dialog.h"

#include "core/sources/profiles/contexts.h"
#include "ui/common/form_dialog.h"

#include <QFormLayout>

namespace unknot {

namespace {

QLineEdit* makeTokenField() {
    QLineEdit* field = makeField("token", Text::tr("Token"));
    field->setEchoMode(QLineEdit::Password);
    return field;
}

QString tokenIn(const QLineEdit* field) {
    if (field->text().trimmed().isEmpty())
        throw Error(Text::tr("The token is empty."));
    return field->text().trimmed();
}

} // namespace

void askForCluster(QWidget* parent, const std::function<void(const SavedCluster&, const QString& token)>& onEntered) {
    QLineEdit* name = makeField("clusterName", Text::tr("Name"));
    QLineEdit* server = makeField("server", QString("https://api.example.com:6443"));
    QLineEdit* authority = makeField("authority", Text::tr("A PEM file. If empty, the system's CAs"));
    QLineEdit* ns = makeField("clusterNamespace", QString("default"));
    QLineEdit* token = makeTokenField();
    auto* form = new QFormLayout;
    form->addRow(inertCaption(Text::tr("Name")), name);
    form->addRow(inertCaption(Text::tr("Server")), server);
    form->addRow(inertCaption(Text::tr("Certificate authority")),
                 withFileChooser(authority, Text::tr("Certificate authority")));
    form->addRow(inertCaption(Text::tr("Namespace")), ns);
    form->addRow(inertCaption(Text::tr("Token")), token);
    form->addRow(makeLabel("tokenHint", Text::tr("The token goes into the system's keychain, and never into a file.")));
    openForm(parent, Text::tr("Add a cluster"), form, [=] {
        onEntered(makeSavedCluster(name->text(), server->text(), authority->text(), ns->text()), tokenIn(token));
    });
}

void askForToken(QWidget* parent, const Text& why, const std::function<void(const QString& token)>& onEntered) {
    QLineEdit* token = makeTokenField();
    openForm(parent, Text::tr("Token"),
             column({makeLabel("tokenHint", Text::tr("%1 The token is kept in memory only.").with(why)), token}),
             [=] { onEntered(tokenIn(token)); });
}

} // namespace unknot
