#pragma once

#include "core/model/evidence.h"
#include "core/model/kinds/longhorn.h"
#include "core/model/objects.h"

namespace unknot {

/// Where Longhorn keeps the data of its volumes, which their node affinity does not tell. It reads them once.
class LonghornReplicas {
public:
    explicit LonghornReplicas(const Evidence& evidence) : m_evidence(evidence) {}

    /// None also where they were not read.
    std::vector<const LonghornReplica*> healthyReplicasOf(const Volume& volume) {
        if (!std::exchange(m_isRead, true))
            for (const LonghornReplica* replica : m_evidence.list<LonghornReplica>().items)
                if (replica->holdsTheData())
                    m_byVolume[replica->volume].push_back(replica);
        return m_byVolume.value(volume.longhornVolume.valueOr({}), m_byVolume.value(volume.name()));
    }

    /// Those that have a healthy replica and are up. If none is up, those that are down.
    QStringList nodesThatServe(const Volume& volume) {
        QStringList up;
        QStringList down;
        for (const LonghornReplica* replica : healthyReplicasOf(volume))
            if (const Node* node = m_evidence.find<Node>({}, replica->node).object)
                (node->isDown() ? down : up) << node->name();
        return up.isEmpty() ? down : up;
    }

private:
    const Evidence& m_evidence;
    bool m_isRead = false;
    QHash<QString, std::vector<const LonghornReplica*>> m_byVolume;
};

} // namespace unknot
