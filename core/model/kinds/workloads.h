#pragma once

#include "core/model/needs.h"
#include "core/model/pod_spec.h"

namespace unknot {

struct StatefulSet;
struct DaemonSet;
struct Workload;
struct CronJob;

namespace resources {
inline const Declared<StatefulSet> statefulSets{{.kind = {"apps", "StatefulSet"},
                                                 .version = "v1",
                                                 .plural = "statefulsets",
                                                 .need = Need::Unbind,
                                                 .shortName = "sts"}};
inline const Declared<DaemonSet> daemonSets{{.kind = {"apps", "DaemonSet"},
                                             .version = "v1",
                                             .plural = "daemonsets",
                                             .need = Need::SharedAccount,
                                             .shortName = "ds"}};
inline const Declared<Workload> deployments{{.kind = {"apps", "Deployment"},
                                             .version = "v1",
                                             .plural = "deployments",
                                             .need = Need::Ownership,
                                             .shortName = "deploy"}};
inline const Declared<Workload> replicaSets{{.kind = {"apps", "ReplicaSet"},
                                             .version = "v1",
                                             .plural = "replicasets",
                                             .need = Need::Ownership,
                                             .shortName = "rs"}};
inline const Declared<Workload> replicationControllers{
    {.kind = {"", "ReplicationController"}, .version = "v1", .plural = "replicationcontrollers", .shortName = "rc"}};
inline const Declared<Workload> jobs{
    {.kind = {"batch", "Job"}, .version = "v1", .plural = "jobs", .need = Need::Ownership}};
inline const Declared<CronJob> cronJobs{
    {.kind = {"batch", "CronJob"}, .version = "v1", .plural = "cronjobs", .need = Need::Ownership, .shortName = "cj"}};
} // namespace resources

/// Has a pod template, of which only what it uses is kept.
struct Workload : Object {
    static void fields(auto& field) { field("uses", &Workload::uses, Derived{readUses}); }
    static Uses readUses(const JsonView& workload);
};

struct CronJob : Object {
    static void fields(auto& field) { field("uses", &CronJob::uses, Derived{readUses}); }

private:
    static Uses readUses(const JsonView& cronJob);
};

struct StatefulSet : Object {
    /// What it makes a new pod and its claims from.
    struct Blueprint {
        PodNeeds pod;
        std::vector<ClaimNeeds> claims;
        QString revision;  // Of `pod`.
        int partition = 0; // Lower ordinals keep their old revision.

        static Blueprint of(const JsonView& set);
        static void fields(auto& field) {
            field("pod", &Blueprint::pod);
            field("claims", &Blueprint::claims);
            field("revision", &Blueprint::revision);
            field("partition", &Blueprint::partition);
        }
        bool operator==(const Blueprint&) const = default;
    };

    int replicas = 1;
    int firstOrdinal = 0;
    bool orderedReady = true;
    Selector selector;
    QStringList claimTemplates;
    MaybeUnknown<Blueprint> blueprint;

    static const Resource& resource() { return resources::statefulSets; }
    static void fields(auto& field) {
        field("spec.replicas", &StatefulSet::replicas);
        field("spec.ordinals.start", &StatefulSet::firstOrdinal);
        field("spec.podManagementPolicy", &StatefulSet::orderedReady, Either{"OrderedReady", "Parallel"});
        field("spec.selector", &StatefulSet::selector);
        field("spec.volumeClaimTemplates", &StatefulSet::claimTemplates, Converted{readTemplates, writeTemplates});
        field("uses", &StatefulSet::uses, Derived{readUses});
        field("blueprint", &StatefulSet::blueprint, Derived{Blueprint::of});
    }

    [[nodiscard]] bool wantsOrdinal(int ordinal) const {
        return ordinal >= firstOrdinal && ordinal - firstOrdinal < replicas;
    }

private:
    static QStringList readTemplates(const JsonView& templates);
    static QJsonValue writeTemplates(const QStringList& names);
    static Uses readUses(const JsonView& set);
};

struct DaemonSet : Object {
    QString account;
    QString updateStrategy; // As compact JSON.
    Selector selector;
    MaybeUnknown<QString> accountManager; // The field manager that last wrote the account's name, if recorded.
    MaybeUnknown<bool> rolledOut;         // The controller has seen this spec, and every pod is updated and available.

    static const Resource& resource() { return resources::daemonSets; }
    static void fields(auto& field) {
        field("spec.template.spec[serviceAccountName]", &DaemonSet::account,
              Converted{convert::readAccount, convert::writeAccount});
        field("spec.updateStrategy", &DaemonSet::updateStrategy, Converted{readStrategy, writeStrategy});
        field("spec.selector", &DaemonSet::selector);
        field("accountManager", &DaemonSet::accountManager, Derived{readAccountManager});
        field("rolledOut", &DaemonSet::rolledOut, Derived{readRolledOut});
        field("uses", &DaemonSet::uses, Derived{Workload::readUses});
    }

private:
    static QString readStrategy(const JsonView& strategy);
    static QJsonValue writeStrategy(const QString& strategy);
    static QString readAccountManager(const JsonView& set);
    static bool readRolledOut(const JsonView& set);
};

} // namespace unknot
