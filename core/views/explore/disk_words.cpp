#include "core/views/explore/disk_words.h"

#include "core/rules/claims/pin.h"

namespace unknot {

DiskStanding standingOf(const DiskRow& disk) {
    using enum DiskStanding;
    for (const auto& [holds, standing] : {std::pair(disk.isAtRisk, AtRisk),
                                          {disk.isStranded, Stranded},
                                          {disk.fullness.isNearlyFull(), NearlyFull},
                                          {disk.isUnjudged, Unknown},
                                          {disk.isRetained, Retained},
                                          {disk.volume == nullptr, NoVolume},
                                          {disk.claim == nullptr, Free},
                                          {disk.isUnused, Unused}})
        if (holds)
            return standing;
    return InUse;
}

QString nameOf(DiskStanding standing) {
    static const QStringList names{"at-risk",   "stranded", "nearly-full", "unknown", "retained",
                                   "no-volume", "unused",   "free",        "in-use"};
    return names.at(qsizetype(standing));
}

Text standingInWords(const DiskRow& disk, const QDateTime& now) {
    switch (standingOf(disk)) {
    case DiskStanding::AtRisk:
        return disk.isStranded ? Text::tr("At risk, stranded") : Text::tr("At risk");
    case DiskStanding::Stranded:
        return Text::tr("Stranded");
    case DiskStanding::NearlyFull:
        return disk.fullness.isAtLeast(0.99) ? Text::tr("Full") : Text::tr("Nearly full");
    case DiskStanding::Unknown:
        return Text::tr("Unknown");
    case DiskStanding::Retained:
        return disk.unusedSince.isValid() ? Text::tr("Retained for %1").with(roughly(ageAt(disk.unusedSince, now)))
                                          : Text::tr("Retained");
    case DiskStanding::NoVolume:
        return Text::tr("No volume");
    case DiskStanding::Unused:
        return Text::tr("Unused");
    case DiskStanding::Free:
        return Text::tr("Free");
    case DiskStanding::InUse:
        break;
    }
    return disk.pods.isEmpty() ? Text::tr("No pod now") : Text::tr("In use");
}

QString whereIs(const DiskRow& disk) {
    return disk.volume == nullptr  ? QString()
           : disk.home.size() == 1 ? disk.home.front()->name()
                                   : placeOf(*disk.volume);
}

QString pathOrHandleOf(const DiskRow& disk) {
    if (disk.volume == nullptr)
        return {};
    const QString path = disk.volume->path.valueOr({});
    return path.isEmpty() ? disk.volume->handle.valueOr({}) : path;
}

QString classOf(const DiskRow& disk) {
    return disk.claim != nullptr ? disk.claim->storageClassName : disk.volume->shape.valueOr({}).className;
}

QString phaseOf(const DiskRow& disk) {
    if (disk.claim != nullptr && disk.claim->terminating)
        return "Terminating";
    return disk.volume != nullptr ? disk.volume->phase : disk.claim->phase.valueOr({});
}

Text usageInShort(const Fullness& fullness) {
    if (!fullness.usage)
        return fullness.claim != nullptr ? Text::tr("unknown") : Text();
    const Text share =
        fullness.lacksInodes() ? Text::tr("%1 of inodes").with(fullness.percentage()) : fullness.percentage();
    return fullness.isCurrent() ? share : Text::tr("was %1").with(share);
}

Text backupInShort(const DiskRow& disk, const DiskSurvey& survey) {
    if (disk.backup)
        return disk.backup->takenAt.isValid()
                   ? Text::tr("%1 old").with(roughly(ageAt(disk.backup->takenAt, survey.now)))
                   : Text::tr("age unknown");
    return disk.volume == nullptr ? Text() : survey.mayLackBackups ? Text::tr("unknown") : Text::tr("none seen");
}

std::vector<Text> particularsOf(const DiskRow& disk, const DiskSurvey& survey) {
    std::vector<Text> sentences;
    if (disk.fullness.claim != nullptr)
        sentences.push_back(Text::tr("%1.").with(disk.fullness.inWords()));
    if (const Volume* volume = disk.volume) {
        const QString place = (whereIs(disk) + ' ' + volume->path.valueOr({})).trimmed();
        sentences.push_back(
            (place.isEmpty() ? Text::tr("Volume %1 names no node or zone.") : Text::tr("Volume %1 is on %2."))
                .with(volume->name(), place));
        if (disk.claim != nullptr && !disk.claim->terminating)
            sentences.push_back(volume->isRetained() ? Text::tr("Its data stays if the claim is deleted.")
                                                     : Text::tr("Deleting the claim erases its data."));
        if (const QString handle = volume->handle.valueOr({}); !handle.isEmpty())
            sentences.push_back(Text::tr("Its volume handle in the driver %1 is %2.").with(volume->driver(), handle));
    }
    if (disk.backup)
        sentences.push_back(Text::tr("Its newest backup is %1.").with(describe(*disk.backup, survey.now)));
    if (disk.manager)
        sentences.push_back(Text::tr("It is managed by %1.").with(disk.manager->label()));
    return sentences;
}

DiskTotals DiskTotals::of(const std::vector<DiskRow>& disks) {
    DiskTotals totals;
    for (const DiskRow& disk : disks) {
        for (const auto& [counts, sum] :
             {std::pair(true, &totals.all), {disk.isUnused, &totals.unused}, {disk.isRetained, &totals.retained}}) {
            if (counts && disk.volume != nullptr) {
                ++sum->volumes;
                sum->bytes += disk.volume->bytes();
            }
        }
    }
    return totals;
}

Text DiskTotals::inWords() const {
    const auto amount = [](const Sum& sum) {
        return Text::tr("%n volume(s), %1", nullptr, sum.volumes).with(sizeInWords(sum.bytes));
    };
    return Text::tr("In all: %1. Unused: %2. Retained: %3.").with(amount(all), amount(unused), amount(retained));
}

} // namespace unknot
