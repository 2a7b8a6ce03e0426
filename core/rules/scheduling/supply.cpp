#include "core/rules/scheduling/supply.h"

namespace unknot {

namespace {

bool fits(const Volume& volume, const Volume::Shape& shape, const ClaimNeeds& needs) {
    return volume.bytes() >= needs.bytes && shape.isBlock == needs.isBlock &&
           shape.attributesClass == needs.attributesClass &&
           std::ranges::all_of(needs.accessModes,
                               [&](const QString& mode) { return shape.accessModes.contains(mode); });
}

/// Of several defaults, the newest.
const StorageClass* defaultAmong(const std::vector<const StorageClass*>& classes, Doubts& doubts) {
    const StorageClass* chosen = nullptr;
    for (const StorageClass* each : classes)
        if (const auto* how = doubts.field(each->provisioning, resources::storageClasses);
            how != nullptr && how->isDefault && (chosen == nullptr || each->created() > chosen->created()))
            chosen = each;
    return chosen;
}

} // namespace

std::optional<Text> misfitOf(const Volume& volume, const ClaimNeeds& needs, const QString& className) {
    const Volume::Shape* shape = volume.shape.known();
    if (volume.bytes() < needs.bytes)
        return Text::tr("the volume has %1, and the claim asks for %2")
            .with(sizeInWords(volume.bytes()), sizeInWords(needs.bytes));
    if (shape != nullptr && shape->className != className)
        return Text::tr("the volume has the class \"%1\", and the claim \"%2\"").with(shape->className, className);
    if (shape != nullptr && shape->attributesClass != needs.attributesClass)
        return Text::tr("the volume has the VolumeAttributesClass \"%1\", and the claim \"%2\"")
            .with(shape->attributesClass, needs.attributesClass);
    if (shape != nullptr && !fits(volume, *shape, needs))
        return Text::tr("their access modes or volume modes differ");
    return std::nullopt;
}

Supply::Source Supply::sourceOf(const QString& ns, const ClaimNeeds& needs) {
    const auto [entry, isNew] = m_sources.try_emplace({ns, needs.name}, Source{needs.className});
    Source& source = entry->second;
    if (!isNew)
        return source;
    if (needs.takesDefaultClass) {
        const auto [classes, gap] = m_evidence.list<StorageClass>();
        source.storageClass = defaultAmong(classes, m_doubts);
        source.className = source.storageClass != nullptr ? source.storageClass->name() : QString();
        source.isKnown = !m_doubts.note(resources::storageClasses, gap);
    } else if (!needs.className.isEmpty()) {
        const auto [found, gap] = m_evidence.find<StorageClass>({}, needs.className);
        source.storageClass = found;
        source.isKnown = !m_doubts.note(resources::storageClasses, gap);
    }
    for (const Volume* volume : m_doubts.items(m_evidence.list<Volume>({.only = Only::UnclaimedVolumes}))) {
        const auto* shape = m_doubts.field(volume->shape, resources::volumes);
        if (volume->terminating || (shape != nullptr && !fits(*volume, *shape, needs)))
            continue;
        if (volume->claimRef.ns == ns && volume->claimRef.name == needs.name)
            source.reserved = volume;
        else if (volume->claimRef.name.isEmpty() && volume->phase == "Available" && shape != nullptr &&
                 shape->className == source.className && (!needs.selector || needs.selector->matches(volume->labels)))
            source.free.push_back(volume);
    }
    std::ranges::stable_sort(source.free, std::less{}, &Volume::bytes);
    return source;
}

std::optional<Supply::Lack> Supply::lackOfProvisioning(const Node& node, const ClaimNeeds& needs, const Source& source,
                                                       double bytesOfClass) {
    if (!source.isKnown)
        return std::nullopt;
    if (source.storageClass == nullptr)
        return Lack{source.className.isEmpty()
                        ? Text::tr("claim %1 would have no StorageClass, and no free volume fits it").with(needs.name)
                        : Text::tr("StorageClass %1 does not exist, and no free volume fits claim %2")
                              .with(source.className, needs.name)};
    const auto* how = m_doubts.field(source.storageClass->provisioning, resources::storageClasses);
    if (how == nullptr)
        return std::nullopt;
    if (how->provisioner.isEmpty())
        return Lack{Text::tr("StorageClass %1 has no provisioner, and no free volume there fits claim %2")
                        .with(source.className, needs.name)};
    if (needs.selector)
        return Lack{Text::tr("claim %1 has a selector, which provisioners refuse, and no free volume there fits it")
                        .with(needs.name)};
    if (!matchesAnyTerm(how->allowedTopologies, node))
        return Lack{Text::tr("the allowedTopologies of StorageClass %1 rule it out").with(source.className), true};
    const auto [driver, gap] = m_evidence.find<Driver>({}, how->provisioner);
    // A name with a slash is no CSI driver's.
    if (how->provisioner.contains('/') || m_doubts.note(resources::drivers, gap) || driver == nullptr ||
        !driver->reportsCapacity)
        return std::nullopt;
    const auto [capacities, capacityGap] = m_evidence.list<StorageCapacity>();
    const auto suffices = [&](const StorageCapacity* each) {
        return each->className == source.className && each->nodes && each->nodes->matches(node.labels) &&
               each->largestVolume.value_or(each->bytes) >= needs.bytes &&
               (each->bytes <= 0 || each->bytes >= bytesOfClass);
    };
    if (std::ranges::any_of(capacities, suffices) || m_doubts.note(resources::storageCapacities, capacityGap))
        return std::nullopt;
    return Lack{
        Text::tr("StorageClass %1 reports no capacity of %2 there").with(source.className, sizeInWords(bytesOfClass))};
}

std::optional<Supply::Lack> Supply::lackOn(const Node& node, const Newcomer& newcomer, bool takes) {
    std::set<const Volume*> used;
    Amounts provisioned;
    std::vector<Newcomer::NewClaim> claims = newcomer.unbound;
    std::ranges::stable_sort(claims, std::less{}, [](const Newcomer::NewClaim& each) { return each.needs.bytes; });
    for (const auto& [needs, selectedNode] : claims) {
        if (!selectedNode.isEmpty() && selectedNode != node.name())
            return Lack{Text::tr("claim %1 is promised to node %2").with(needs.name, selectedNode), true};
        const Source source = sourceOf(newcomer.id.ns, needs);
        if (!needs.volumeName.isEmpty() && (source.reserved == nullptr || source.reserved->name() != needs.volumeName))
            return Lack{Text::tr("claim %1 names the volume %2, which is not reserved for it")
                            .with(needs.name, needs.volumeName)};
        if (const QString clone = needs.source.section(' ', 1);
            needs.source.section(' ', 0, 0) == resources::claims.kind.name &&
            m_evidence.find<Claim>(newcomer.id.ns, clone).isAbsent())
            return Lack{Text::tr("claim %1 is to be a copy of claim %2, which does not exist").with(needs.name, clone)};
        if (source.reserved != nullptr) {
            if (!matchesAnyTerm(source.reserved->requiredNodeAffinity, node))
                return Lack{Text::tr("volume %1 is reserved for claim %2, and is elsewhere")
                                .with(source.reserved->name(), needs.name),
                            true};
            continue;
        }
        const auto free = std::ranges::find_if(source.free, [&](const Volume* volume) {
            return !used.contains(volume) && !m_taken.contains(volume) &&
                   matchesAnyTerm(volume->requiredNodeAffinity, node);
        });
        if (free != source.free.end() && selectedNode.isEmpty())
            used.insert(*free);
        else if (auto lack = lackOfProvisioning(node, needs, source, provisioned[source.className] += needs.bytes))
            return lack;
    }
    if (takes)
        m_taken.merge(used);
    return std::nullopt;
}

} // namespace unknot
