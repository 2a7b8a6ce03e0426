#pragma once

#include "core/views/explore/relations.h"
#include "ui/graph/graph_panel.h"
#include "ui/places/place.h"
#include "ui/topic/inspector.h"

#include <QComboBox>

namespace unknot {

/// The graph of any namespace or object. The user walks from neighbour to neighbour, and back.
class OwnershipPlace final : public SurveyPlace {
    Q_OBJECT
public:
    OwnershipPlace(Source* source, Requests* requests);

    void walkTo(const ObjectId& id);

Q_SIGNALS:
    void nodeWanted(const unknot::ObjectId& node);

private:
    /// An object, or else a whole namespace.
    struct Stop {
        QString ns;
        std::optional<ObjectId> object;
        bool operator==(const Stop&) const = default;
    };

    void survey(const std::shared_ptr<const ScannedSnapshot>& scanned) override;
    void go(const Stop& stop);
    void goBack();
    void listNamespaces(const QStringList& names);
    void showHeading(const ScannedSnapshot& scanned);
    void showRelations(const std::shared_ptr<const Relations>& relations);

    std::vector<Stop> m_path; // The last is shown. Empty until there is a scan.
    std::map<QString, ObjectId> m_byKey;
    std::shared_ptr<const Relations> m_relations;
    QPushButton* m_back = makeIconButton("walkBack", Glyph::Back, Text::tr("Back"), [this] { goBack(); });
    QComboBox* m_namespace = named(new QComboBox, "ownershipNamespace", Text::tr("Namespace"));
    QLabel* m_name = makeLabel("objectName", {}, Emphasis::Headline);
    PillRow* m_badges = new PillRow("objectBadges", Text::tr("Kind and status"));
    QPushButton* m_drain = nullptr;
    QWidget* m_questions = nullptr;
    Banner* m_incident = new Banner("objectIncident");
    Banner* m_older = new Banner("objectOlder");
    GraphPanel* m_graph = new GraphPanel(Text::tr("Graph"));
    SentenceTree* m_neighbours = new SentenceTree("relations", Text::tr("Relations"));
    Inspector* m_inspector;
};

} // namespace unknot
