#include "ui/places/overview_page.h"

#include "core/reports/render/wording.h"
#include "ui/common/card.h"
#include "ui/history/change_rows.h"
#include "ui/places/disks_card.h"
#include "ui/session/badges.h"

namespace unknot {

namespace {

const QString unreadKey = "unread";
const QString changePrefix = "change ";
constexpr ptrdiff_t mostDown = 50;

} // namespace

OverviewPage::OverviewPage(Source* source, Requests* requests) : m_source(source) {
    auto* questions = new SentenceTree("questions", Text::tr("Questions"));
    const auto keyOfPlace = [](Place place) { return QString::number(static_cast<int>(place)); };
    questions->setSentences({{keyOfPlace(Place::Nodes), Text::tr("Can a node be drained?"),
                              Text::tr("What draining or losing a node would do"), Glyph::Nodes, Tone::Info},
                             {keyOfPlace(Place::Storage), Text::tr("Which disks are at risk?"),
                              Text::tr("Each claim and volume, and where it is"), Glyph::Storage, Tone::Info},
                             {keyOfPlace(Place::Ownership), Text::tr("Who owns what?"),
                              Text::tr("The graph of any namespace or object"), Glyph::Ownership, Tone::Info}});
    questions->fitToRows();
    m_questions = card(column({questions}));
    setLayout(column(
        {m_headline,
         m_checked,
         {row({{card(column({m_sentences})), 3}, {column({{new DisksCard(source, requests), 1}, m_questions}), 2}}),
          1}}));
    layout()->setContentsMargins({});
    connect(m_sentences, &SentenceTree::opened, this, [this, requests](const QString& key) {
        if (const auto down = std::ranges::find(m_down, key, &ObjectId::toString); down != m_down.end())
            Q_EMIT requests->why(ObjectId(*down));
        else if (key == unreadKey)
            m_sentences->currentItem()->setExpanded(!m_sentences->currentItem()->isExpanded());
        else if (key.startsWith(changePrefix))
            Q_EMIT requests->history(key.mid(changePrefix.size()));
        else if (!key.isEmpty())
            Q_EMIT requests->topic(key);
    });
    connect(questions, &SentenceTree::opened, this,
            [this](const QString& key) { Q_EMIT placeWanted(static_cast<Place>(key.toInt())); });
}

Text OverviewPage::headlineOf(const ScannedSnapshot& scanned, bool complete) const {
    const Scan& scan = scanned.scan;
    const HistoryTopics& remembered = m_source->historyTopics();
    if (!remembered.losses.empty())
        return Text::tr("%n claim(s) lost {its|their} data, and nobody has acknowledged that.", nullptr,
                        remembered.claimsWithLosses());
    if (!scanned.causes.empty())
        return Text::tr("%1, the most harmful first.").with(scanned.tally.inWords());
    if (!remembered.recoveries.empty())
        return Text::tr("%n incident(s) {is|are} not over yet.", nullptr, countOf(remembered.recoveries));
    if (!complete)
        return Text::tr("No findings so far, but not everything has been read.");
    if (scan.unreported.downPods > 0)
        return Text::tr("No findings, but %n pod(s) {is|are} down for other reasons.", nullptr,
                        scan.unreported.downPods);
    return scan.unread.empty() && scan.coverage.shortfalls.empty() ? Text::tr("No findings.")
                                                                   : Text::tr("No findings in what could be read.");
}

void OverviewPage::addHistory(std::vector<Sentence>& rows) const {
    constexpr size_t mostChanges = 8;
    const History& history = *m_source->history();
    const std::vector<const ClusterChange*> changes = history.latest(m_source->request(), mostChanges);
    if (!changes.empty())
        rows.push_back(Sentence::section(Text::tr("The latest changes")));
    for (const ClusterChange* change : changes) {
        rows.push_back(rowOf(*change, history));
        rows.back().key.prepend(changePrefix);
    }
}

void OverviewPage::showScan(const ScannedSnapshot& scanned, const std::vector<TopicPtr>& shown, bool complete) {
    const Scan& scan = scanned.scan;
    setText(m_headline, headlineOf(scanned, complete));
    setText(m_checked, Text::join({scan.checked, scan.besides}, " "));
    std::vector<Sentence> rows;
    m_down.assign(scan.unreported.down.begin(),
                  scan.unreported.down.begin() + std::min<ptrdiff_t>(std::ssize(scan.unreported.down), mostDown));
    if (!m_down.empty())
        rows.push_back(
            Sentence::section(Text::tr("Down without a finding"), QString::number(scan.unreported.down.size())));
    for (const ObjectId& id : m_down)
        rows.push_back({id.toString(), id.name, kindAndPlaceOf(id), glyphOf(id.kind), Tone::Warning});
    if (!scan.unread.empty())
        rows.push_back({.key = unreadKey,
                        .heading = Text::tr("%n kind(s) not read", nullptr, countUnreadKinds(scan)),
                        .text = Text::tr("Unknot cannot find problems in what it did not read. Open this to see which "
                                         "kinds are missing, and why."),
                        .glyph = Glyph::Question,
                        .tone = Tone::Warning,
                        .open = false,
                        .look = Sentence::Look::Card});
    for (const Text& sentence : describeUnread(scan.unread))
        rows.back().children.push_back({.text = sentence});
    std::vector<Sentence> incidents;
    for (const TopicPtr& topic : std::span(shown).first(std::min(shown.size(), SentenceTree::mostRows / 3)))
        incidents.push_back({.key = topic->key,
                             .heading = topic->title,
                             .text = topic->headline,
                             .look = Sentence::Look::Card,
                             .pills = badgesOf(*topic, m_source->sinceOf(*topic), scanned.snapshot->now())});
    if (incidents.size() < shown.size())
        incidents.push_back({.text = Text::tr("… and %1 more").with(QString::number(shown.size() - incidents.size()))});
    rows.insert(rows.begin(), incidents.begin(), incidents.end());
    addHistory(rows);
    rows.push_back(Sentence::section(Text::tr("What a scan looks for")));
    for (const Text& each :
         {Text::tr("Pods that cannot start, and the node, driver, disk or claim that they wait for"),
          Text::tr("Disks that are full, that fail, or that their pod may not write to"),
          Text::tr("Claims and volumes that are being deleted while their data is needed"),
          Text::tr("Deletions, drains and rollouts that cannot finish"),
          Text::tr("Shared objects that would be deleted with one owner, and tokens that are no longer valid")})
        rows.push_back({.text = each, .glyph = Glyph::Search});
    rows.push_back(
        {.text = Text::tr(
             "A crash raises no finding if the pod has no claim. An application's own health is not checked.")});
    m_sentences->setSentences(rows);
}

void OverviewPage::showPodsDown() {
    if (m_down.empty())
        return;
    m_sentences->selectKey(m_down.front().toString());
    m_sentences->scrollToItem(m_sentences->currentItem(), QAbstractItemView::PositionAtCenter);
    m_sentences->setFocus();
}

void OverviewPage::resizeEvent(QResizeEvent* /*event*/) {
    m_questions->setVisible(height() > 36 * fontMetrics().height()); // The disks come first.
}

} // namespace unknot
