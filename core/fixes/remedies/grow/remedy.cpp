#include "core/fixes/remedies/grow/parts.h"

#include "core/fixes/remedies/registry.h"
#include "core/rules/claims/fullness.h"
#include "core/rules/claims/size_field.h"
#include "core/rules/waits/search.h"

namespace unknot::grow {

namespace {

/// Half as much again, in whole units.
double roomierThan(double bytes) {
    const double unit = parseQuantity(bytes < parseQuantity("1Gi") ? "1Mi" : "1Gi");
    return unit * std::ceil(1.5 * bytes / unit);
}

PlanRequest requestForOnly(const Claim& claim, const QString& size) {
    return {.remedy = &remedy(),
            .ns = claim.ns(),
            .name = claim.name(),
            .kind = resources::claims.shortName,
            .arguments = {{sizeKey, {size}}}};
}

/// None if a larger request would not help.
std::vector<Offer> offersFor(const Evidence& evidence, const Claim& claim, const RuleOptions& options) {
    const Fullness disk = Fullness::of(evidence, claim);
    if (disk.volume == nullptr || disk.sharesItsDisk())
        return {};
    const Growth::Stage stage = Growth::of(evidence, claim).stage;
    const double asked = claim.needs.valueOr({}).bytes;
    const bool restarts = stage == Growth::Stage::NeedsARestart;
    const double bytes = restarts ? asked : roomierThan(disk.volume->bytes());
    if (!restarts && stage != Growth::Stage::Grown && (stage != Growth::Stage::Infeasible || bytes >= asked))
        return {};
    const QString size = quantityOf(bytes);
    std::vector<Offer> offers;
    const auto offer = [&](PlanRequest request, Text invitation) {
        request.options = {.unbindAfter = options.unbindAfter};
        if (canBePlanned(evidence, request))
            offers.push_back({std::move(request), std::move(invitation), offers.empty()});
    };
    if (const auto [set, name] = templateOf(evidence, claim); set != nullptr)
        offer(Replacement{set->name(), name, size}.request(claim.ns()),
              Text::tr("Grow the claims of %1 to %2…").with(set->name(), size));
    offer(requestForOnly(claim, size),
          (offers.empty() ? Text::tr("Grow %1 to %2…") : Text::tr("Grow only %1 to %2…")).with(claim.name(), size));
    return offers;
}

std::vector<Offer> offerForChain(const Evidence& evidence, const Chain& chain, const RuleOptions& options) {
    if ((chain.cause != Cause::DiskFull && chain.cause != Cause::ResizeStuck) ||
        chain.root.kind != resources::claims.kind)
        return {};
    const Claim* claim = evidence.find<Claim>(chain.root.ns, chain.root.name).object;
    return claim != nullptr ? offersFor(evidence, *claim, options) : std::vector<Offer>();
}

} // namespace

PlanRequest requestFor(const Evidence& evidence, const Claim& claim, const RuleOptions& options) {
    if (const std::vector<Offer> offers = offersFor(evidence, claim, options); !offers.empty())
        return offers.front().request;
    return requestForOnly(claim, quantityOf(roomierThan(claim.needs.valueOr({}).bytes)));
}

const Remedy& remedy() {
    static const Remedy description{
        .name = "grow",
        .onData = Text::tr("The data stays on its disks, which get larger. They cannot be made smaller again."),
        .help = Text::tr("Preview growing a claim, or all claims of a StatefulSet"),
        .example = "sts/db --size 200Gi -n db",
        .target = Remedy::Target::AnyObject,
        .parameters = {{"size", sizeKey, Parameter::Form::One, "SIZE", Text::tr("The new size, such as 200Gi."),
                        Text::tr("New size")},
                       {"template", templateKey, Parameter::Form::One, "NAME",
                        Text::tr("The claim template, if the StatefulSet has several.")}},
        .takesRuleOptions = true,
        .plan = planGrow,
        .offerForChain = offerForChain};
    return description;
}

} // namespace unknot::grow
