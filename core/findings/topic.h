#pragma once

#include "core/plans/remedy.h"

namespace unknot {

struct FindingType {
    enum class Harm { Outage, Risk };

    QString name; // For programs.
    Text label;
    Harm harm = Harm::Risk;
};

/// Something to look at: a sentence, its picture, its proof and what can be done. Outlives its snapshot.
struct Topic {
    QString key;                       // The same from scan to scan.
    const FindingType* type = nullptr; // Null if nothing is wrong.
    QString ns;
    Text title;
    Text subtitle;
    Text headline;
    Text advice;
    Diagram diagram;
    std::vector<Link> proof;
    std::vector<Warning> warnings;
    std::vector<Offer> offers;
    std::optional<PlanRequest> diagnosis;   // The plan whose verdict it shows, whether or not that is on offer.
    std::optional<ObjectId> unscheduledPod; // If it is about one.
    bool countsDown = false;                // Time alone will soon change it.

    /// Null where the user has to choose.
    [[nodiscard]] const Offer* suggestion() const {
        return !offers.empty() && offers.front().isSuggested ? &offers.front() : nullptr;
    }
    /// Something is down already, as opposed to at risk.
    [[nodiscard]] bool isOutage() const { return type != nullptr && type->harm == FindingType::Harm::Outage; }
};

using TopicPtr = std::shared_ptr<const Topic>;

struct Finding {
    ObjectId object;
    QString verdict; // Of its topic's diagnosis, if there is one.
    QDateTime healsAt;
    TopicPtr topic; // Shared by the findings that have one cause.
};

} // namespace unknot
