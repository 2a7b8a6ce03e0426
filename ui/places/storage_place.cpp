#include "ui/places/storage_place.h"

#include "core/fixes/remedies/grow/remedy.h"
#include "core/fixes/remedies/move/remedy.h"
#include "core/fixes/remedies/restore/remedy.h"
#include "core/fixes/remedies/retain/remedy.h"
#include "core/views/explore/disk_words.h"
#include "ui/common/card.h"
#include "ui/places/housekeeping_dialog.h"

namespace unknot {

struct StoragePlace::Surveyed {
    std::shared_ptr<const ScannedSnapshot> scanned;
    DiskSurvey disks;
    std::vector<TableRow> rows;             // One for each of those.
    std::map<ObjectId, TopicPtr> incidents; // By the claims that they draw.
};

namespace {

enum DiskTag : unsigned {
    Any = 0,
    AtRisk = 1,
    OutOfReach = 2,
    Retained = 4,
    Unjudged = 8,
    NearlyFull = 16,
    Unused = 32
};

Text captionOfFilter(unsigned tag) {
    return tag == AtRisk       ? Text::tr("At risk")
           : tag == OutOfReach ? Text::tr("Stranded")
           : tag == NearlyFull ? Text::tr("Nearly full")
           : tag == Retained   ? Text::tr("Retained")
           : tag == Unused     ? Text::tr("Unused")
           : tag == Unjudged   ? Text::tr("Unknown")
                               : Text::tr("All");
}

/// A plain zero would say that no disk is full, also of those that have no figure.
Text countOfFull(const DiskSurvey& disks) {
    const auto count = [&](const auto& holds) { return std::ranges::count_if(disks.rows, holds, &DiskRow::fullness); };
    const auto measured = count([](const Fullness& each) { return each.usage.has_value(); });
    const QString full = QString::number(count(&Fullness::isNearlyFull));
    if (measured == count([](const Fullness& each) { return each.claim != nullptr; }))
        return full;
    return measured == 0 ? Text::tr("unknown") : Text::tr("%1 of %2 measured").with(full, QString::number(measured));
}

/// With its rank, the worst first.
std::pair<Pill, float> stateOf(const DiskRow& disk, bool isInAnIncident, const QDateTime& now) {
    using enum DiskStanding;
    static const std::map<DiskStanding, std::pair<Tone, Glyph>> looks{
        {DiskStanding::AtRisk, {Tone::Bad, Glyph::Cross}},
        {Stranded, {Tone::Warning, Glyph::Warning}},
        {DiskStanding::NearlyFull, {Tone::Warning, Glyph::Storage}},
        {Unknown, {Tone::Warning, Glyph::Question}},
        {DiskStanding::Retained, {Tone::Info, Glyph::Saved}},
        {NoVolume, {Tone::Neutral, Glyph::Clock}},
        {DiskStanding::Unused, {Tone::Neutral, Glyph::Storage}},
        {Free, {Tone::Neutral, Glyph::Circle}},
        {InUse, {Tone::Neutral, Glyph::Storage}}};
    const DiskStanding standing = standingOf(disk);
    if (isInAnIncident && standing >= Unknown)
        return {{Text::tr("In an incident"), Tone::Warning, Glyph::Incidents}, float(Unknown) - 0.5F};
    const auto [tone, glyph] = looks.at(standing);
    return {{standingInWords(disk, now), tone, glyph}, float(standing)};
}

TableRow rowOfDisk(const DiskRow& disk, const DiskSurvey& survey, bool isInAnIncident) {
    static const Volume none;
    const Volume& volume = disk.volume != nullptr ? *disk.volume : none;
    const auto [state, rank] = stateOf(disk, isInAnIncident, survey.now);
    const std::optional<Usage>& usage = disk.fullness.usage;
    return {disk.id(),
            {{state.text, rank},
             {disk.claimId().ns},
             {disk.claimId().name},
             {disk.pods.join(", ")},
             {usageInShort(disk.fullness),
              usage ? -float(usage->share()) : 1}, // Without a figure, it is not taken for empty.
             {disk.volume != nullptr ? sizeInWords(volume.bytes()) : QString(), float(volume.bytes())},
             {volume.reclaimPolicy},
             {backupInShort(disk, survey),
              disk.backup ? -float(disk.backup->takenAt.secsTo(survey.now)) : std::numeric_limits<float>::lowest()},
             {disk.manager ? disk.manager->label() : QString()},
             {disk.claim != nullptr ? disk.claim->volumeName : volume.name()},
             {whereIs(disk)},
             {pathOrHandleOf(disk)},
             {classOf(disk)},
             {phaseOf(disk)}},
            state.glyph.value(),
            state.tone,
            (disk.isAtRisk ? AtRisk : Any) | (disk.isStranded ? OutOfReach : Any) | (disk.isRetained ? Retained : Any) |
                (disk.isUnjudged ? Unjudged : Any) | (disk.fullness.isNearlyFull() ? NearlyFull : Any) |
                (disk.isUnused ? Unused : Any)};
}

Sentence detailsOf(const DiskRow& disk, const DiskSurvey& survey, const TopicPtr& incident) {
    const Pill state = stateOf(disk, incident != nullptr, survey.now).first;
    std::vector<Text> sentences = particularsOf(disk, survey);
    if (const Text remark =
            disk.remark.isEmpty() && incident && !disk.fullness.isNearlyFull() ? incident->headline : disk.remark;
        !remark.isEmpty())
        sentences.insert(sentences.begin(), remark);
    return {"disk", disk.id().label(), Text::join(sentences, " "), state.glyph, state.tone};
}

/// With the other volumes that its pod left, if an unbind gave it up.
std::optional<PlanRequest> requestToRestore(const DiskSurvey& survey, const DiskRow& disk) {
    const auto retainedOf = [](const DiskRow& each) {
        return each.claim == nullptr ? RetainedVolume::of(*each.volume) : std::nullopt;
    };
    const auto chosen = retainedOf(disk);
    if (!chosen)
        return std::nullopt;
    std::vector<RetainedVolume> ofThePod{*chosen};
    for (const DiskRow& each : survey.rows)
        if (const auto other = retainedOf(each);
            other && other->ns == chosen->ns && other->pod == chosen->pod && other->claim != chosen->claim)
            ofThePod.push_back(*other);
    const std::vector<Offer> offers = restore::offersFor(ofThePod);
    return offers.empty() ? std::nullopt : std::optional(offers.front().request);
}

} // namespace

StoragePlace::StoragePlace(Source* source, Requests* requests)
    : SurveyPlace(source, requests),
      m_table(new DataTable("disks", Text::tr("Claims and volumes"),
                            {Text::tr("State"), Text::tr("Namespace"), Text::tr("Claim"), Text::tr("Pod"),
                             Text::tr("Used"), Text::tr("Size"), Text::tr("Policy"), Text::tr("Backup"),
                             Text::tr("Manager"), Text::tr("Volume"), Text::tr("Node or zone"), Text::tr("Path or id"),
                             Text::tr("Class"), Text::tr("Phase")})) {
    QBoxLayout* filters = row({});
    for (const auto& [tag, name] : {std::pair(Any, "allDisks"),
                                    {AtRisk, "atRisk"},
                                    {OutOfReach, "stranded"},
                                    {NearlyFull, "nearlyFull"},
                                    {Unused, "unused"},
                                    {Retained, "retained"},
                                    {Unjudged, "unjudged"}}) {
        QPushButton* button = makeButton(name, captionOfFilter(tag), [this] { filter(); });
        button->setCheckable(true);
        button->setChecked(tag == Any);
        m_filters.addButton(button, int(tag));
        filters->addWidget(button);
    }
    m_table->rankColumns(2, {8, 9, 11}); // The volume, its path and its manager stand in full below.
    m_words->setMaximumWidth(280);
    m_details->setFixedHeight(5 * fontMetrics().height());
    m_details->setFocusPolicy(Qt::NoFocus);
    m_why = makeButton("diskWhy", Text::tr("Why is it stuck?"), [this] {
        m_incident ? Q_EMIT m_requests->topic(m_incident->key) : Q_EMIT m_requests->why(m_table->current().value());
    });
    m_grow = makeButton("diskGrow", Text::tr("Grow it…"), [this] {
        if (const DiskRow* disk = currentDisk(); disk != nullptr && disk->fullness.claim != nullptr)
            Q_EMIT m_requests->fix(grow::requestFor(*m_shown->scanned->snapshot, *disk->claim, m_source->rules()));
    });
    m_move = makeButton("diskMove", Text::tr("Move it…"), [this] {
        if (const DiskRow* disk = currentDisk(); disk != nullptr && disk->claim != nullptr)
            Q_EMIT m_requests->fix(move::requestFor(disk->claim->id, m_source->rules()));
    });
    QPushButton* whatIf = makeButton("diskWhatIf", Text::tr("What if I delete it?"), [this] {
        Q_EMIT m_requests->impact(Action::Delete, {m_table->current().value()});
    });
    m_retain = makeButton("diskRetain", Text::tr("Retain it…"), [this] {
        if (const DiskRow* disk = currentDisk(); disk != nullptr && disk->volume != nullptr)
            Q_EMIT m_requests->fix(retain::requestFor({{disk->volume->name(), disk->claimId().ns}}));
    });
    m_restore = makeButton("diskRestore", Text::tr("Restore it…"), [this] {
        if (const DiskRow* disk = currentDisk())
            if (const auto request = requestToRestore(m_shown->disks, *disk))
                Q_EMIT m_requests->fix(*request);
    });
    m_housekeeping = makeButton("diskCommands", Text::tr("Look inside or erase…"), [this] {
        if (const DiskRow* disk = currentDisk())
            showHousekeeping(this, *disk, m_source->cluster() ? m_source->cluster()->name() : QString());
    });
    m_questions = panel(column({row({m_why, m_grow, m_move, m_restore}), row({whatIf, m_retain, m_housekeeping})}));
    setLayout(column({row({filters, {}, {m_words, 2}}),
                      m_doubts,
                      {card(column({m_table})), 1},
                      m_totals,
                      card(row({{m_details, 1}, m_questions}))}));
    layout()->setContentsMargins({});
    setFocusProxy(m_table);
    connect(m_words, &QLineEdit::textChanged, this, &StoragePlace::filter);
    connect(m_table, &DataTable::currentRowChanged, this, &StoragePlace::showCurrent);
    connect(m_table, &DataTable::opened, requests, &Requests::relations);
}

void StoragePlace::survey(const std::shared_ptr<const ScannedSnapshot>& scanned) {
    m_surveying.start(
        [scanned, request = ScanRequest{m_source->scope().namespaces, m_source->rules()}](const std::stop_token&) {
            auto made = std::make_unique<Surveyed>(Surveyed{scanned, surveyDisks(*scanned->snapshot, request)});
            made->rows.reserve(made->disks.rows.size());
            for (const TopicPtr& topic : scanned->causes)
                for (const Diagram::Node& node : topic->diagram.nodes())
                    if (node.id.kind == resources::claims.kind)
                        made->incidents.emplace(node.id, topic);
            for (const DiskRow& disk : made->disks.rows)
                made->rows.push_back(rowOfDisk(disk, made->disks, made->incidents.contains(disk.id())));
            return endingInBackground<const Surveyed>(std::move(made));
        },
        [this](const std::shared_ptr<const Surveyed>& surveyed) {
            m_shown = surveyed;
            m_doubts->say(Tone::Warning, describeDoubts(surveyed->disks.doubts));
            for (QAbstractButton* button : m_filters.buttons()) {
                const auto tag = unsigned(m_filters.id(button));
                const auto count =
                    std::ranges::count_if(surveyed->rows, [&](const TableRow& row) { return (row.tags & tag) == tag; });
                const Text tally = tag == NearlyFull ? countOfFull(surveyed->disks) : QString::number(count);
                button->setText(inertCaption(Text::join({captionOfFilter(tag), tally}, " · ")));
                button->setVisible(tag != Unjudged || count > 0 || button->isChecked());
            }
            setText(m_totals, DiskTotals::of(surveyed->disks.rows).inWords());
            m_table->setRows({surveyed, &surveyed->rows});
            catchUp();
        },
        m_doubts->reporter());
}

/// A big cluster's rows take much memory, and are quickly made again.
void StoragePlace::hideEvent(QHideEvent* /*event*/) {
    forgetSurvey();
    m_shown.reset();
    m_table->setRows(std::make_shared<std::vector<TableRow>>());
    m_questions->setEnabled(false);
}

void StoragePlace::select(const ObjectId& id) {
    m_filters.buttons().constFirst()->setChecked(true);
    m_words->clear();
    m_table->select(id);
    filter();
}

void StoragePlace::filter() {
    m_table->setFilter(unsigned(m_filters.checkedId()), m_words->text());
}

const DiskRow* StoragePlace::currentDisk() const {
    const auto disk = std::ranges::find(m_shown->disks.rows, m_table->current(), &DiskRow::id);
    return disk != m_shown->disks.rows.end() ? &*disk : nullptr;
}

void StoragePlace::showCurrent() {
    if (!m_shown)
        return;
    const DiskRow* disk = currentDisk();
    const bool isFound = disk != nullptr;
    const auto incident = isFound ? m_shown->incidents.find(disk->id()) : m_shown->incidents.end();
    m_incident = incident == m_shown->incidents.end() ? nullptr : incident->second;
    m_why->setText(inertCaption(m_incident ? Text::tr("Open the incident") : Text::tr("Why is it stuck?")));
    m_questions->setEnabled(isFound);
    const bool isLeft = isFound && disk->claim == nullptr;
    for (QPushButton* button : {m_grow, m_move}) {
        button->setVisible(!isLeft);
        button->setEnabled(isFound && disk->fullness.claim != nullptr);
    }
    m_retain->setVisible(isFound && disk->volume != nullptr && !disk->volume->isRetained() &&
                         !disk->claimId().name.isEmpty());
    m_restore->setVisible(isLeft && requestToRestore(m_shown->disks, *disk));
    m_housekeeping->setVisible(isLeft && !housekeepingOf(*disk).empty());
    m_details->setSentences({isFound ? detailsOf(*disk, m_shown->disks, m_incident)
                                     : Sentence{.text = Text::tr("No claim or volume to show.")}});
}

} // namespace unknot
