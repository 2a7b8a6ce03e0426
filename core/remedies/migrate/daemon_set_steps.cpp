#include "core/remedies/migrate/daemon_set_steps.h"

namespace unknot::migrate {

QJsonObject ownStrategyOf(const DaemonSet& set) {
    return QJsonDocument::fromJson(set.annotations.value(savedStrategyKey, set.updateStrategy).toUtf8()).object();
}

bool updatesOnDelete(const DaemonSet& set) {
    return QJsonDocument::fromJson(set.updateStrategy.toUtf8())["type"] == "OnDelete";
}

void setAccount(const DaemonSet& set, const QString& account, Step& patch) {
    // The API server lets serviceAccountName overwrite its deprecated twin.
    patch.set({"spec", "template", "spec", "serviceAccountName"}, set.account, account);
}

Step switchAccount(const DaemonSet& set, const QString& account) {
    Step patch = Step::on(Verb::Patch, resources::daemonSets, set,
                          Text::tr("Switch the account with restarts held back, see that no operator undoes it, then "
                                   "put the update strategy back"));
    setAccount(set, account, patch);
    patch.set({"spec", "updateStrategy"}, set.updateStrategy,
              QJsonObject{{"type", "OnDelete"}, {"rollingUpdate", QJsonValue::Null}});
    if (!set.annotations.contains(savedStrategyKey))
        patch.annotate(set, savedStrategyKey, set.updateStrategy);
    return patch;
}

} // namespace unknot::migrate
