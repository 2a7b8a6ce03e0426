#include "ui/manual.h"

#include <QDialog>
#include <QTextBrowser>
#include <QTextTable>

namespace unknot {

namespace {

QString pageOfRemedy(const Remedy& remedy) {
    const std::map<QString, QStringList> pages{
        {"moving", {"move", "evacuate", "evict"}},
        {"stuck-claim", {"unbind", "restore", "clear-marks"}},
        {"dead-node", {"fence", "unfence", "queue"}},
        {"disks", {"grow"}},
        {"deploys", {"retain"}},
        {"shared-account", {"protect", "unprotect", "migrate", "retire", "restart"}}};
    for (const auto& [page, names] : pages)
        if (names.contains(remedy.name))
            return page;
    return "fixes";
}

QString pageOfIncidents(const IncidentsPlace& incidents) {
    if (incidents.isFixing())
        return pageOfRemedy(*incidents.fix().request().remedy);
    const TopicPtr topic = incidents.shownTopic();
    if (!topic)
        return "watch";
    if (topic->isAForecast)
        return "deploys";
    return topic->offers.empty() ? "why" : pageOfRemedy(*topic->offers.front().request.remedy);
}

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() { connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::loosen); }

    /// Its pictures are of the whole window, and would not fit.
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int widest = 760;
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        picture = picture.scaledToWidth(qRound(widest * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    void changeEvent(QEvent* event) override {
        QTextBrowser::changeEvent(event);
        if (event->type() == QEvent::PaletteChange)
            loosen();
    }

private:
    /// Qt sets Markdown tightly, lets a long command run out of the window, and has links in a fixed blue.
    void loosen() {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            format.setNonBreakableLines(false);
            if (format.headingLevel() > 1)
                format.setTopMargin(2 * spacing::large);
            QTextCursor cursor(block);
            cursor.setBlockFormat(format);
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                if (!range.format.isAnchor())
                    continue;
                QTextCharFormat link;
                link.setForeground(inkOf(Tone::Info));
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(link);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (table == nullptr)
                continue;
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellPadding(spacing::small);
            format.setTopMargin(spacing::medium);
            format.setBottomMargin(spacing::medium);
            table->setFormat(format);
        }
    }
};

} // namespace

QString manualPageFor(Place place, const SourcePage* tab) {
    switch (place) {
    case Place::Clusters:
        return "connecting";
    case Place::Incidents:
        return pageOfIncidents(tab->incidents());
    case Place::Ownership:
        return "window";
    case Place::Storage:
        return "disks";
    case Place::Nodes:
        return "moving";
    case Place::History:
    case Place::Audit:
        break;
    }
    return "post-mortem";
}

void showManual(QWidget* parent, const QString& page) {
    delete parent->findChild<QDialog*>("manualWindow");
    auto* window = named(new QDialog(parent), "manualWindow", Text::tr("Manual"));
    auto* browser = named(new ManualBrowser, "manual", Text::tr("Manual"));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Text::tr("Manual").translated());
    browser->document()->setDocumentMargin(2 * spacing::large);
    browser->setOpenLinks(false);
    // A link to a file of the sources leads nowhere here.
    QObject::connect(browser, &QTextBrowser::anchorClicked, browser, [browser](const QUrl& link) {
        const QUrl target = browser->source().resolved(link);
        if (target.scheme() == u"qrc" && target.path().endsWith(".md"))
            browser->setSource(target);
    });
    browser->setSource(QUrl("qrc:/manual/docs/" + page + ".md"));
    window->setLayout(column({{browser, 1},
                              row({makeButton("manualBack", Text::tr("Back"), [browser] { browser->backward(); }),
                                   makeButton("manualContents", Text::tr("All pages"),
                                              [browser] { browser->setSource(QUrl("qrc:/manual/README.md")); }),
                                   {}})}));
    window->resize(QSize(880, 800).boundedTo(parent->size()));
    window->show();
}

} // namespace unknot
