#include "core/fixes/remedies/protect/remedy.h"

#include "core/fixes/operators/simplyblock.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/ownership/shared_dependents.h"

namespace unknot::protect {

namespace {

Text nextBestFor(const OwnershipGraph& graph, const Object& object) {
    const Objects owners = graph.owners(object);
    if (owners.empty())
        return Text::tr("The object has no owner, so only RBAC can keep people from deleting it.");
    const Object& owner = *owners.front();
    const QString in = owner.ns().isEmpty() ? QString() : QString(" -n " + owner.ns());
    Text retire =
        Text::tr("Without that protection, never delete the object's owner with kubectl. Use this instead: %1")
            .with("unknotctl plan retire " + owner.id.kind.name.toLower() + '/' + owner.name() + in);
    if (object.id != resources::accounts.id(object.ns(), simplyblock::legacyAccount))
        return retire;
    return Text::tr("%1. If the operator is stopped for good, or gives each StorageNodeSet its own account, this is "
                    "also a lasting fix: %2")
        .with(retire, "unknotctl plan migrate" + in);
}

Link judgeServed(const OwnershipGraph& graph, const Object& object) {
    constexpr Rule rule = "policies-served";
    switch (servesPolicies(graph.snapshot())) {
    case Truth::Holds:
        return Link::holds(rule, Text::tr("The API server serves ValidatingAdmissionPolicies"));
    case Truth::Fails:
        return Link::fails(
                   rule, Text::tr("The API server has no ValidatingAdmissionPolicies, which came with Kubernetes 1.30"))
            .advising(nextBestFor(graph, object));
    case Truth::Unknown:
        break;
    }
    return Link::unknown(rule, Text::tr("It is unknown whether the API server has ValidatingAdmissionPolicies"));
}

std::optional<Link> objectionToUser(const Evidence& evidence, const OwnershipGraph& graph, const Object& object,
                                    const Protection& protection) {
    const auto denied = firstDenied(evidence, rightsToProtect(protection));
    const std::optional<Gap>& gap = graph.protections().gap;
    if (!denied && (!gap || gap->reason == Gap::Reason::NotCollected))
        return std::nullopt;
    return Link::fails("may-protect",
                       denied ? Text::tr("You lack the right to %1").with(denied->describe())
                              : Text::tr("The admission policies could not be read: %1").with(gap.value().cause))
        .advising(Text::tr("The ClusterRole unknot-protector grants the rights needed. %1 %2")
                      .with(Advice::LetAnotherApply, nextBestFor(graph, object)));
}

void takeBack(Run& run, const Plan& plan, const Protection& protection) {
    try {
        for (const Step& step : plan.steps)
            run.cleanUp([&](const Evidence& evidence) {
                const Object* half = orThrow(evidence.findObject(step.resource, {}, protection.name()));
                return half != nullptr && step.verb == Verb::Create ? std::optional(stepToDelete(*half)) : std::nullopt;
            });
    } catch (const Error& error) {
        run.note(Text::tr("The admission policy %1 protects nothing, but could not be removed (%2).")
                     .with(protection.name(), error.message()));
    }
}

Text runProtect(Run& run, const Plan& plan, const Protection& protection) {
    const ObjectId& id = protection.object;
    for (const Step& step : plan.steps)
        run.write(step, {});
    std::optional<Text> otherAnswer;
    try {
        otherAnswer = awaitRefusal(run, protection, plan.uidOf(id));
    } catch (const Error&) {
        takeBack(run, plan, protection); // A scan would take it for one that holds.
        throw;
    }
    // A dry run meets the policy also for an object whose deletion began a moment before.
    const auto evidence = run.read();
    const Object* object = orThrow(evidence->findObject(protection.resource, id.ns, id.name));
    if (object == nullptr || object->uid != plan.uidOf(id) || object->terminating)
        throw Error(Text::tr("%1 was deleted before its protection was in force.").with(id.label()));
    if (otherAnswer)
        return Text::tr("The admission policy for %1 is in place, but Unknot could not confirm that it works: a dry "
                        "run of the deletion got an answer other than the policy's refusal (%2).")
            .with(id.label(), *otherAnswer);
    return Text::tr("%1 is protected: the API server refused a dry run of its deletion.").with(id.label());
}

void describe(const OwnershipGraph& graph, const Object& object, Plan& plan) {
    const std::optional<Link> need = findNeedOf(graph, object);
    plan.cause = need ? Text::tr("%1.").with(need->statement)
                      : Text::tr("Nothing keeps %1 from being deleted.").with(object.id.label());
    if (need)
        plan.proof.push_back(*need);
    plan.summary =
        plan.steps.empty()
            ? Text::tr("%1 is already protected. Applying this plan only tests the protection.").with(object.id.label())
            : Text::tr("Have the API server refuse to delete %1. No pod restarts.").with(object.id.label());
    plan.notes.push_back(Text::tr("Until the protection is lifted, deletion is refused for the garbage collector, "
                                  "operators and people alike. The object can still be changed."));
    if (!object.ns().isEmpty())
        plan.notes.push_back(Text::tr("Namespace %1 can still be deleted, with the object in it.").with(object.ns()));
    const Resource& resource = graph.snapshot().store(object.id.kind).resource;
    if (object.id.kind.group.contains('.') && !object.id.kind.group.endsWith(".k8s.io"))
        plan.notes.push_back(Text::tr("Deleting the CustomResourceDefinition %1 still deletes the object, because that "
                                      "bypasses all admission policies.")
                                 .with(resource.qualifiedPlural()));
    plan.before.add({object.id, Text::tr("can be deleted"), Diagram::NodeStyle::Hazard});
    plan.after.add({object.id, Text::tr("protected"), Diagram::NodeStyle::New});
    for (const Object* owner : graph.owners(object))
        for (Diagram* diagram : {&plan.before, &plan.after})
            diagram->connect({owner->id, object.id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
}

PlanResult planProtect(const Evidence& evidence, const PlanRequest& request) {
    const Snapshot& snapshot = evidence.surroundings(request.kind, request.ns, request.name);
    const OwnershipGraph graph(snapshot);
    const Object& object = graph.canonical(snapshot.named(request.kind, request.ns, request.name));
    if (const auto objection = objectionToProtecting(object))
        return Refusal::invalid(*objection);
    Plan plan{.request = request, .proof = {judgeServed(graph, object)}, .cleansUp = true};
    if (plan.proof.front().truth == Truth::Fails)
        return Refusal::at(plan.proof.front(), plan.proof);
    const Protection protection = graph.protections().of(snapshot.store(object.id.kind).resource, object.id);
    if (const auto objection =
            request.argument(yamlKey).isEmpty() ? objectionToUser(evidence, graph, object, protection) : std::nullopt)
        return Refusal::at(*objection, {*objection});
    if (protection.wasEdited())
        return Refusal::conflict(Text::tr("%1. %2 Then protect the object again.")
                                     .with(protection.link().statement, Advice::LiftProtection));

    for (const Object* half : protection.halves()) {
        if (!half->annotations.contains(whileRetiringKey))
            continue;
        plan.steps.push_back(Step::on(Verb::Patch, *resources::known(half->id.kind), *half,
                                      Text::tr("Keep the temporary protection that a plan retire created")));
        plan.steps.back().annotate(*half, whileRetiringKey, QJsonValue::Null);
    }
    std::ranges::move(stepsToCreate(protection), std::back_inserter(plan.steps));
    plan.manifests = {protection.policyBody(), protection.bindingBody()};
    plan.optionalWrites = rightsToProtect(protection);
    plan.restOn(object);
    describe(graph, object, plan);
    plan.runner = [named = Protection{protection.resource, object.id}](Run& run, const Plan& fresh) {
        return runProtect(run, fresh, named);
    };
    return plan;
}

} // namespace

std::vector<Offer> offersFor(const Snapshot& snapshot, const Object& object) {
    const Truth served = servesPolicies(snapshot);
    if (served == Truth::Fails || objectionToProtecting(object))
        return {};
    return {
        {{.remedy = &remedy(), .ns = object.ns(), .name = object.name(), .kind = object.id.kind.qualified()},
         Text::tr("Protect it from deletion…"),
         true,
         Terms{Text::tr("Protect it"), Text::tr("No restart. Adds an admission policy that refuses its deletion."), 0,
               Truth::Holds,
               served == Truth::Holds ? Text::tr("Keeps working whatever the operator does.")
                                      : Text::tr("Keeps working whatever the operator does. Needs Kubernetes 1.30.")}}};
}

const Remedy& remedy() {
    static const Remedy description{
        .name = "protect",
        .onData = Text::tr("No data is changed, and no pod restarts."),
        .help = Text::tr("Preview protecting one object from deletion, with an admission policy"),
        .example = "secret/tls -n shop",
        .target = Remedy::Target::AnyObject,
        .parameters = {{"yaml", yamlKey, Parameter::Form::Flag, {}, Text::tr("Print the manifests, for GitOps.")}},
        .plan = planProtect};
    return description;
}

} // namespace unknot::protect
