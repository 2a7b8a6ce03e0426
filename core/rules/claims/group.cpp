#include "core/rules/claims/group.h"

#include <algorithm>

namespace unknot {
namespace {

bool hasInstance(const Pod& pod) {
    return !pod.labels.value(instanceLabel).isEmpty();
}

QStringList templatesOf(const Pod& pod) {
    QStringList names = ownClaims(pod);
    for (QString& name : names)
        name = templateOfClaim(pod, name);
    return names;
}

void readByStatefulSet(const Evidence& evidence, const Pod& pod, const QString& setName, Group& group) {
    const auto [set, setGap] = evidence.find<StatefulSet>(pod.ns(), setName);
    group.pods = evidence.list<Pod>({pod.ns(), set != nullptr ? set->selector : Selector()});
    std::erase_if(group.pods.items, [&](const Pod* other) {
        const OwnerReference* owner = statefulSetOf(*other);
        return owner == nullptr || owner->name != setName;
    });

    // Without the StatefulSet, the pod's own volumes tell the names of its templates.
    const QStringList templates = (set != nullptr ? set->claimTemplates : QStringList()) + templatesOf(pod);
    group.claims = evidence.list<Claim>({pod.ns()});
    std::erase_if(group.claims.items, [&](const Claim* claim) {
        return std::ranges::none_of(
            templates, [&](const QString& name) { return ordinalOf(claim->name(), name + '-' + setName).has_value(); });
    });
    if (!group.claims.gap)
        group.claims.gap = setGap;
}

void addOwnClaims(const Evidence& evidence, Group& group) {
    auto& claims = group.claims.items;
    for (const Pod* member : group.pods.items) {
        for (const QString& name : ownClaims(*member)) {
            if (!group.owners.contains(name))
                group.owners.insert(name, member);
            const auto [claim, gap] = evidence.find<Claim>(member->ns(), name);
            if (claim != nullptr)
                claims.push_back(claim);
            else if (gap)
                group.claims.gap = gap;
        }
    }
    std::ranges::sort(claims, std::less{}, &Claim::name);
    claims.erase(std::ranges::unique(claims).begin(), claims.end());
}

} // namespace

const OwnerReference* statefulSetOf(const Pod& pod) {
    const OwnerReference* owner = pod.controller();
    return owner != nullptr && owner->apiVersion == "apps/v1" && owner->kind.name == "StatefulSet" ? owner : nullptr;
}

const StatefulSet* findStatefulSetOf(const Evidence& evidence, const Pod& pod) {
    const OwnerReference* owner = statefulSetOf(pod);
    return owner != nullptr ? evidence.find<StatefulSet>(pod.ns(), owner->name).object : nullptr;
}

GroupKey GroupKey::of(const Pod& pod) {
    if (const Maker* maker = Maker::operatorOf(pod))
        return {pod.ns(), pod.labels.value(maker->clusterLabel)};
    if (hasInstance(pod))
        return {pod.ns(), pod.labels.value(instanceLabel)};
    const OwnerReference* set = statefulSetOf(pod);
    return {pod.ns(), set != nullptr ? set->name : pod.name()};
}

std::optional<GroupKey> GroupKey::parse(const QString& written) {
    const QStringList parts = written.split('/');
    if (parts.size() < 3 || parts.last().isEmpty() || parts[parts.size() - 2].isEmpty())
        return std::nullopt;
    return GroupKey{parts[parts.size() - 2], parts.last()};
}

Group Group::of(const Evidence& evidence, const Pod& pod) {
    Group group{GroupKey::of(pod), {}, {}};
    if (const Maker* maker = Maker::operatorOf(pod); maker != nullptr || hasInstance(pod)) {
        const Query members{pod.ns(),
                            Selector::equals(maker != nullptr ? maker->clusterLabel : instanceLabel, group.key.name)};
        group.pods = evidence.list<Pod>(members);
        group.claims = evidence.list<Claim>(members);
    } else if (const OwnerReference* set = statefulSetOf(pod)) {
        readByStatefulSet(evidence, pod, set->name, group);
    }
    group.hasStray = std::ranges::count(group.pods.items, pod.name(), &Pod::name) == 0;
    if (group.hasStray)
        group.pods.items.push_back(&pod);
    addOwnClaims(evidence, group);
    return group;
}

QString Group::recipeOf(const Pod& pod) {
    const Maker* maker = Maker::operatorOf(pod);
    const QString source = maker != nullptr   ? maker->clusterLabel
                           : hasInstance(pod) ? instanceLabel
                                              : "set " + templatesOf(pod).join(' ');
    return GroupKey::of(pod).toString(source);
}

QString templateOfClaim(const Pod& pod, QString claim) {
    claim.chop(isReplacedWhole(pod) ? claim.size() : pod.name().size() + 1);
    return claim;
}

bool isUp(const Pod& pod) {
    return pod.ready && pod.isLive();
}

AwaitedSibling siblingAwaitedBy(const Evidence& evidence, const StatefulSet& set, const QString& pod,
                                const std::function<bool(const Pod&)>& countsAsUp) {
    for (int lower = set.firstOrdinal; set.orderedReady && lower < ordinalOf(pod, set.name()); ++lower) {
        const QString name = set.name() + '-' + QString::number(lower);
        const auto [sibling, gap] = evidence.find<Pod>(set.ns(), name);
        if (gap)
            return {.gap = gap};
        if (sibling == nullptr || !countsAsUp(*sibling))
            return {name};
    }
    return {};
}

bool runsTheSameApplication(const Pod& pod, const Pod& member) {
    if (Maker::operatorOf(pod) != nullptr)
        return true;
    const QString name = pod.labels.value(nameLabel);
    return (!name.isEmpty() && member.labels.value(nameLabel) == name) ||
           (pod.controller() != nullptr && member.controller() != nullptr &&
            pod.controller()->uid == member.controller()->uid);
}

} // namespace unknot
