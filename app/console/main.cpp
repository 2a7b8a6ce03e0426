#include "app/options/options.h"
#include "core/model/language.h"
#include "ui/common/console_application.h"
#include "ui/main_window.h"
#include "ui/view_menu.h"

#include <QMessageBox>

#include <iostream>

namespace unknot {

namespace {

Options readOptions() {
    QCommandLineParser parser;
    parser.setApplicationDescription(purposeOfUnknot().translated());
    parser.addPositionalArgument("PATH", Text::tr("Dumps to open, as with --from.").translated(), "[PATH...]");
    declare(parser, options::all());
    if (parseArguments(parser))
        parser.showHelp();
    return Options::read(parser, parser.positionalArguments());
}

int runConsole() {
    const Options options = readOptions();
    // Rule options on the command line take the place of those remembered for a cluster.
    MainWindow window({options.kubeconfig, options.namespaces, options.readOnly,
                       options.namesRules ? std::optional(options.rules) : std::nullopt, options.timeouts, options.now,
                       options.reason});
    if (options.example != nullptr)
        window.openExample(*options.example);
    for (const QString& context : options.contexts)
        window.openContext(context);
    window.openFiles(options.dumps);
    // With arguments it is a visit, which neither contacts the clusters that were left open nor changes that list.
    if (QCoreApplication::arguments().size() == 1)
        window.restoreTabs();
    window.show();
    return QApplication::exec();
}

/// Those are answered without a display.
bool asksForHelpOrVersion(int argc, char** argv) {
    return std::any_of(argv + 1, argv + argc, [](std::string_view each) {
        return each == "-h" || each == "--help" || each == "--help-all" || each == "-v" || each == "--version";
    });
}

int run(int argc, char** argv) {
    QCoreApplication::setApplicationVersion(UNKNOT_VERSION);
    if (asksForHelpOrVersion(argc, argv)) {
        const QCoreApplication application(argc, argv);
        installTranslations(QLocale());
        readOptions();
    }
    const ConsoleApplication application(argc, argv);
    QApplication::setDesktopFileName("unknot");
    applyRememberedLook();
    try {
        const int status = runConsole();
        // No fix runs once the window has closed, and nobody waits for what else still computes.
        if (!finishAllJobs(std::chrono::seconds(2)))
            std::_Exit(status);
        return status;
    } catch ([[maybe_unused]] const std::exception& error) {
#ifdef Q_OS_WIN // A windowed program has no standard error there.
        QMessageBox box(QMessageBox::Critical, "Unknot", printable(messageOf(error)));
        box.setTextFormat(Qt::PlainText);
        box.exec();
#endif
        throw;
    }
}

} // namespace

} // namespace unknot

int main(int argc, char** argv) {
    using namespace unknot;
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "unknot: " << printable(messageOf(error)).toStdString() << '\n';
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
