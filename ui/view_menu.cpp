#include "ui/view_menu.h"

#include "core/model/language.h"
#include "ui/common/preferences.h"

#include <QActionGroup>
#include <QMessageBox>

namespace unknot {

namespace {

Theme themeNamed(const QString& name) {
    return name == "light" ? Theme::Light : name == "dark" ? Theme::Dark : Theme::System;
}

void addChoices(QMenu* menu, const QString& preference, const std::vector<std::pair<QString, Text>>& choices,
                const std::function<void(const QString&)>& onChosen) {
    auto* group = new QActionGroup(menu);
    for (const auto& [value, caption] : choices) {
        QAction* action = addEntry(menu, preference + '-' + value, caption, {}, [preference, onChosen, chosen = value] {
            remember(preference, chosen);
            onChosen(chosen);
        });
        action->setCheckable(true);
        action->setChecked(recall(preference).toString() == value);
        group->addAction(action);
    }
}

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(parent);
    box->setObjectName("aboutBox");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Text::tr("About Unknot").translated());
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    box->setText("Unknot " UNKNOT_VERSION);
    box->setInformativeText(
        Text::tr("Finds, explains and fixes stuck claims and shared owners in Kubernetes.").translated() + "\n\n" +
        Text::tr("It uses Qt %1 with Qt Charts, so this program is under the GNU GPL, version 3. The German text is "
                 "model-translated.")
            .with(QString(qVersion()))
            .translated());
    box->open();
}

} // namespace

void applyRememberedLook() {
    const QString language = recall("language").toString();
    installTranslations(language.isEmpty() ? QLocale::system() : QLocale(language));
    applyTheme(themeNamed(recall("theme").toString()));
}

void addViewAndHelpMenus(QMenuBar* bar, Banner* banner, const std::function<void()>& openManual) {
    QMenu* view = bar->addMenu(Text::tr("&View").translated());
    addChoices(view, "theme",
               {{"", Text::tr("The system's colours")}, {"light", Text::tr("Light")}, {"dark", Text::tr("Dark")}},
               [](const QString& name) { applyTheme(themeNamed(name)); });
    view->addSeparator();
    addChoices(
        view, "language",
        {{"", Text::tr("The system's language")}, {"en", QString("English")}, {"de", QString("Deutsch")}},
        [banner](const QString&) { banner->report(Tone::Info, Text::tr("The language changes at the next start.")); });
    QMenu* help = bar->addMenu(Text::tr("&Help").translated());
    addEntry(help, "manualEntry", Text::tr("The manual for this screen"), Qt::Key_F1, openManual);
    addEntry(help, "about", Text::tr("About Unknot"), {}, [bar] {
        showAbout(bar->window());
    })->setMenuRole(QAction::AboutRole);
}

} // namespace unknot
