#include "core/model/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace unknot {

void installTranslations(const QLocale& locale) {
    QLocale::setDefault(locale);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    for (const auto& [name, folder] : {std::pair<QString, QString>{"unknot", ":/translations"},
                                       {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace unknot
