#include "ui/audit/signing_dialog.h"

#include "core/model/error.h"
#include "core/sources/profiles/settings.h"
#include "ui/common/form_dialog.h"

#include <QFormLayout>

namespace unknot {

void askForSigningFiles(QWidget* parent) {
    const SigningFiles present = Settings().signing();
    QLineEdit* key = makeField("signingKey", Text::tr("Your key file, or its public key if ssh-agent has it"));
    QLineEdit* allowed = makeField("allowedSigners", Text::tr("A file in the format of ssh-keygen and git"));
    key->setText(present.key);
    allowed->setText(present.allowedSigners);
    auto* form = new QFormLayout;
    form->addRow(inertCaption(Text::tr("Your SSH key")), withFileChooser(key, Text::tr("Your SSH key")));
    form->addRow(inertCaption(Text::tr("Allowed signers")), withFileChooser(allowed, Text::tr("Allowed signers")));
    form->addRow(makeLabel("signingHint",
                           Text::tr("Unknot keeps only these two paths, and ssh-keygen does the signing. A second "
                                    "signer is a check on this computer, and no substitute for RBAC."),
                           Emphasis::Muted));
    openForm(parent, Text::tr("Signing"), form,
             [=] { Settings().setSigning({key->text().trimmed(), allowed->text().trimmed()}); });
}

QString signingKeyOfUser() {
    QString key = Settings().signing().key;
    if (key.isEmpty())
        throw Error(Text::tr("Choose your SSH key first, under File > Signing."));
    return key;
}

} // namespace unknot
