#include "core/rules/claims/marks.h"

#include <QJsonDocument>

namespace unknot {

const QString& marks::prefixFor(const Pod& pod) {
    return redpanda::isBroker(pod) ? redpanda::markPrefix : ownPrefix;
}

bool InFlightMark::isForOwnClaimOf(const Pod& pod) const {
    return claim && claim->ns == pod.ns() && ownClaims(pod).contains(claim->name);
}

Listing<Volume> markedVolumes(const Evidence& evidence) {
    return evidence.list<Volume>({.only = Only::MarkedVolumes});
}

std::vector<InFlightMark> inFlightMarksOf(const Volume& volume) {
    std::vector<InFlightMark> result;
    if (volume.annotations.isEmpty())
        return result;
    for (const QString& prefix : marks::prefixes) {
        const QString groupKey = prefix + marks::inFlight;
        const QString claimKey = prefix + marks::claim;
        if (!volume.annotations.contains(groupKey) && !volume.annotations.contains(claimKey))
            continue;
        InFlightMark mark{&volume, prefix, GroupKey::parse(volume.annotations.value(groupKey)), std::nullopt};
        const QStringList parts = volume.annotations.value(claimKey).split('/');
        if (parts.size() == 3 && !parts.contains(QString()))
            mark.claim = {parts[0], parts[1], parts[2]};
        result.push_back(mark);
    }
    return result;
}

std::optional<RetainedVolume> RetainedVolume::of(const Volume& volume) {
    const QJsonDocument origin = QJsonDocument::fromJson(volume.annotations.value(annotation::retainedFrom).toUtf8());
    const QStringList claim = origin["claim"].toString().split('/');
    if (claim.size() != 2)
        return std::nullopt;
    return RetainedVolume{&volume,
                          claim[0],
                          claim[1],
                          origin["claimUid"].toString(),
                          origin["pod"].toString(),
                          origin["time"].toString(),
                          origin["by"] == "restore",
                          !origin[marks::wholeMember].toBool(),
                          origin["by"] == "move"};
}

Link judgeSettled(const Evidence& evidence, const InFlightMark& mark) {
    constexpr Rule rule = "settled";
    const Volume& volume = *mark.volume;
    const QString key = mark.prefix + marks::claim;
    const auto onMark = [&](Link link) {
        return std::move(link).on(volume.id, "metadata.annotations[" + key + ']', volume.annotations.value(key));
    };
    if (!mark.claim)
        return onMark(
            Link::fails(rule, Text::tr("The unbind annotation on volume %1 is malformed").with(volume.name()))
                .advising(Text::tr(
                    "This will not resolve itself. Remove Unknot's leftover annotations (plan clear-marks).")));

    const QString& name = mark.claim->name;
    const auto [claim, gap] = evidence.find<Claim>(mark.claim->ns, name);
    if (gap)
        return onMark(Link::notRead(rule, resources::claims, *gap));
    const auto unsettled = [&](Text statement) {
        return onMark(
            Link::fails(rule, std::move(statement).with(name))
                .advising(Text::tr("Wait for that unbind to finish, or plan it again for its pod. If that pod is gone "
                                   "for good, remove Unknot's leftover annotations (plan clear-marks).")));
    };
    // CloudNativePG makes no new instance while any is stuck. A wait for this one's would hold the next unbind for
    // ever.
    if (!RetainedVolume::of(volume).value_or(RetainedVolume()).isRestorable &&
        (claim == nullptr || claim->uid != mark.claim->uid)) {
        const auto [users, usersGap] = evidence.list<Pod>({.ns = mark.claim->ns, .claim = name});
        if (usersGap)
            return onMark(Link::notRead(rule, resources::pods, *usersGap));
        if (claim != nullptr || users.empty())
            return onMark(Link::holds(rule, Text::tr("Claim %1 was removed together with its instance").with(name)));
    }
    if (claim == nullptr)
        return unsettled(Text::tr("An unbind deleted claim %1, and it has not been recreated yet"));
    if (claim->terminating)
        return unsettled(Text::tr("Claim %1 is still being deleted"));
    if (claim->uid == mark.claim->uid)
        return onMark(
            Link::holds(rule, Text::tr("An unbind was started for claim %1, but never deleted it").with(name)));
    if (claim->isUnbound())
        return unsettled(Text::tr("Claim %1 was recreated after an unbind, and has no new volume yet"));
    return onMark(Link::holds(rule, Text::tr("Claim %1 has its new volume").with(name)));
}

std::optional<GroupKey> freedBy(const Volume& volume, const QString& prefix) {
    return GroupKey::parse(volume.annotations.value(prefix + marks::freed));
}

} // namespace unknot
