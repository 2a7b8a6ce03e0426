#include "ui/main_window.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTest>

#include <iostream>

namespace unknot {

namespace {

/// Opens the dump, or else the current context, and watches the real window for some seconds after it is drawn.
int probe(int seconds, const QStringList& dumps, const QElapsedTimer& clock) {
    MainWindow window({});
    if (dumps.isEmpty())
        window.openContext({});
    window.openFiles(dumps);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;

    qint64 longestStall = 0;
    QElapsedTimer sinceBeat;
    QTimer beat;
    QObject::connect(&beat, &QTimer::timeout, [&] { longestStall = std::max(longestStall, sinceBeat.restart()); });
    sinceBeat.start();
    beat.start(2);
    const auto waitFor = [&](const std::function<bool()>& condition) {
        while (!condition())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return static_cast<double>(clock.elapsed()) / 1000;
    };
    SentenceTree* findings = nullptr;
    const double listed = waitFor([&] {
        findings = findings != nullptr ? findings : window.findChild<SentenceTree*>("findings");
        return findings != nullptr && findings->topLevelItemCount() > 1;
    });
    findings->setCurrentItem(findings->topLevelItem(1));
    const auto* graph = window.findChild<TopicPage*>()->findChild<GraphView*>();
    const double drawn = waitFor([&] { return !graph->nodeItems().empty(); });
    const QDeadlineTimer end(std::chrono::seconds{seconds});
    waitFor([&] { return end.hasExpired(); });
    const QJsonObject figures{
        {"listed", listed}, {"drawn", drawn - listed}, {"stall", static_cast<double>(longestStall) / 1000}};
    std::cout << QJsonDocument(figures).toJson(QJsonDocument::Compact).toStdString() << '\n';
    return 0;
}

} // namespace

} // namespace unknot

int main(int argc, char** argv) {
    QElapsedTimer clock;
    clock.start();
    const QApplication application(argc, argv);
    const int status =
        unknot::probe(QApplication::arguments().value(1).toInt(), QApplication::arguments().mid(2), clock);
    unknot::finishAllJobs();
    return status;
}
