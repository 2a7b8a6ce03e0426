#include "core/fixes/remedies/migrate/parts.h"

#include "core/fixes/operators/simplyblock.h"
#include "core/model/object_codec.h"

#include <QJsonArray>

#include <set>

namespace unknot::migrate {
namespace {

/// A method that finds a reason to refuse throws the Refusal.
class MigrationPlanner {
public:
    MigrationPlanner(const Evidence& evidence, const PlanRequest& request)
        : m_evidence(evidence), m_ns(request.ns), m_plan{.request = request} {}

    Plan run() {
        const auto sets = whole(m_evidence.listObjects(resources::storageNodeSets, {m_ns}), resources::storageNodeSets);
        if (sets.empty())
            throw Refusal::invalid(Text::tr("Namespace %1 has no StorageNodeSet.").with(m_ns));
        readShared();
        chooseKeeper(sets);
        for (const Object* set : sets)
            if (!set->terminating)
                planSet(*set);
        m_plan.steps = stepsOf(m_work.actions);
        if (!m_plan.steps.empty())
            m_plan.furtherRights.push_back(rightToReviewOthers());
        recordBasis();
        warnOfAccountsLeft();
        describeMigration(m_plan, m_work);
        judgeOutcome();
        m_plan.leases << simplyblock::lease;
        m_plan.runner = [work = m_work](Run& run, const Plan& plan) {
            return runMigration(run, plan.request.ns, work);
        };
        return m_plan;
    }

private:
    /// Null if it is absent.
    template <class T>
    [[nodiscard]] const T* find(const QString& ns, const QString& name,
                                const Resource& resource = T::resource()) const {
        const auto [object, gap] = m_evidence.find<T>(ns, name, resource);
        if (gap)
            throw Refusal::notRead(resource, *gap);
        return object;
    }

    template <class T>
    static std::vector<const T*> whole(const Listing<T>& listing, const Resource& resource = T::resource()) {
        if (listing.gap)
            throw Refusal::notRead(resource, *listing.gap);
        return listing.items;
    }

    void readShared() {
        const auto* role = find<ClusterRole>({}, simplyblock::role);
        if (role == nullptr)
            throw Refusal::invalid(
                Text::tr("ClusterRole %1 is missing, so a new account would have no rights.").with(simplyblock::role));
        m_plan.restOn(*role);
        m_plan.proof.push_back(Link::holds("role", Text::tr("ClusterRole %1 exists").with(role->name())).on(role->id));

        m_legacy = find<ServiceAccount>(m_ns, simplyblock::legacyAccount);
        if (m_legacy == nullptr)
            return;
        m_plan.restOn(*m_legacy);
        m_work.offersAKeeper = !m_legacy->owners.empty();
        m_work.legacyOwnerUid = m_legacy->controller() != nullptr ? m_legacy->controller()->uid : QString();
    }

    void chooseKeeper(const std::vector<const Object*>& sets) {
        const QString wanted = m_plan.request.argument(keeperKey);
        if (wanted.isEmpty())
            return;
        const auto heir = std::ranges::find(sets, wanted, &Object::name);
        if (heir == sets.end() || (*heir)->terminating)
            throw Refusal::invalid(Text::tr("Namespace %1 has no StorageNodeSet %2 that could keep the shared account.")
                                       .with(m_ns, wanted));
        if (m_legacy == nullptr)
            throw Refusal::invalid(Text::tr("The shared account does not exist, so no set can keep it."));
        if (!m_legacy->isControlledBy(**heir))
            m_work.actions.emplace_back(PrepareAccount{simplyblock::handOver(*m_legacy, **heir)});
        m_work.legacyOwnerUid = (*heir)->uid;
    }

    void planSet(const Object& set) {
        m_plan.restOn(set);
        const bool keeps = !set.uid.isEmpty() && set.uid == m_work.legacyOwnerUid; // A dump can lack the UID.
        m_work.sets.push_back(
            {.name = set.name(), .account = keeps ? simplyblock::legacyAccount : simplyblock::accountOf(set.name())});
        drawAccounts(m_plan, m_legacy, set, m_work.sets.back().account);
        if (keeps) {
            m_work.keeper = set.name();
            m_plan.proof.push_back(
                (m_legacy->isControlledBy(set)
                     ? Link::holds("keeper",
                                   Text::tr("%1 owns the shared account, so it keeps that account").with(set.name()))
                     : Link::holds("keeper", Text::tr("You chose %1 to keep the shared account").with(set.name())))
                    .on(m_legacy->id, "metadata.ownerReferences[controller].uid", set.uid));
        } else {
            planAccount(set);
            planBinding(set);
            m_plan.proof.push_back(
                Link::holds(
                    "names-free",
                    Text::tr("Nothing else uses the names that the account and binding of %1 need").with(set.name()))
                    .on(set.id));
        }
        planDaemonSets(set);
    }

    void planAccount(const Object& set) {
        constexpr qsizetype longestName = 253;
        const ObjectId id = resources::accounts.id(m_ns, simplyblock::accountOf(set.name()));
        if (id.name.size() > longestName)
            throw Refusal::invalid(
                Text::tr("The account name for %1 would be longer than 253 characters.").with(set.name()));
        if (const auto* account = find<ServiceAccount>(m_ns, id.name))
            return adoptAccount(*account, set);

        QJsonObject body{
            {"metadata", QJsonObject{{"ownerReferences", QJsonArray{writeOwner(simplyblock::controlledBy(set))}}}}};
        QJsonArray pullSecrets;
        if (m_legacy != nullptr)
            for (const QString& name : m_legacy->imagePullSecrets)
                pullSecrets << QJsonObject{{"name", name}};
        if (!pullSecrets.isEmpty())
            body["imagePullSecrets"] = pullSecrets;
        m_work.actions.emplace_back(
            PrepareAccount{Step::create(resources::accounts, id, body,
                                        Text::tr("Give %1 an account that only it owns").with(set.name())),
                           id.name});
    }

    void adoptAccount(const ServiceAccount& account, const Object& set) {
        for (const OwnerReference& owner : account.owners)
            if (owner.uid != set.uid)
                throw Refusal::conflict(Text::tr("%1 already exists and belongs to %2 %3 (UID %4).")
                                            .with(account.id.label(), owner.kind.name, owner.name, owner.uid));
        if (account.terminating)
            throw Refusal::conflict(Text::tr("%1 is being deleted.").with(account.id.label()));
        if (account.owners.empty())
            m_plan.warnings.push_back({"unowned-account",
                                       Text::tr("%1 already exists without an owner. It is used as it is, and will not "
                                                "be deleted together with its StorageNodeSet.")
                                           .with(account.id.label()),
                                       false, account.id});
        m_plan.restOn(account);
    }

    void planBinding(const Object& set) {
        const Resource& kind = resources::clusterRoleBindings;
        const ObjectId id = kind.id({}, simplyblock::bindingOf(m_ns, set.name()));
        const Binding::Subject subject{"ServiceAccount", m_ns, simplyblock::accountOf(set.name())};
        if (const auto* binding = find<Binding>({}, id.name, kind)) {
            if (binding->subjects != std::vector{subject} ||
                !binding->used(resources::clusterRoles).contains(simplyblock::role))
                throw Refusal::conflict(
                    Text::tr("%1 already exists with other subjects or another role.").with(id.label()));
            m_plan.restOn(*binding);
            return;
        }
        // No ownerReference: the collector cannot resolve a namespaced owner of a cluster-scoped object.
        const QJsonObject body{
            {"roleRef",
             QJsonObject{{"apiGroup", resources::rbacGroup}, {"kind", "ClusterRole"}, {"name", simplyblock::role}}},
            {"subjects", QJsonArray{QJsonObject{{"kind", subject.kind}, {"namespace", m_ns}, {"name", subject.name}}}}};
        m_work.actions.emplace_back(
            PrepareAccount{Step::create(kind, id, body, Text::tr("Grant that account the shared role")), subject.name});
    }

    void planDaemonSets(const Object& set) {
        for (const DaemonSet* daemons : whole(m_evidence.list<DaemonSet>({m_ns}))) {
            if (!daemons->isOwnedBy(set))
                continue;
            const auto pods = whole(simplyblock::podsOf(m_evidence, *daemons));
            drawDaemons(m_plan, m_legacy, set, *daemons, m_work.sets.back().account);
            planDaemonSet(*daemons, pods, m_work.sets.back());
        }
    }

    void planDaemonSet(const DaemonSet& daemons, const std::vector<const Pod*>& pods, Work::Set& entry) {
        const bool interrupted = daemons.annotations.contains(savedStrategyKey);
        const bool keeps = entry.name == m_work.keeper;
        // A set that became the keeper in mid-migration gets its strategy back, with the account that its pods have.
        const QString account = keeps && !pods.empty() ? pods.front()->account : entry.account;
        QStringList outdated;
        for (const Pod* pod : pods)
            if (pod->account != account)
                outdated << pod->name();

        const bool needsPatch = interrupted || (!keeps && daemons.account != account);
        const QString strategy = ownStrategyOf(daemons).value("type").toString();
        const bool restarts = needsPatch && strategy != "OnDelete";
        entry.restartingPods << (restarts ? outdated : QStringList());
        if (strategy != "OnDelete")
            entry.restartsUnlessKeeper +=
                static_cast<int>(std::ranges::count(pods, simplyblock::legacyAccount, &Pod::account));
        if (!restarts && !keeps && !outdated.isEmpty()) {
            m_work.pendingRollouts.push_back(
                Text::tr("%1 still depends on the old account until these pods have been replaced: %2.")
                    .with(entry.name, outdated.join(", ")));
            m_plan.warnings.push_back({"rollout-pending", m_work.pendingRollouts.back(), false, daemons.id});
        }
        if (!needsPatch)
            return;
        if (strategy != "OnDelete" && strategy != "RollingUpdate")
            throw Refusal::invalid(
                Text::tr("Unknot would not be able to restore the update strategy of %1: check its annotation %2.")
                    .with(daemons.id.label(), savedStrategyKey));

        if (const QString constraint = constraintOf(pods); !constraint.isEmpty() && !keeps)
            m_plan.warnings.push_back(
                {"needs-scc",
                 Text::tr("The pods run under the SecurityContextConstraints %1. Grant them to the account %2 first, "
                          "or the migration stops before it switches the account.")
                     .with(constraint, account),
                 false, daemons.id});
        if (!keeps)
            std::ranges::copy(warnOfLostMounts(m_evidence, daemons, pods, m_legacy, account),
                              std::back_inserter(m_plan.warnings));
        const Step switching = switchAccount(daemons, account);
        m_work.actions.emplace_back(SwitchAccount{switching, account});
        for (const Operation& operation : sequelsOfSwitch(daemons, switching, account))
            m_plan.extraOperations.emplace(m_work.actions.size(), operation);
        if (!keeps)
            m_accountsLeft.insert(daemons.account == account ? simplyblock::legacyAccount : daemons.account);
    }

    void recordBasis() {
        m_plan.basis.insert("the set that keeps the legacy names", m_work.keeper);
        for (const Work::Set& set : m_work.sets)
            if (!set.restartingPods.isEmpty())
                m_plan.basis.insert("the pods of " + set.name + " that restart", set.restartingPods.join(", "));
    }

    void warnOfAccountsLeft() {
        for (const QString& account : m_accountsLeft)
            std::ranges::copy(warnOfLostGrants(m_evidence, resources::accounts.id(m_ns, account)),
                              std::back_inserter(m_plan.warnings));
        if (!m_accountsLeft.empty())
            m_plan.warnings.push_back({"operator-may-revert", outlookOfMigrating(m_evidence, m_ns).statement});
    }

    void judgeOutcome() {
        const bool mayGoWithASet = !m_work.legacyOwnerUid.isEmpty();
        const std::optional<Text> strangers = mayGoWithASet ? describeStrangers(m_evidence, m_ns) : std::nullopt;
        if (strangers)
            m_plan.warnings.push_back({"still-shared", *strangers, false, m_legacy->id});
        if (!m_accountsLeft.empty() && firstDenied(m_evidence, {Right::to("create", resources::pods, m_ns)}))
            m_plan.warnings.push_back(
                {"admission-unasked",
                 Text::tr("You may not create pods, so Unknot cannot test whether a pod with a new account is "
                          "accepted. If admission control refuses it, a node is without its pod until you fix that.")});
        if (m_legacy != nullptr && m_legacy->owners.empty() && !m_plan.steps.empty())
            m_plan.warnings.push_back(
                {noHazard,
                 (mayGoWithASet
                      ? Text::tr("%1 has no owner, so deleting a set does not delete it. If you choose a set to keep "
                                 "it, that set becomes its owner, and deleting that set would delete the account too.")
                      : Text::tr(
                            "%1 has no owner, so deleting a set does not delete it. This migration is not needed."))
                     .with(m_legacy->id.label()),
                 true, m_legacy->id});
        for (const Step& step : m_plan.steps)
            if (step.verb == Verb::Create)
                m_plan.optionalWrites.push_back(Right::to("delete", step.resource, step.object.ns, step.object.name));
        for (const Step& step : m_plan.steps)
            if (step.verb == Verb::Create && step.object.kind == resources::accounts.kind &&
                std::ranges::count(m_evidence.list<Pod>({m_ns}).items, step.object.name, &Pod::account) > 0)
                m_plan.warnings.push_back({"stale-tokens",
                                           m_work.staleTokens.emplace_back(
                                               Text::tr("Pods still run with tokens of the deleted account %1, and get "
                                                        "401 Unauthorized. Afterwards, run: unknotctl plan restart")
                                                   .with(step.object.name)),
                                           false, step.object});
        const bool isMigrated =
            m_plan.steps.empty() && m_work.pendingRollouts.empty() && !strangers && m_work.sets.size() > 1;
        m_plan.details[migratedKey] = isMigrated;
        if (isMigrated)
            m_plan.summary =
                Text::tr("Namespace %1 is migrated: each StorageNodeSet runs on an account of its own.").with(m_ns);
    }

    const Evidence& m_evidence;
    QString m_ns;
    Plan m_plan;
    Work m_work;
    const ServiceAccount* m_legacy = nullptr;
    std::set<QString> m_accountsLeft;
};

} // namespace

PlanResult planMigration(const Evidence& evidence, const PlanRequest& request) {
    try {
        return MigrationPlanner(evidence, request).run();
    } catch (const Refusal& refusal) {
        return refusal;
    }
}

} // namespace unknot::migrate
