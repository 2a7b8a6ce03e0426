#pragma once

#include "core/views/explore/nodes.h"
#include "ui/common/sentence_tree.h"
#include "ui/session/requests.h"
#include "ui/session/source.h"

namespace unknot {

/// One node or zone: what its drain and its loss would do, its groups and its local disks.
class DomainPanel : public SentenceTree {
public:
    explicit DomainPanel(Requests* requests);

    /// The domain points into the snapshot.
    void showDomain(const std::shared_ptr<const Snapshot>& snapshot, const FailureDomain& domain, bool isZone);
    void showNone();

private:
    void fill(std::vector<Sentence> verdicts);

    std::vector<ObjectId> m_nodes;
    Sentence m_title;
    std::vector<Sentence> m_verdicts;
    std::vector<Sentence> m_contents;
    std::map<QString, ObjectId> m_byKey;
    Job m_judging;
};

} // namespace unknot
