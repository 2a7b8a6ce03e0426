#include "core/fixes/remedies/common/eviction.h"

#include "core/fixes/remedies/common/warnings.h"
#include "core/rules/consequences/impact.h"

namespace unknot {

namespace {

/// By hand, the next eviction waits until the controller has as many Ready pods as it should have by then.
Await readinessAfter(const Evidence& evidence, const Plan& plan, const Pod& pod) {
    const OwnerReference& controller = *pod.controller();
    Await await{Await::For::ReadyPods, {controller.kind, pod.ns(), controller.name}, controller.uid};
    for (const Pod* sibling : evidence.list<Pod>({pod.ns()}).items)
        if (sibling->controller() != nullptr && sibling->controller()->uid == controller.uid &&
            ((sibling->ready && sibling->isLive()) || std::ranges::count(plan.steps, sibling->id, &Step::object) > 0))
            ++await.count;
    return await;
}

void warnOfEviction(const Evidence& evidence, const Pod& pod, Plan& plan) {
    const Kind& controller = pod.controller()->kind;
    const auto warnings = std::back_inserter(plan.warnings);
    if (controller == resources::jobs.kind)
        plan.warnings.push_back(warnOfInterruptedJob(pod));
    if (controller != resources::daemonSets.kind) // Its pod comes back on the same node.
        std::ranges::move(warnOfDataLeftBehind(evidence, pod, plan.request.options), warnings);
    std::ranges::move(remarkOnNextStart(evidence, pod), warnings);
}

} // namespace

std::vector<const Pod*> siblingsOf(const Evidence& evidence, const QString& ns, const QString& controllerUid) {
    std::vector<const Pod*> pods = evidence.requireAll<Pod>({ns});
    std::erase_if(
        pods, [&](const Pod* pod) { return pod->controller() == nullptr || pod->controller()->uid != controllerUid; });
    return pods;
}

void planEviction(const Evidence& evidence, const Pod& pod, Plan& plan) {
    warnOfEviction(evidence, pod, plan);
    plan.steps.push_back(Step::on(Verb::Evict, resources::pods, pod,
                                  Text::tr("Evict the pod, and wait until its replacement is Ready")));
    plan.addExtraOperation(readinessAfter(evidence, plan, pod));
}

Eviction evictPod(Run& run, const Step& planned, const Run::Guard& guard) {
    const ObjectId& id = planned.object;
    QString controllerUid;
    QStringList earlier;
    const auto evict = [&](const Evidence& evidence) -> std::optional<Step> {
        controllerUid.clear();
        earlier.clear();
        const Pod* pod = stillIn<Pod>(evidence, planned);
        if (pod == nullptr || pod->controller() == nullptr)
            return std::nullopt;
        controllerUid = pod->controller()->uid;
        for (const Pod* sibling : siblingsOf(evidence, id.ns, controllerUid))
            earlier << sibling->uid;
        return Step::on(Verb::Evict, resources::pods, *pod, planned.purpose);
    };
    std::optional<Text> budgetSays;
    const auto tryToEvict = [&] {
        try {
            run.writeFresh(evict, guard);
            return true;
        } catch (const ApiError& error) {
            if (error.status() != status::tooManyRequests)
                throw;
            if (!std::exchange(budgetSays, error.message()))
                run.tell({Progress::Kind::Waiting, Text::tr("Waiting"),
                          Text::tr("Waiting until a disruption budget allows evicting %1").with(id.name)});
            return false;
        }
    };
    if (!run.tryFor(run.timeouts().wait, tryToEvict))
        throw RunEnded(Outcome::TimedOut, *budgetSays);
    return {controllerUid, earlier};
}

bool replacePod(Run& run, const Step& planned, const Run::Guard& guard) {
    const ObjectId& id = planned.object;
    const Eviction eviction = evictPod(run, planned, guard);
    if (eviction.controllerUid.isEmpty()) {
        run.note(Text::tr("%1 was left alone, because something else had already replaced it, removed it or detached "
                          "it from its controller.")
                     .with(id.name));
        return false;
    }

    run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
        const std::vector<const Pod*> pods = siblingsOf(evidence, id.ns, eviction.controllerUid);
        const auto isReadySuccessor = [&](const Pod* pod) {
            return !eviction.earlierPods.contains(pod->uid) && pod->ready && pod->isLive();
        };
        if (std::ranges::count(pods, planned.uid, &Pod::uid) == 0 && std::ranges::any_of(pods, isReadySuccessor))
            return std::nullopt;
        return Text::tr("the replacement of %1 to be Ready").with(id.name);
    });
    return true;
}

} // namespace unknot
