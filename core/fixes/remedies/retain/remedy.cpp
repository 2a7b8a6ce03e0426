#include "core/fixes/remedies/retain/remedy.h"

#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/waits/search.h"

namespace unknot::retain {

namespace {

const QString volumesKey = "volumes";

void addVolume(const Volume& volume, Plan& plan) {
    constexpr Rule rule = "kept";
    const QString field = "spec.persistentVolumeReclaimPolicy";
    plan.restOn(volume);
    if (isKeptForGood(volume)) {
        plan.proof.push_back(Link::holds(rule, Text::tr("Volume %1 has Retain already").with(volume.name()))
                                 .on(volume.id, field, volume.reclaimPolicy));
        return;
    }
    plan.steps.push_back(keepStep(volume));
    plan.proof.push_back(
        Link::holds(rule,
                    (volume.isRetained() ? Text::tr("Volume %1 of claim %2 is already set to Retain. It gets the "
                                                    "annotation that lets Unknot's admission policy keep it that way")
                                         : Text::tr("Volume %1 is erased if claim %2 is deleted. Retain prevents that"))
                        .with(volume.name(), volume.claimRef.name))
            .on(volume.id, field, volume.reclaimPolicy));
    if (!volume.isRetained() && (volume.phase == u"Released" || volume.phase == u"Failed"))
        plan.warnings.push_back(
            {"may-be-erased",
             Text::tr("Volume %1 has lost its claim, so its driver may be erasing it already. Retain cannot undo that.")
                 .with(volume.name()),
             true, volume.id});
    plan.before.add({volume.id, volume.reclaimPolicy,
                     volume.isRetained() ? Diagram::NodeStyle::Plain : Diagram::NodeStyle::Endangered});
    plan.after.add({volume.id, QString("Retain"), Diagram::NodeStyle::New});
    if (!volume.claimRef.name.isEmpty())
        for (Diagram* diagram : {&plan.before, &plan.after})
            diagram->connect({resources::claims.id(volume.claimRef.ns, volume.claimRef.name), volume.id,
                              Text::tr("uses"), Diagram::EdgeStyle::Uses});
}

PlanResult planRetain(const Evidence& evidence, const PlanRequest& request) {
    const QStringList names = request.arguments.value(volumesKey);
    if (names.isEmpty())
        return Refusal::invalid(Text::tr("No volume belongs to what you named, so there is nothing to retain."));
    Plan plan{.request = request,
              .cause = Text::tr("A volume with the reclaim policy Delete is erased when its claim is deleted, no "
                                "matter who or what deletes the claim."),
              .notes = {Text::tr("With Retain, deleting a claim leaves its volume Released. The disk stays, and you "
                                 "pay for it until you erase it.")},
              .runner = writeEachStep(
                  Text::tr("The data of %n volume(s) now stays if {its claim is|their claims are} deleted.", nullptr,
                           countOf(names)))};
    for (const QString& name : names)
        addVolume(evidence.require<Volume>({}, name), plan);
    plan.summary =
        plan.steps.empty()
            ? Text::tr("These volumes all have Retain already.")
            : Text::tr("Set Retain on %n volume(s), so that deleting a claim no longer erases data. No pod restarts.",
                       nullptr, countOf(plan.steps));
    return plan;
}

Offer offerToRetain(const std::map<QString, QString>& volumes) {
    return {.request = requestFor(volumes), .invitation = Text::tr("Keep the data with Retain…"), .isSuggested = true};
}

/// A claim that is Terminating already is saved by reattach.
std::vector<Offer> offerForDoomed(const Evidence& /*evidence*/, const Chain& chain, const RuleOptions& /*options*/) {
    std::map<QString, QString> volumes;
    for (const Claim* claim : chain.doomedClaims)
        if (!claim->terminating)
            volumes.emplace(claim->volumeName, claim->ns());
    if (volumes.empty())
        return {};
    Offer offer = offerToRetain(volumes);
    offer.comesFirst = true;
    return {offer};
}

} // namespace

PlanRequest requestFor(const std::map<QString, QString>& volumes) {
    PlanRequest request{.remedy = &remedy()};
    for (const auto& [name, ns] : volumes) {
        request.arguments[volumesKey] << name;
        if (request.ns.isEmpty())
            request.ns = ns;
    }
    if (request.ns.isEmpty() && !volumes.empty()) { // The user needs something to type, to confirm.
        request.kind = resources::volumes.shortName;
        request.name = volumes.begin()->first;
    }
    return request;
}

std::optional<Offer> offerFor(const Impact& impact) {
    if (!endangersData(impact) || impact.volumesAtStake.empty())
        return std::nullopt;
    return offerToRetain(impact.volumesAtStake);
}

const Remedy& remedy() {
    static const Remedy description{
        .name = "retain",
        .onData =
            Text::tr("No data is changed. From now on, deleting a claim of these volumes does not erase its data."),
        .help = Text::tr("Preview setting Retain, so that no deletion erases the data"),
        .example = "--helm-release shop -n shop",
        .target = Remedy::Target::Volumes,
        .operand = "[KIND/NAME...]",
        .parameters = {{"volume", volumesKey, Parameter::Form::Many, "NAME",
                        Text::tr("A volume to set to Retain. Repeatable.")}},
        .plan = planRetain,
        .offerForChain = offerForDoomed};
    return description;
}

} // namespace unknot::retain
