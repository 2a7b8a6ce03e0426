#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/registry.h"

namespace unknot::unfence {

namespace {

Link judgeBack(const Node& node) {
    constexpr Rule rule = "node-back";
    if (!node.isFenced())
        return Link::fails(rule, Text::tr("Node %1 is not fenced").with(node.name())).on(node.id, "spec.taints");
    return (node.readyStatus == u"True"
                ? Link::holds(rule, Text::tr("Node %1 is Ready, but still fenced").with(node.name()))
                : Link::fails(rule, Text::tr("Node %1 is not ready").with(node.name()))
                      .advising(Text::tr("Keep the node fenced until it is Ready.")))
        .on(node.id, "status.conditions[Ready].status", node.readyStatus);
}

Step unfenceStep(const Node& node) {
    std::vector<Taint> taints = node.taints;
    std::erase_if(taints, [](const Taint& each) { return each.key == outOfService.key; });
    return taintStep(node, taints, Text::tr("Put the node back in service"));
}

Text runUnfence(Run& run, const Plan& plan) {
    writeTaints(run, plan, unfenceStep);
    return Text::tr("Node %1 is no longer fenced.").with(plan.request.name);
}

PlanResult planUnfence(const Evidence& evidence, const PlanRequest& request) {
    const auto& node = evidence.require<Node>({}, request.name);
    Plan plan{.request = request, .proof = {judgeBack(node)}, .runner = runUnfence};
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;
    plan.steps = {unfenceStep(node)};
    plan.restOn(node);
    plan.since = node.readySince();
    plan.cause = Text::tr("%1.").with(plan.proof.front().statement);
    plan.summary = Text::tr("Remove the fence (the out-of-service taint) from node %1, so that it can take pods again. "
                            "No pod is restarted.")
                       .with(node.name());
    plan.before.add({node.id, Text::tr("fenced"), Diagram::NodeStyle::Hazard});
    plan.after.add({node.id, Text::tr("in service"), Diagram::NodeStyle::New});
    return plan;
}

std::vector<Offer> offer(const Evidence& evidence, const ObjectId& subject) {
    const Node* node = subject.kind == resources::nodes.kind ? evidence.find<Node>({}, subject.name).object : nullptr;
    if (node == nullptr || !judgeBack(*node).isTrue())
        return {};
    return {{{&remedy(), {}, subject.name}, Text::tr("Unfence the node…"), true}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{.name = "unfence",
                                    .onData = Text::tr("No disk is erased. The node takes pods again."),
                                    .help = Text::tr("Preview putting a fenced node back in service"),
                                    .example = "worker-3",
                                    .target = Remedy::Target::Object,
                                    .targetKind = &resources::nodes,
                                    .operand = "NODE",
                                    .plan = planUnfence,
                                    .offer = offer};
    return description;
}

} // namespace unknot::unfence
