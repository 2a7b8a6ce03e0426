#include "core/fixes/remedies/restart/parts.h"

namespace unknot::restart {

namespace {

std::vector<const Pod*> siblingsOf(const Evidence& evidence, const QString& ns, const QString& controllerUid) {
    std::vector<const Pod*> pods = evidence.requireAll<Pod>({ns});
    std::erase_if(
        pods, [&](const Pod* pod) { return pod->controller() == nullptr || pod->controller()->uid != controllerUid; });
    return pods;
}

/// The eviction's precondition covers the pod, but not its account.
void checkAccount(const Evidence& evidence, const Plan& plan, const ObjectId& id) {
    const Pod* pod = orThrow(evidence.find<Pod>(id.ns, id.name));
    if (pod == nullptr)
        return;
    const auto& account = evidence.require<ServiceAccount>(id.ns, pod->account);
    if (account.uid != plan.uidOf(account.id))
        throw Error(Text::tr("%1 was replaced once more. Plan again.").with(account.id.label()));
}

/// False if the pod was left alone.
bool replacePod(Run& run, const Plan& plan, const Step& planned) {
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
            run.writeFresh(evict, {.lastLook = [&](const Evidence& evidence) { checkAccount(evidence, plan, id); }});
            return true;
        } catch (const ApiError& error) {
            if (error.status() != status::tooManyRequests)
                throw;
            if (!std::exchange(budgetSays, error.message()))
                run.tell({Progress::Kind::Waiting, Text::tr("Waiting"),
                          Text::tr("Waiting until a disruption budget lets %1 go").with(id.name)});
            return false;
        }
    };
    if (!run.tryFor(run.timeouts().wait, tryToEvict))
        throw RunEnded(Outcome::TimedOut, *budgetSays);
    if (controllerUid.isEmpty()) {
        run.note(Text::tr("%1 was replaced, removed or disowned by something else, and was left alone.").with(id.name));
        return false;
    }

    run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
        const std::vector<const Pod*> pods = siblingsOf(evidence, id.ns, controllerUid);
        const auto isReadySuccessor = [&](const Pod* pod) {
            return !earlier.contains(pod->uid) && pod->ready && pod->isLive();
        };
        if (std::ranges::count(pods, planned.uid, &Pod::uid) == 0 && std::ranges::any_of(pods, isReadySuccessor))
            return std::nullopt;
        return Text::tr("the replacement of %1 to be Ready").with(id.name);
    });
    return true;
}

} // namespace

Text runRestart(Run& run, const Plan& plan) {
    int replaced = 0;
    for (const Step& step : plan.steps)
        replaced += replacePod(run, plan, step) ? 1 : 0;
    return Text::tr("Replaced %n pod(s), each now with a fresh token.", nullptr, replaced);
}

} // namespace unknot::restart
