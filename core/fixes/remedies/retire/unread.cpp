#include "core/fixes/remedies/retire/parts.h"

#include "core/rules/consequences/impact.h"

namespace unknot::retire {

namespace {

/// A file is never applied, so there a kind that was not collected is only worth a warning.
bool wasUnreadLive(const UnreadKind& kind) {
    return kind.gap.reason != Gap::Reason::NotCollected;
}

} // namespace

std::optional<Refusal> checkDisksAreKnown(const OwnershipGraph& graph, const QString& ns) {
    const std::vector<UnreadKind> unread = graph.snapshot().unread(namespacesAround(ns));
    if (std::ranges::none_of(unread, wasUnreadLive))
        return std::nullopt;
    for (const UnreadKind& each : unread)
        for (const Resource* needed : Resources{&resources::claims, &resources::volumes, &resources::pods})
            if (each.kind == needed->kind && wasUnreadLive(each))
                return Refusal::notRead(*needed, each.gap);
    for (const Resource* kind : Resources{&resources::claims, &resources::volumes})
        for (const ObjectPtr& disk : graph.snapshot().store(kind->kind).objects)
            if (graph.hasUnknownAncestor(*disk))
                return Refusal::invalid(
                    Text::tr("A direct or indirect owner of %1 could not be read, so that disk might be deleted too.")
                        .with(disk->id.label()));
    return std::nullopt;
}

void warnOfUnreadKinds(const std::vector<UnreadKind>& unread, Plan& plan) {
    QStringList names;
    for (const UnreadKind& each : unread)
        names << each.kind.qualified();
    if (!names.isEmpty())
        plan.warnings.push_back({"kinds-unread",
                                 Text::tr("These kinds were not read, so dependents of these kinds may be deleted or "
                                          "left behind without Unknot noticing: %1.")
                                     .with(names.join(", ")),
                                 std::ranges::any_of(unread, wasUnreadLive)});
}

void proveHarmless(const Snapshot& snapshot, const ObjectId& owner, const Sparing& sparing, Plan& plan) {
    Doubts doubts;
    doubtUsersOf(snapshot, sparing.gone.inOrder, doubts);
    plan.notes.push_back(caveatOnCustomResources());
    plan.proof.push_back(
        doubts
            .qualify(
                "harmless",
                Text::tr("No disk is among the dependents to be deleted, and no remaining object uses any of them"),
                Text::tr("No disk is among the dependents to be deleted, and no remaining object that was read uses "
                         "any of them"))
            .on(owner));
    if (doubts.isEmpty())
        return;
    const auto warning = std::ranges::find(plan.warnings, "kinds-unread", &Warning::code);
    if (warning != plan.warnings.end())
        warning->needsAccepting = true;
    else
        plan.warnings.push_back({"kinds-unread",
                                 Text::tr("Some kinds of object were not read, and they could be using what this plan "
                                          "deletes. The proof lists those kinds."),
                                 true});
}

} // namespace unknot::retire
