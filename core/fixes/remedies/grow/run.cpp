#include "core/fixes/remedies/grow/parts.h"

#include "core/fixes/remedies/common/eviction.h"
#include "core/rules/claims/group.h"

namespace unknot::grow {

namespace {

class GrowRun {
public:
    GrowRun(Run& run, const Plan& plan, const Work& work) : m_run(run), m_plan(plan), m_work(work) {}

    Text finish() {
        // A StatefulSet that is missing cannot wait for a driver.
        const bool isMissing = m_work.replacing.create && !m_work.replacing.save;
        Text ofSet = isMissing ? replaceSet(m_run, m_work.replacing, m_work.size) : Text();
        for (const Step& step : m_work.resizes)
            resize(step);
        for (const Step& step : m_work.evictions)
            restart(step);
        // The template gets only a size that the driver has taken.
        m_run.waitUntil([this](const Evidence& evidence) { return pendingGrowth(evidence); });
        if (!isMissing)
            ofSet = replaceSet(m_run, m_work.replacing, m_work.size);
        std::vector<Text> sentences{ofClaims(), ofSet};
        std::erase_if(sentences, [](const Text& each) { return each.isEmpty(); });
        const Text all = Text::join(sentences, " ");
        if (!m_needRestarts.isEmpty())
            throw RunEnded(Outcome::TimedOut, Text::join({all, Advice::FinishRun}, " "));
        return all.isEmpty() ? Text::tr("Nothing was left to grow.") : all;
    }

private:
    void resize(const Step& planned) {
        const auto makeStep = [&](const Evidence& evidence) {
            const auto* claim = stillIn<Claim>(evidence, planned);
            if (claim == nullptr || claim->terminating ||
                quantityOf(claim->needs.valueOr({}).bytes) != planned.changes.front().before)
                throw Error(Text::tr("%1 was changed during the fix. Plan again.").with(planned.object.label()));
            return std::optional(planned.atVersionOf(*claim));
        };
        m_run.writeFresh(makeStep, {});
    }

    /// A group without a budget must not lose a second member either.
    static std::optional<Text> siblingThatIsDown(const Evidence& evidence, const Step& eviction) {
        const Pod* pod = stillIn<Pod>(evidence, eviction);
        if (pod == nullptr || !pod->ready || pod->controller() == nullptr)
            return std::nullopt;
        const std::vector<const Pod*> pods = siblingsOf(evidence, pod->ns(), pod->controller()->uid);
        const StatefulSet* set = findStatefulSetOf(evidence, *pod);
        const bool isWhole = set == nullptr || std::cmp_greater_equal(pods.size(), set->replicas);
        if (isWhole && std::ranges::all_of(pods, [](const Pod* each) {
                return each->hasFinished() || (each->ready && each->isLive());
            }))
            return std::nullopt;
        return Text::tr("the other pods of %1 to be Ready, before %2 restarts")
            .with(pod->controller()->name, pod->name());
    }

    void restart(const Step& planned) {
        m_run.waitUntil([&](const Evidence& evidence) { return siblingThatIsDown(evidence, planned); });
        replacePod(m_run, planned, {.lastLook = [&](const Evidence& evidence) {
                       if (const auto awaited = siblingThatIsDown(evidence, planned))
                           throw Error(
                               Text::tr("The fix stopped, because it would have to wait for %1.").with(*awaited));
                   }});
    }

    std::optional<Text> pendingGrowth(const Evidence& evidence) {
        m_grown.clear();
        m_unmounted.clear();
        m_needRestarts.clear();
        std::optional<Text> pending;
        for (const auto& [name, uid] : m_work.claims.asKeyValueRange()) {
            const Claim* claim = orThrow(evidence.find<Claim>(m_plan.request.ns, name));
            if (claim == nullptr || claim->uid != uid)
                throw RunEnded(Outcome::Failed, Text::tr("Something else deleted claim %1 while it grew.").with(name));
            if (const auto awaited = pendingGrowthOf(evidence, *claim); awaited && !pending)
                pending = awaited;
        }
        return pending;
    }

    std::optional<Text> pendingGrowthOf(const Evidence& evidence, const Claim& claim) {
        using enum Growth::Stage;
        if (claim.size.valueOr({}).bytes >= parseQuantity(m_work.size.toStdString())) {
            m_grown << claim.name();
            return std::nullopt;
        }
        const Growth growth = Growth::of(evidence, claim);
        if (growth.stage == Infeasible)
            throw RunEnded(Outcome::Failed,
                           Text::tr("The data is not touched, but the driver refuses the size %1 for claim %2: %3. On "
                                    "Kubernetes 1.32 or later, you can try again with a smaller size.")
                               .with(m_work.size, claim.name(), growth.error));
        if (growth.stage == OnItsNode && claim.size.valueOr({}).state == u"NodeResizeInfeasible")
            throw RunEnded(Outcome::Failed,
                           Text::tr("The data is not touched. The volume of claim %1 has grown, but its "
                                    "driver refuses to grow the file system: %2")
                               .with(claim.name(), growth.error));
        if (growth.stage == AwaitsAMount || growth.stage == NeedsARestart) {
            (growth.stage == AwaitsAMount ? m_unmounted : m_needRestarts) << claim.name();
            return std::nullopt;
        }
        const Text awaited = (growth.awaitsFileSystem() ? Text::tr("the kubelet to grow the file system of claim %1")
                                                        : Text::tr("the driver to grow the volume of claim %1"))
                                 .with(claim.name());
        return growth.error.isEmpty() ? awaited : Text::tr("%1 (%2)").with(awaited, growth.error);
    }

    [[nodiscard]] Text ofClaims() const {
        std::vector<Text> sentences;
        if (!m_grown.isEmpty())
            sentences.push_back(Text::tr("Grew %n claim(s) to %1: %2.", nullptr, countOf(m_grown))
                                    .with(m_work.size, m_grown.join(", ")));
        if (!m_unmounted.isEmpty())
            sentences.push_back(Text::tr("No pod mounts %1, so the file system grows only at the next mount.")
                                    .with(m_unmounted.join(", ")));
        if (!m_needRestarts.isEmpty())
            sentences.push_back(Text::tr("The file system of %1 has not grown yet, because the driver does that only "
                                         "when the pod restarts. Plan again, and Unknot offers those restarts.")
                                    .with(m_needRestarts.join(", ")));
        return Text::join(sentences, " ");
    }

    Run& m_run;
    const Plan& m_plan;
    const Work& m_work;
    QStringList m_grown;
    QStringList m_unmounted;
    QStringList m_needRestarts;
};

} // namespace

Text runGrow(Run& run, const Plan& plan, const Work& work) {
    return GrowRun(run, plan, work).finish();
}

Follower followerOf(std::vector<ObjectId> pods) {
    return [pods = std::move(pods)](const Evidence& evidence) -> Recovery {
        QStringList names;
        for (const ObjectId& id : pods) {
            const auto [pod, gap] = evidence.find<Pod>(id.ns, id.name);
            if (pod == nullptr)
                return {Recovery::State::Unknown, gap ? gap->cause : Text::tr("%1 is gone").with(id.name)};
            if (!pod->ready)
                return {Recovery::State::Recovering,
                        Text::tr("%1 is not Ready yet. After a crash, the kubelet waits up to five minutes before it "
                                 "restarts the container. Deleting the pod skips that delay")
                            .with(id.name)};
            names << id.name;
        }
        return {Recovery::State::CaughtUp, Text::tr("Ready again: %1").with(names.join(", "))};
    };
}

} // namespace unknot::grow
