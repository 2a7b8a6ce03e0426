#include "core/fixes/remedies/grow/parts.h"

#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/eviction.h"
#include "core/model/kind_names.h"
#include "core/rules/claims/fullness.h"
#include "core/rules/claims/size_field.h"

namespace unknot::grow {

namespace {

/// Throws Error.
double bytesAskedBy(const PlanRequest& request) {
    if (request.argument(sizeKey).trimmed().isEmpty())
        throw Error(Text::tr("The new size is missing, such as 200Gi. %1").with(Advice::ChooseSize));
    return parseSize(request.argument(sizeKey));
}

/// Throws Error.
void chooseTemplate(const StatefulSet& set, const QString& wanted, Subject& subject) {
    const QStringList& names = set.claimTemplates;
    if (names.isEmpty())
        throw Error(Text::tr("%1 has no claim template. Grow the claim that its pods mount.").with(set.id.label()));
    if (wanted.isEmpty() ? names.size() > 1 : !names.contains(wanted))
        throw Error(Text::tr("%1 has these claim templates: %2. %3")
                        .with(set.id.label(), names.join(", "), Advice::ChooseTemplate));
    subject.claimTemplate = wanted.isEmpty() ? names.first() : wanted;
    const std::vector<ClaimNeeds> all = set.blueprint.valueOr({}).claims;
    const auto found = std::ranges::find(all, subject.claimTemplate, &ClaimNeeds::name);
    if (found == all.end())
        throw unreadable(set.id.label(), Gap::ofFields(set.id.kind));
    subject.set = &set;
    subject.bytesOfTemplate = found->bytes;
}

/// Throws Error.
void findSet(const Evidence& evidence, const PlanRequest& request, Subject& subject) {
    subject.setId = resources::statefulSets.id(request.ns, request.name);
    const StatefulSet* set = orThrow(evidence.find<StatefulSet>(request.ns, request.name));
    if (set != nullptr && !set->terminating)
        return chooseTemplate(*set, request.argument(templateKey), subject);
    const Object* secret = orThrow(evidence.findObject(resources::secrets, request.ns, nameOfSavedManifest));
    const auto saved = secret != nullptr ? Replacement::in(*secret) : std::nullopt;
    if (!saved || saved->set != request.name)
        throw Error((set != nullptr ? Text::tr("%1 is being deleted.") : Text::tr("%1 does not exist."))
                        .with(subject.setId->toString()));
    if (parseQuantity(saved->size.toStdString()) != subject.bytes)
        throw Error(saved->mustEndFirst());
    subject.claimTemplate = saved->claimTemplate;
}

/// The template data-old of db and the template data of old-db give their claims the same names.
bool isOfAnotherSet(const Evidence& evidence, const Claim& claim, const Subject& subject) {
    const auto wants = [&](const StatefulSet& set) {
        const auto ordinal = ordinalOfClaim(set, claim.name());
        return ordinal && wantsPod(set, set.name() + '-' + QString::number(*ordinal));
    };
    return (subject.set == nullptr || !wants(*subject.set)) &&
           std::ranges::any_of(evidence.list<StatefulSet>({claim.ns()}).items, [&](const StatefulSet* each) {
               return each->id != subject.setId && ordinalOfClaim(*each, claim.name());
           });
}

/// Throws Error.
Subject subjectOf(const Evidence& evidence, const PlanRequest& request, Plan& plan) {
    Subject subject{bytesAskedBy(request)};
    subject.size = quantityOf(subject.bytes);
    if (isSpellingOf(request.kind, resources::claims)) {
        const auto& claim = evidence.require<Claim>(request.ns, request.name);
        if (claim.isUnbound())
            throw Error(Text::tr("Claim %1 has no volume yet, so it has nothing to grow.").with(claim.name()));
        subject.claims = {&claim};
    } else if (isSpellingOf(request.kind, resources::statefulSets)) {
        findSet(evidence, request, subject);
        for (const Claim* claim : evidence.requireAll<Claim>({request.ns})) {
            if (!ordinalOf(claim->name(), subject.claimTemplate + '-' + request.name) ||
                isOfAnotherSet(evidence, *claim, subject))
                continue;
            if (!claim->isUnbound())
                subject.claims.push_back(claim);
            else
                plan.notes.push_back(
                    Text::tr("Claim %1 has no volume yet, and keeps its size. Grow it once it has one.")
                        .with(claim->name()));
        }
    } else {
        throw Error(Text::tr("Only a claim or a StatefulSet can be grown, and \"%1\" is neither.").with(request.kind));
    }
    for (const Claim* claim : subject.claims)
        if (claim->needs.known() == nullptr || claim->size.known() == nullptr)
            throw unreadable(claim->id.label(), Gap::ofFields(claim->id.kind));
    return subject;
}

void planClaim(const Claim& claim, const Subject& subject, Work& work, Plan& plan) {
    const double has = claim.size.valueOr({}).bytes;
    const double asked = claim.needs.valueOr({}).bytes;
    if (has > subject.bytes)
        plan.notes.push_back(
            Text::tr("Claim %1 has %2 already, and stays as it is.").with(claim.name(), quantityOf(has)));
    if (has >= subject.bytes)
        return;
    work.claims.insert(claim.name(), claim.uid);
    plan.before.add({claim.id, quantityOf(has), Diagram::NodeStyle::Hazard});
    plan.after.add({claim.id, subject.size, Diagram::NodeStyle::New});
    if (subject.setId)
        for (Diagram* diagram : {&plan.before, &plan.after})
            diagram->connect({*subject.setId, claim.id, Text::tr("mounts"), Diagram::EdgeStyle::Uses});
    if (!subject.resizes(claim))
        return;
    Step step =
        Step::on(Verb::Patch, resources::claims, claim, Text::tr("Request %1, and keep the data").with(subject.size));
    step.set({"spec", "resources", "requests", "storage"}, quantityOf(asked), subject.size);
    work.resizes.push_back(step);
    plan.steps.push_back(step);
    if (has > 0 && subject.bytes > 10 * has && std::ranges::count(plan.warnings, "much-larger", &Warning::code) == 0)
        plan.warnings.push_back({"much-larger",
                                 Text::tr("%1 is more than ten times the current size of claim %3 (%2), and a volume "
                                          "can never be made smaller again.")
                                     .with(subject.size, quantityOf(has), claim.name()),
                                 true, claim.id});
}

/// Only for a driver that has shown that it needs them, so a first run has none.
void planRestarts(const Evidence& evidence, const Subject& subject, Work& work, Plan& plan) {
    std::vector<const Pod*> pods;
    for (const Claim* claim : subject.claims) {
        if (subject.resizes(*claim) || !work.claims.contains(claim->name()))
            continue;
        if (const Growth growth = Growth::of(evidence, *claim); growth.stage == Growth::Stage::NeedsARestart)
            pods.insert(pods.end(), growth.pods.begin(), growth.pods.end());
    }
    std::ranges::stable_sort(pods, std::less{}, &Pod::ready);
    for (const Pod* pod : pods) {
        if (pod->controller() == nullptr) {
            plan.notes.push_back(
                Text::tr("%1 is skipped: it has no controller that would replace it.").with(pod->name()));
            continue;
        }
        planEviction(evidence, *pod, plan);
        work.evictions.push_back(plan.steps.back());
    }
}

/// A shell compares strings, and a claim has its capacity in the words of its volume.
QString spellingOfCapacity(const Evidence& evidence, const Claim& claim) {
    const Volume* volume = evidence.find<Volume>({}, claim.volumeName).object;
    const double has = claim.size.valueOr({}).bytes;
    return volume != nullptr && volume->bytes() == has ? volume->capacity : quantityOf(has);
}

/// By hand, the StatefulSet too is replaced only once the driver has taken the size.
void awaitByHand(const Evidence& evidence, const Subject& subject, const Work& work, Plan& plan) {
    std::vector<ObjectId> down;
    for (const Claim* claim : subject.claims) {
        if (!work.claims.contains(claim->name()))
            continue;
        const auto pods = evidence.list<Pod>({.ns = claim->ns(), .claim = claim->name()}).items;
        if (std::ranges::any_of(pods, &Pod::isLive))
            plan.addExtraOperation(Await{Await::For::Capacity, claim->id, spellingOfCapacity(evidence, *claim)});
        for (const Pod* pod : pods)
            if (pod->isLive() && !pod->ready)
                down.push_back(pod->id);
    }
    if (!down.empty())
        plan.follower = followerOf(std::move(down));
}

Text sourceInWords(const std::optional<QString>& tool) {
    if (!tool)
        return Text::tr("your manifests");
    return tool == u"Helm" ? Text::tr("the values of its Helm release")
                           : Text::tr("the source that %1 deploys").with(*tool);
}

void noteSources(const Evidence& evidence, const Subject& subject, Plan& plan) {
    const Object* target = subject.setId ? static_cast<const Object*>(subject.set) : subject.claims.front();
    const auto tool = target != nullptr ? deployToolOf(*target) : std::nullopt;
    const StatefulSet* maker = subject.setId ? nullptr : templateOf(evidence, *subject.claims.front()).first;
    if (maker != nullptr)
        plan.notes.push_back(
            Text::tr("The other claims of %1 keep their size, and so does its template.").with(maker->id.label()));
    else if (subject.setId)
        plan.notes.push_back(Text::tr("Set the size of the claim template %1 to %2 in %3 too. Until then, the API "
                                      "server refuses the next deploy of the StatefulSet.")
                                 .with(subject.claimTemplate, subject.size, sourceInWords(tool)));
    else if (tool)
        plan.notes.push_back(Text::tr("Set the claim's size to %1 in %2 too. Until then, the API server refuses the "
                                      "next deploy of the claim.")
                                 .with(subject.size, sourceInWords(tool)));
}

void describe(const Evidence& evidence, const Subject& subject, const Work& work, Plan& plan) {
    const QString target = subject.setId ? subject.setId->label() : subject.claims.front()->id.label();
    Fullness fullest;
    for (const Claim* claim : subject.claims)
        if (const Fullness disk = Fullness::of(evidence, *claim); disk.usage && !fullest.isAtLeast(disk.usage->share()))
            fullest = disk;
    const bool isMissing = subject.setId && subject.set == nullptr;
    plan.cause =
        isMissing
            ? Text::tr("Another run of Unknot deleted %1 in order to recreate it, and has not finished.").with(target)
        : fullest.usage ? Text::tr("%1.").with(fullest.inWords())
                        : Text::tr("The requested size for %1 is %2.").with(target, subject.size);
    std::vector<Text> sentences;
    if (!work.claims.isEmpty())
        sentences.push_back(
            subject.setId ? Text::tr("The data stays where it is, and Unknot grows %n claim(s) of %1 to %2.", nullptr,
                                     countOf(work.claims))
                                .with(target, subject.size)
                          : Text::tr("The data stays where it is, and %1 grows to %2.").with(target, subject.size));
    if (work.replacing.create)
        sentences.push_back(Text::tr("%1 is recreated with %2 in its claim template, and adopts its running pods.")
                                .with(target, subject.size));
    if (!work.evictions.empty())
        sentences.push_back(Text::tr(
            "The driver grows a file system only when its pod starts, so Unknot restarts %n {pod|pods, one at a time}.",
            nullptr, countOf(work.evictions)));
    else if (!sentences.empty())
        sentences.push_back(Text::tr("No pod is restarted."));
    plan.summary =
        sentences.empty() ? Text::tr("%1 has %2 already.").with(target, subject.size) : Text::join(sentences, " ");
    if (!work.resizes.empty())
        plan.notes.push_back(Text::tr("A volume cannot be made smaller again."));
    if (!sentences.empty())
        noteSources(evidence, subject, plan);
}

} // namespace

PlanResult planGrow(const Evidence& evidence, const PlanRequest& request) {
    Plan plan{.request = request, .leases = {"grow"}};
    const Subject subject = subjectOf(evidence, request, plan);
    plan.proof = proveGrowth(evidence, subject);
    // The server's dry run settles what is unknown of a class or a quota. Nothing settles a rollout.
    for (const Link& link : plan.proof)
        if (link.truth == Truth::Fails || (!link.isTrue() && link.rule == u"at-rest"))
            return Refusal::at(link, plan.proof);

    Work work{subject.size};
    for (const Claim* claim : subject.claims)
        planClaim(*claim, subject, work, plan);
    planRestarts(evidence, subject, work, plan);
    awaitByHand(evidence, subject, work, plan);
    if (subject.setId) {
        auto replacing = planReplacing(evidence, subject, plan);
        if (const auto* refusal = std::get_if<Refusal>(&replacing))
            return *refusal;
        work.replacing = std::get<Replacing>(std::move(replacing));
    }
    plan.cleansUp = !work.claims.isEmpty();
    describe(evidence, subject, work, plan);
    plan.runner = [work](Run& run, const Plan& fresh) { return runGrow(run, fresh, work); };
    return plan;
}

} // namespace unknot::grow
