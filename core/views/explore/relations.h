#pragma once

#include "core/model/diagram.h"
#include "core/rules/ownership/ownership_graph.h"

namespace unknot {

/// Who owns and who uses what, around one object or in one namespace. It outlives its snapshot.
struct Relations {
    struct Neighbour {
        ObjectId id;
        Text note;
        bool isTroubled = false;
    };
    struct Section {
        Text title;
        Text ifEmpty;
        std::vector<Neighbour> neighbours;
    };

    Diagram diagram;
    std::vector<Section> sections;
    std::vector<Text> caveats; // What could be missing, and why.
};

/// Its owners and dependents, what it uses, and its users with their owners.
Relations relationsOf(const OwnershipGraph& graph, const Object& named);

/// Each top owner with all below it, and what those use. The empty namespace means the cluster-scoped objects.
Relations relationsIn(const OwnershipGraph& graph, const QString& ns);

} // namespace unknot
