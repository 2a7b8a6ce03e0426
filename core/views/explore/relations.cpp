#include "core/views/explore/relations.h"

#include "core/model/objects.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/deploys/managers.h"
#include "core/views/explore/standing.h"

namespace unknot {

namespace {

constexpr size_t mostGroupsDrawn = 12;

/// Kubernetes gives these to every pod, so they would tie every group to every other.
bool isEverywhere(const Object& object) {
    return object.owners.empty() && (object.id == resources::accounts.id(object.ns(), "default") ||
                                     object.id == resources::configMaps.id(object.ns(), "kube-root-ca.crt"));
}

class RelationsDrawing {
public:
    explicit RelationsDrawing(const OwnershipGraph& graph) : m_graph(graph) {}

    [[nodiscard]] Relations::Neighbour neighbour(const Object& object) const {
        auto [words, isTroubled] = standingOf(m_graph.snapshot(), object);
        if (const Claim* claim = object.as<Claim>())
            if (const auto manager = Manager::above(m_graph.snapshot(), *claim))
                words = words.isEmpty() ? manager->label() : Text::join({words, manager->label()}, " · ");
        return {object.id, words.isEmpty() && m_graph.protectionOf(object) != nullptr ? Text::tr("protected") : words,
                isTroubled};
    }

    [[nodiscard]] Relations::Section section(Text title, Text ifEmpty, const Objects& objects) const {
        Relations::Section made{std::move(title), std::move(ifEmpty)};
        for (const Object* object : objects)
            made.neighbours.push_back(neighbour(*object));
        return made;
    }

    /// Also those that are gone, or were not read.
    [[nodiscard]] std::vector<Relations::Neighbour> ownersOf(const Object& object) const {
        std::vector<Relations::Neighbour> owners;
        for (const OwnerReference& reference : object.owners) {
            const auto [state, owner] = m_graph.resolve(object, reference);
            owners.push_back(owner != nullptr
                                 ? neighbour(*owner)
                                 : Relations::Neighbour{{reference.kind, object.ns(), reference.name},
                                                        state == OwnershipGraph::OwnerState::Gone ? Text::tr("gone")
                                                        : state == OwnershipGraph::OwnerState::Unknown
                                                            ? Text::tr("not read")
                                                            : Text::tr("out of reach"),
                                                        true});
        }
        return owners;
    }

    void add(const Object& object) {
        if (m_diagram.contains(object.id))
            return;
        const Object* top = m_graph.lineage(object).back();
        add(neighbour(object), m_graph.dependents(*top).empty() ? std::nullopt : std::optional(top->id));
    }

    void drawUpwards(const Object& object) {
        for (const Object* each : m_graph.lineage(object))
            add(*each);
        for (const Object* each : m_graph.lineage(object)) {
            for (const Relations::Neighbour& owner : ownersOf(*each)) {
                add(owner, std::nullopt);
                m_diagram.connect({owner.id, each->id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
            }
        }
    }

    void drawDownwards(const Object& object) {
        if (!m_descended.insert(&object).second)
            return;
        add(object);
        for (const Object* used : m_graph.used(object))
            if (!isEverywhere(*used))
                drawUse(object, *used);
        for (const Object* dependent : m_graph.dependents(object)) {
            drawDownwards(*dependent);
            m_diagram.connect({object.id, dependent->id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
        }
    }

    /// What comes from an owner's template is drawn once, from that owner.
    void drawUse(const Object& user, const Object& used) {
        for (const Object* owner : m_graph.owners(user))
            if (m_diagram.contains(owner->id) && std::ranges::count(m_graph.used(*owner), &used) > 0)
                return;
        add(used);
        m_diagram.connect({user.id, used.id, Text::tr("uses"), Diagram::EdgeStyle::Uses});
    }

    [[nodiscard]] Diagram take() { return std::move(m_diagram); }

private:
    void add(const Relations::Neighbour& box, const std::optional<ObjectId>& group) {
        m_diagram.add(
            {box.id, box.note, box.isTroubled ? Diagram::NodeStyle::Endangered : Diagram::NodeStyle::Plain, {}, group});
    }

    const OwnershipGraph& m_graph;
    Diagram m_diagram;
    std::set<const Object*> m_descended;
};

void noteUnreadKinds(const Snapshot& snapshot, const QString& ns, Relations& relations) {
    QStringList names;
    for (const UnreadKind& each : snapshot.unread(namespacesAround(ns)))
        names << each.kind.name;
    names.removeDuplicates();
    if (!names.isEmpty())
        relations.caveats.push_back(Text::tr("Not read, and so not shown: %1.").with(names.join(", ")));
}

/// Those that it names and that are not there, too.
Relations::Section usedBy(const OwnershipGraph& graph, const RelationsDrawing& drawing, const Object& object) {
    Objects used = graph.used(object);
    for (const ObjectId& id : object.references.valueOr({}))
        if (const Object* named = graph.snapshot().withId(id); named != nullptr && std::ranges::count(used, named) == 0)
            used.push_back(named);
    Relations::Section section = drawing.section(Text::tr("Uses"), Text::tr("Nothing that Unknot reads"), used);
    for (const auto& [resource, name] : object.uses)
        if (const auto [found, gap] = graph.snapshot().findObject(*resource, object.ns(), name); found == nullptr)
            section.neighbours.push_back(
                {resource->id(object.ns(), name), gap ? Text::tr("not read") : Text::tr("missing"), true});
    return section;
}

} // namespace

Relations relationsOf(const OwnershipGraph& graph, const Object& named) {
    const Object& object = graph.canonical(named);
    RelationsDrawing drawing(graph);
    drawing.drawUpwards(object);
    Objects users = graph.users(object);
    if (object.as<Node>() != nullptr)
        std::ranges::copy(graph.snapshot().listObjects(resources::pods, {.node = object.name()}).items,
                          std::back_inserter(users));
    for (const Object* user : users)
        drawing.drawUpwards(*user);
    for (const Object* user : users)
        drawing.drawUse(*user, object);
    for (const ObjectId& id : object.references.valueOr({}))
        if (const Object* other = graph.snapshot().withId(id))
            drawing.drawUse(object, *other);
    drawing.drawDownwards(object);
    for (const Object* claim : graph.used(object))
        if (claim->as<Claim>() != nullptr)
            drawing.drawDownwards(*claim);

    Relations relations{
        drawing.take(),
        {{Text::tr("Owned by"), Text::tr("It has no owner"), drawing.ownersOf(object)},
         drawing.section(Text::tr("Owns"), Text::tr("Nothing that was read"), graph.dependents(object)),
         drawing.section(Text::tr("Used by"), Text::tr("Nothing refers to it in the fields that Unknot reads"), users),
         usedBy(graph, drawing, object)}};
    Doubts doubts;
    doubtUsersOf(graph.snapshot(), {&object}, doubts);
    QStringList kinds;
    for (const Doubts::Entry& each : doubts.entries())
        kinds << each.resource->kind.name;
    if (!kinds.isEmpty())
        relations.caveats.push_back(
            Text::tr("Objects of these kinds could use it, but were not read: %1.").with(kinds.join(", ")));
    noteUnreadKinds(graph.snapshot(), object.ns(), relations);
    relations.caveats.push_back(caveatOnCustomResources());
    return relations;
}

Relations relationsIn(const OwnershipGraph& graph, const QString& ns) {
    Objects tops;
    Objects others;
    for (const auto& [kind, store] : graph.snapshot().stores())
        for (const ObjectPtr& object : store.objects)
            if (object->ns() == ns && &graph.canonical(*object) == object.get() && graph.owners(*object).empty() &&
                kind.name != u"Event")
                (!graph.dependents(*object).empty() || kind == resources::pods.kind ? tops : others)
                    .push_back(object.get());
    RelationsDrawing drawing(graph);
    for (const Object* top : std::span(tops).first(std::min(tops.size(), mostGroupsDrawn))) {
        drawing.drawUpwards(*top);
        drawing.drawDownwards(*top);
    }
    Relations relations{drawing.take(),
                        {drawing.section(Text::tr("Top owners"), Text::tr("Nothing that was read"), tops),
                         drawing.section(Text::tr("Without an owner"), Text::tr("Nothing that was read"), others)}};
    if (tops.size() > mostGroupsDrawn)
        relations.caveats.push_back(Text::tr("The graph shows the first %1 of %2 top owners. Open any from the list.")
                                        .with(QString::number(mostGroupsDrawn), QString::number(tops.size())));
    noteUnreadKinds(graph.snapshot(), ns, relations);
    return relations;
}

} // namespace unknot
