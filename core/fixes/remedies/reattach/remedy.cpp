#include "core/fixes/remedies/reattach/remedy.h"

#include "core/fixes/remedies/reattach/parts.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/waits/search.h"

namespace unknot::reattach {

namespace {

Offer whole(const ObjectId& claim) {
    return {{&remedy(), claim.ns, claim.name}, Text::tr("Reattach the volume…"), true};
}

Offer keepOnly(const ObjectId& claim) {
    return {{.remedy = &remedy(), .ns = claim.ns, .name = claim.name, .arguments = {{keepOnlyKey, {"true"}}}},
            Text::tr("Only set Retain…")};
}

/// The preview says why a restart is refused, so that is offered wherever a pod could be restarted at all.
std::vector<Offer> offer(const Evidence& evidence, const ObjectId& subject) {
    const Claim* claim =
        subject.kind == resources::claims.kind ? evidence.find<Claim>(subject.ns, subject.name).object : nullptr;
    const Volume* volume =
        claim != nullptr && !claim->isUnbound() ? evidence.find<Volume>({}, claim->volumeName).object : nullptr;
    if (volume == nullptr || !(claim->terminating || volume->terminating))
        return {};
    const auto holders = evidence.list<Pod>({.ns = subject.ns, .claim = subject.name}).items;
    const auto stays = [](const Pod* pod) { return !pod->nodeName.isEmpty(); };
    const auto runs = [&](const Pod* pod) { return stays(pod) && !pod->hasFinished(); };
    const auto isOnADeadNode = [&](const Pod* pod) {
        const Node* node = evidence.find<Node>({}, pod->nodeName).object;
        return node != nullptr && node->isDown();
    };
    if (volume->claimRef.uid.isEmpty() && std::ranges::any_of(holders, isOnADeadNode)) // The fence is next.
        return {};
    std::vector<Offer> offers;
    if (claim->terminating && !volume->terminating && std::ranges::any_of(holders, stays) &&
        (std::ranges::any_of(holders, runs) || !canBePlanned(evidence, {&release::remedy(), subject.ns, subject.name})))
        offers.push_back(whole(subject));
    if (!volume->isRetained() &&
        (volume->terminating || std::ranges::any_of(holders, [](const Pod* pod) { return !pod->hasFinished(); })))
        offers.push_back(keepOnly(subject));
    return offers;
}

std::vector<Offer> offerForChain(const Evidence& evidence, const Chain& chain, const RuleOptions& /*options*/) {
    constexpr size_t mostKept = 4;
    std::vector<Offer> offers;
    for (const Claim* doomed : std::span(chain.doomedClaims).first(std::min(chain.doomedClaims.size(), mostKept)))
        offers.push_back({.request = keepOnly(doomed->id).request,
                          .invitation = Text::tr("Keep the data of %1…").with(doomed->name()),
                          .comesFirst = true});
    if (chain.cause == Cause::VolumeReleased)
        std::ranges::move(offersFor(evidence, chain.objects.at(chain.objects.size() - 2), chain.last->candidates),
                          std::back_inserter(offers));
    return offers;
}

} // namespace

std::vector<Offer> offersFor(const Evidence& evidence, const ObjectId& claim,
                             const std::vector<const Volume*>& volumes) {
    std::vector<Offer> offers;
    const Claim* existing = evidence.find<Claim>(claim.ns, claim.name).object;
    for (const Volume* volume : volumes) {
        const bool isOwn = existing != nullptr ? existing->volumeName == volume->name()
                                               : volume->claimRef.uid.isEmpty() && volumes.size() == 1;
        if (isOwn)
            offers.push_back(volume->isRetained() ? whole(claim) : keepOnly(claim));
        else
            offers.push_back({{.remedy = &remedy(),
                               .ns = claim.ns,
                               .name = claim.name,
                               .arguments = {{volumeKey, {volume->name()}}}},
                              Text::tr("Reattach %1…").with(volume->name().left(12))});
    }
    return offers;
}

const Remedy& remedy() {
    static const Remedy description{
        .name = "reattach",
        .onData = Text::tr("The data stays on the volume that has it now, and that volume is not erased."),
        .help = Text::tr("Preview giving a deleted or recreated claim its volume back"),
        .example = "data-db-0 -n db",
        .target = Remedy::Target::Object,
        .targetKind = &resources::claims,
        .operand = "CLAIM",
        .parameters =
            {{"volume", volumeKey, Parameter::Form::One, "NAME",
              Text::tr("The volume to reattach, if the claim does not name one.")},
             {"keep-only", keepOnlyKey, Parameter::Form::Flag, {}, Text::tr("Only set Retain, and restart nothing.")}},
        .targetMayBeGone = true,
        .plan = planReattach,
        .offer = offer,
        .offerForChain = offerForChain};
    return description;
}

} // namespace unknot::reattach
