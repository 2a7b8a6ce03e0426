#include "ui/places/disks_card.h"

#include "core/views/explore/disk_overview.h"
#include "ui/common/card.h"

#include <QElapsedTimer>

namespace unknot {

namespace {

constexpr size_t mostListed = 3;

Text growthOf(const Fullness& fullness) {
    const Usage usage = fullness.usage.value_or(Usage());
    const Text size = Text::tr("%1 of %2").with(sizeInWords(usage.usedBytes), sizeInWords(usage.capacityBytes));
    if (!usage.bytesPerSecond)
        return Text::tr("%1, growth not known yet").with(size);
    const auto left = fullness.timeLeft();
    if (!left)
        return Text::tr("%1, hardly growing").with(size);
    return Text::tr("%1, growing by %2 an hour, full in %3")
        .with(size, sizeInWords(*usage.bytesPerSecond * 3600), roughly(*left));
}

/// The card's rows, as a job makes them.
class Rows {
public:
    Rows(const Snapshot& snapshot, const ScanRequest& request) {
        const DiskSurvey survey = surveyDisks(snapshot, request);
        const DiskOverview overview = DiskOverview::of(snapshot, survey);
        if (const Text doubts = describeDoubts(survey.doubts); !doubts.isEmpty())
            sentences.push_back({.text = doubts, .glyph = Glyph::Question, .tone = Tone::Warning});
        if (survey.rows.empty()) {
            sentences.push_back({.text = Text::tr("No claim and no volume was read.")});
            return;
        }
        addFullest(overview);
        addList(Text::tr("One copy, on one node's own disk"), overview.withOneCopy, Tone::Warning);
        addList(survey.mayLackBackups ? Text::tr("No backup among those that could be read")
                                      : Text::tr("No snapshot or backup in this cluster"),
                overview.withoutBackup, Tone::Neutral);
        addList(Text::tr("Unused, but still taking up room"), overview.unused, Tone::Neutral);
    }

    std::vector<Sentence> sentences;
    std::map<QString, ObjectId> disks;

private:
    Sentence& add(const DiskRow& disk) {
        // A volume that was left behind must not go by the name of the claim that is in use.
        const ObjectId& id = disk.id();
        const QString key = QString::number(sentences.size()) + disk.id().toString();
        disks[key] = disk.id();
        return sentences.emplace_back(
            Sentence{.key = key, .text = id.ns.isEmpty() ? id.name : id.ns + '/' + id.name, .glyph = Glyph::Storage});
    }

    void addFullest(const DiskOverview& overview) {
        sentences.push_back(Sentence::section(Text::tr("The fullest")));
        for (const DiskRow* disk : std::span(overview.measured).first(std::min(overview.measured.size(), mostListed))) {
            Sentence& row = add(*disk);
            row.heading = std::exchange(row.text, growthOf(disk->fullness));
            row.aside = disk->fullness.percentage();
            row.tone = disk->fullness.isNearlyFull() ? Tone::Bad : Tone::Neutral;
        }
        if (overview.unmeasured > 0 || overview.measured.empty())
            sentences.push_back({.text = overview.unmeasured > 0
                                             ? Text::tr("%n disk(s) in use {is|are} not measured, and could be full.",
                                                        nullptr, overview.unmeasured)
                                             : Text::tr("No disk is in use."),
                                 .glyph = Glyph::Question});
    }

    void addList(const Text& title, const std::vector<const DiskRow*>& rows, Tone tone) {
        double bytes = 0;
        for (const DiskRow* disk : rows)
            bytes += disk->volume->bytes();
        const QString count = QString::number(rows.size());
        sentences.push_back(Sentence::section(title, rows.empty() ? count : count + " · " + sizeInWords(bytes)));
        for (const DiskRow* disk : std::span(rows).first(std::min(rows.size(), mostListed))) {
            Sentence& row = add(*disk);
            row.aside = sizeInWords(disk->volume->bytes());
            row.tone = tone;
        }
    }
};

} // namespace

DisksCard::DisksCard(Source* source, Requests* requests) : SurveyPlace(source, requests) {
    setLayout(column({titledCard(Text::tr("Your disks"), m_rows)}));
    layout()->setContentsMargins({});
    connect(m_rows, &SentenceTree::opened, this, [this](const QString& key) {
        if (const auto found = m_disks.find(key); found != m_disks.end())
            Q_EMIT m_requests->disk(ObjectId(found->second));
    });
}

void DisksCard::survey(const std::shared_ptr<const ScannedSnapshot>& scanned) {
    // Disks change slowly, and this card is what stays on the screen all day.
    static constexpr int restPerWork = 200;
    m_surveying.start(
        [snapshot = scanned->snapshot, request = m_source->request()](const std::stop_token&) {
            QElapsedTimer clock;
            clock.start();
            Rows rows(*snapshot, request);
            return std::pair(std::move(rows), Duration(clock.elapsed()));
        },
        [this](const std::pair<Rows, Duration>& made) {
            m_rows->setSentences(made.first.sentences);
            m_disks = made.first.disks;
            restFor(std::min<Duration>(made.second * restPerWork, std::chrono::seconds(30)));
        },
        [this](const Error& error) { m_rows->setSentences({{.text = error.message()}}); });
}

} // namespace unknot
