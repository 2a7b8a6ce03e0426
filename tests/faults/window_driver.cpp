// Confirms a plan in the real window, and closes that window when it is told to. Arguments: a plan's file.
// It prints "ready" at the confirmation. A first line of input then confirms, and a second closes the window,
// taking its offer to cancel the fix.

#include "core/model/files.h"
#include "core/reports/records/plan_document.h"
#include "core/sources/kube/kubeconfig.h"
#include "tests/window/console.h"
#include "ui/common/console_application.h"

#include <QSocketNotifier>

#include <iostream>

namespace unknot {
namespace {

void confirmAndClose(const PlanDocument& plan) {
    const PlanRequest& request = plan.request;
    Console console(
        Launch{.namespaces = {request.ns}, .timeouts = {std::chrono::seconds(60), std::chrono::seconds(1)}});
    console.window.follow({Kubeconfig::load({}).currentContext(), plan.cluster.value().server, request});
    console.click("continue");
    console.type("typedName", request.target());
    for (const QString& code : plan.warningsToAccept())
        console.click("accept-" + code);
    if (console.visible("accept-replicas-unknown") != nullptr)
        console.click("accept-replicas-unknown");
    std::cout << "ready\n" << std::flush;
    std::cin.get();
    console.click("confirm");

    QSocketNotifier told(fileno(stdin), QSocketNotifier::Read);
    QObject::connect(&told, &QSocketNotifier::activated, &console.window, [&] {
        told.setEnabled(false);
        if (console.window.findChild<FixFlow*>()->isApplying()) { // It may have ended a moment ago.
            if (console.window.close())
                qFatal("The window closed over a running fix");
            console.click("cancelFix");
        }
        std::cout << "cancelled\n" << std::flush;
    });
    QObject::connect(console.window.findChild<FixFlow*>(), &FixFlow::stageChanged, &console.window, &QWidget::close);

    QApplication::exec();
}

} // namespace
} // namespace unknot

int main(int argc, char** argv) {
    const unknot::ConsoleApplication application(argc, argv);
    try {
        unknot::confirmAndClose(
            unknot::PlanDocument::parse(unknot::readTextFile(QApplication::arguments().value(1)), {}));
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
