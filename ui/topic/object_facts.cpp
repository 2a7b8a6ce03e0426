#include "ui/topic/object_facts.h"

#include "core/model/duration.h"
#include "core/reports/render/wording.h"
#include "core/rules/claims/pin.h"
#include "core/rules/deploys/managers.h"
#include "core/rules/waits/unbind_deadlock.h"
#include "core/views/explore/standing.h"

namespace unknot {

namespace {

std::vector<Text> particularsOf(const Snapshot& snapshot, const Object& object) {
    std::vector<Text> lines;
    const auto add = [&](Text sentence, const QString& value) {
        if (!value.isEmpty())
            lines.push_back(std::move(sentence).with(value));
    };
    if (const Pod* pod = object.as<Pod>()) {
        add(Text::tr("On node %1"), pod->nodeName);
        add(Text::tr("Mounts %1"), pod->used(resources::claims).join(", "));
    } else if (const Claim* claim = object.as<Claim>()) {
        add(Text::tr("Refers to volume %1"), claim->volumeName);
        if (const auto manager = Manager::above(snapshot, *claim))
            add(Text::tr("Managed by %1"), manager->label());
    } else if (const Volume* volume = object.as<Volume>()) {
        add(Text::tr("Its data is on %1"), (placeOf(*volume) + ' ' + volume->path.valueOr({})).trimmed());
        add(Text::tr("Reclaim policy %1"), volume->reclaimPolicy);
    }
    if (const OwnerReference* owner = object.controller())
        add(Text::tr("Controlled by %1"), owner->kind.name + ' ' + owner->name);
    if (const QDateTime created = object.created(); created.isValid() && created < snapshot.now())
        lines.push_back(Text::tr("Created %1 ago").with(roughly(Duration(created.msecsTo(snapshot.now())))));
    return lines;
}

} // namespace

std::vector<Sentence> factsOn(const Snapshot& snapshot, const std::optional<ObjectId>& id, const Link* link) {
    if (id && id->kind == unbindKind)
        return {{.key = "purpose",
                 .text = Text::tr(
                     "This box is the fix, not an object. Some of the pod's claims are tied to a node that the pod "
                     "cannot use, and the fix replaces those with empty ones. Its other claims stay.")}};
    std::vector<Sentence> rows;
    const Object* object = id ? snapshot.withId(*id) : nullptr;
    if (id)
        rows.push_back({.key = "object",
                        .heading = id->name,
                        .text = kindAndPlaceOf(*id),
                        .glyph = glyphOf(id->kind),
                        .tone = Tone::Info,
                        .aside = object != nullptr ? standingOf(snapshot, *object).words : Text()});
    if (link != nullptr && !link->field.isEmpty())
        rows.push_back({.key = "field",
                        .text = Text::tr("%1: %2").with(link->field, link->value.isEmpty() ? Text::tr("not set")
                                                                                           : Text(link->value)),
                        .look = Sentence::Look::Code});
    if (link != nullptr && (link->field.isEmpty() || !link->purpose.isEmpty()))
        rows.push_back({.key = "purpose", .text = link->purpose.isEmpty() ? link->statement : link->purpose});
    if (const std::vector<Text> lines = object != nullptr ? particularsOf(snapshot, *object) : std::vector<Text>();
        !lines.empty())
        rows.push_back({.key = "particulars", .text = Text::tr("%1.").with(Text::join(lines, ". "))});
    if (link == nullptr)
        rows.push_back(
            {.text = Text::tr("Select a line of the proof or a box of the graph, to see what it rests on.")});
    return rows;
}

} // namespace unknot
