#include "core/rules/scheduling/mismatch.h"

namespace unknot {

namespace {

using Reason = Mismatch::Reason;

std::vector<Reason> reasonsAgainst(const Volume& volume, const ClaimNeeds& needs, const QString& className) {
    std::vector<Reason> reasons;
    if (volume.bytes() < needs.bytes)
        reasons.push_back(Reason::Capacity);
    const Volume::Shape* shape = volume.shape.known();
    if (shape == nullptr)
        return reasons;
    if (shape->className != className || shape->attributesClass != needs.attributesClass)
        reasons.push_back(Reason::Class);
    if (!std::ranges::all_of(needs.accessModes, [&](const QString& mode) { return shape->accessModes.contains(mode); }))
        reasons.push_back(Reason::AccessModes);
    if (shape->isBlock != needs.isBlock)
        reasons.push_back(Reason::VolumeMode);
    return reasons;
}

Text inWords(Reason reason, const Volume& volume, const ClaimNeeds& needs, const QString& className) {
    const Volume::Shape shape = volume.shape.valueOr({});
    const auto both = [&](const QString& asked, const QString& given) {
        return Text::tr("the claim asks for %1, and %2 has %3").with(asked, volume.name(), given);
    };
    const auto modeOf = [](bool isBlock) { return QString(isBlock ? "volumeMode Block" : "volumeMode Filesystem"); };
    switch (reason) {
    case Reason::Capacity:
        return both(quantityOf(needs.bytes), volume.capacity);
    case Reason::AccessModes:
        return both(needs.accessModes.join(", "), shape.accessModes.join(", "));
    case Reason::Class:
        if (shape.className == className)
            return both("volumeAttributesClassName \"" + needs.attributesClass + '"',
                        '"' + shape.attributesClass + '"');
        return both("storageClassName \"" + className + '"', '"' + shape.className + '"');
    case Reason::Selector:
        return Text::tr("the claim asks for the labels %1, and %2 has {%3}")
            .with(needs.selector.value_or(Selector()).toString(), volume.name(),
                  Selector::matching(volume.labels).toString());
    case Reason::VolumeMode:
        return both(modeOf(needs.isBlock), modeOf(shape.isBlock));
    case Reason::Node:
        return Text::tr("%1 would fit, but is on no node that the pod can use").with(volume.name());
    case Reason::Taken:
        return Text::tr("%1 is %2, and its claimRef names the claim %3/%4")
            .with(volume.name(), volume.phase, volume.claimRef.ns, volume.claimRef.name);
    }
    return {};
}

} // namespace

QString nameOf(Mismatch::Reason reason) {
    switch (reason) {
    case Reason::Capacity:
        return "capacity";
    case Reason::AccessModes:
        return "access-modes";
    case Reason::Class:
        return "class";
    case Reason::Selector:
        return "selector";
    case Reason::VolumeMode:
        return "volume-mode";
    case Reason::Node:
        return "node";
    case Reason::Taken:
        return "taken";
    }
    return {};
}

std::vector<Mismatch> mismatchesOf(const Volume& volume, const ClaimNeeds& needs, const QString& className) {
    std::vector<Mismatch> mismatches;
    for (const Reason reason : reasonsAgainst(volume, needs, className))
        mismatches.push_back({volume.id, reason, inWords(reason, volume, needs, className)});
    return mismatches;
}

std::vector<Mismatch> nearestMismatches(const std::vector<const Volume*>& volumes, const ClaimNeeds& needs,
                                        bool isOutOfReach) {
    constexpr size_t mostVolumes = 3;
    constexpr size_t farthest = 2;
    struct Candidate {
        std::pair<size_t, bool> distance;
        const Volume* volume;
        std::vector<Reason> reasons;
    };
    std::vector<Candidate> candidates;
    for (const Volume* volume : volumes) {
        std::vector<Reason> reasons = reasonsAgainst(*volume, needs, needs.className);
        if (needs.selector && !needs.selector->matches(volume->labels))
            reasons.push_back(Reason::Selector);
        // One that another claim has is worth naming only if nothing else is wrong with it.
        const bool isTaken = !volume->claimRef.name.isEmpty();
        if (volume->terminating || reasons.size() > (isTaken ? 0 : farthest))
            continue;
        if (isTaken)
            reasons = {Reason::Taken};
        else if (reasons.empty() && isOutOfReach)
            reasons = {Reason::Node};
        if (!reasons.empty())
            candidates.push_back({{reasons.size(), volume->phase == u"Bound"}, volume, reasons});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::distance);
    std::vector<Mismatch> mismatches;
    for (const auto& [distance, volume, reasons] :
         std::span(candidates).first(std::min(candidates.size(), mostVolumes)))
        if (distance == candidates.front().distance)
            for (const Reason reason : reasons)
                mismatches.push_back({volume->id, reason, inWords(reason, *volume, needs, needs.className)});
    return mismatches;
}

} // namespace unknot
