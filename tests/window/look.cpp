#include "core/model/files.h"
#include "core/model/language.h"
#include "tests/window/console.h"
#include "tests/window/window_tests.h"

#include <QDialog>
#include <QHeaderView>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace unknot {

namespace {

using Visit = std::function<void(const QString& screen)>;

double luminanceOf(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

/// As WCAG defines it.
double contrastOf(const QColor& one, const QColor& other) {
    const auto [darker, lighter] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

/// Boxes do not overlap, no button is narrower than its caption, and each control has a name to be read out.
void checkAndKeep(Console& console, const QString& name, const QSize& size) {
    QTest::qWait(250);
    console.keepPicture(name);
    expect(console.window.size() == size,
           QString("%1 needs %2 by %3 pixels").arg(name).arg(console.window.width()).arg(console.window.height()));
    for (const QWidget* widget : console.window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        const auto* button = qobject_cast<const QPushButton*>(widget);
        expect(button == nullptr ||
                   (button->width() >= button->sizeHint().width() && button->height() >= button->sizeHint().height()),
               name + " clips " + widget->objectName());
        expect(widget->objectName().isEmpty() || widget->objectName().startsWith("qt_") ||
                   (widget->focusPolicy() & Qt::TabFocus) == 0 || !widget->accessibleName().isEmpty() ||
                   !widget->property("text").toString().isEmpty(),
               name + " has no name for " + widget->objectName());
    }
    for (const QGraphicsView* view : console.window.findChildren<QGraphicsView*>("graph"))
        for (const QGraphicsItem* box : view->scene()->items())
            for (const QGraphicsItem* other : box->collidingItems())
                expect(box->zValue() + other->zValue() < 2, name + " has overlapping boxes");
}

void walkThroughAnExample(Console& console, const Example& example, const Visit& visit) {
    console.trigger("goStart");
    console.clickRow("examples", example.name);
    console.boxes("");
    visit(example.name);
    if (example.name == "missing-plugin") // It has advice, and no fix.
        return console.trigger("closeTab");
    console.click("saveDiagnosis");
    console.click("dismiss");
    console.trigger("previewEntry");
    console.find("steps");
    visit(example.name + "-preview");
    console.find<QTabWidget>("previewTabs")->setCurrentIndex(1);
    console.boxes("");
    visit(example.name + "-before-after");
    console.trigger("closeTab");
}

void walkThroughPlaces(Console& console, const Visit& visit) {
    console.click("toIncidents");
    console.clickRow("findings", "rp-1");
    console.boxes("Unbind");
    visit("incidents");
    console.find<QTabWidget>("inspector")->setCurrentIndex(1);
    console.click("expandInspector");
    console.see("yaml", "kind");
    visit("yaml");
    console.click("expandInspector");
    console.find<QTabWidget>("inspector")->setCurrentIndex(0);
    console.clickRow("findings", Text::tr("Overview").translated());
    console.click("showOptions");
    visit("overview");
    console.click("showOptions");
    console.search("deadlock/rp-1");
    console.boxes("Pod rp-1");
    visit("object");
    console.click("walkBack");
    console.boxes("Pod rp-2");
    visit("ownership");
    console.click("toStorage");
    console.see("disks", "data-db-0");
    visit("storage");
    console.click("toNodes");
    console.clickRow("nodeTable", "deadlock-2.internal");
    console.see("domain", Text::tr("If it is lost").translated());
    visit("nodes");
    console.clickRow("domain", Text::tr("If it is drained").translated());
    console.boxes("deadlock-2.internal");
    visit("drain");
    console.click("toHistory");
    visit("history-of-a-file");
    console.click("toClusters");
    visit("start");
    console.click("toAudit");
    console.find("saveReport");
    visit("audit");
}

/// Each view's commonest colour is the theme's, and something on it can be read.
void checkPixels(Console& console, const QString& screen) {
    QTest::qWait(100);
    const QImage whole = console.window.grab().toImage();
    for (const QAbstractScrollArea* view : console.window.findChildren<QAbstractScrollArea*>()) {
        if (!view->isVisible() || qobject_cast<const QHeaderView*>(view) != nullptr)
            continue;
        const QRect area(view->viewport()->mapTo(&console.window, QPoint()), view->viewport()->size());
        std::map<QRgb, int> counts;
        for (int y = area.top(); y < area.bottom(); ++y)
            for (int x = area.left(); x < area.right(); x += 2)
                ++counts[whole.pixel(x, y)];
        const QColor ground(std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first);
        expect(contrastOf(ground, colourOf(Surface::Card)) < 1.5,
               screen + ": " + view->objectName() + " is " + ground.name());
        expect(std::ranges::any_of(counts,
                                   [&](const auto& each) { return contrastOf(QColor(each.first), ground) >= 4.5; }),
               screen + ": nothing can be read in " + view->objectName());
    }
}

void walkThroughAFix(Console& console, const Visit& visit) {
    const auto visitAndClose = [&](const QString& dialog, const QString& screen) {
        auto* shown = console.find<QDialog>(dialog);
        visit(screen);
        shown->reject();
    };
    console.trigger("addClusterEntry");
    visitAndClose("form", "add-cluster");
    console.trigger("signingEntry");
    visitAndClose("form", "signing");
    console.trigger("searchEntry");
    visitAndClose("searchDialog", "search");
    const QTemporaryDir folder;
    console.click("preview-unbind");
    console.click("savePlan");
    console.chooseFile(folder.filePath("plan.json"));
    console.see("planSavedText", "plan.json");
    console.trigger("openPlan");
    console.chooseFile(folder.filePath("plan.json"));
    console.find("review");
    visit("review");
    console.click("proveAgain");
    console.see("underReviewText", "plan.json");
    visit("live-preview");
    console.click("continue");
    console.type("typedName", "rp-1");
    console.click("accept-replicas-unknown");
    visit("confirm");
    console.click("confirm");
    visit("run");
    console.find("outcome");
    visit("result");
    console.click("showReport");
    console.find("saveReport");
    visit("report");
}

/// Returns the size of its window.
QSize takeLook(const QString& look) {
    applyTheme(look == "dark" ? Theme::Dark : Theme::Light);
    installTranslations(QLocale(look == "german" || look == "small" ? "de" : "en"));
    return look == "small" ? QSize(1024, 640) : QSize(1440, 900);
}

auto restoringTheLook() {
    return qScopeGuard([] {
        applyTheme(Theme::System);
        installTranslations(QLocale::c());
    });
}

} // namespace

void WindowTests::everyScreenFits() {
    play({}, [](const QString&) {
        const auto restore = restoringTheLook();
        for (const QString look : {"light", "dark", "german", "small"}) {
            const QSize size = takeLook(look);
            Console console(Launch{.kubeconfig = QProcess::nullDevice()});
            console.window.resize(size);
            const auto keep = [&](const QString& screen) { checkAndKeep(console, screen + '-' + look, size); };
            for (const Example& example : examples())
                if (look == "light" || look == "small" || example.name == "deadlock" ||
                    example.name == "shared-account")
                    walkThroughAnExample(console, example, keep);
            console.openSeveralIncidents();
            walkThroughPlaces(console, keep);
        }
    });
}

void WindowTests::everyDialogAndStepOfAFixFits() {
    const auto restore = restoringTheLook();
    for (const QString look : {"small", "dark", "german"}) {
        play("deadlock", [&](const QString& ns) {
            const QSize size = takeLook(look);
            Console console(ns);
            console.window.resize(size);
            walkThroughAFix(console, [&](const QString& screen) { checkAndKeep(console, screen + '-' + look, size); });
        });
        cleanup();
    }
}

void WindowTests::aNewThemeReachesEveryOpenView() {
    play({}, [](const QString&) {
        const auto restore = restoringTheLook();
        Console console(Launch{.kubeconfig = QProcess::nullDevice()});
        walkThroughAnExample(console, examples().front(), [](const QString&) {});
        console.openSeveralIncidents();
        walkThroughPlaces(console, [&](const QString& screen) {
            for (const QString theme : {"dark", "light"}) {
                console.trigger("theme-" + theme);
                QCOMPARE(colourOf(Surface::Card).lightness() < 128, theme == "dark");
                checkPixels(console, screen + " in " + theme);
            }
        });
    });
}

void WindowTests::allTextHasContrast() {
    const auto restore = restoringTheLook();
    const std::array tones{Tone::Neutral, Tone::Info, Tone::Good, Tone::Warning, Tone::Bad};
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        applyTheme(theme);
        std::vector<QColor> grounds{colourOf(Surface::Page), colourOf(Surface::Card)};
        std::vector<QColor> inks{textColour()};
        std::vector<std::pair<QColor, QColor>> pairs{{railTextColour(), colourOf(Surface::Rail)},
                                                     {railTextColour(), colourOf(Surface::RailChosen)}};
        for (const Tone tone : tones) {
            grounds.push_back(washOf(tone));
            inks.push_back(inkOf(tone));
            pairs.emplace_back(Qt::white, fillOf(tone));
        }
        for (const QColor& ground : grounds)
            for (const QColor& ink : inks)
                pairs.emplace_back(ink, ground);
        for (int number = 0; number < 500; ++number)
            pairs.emplace_back(Qt::white, colourOfCluster(QString::number(number), false));
        for (const auto& [ink, ground] : pairs)
            QVERIFY2(contrastOf(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
    }
}

void WindowTests::boxesShowWhatSetsThemApart() {
    Diagram diagram;
    for (const QString middle : {"east", "west"})
        diagram.add(
            {resources::pods.id("a", "a-very-long-name-of-an-operator-" + middle + "-with-a-very-long-ending-too")});
    const std::vector<QString> captions = captionsOf(diagram);
    QVERIFY2(captions.front() != captions.back(), qPrintable(captions.front()));

    play({}, [](const QString&) {
        Console console(Launch{.kubeconfig = QProcess::nullDevice()});
        console.clickRow("examples", "dead-node");
        console.boxes("Node");
        for (const NodeItem* box : console.find<GraphView>("graph")->nodeItems())
            QCOMPARE(box->isAbsent(), box->node().id.kind == resources::nodes.kind);

        console.trigger("previewEntry");
        console.find<QTabWidget>("previewTabs")->setCurrentIndex(1);
        const QList<GraphView*> both = console.find("previewTabs")->findChildren<GraphView*>();
        const auto placeOfThePod = [](const GraphView* view) {
            for (const NodeItem* box : view->nodeItems())
                if (box->node().id.name == "rp-1" && box->node().id.kind == resources::pods.kind)
                    return box->boundingRect();
            return QRectF();
        };
        QTRY_VERIFY(!placeOfThePod(both.first()).isEmpty() && !placeOfThePod(both.last()).isEmpty());
        QCOMPARE(placeOfThePod(both.first()), placeOfThePod(both.last()));
        QVERIFY(std::abs(both.first()->transform().m11() - both.last()->transform().m11()) < 0.01);
    });
}

void WindowTests::aSlowLayoutCanBeCancelled() {
    const QTemporaryDir folder;
    writeFileAtomically(folder.filePath("dot"), [](QIODevice& file) { file.write("#!/bin/sh\nexec sleep 100\n"); });
    QFile::setPermissions(folder.filePath("dot"), QFile::ReadOwner | QFile::ExeOwner);
    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    qputenv("PATH", folder.path().toUtf8() + ':' + qgetenv("PATH"));
    play({}, [](const QString&) {
        Console console(Launch{.kubeconfig = QProcess::nullDevice()});
        console.clickRow("examples", "deadlock");
        console.see("slowLayoutText", "Still laying out");
        console.click("cancelLayout");
        console.see("graphList", "waits for → Unbind rp-1");
        QVERIFY(console.visible("slowLayout") == nullptr);
    });
}

} // namespace unknot
