#include "core/fixes/remedies/move/parts.h"

#include "core/fixes/remedies/grow/remedy.h"
#include "core/rules/claims/fullness.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/search.h"

namespace unknot::move {

namespace {

PlanRequest resume(PlanRequest request, const std::vector<PastStep>& steps) {
    for (const PastStep& step : steps)
        if (step.name.startsWith(scaffoldPrefix))
            request.arguments = {{finishKey, {step.name.mid(scaffoldPrefix.size()).section('-', 0, 0)}}};
    return request;
}

/// A full disk that cannot grow can go to a larger one.
std::vector<Offer> offerForChain(const Evidence& evidence, const Chain& chain, const RuleOptions& options) {
    const Claim* claim = chain.cause == Cause::DiskFull && chain.root.kind == resources::claims.kind
                             ? evidence.find<Claim>(chain.root.ns, chain.root.name).object
                             : nullptr;
    const StorageClass* storageClass =
        claim != nullptr ? evidence.find<StorageClass>({}, claim->storageClassName).object : nullptr;
    if (storageClass == nullptr || storageClass->allowsExpansion.valueOr(true) ||
        Fullness::of(evidence, *claim).sharesItsDisk())
        return {};
    PlanRequest request = requestFor(claim->id, options);
    const QString size = grow::requestFor(evidence, *claim, options).argument(sizeKey);
    request.arguments[sizeKey] = {size};
    if (!canBePlanned(evidence, request))
        return {};
    return {{request, Text::tr("Move %1 to a disk of %2…").with(claim->name(), size)}};
}

} // namespace

std::vector<Offer> offersFor(const Evidence& evidence, const Diagnosis& diagnosis, const RuleOptions& options) {
    const ObjectId& id = diagnosis.proof.pod;
    const Pod* pod = evidence.find<Pod>(id.ns, id.name).object;
    const QStringList claims = diagnosis.proof.misPinnedClaims();
    if (pod == nullptr || claims.isEmpty() || Maker::operatorOf(*pod) != nullptr || areOnlyCaches(*pod, claims))
        return {};
    for (const QString& name : claims) {
        const auto [link, claim, volume] = judgeBound(evidence, id.ns, name);
        const auto isUp = [](const Node* node) { return node->readyStatus == u"True"; };
        if (volume == nullptr || claim->terminating || volume->shape.valueOr({}).isBlock || MoveMark::of(*volume) ||
            std::ranges::none_of(nodesAllowedBy(evidence, *volume).items, isUp))
            return {};
    }
    return {{requestFor(id, options), Text::tr("Move %1 with its data…").with(id.name), true}};
}

PlanRequest requestFor(const ObjectId& subject, const RuleOptions& options) {
    return {.remedy = &remedy(),
            .ns = subject.ns,
            .name = subject.name,
            .options = {.localDrivers = options.localDrivers,
                        .applications = options.applications,
                        .noProbes = options.noProbes},
            .kind = subject.kind == resources::pods.kind ? "pod" : resources::claims.shortName};
}

QString imageOf(const PlanRequest& request) {
    // VolSync's has all that a mover needs.
    return request.argument(imageKey).isEmpty() ? "quay.io/backube/volsync:0.13.0" : request.argument(imageKey);
}

PlanRequest requestToFinish(const MoveMark& source) {
    PlanRequest request = requestFor(source.claim, {});
    request.arguments[finishKey] = {source.id};
    return request;
}

std::vector<Parameter> moverParameters() {
    using enum Parameter::Form;
    return {
        {"mover-image", imageKey, One, "IMAGE",
         Text::tr("The container image that copies the data. By default, the one set for this context.")},
        {"max-downtime", maxDowntimeKey, One, "DURATION",
         Text::tr(
             "Ask again before stopping the pod, if the last copy would keep it down longer than this (default 1m).")},
        {"as-root",
         asRootKey,
         Flag,
         {},
         Text::tr("Copy as root. Use this if some files do not belong to the pod's user."),
         Text::tr("Copy as root")}};
}

const Remedy& remedy() {
    using enum Parameter::Form;
    static const Remedy description = [] {
        Remedy made{
            .name = "move",
            .onData = Text::tr(
                "The data is copied to a new disk, and verified before the pod uses it. The old disk is kept."),
            .help = Text::tr("Preview moving a pod's disks with their data"),
            .example = "db-0 --to worker-4 -n db",
            .target = Remedy::Target::AnyObject,
            .operand = "POD|pvc/NAME",
            .defaultKind = "pod",
            .parameters = {{"to", toKey, One, "NODE", Text::tr("The node to move to. By default, Unknot chooses one."),
                            Text::tr("To node")},
                           {"class", classKey, One, "NAME", Text::tr("The StorageClass of the new disks."),
                            Text::tr("Class")},
                           {"size", sizeKey, One, "SIZE", Text::tr("The size of the new disks, such as 200Gi."),
                            Text::tr("Size")},
                           {"cold",
                            coldKey,
                            Flag,
                            {},
                            Text::tr("Stop the pod before copying. Use this if its disk cannot be mounted twice."),
                            Text::tr("Stop it first")},
                           {"finish", finishKey, One, "ID",
                            Text::tr("Complete or roll back the interrupted move with this ID.")}},
            .takesRuleOptions = true,
            .plan = planMove,
            .offerForChain = offerForChain,
            .resume = resume};
        std::ranges::copy(moverParameters(), std::back_inserter(made.parameters));
        return made;
    }();
    return description;
}

} // namespace unknot::move
