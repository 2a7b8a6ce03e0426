#include "core/fixes/remedies/move/movers.h"

#include "core/model/annotations.h"
#include "core/rules/waits/reported_faults.h"

#include <QJsonDocument>

namespace unknot::move {

namespace {

[[noreturn]] void giveUp(Text reason) {
    throw RunEnded(Outcome::Failed, std::move(reason));
}

Text describeFailure(const QJsonObject& facts) {
    const QString reason = facts["reason"].toString();
    if (reason == u"tool")
        return Text::tr("The movers' image lacks %1. %2")
            .with(facts["tool"].toString().left(40), Advice::ChooseMoverImage);
    if (reason == u"no-room")
        return Text::tr("The new volume has too little room for the data.");
    if (reason == u"permission")
        return Text::tr("The movers lack permission to read every file, or to set each file's owner. %1")
            .with(Advice::MoveAsRoot);
    if (reason == u"unsupported")
        return Text::tr("The new volume's file system cannot hold the ACLs or extended attributes of the old one.");
    if (reason == u"unreachable")
        return Text::tr("The two movers cannot reach each other. A NetworkPolicy must allow TCP port 8873 between pods "
                        "with the label %1.")
            .with(moverLabel);
    if (reason == u"not-empty")
        return Text::tr("The new volume is not empty, so nothing was copied to it.");
    if (reason == u"copy-changed")
        return Text::tr("Something other than the mover changed the copy.");
    if (reason == u"source-changed")
        return Text::tr("Something wrote to the old disk after its pod had stopped.");
    if (reason == u"differs")
        return Text::tr("The copy differs from the original.");
    return Text::tr("The copy failed.");
}

/// A container that waits for one of these does not start by waiting longer.
bool isHopeless(const UnreadyContainer& container) {
    static const QStringList reasons{"ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName",
                                     "CreateContainerConfigError", "CreateContainerError"};
    return reasons.contains(container.waitsFor);
}

QStringList pathOfPod(const Pod& pod) {
    return {"api", "v1", "namespaces", pod.ns(), "pods", pod.name()};
}

/// Throws Error.
QJsonObject factsOf(const Evidence& evidence, const Inquiry& inquiry) {
    const Answer answer = evidence.ask(inquiry);
    if (answer.gap)
        throw Error(answer.gap->cause);
    return answer.facts;
}

QString addressOf(const Evidence& evidence, const Pod& pod) {
    const auto pick = [](const QByteArray& body) {
        return QJsonObject{{"address", parseJson(body, "pod")["status"]["podIP"]}};
    };
    return factsOf(evidence, {pathOfPod(pod), std::nullopt, pick}).value("address").toString();
}

} // namespace

const Pod* Movers::podOf(const Evidence& evidence, Mover mover) const {
    const Object* job = orThrow(evidence.findObject(resources::jobs, m_move.ns, m_move.jobOf(mover).name));
    for (const Pod* pod : m_move.moverPods(evidence))
        if (job != nullptr && pod->isControlledBy(*job))
            return pod;
    return nullptr;
}

const Pod& Movers::runningPodOf(const Evidence& evidence, Mover mover) const {
    const auto pods = m_move.moverPods(evidence);
    const auto found = std::ranges::find(pods, m_uids.at(mover), &Pod::uid);
    if (found == pods.end() || !(*found)->isLive())
        giveUp(Text::tr("The mover %1 has stopped: it was killed, or it did not hear from Unknot for too long.")
                   .with(m_move.jobOf(mover).name));
    if (const Node* node = orThrow(evidence.find<Node>({}, (*found)->nodeName)); node == nullptr || node->isDown())
        giveUp(Text::tr("Node %1 went down during the move.").with((*found)->nodeName));
    return **found;
}

MoverState Movers::stateOf(const Evidence& evidence, const Pod& pod) const {
    const auto pick = [](const QByteArray& line) { return QJsonDocument::fromJson(line).object(); };
    const QJsonObject facts = factsOf(evidence, {.path = pathOfPod(pod) << "log",
                                                 .pick = pick,
                                                 .timeout = std::chrono::seconds(3),
                                                 .parameters = {{"tailLines", "1"}, {"limitBytes", "4096"}}});
    if (facts["state"] != "failed")
        return {facts["order"].toInt(-1), facts["state"].toString(), facts};
    // Its own words can name files, so they stay out of the record.
    if (const QString words = facts["words"].toString().trimmed(); !words.isEmpty())
        m_run.tell({.label = Text::tr("The mover says"),
                    .text = Text::tr("The mover says: %1").with(words),
                    .isPassing = true});
    giveUp(describeFailure(facts));
}

void Movers::checkHold(const Evidence& evidence) const {
    std::ignore = runningPodOf(evidence, Mover::Source);
}

void Movers::checkSource(const Evidence& evidence) const {
    std::ignore = stateOf(evidence, runningPodOf(evidence, Mover::Source));
}

void Movers::pushDeadlines() {
    for (const auto& each : m_uids) {
        m_run.steer([&](const Evidence& evidence) -> std::optional<Step> {
            const Object* job = orThrow(evidence.findObject(resources::jobs, m_move.ns, m_move.jobOf(each.first).name));
            if (job == nullptr)
                return std::nullopt;
            Step step = Step::on(Verb::Patch, resources::jobs, *job, {});
            step.set({"spec", "activeDeadlineSeconds"}, {},
                     job->created().secsTo(evidence.now()) + qint64(m_lifetime.count()));
            m_pushed = evidence.now();
            return step;
        });
    }
}

void Movers::setLifetime(std::chrono::seconds lifetime) {
    m_lifetime = lifetime;
    pushDeadlines();
}

void Movers::keepAlive(const Evidence& evidence) {
    if (!m_pushed.isValid())
        m_pushed = evidence.now();
    if (ageAt(m_pushed, evidence.now()) >= m_lifetime / 3)
        pushDeadlines();
}

void Movers::await(const Run::Probe& pending, std::optional<Duration> limit) {
    std::optional<Text> awaited;
    QString told;
    QDateTime troubledSince;
    const auto isOver = [&] {
        const auto evidence = m_run.read();
        try {
            keepAlive(*evidence);
            for (const auto& [mover, uid] : m_uids)
                if (!uid.isEmpty())
                    std::ignore = runningPodOf(*evidence, mover);
            watch(*evidence);
            awaited = pending(*evidence);
            troubledSince = {};
        } catch (const Error& error) {
            if (!troubledSince.isValid())
                troubledSince = evidence->now();
            if (ageAt(troubledSince, evidence->now()) > m_lifetime)
                throw;
            awaited = Text::tr("an answer (%1)").with(error.message());
        }
        if (awaited && !awaited->isEmpty() && std::exchange(told, awaited->english()) != awaited->english())
            m_run.tell({Progress::Kind::Waiting, Text::tr("Waiting"), Text::tr("Waiting for %1").with(*awaited)});
        return !awaited;
    };
    const Duration patience = limit.value_or(m_run.timeouts().wait);
    if (!m_run.tryFor(patience, isOver))
        throw RunEnded(Outcome::TimedOut,
                       Text::tr("After %1, still waiting for %2.")
                           .with(roughly(patience), awaited->isEmpty() ? Text::tr("the copy") : *awaited));
}

std::optional<Text> Movers::pendingStartOf(const Evidence& evidence, Mover mover) {
    const QString name = m_move.jobOf(mover).name;
    const Pod* pod = podOf(evidence, mover);
    if (pod == nullptr) {
        for (const Event* event :
             warningsAbout(evidence, evidence.requireObject(resources::jobs, m_move.ns, name)).items)
            if (event->content.reason == u"FailedCreate")
                giveUp(Text::tr("The cluster refuses to create the pod of the mover %1: %2")
                           .with(name, event->content.message));
        return Text::tr("the mover %1 to start").with(name);
    }
    for (const UnreadyContainer& container : pod->unreadyContainers.valueOr({}))
        if (isHopeless(container) || (container.end && container.end->reason == u"StartError"))
            giveUp(Text::tr("The mover %1 cannot start: %2. Its image must exist and have bash. %3")
                       .with(name, container.message.isEmpty() ? "StartError" : container.message,
                             Advice::ChooseMoverImage));
    if (!pod->isLive())
        giveUp(Text::tr("The mover %1 stopped before it had started copying. Its node may have no room for it.")
                   .with(name));
    if (pod->unscheduled)
        return Text::tr("the mover %1 to get a node (%2)").with(name, pod->unscheduled->message);
    if (pod->phase != u"Running" || stateOf(evidence, *pod).state.isEmpty())
        return Text::tr("the mover %1 to start").with(name);
    m_uids[mover] = pod->uid;
    return std::nullopt;
}

void Movers::awaitStart() {
    await([this](const Evidence& evidence) {
        std::optional<Text> first;
        for (const auto& [mover, uid] : m_uids)
            if (const auto pending = uid.isEmpty() ? pendingStartOf(evidence, mover) : std::nullopt; !first)
                first = pending;
        return first;
    });
}

void Movers::tellTransfer(const MoverState& state, const QDateTime& now) {
    if (state.state != u"copying" && state.state != u"hashing")
        return;
    Transfer transfer{state.facts["bytes"].toDouble(), state.facts["total"].toDouble()};
    if (state.state != m_phase.state)
        m_phase = {state.state, now, transfer.bytes};
    if (std::exchange(m_phase.lastBytes, transfer.bytes) == transfer.bytes)
        return;
    if (const qint64 elapsed = m_phase.since.msecsTo(now); elapsed >= 1000)
        transfer.bytesPerSecond = 1000 * (transfer.bytes - m_phase.firstBytes) / static_cast<double>(elapsed);
    const Text label = state.state == u"copying" ? Text::tr("Copying") : Text::tr("Verifying");
    m_run.tell({.kind = Progress::Kind::Waiting,
                .label = label,
                .text = Text::tr("%1: %2").with(label, transfer.inWords()),
                .transfer = transfer,
                .isPassing = true});
}

MoverState Movers::order(Mover mover, const QString& verb, std::optional<Duration> limit) {
    const int number = ++m_orders;
    m_phase = {};
    m_run.steer([&](const Evidence& evidence) {
        const Pod& pod = runningPodOf(evidence, mover);
        Step step = Step::on(Verb::Patch, resources::pods, pod, {});
        step.annotate(
            pod, annotation::order,
            QStringList{QString::number(number), verb, addressOf(evidence, runningPodOf(evidence, Mover::Target))}.join(
                ' '));
        return step;
    });
    MoverState state;
    await(
        [&](const Evidence& evidence) -> std::optional<Text> {
            state = stateOf(evidence, runningPodOf(evidence, mover));
            if (state.order == number)
                tellTransfer(state, evidence.now());
            // A mover reports once a second, so a long copy is not worth more looks than that.
            if (m_phase.since.isValid() && state.state == m_phase.state &&
                ageAt(m_phase.since, evidence.now()) > std::chrono::seconds(3))
                m_run.tryFor(std::chrono::milliseconds(500), [] { return false; });
            return state.order == number && state.state == u"done" ? std::nullopt : std::optional(Text());
        },
        limit.value_or(std::chrono::weeks(4)));
    return state;
}

} // namespace unknot::move
