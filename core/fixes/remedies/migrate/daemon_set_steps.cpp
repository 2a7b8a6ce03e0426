#include "core/fixes/remedies/migrate/parts.h"

#include "core/fixes/plans/effects.h"

namespace unknot::migrate {

namespace {

/// Adds the change of the pod template's account to a patch of the DaemonSet.
void setAccount(const DaemonSet& set, const QString& account, Step& patch) {
    // The API server lets serviceAccountName overwrite its deprecated twin.
    patch.set({"spec", "template", "spec", "serviceAccountName"}, set.account, account);
}

} // namespace

QJsonObject ownStrategyOf(const DaemonSet& set) {
    return QJsonDocument::fromJson(set.annotations.value(savedStrategyKey, set.updateStrategy).toUtf8()).object();
}

Step switchAccount(const DaemonSet& set, const QString& account) {
    Step patch = Step::on(Verb::Patch, resources::daemonSets, set,
                          Text::tr("Switch the account without restarting pods yet, check that no operator undoes it, "
                                   "then restore the update strategy"));
    setAccount(set, account, patch);
    patch.set({"spec", "updateStrategy"}, set.updateStrategy,
              QJsonObject{{"type", "OnDelete"}, {"rollingUpdate", QJsonValue::Null}});
    if (!set.annotations.contains(savedStrategyKey))
        patch.annotate(set, savedStrategyKey, set.updateStrategy);
    return patch;
}

std::optional<Step> releaseStep(const DaemonSet& set, const QString& account, const QJsonObject& strategy) {
    Step patch = Step::on(Verb::Patch, resources::daemonSets, set,
                          Text::tr("put the update strategy of %1 back").with(set.id.label()));
    if (set.account != account)
        setAccount(set, account, patch);
    if (set.annotations.contains(savedStrategyKey))
        patch.annotate(set, savedStrategyKey, QJsonValue::Null);
    if (set.updatesOnDelete() && strategy["type"] != "OnDelete")
        patch.set({"spec", "updateStrategy"}, set.updateStrategy, strategy);
    return patch.changes.empty() ? std::nullopt : std::optional(patch);
}

std::vector<Operation> sequelsOfSwitch(const DaemonSet& set, const Step& switching, const QString& account) {
    const QJsonObject strategy = ownStrategyOf(set);
    std::vector<Operation> extraOperations{Await{Await::For::Settling, set.id, account}};
    if (const auto step = releaseStep(*patched(set, switching.body)->as<DaemonSet>(), account, strategy))
        extraOperations.emplace_back(*step);
    if (strategy["type"] != "OnDelete")
        extraOperations.emplace_back(Await{Await::For::Rollout, set.id});
    return extraOperations;
}

} // namespace unknot::migrate
