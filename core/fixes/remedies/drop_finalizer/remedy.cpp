#include "core/fixes/remedies/registry.h"

#include "core/model/shell.h"
#include "core/model/snapshot.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/consequences/drain.h"
#include "core/rules/waits/finalizers.h"
#include "core/rules/waits/search.h"

#include <QJsonArray>

namespace unknot::dropFinalizer {

namespace {

constexpr Rule nodeDrained = "node-drained";
const QString finalizerKey = "finalizer";

Link judgeDroppable(const Evidence& evidence, const Object& object, const QString& name, const RuleOptions& options) {
    constexpr Rule rule = "droppable";
    const auto onIt = [&](Link link) {
        return std::move(link).on(object.id, "metadata.finalizers", object.finalizers.join(','));
    };
    const Text askWhy = Text::tr("Find out what it waits for: %1").with(whyCommand(object.id));
    if (isKubernetesOwn(name))
        return onIt(
            Link::fails(rule, Text::tr("The finalizer %1 belongs to Kubernetes itself").with(name)).advising(askWhy));
    if (!object.finalizers.contains(name))
        return onIt(Link::fails(rule, Text::tr("%1 has no finalizer %2").with(object.id.label(), name))
                        .advising(Text::tr("Its finalizers are %1.").with(object.finalizers.join(", "))));
    if (isOfAStorageDriver(evidence, object, name, options))
        return onIt(Link::fails(rule, Text::tr("The finalizer %1 may belong to a storage driver").with(name))
                        .advising(Text::tr("If you remove it, a disk could stay attached or be left behind. Get the "
                                           "driver running instead.")));
    for (const Resource* kind : Resources{&resources::drivers, &resources::storageClasses})
        if (const auto gap = evidence.listObjects(*kind, {}).gap; gap && gap->reason != Gap::Reason::NotCollected)
            return Link::notRead(rule, *kind, *gap);
    return onIt(Link::holds(
        rule,
        Text::tr("The finalizer %1 belongs neither to Kubernetes itself nor to a storage driver that Unknot knows of")
            .with(name)));
}

/// A finalizer on a Node is what keeps its machine running until it is drained.
std::optional<Link> signOfUnfinishedDrain(const Evidence& evidence, const Node& node, Doubts& doubts) {
    const Text drainFirst = Text::tr("Without the finalizer, the machine could be turned off while they still use it. "
                                     "Find out what holds up the drain: %1")
                                .with(whyCommand(node.id));
    for (const Object* each : evictedByDraining(evidence, {&node}, doubts))
        if (!each->as<Pod>()->hasFinished())
            return Link::fails(nodeDrained, Text::tr("Node %1 still has pods to evict, such as %2/%3")
                                                .with(node.name(), each->ns(), each->name()))
                .on(each->id, "spec.nodeName", node.name())
                .advising(drainFirst);
    for (const Attachment* each : doubts.items(evidence.list<Attachment>()))
        if (each->node == node.name())
            return Link::fails(
                       nodeDrained,
                       Text::tr("Node %1 still has volumes attached, such as %2").with(node.name(), each->volume))
                .on(each->id, "spec.nodeName", node.name())
                .advising(drainFirst);
    for (const auto& [resource, gap] : doubts.entries())
        if (gap.reason != Gap::Reason::NotCollected) // A file's plan is made again on the cluster.
            return Link::notRead(nodeDrained, *resource, gap);
    return std::nullopt;
}

Link judgeOverdue(const Object& object, const QDateTime& now, Duration timeout) {
    constexpr Rule rule = "overdue";
    const auto onIt = [&](Link link) {
        return std::move(link).on(object.id, "metadata.deletionTimestamp", object.deletion.valueOr({}).since);
    };
    if (!object.terminating)
        return onIt(Link::fails(rule, Text::tr("%1 is not being deleted").with(object.id.label())));
    if (!object.deleted().isValid())
        return onIt(Link::unknown(
            rule, Text::tr("Unknot cannot tell how long %1 has been Terminating").with(object.id.label())));
    const Duration age = ageAt(object.deleted(), now);
    return onIt(
        age >= timeout
            ? Link::holds(rule, Text::tr("%1 has been Terminating for %2").with(object.id.label(), roughly(age)))
            : Link::fails(rule, Text::tr("%1 has been Terminating for only %2").with(object.id.label(), roughly(age)))
                  .advising(adviceToWait(timeout - age)));
}

Step dropStep(const Resource& resource, const Object& object, const QString& name) {
    QStringList rest = object.finalizers;
    rest.removeAll(name);
    Step step = Step::on(Verb::Patch, resource, object,
                         Text::tr("Remove the finalizer, and skip the clean-up that it waits for"));
    step.set({"metadata", "finalizers"}, {}, QJsonArray::fromStringList(rest));
    step.changes = {{"metadata.finalizers[]", name, {}}}; // The others may go meanwhile.
    return step;
}

Text runDrop(Run& run, const Plan& plan) {
    const Step& planned = plan.steps.front();
    const QString name = plan.request.argument(finalizerKey);
    const auto current = [&](const Evidence& evidence) { return stillIn(evidence, planned); };
    bool wasThere = false;
    run.writeFresh(
        [&](const Evidence& evidence) -> std::optional<Step> {
            const Object* object = current(evidence);
            wasThere = object != nullptr && object->finalizers.contains(name);
            return wasThere ? std::optional(dropStep(planned.resource, *object, name)) : std::nullopt;
        },
        planned.object.kind == resources::nodes.kind ? stillProven(plan) : Run::Guard());
    if (!wasThere)
        run.note(Text::tr("Something else removed the finalizer first."));
    QStringList others;
    const bool isGone = run.tryFor(std::chrono::seconds(3), [&] {
        const auto evidence = run.read();
        const Object* object = current(*evidence);
        others = object != nullptr ? object->finalizers : QStringList();
        return object == nullptr;
    });
    if (isGone)
        return Text::tr("%1 is gone.").with(planned.object.label());
    return Text::tr("The finalizer %1 was removed from %2, which is still Terminating (other finalizers: %3).")
        .with(name, planned.object.label(), others.isEmpty() ? Text::tr("none") : Text(others.join(", ")));
}

PlanResult planDrop(const Evidence& evidence, const PlanRequest& request) {
    const QString name = request.argument(finalizerKey);
    const Snapshot& around = evidence.surroundings(request.kind, request.ns, request.name);
    const Object& object = around.named(request.kind, request.ns, request.name);
    if (name.isEmpty())
        return Refusal::invalid(
            Text::tr("%2 Its finalizers are %1.").with(object.finalizers.join(", "), Advice::ChooseFinalizer));
    Plan plan{.request = request,
              .proof = {judgeDroppable(evidence, object, name, request.options),
                        judgeOverdue(object, evidence.now(), request.options.unbindAfter)},
              .runner = runDrop};
    const auto* node = object.as<Node>();
    Doubts doubts;
    if (node != nullptr)
        if (const auto sign = signOfUnfinishedDrain(evidence, *node, doubts))
            plan.proof.push_back(*sign);
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;
    if (node != nullptr)
        plan.proof.push_back(
            doubts
                .qualify(
                    nodeDrained, Text::tr("Node %1 has no pod to evict and no volume attached").with(node->name()),
                    Text::tr("A dump does not show whether node %1 is drained. That is checked on the live cluster")
                        .with(node->name()))
                .on(node->id));

    plan.steps = {dropStep(around.store(object.id.kind).resource, object, name)};
    plan.restOn(object);
    plan.since = object.deleted();
    plan.cause = Text::tr("Nothing has removed the finalizer %1 from %2").with(name, object.id.label());
    plan.summary = Text::tr("Remove the finalizer %1 from %2. If it is the last finalizer, the object is deleted, "
                            "together with everything that it owns.")
                       .with(name, object.id.label());
    plan.warnings.push_back({"clean-up-skipped",
                             Text::tr("The clean-up that the finalizer %1 waits for will never run. Whatever it would "
                                      "have removed is left behind, in the cluster or outside it.")
                                 .with(name),
                             true, object.id});
    plan.before.add({object.id, Text::tr("Terminating"), Diagram::NodeStyle::Hazard});
    plan.after.add({object.id, object.finalizers.size() == 1 ? Text::tr("gets deleted") : Text::tr("Terminating")});
    return plan;
}

std::vector<Offer> offerForChain(const Evidence& evidence, const Chain& chain, const RuleOptions& options) {
    if (chain.cause != Cause::Finalizer || !chain.last->seen)
        return {};
    const Object& object = *chain.last->waiter.object;
    const QString& finalizer = chain.last->seen->value;
    if (!judgeDroppable(evidence, object, finalizer, options).isTrue())
        return {};
    Doubts doubts;
    if (const auto* node = object.as<Node>(); node != nullptr && signOfUnfinishedDrain(evidence, *node, doubts))
        return {};
    return {
        {{&remedy(), object.ns(), object.name(), options, object.id.kind.qualified(), {{finalizerKey, {finalizer}}}},
         Text::tr("Remove the finalizer…")}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{
        .name = "drop-finalizer",
        .onData = Text::tr(
            "The object goes, and so does what it owns. Unknot first sets Retain on the volumes that it sees at risk."),
        .help = Text::tr("Preview removing one finalizer, for when its controller is gone"),
        .example = "pvc/data-db-0 -n db --finalizer example.com/backup",
        .target = Remedy::Target::AnyObject,
        .parameters = {{"finalizer", finalizerKey, Parameter::Form::One, "NAME", Text::tr("The finalizer to remove.")}},
        .takesRuleOptions = true,
        .plan = planDrop,
        .offerForChain = offerForChain};
    return description;
}

} // namespace unknot::dropFinalizer
