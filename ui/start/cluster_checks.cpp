#include "ui/start/cluster_checks.h"

#include "core/model/stoppable_evidence.h"
#include "core/sources/kube/capture.h"
#include "core/sources/profiles/keychain.h"
#include "ui/session/last_findings.h"
#include "ui/session/remembered_rules.h"

namespace unknot {

void ClusterChecks::check(const ContextEntry& entry) {
    if (entry.origin != ContextEntry::Origin::Saved)
        return scanWith(entry, {});
    keychain::read({entry.name, entry.server}, this, [this, entry](const keychain::Reply& reply) {
        if (!reply.problem)
            return scanWith(entry, reply.token);
        m_checks[keyOf(entry)].trouble = *reply.problem;
        Q_EMIT changed();
    });
}

void ClusterChecks::scanWith(const ContextEntry& entry, const QString& token) {
    Check& check = m_checks[keyOf(entry)];
    check.trouble = {};
    check.job.start(
        [entry, token, launch = m_launch](const std::stop_token& stop) {
            const Settings settings;
            Client client(openCluster(configOf(entry, token, settings), {.usesLoginShellPath = true}, true, settings),
                          stop);
            const NamespaceScope scope = findScope(
                client, launch.namespaces.isEmpty() ? settings.ofContext(entry.name).namespaces : launch.namespaces);
            const Snapshot snapshot = capture(client, scope, discoverKinds(client));
            const Scan found = scan(snapshot, StoppableEvidence(snapshot, stop),
                                    {scope.namespaces, recallRules(entry.name, true, launch)});
            LastFindings::of(found, entry.server, scope.namespaces).remember(entry.name);
            return true;
        },
        [this](bool) { Q_EMIT changed(); },
        [this, &check](const Error& error) {
            check.trouble = dynamic_cast<const NeedsApproval*>(&error) != nullptr
                                ? Text::tr("%1 To allow that, open this cluster once.").with(error.message())
                                : error.message();
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

void ClusterChecks::cancelAll() {
    for (auto& [key, check] : m_checks)
        check.job.drop();
    Q_EMIT changed();
}

bool ClusterChecks::isChecking(const ContextEntry& entry) const {
    const auto found = m_checks.find(keyOf(entry));
    return found != m_checks.end() && found->second.job.isRunning();
}

bool ClusterChecks::isBusy() const {
    return std::ranges::any_of(m_checks, [](const auto& each) { return each.second.job.isRunning(); });
}

Text ClusterChecks::troubleWith(const ContextEntry& entry) const {
    const auto found = m_checks.find(keyOf(entry));
    return found == m_checks.end() ? Text() : found->second.trouble;
}

} // namespace unknot
