#include "core/views/findings/impact_topic.h"

namespace unknot {

namespace {

const FindingType erasesVolume{"erases", Text::tr("Erases a volume"), Severity::DataAtRisk};
const FindingType losesVolume{"out-of-reach", Text::tr("Puts a volume out of reach"), Severity::DataAtRisk};
const FindingType mayEraseVolume{"may-erase", Text::tr("May erase a volume"), Severity::DataAtRisk};
const FindingType startsWithoutData{"starts-empty", Text::tr("Starts without its data"), Severity::DataAtRisk};
const FindingType changeAboveData{"not-understood", Text::tr("Effect unknown"), Severity::DataAtRisk};
const FindingType strandsPod{"stranded", Text::tr("Strands a pod"), Severity::Outage};
const FindingType changeNotUnderstood{"not-understood", Text::tr("Effect unknown"), Severity::Hazard};
const FindingType unnamesVolume{"unnamed", Text::tr("Leaves an orphaned disk"), Severity::Hazard};
const FindingType breaksSurvivor{"breaks", Text::tr("Breaks a remaining object"), Severity::Hazard};
const FindingType drainBlocked{"blocked", Text::tr("Blocked by a disruption budget"), Severity::Hazard};

/// The warnings that are findings, by their codes.
const FindingType* typeOfWarning(const QString& code) {
    static const std::array hazards{FindingType{"erases-snapshot", Text::tr("Erases a snapshot")},
                                    FindingType{"immutable", Text::tr("Fails on an immutable field")},
                                    FindingType{"retention-policy", Text::tr("Sets a retention policy")},
                                    FindingType{"loses-retain", Text::tr("No longer retained")}};
    const auto* found = std::ranges::find(hazards, code, &FindingType::name);
    return found != hazards.end() ? found : code == startsWithoutData.name ? &startsWithoutData : nullptr;
}

const FindingType* typeOfFate(const Impact::Disk& disk) {
    switch (disk.fate) {
    case VolumeFate::Fate::Destroyed:
        return disk.isEphemeral ? nullptr : &erasesVolume;
    case VolumeFate::Fate::OutOfReach:
        return &losesVolume;
    case VolumeFate::Fate::Unnamed:
        return &unnamesVolume;
    case VolumeFate::Fate::Released:
        break;
    }
    return nullptr;
}

void addUnreadOf(const Impact& impact, Scan& scan) {
    scan.unread = impact.unseen;
    for (const auto& [resource, gap] : impact.dataDoubts.entries()) {
        if (!gap.wasRead)
            scan.unread.push_back({resource->kind, {}, gap});
        else if (resource != &resources::definitions) // That one stands for `unseen`.
            scan.coverage.shortfalls.push_back(Text::tr("%1.").with(gap.cause));
    }
    scan.unreported.unread = scan.unread;
}

} // namespace

Scan findingsOf(const Impact& impact) {
    Scan scan;
    std::set<std::pair<QString, ObjectId>> seen;
    const auto add = [&](const FindingType* type, const ObjectId& object) {
        if (type != nullptr && seen.emplace(type->name, object).second)
            scan.findings.push_back({.object = object, .topic = std::make_shared<const Topic>(Topic{.type = type})});
    };
    // A claim's name is the same in every cluster, and a volume's is not.
    for (const Impact::Disk& disk : impact.disks)
        add(typeOfFate(disk), disk.cause && disk.cause->kind == resources::claims.kind ? *disk.cause : disk.id);
    for (const Warning& loss : impact.possibleLosses)
        add(loss.code == changeAboveData.name ? &changeAboveData : &mayEraseVolume, loss.object.value_or(ObjectId()));
    for (const Warning& warning : impact.warnings)
        add(typeOfWarning(warning.code), warning.object.value_or(ObjectId()));
    for (const auto& [type, remarks] :
         {std::pair(&strandsPod, &impact.stranded), std::pair(&changeNotUnderstood, &impact.notUnderstood),
          std::pair(&drainBlocked, &impact.blockedBy)})
        for (const Impact::Remark& each : *remarks)
            add(type, each.id);
    for (const Impact::Casualty& each : impact.broken)
        add(&breaksSurvivor, each.id);
    addUnreadOf(impact, scan);
    return scan;
}

} // namespace unknot
