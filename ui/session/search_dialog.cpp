#include "ui/session/search_dialog.h"

#include "core/reports/render/wording.h"
#include "core/views/explore/search.h"
#include "core/views/explore/standing.h"
#include "ui/common/card.h"
#include "ui/session/badges.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace unknot {

namespace {

constexpr size_t mostResults = 20;

/// Until something is typed, the objects with a finding.
SearchResult answerTo(const ScannedSnapshot& scanned, const QString& typed) {
    if (!typed.trimmed().isEmpty())
        return searchObjects(*scanned.snapshot, scanned.scan, typed, mostResults);
    SearchResult troubled;
    for (const Finding& finding : scanned.scan.findings)
        if (troubled.best.size() < mostResults && std::ranges::count(troubled.best, finding.object) == 0)
            troubled.best.push_back(finding.object);
    return troubled;
}

Sentence resultRow(const Snapshot& snapshot, const ObjectId& id, size_t index) {
    const Object* object = snapshot.withId(id);
    const auto [words, isTroubled] =
        object != nullptr ? standingOf(snapshot, *object) : Standing{Text::tr("missing"), true};
    return {.key = QString::number(index),
            .heading = id.name,
            .text = kindAndPlaceOf(id),
            .glyph = glyphOf(id.kind),
            .tone = isTroubled ? Tone::Warning : Tone::Info,
            .aside = words};
}

} // namespace

SearchDialog::SearchDialog(const Source* source, const Text& purpose, QWidget* parent)
    : QDialog(parent), m_source(source) {
    named(this, "searchDialog", purpose);
    setWindowTitle(purpose.translated());
    setAttribute(Qt::WA_DeleteOnClose);
    setLayout(column(
        {makeLabel("searchPurpose", purpose, Emphasis::Headline), m_field, {card(column({m_list})), 1}, m_count}));
    resize(620, 480);
    m_field->setFocus();
    connect(m_field, &QLineEdit::textChanged, this, &SearchDialog::search);
    connect(m_list, &SentenceTree::opened, this, &SearchDialog::take);
    connect(source, &Source::scanChanged, this, [this] {
        if (m_results.empty() && !m_searching.isRunning())
            search();
    });
    search();
}

void SearchDialog::search() {
    const auto scanned = m_source->scanned();
    if (!scanned)
        return setText(m_count, Text::tr("Loading…"));
    m_searching.start([scanned, typed = m_field->text()](const std::stop_token&) { return answerTo(*scanned, typed); },
                      [this, scanned](const SearchResult& result) {
                          m_results = result.best;
                          std::vector<Sentence> rows;
                          rows.reserve(m_results.size());
                          for (const ObjectId& id : m_results)
                              rows.push_back(resultRow(*scanned->snapshot, id, rows.size()));
                          m_list->setSentences(rows);
                          m_list->selectKey("0");
                          std::vector<Text> parts{
                              m_field->text().trimmed().isEmpty()
                                  ? Text::tr("These have a finding. Type to search all objects.")
                                  : Text::tr("%n object(s) found by name, namespace or kind.", nullptr, result.count)};
                          if (!scanned->isComplete || !scanned->scan.unread.empty())
                              parts.push_back(Text::tr("Not every kind was read."));
                          if (const QStringList namespaces = m_source->scope().namespaces; !namespaces.isEmpty())
                              parts.push_back(Text::tr("This tab reads only %1.").with(namespaces.join(", ")));
                          setText(m_count, Text::join(parts, " "));
                          Q_EMIT answered();
                          if (std::exchange(m_takesTheFirst, false))
                              take(m_list->currentKey());
                      },
                      [this](const Error& error) { setText(m_count, error.message()); });
}

void SearchDialog::take(const QString& key) {
    if (key.isEmpty())
        return;
    accept();
    Q_EMIT found(m_results.at(key.toULong()));
}

void SearchDialog::keyPressEvent(QKeyEvent* event) {
    if (const int step = event->key() == Qt::Key_Down ? 1
                         : event->key() == Qt::Key_Up ? -1
                                                      : 0;
        step != 0 && !m_results.empty())
        m_list->selectKey(QString::number(std::clamp(m_list->currentKey().toInt() + step, 0, countOf(m_results) - 1)));
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
    else if (m_searching.isRunning())
        m_takesTheFirst = true;
    else
        take(m_list->currentKey());
}

} // namespace unknot
