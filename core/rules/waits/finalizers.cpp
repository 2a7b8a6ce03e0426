#include "core/rules/waits/finalizers.h"

#include <QRegularExpression>

namespace unknot {

namespace {

/// "longhorn.io" of "driver.longhorn.io/x". Some drivers spell their domain with dashes, as "directpv-min-io" does.
QString makerOf(const QString& name) {
    QString domain = name.section('/', 0, 0);
    if (!domain.contains('.'))
        domain.replace('-', '.');
    return domain.section('.', -2);
}

QStringList tellingWordsOf(const QString& finalizer, const QString& manager) {
    static const QRegularExpression separator("[^a-z0-9]+");
    static const QStringList common{"finalizer", "finalizers", "deletion", "resources", "kubernetes", "kubectl",
                                    "manager",   "controller", "operator", "client",    "http",       "main",
                                    "apply",     "patch",      "create",   "edit",      "side",       "example",
                                    "cluster",   "clusters",   "cloud",    "apps",      "system"};
    constexpr qsizetype shortest = 4;
    QStringList words = (finalizer.section('/', 0, 0) + ' ' + manager).toLower().split(separator);
    words.removeIf([](const QString& word) { return word.size() < shortest || common.contains(word); });
    words.removeDuplicates();
    return words;
}

bool looksLikeAController(const Pod& pod, const QStringList& words) {
    const QString names = pod.name() + ' ' + pod.account + ' ' + pod.labels.value("app.kubernetes.io/name");
    const QString place = names + ' ' + pod.ns();
    const bool controls = place.contains(u"operator") || place.contains(u"controller") || place.contains(u"manager");
    return controls && std::ranges::any_of(words, [&](const QString& word) { return place.contains(word); });
}

} // namespace

bool isKubernetesOwn(const QString& finalizer) {
    return QStringList{"kubernetes", "orphan", finalizer::foreground, "kubernetes.io", "k8s.io"}.contains(
        makerOf(finalizer));
}

bool isOfAStorageDriver(const Evidence& evidence, const Object& object, const QString& finalizer,
                        const RuleOptions& options) {
    if (finalizer.startsWith(finalizer::attacherPrefix) || object.id.kind == resources::volumes.kind ||
        object.id.kind.group == resources::attachments.kind.group)
        return true;
    // A driver's own record of a disk is named after the volume, whatever the driver is called.
    if (resources::known(object.id.kind) == nullptr && evidence.find<Volume>({}, object.name()).object != nullptr)
        return true;
    const Knowledge& known = Knowledge::builtIn();
    QStringList drivers = known.storageDomains + known.localDrivers + options.localDrivers;
    for (const Object* driver : evidence.listObjects(resources::drivers, {}).items)
        drivers << driver->name();
    for (const StorageClass* each : evidence.list<StorageClass>().items)
        drivers << each->provisioning.valueOr({}).provisioner;
    return std::ranges::any_of(drivers, [&](const QString& driver) {
        const QString maker = makerOf(driver.section('=', 0, 0));
        return maker == makerOf(finalizer) ||
               (known.storageDomains.contains(maker) && maker == makerOf(object.id.kind.group));
    });
}

Text describeControllerOf(const Evidence& evidence, const QString& finalizer, const QString& manager) {
    const QStringList words = tellingWordsOf(finalizer, manager);
    const auto [pods, gap] = evidence.list<Pod>();
    const Pod* idle = nullptr;
    for (const Pod* pod : pods) {
        if (pod->hasFinished() || !looksLikeAController(*pod, words))
            continue;
        if (pod->ready && pod->isLive())
            return Text::tr("Going by its name, pod %1/%2 could be the controller that removes this finalizer. That "
                            "pod is Ready, so read its log.")
                .with(pod->ns(), pod->name());
        idle = pod;
    }
    if (idle != nullptr)
        return Text::tr("Going by its name, pod %1/%2 could be the controller that removes this finalizer. That pod is "
                        "not Ready, so get it running.")
            .with(idle->ns(), idle->name());
    return gap ? Text::tr("Not all pods were read, so it is unknown whether the finalizer's controller runs.")
               : Text::tr("No pod has a name like that of the finalizer's controller. If that controller was "
                          "uninstalled, install it again.");
}

} // namespace unknot
