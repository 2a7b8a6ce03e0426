#include "core/views/explore/disk_overview.h"

namespace unknot {

namespace {

/// One with a disk of its own. Whether the application copies its data there, only the application knows.
bool hasAnotherReplica(const Snapshot& snapshot, const DiskRow& disk) {
    const Pod* pod = snapshot.find<Pod>(disk.claim->ns(), disk.pods.value(0)).object;
    if (pod == nullptr || pod->controller() == nullptr)
        return false;
    return std::ranges::any_of(
        snapshot.list<Pod>({.ns = pod->ns(), .owner = pod->controller()->uid}).items,
        [&](const Pod* other) { return !other->mounts.empty() && !other->mountsClaim(disk.claim->name()); });
}

} // namespace

DiskOverview DiskOverview::of(const Snapshot& snapshot, const DiskSurvey& survey) {
    DiskOverview overview;
    for (const DiskRow& disk : survey.rows) {
        if (disk.isUnused)
            overview.unused.push_back(&disk);
        if (disk.isUnused || disk.claim == nullptr || disk.volume == nullptr)
            continue;
        if (disk.fullness.usage)
            overview.measured.push_back(&disk);
        else
            ++overview.unmeasured;
        if (!disk.backup)
            overview.withoutBackup.push_back(&disk);
        if (!disk.home.empty() && !hasAnotherReplica(snapshot, disk))
            overview.withOneCopy.push_back(&disk);
    }
    std::ranges::stable_sort(overview.measured, std::greater{},
                             [](const DiskRow* each) { return each->fullness.usage.value_or(Usage()).share(); });
    for (auto* disks : {&overview.withOneCopy, &overview.withoutBackup, &overview.unused})
        std::ranges::stable_sort(*disks, std::greater{}, [](const DiskRow* each) { return each->volume->bytes(); });
    return overview;
}

} // namespace unknot
