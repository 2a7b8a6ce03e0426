#include "core/reports/audit/trail.h"
#include "ui/audit/report_export.h"
#include "ui/common/console_application.h"
#include "ui/main_window.h"
#include "ui/session/search_dialog.h"

#include <QHeaderView>
#include <QJsonDocument>
#include <QTest>

#include <iostream>

namespace unknot {

namespace {

template <class Sender>
void await(Sender* sender, void (Sender::*signal)(), const std::function<void()>& cause) {
    QEventLoop loop;
    QObject::connect(sender, signal, &loop, &QEventLoop::quit);
    cause();
    loop.exec();
}

/// Opens and sorts each table by each column, and returns the most milliseconds from a key to the search's painted
/// answer.
qint64 tour(MainWindow& window) {
    auto* page = window.findChild<SourcePage*>();
    for (const auto& [place, name] : {std::pair(Place::Storage, "disks"), {Place::Nodes, "nodeTable"}}) {
        auto* table = window.findChild<DataTable*>(name);
        await(table, &DataTable::arranged, [&, shown = place] { page->goTo(shown); });
        for (int column = 1; column < table->model()->columnCount(); ++column)
            await(table, &DataTable::arranged,
                  [&] { table->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder); });
    }
    QTest::qWait(3000);
    page->goTo(Place::Ownership);
    QTest::qWait(2000);
    page->search();
    QTest::qWait(300);
    auto* dialog = window.findChild<SearchDialog*>();
    qint64 slowest = 0;
    for (const char key : std::string_view("web-3-a-7 team-61")) {
        QElapsedTimer sinceKey;
        sinceKey.start();
        await(dialog, &SearchDialog::answered, [&] { QTest::keyClick(dialog->findChild<QLineEdit*>(), key); });
        dialog->repaint();
        slowest = std::max(slowest, sinceKey.elapsed());
    }
    return slowest;
}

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
        return findings != nullptr && findings->topLevelItemCount() > 2;
    });
    findings->setCurrentItem(findings->topLevelItem(2));
    const auto* graph = window.findChild<TopicPage*>()->findChild<GraphView*>();
    const double drawn = waitFor([&] { return !graph->nodeItems().empty(); });
    const QDeadlineTimer end(std::chrono::seconds{seconds});
    waitFor([&] { return end.hasExpired(); });
    const qint64 slowestSearch = dumps.isEmpty() ? 0 : tour(window);
    const QJsonObject figures{{"search", slowestSearch},
                              {"listed", listed},
                              {"drawn", drawn - listed},
                              {"stall", static_cast<double>(longestStall) / 1000}};
    std::cout << QJsonDocument(figures).toJson(QJsonDocument::Compact).toStdString() << '\n';
    return 0;
}

/// Leaves the current context open on its overview. Prints its process id, and then the key of each new cause.
int watch() {
    MainWindow window({});
    window.openContext({});
    window.show();
    SourcePage* page = nullptr;
    if (!QTest::qWaitFor([&] { return (page = window.findChild<SourcePage*>()) != nullptr; }))
        return 1;
    window.findChild<IncidentsPlace*>()->goTo("overview");
    std::cout << QCoreApplication::applicationPid() << '\n' << std::flush;
    std::set<QString> seen;
    QObject::connect(&page->source(), &Source::scanChanged, [&] {
        for (const TopicPtr& topic : page->source().scanned()->causes)
            if (seen.insert(topic->key).second)
                std::cout << topic->key.toStdString() << '\n' << std::flush;
    });
    return QApplication::exec();
}

} // namespace

} // namespace unknot

int main(int argc, char** argv) {
    QElapsedTimer clock;
    clock.start();
    const unknot::ConsoleApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "watch")
        return unknot::watch();
    if (QApplication::arguments().value(1) == "pdf") {
        using namespace unknot;
        const auto read = [](const Record& outline) { return trail::read(outline.id); };
        saveReport(trail::outlines(), read, QApplication::arguments().value(2), {});
        return 0;
    }
    return unknot::probe(QApplication::arguments().value(1).toInt(), QApplication::arguments().mid(2), clock);
}
