#include "core/fixes/remedies/evacuate/parts.h"

#include "core/fixes/remedies/common/turn.h"
#include "core/model/annotations.h"
#include "core/rules/claims/marks.h"
#include "core/rules/claims/pin.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::evacuate {

namespace {

/// Goes by what is on the nodes now, and by nothing that an earlier run knew.
class EvacuationRun {
public:
    EvacuationRun(Run& run, const Plan& plan, const Consent& consent, size_t parallel)
        : m_run(run), m_plan(plan), m_consent(consent), m_parallel(parallel) {}

    Text finish() {
        m_began = m_run.read()->now().addSecs(-2); // The server's clock counts whole seconds.
        m_run.tryFor(std::chrono::weeks(52), [this] { return isOver(); });
        for (const QString& name : m_plan.request.name.split(','))
            m_run.writeFresh(
                [&](const Evidence& evidence) {
                    const auto& node = evidence.require<Node>({}, name);
                    Step step = Step::on(Verb::Patch, resources::nodes, node,
                                         Text::tr("Remove the evacuation's annotation from the node"));
                    step.annotate(node, annotation::evacuation, QJsonValue::Null);
                    return step;
                },
                {});
        return judgeLoss();
    }

private:
    void tellOf(const QString& member, Progress::Kind kind, Text label, Text text,
                std::optional<Outcome> end = std::nullopt) {
        m_run.tell({.kind = kind, .label = std::move(label), .text = std::move(text), .member = member, .end = end});
    }

    /// A member gets a second try, since a laptop's sleep or a lost connection ends the first.
    void noteEnd(const SubPlanEnd& end, const QDateTime& now) {
        const bool isRebuilt = m_running.at(end.member).action == u"rebuild";
        m_running.erase(end.member);
        m_nextSurvey = end.outcome == Outcome::Done ? now : now.addSecs(3);
        if (end.outcome == Outcome::Done) {
            m_idleSince = now;
            tellOf(end.member, Progress::Kind::Done, Text::tr("Done"), end.message, end.outcome);
            if (end.lag)
                m_ending = RunEnded(
                    Outcome::TimedOut,
                    Text::tr("The evacuation stopped, because %1 has not caught up: %2.").with(end.member, *end.lag));
            return;
        }
        tellOf(end.member, Progress::Kind::Waiting, end.wasBusy ? Text::tr("Waiting") : Text::tr("Not done"),
               end.message, end.outcome);
        m_awaited = Text::tr("%1 (%2)").with(end.member, end.message);
        // A refusal wrote nothing, and its cause may pass. The wait for that has a limit.
        if (end.outcome == Outcome::Refused && (end.wasBusy || ++m_refusals[end.member] < 5))
            return;
        if (end.outcome == Outcome::Refused && isRebuilt) { // It may be down by now, and a move brings it back.
            m_refusals.remove(end.member);
            m_notRebuilt << end.member;
            return;
        }
        m_idleSince = now;
        if (end.outcome == Outcome::Refused || end.outcome == Outcome::Reverted || ++m_failures[end.member] > 1)
            m_ending =
                RunEnded(Outcome::Failed, Text::tr("The evacuation stopped at %1. %2").with(end.member, end.message));
    }

    bool isOver() {
        const auto evidence = m_run.read();
        const QDateTime now = evidence->now();
        for (const SubPlanEnd& end : m_run.takeEnded())
            noteEnd(end, now);
        if (!m_ending && m_run.isToPause())
            m_ending = RunEnded(Outcome::Paused, Text::tr("The evacuation is paused, and will not start on the next "
                                                          "pod or claim. Plan it again to continue."));
        if (m_ending && m_running.empty())
            throw RunEnded(*m_ending);
        if (m_ending || now < m_nextSurvey)
            return false;
        if (!m_idleSince.isValid())
            m_idleSince = now;
        m_nextSurvey = now.addSecs(m_running.empty() ? 1 : 5);
        try {
            if (m_running.size() < mostAtOnce() && advance(*evidence))
                return true;
        } catch (const Error& error) {
            m_awaited = Text::tr("an answer (%1)").with(error.message());
        }
        if (!m_running.empty() || m_awaited.isEmpty())
            return false;
        if (std::exchange(m_told, m_awaited.english()) != m_awaited.english())
            m_run.tell({Progress::Kind::Waiting, Text::tr("Waiting"), Text::tr("Waiting for %1").with(m_awaited)});
        if (ageAt(m_idleSince, now) > m_run.timeouts().wait)
            throw RunEnded(Outcome::TimedOut,
                           Text::tr("After %1, still waiting for %2.").with(roughly(m_run.timeouts().wait), m_awaited));
        return false;
    }

    /// Pods without data need not wait for each other.
    [[nodiscard]] size_t mostAtOnce() const { return m_hasDataLeft ? m_parallel : std::max<size_t>(m_parallel, 5); }

    /// True once all are.
    bool cordonThoseWithoutMoves(const Evidence& evidence, const Survey& survey) {
        bool areAllCordoned = true;
        for (const Node* node : nodesOf(evidence, m_plan.request)) {
            const auto isAMoveFromIt = [&](const Task& task) {
                return task.phase == Task::Phase::BeforeTheCordon && task.member.from == node->name();
            };
            const auto runsThere = [&](const auto& each) { return each.second.from == node->name(); };
            if (!node->cordoned &&
                (std::ranges::any_of(survey.tasks, isAMoveFromIt) || std::ranges::any_of(m_running, runsThere)))
                areAllCordoned = false;
            else if (stepToCordon(*node))
                m_run.writeFresh(
                    [&](const Evidence& fresh) { return stepToCordon(fresh.require<Node>({}, node->name())); }, {});
        }
        return areAllCordoned;
    }

    /// Starts what can start. True if nothing is left.
    bool advance(const Evidence& evidence) {
        const Survey survey = Survey::of(evidence, m_plan.request, [this](const QString& member) {
            return m_plan.basis.contains("the rebuild of " + member) && !m_notRebuilt.contains(member);
        });
        m_hasDataLeft = std::ranges::any_of(survey.tasks, &Task::hasData);
        // Its node is then unknown, and must not be cordoned yet.
        if (!survey.obstacles.empty()) {
            m_awaited = Text::tr("this obstacle to clear: %1").with(survey.obstacles.front().statement);
            return false;
        }
        const bool areAllCordoned = cordonThoseWithoutMoves(evidence, survey);
        for (const Task& task : survey.tasks) {
            const auto isOfItsGroup = [&](const auto& each) { return each.second.group == task.group; };
            if (m_running.size() >= mostAtOnce() || m_running.contains(task.member.key) ||
                std::ranges::any_of(m_running, isOfItsGroup) ||
                (task.phase == Task::Phase::AfterTheCordon && !areAllCordoned))
                continue;
            if (const auto awaited = awaitedBy(evidence, task)) {
                m_awaited = *awaited;
                continue;
            }
            m_running[task.member.key] = {task.member.action, task.group, task.member.from};
            tellOf(task.member.key, Progress::Kind::Checking, Text::tr("Starting"), task.member.description);
            m_run.start({task.member.key, task.request, m_consent.value(task.member.key)});
        }
        // A pod may have been placed between the survey and the cordon.
        return survey.tasks.empty() && m_running.empty() && std::exchange(m_wasEmpty, true);
    }

    [[nodiscard]] std::optional<Text> awaitedBy(const Evidence& evidence, const Task& task) const {
        if (task.pod != nullptr && task.pod->terminating)
            return Text::tr("%1 to stop").with(task.pod->name());
        return task.pod != nullptr ? awaitedBeforeStopping(evidence, *task.pod, m_plan.request.options) : std::nullopt;
    }

    [[nodiscard]] bool mayBeOnOneOf(const Evidence& evidence, const Volume& volume, const Objects& nodes) const {
        const auto& [ns, claim, uid] = volume.claimRef;
        if (claim.isEmpty() || !isLocalAndUnpinned(volume, m_plan.request.options) ||
            std::ranges::none_of(nodes, [&](const Object* node) { return volume.isReachedBy(*node); }))
            return false;
        return volume.phase != u"Bound" ||
               std::ranges::none_of(evidence.list<Pod>({.ns = ns, .claim = claim}).items, [&](const Pod* pod) {
                   return pod->phase == u"Running" && std::ranges::count(nodes, pod->nodeName, &Object::name) == 0;
               });
    }

    /// What an earlier unbind left may be the only copy, and so may the old disk of a claim that has gone.
    [[nodiscard]] bool isSuperseded(const Evidence& evidence, const Volume& volume) const {
        const auto old = RetainedVolume::of(volume);
        if (!old || volume.phase != u"Released")
            return false;
        if (old->wasMoved)
            return judgeBound(evidence, old->ns, old->claim).volume != nullptr;
        return m_plan.basis.contains("the rebuild of " + old->ns + '/' + old->pod) &&
               parseTimestamp(old->time) >= m_began;
    }

    /// Only if the loss of the nodes would cost nothing but the old disks of moves and of its own rebuilds.
    Text judgeLoss() {
        const auto evidence = m_run.read();
        const QStringList names = m_plan.request.name.split(',');
        const Snapshot& all = evidence->surroundings(resources::nodes.plural, {}, names.first());
        Objects nodes;
        for (const QString& name : names)
            nodes.push_back(&all.require<Node>({}, name));
        const Impact impact = impactOf(OwnershipGraph(all), Action::Delete, nodes);
        QStringList oldDisks;
        std::vector<Text> losses;
        for (const Impact::Disk& disk : impact.disks) {
            const auto& volume = all.require<Volume>({}, disk.id.name);
            if (isSuperseded(all, volume))
                oldDisks << volume.name();
            else if (!volume.claimRef.name.isEmpty())
                losses.push_back(Text::tr("Volume %1 has data of claim %2, and would be lost")
                                     .with(volume.name(), volume.claimRef.name));
        }
        for (const Volume* volume : all.list<Volume>().items)
            if (mayBeOnOneOf(all, *volume, nodes))
                losses.push_back(
                    Text::tr("Volume %1 of claim %2 is not tied to one node, so its data may be on one of these nodes")
                        .with(volume->name(), volume->claimRef.name));
        for (const auto& [pod, reason] : impact.stranded)
            losses.push_back(Text::tr("%1 would not be able to start again: %2").with(pod.name, reason));
        for (const Warning& warning : impact.possibleLosses)
            losses.push_back(warning.text);
        for (const auto& [resource, gap] : impact.dataDoubts.entries())
            losses.push_back(Text::tr("Not all %1 could be checked: %2").with(resource->plural, gap.cause));
        if (!losses.empty())
            throw RunEnded(Outcome::Failed,
                           Text::tr("Do not terminate the nodes yet, although their pods have left. %1.")
                               .with(Text::join(losses, ". ")));
        m_run.note(Text::tr("Unknot did not check for files that a pod wrote directly to a node with hostPath."));
        if (!oldDisks.isEmpty())
            m_run.note(Text::tr("These old disks are kept for now, and are lost when you terminate the nodes: %1.")
                           .with(oldDisks.join(", ")));
        return Text::tr("No claim has its data on these nodes any more, and they are safe to terminate: %1.")
            .with(names.join(", "));
    }

    struct Running {
        QString action;
        QString group;
        QString from;
    };

    Run& m_run;
    const Plan& m_plan;
    const Consent& m_consent;
    size_t m_parallel;
    std::map<QString, Running> m_running; // By member, as are the next two.
    QMap<QString, int> m_refusals;
    QMap<QString, int> m_failures;
    QStringList m_notRebuilt;
    std::optional<RunEnded> m_ending; // Once those that run have ended.
    QDateTime m_began;
    QDateTime m_nextSurvey;
    QDateTime m_idleSince;
    Text m_awaited;
    QString m_told;
    bool m_hasDataLeft = true;
    bool m_wasEmpty = false;
};

} // namespace

Text runEvacuation(Run& run, const Plan& plan, const Consent& consent, size_t parallel) {
    return EvacuationRun(run, plan, consent, parallel).finish();
}

} // namespace unknot::evacuate
