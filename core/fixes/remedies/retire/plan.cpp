#include "core/fixes/remedies/retire/parts.h"

#include "core/fixes/operators/simplyblock.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/ownership/shared_dependents.h"

namespace unknot::retire {

namespace {

using simplyblock::OperatorStatus;

/// Returns the object that is handed on, or null.
const Object* planSuccession(const Evidence& evidence, const Object& set, Work& work, Plan& plan) {
    const ServiceAccount* legacy = evidence.find<ServiceAccount>(set.ns(), simplyblock::legacyAccount).object;
    if (legacy == nullptr || !legacy->isControlledBy(set))
        return nullptr;
    const Object* heir = simplyblock::heaviestLegacyUser(evidence, set);
    if (heir == nullptr)
        return nullptr;
    plan.restOn(*heir);
    plan.restOn(*legacy);
    work.handOver = simplyblock::handOver(*legacy, *heir);
    plan.after.connect({heir->id, legacy->id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
    return legacy;
}

/// An operator's bindings have no owner, so nothing else would ever remove them.
void planBindingOf(const Evidence& evidence, const Object& account, const Object& owner, Work& work) {
    if (!simplyblock::isSet(owner.id) || account.id.kind != resources::accounts.kind)
        return;
    const QString name = account.name() == simplyblock::legacyAccount
                             ? simplyblock::bindingPrefix + owner.ns()
                             : simplyblock::bindingOf(owner.ns(), owner.name());
    const Binding* binding = evidence.find<Binding>({}, name, resources::clusterRoleBindings).object;
    if (binding != nullptr && binding->subjects.size() == 1 && binding->accounts() == std::vector{account.id})
        work.leftovers.push_back(
            Step::on(Verb::Delete, resources::clusterRoleBindings, *binding,
                     Text::tr("Delete the ClusterRoleBinding, whose only subject is that ServiceAccount")));
}

void describeRetirement(const OwnershipGraph& graph, const Object& owner, const Sparing& sparing, const Objects& later,
                        Plan& plan) {
    const Impact plain = impactOf(graph, Action::Delete, {&owner}, {.reading = PodReading::OwnTerms});
    plan.cause = describe(plain);
    plan.before = diagramOf(plain);
    plan.summary = Text::tr("Delete %1 with %2, and spare %3.")
                       .with(owner.id.label(), Text::tr("%n direct dependent(s)", nullptr, countOf(sparing.doomed)),
                             Text::tr("%n object(s)", nullptr, countOf(sparing.spared)));
    plan.proof.insert(plan.proof.end(), sparing.spared.begin(), sparing.spared.end());
    proveHarmless(graph.snapshot(), owner.id, sparing, plan);
    std::ranges::move(warnOfFinalizers(later, owner), std::back_inserter(plan.warnings));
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
}

/// Moves the StorageNodes of a set out of `later`, since they must go before it.
void planParts(const OwnershipGraph& graph, const Object& owner, const OperatorStatus& seen, Objects& later, Work& work,
               Plan& plan) {
    Objects parts = later;
    std::erase_if(parts, [](const Object* each) { return each->id.kind != resources::storageNodes.kind; });
    if (parts.empty())
        return;
    work.halt = simplyblock::haltStep(work.owner.resource, owner, parts);
    for (const Object* part : parts) {
        if (const StorageNode* node = part->as<StorageNode>(); node == nullptr || !node->backendId.isEmpty())
            plan.warnings.push_back(
                {"storage-node-in-service",
                 Text::tr("%1 may still hold volumes. Its finalizer starts a drain, but may allow the deletion before "
                          "the drain has run. Drain it first, with a StorageNodeOps whose action is remove.")
                     .with(part->id.label()),
                 true, part->id});
        std::erase(later, part);
        work.parts.push_back(
            deletionOf(graph.snapshot(), *part,
                       Text::tr("Delete it before its owner and wait, because its finalizer needs the owner to exist"),
                       "Background"));
    }
    if (seen.isRunning != Truth::Holds)
        plan.warnings.push_back(
            {"operator-not-seen", Text::tr("%1 Without the operator, a %2 stays Terminating, and the run stops there.")
                                      .with(seen.statement, resources::storageNodes.kind.name)});
}

std::optional<Refusal> objectionToLeaving(const Sparing& sparing, const Snapshot& snapshot) {
    for (const Link& spared : sparing.spared)
        if (spared.object && spared.object->kind == resources::storageNodes.kind &&
            snapshot.withId(*spared.object)->owners.size() == 1)
            return Refusal::invalid(Text::tr("%1. But once its owner is gone, that StorageNode could never be deleted.")
                                        .with(spared.statement));
    return std::nullopt;
}

void planSafeguard(const Evidence& evidence, const OwnershipGraph& graph, const Objects& shared,
                   const OperatorStatus& seen, Work& work, Plan& plan) {
    const std::optional<Text> obstacle = planShield(evidence, graph, shared, work, plan);
    if (!work.shielded.empty()) {
        QStringList labels;
        for (const Known& kept : work.shielded)
            labels << kept.id.label();
        plan.notes.push_back(Text::tr("While this fix runs, admission policies protect the objects that others still "
                                      "need: %1. The kubectl commands shown do not include that protection.")
                                 .with(labels.join(", ")));
    } else if (obstacle && seen.isRunning == Truth::Holds) {
        plan.warnings.push_back(
            {"operator-running",
             Text::tr("%1 At the last moment, it can make %2 the owner of a shared object, which is then deleted too. "
                      "Unknot does not protect such objects during this run, since %3. Stop the operator first.")
                 .with(seen.statement, work.owner.id.name, *obstacle),
             true});
    } else if (!work.spared.empty()) {
        plan.warnings.push_back(
            {"operator-may-reclaim", Text::tr("A running operator can take ownership of the spared objects again, or "
                                              "delete them. Unknot checks them afterwards.")});
    }
    planLowering(graph, work, plan);
}

Text nameTheSpared(const Sparing& sparing) {
    QStringList labels;
    for (const Link& link : sparing.spared)
        if (link.object)
            labels << link.object->label();
    return labels.isEmpty() ? Text() : Text::tr("Spared: %1.").with(labels.join(", "));
}

} // namespace

std::optional<Text> objectionToRetiring(const Object& owner) {
    if (owner.id.kind == resources::nodes.kind)
        return Text::tr("Unknot does not retire a Node: deleting it ends its pods regardless of any "
                        "PodDisruptionBudget, and puts its local disks out of reach. %1")
            .with(Advice::SeeImpactOfLoss);
    if (isDisk(owner) || isContainer(owner))
        return Text::tr("A %1 cannot be retired, because deleting it could lose a disk.").with(owner.id.kind.name);
    if (isOfAProtection(owner.id))
        return Text::tr("%1 is part of a protection against deletion that Unknot set up. Remove it with plan "
                        "unprotect, which keeps the protected object.")
            .with(owner.id.label());
    if (owner.terminating)
        return Text::tr("%1 is already being deleted, so it is too late to spare its dependents. To keep one of them, "
                        "remove its ownerReference now. If plan retire started this deletion, run unknotctl plan "
                        "finish with that run's record ID.")
            .with(owner.id.label());
    return std::nullopt;
}

Step deletionOf(const Snapshot& snapshot, const Object& object, Text purpose, const QString& propagation) {
    Step step = Step::on(Verb::Delete, snapshot.store(object.id.kind).resource, object, std::move(purpose));
    step.body = {{"propagationPolicy", propagation}};
    return step;
}

void completePlan(const Work& work, Plan& plan) {
    if (work.halt)
        plan.steps.push_back(*work.halt);
    plan.steps.insert(plan.steps.end(), work.parts.begin(), work.parts.end());
    for (const std::optional<Step>& step : {work.handOver, work.orphaning})
        if (step)
            plan.steps.push_back(*step);
    plan.steps.insert(plan.steps.end(), work.leftovers.begin(), work.leftovers.end());
    if (const ObjectId& owner = work.owner.id; !owner.ns.isEmpty())
        plan.leases << (simplyblock::isSet(owner) ? simplyblock::lease : "retire " + owner.toString());
    plan.runner = [work](Run& run, const Plan&) { return runRetire(run, work); };
}

PlanResult planRetire(const Evidence& evidence, const PlanRequest& request) {
    if (auto finishing = request.argument(ownerKey).isEmpty() ? std::nullopt : planFinish(evidence, request))
        return std::move(*finishing);
    const Snapshot& snapshot = evidence.surroundings(request.kind, request.ns, request.name);
    const OwnershipGraph graph(snapshot);
    const Object& owner = graph.canonical(snapshot.named(request.kind, request.ns, request.name));
    if (const auto objection = objectionToRetiring(owner))
        return Refusal::invalid(*objection);
    if (const Protection* protection = graph.protectionOf(owner))
        return Refusal::invalid(
            Text::tr("%1. Lift that protection first, with plan unprotect.").with(protection->link().statement));
    if (const auto refusal = checkDisksAreKnown(graph, owner.ns()))
        return *refusal;
    Plan plan{.request = request};
    warnOfUnreadKinds(snapshot.unread(namespacesAround(owner.ns())), plan);

    const auto identify = [&](const Object& object) {
        return Known{snapshot.store(object.id.kind).resource, object.id, object.uid};
    };
    Work work{identify(owner)};
    const bool isSet = simplyblock::isSet(owner.id);
    const OperatorStatus seen = isSet ? simplyblock::observe(evidence, owner.ns()) : OperatorStatus();
    // A running operator changes the owners of what is shared all the time, so no plan can rest on them.
    const bool ownersHold = seen.isRunning != Truth::Holds;
    Objects dependents = graph.dependents(owner);
    std::erase(dependents, &owner);
    const Object* handedOn = isSet && ownersHold ? planSuccession(evidence, owner, work, plan) : nullptr;
    std::erase_if(dependents, [&](const Object* each) { return handedOn != nullptr && each->id == handedOn->id; });
    Sparing sparing = spareWhatOthersNeed(graph, &owner, dependents);
    if (const auto refusal = isSet ? objectionToLeaving(sparing, snapshot) : std::nullopt)
        return *refusal;
    Objects shared = dependents;
    std::erase_if(shared, [&](const Object* each) { return std::ranges::count(sparing.doomed, each) > 0; });
    if (handedOn != nullptr) {
        sparing.spared.push_back(
            Link::holds("spared",
                        Text::tr("%1 is spared: another StorageNodeSet becomes its owner").with(handedOn->id.label()))
                .on(handedOn->id));
        shared.push_back(handedOn);
    }
    for (const Object* each : shared) {
        if (ownersHold)
            plan.restOn(*each);
        work.spared.push_back(identify(*each));
    }
    for (const Object* each : sharedWithPeers(graph, owner, sparing.gone)) {
        shared.push_back(each);
        if (each->id.kind != resources::endpointSlices.kind) // An operator drops a slice that has no endpoint left.
            work.spared.push_back(identify(*each));
    }

    Objects later = sparing.doomed;
    if (isSet)
        planParts(graph, owner, seen, later, work, plan);
    work.orphaning = deletionOf(
        snapshot, owner, Text::tr("Delete the owner without its dependents, and wait until it is gone"), "Orphan");
    work.orphaning->remark = nameTheSpared(sparing);
    for (const Object* dependent : later)
        work.leftovers.push_back(
            deletionOf(snapshot, *dependent, Text::tr("Delete what only the owner needed"), "Background"));
    for (const Object* dependent : later)
        planBindingOf(evidence, *dependent, owner, work);
    describeRetirement(graph, owner, sparing, later, plan);
    planSafeguard(evidence, graph, shared, seen, work, plan);
    completePlan(work, plan);
    return plan;
}

} // namespace unknot::retire
