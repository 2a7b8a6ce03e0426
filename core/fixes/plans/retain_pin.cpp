#include "core/fixes/plans/retain_pin.h"

#include "core/fixes/plans/remedy.h"
#include "core/fixes/plans/volume_steps.h"
#include "core/rules/knowledge/knowledge.h"
#include "core/rules/ownership/protection.h"

namespace unknot {

namespace {

using Pin = Safeguards::Pin;

constexpr Rule retainPinned = "retain-pinned";
const QString pinName = "unknot-pin-retain";

Resources halvesOfThePin() {
    return {&resources::policies, &resources::policyBindings};
}

struct PinState {
    Pin pin = Pin::Present;
    Text obstacle;
    std::vector<Right> creations;
};

/// Throws Error if a read fails, since a second try may find the pin.
PinState readPin(const Evidence& evidence) {
    constexpr int firstMinor = 30;
    const auto [version, minor, versionGap] = ServerVersion::of(evidence);
    if (versionGap && versionGap->reason == Gap::Reason::NotCollected)
        return {Pin::Unread};
    if (versionGap && versionGap->reason == Gap::Reason::Failed)
        throw unreadable("/version", *versionGap);
    if (minor && *minor < firstMinor)
        return {Pin::Unavailable, Text::tr("Kubernetes %1 has no admission policies").with(version)};

    const auto [policy, policyGap] = evidence.find<AdmissionPolicy>({}, pinName);
    const auto [binding, bindingGap] = evidence.find<AdmissionPolicyBinding>({}, pinName);
    if (const auto& gap = policyGap ? policyGap : bindingGap) {
        if (gap->reason == Gap::Reason::Failed)
            throw unreadable(pinName, *gap);
        return {Pin::Unavailable, Text::tr("you may not read the admission policy %1").with(pinName)};
    }
    if ((policy != nullptr && (policy->terminating || !isAsMade(*policy, pinManifest(policy->id.kind)))) ||
        (binding != nullptr && (binding->terminating || !binding->enforces(pinName))))
        return {Pin::Unavailable, Text::tr("somebody has changed the admission policy %1").with(pinName)};
    std::vector<Right> creations;
    if (policy == nullptr)
        creations.push_back(Right::to("create", resources::policies, {}));
    if (binding == nullptr)
        creations.push_back(Right::to("create", resources::policyBindings, {}));
    if (firstDenied(evidence, creations))
        return {Pin::Unavailable,
                Text::tr("the admission policy %1 is missing, and you may not create it").with(pinName)};
    return {creations.empty() ? Pin::Present : Pin::Missing, {}, creations};
}

Link linkFor(const PinState& state) {
    const ObjectId policy = resources::policies.id({}, pinName);
    switch (state.pin) {
    case Pin::Present:
        return Link::holds(retainPinned, Text::tr("Retain is enforced: the admission policy %1 refuses to take Retain "
                                                  "off a volume that Unknot has annotated")
                                             .with(pinName))
            .on(policy);
    case Pin::Missing:
        return Link::holds(retainPinned, Text::tr("Retain will be enforced: the fix first installs the admission "
                                                  "policy %1, which keeps others from undoing it")
                                             .with(pinName))
            .on(policy);
    case Pin::Unavailable:
        return Link::unknown(retainPinned, Text::tr("Retain is not enforced, because %1. If something sets the volume "
                                                    "back to Delete after its claim is deleted, the data is erased")
                                               .with(state.obstacle))
            .advising(Text::tr("On Kubernetes 1.30 or later, an administrator can install the admission policy that "
                               "keeps Retain by applying Unknot's rbac/pin-retain.json."));
    case Pin::NotNeeded:
    case Pin::Unread:
        break;
    }
    return Link::unknown(retainPinned, Text::tr("A dump does not show whether the admission policy that keeps Retain "
                                                "can be used. That is checked on the live cluster"));
}

Text notPinned() {
    return Text::tr("Unknot cannot enforce Retain on this cluster. Make sure that nothing sets these volumes back to "
                    "Delete, which could erase their data.");
}

Warning warnOfManager(const Volume& volume, const QString& manager, Pin pin) {
    if (pin == Pin::Present || pin == Pin::Missing)
        return {"volume-managed",
                Text::tr("%1 seems to manage volume %2. It cannot take Retain off, but may report errors until you set "
                         "Retain in its configuration too.")
                    .with(manager, volume.name()),
                false, volume.id};
    return {"volume-managed",
            Text::tr("%1 seems to manage volume %2. It may undo Retain, and the data would be destroyed.")
                .with(manager, volume.name()),
            true, volume.id};
}

const Step* firstPatchOfAVolume(const Plan& plan) {
    const auto found = std::ranges::find_if(plan.steps, [](const Step& step) {
        return step.verb == Verb::Patch && step.object.kind == resources::volumes.kind;
    });
    return found == plan.steps.end() ? nullptr : &*found;
}

bool setsRetain(const Step& step) {
    return step.body["spec"]["persistentVolumeReclaimPolicy"] == "Retain";
}

void install(Run& run) {
    for (const Resource* half : halvesOfThePin())
        run.prepare([&](const Evidence& evidence) -> std::optional<Step> {
            if (orThrow(evidence.findObject(*half, {}, pinName)) != nullptr)
                return std::nullopt;
            return Step::create(*half, half->id({}, pinName), pinManifest(half->kind),
                                Text::tr("install %1").with(half->id({}, pinName).label()));
        });
}

/// The API server learns of a policy through a cache. The pin refuses one annotation, only to show that it has.
bool awaitEnforcement(Run& run, const QString& volumeName) {
    constexpr std::chrono::seconds patience(20);
    const auto evidence = run.read();
    const auto& volume = evidence->require<Volume>({}, volumeName);
    Step probe = Step::on(Verb::Patch, resources::volumes, volume, {});
    probe.annotate(volume, "unknot/pin-probe", "true");
    return run.tryFor(std::min<Duration>(patience, run.timeouts().wait), [&] {
        try {
            run.dryRun(probe);
            return false;
        } catch (const ApiError& error) {
            if (!isRefusalOfThePin(error))
                throw;
            return true;
        }
    });
}

} // namespace

std::optional<Refusal> planPin(const Evidence& evidence, const QStringList& givenUp, const QStringList& kept,
                               Plan& plan) {
    if (givenUp.isEmpty() && kept.isEmpty() && std::ranges::none_of(plan.steps, setsRetain))
        return std::nullopt;
    const PinState state = readPin(evidence);
    plan.safeguards.pin = state.pin;
    plan.proof.push_back(linkFor(state));
    plan.optionalWrites.insert(plan.optionalWrites.end(), state.creations.begin(), state.creations.end());
    if (state.pin == Pin::Missing)
        plan.safeguards.notes.push_back(
            Text::tr("Unknot first installs the admission policy %1, which stays in the cluster. It keeps others from "
                     "taking Retain off the volumes that Unknot has annotated.")
                .with(pinName));
    if (state.pin == Pin::Unavailable)
        plan.safeguards.notes.push_back(notPinned());

    QStringList relying = givenUp + kept;
    for (const Step& step : plan.steps)
        if (setsRetain(step) && plan.request.remedy->target == Remedy::Target::Volumes)
            relying << step.object.name;
    relying.removeDuplicates();
    for (const QString& name : relying) {
        const auto& volume = evidence.require<Volume>({}, name);
        const auto manager = managerOf(volume);
        if (!manager)
            continue;
        if (state.pin == Pin::Unavailable && givenUp.contains(name)) {
            plan.proof.push_back(
                Link::fails(retainPinned, Text::tr("The data on volume %1 could be erased. %2 seems to manage it and "
                                                   "may undo Retain. Unknot cannot prevent that, because %3")
                                              .with(name, *manager, state.obstacle))
                    .on(volume.id)
                    .advising(plan.proof.back().advice));
            return Refusal::at(plan.proof.back(), plan.proof);
        }
        plan.safeguards.managedVolumes << name;
        plan.warnings.push_back(warnOfManager(volume, *manager, state.pin));
    }
    return std::nullopt;
}

void putPinInForce(Run& run, const Plan& plan) {
    const Safeguards& safeguards = plan.safeguards;
    if (safeguards.pin == Pin::Unavailable)
        run.note(notPinned());
    if (safeguards.pin != Pin::Missing && safeguards.pin != Pin::Present)
        return;
    if (safeguards.pin == Pin::Missing)
        install(run);
    // Only a volume that the plan patches is sure to be one that the user may patch.
    const Step* patch = firstPatchOfAVolume(plan);
    if (patch == nullptr && (safeguards.pin == Pin::Present || safeguards.disks.empty()))
        return;
    if (awaitEnforcement(run, patch != nullptr ? patch->object.name : safeguards.disks.front().volume))
        return;
    const Text lack = Text::tr("The API server does not enforce the admission policy %1, so something could still take "
                               "Retain off the volumes.")
                          .with(pinName);
    if (!safeguards.managedVolumes.isEmpty())
        throw RunEnded(Outcome::Refused, lack);
    run.note(lack);
}

bool isRefusalOfThePin(const ApiError& error) {
    return error.message().english().contains(pinName);
}

bool isOfThePin(const ObjectId& id) {
    return id.name == pinName && std::ranges::count(halvesOfThePin(), id.kind, &Resource::kind) > 0;
}

} // namespace unknot
