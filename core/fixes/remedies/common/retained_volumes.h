#pragma once

#include "core/fixes/plans/step.h"
#include "core/model/evidence.h"

namespace unknot {

/// A volume whose claim Unknot gave up, as its `unknot/retained-from` annotation records it.
struct RetainedVolume {
    const Volume* volume = nullptr;
    QString ns;
    QString claim;
    QString claimUid;
    QString pod;
    QString time;
    bool byRestore = false;
    bool isRestorable = true;

    static std::optional<RetainedVolume> of(const Volume& volume);
    /// Any claim may have bound it and written to it since.
    [[nodiscard]] bool isFreed() const { return volume->claimRef.name.isEmpty(); }
    /// No claim has it now, though one may have it reserved.
    [[nodiscard]] bool isLeftBehind() const { return volume->phase != "Bound" || volume->claimRef.uid == claimUid; }
};

/// Those left behind. Throws Error if volumes cannot be read.
std::vector<RetainedVolume> listRetained(const Evidence& evidence);

constexpr Rule volumeFreed = "volume-freed";
Text describeFreeing(const QString& volume);

/// The code of the warning on an unbind that cannot be undone, and its reason.
inline const QString noRestore = "no-restore";
Text whyNoRestore();

/// Sets Retain, and records for good which claim the volume had. `by` names the remedy.
Step retainStep(const Evidence& evidence, const Volume& volume, const Claim& claim, const Pod& pod, const QString& by);

} // namespace unknot
