#include "core/model/kind_names.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/finalizers.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

/// Each is a finding of its own in a scan, so a longer list adds nothing.
constexpr size_t mostFollowed = 200;

void addWaitToGo(Waits& waits, const Object& waiter, const Object& left) {
    if (waits.size() < mostFollowed)
        waits.push_back({.statement = Text::tr("%1 waits for %2 to be gone").with(waiter.id.label(), left.id.label()),
                         .next = Aim::of(left, Goal::Disappear),
                         .advice = Text::tr("See: %1").with(byHand("describe", left.id))});
}

Resource resourceOf(const Object& object) {
    return guessResource(object.apiVersion, object.id.kind, object.ns().isEmpty() ? Scope::Cluster : Scope::Namespaced);
}

Text fateOfVolume(const WaitContext& context, const Claim& claim) {
    const auto [volume, gap] = context.evidence.find<Volume>({}, claim.volumeName);
    if (gap && !claim.isUnbound())
        return Text::tr("As soon as the pod is gone, the claim disappears too. Its volume was not read, and may be "
                        "erased with it.");
    if (volume == nullptr)
        return Text::tr("As soon as the pod is gone, the claim disappears too.");
    if (volume->claimRef.uid.isEmpty() && volume->claimRef.name == claim.name() && volume->isRetained())
        return Text::tr("Volume %1 is reserved for this claim's name, so a new claim of this name gets the same data.")
            .with(volume->name());
    return (volume->isRetained() ? Text::tr("As soon as the pod is gone, the claim disappears too. Volume %1 is "
                                            "retained, but no new pod gets it back by itself.")
                                 : Text::tr("As soon as the pod is gone, volume %1 is erased with the claim."))
        .with(volume->name());
}

/// Any pod with a node holds a claim, even one that has finished.
Waits waitsOfClaim(const WaitContext& context, const Claim& claim) {
    auto [pods, gap] = context.evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()});
    // That of an ephemeral volume is not among its pod's mounts.
    if (const OwnerReference* owner = claim.controller(); owner != nullptr && owner->kind == resources::pods.kind)
        if (const Pod* pod = context.evidence.find<Pod>(claim.ns(), owner->name).object;
            pod != nullptr && !pod->mountsClaim(claim.name()))
            pods.push_back(pod);
    Waits waits = gap ? Waits{Wait::notRead(resources::pods, *gap)} : Waits();
    for (const Pod* pod : pods) {
        if (pod->nodeName.isEmpty() || !claimsOf(*pod).contains(claim.name()))
            continue;
        // Until a pod is overdue, it is the claim that is about to go.
        if (pod->terminating && (!pod->deleted().isValid() ||
                                 pod->deleted().addDuration(context.options.unbindAfter) <= context.evidence.now())) {
            addWaitToGo(waits, claim, *pod);
            continue;
        }
        waits.push_back(
            {.statement = (pod->hasFinished()
                               ? Text::tr("Claim %1 was deleted, but stays because %2 still refers to it, though "
                                          "that pod has finished")
                               : Text::tr("Claim %1 was deleted, and still exists only because a pod uses it: %2"))
                              .with(claim.name(), pod->name()),
             .cause = Cause::HeldByPod,
             .via = {pod->id},
             .advice = Text::join(
                 {fateOfVolume(context, claim),
                  pod->hasFinished()
                      ? Text::tr("To keep the data, use the fix called release: it sets the volume to Retain before it "
                                 "lets the deletion finish. Do not empty the claim's finalizers.")
                      : Text::tr("If the deletion was a mistake, reattach the volume before the pod restarts. Do not "
                                 "empty the claim's finalizers: Kubernetes would apply the volume's reclaim policy "
                                 "while the pod still uses it.")},
                 " "),
             .seen = {{claim.id, "metadata.finalizers", finalizer::claimProtection}}});
    }
    return waits;
}

Waits waitsOfVolume(const WaitContext& context, const Volume& volume) {
    if (volume.claimRef.uid.isEmpty())
        return {};
    const auto [claim, gap] = context.evidence.find<Claim>(volume.claimRef.ns, volume.claimRef.name);
    Waits waits = gap && volume.phase == u"Bound" ? Waits{Wait::notRead(resources::claims, *gap)} : Waits();
    if (claim == nullptr || claim->uid != volume.claimRef.uid)
        return waits;
    if (claim->terminating)
        addWaitToGo(waits, volume, *claim);
    else
        waits.push_back(
            {.statement = Text::tr("Volume %1 was deleted, and still exists only because claim %2 is bound to it")
                              .with(volume.name(), claim->name()),
             .via = {claim->id},
             .advice = Text::tr("The deletion cannot be taken back. The volume disappears with its claim, and until "
                                "then no CSI driver attaches it again. If the deletion was a mistake, set the volume "
                                "to Retain and save its manifest, so that you can create it again afterwards: %1")
                           .with(byHand("get", volume.id, {"-o", "yaml"})),
             .seen = {{volume.id, "metadata.finalizers", finalizer::volumeProtection}}});
    return waits;
}

Waits waitsOfAttachment(const WaitContext& context, const Attachment& attachment) {
    Wait wait{.statement = Text::tr("%1 has not detached volume %2 from node %3")
                               .with(attachment.attacher, attachment.volume, attachment.node),
              .cause = Cause::AttachedElsewhere,
              .advice = adviceOnLeftover(context, attachment),
              .seen = {{attachment.id, "metadata.finalizers", attachment.finalizers.join(',')}}};
    if (!attachment.detachError.isEmpty())
        wait.quotes.push_back(Text::tr("The attacher says: %1").with(attachment.detachError));
    if (const Node* node = context.evidence.find<Node>({}, attachment.node).object;
        node != nullptr && node->isDown() && !node->isFenced())
        wait.incident = node->id;
    return {wait};
}

Waits waitsForAttachments(WaitContext& context, const Volume& volume) {
    const auto [attachments, gap] = context.attachmentsOf(volume.name());
    Waits waits = gap ? Waits{Wait::notRead(resources::attachments, *gap)} : Waits();
    for (const Attachment* each : attachments) {
        if (each->terminating)
            addWaitToGo(waits, volume, *each);
        else if (volume.phase != u"Bound")
            waits.push_back(
                {.statement = each->isAttached
                                  ? Text::tr("Volume %1 is still attached to node %2").with(volume.name(), each->node)
                                  : Text::tr("Volume %1 has an unfinished attachment to node %2 (%3)")
                                        .with(volume.name(), each->node,
                                              each->attachError.isEmpty() ? Text::tr("no error is reported")
                                                                          : Text(each->attachError)),
                 .cause = Cause::AttachedElsewhere,
                 .via = {each->id},
                 .advice = adviceOnLeftover(context, *each)});
    }
    return waits;
}

Waits waitsForDependents(const WaitContext& context, const Object& owner) {
    Waits waits;
    const Snapshot& all = context.everythingIn(owner.ns());
    const auto blocks = [&](const OwnerReference& each) { return each.uid == owner.uid && each.blocksOwnerDeletion; };
    for (const auto& [kind, store] : all.stores())
        for (const Object* dependent : all.listObjects(store.resource, {.ns = owner.ns(), .owner = owner.uid}).items)
            if (std::ranges::any_of(dependent->owners, blocks))
                addWaitToGo(waits, owner, *dependent);
    if (waits.empty())
        for (const UnreadKind& each : all.unread(namespacesAround(owner.ns())))
            if (each.gap.reason != Gap::Reason::NotCollected)
                return {Wait::notRead(all.store(each.kind).resource, each.gap)};
    return waits;
}

Waits waitsForInstances(const WaitContext& context, const Definition& definition) {
    const Resource resource{{definition.group, definition.kind}, {}, definition.name().section('.', 0, 0)};
    const auto [instances, gap] = context.everythingIn({}).listObjects(resource, {});
    Waits waits = gap && instances.empty() ? Waits{Wait::notRead(resource, *gap)} : Waits();
    for (const Object* each : instances)
        addWaitToGo(waits, definition, *each);
    return waits;
}

/// What Kubernetes' own finalizers and an attacher's are known to wait for.
Waits waitsBehind(WaitContext& context, const Object& object, const QString& name) {
    const auto* volume = object.as<Volume>();
    if (const auto* claim = object.as<Claim>(); claim != nullptr && name == finalizer::claimProtection)
        return waitsOfClaim(context, *claim);
    if (const auto* claim = object.as<Claim>(); claim != nullptr && name == finalizer::snapshotSource)
        return waitsForSnapshotsOf(context, *claim);
    // While a volume is bound, its driver's finalizers wait for the same claim.
    if (Waits waits = volume != nullptr ? waitsOfVolume(context, *volume) : Waits(); !waits.empty())
        return waits;
    if (volume != nullptr && name.startsWith(finalizer::attacherPrefix))
        return waitsForAttachments(context, *volume);
    if (const auto* attachment = object.as<Attachment>())
        return waitsOfAttachment(context, *attachment);
    if (const auto* definition = object.as<Definition>(); definition != nullptr && name == finalizer::definitionCleanUp)
        return waitsForInstances(context, *definition);
    return name == finalizer::foreground ? waitsForDependents(context, object) : Waits();
}

Wait waitForFinalizer(WaitContext& context, const Object& object, const QString& name) {
    const QString manager = object.deletion.valueOr({}).managers.value(name);
    const Volume* volume = object.as<Volume>();
    const QString driver = volume != nullptr && name != finalizer::volumeProtection ? volume->csiDriver : QString();
    Text advice =
        Text::tr("Drop the finalizer only if you can do without its clean-up, which will then never run. See: %1");
    if (!driver.isEmpty() ||
        (!isKubernetesOwn(name) && isOfAStorageDriver(context.evidence, object, name, context.options)))
        advice =
            Text::tr("The finalizer is a storage driver's, so Unknot does not drop it. Remove it by hand only once you "
                     "have seen that the affected disks are detached, and either deleted or accounted for. See: %1");
    else if (isKubernetesOwn(name))
        advice = Text::tr("The finalizer is Kubernetes' own, so Unknot does not drop it. Check the controller that "
                          "should remove it, and the Events: %1");
    advice = std::move(advice).with(byHand("describe", object.id));
    if (!driver.isEmpty())
        advice = Text::tr("The controller of %1 removes the finalizer once it has dealt with the disk. Read that "
                          "controller's log. %2")
                     .with(driver, advice);
    else if (!isKubernetesOwn(name))
        advice = Text::join({context.controllerOf(name, manager), advice}, " ");
    return {.statement = manager.isEmpty()
                             ? Text::tr("Nothing has removed the finalizer %1 from %2").with(name, object.id.label())
                             : Text::tr("Nothing has removed the finalizer %1 from %2. It was added by %3")
                                   .with(name, object.id.label(), manager),
            .cause = Cause::Finalizer,
            .advice = advice,
            .seen = {{object.id, "metadata.finalizers", name}}};
}

Waits waitsForContents(const WaitContext& context, const Object& space) {
    Waits waits;
    const Snapshot& all = context.everythingIn(space.name());
    for (const bool terminating : {true, false}) {
        const size_t before = waits.size();
        for (const auto& [kind, store] : all.stores())
            if (store.resource.scope == Scope::Namespaced && kind.name != resources::events.kind.name)
                for (const Object* left : all.listObjects(store.resource, {space.name()}).items)
                    if (left->terminating == terminating)
                        addWaitToGo(waits, space, *left);
        // Beside what is Terminating, the rest matters only if something refuses its deletion.
        for (Wait& wait : std::span(waits).subspan(before))
            wait.onlyIfNextIsStuck = before > 0;
    }
    return waits;
}

} // namespace

Waits providers::deletionOfObject(WaitContext& context, const Aim& aim) {
    const Object* object = aim.as<Object>(Goal::Disappear);
    if (object == nullptr)
        return {};
    if (!object->terminating)
        return waitsForWebhooks(context, "DELETE", resourceOf(*object), object->ns(), object->labels);
    Waits waits;
    for (const QString& name : object->finalizers) {
        // Karpenter removes it once it has drained the node, and the drain is followed by itself.
        if (name == u"karpenter.sh/termination" && object->as<Node>() != nullptr &&
            object->as<Node>()->isBeingDrained() &&
            std::ranges::any_of(evictionsFromNode(context, Aim::of(*object, Goal::Drain)), &Wait::isAFinding))
            continue;
        Waits behind = waitsBehind(context, *object, name);
        if (behind.empty()) // Removing a finalizer is an update.
            behind = waitsForWebhooks(context, "UPDATE", resourceOf(*object), object->ns(), object->labels);
        if (behind.empty())
            behind = {waitForFinalizer(context, *object, name)};
        std::ranges::move(behind, std::back_inserter(waits));
    }
    const Pod* pod = object->as<Pod>();
    const Node* node =
        pod != nullptr && !pod->nodeName.isEmpty() ? context.evidence.find<Node>({}, pod->nodeName).object : nullptr;
    if (node != nullptr &&
        node->isDown()) // A Job's controller, for one, removes its finalizer only after the kubelet is done.
        std::erase_if(waits, [](const Wait& each) {
            return each.cause == Cause::Finalizer && isKubernetesOwn(each.seen.value().value);
        });
    else if (node != nullptr && waits.empty())
        waits.push_back(
            {.statement = Text::tr("The kubelet of node %1 has not confirmed that %2 has stopped")
                              .with(node->name(), pod->name()),
             .advice =
                 Text::tr(
                     "A container or an unmount may hang. Read the kubelet's log before you force anything. See: %1")
                     .with(byHand("describe", pod->id)),
             .isAFinding = !pod->mounts.empty()});
    return waits;
}

/// Its controller deletes nothing that it cannot discover, so any API that does not answer holds every namespace.
Waits providers::contentsOfNamespace(WaitContext& context, const Aim& aim) {
    const Object* space = aim.as<Object>(Goal::Disappear);
    if (space == nullptr || space->id.kind != resources::namespaces.kind || !space->terminating)
        return {};
    Waits waits = waitsForContents(context, *space);
    bool hasContents = !waits.empty();
    const auto [services, gap] = context.evidence.list<ApiService>();
    for (const ApiService* each : services)
        if (each->isDown())
            waits.push_back(
                {.statement =
                     Text::tr("The deletion of Namespace %1 cannot finish as long as an APIService does not answer")
                         .with(space->name()),
                 .next = Aim::of(*each)});
    const Text warning = Text::tr("Do not empty the Namespace's finalizers: the objects that are left in it would stay "
                                  "in the cluster unnoticed.");
    if (space->as<Namespace>() != nullptr) {
        for (const Condition& complaint : space->as<Namespace>()->complaints) {
            const bool isOfDiscovery = complaint.type.contains(u"Discovery");
            if (isOfDiscovery && gap)
                waits.push_back(Wait::notRead(resources::apiServices, *gap));
            if (waits.empty() || (!isOfDiscovery && !std::exchange(hasContents, true)))
                waits.push_back(
                    {.statement = Text::tr("%1 says: %2").with(space->id.label(), complaint.message),
                     .advice = Text::tr("Unknot could not read the objects that this message names. See: %1")
                                   .with(byHand("describe", space->id))});
            else
                waits.front().quotes.push_back(Text::tr("%1 says: %2").with(space->id.label(), complaint.message));
        }
    }
    if (waits.empty() && space->finalizers.isEmpty())
        waits.push_back(
            {.statement = Text::tr("As far as Unknot has read, nothing is left in Namespace %1").with(space->name()),
             .advice = Text::tr("See: %1").with(byHand("describe", space->id))});
    for (Wait& wait : waits)
        wait.caution = warning;
    return waits;
}

} // namespace unknot
