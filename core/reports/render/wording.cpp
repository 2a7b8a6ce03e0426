#include "core/reports/render/wording.h"

#include "core/reports/render/commands.h"
#include "core/views/findings/scan.h"

namespace unknot {

QString symbolOf(Truth truth) {
    switch (truth) {
    case Truth::Holds:
        return "✓";
    case Truth::Fails:
        return "✗";
    case Truth::Unknown:
        return "?";
    }
    return {};
}

Text describeOutcome(Outcome outcome) {
    switch (outcome) {
    case Outcome::Done:
        return Text::tr("Done");
    case Outcome::Refused:
        return Text::tr("Refused");
    case Outcome::Reverted:
        return Text::tr("Reverted");
    case Outcome::TimedOut:
        return Text::tr("Timed out");
    case Outcome::Failed:
        return Text::tr("Failed");
    case Outcome::Paused:
        return Text::tr("Paused");
    case Outcome::Saved:
        return Text::tr("Saved diagnosis");
    case Outcome::Interrupted:
        return Text::tr("Not finished");
    }
    return {};
}

Text describeChange(const Change& change) {
    if (change.after.isEmpty())
        return Text::tr("%1: remove %2").with(change.field, change.before);
    if (change.before.isEmpty() || change.before == change.after)
        return Text::tr("%1: %2").with(change.field, change.after);
    return Text::tr("%1: %2 → %3").with(change.field, change.before, change.after);
}

Text kindAndPlaceOf(const ObjectId& id) {
    return id.ns.isEmpty() ? Text(id.kind.name) : Text::tr("%1 in %2").with(id.kind.name, id.ns);
}

QString nameOfUnread(const Kind& kind) {
    return kind == Kind::anyOf(kind.group) ? kind.qualified() : kind.name;
}

std::vector<Text> memberColumns() {
    return {Text::tr("Member"), Text::tr("Node"), Text::tr("Ready"), Text::tr("Its answer")};
}

std::vector<Text> cellsOf(const ReplicaReport::Member& member) {
    return {member.pod, member.node.isEmpty() ? Text::tr("no node") : Text(member.node),
            member.isReady ? Text::tr("yes") : Text::tr("no"), member.said};
}

std::vector<StepLeft> commandsOf(const ReplicaReport& report) {
    std::vector<StepLeft> commands;
    if (report.answer != ReplicaAnswer::Safe && !report.checkByHand.isEmpty())
        commands.push_back({Text::tr("Check by hand:"), report.checkByHand});
    for (const auto& [text, command] : report.afterwards)
        commands.push_back({Text::tr("Afterwards: %1").with(text), command});
    return commands;
}

Text describeFit(const NodeFit& fit) {
    return fit.obstacles.empty() ? Text::tr("Unknot sees no obstacle") : Text::join(fit.obstacles, "; ");
}

std::vector<Text> describeUnread(const std::vector<UnreadKind>& unread) {
    struct Alike {
        std::tuple<Gap::Reason, QString, QString, bool> likeness;
        const UnreadKind* first = nullptr;
        std::vector<Kind> kinds;
    };
    std::vector<Alike> groups;
    for (const UnreadKind& each : unread) {
        const bool failed = each.gap.reason == Gap::Reason::Failed;
        const std::tuple likeness(each.gap.reason, consequenceOfUnread(each.kind).english(),
                                  failed ? each.gap.cause.english() : QString(), !failed && needsSnapshot(each.kind));
        auto group = std::ranges::find(groups, likeness, &Alike::likeness);
        if (group == groups.end())
            group = groups.insert(group, {likeness, &each, {}});
        if (std::ranges::count(group->kinds, each.kind) == 0)
            group->kinds.push_back(each.kind);
    }
    std::vector<Text> sentences;
    for (const auto& [likeness, first, kinds] : groups) {
        QStringList names;
        for (const Kind& kind : kinds)
            names << nameOfUnread(kind);
        const Text consequence = consequenceOfUnread(first->kind);
        sentences.push_back(
            first->gap.reason == Gap::Reason::NotCollected
                ? Text::tr("The source has no list of %1, so %2. To collect: %3")
                      .with(names.join(", "), consequence, collectCommand(kinds))
                : Text::tr("%1 could not be read, so %2: %3").with(names.join(", "), consequence, first->gap.cause));
    }
    return sentences;
}

std::vector<Text> partColumns() {
    return {Text::tr("Result"), Text::tr("Pod"), Text::tr("Old data kept on")};
}

std::vector<Text> cellsOfPart(const ApplyResult::Part& part) {
    return {part.outcome ? describeOutcome(*part.outcome) : Text::tr("Not begun"), part.pod.ns + '/' + part.pod.name,
            part.retainedVolumes.join(", ")};
}

std::vector<Text> remarksOn(const ApplyResult& result) {
    std::vector<Text> remarks = result.notes;
    // The table of a queue has these.
    for (const ApplyResult::Part& part : result.parts)
        std::erase_if(remarks, [&](const Text& note) { return note.english() == part.message.english(); });
    if (result.recovery)
        remarks.insert(remarks.begin(), Text::tr("%1.").with(result.recovery->text));
    if (const QStringList& volumes = result.retainedVolumes; !volumes.isEmpty() && result.parts.empty())
        remarks.push_back(Text::tr("%n old volume(s) {is|are} set to Retain, and Unknot never deletes {it|them}: %1.",
                                   nullptr, countOf(volumes))
                              .with(volumes.join(", ")));
    if (!result.keptVolumes.isEmpty())
        remarks.push_back(
            Text::tr("Retain stays on %n volume(s), so that deleting a claim does not erase its data: %1.", nullptr,
                     countOf(result.keptVolumes))
                .with(result.keptVolumes.join(", ")));
    return remarks;
}

} // namespace unknot
