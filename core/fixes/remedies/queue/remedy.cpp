#include "core/fixes/remedies/queue/remedy.h"

#include "core/fixes/plans/effects.h"
#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/unbind/parts.h"
#include "core/fixes/remedies/unbind/remedy.h"
#include "core/model/overlay.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/pin.h"

namespace unknot::queue {

namespace {

/// Also if an interrupted unbind has given that disk up already.
bool isPinnedTo(const Evidence& evidence, const UnbindProof& proof, const QString& node) {
    for (const MisPin& own : proof.ownClaims)
        for (const Unavailability& place : own.nodes)
            if (own.isProven() && place.node.name == node)
                return true;
    return std::ranges::any_of(proof.givenUp, [&](const ClaimRecord& record) {
        const auto& volume = evidence.require<Volume>({}, record.volume);
        return pinOf(volume).value_or(QStringList()).contains(node) || selectorPinOf(volume) == node ||
               std::ranges::count(nodesAllowedBy(evidence, volume).items, node, &Node::name) > 0;
    });
}

/// Each part is planned on the cluster as it is. The room that the earlier ones take can only add warnings.
void warnOfRoom(Overlay& crowded, const Pod& pod, const UnbindProof& proof, Plan& part) {
    const UnbindOutlook outlook = judgeOutlook(crowded, pod, proof);
    for (const Warning& warning : outlook.warnings)
        if (warning.needsAccepting && std::ranges::count(part.warnings, warning.code, &Warning::code) == 0)
            part.warnings.push_back(warning);
    if (!outlook.node)
        return;
    const auto placed = std::make_shared<Pod>(pod);
    placed->nodeName = outlook.node->name;
    crowded.put(placed);
}

/// The volumes that it gives up are then retained too. Its in-flight marks are left out, since those will have settled.
void applySafeguards(const Plan& part, Overlay& world) {
    for (const Step& step : part.safeguardSteps())
        world.put(patched(world.require<Volume>({}, step.object.name), step.body));
    for (const Step& step : part.remedySteps()) {
        if (step.object.kind != resources::volumes.kind)
            continue;
        const auto& volume = world.require<Volume>({}, step.object.name);
        world.put(patched(volume, keepStep(volume).body));
    }
}

void join(const Plan& part, Plan& plan) {
    for (const Text& note : part.safeguards.notes)
        if (std::ranges::count(plan.safeguards.notes, note.english(), &Text::english) == 0)
            plan.safeguards.notes.push_back(note);
    for (const auto& [done, operation] : part.extraOperations)
        plan.extraOperations.emplace(plan.steps.size() + done, operation);
    plan.steps.insert(plan.steps.end(), part.steps.begin(), part.steps.end());

    plan.basis.insert(part.basis);
    plan.proof.push_back(Link::holds("queued", Text::tr("The cause is confirmed for %1").with(part.request.name))
                             .on(resources::pods.id(part.request.ns, part.request.name))
                             .because(part.proof));
    plan.since = plan.since.isValid() ? std::min(plan.since, part.since) : part.since;
    plan.before.merge(part.before);
    plan.after.merge(part.after);
    plan.cleansUp = true;
    plan.parts.push_back(part);
}

/// Sentences about the pods of a queue. Each says which pods it is about, and like ones are said once.
class PodSentences {
public:
    /// True if the sentence is new. Warnings with different codes stay apart.
    bool add(const QString& pod, const Text& text, const QString& code = {}) {
        const auto known = std::ranges::find_if(
            m_entries, [&](const Entry& each) { return each.code == code && each.text.english() == text.english(); });
        if (known != m_entries.end()) {
            known->pods << pod;
            return false;
        }
        m_entries.push_back({code, text, {pod}});
        return true;
    }

    [[nodiscard]] std::vector<Text> all() const {
        std::vector<Text> texts;
        for (const auto& [code, text, pods] : m_entries) {
            const bool namesItsPod = pods.size() == 1 && text.english().startsWith(pods.first() + ' ');
            texts.push_back(namesItsPod ? text : Text::tr("%1: %2").with(pods.join(", "), text));
        }
        return texts;
    }

private:
    struct Entry {
        QString code;
        Text text;
        QStringList pods;
    };

    std::vector<Entry> m_entries;
};

/// The worst answer stands for the queue.
std::optional<ReplicaReport> replicasOf(const std::vector<Plan>& parts) {
    ReplicaReport all{ReplicaAnswer::Safe};
    for (const Plan& part : parts)
        all.answer = part.replicas ? std::max(all.answer, part.replicas->answer) : all.answer;
    PodSentences sentences;
    for (const Plan& part : parts) {
        if (!part.replicas)
            continue;
        const ReplicaReport& own = *part.replicas;
        if (own.answer == all.answer) {
            sentences.add(part.request.name, own.text);
            all.checkByHand = all.checkByHand +
                              (!own.checkByHand.isEmpty() && !all.checkByHand.isEmpty() ? KubectlLine::verbatim("; ")
                                                                                        : KubectlLine()) +
                              own.checkByHand;
        }
        all.atStake.add(own.atStake.count, own.atStake.names);
        std::ranges::copy(own.members, std::back_inserter(all.members));
        for (const auto& [text, command] : own.afterwards)
            all.afterwards.push_back({Text::tr("%1: %2").with(part.request.name, text), command});
    }
    const std::vector<Text> texts = sentences.all();
    all.text = Text::join(texts, "; ");
    return texts.empty() ? std::nullopt : std::optional(all);
}

std::vector<Warning> warningsOf(const std::vector<Plan>& parts) {
    std::vector<Warning> warnings;
    PodSentences sentences;
    for (const Plan& part : parts)
        for (const Warning& warning : part.warnings)
            if (sentences.add(part.request.name, warning.text, warning.code))
                warnings.push_back(warning);
    const std::vector<Text> texts = sentences.all();
    for (size_t index = 0; index < warnings.size(); ++index)
        warnings[index].text = texts[index];
    return warnings;
}

PlanResult planQueue(const Evidence& evidence, const PlanRequest& request) {
    auto [pods, gap] = evidence.list<Pod>({.ns = request.ns, .only = Only::PendingPods});
    if (gap && gap->reason != Gap::Reason::NotCollected)
        return Refusal::notRead(resources::pods, *gap);
    // Lower ordinals first.
    std::ranges::stable_sort(pods, {}, [](const Pod* pod) {
        return std::tuple(pod->ns(), pod->name().section('-', 0, -2), pod->name().size());
    });
    Plan plan{.request = request};
    Overlay crowded(evidence);
    Overlay safeguarded(evidence); // As each unbind will find the volumes.
    QStringList names;
    for (const Pod* pod : pods) {
        if (!isUnschedulable(*pod) || pod->mounts.empty())
            continue;
        const UnbindProof proof = proveUnbind(evidence, *pod, request.options);
        if (!isPinnedTo(evidence, proof, request.name))
            continue;
        PlanResult result = makePlan(safeguarded, unbind::requestFor(pod->id, request.options));
        if (const auto* refusal = std::get_if<Refusal>(&result)) {
            plan.notes.push_back(Text::tr("%1/%2 is left out. %3").with(pod->ns(), pod->name(), refusal->reason));
            continue;
        }
        if (proof.verdict == Verdict::Proven)
            warnOfRoom(crowded, *pod, proof, std::get<Plan>(result));
        join(std::get<Plan>(result), plan);
        applySafeguards(std::get<Plan>(result), safeguarded);
        names << pod->ns() + '/' + pod->name();
    }
    if (plan.parts.empty())
        return Refusal::invalid(Text::tr("No pod with a disk on node %1 can be unbound just now. %2")
                                    .with(request.name, Text::join(plan.notes, " ")));
    plan.warnings = warningsOf(plan.parts);
    plan.replicas = replicasOf(plan.parts);
    plan.cause = Text::tr("The disks of %n pod(s) are on node %1.", nullptr, countOf(names)).with(request.name);
    plan.summary = Text::tr("Give %n {pod a new, empty disk|pods new, empty disks, one after the other}: %1.", nullptr,
                            countOf(names))
                       .with(names.join(", "));
    plan.notes.push_back(
        Text::tr("Each unbind is checked again just before it runs. If one does not succeed, the queue stops there."));
    plan.notes.push_back(request.options.allowRebinding
                             ? Text::tr("The pods start without their old data. Any claim may then take an old volume "
                                        "that was freed, and write over it.")
                             : Text::tr("The pods start without their old data. That data stays on the old volumes."));
    plan.notes.insert(plan.notes.end(), plan.safeguards.notes.begin(), plan.safeguards.notes.end());
    return plan;
}

} // namespace

Offer offerFor(const QString& node, const QString& ns, int pods, const RuleOptions& options) {
    return {{&remedy(), ns, node, options}, Text::tr("Replace the disks of %n pod(s)…", nullptr, pods), true};
}

const Remedy& remedy() {
    static const Remedy description{.name = "queue",
                                    .onData =
                                        Text::tr("Each pod starts with an empty disk. The old disks are not erased, "
                                                 "but you can read them again only if their node still exists."),
                                    .help = Text::tr("Preview unbinding all stuck pods whose disks are on one node"),
                                    .example = "worker-3",
                                    .target = Remedy::Target::Name,
                                    .operand = "NODE",
                                    .takesRuleOptions = true,
                                    .givesUpDisks = true,
                                    .plan = planQueue};
    return description;
}

} // namespace unknot::queue
