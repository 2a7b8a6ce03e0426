#include "core/fixes/remedies/migrate/parts.h"

#include "core/fixes/operators/simplyblock.h"
#include "core/model/annotations.h"

#include <set>

namespace unknot::migrate {

std::vector<Warning> warnOfLostGrants(const Evidence& evidence, const ObjectId& account) {
    std::vector<Warning> warnings;
    for (const Resource* kind : Resources{&resources::clusterRoleBindings, &resources::roleBindings}) {
        auto [bindings, gap] = evidence.list<Binding>({}, *kind);
        if (gap && kind->scope == Scope::Namespaced && bindings.empty())
            bindings = evidence.list<Binding>({account.ns}, *kind).items;
        if (gap)
            warnings.push_back({"grants-unread",
                                Text::tr("Not all %1 could be read (%2). The migrated pods lose any permissions that "
                                         "the unread ones grant to %3.")
                                    .with(kind->plural, gap->cause, account.name),
                                gap->reason != Gap::Reason::NotCollected, account});
        for (const Binding* binding : bindings) {
            const bool grantsTheRole =
                kind->scope == Scope::Cluster && binding->used(resources::clusterRoles).contains(simplyblock::role);
            if (!grantsTheRole && std::ranges::count(binding->accounts(), account) > 0)
                warnings.push_back(
                    {"extra-grant",
                     Text::tr("%1 also grants permissions to %2. The migrated pods lose those permissions.")
                         .with(binding->id.toString(), account.name),
                     true, binding->id});
        }
    }

    const ServiceAccount* current = evidence.find<ServiceAccount>(account.ns, account.name).object;
    for (const QString key : {annotation::awsIdentity, annotation::googleIdentity, annotation::azureIdentity})
        if (current != nullptr && current->annotations.contains(key))
            warnings.push_back(
                {"extra-grant",
                 Text::tr("%1 has a cloud identity (%2). The migrated pods lose it.").with(account.name, key), true,
                 account});
    return warnings;
}

std::vector<Warning> warnOfLostMounts(const Evidence& evidence, const DaemonSet& set,
                                      const std::vector<const Pod*>& pods, const ServiceAccount* legacy,
                                      const QString& account) {
    const ServiceAccount* existing = evidence.find<ServiceAccount>(set.ns(), account).object;
    const QStringList ofLegacy = legacy != nullptr ? legacy->imagePullSecrets : QStringList();
    // A new account gets those of the legacy one.
    const QStringList kept =
        set.used(resources::secrets) + (existing != nullptr ? existing->imagePullSecrets : ofLegacy);
    std::set<QString> lost;
    for (const Pod* pod : pods)
        for (const QString& secret : pod->used(resources::secrets))
            if (!kept.contains(secret) && !secret.startsWith(pod->account + "-dockercfg-")) // OpenShift makes those.
                lost.insert(secret);

    std::vector<Warning> warnings;
    warnings.reserve(lost.size() + 1);
    for (const QString& secret : lost) // One that no account names may come from a webhook, and come again.
        warnings.push_back(
            {"pull-secret",
             Text::tr("The pods of %1 use Secret %2, which is listed neither in their template nor in the account %3. "
                      "If they need it to pull their image, add it to the template's imagePullSecrets first.")
                 .with(set.name(), secret, account),
             ofLegacy.contains(secret), set.id});
    if (existing != nullptr && existing->withholdsToken() && (legacy == nullptr || !legacy->withholdsToken()))
        warnings.push_back({"no-token",
                            Text::tr("%1 has automountServiceAccountToken off. The migrated pods get no token, unless "
                                     "their template asks for one.")
                                .with(account),
                            false, existing->id});
    return warnings;
}

Link outlookOfMigrating(const Evidence& evidence, const QString& ns) {
    constexpr Rule rule = "operator";
    const simplyblock::OperatorStatus seen = simplyblock::observe(evidence, ns);
    if (simplyblock::givesEachSetAnAccount(evidence, ns))
        return Link::holds(
            rule, Text::tr("%1 The operator itself gives each set an account, so it will not undo the migration.")
                      .with(seen.statement));
    if (seen.isRunning == Truth::Holds)
        return Link::fails(
            rule, Text::tr("%1 The releases of that operator that Unknot knows undo the migration: they write the "
                           "shared account back within 30 seconds. Unknot then stops before any pod restarts.")
                      .with(seen.statement));
    return Link::unknown(rule, Text::tr("%1 As soon as that operator runs, in any release, it writes the shared "
                                        "account back, and the pods restart again.")
                                   .with(seen.statement));
}

std::optional<Text> describeStrangers(const Evidence& evidence, const QString& ns) {
    const auto [pods, gap] = evidence.list<Pod>({ns});
    if (gap)
        return Text::tr("Unknot cannot tell whether other pods need %1: %2.")
            .with(simplyblock::legacyAccount, gap->cause);
    QStringList madeBySets;
    for (const DaemonSet* daemons : evidence.list<DaemonSet>({ns}).items)
        if (std::ranges::count(daemons->owners, resources::storageNodeSets.kind, &OwnerReference::kind) > 0)
            madeBySets << daemons->uid;
    QStringList names;
    for (const Pod* pod : pods)
        if (pod->isLive() && pod->account == simplyblock::legacyAccount &&
            (pod->controller() == nullptr || !madeBySets.contains(pod->controller()->uid)))
            names << pod->name();
    using namespace resources;
    for (const Resource* kind : Resources{&deployments, &statefulSets, &daemonSets, &cronJobs}) {
        const auto [workloads, unread] = evidence.listObjects(*kind, {ns});
        if (unread && unread->reason != Gap::Reason::NotCollected)
            return Text::tr("Unknot cannot tell whether other pods need %1: %2.")
                .with(simplyblock::legacyAccount, unread->cause);
        for (const Object* each : workloads)
            if (each->used(accounts).contains(simplyblock::legacyAccount) && !madeBySets.contains(each->uid))
                names << each->id.label();
    }
    if (names.isEmpty())
        return std::nullopt;
    return Text::tr("These workloads belong to no set, and still need the account %1: %2. That account is deleted "
                    "together with the set that owns it, so protect it.")
        .with(simplyblock::legacyAccount, names.join(", "));
}

} // namespace unknot::migrate
