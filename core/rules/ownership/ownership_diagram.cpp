#include "core/rules/ownership/shared_dependents.h"

#include "core/rules/ownership/collector.h"

namespace unknot {
namespace {

using EdgeStyle = Diagram::EdgeStyle;
using NodeStyle = Diagram::NodeStyle;

class OwnershipDrawing {
public:
    OwnershipDrawing(const OwnershipGraph& graph, const std::vector<SharedDependent>& hazards) : m_graph(graph) {
        for (const SharedDependent& hazard : hazards) {
            m_shared.insert(hazard.shared);
            if (graph.protectionOf(*hazard.shared) != nullptr) {
                m_diagram.add({hazard.shared->id, Text::tr("protected"), NodeStyle::New});
            } else {
                m_diagram.add(
                    {hazard.shared->id, Text::tr("deleted with %1").with(hazard.owner->name()), NodeStyle::Hazard});
                m_endangered.insert(hazard.survivingUsers.begin(), hazard.survivingUsers.end());
            }
            for (const Object* link : graph.lineage(*hazard.shared))
                m_wanted.insert(link);
        }
    }

    void draw(const Object& object, const Object* templateOwner = nullptr) {
        if (!m_drawn.insert(&object).second)
            return;
        m_diagram.add(nodeFor(object));
        drawUses(object, templateOwner);
        for (const Object* dependent : m_graph.dependents(object)) {
            if (isOfInterest(*dependent)) {
                draw(*dependent, dependent->id.kind == resources::pods.kind ? &object : nullptr);
                m_diagram.connect({object.id, dependent->id, Text::tr("owns"), EdgeStyle::Owns});
            }
        }
    }

    [[nodiscard]] Diagram take() { return std::move(m_diagram); }

private:
    [[nodiscard]] bool isOfInterest(const Object& object) const {
        return m_wanted.contains(&object) || m_endangered.contains(&object) || !m_graph.dependents(object).empty() ||
               object.id.kind == resources::accounts.kind || !object.used(resources::accounts).isEmpty();
    }

    [[nodiscard]] Diagram::Node nodeFor(const Object& object) const {
        if (m_endangered.contains(&object))
            return {object.id, Text::tr("would break"), NodeStyle::Endangered};
        return {object.id};
    }

    /// What a pod uses because of its owner's template is drawn once, from the owner.
    void drawUses(const Object& user, const Object* templateOwner) {
        for (const Object* used : m_graph.used(user)) {
            const bool isAccount = used->id.kind == resources::accounts.kind;
            const bool isShared = m_shared.contains(used);
            if ((!isAccount && !isShared) ||
                (templateOwner != nullptr && std::ranges::count(m_graph.used(*templateOwner), used) > 0))
                continue;
            m_diagram.connect({user.id, used->id, Text::tr("uses"),
                               isShared && m_endangered.contains(&user) ? EdgeStyle::Endangered : EdgeStyle::Uses});
            if (isAccount)
                drawGrants(*used);
        }
    }

    void drawGrants(const Object& account) {
        for (const Object* binding : m_graph.bindingsOf(account)) {
            m_diagram.connect({account.id, binding->id, Text::tr("named by"), EdgeStyle::Uses});
            for (const Object* role : m_graph.used(*binding))
                m_diagram.connect({binding->id, role->id, Text::tr("grants"), EdgeStyle::Uses});
        }
    }

    const OwnershipGraph& m_graph;
    Diagram m_diagram;
    ObjectSet m_shared;
    ObjectSet m_endangered;
    ObjectSet m_wanted;
    ObjectSet m_drawn;
};

} // namespace

Diagram drawOwnership(const OwnershipGraph& graph, const Objects& roots, const std::vector<SharedDependent>& hazards) {
    OwnershipDrawing drawing(graph, hazards);
    for (const Object* root : roots)
        drawing.draw(*root);
    for (const SharedDependent& hazard : hazards)
        if (hazard.peers.empty())
            for (const Object* user : hazard.survivingUsers)
                drawing.draw(*graph.lineage(*user).back());
    return drawing.take();
}

} // namespace unknot
