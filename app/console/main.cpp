#include "app/options/options.h"
#include "core/plans/plan_document.h"
#include "core/render/plain_text.h"
#include "ui/main_window.h"
#include "ui/view_menu.h"

#include "core/claims/knowledge.h"
#include <QApplication>
#include <iostream>

namespace unknot {

namespace {

Options readOptions() {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Finds, explains and fixes stuck claims and shared owners in Kubernetes.").translated());
    parser.addPositionalArgument("PATH", Text::tr("Dumps to open, as with --from.").translated(), "[PATH...]");
    Options::declare(parser);
    parseArguments(parser);
    Options options = Options::read(parser);
    options.dumps << parser.positionalArguments();
    return options;
}

int runConsole() {
    const Options options = readOptions();
    // Rule options on the command line take the place of those remembered for a cluster.
    RuleOptions plain;
    plain.localDrivers = Knowledge::ofUser().localDrivers;
    const bool namesRules = toJson(PlanRequest{.options = options.rules}) != toJson(PlanRequest{.options = plain});
    MainWindow window({options.kubeconfig, options.namespaces, options.readOnly,
                       namesRules ? std::optional(options.rules) : std::nullopt, options.patience, options.now});
    if (options.example != nullptr)
        window.openExample(*options.example);
    else if (!options.context.isEmpty())
        window.openContext(options.context);
    window.openFiles(options.dumps);
    window.show();
    return QApplication::exec();
}

} // namespace

} // namespace unknot

int main(int argc, char** argv) {
    using namespace unknot;
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(UNKNOT_VERSION);
    QApplication::setDesktopFileName("unknot");
    applyRememberedLook();
    try {
        const int status = runConsole();
        finishAllJobs();
        return status;
    } catch (const Error& error) {
        std::cerr << "unknot: " << printable(error.message()).toStdString() << '\n';
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
