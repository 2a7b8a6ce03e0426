#include "core/remedies/retire/plan.h"

#include "core/consequences/impact.h"
#include "core/consequences/impact_wording.h"
#include "core/operators/operator.h"
#include "core/remedies/retire/run.h"
#include "core/remedies/retire/sparing.h"

namespace unknot::retire {

namespace {

/// A file is never applied, so there a kind that was not collected is only worth a warning.
bool wasUnreadLive(const UnreadKind& kind) {
    return kind.gap.reason != Gap::Reason::NotCollected;
}

void warnOfUnreadKinds(const std::vector<UnreadKind>& unread, Plan& plan) {
    QStringList names;
    for (const UnreadKind& each : unread)
        names << each.kind.qualified();
    if (!names.isEmpty())
        plan.warnings.push_back({"kinds-unread",
                                 Text::tr("These kinds were not read, so dependents among them stay or go unseen: %1.")
                                     .with(names.join(", ")),
                                 std::ranges::any_of(unread, wasUnreadLive)});
}

/// Returns the object that is handed on, or null.
const Object* planSuccession(const Evidence& evidence, const Object& owner, Work& work, Plan& plan) {
    const Operator* known = operatorOf(owner.id.kind);
    const auto succession = known != nullptr ? known->successionOf(evidence, owner) : std::nullopt;
    if (!succession)
        return nullptr;
    plan.restOn(*succession->heir);
    plan.restOn(*succession->shared);
    work.handOver = succession->handOver;
    plan.after.connect({succession->heir->id, succession->shared->id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
    return succession->shared;
}

/// An operator's bindings have no owner, so nothing else would ever remove them.
void planBindingOf(const Evidence& evidence, const Object& account, const Object& owner, Work& work) {
    const Operator* known = operatorOf(owner.id.kind);
    if (known == nullptr || account.id.kind != resources::accounts.kind)
        return;
    const Binding* binding =
        evidence.find<Binding>({}, known->bindingFor(account, owner), resources::clusterRoleBindings).object;
    if (binding != nullptr && binding->subjects.size() == 1 && binding->accounts() == std::vector{account.id})
        work.leftovers.push_back(Step::on(Verb::Delete, resources::clusterRoleBindings, *binding,
                                          Text::tr("Delete the binding, which names nothing but that account")));
}

/// That nothing uses an object is known only if each kind that could was read.
void proveHarmless(const Snapshot& snapshot, const Object& owner, const Sparing& sparing, Plan& plan) {
    Doubts doubts;
    if (snapshot.applies(followsReferences)) {
        doubtUsersOf(snapshot, sparing.gone.inOrder, doubts);
        plan.notes.push_back(caveatOnCustomResources());
        std::ranges::move(warnOfFinalizers(sparing.doomed, owner), std::back_inserter(plan.warnings));
    }
    plan.proof.push_back(
        doubts
            .qualify(
                {"harmless", RuleSet::V1},
                Text::tr("No disk is among the dependents that go, and no survivor uses one of them"),
                Text::tr("No disk is among the dependents that go, and no survivor that was read uses one of them"))
            .on(owner.id));
    if (doubts.isEmpty())
        return;
    const auto warning = std::ranges::find(plan.warnings, "kinds-unread", &Warning::code);
    if (warning != plan.warnings.end())
        warning->needsAccepting = true;
    else
        plan.warnings.push_back({"kinds-unread",
                                 Text::tr("Some kinds that could use what goes were not read. The proof names them."),
                                 true});
}

void describeRetirement(const OwnershipGraph& graph, const Object& owner, const Sparing& sparing, Plan& plan) {
    const Impact plain = impactOf(graph, Action::Delete, {&owner}, {.reading = Neighbours::Reading::OwnTerms});
    plan.cause = describe(plain);
    plan.before = diagramOf(plain);
    plan.summary = Text::tr("Delete %1 with %2, and spare %3.")
                       .with(owner.id.label(), Text::tr("%n direct dependent(s)", nullptr, countOf(sparing.doomed)),
                             Text::tr("%n object(s)", nullptr, countOf(sparing.spared)));
    plan.proof.insert(plan.proof.end(), sparing.spared.begin(), sparing.spared.end());
    proveHarmless(graph.snapshot(), owner, sparing, plan);
    for (const Link& link : sparing.spared) {
        if (!link.object)
            continue;
        plan.after.add({*link.object, Text::tr("spared"), Diagram::NodeStyle::New});
        for (const auto& [user, chain] : plain.broken)
            if (chain.back() == *link.object)
                plan.after.connect({user, *link.object, Text::tr("uses"), Diagram::EdgeStyle::Uses});
    }
    if (!owner.finalizers.isEmpty())
        plan.warnings.push_back(
            {"finalizers",
             Text::tr("The finalizers of %1 will run (%2). They can delete anything, spared or not.")
                 .with(owner.name(), owner.finalizers.join(", ")),
             true, owner.id});
    const auto survives = [&](const Object* user) { return !sparing.gone.contains(user); };
    if (const auto user = std::ranges::find_if(graph.users(owner), survives); user != graph.users(owner).end())
        plan.warnings.push_back(
            {"owner-in-use",
             Text::tr("%1 uses %2 itself, and will lose it.").with((*user)->id.label(), owner.id.label()), true,
             owner.id});
    if (!sparing.spared.empty())
        plan.warnings.push_back(
            {"operator-may-reclaim",
             Text::tr(
                 "A running operator can take spared objects back or delete them. Unknot checks them afterwards.")});
}

} // namespace

std::optional<Text> objectionToRetiring(const Evidence& evidence, const Object& owner) {
    if (evidence.applies(sparesNodes) && owner.id.kind == resources::nodes.kind)
        return Text::tr("A Node is not retired: deleting it ends its pods past any disruption budget, and puts its "
                        "local disks out of reach. Ask impact what that would do.");
    if (isDisk(owner) || isContainer(owner))
        return Text::tr("Retiring never costs a disk, so it does not take a %1.").with(owner.id.kind.name);
    if (owner.terminating)
        return Text::tr(
                   "%1 is already being deleted, so it is too late to spare its dependents. To keep one, remove its "
                   "ownerReference now.")
            .with(owner.id.label());
    return std::nullopt;
}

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
                return Refusal::invalid(Text::tr("An owner above %1 could not be read, so that disk might go along.")
                                            .with(disk->id.label()));
    return std::nullopt;
}

PlanResult planRetire(const Evidence& evidence, const PlanRequest& request) {
    const Snapshot& snapshot = evidence.surroundings(request.kind, request.ns, request.name);
    const OwnershipGraph graph(snapshot);
    const Object& owner = graph.canonical(snapshot.named(request.kind, request.ns, request.name));
    if (const auto objection = objectionToRetiring(evidence, owner))
        return Refusal::invalid(*objection);
    if (const auto refusal = checkDisksAreKnown(graph, owner.ns()))
        return *refusal;
    Plan plan{.request = request};
    warnOfUnreadKinds(snapshot.unread(namespacesAround(owner.ns())), plan);

    Work work;
    Objects dependents = graph.dependents(owner);
    std::erase(dependents, &owner);
    const Object* handedOn = planSuccession(evidence, owner, work, plan);
    std::erase_if(dependents, [&](const Object* each) { return handedOn != nullptr && each->id == handedOn->id; });
    Sparing sparing = spareWhatOthersNeed(evidence, graph, &owner, dependents);
    if (handedOn != nullptr)
        sparing.spared.push_back(
            Link::holds({"spared", RuleSet::V1},
                        Text::tr("%1 is spared: another set takes it over").with(handedOn->id.label()))
                .on(handedOn->id));

    const auto deletion = [&](const Object& object, Text purpose, const QString& propagation) {
        Step step = Step::on(Verb::Delete, snapshot.store(object.id.kind).resource, object, std::move(purpose));
        step.body = {{"propagationPolicy", propagation}};
        return step;
    };
    work.orphaning = deletion(owner, Text::tr("Delete the owner alone, and wait until it is gone"), "Orphan");
    for (const Object* dependent : sparing.doomed)
        work.leftovers.push_back(deletion(*dependent, Text::tr("Delete what only the owner needed"), "Background"));
    for (const Object* dependent : sparing.doomed)
        planBindingOf(evidence, *dependent, owner, work);

    for (const Object* dependent : dependents) {
        if (std::ranges::count(sparing.doomed, dependent) > 0)
            continue;
        plan.restOn(*dependent);
        work.spared.emplace_back(snapshot.store(dependent->id.kind).resource, dependent->id);
    }
    if (handedOn != nullptr)
        work.spared.emplace_back(work.handOver->resource, handedOn->id);

    describeRetirement(graph, owner, sparing, plan);
    if (const Operator* known = operatorOf(owner.id.kind); !owner.ns().isEmpty())
        plan.leases << (known != nullptr ? known->lease : "retire " + owner.id.toString());
    if (work.handOver)
        plan.steps.push_back(*work.handOver);
    plan.steps.push_back(work.orphaning);
    plan.steps.insert(plan.steps.end(), work.leftovers.begin(), work.leftovers.end());
    plan.runner = [work](Run& run, const Plan& fresh) { return runRetire(run, fresh, work); };
    return plan;
}

} // namespace unknot::retire
