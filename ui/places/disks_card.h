#pragma once

#include "ui/common/sentence_tree.h"
#include "ui/places/place.h"

namespace unknot {

/// The fullest disks and how they grow, those with one copy or no backup, and the unused ones.
class DisksCard final : public SurveyPlace {
public:
    DisksCard(Source* source, Requests* requests);

private:
    void survey(const std::shared_ptr<const ScannedSnapshot>& scanned) override;

    SentenceTree* m_rows = new SentenceTree("diskOverview", Text::tr("Your disks"));
    std::map<QString, ObjectId> m_disks; // By the keys of the rows.
};

} // namespace unknot
