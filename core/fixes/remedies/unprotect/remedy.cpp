#include "core/fixes/remedies/unprotect/remedy.h"

#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/registry.h"
#include "core/model/kind_names.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/ownership/shared_dependents.h"
#include "core/rules/waits/search.h"

namespace unknot::unprotect {

namespace {

/// Its object may be gone, and its kind too.
std::optional<Protection> findProtection(const Evidence& evidence, const Protections& all, const PlanRequest& request) {
    std::vector<Protection> namesakes = all.items;
    std::erase_if(namesakes,
                  [&](const Protection& each) { return each.object != each.resource.id(request.ns, request.name); });
    const auto isSpelled = [&](const Protection& each) { return isSpellingOf(request.kind, each.resource); };
    if (namesakes.empty())
        return std::nullopt;
    if (std::ranges::count_if(namesakes, isSpelled) == 1)
        return *std::ranges::find_if(namesakes, isSpelled);
    const ObjectId& id =
        evidence.surroundings(request.kind, request.ns, request.name).named(request.kind, request.ns, request.name).id;
    const auto found = std::ranges::find(namesakes, id, &Protection::object);
    return found == namesakes.end() ? std::nullopt : std::optional(*found);
}

void warnOfHazard(const OwnershipGraph& graph, const Object& object, Plan& plan) {
    plan.notes.push_back(caveatOnCustomResources());
    Doubts doubts;
    doubtUsersOf(graph.snapshot(), {&object}, doubts);
    if (const auto need = findNeedOf(graph, object))
        plan.warnings.push_back({"hazard-returns", Text::tr("%1.").with(need->statement), true, object.id});
    else if (!object.owners.empty() && (!doubts.isEmpty() || graph.hasUnknownAncestor(object)))
        plan.warnings.push_back(
            {"hazard-returns",
             Text::tr("Unknot could not read everything that might own or use %1. Without the protection, deleting one "
                      "of its owners may again break something that uses it.")
                 .with(object.id.label()),
             true, object.id});
}

/// Makes sure that the object outlives its protection.
std::optional<Refusal> planForObject(const Evidence& evidence, const ObjectId& id, Plan& plan) {
    constexpr Rule rule = "not-collected";
    const Snapshot& snapshot = evidence.surroundings(id.kind.qualified(), id.ns, id.name);
    const OwnershipGraph graph(snapshot);
    const Object& object = snapshot.named(id.kind.qualified(), id.ns, id.name);
    plan.restOn(object);
    switch (hasLostItsOwners(graph, object)) {
    case Truth::Holds:
        plan.proof.push_back(
            Link::holds(rule, Text::tr("All owners of %1 are gone or being deleted, so its ownerReferences are removed "
                                       "first, to keep the garbage collector from deleting it")
                                  .with(id.label()))
                .on(id));
        plan.steps.push_back(stepToDisown(snapshot.store(id.kind).resource, object));
        break;
    case Truth::Fails:
        plan.proof.push_back(
            Link::holds(rule, (object.owners.empty()
                                   ? Text::tr("%1 has no owner, so the garbage collector leaves it alone")
                                   : Text::tr("%1 has an owner that stays, so the garbage collector leaves it alone"))
                                  .with(id.label()))
                .on(id));
        warnOfHazard(graph, object, plan);
        break;
    case Truth::Unknown:
        plan.proof.push_back(Link::unknown(rule, Text::tr("A direct or indirect owner of %1 could not be read, so the "
                                                          "garbage collector may be waiting to delete the object")
                                                     .with(id.label()))
                                 .on(id)
                                 .advising(Text::tr("Plan again as a user who may list its owners.")));
        break;
    }
    return Refusal::unlessAllHold(plan.proof);
}

void checkNotCollected(const Evidence& evidence, const Protection& protection) {
    const ObjectId& id = protection.object;
    if (orThrow(evidence.findObject(protection.resource, id.ns, id.name)) == nullptr)
        return;
    const Snapshot& snapshot = evidence.surroundings(id.kind.qualified(), id.ns, id.name);
    if (hasLostItsOwners(OwnershipGraph(snapshot), snapshot.named(id.kind.qualified(), id.ns, id.name)) != Truth::Fails)
        throw Error(
            Text::tr("The owners of %1 changed, so it might be deleted once its protection is lifted. Plan again.")
                .with(id.label()));
}

Text runUnprotect(Run& run, const Plan& plan, const Protection& protection) {
    const ObjectId& id = protection.object;
    for (const Step& planned : plan.steps) {
        if (planned.verb == Verb::Patch) {
            run.writeFresh(
                [&](const Evidence& evidence) {
                    const Object& object = evidence.requireObject(planned.resource, id.ns, id.name);
                    if (stepToDisown(planned.resource, object).changes != planned.changes)
                        throw Error(Text::tr("The owners of %1 changed, so it might be deleted once its protection is "
                                             "lifted. Plan again.")
                                        .with(id.label()));
                    return planned.atVersionOf(object);
                },
                {});
            continue;
        }
        run.writeFresh(
            [&](const Evidence& evidence) {
                const Object* half = orThrow(evidence.findObject(planned.resource, {}, planned.object.name));
                return half != nullptr ? std::optional(planned.atVersionOf(*half)) : std::nullopt;
            },
            {.lastLook = [&](const Evidence& evidence) { checkNotCollected(evidence, protection); }});
    }
    if (plan.uidOf(id).isEmpty())
        return Text::tr("The protection is lifted. %1 was already gone before that.").with(id.label());
    const auto evidence = run.read();
    const Object* object = orThrow(evidence->findObject(protection.resource, id.ns, id.name));
    if (object == nullptr || object->uid != plan.uidOf(id))
        throw Error(Text::tr("The protection is lifted, but something has deleted %1.").with(id.label()));
    return Text::tr("The protection is lifted, and %1 is still there.").with(id.label());
}

PlanResult planUnprotect(const Evidence& evidence, const PlanRequest& request) {
    const Protections all = listProtections(evidence);
    if (all.gap)
        return Refusal::notRead(resources::policies, *all.gap);
    const std::optional<Protection> protection = findProtection(evidence, all, request);
    if (!protection)
        return Refusal::invalid(Text::tr("%1 is not protected by Unknot.").with(request.kind + '/' + request.name));
    const ObjectId& id = protection->object;
    const auto [object, gap] = evidence.findObject(protection->resource, id.ns, id.name);
    if (gap)
        return Refusal::notRead(protection->resource, *gap);

    Plan plan{.request = request};
    if (object == nullptr)
        plan.proof.push_back(Link::holds("missing", Text::tr("%1 does not exist").with(id.toString())).on(id));
    else if (const auto refusal = planForObject(evidence, id, plan))
        return *refusal;
    for (const Object* half : protection->halves())
        plan.steps.push_back(stepToDelete(*half));
    plan.cause = Text::tr("%1.").with(protection->link().statement);
    plan.summary = Text::tr("Lift the protection of %1. No pod restarts.").with(id.label());
    plan.notes.push_back(Text::tr("If GitOps deploys the policy, remove it there afterwards, or it comes back."));
    plan.before.add({id, Text::tr("protected")});
    plan.after.add({id, object == nullptr ? Text::tr("gone") : Text::tr("can be deleted")});
    plan.runner = [named = Protection{protection->resource, id}](Run& run, const Plan& fresh) {
        return runUnprotect(run, fresh, named);
    };
    return plan;
}

std::vector<Offer> offerForChain(const Evidence& /*evidence*/, const Chain& chain, const RuleOptions& /*options*/) {
    if (chain.cause != Cause::Protected)
        return {};
    Offer offer = offerFor(chain.root);
    offer.comesFirst = true;
    return {offer};
}

} // namespace

Offer offerFor(const ObjectId& object) {
    return {{.remedy = &remedy(), .ns = object.ns, .name = object.name, .kind = object.kind.qualified()},
            Text::tr("Lift the protection…")};
}

const Remedy& remedy() {
    static const Remedy description{
        .name = "unprotect",
        .onData = Text::tr("No data is changed. The object can be deleted again from now on."),
        .help = Text::tr("Preview lifting the protection against deletion, while keeping the object"),
        .example = "secret/tls -n shop",
        .target = Remedy::Target::AnyObject,
        .plan = planUnprotect,
        .offerForChain = offerForChain};
    return description;
}

} // namespace unknot::unprotect
