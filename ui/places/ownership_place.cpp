#include "ui/places/ownership_place.h"

#include "core/model/objects.h"
#include "core/reports/render/wording.h"
#include "core/views/explore/standing.h"
#include "ui/common/card.h"
#include "ui/common/remembered_splitter.h"
#include "ui/session/badges.h"

#include <QShortcut>

namespace unknot {

namespace {

QStringList namespacesIn(const Snapshot& snapshot) {
    QSet<QString> names;
    for (const auto& [kind, store] : snapshot.stores())
        for (const ObjectPtr& object : store.objects)
            names.insert(object->ns());
    QStringList sorted(names.begin(), names.end());
    sorted.sort();
    return sorted;
}

QString namespaceToStartIn(const ScannedSnapshot& scanned) {
    for (const TopicPtr& topic : scanned.causes)
        if (!topic->ns.isEmpty())
            return topic->ns;
    const std::vector<ObjectPtr>& pods = scanned.snapshot->store(resources::pods.kind).objects;
    return pods.empty() ? QString() : pods.front()->ns();
}

/// The worst that it is a part of.
TopicPtr incidentOf(const ScannedSnapshot& scanned, const ObjectId& id) {
    if (const auto own = std::ranges::find(scanned.scan.findings, id, &Finding::object);
        own != scanned.scan.findings.end())
        return own->topic;
    const auto drawn =
        std::ranges::find_if(scanned.causes, [&](const TopicPtr& topic) { return topic->diagram.contains(id); });
    return drawn == scanned.causes.end() ? nullptr : *drawn;
}

} // namespace

OwnershipPlace::OwnershipPlace(Source* source, Requests* requests)
    : SurveyPlace(source, requests), m_inspector(new Inspector(source, m_neighbours, Text::tr("Relations"))) {
    const auto shown = [this] { return m_path.back().object.value(); };
    m_drain = makeButton("objectDrain", Text::tr("Can it be drained?"), [=, this] { Q_EMIT nodeWanted(shown()); });
    m_questions = panel(
        row({m_drain, makeButton("objectWhy", Text::tr("Why is it stuck?"), [=] { Q_EMIT requests->why(shown()); }),
             makeButton("objectWhatIf", Text::tr("What if I delete it?"),
                        [=] { Q_EMIT requests->impact(Action::Delete, {shown()}); })}));
    m_questions->hide();
    m_namespace->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_namespace->setMinimumContentsLength(18);
    setLayout(column(
        {row({m_back, m_namespace, {m_badges, 1}, m_questions}),
         m_name,
         m_incident,
         m_older,
         {rememberedSplitter("ownership", Qt::Horizontal, {{m_graph, 820}, {card(column({m_inspector})), 340}}), 1}}));
    layout()->setContentsMargins({});
    setFocusProxy(m_neighbours);
    new QShortcut(QKeySequence::Back, this, this, [this] { goBack(); }, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::Cancel, this, this, [this] { goBack(); }, Qt::WidgetWithChildrenShortcut);

    connect(m_namespace, &QComboBox::activated, this, [this] { go({m_namespace->currentData().toString()}); });
    connect(m_graph, &GraphPanel::opened, this, &OwnershipPlace::walkTo);
    connect(m_graph, &GraphPanel::selected, this,
            [this](const ObjectId& id) { m_neighbours->selectKey(id.toString()); });
    connect(m_neighbours, &SentenceTree::chosen, this,
            [this](const QString& key) { m_graph->select(m_byKey.at(key)); });
    connect(m_neighbours, &SentenceTree::opened, this, [this](const QString& key) {
        if (const auto found = m_byKey.find(key); found != m_byKey.end())
            walkTo(ObjectId(found->second));
    });
    connect(source, &Source::statusChanged, this, [this] {
        if (m_relations && isVisible())
            m_older->say(Tone::Warning, m_source->remarkOnAgeOf(m_relations->diagram));
    });
}

void OwnershipPlace::walkTo(const ObjectId& id) {
    go({id.ns, id});
}

void OwnershipPlace::go(const Stop& stop) {
    if (m_path.empty() && stop.object)
        m_path.push_back({stop.ns});
    if (m_path.empty() || m_path.back() != stop)
        m_path.push_back(stop);
    // The last object's neighbours must not stand under this one's name.
    m_neighbours->setSentences({{.text = Text::tr("Loading…")}});
    m_graph->setDiagram({}, std::make_shared<Diagram>(), {});
    if (const auto& scanned = m_source->scanned()) {
        survey(scanned);
        m_inspector->showObject(stop.object ? stop.object : resources::namespaces.id({}, stop.ns));
    }
}

void OwnershipPlace::goBack() {
    if (m_path.size() < 2)
        return;
    m_path.pop_back();
    go(Stop(m_path.back()));
}

void OwnershipPlace::survey(const std::shared_ptr<const ScannedSnapshot>& scanned) {
    if (m_path.empty())
        return go({namespaceToStartIn(*scanned)});
    showHeading(*scanned);
    m_surveying.start(
        [snapshot = scanned->snapshot, stop = m_path.back()](const std::stop_token&) {
            const OwnershipGraph graph(*snapshot);
            const Object* object = stop.object ? snapshot->withId(*stop.object) : nullptr;
            return std::pair(
                endingInBackground<const Relations>(std::make_unique<Relations>(
                    object != nullptr ? relationsOf(graph, *object)
                    : stop.object     ? Relations{.caveats = {Text::tr("It is not among the objects that were read.")}}
                                      : relationsIn(graph, stop.ns))),
                namespacesIn(*snapshot));
        },
        [this](const auto& surveyed) {
            listNamespaces(surveyed.second);
            showRelations(surveyed.first);
            catchUp();
        },
        m_incident->reporter());
}

void OwnershipPlace::listNamespaces(const QStringList& names) {
    for (int index = 0; index < names.size(); ++index)
        if (m_namespace->itemData(index) != names[index])
            m_namespace->insertItem(
                index, names[index].isEmpty() ? Text::tr("Cluster-scoped").translated() : printable(names[index]),
                names[index]);
    while (m_namespace->count() > names.size())
        m_namespace->removeItem(m_namespace->count() - 1);
    m_namespace->setCurrentIndex(m_namespace->findData(m_path.back().ns));
}

void OwnershipPlace::showHeading(const ScannedSnapshot& scanned) {
    const auto& [ns, id] = m_path.back();
    m_back->setEnabled(m_path.size() > 1);
    m_questions->setVisible(id.has_value());
    m_drain->setVisible(id && id->kind == resources::nodes.kind);
    setText(m_name, id             ? Text(id->name)
                    : ns.isEmpty() ? Text::tr("Who owns what outside any namespace")
                                   : Text::tr("Who owns what in %1").with(ns));
    std::vector<Pill> pills;
    if (id)
        pills.push_back({id->kind.name, Tone::Info, glyphOf(id->kind)});
    if (const Object* object = id ? scanned.snapshot->withId(*id) : nullptr)
        if (const auto [words, isTroubled] = standingOf(*scanned.snapshot, *object); !words.isEmpty())
            pills.push_back(
                {words, isTroubled ? Tone::Warning : Tone::Neutral, isTroubled ? Glyph::Warning : Glyph::Dot});
    m_badges->setPills(pills);
    const TopicPtr incident = id ? incidentOf(scanned, *id) : nullptr;
    if (!incident)
        return m_incident->hide();
    const auto own = std::ranges::find(scanned.scan.findings, *id, &Finding::object);
    m_incident->say(badgeOf(incident->severity()).tone,
                    own != scanned.scan.findings.end() && own->wait ? own->wait->text : incident->headline,
                    {{"openIncident", Text::tr("Open the incident"),
                      [this, key = incident->key] { Q_EMIT m_requests->topic(key); }}});
}

void OwnershipPlace::showRelations(const std::shared_ptr<const Relations>& relations) {
    constexpr size_t mostInASection = 120;
    const auto& [ns, id] = m_path.back();
    m_relations = relations;
    m_source->keepLive(relations->diagram);
    m_byKey.clear();
    std::vector<Sentence> rows;
    for (const auto& [title, ifEmpty, neighbours] : relations->sections) {
        rows.push_back(Sentence::section(title, QString::number(neighbours.size())));
        if (neighbours.empty())
            rows.push_back({.text = ifEmpty});
        const size_t count = std::min(neighbours.size(), mostInASection / (id ? 2 : 1));
        for (const auto& [other, note, isTroubled] : std::span(neighbours).first(count)) {
            rows.push_back({.key = other.toString(),
                            .heading = other.name,
                            .text = other.ns == ns ? Text(other.kind.name) : kindAndPlaceOf(other),
                            .glyph = isTroubled ? Glyph::Warning : glyphOf(other.kind),
                            .tone = isTroubled ? Tone::Warning : Tone::Info,
                            .aside = note});
            m_byKey[other.toString()] = other;
        }
        if (count < neighbours.size())
            rows.push_back({.text = Text::tr("… and %1 more").with(QString::number(neighbours.size() - count))});
    }
    rows.push_back(Sentence::section(Text::tr("Limits")));
    for (const Text& caveat : relations->caveats)
        rows.push_back({.text = caveat});
    if (relations->caveats.empty())
        rows.pop_back();
    m_neighbours->setSentences(rows);
    const bool isNew = m_graph->key().isEmpty();
    m_graph->setDiagram(id ? id->toString() : "namespace " + ns, {relations, &relations->diagram},
                        {.snapshot = m_source->snapshot(), .runsSideways = true});
    if (isNew)
        m_graph->select(id);
}

} // namespace unknot
