#include "core/fixes/operators/simplyblock.h"
#include "core/fixes/remedies/migrate/parts.h"
#include "core/model/enums.h"

#include <ranges>

namespace unknot::migrate {
namespace {

/// Moves one DaemonSet to its new account, so that an operator that undoes it restarts no pod.
class AccountSwitch {
public:
    AccountSwitch(Run& run, const Work& work, const SwitchAccount& planned)
        : m_run(run), m_work(work), m_step(planned.step), m_ns(m_step.object.ns), m_account(planned.account) {}

    void finish() {
        checkRights();
        checkAdmission(m_run, current(*m_run.read()), m_account);
        try {
            patchHeldBack();
            watchForRevert();
            startRestarts();
        } catch (...) {
            takeBack();
            throw;
        }

        if (m_strategy["type"] == "OnDelete")
            return m_run.note(Text::tr("%1 updates its pods only when they are deleted (OnDelete). Delete its pods "
                                       "yourself, one at a time.")
                                  .with(m_step.object.label()));
        try {
            m_run.waitUntil([this](const Evidence& evidence) { return pendingRollout(evidence); });
        } catch (const Cancelled&) {
            noteRestarts();
            throw;
        }
        m_run.tell({Progress::Kind::Done, Text::tr("Rollout"),
                    Text::tr("Done: %1")
                        .with(Text::tr("all pods of %1 are available on their new account").with(m_step.object.name))});
    }

private:
    [[nodiscard]] const DaemonSet& current(const Evidence& evidence) const {
        const DaemonSet* set = stillIn<DaemonSet>(evidence, m_step);
        if (set == nullptr)
            throw RunEnded(Outcome::Failed, Text::tr("%1 was deleted or replaced.").with(m_step.object.label()));
        return *set;
    }

    void noteRestarts() {
        m_run.note(
            Text::tr("The restarts have begun: %1 has the new account, and its original update strategy is back.")
                .with(m_step.object.label()));
    }

    void checkRights() {
        m_run.tell({Progress::Kind::Checking, Text::tr("Checking the role"),
                    Text::tr("Checking that %1 really has the role").with(m_account)});
        const auto evidence = m_run.read();
        for (const Right& right : rightsGrantedBy(evidence->require<ClusterRole>({}, simplyblock::role))) {
            const Inquiry review = reviewOf(resources::accounts.id(m_ns, m_account), right);
            // The authoriser learns of a binding through a cache.
            if (!m_run.tryFor(std::chrono::seconds(5), [&] { return isAllowed(*m_run.read(), review); }))
                throw Error(Text::tr("The account %1 may not %2, so the pods were not restarted.")
                                .with(m_account, right.describe()));
        }
    }

    void checkAccounts(const Evidence& evidence) const {
        const ServiceAccount* legacy = orThrow(evidence.find<ServiceAccount>(m_ns, simplyblock::legacyAccount));
        const OwnerReference* owner = legacy != nullptr ? legacy->controller() : nullptr;
        if ((owner != nullptr ? owner->uid : QString()) != m_work.legacyOwnerUid)
            throw Error(Text::tr("The account %1 changed its owner, so it may belong to another set now. Plan again.")
                            .with(simplyblock::legacyAccount));
        if (evidence.require<ServiceAccount>(m_ns, m_account).terminating)
            throw Error(Text::tr("%1 is being deleted.").with(m_account));
    }

    [[nodiscard]] Run::Guard accountsGuard() const {
        return {.lastLook = [this](const Evidence& evidence) { checkAccounts(evidence); }};
    }

    void patchHeldBack() {
        const auto makeStep = [&](const Evidence& evidence) {
            // Status updates move the version all the time. What matters is that the same patch still follows.
            const DaemonSet& set = current(evidence);
            Step patch = switchAccount(set, m_account);
            if (patch.changes != m_step.changes)
                throw Error(Text::tr("The account or update strategy of %1 changed. Plan again.").with(set.id.label()));
            m_formerAccount = set.account;

            m_strategy = ownStrategyOf(set);
            return patch;
        };
        m_run.writeFresh(makeStep, accountsGuard());
    }

    void endIfReverted(const DaemonSet& set, const Text& consequence) const {
        if (set.account == m_account)
            return;
        const QString manager = set.accountManager.valueOr({});
        const Text culprit = manager.isEmpty() ? Text::tr("Something") : Text(manager);
        throw RunEnded(Outcome::Reverted, Text::tr("%1 wrote the account %2 back into %3. %4 While that operator runs, "
                                                   "protect the shared account instead.")
                                              .with(culprit, set.account, set.id.label(), consequence));
    }

    void watchForRevert() {
        const Duration period = m_run.timeouts().settle;
        m_run.tell(
            {Progress::Kind::Waiting, Text::tr("Watching"),
             Text::tr("Watching for %1 to see whether an operator writes the old account back").with(roughly(period))});
        m_run.tryFor(period, [this] {
            endIfReverted(current(*m_run.read()), Text::tr("None of its pods was restarted."));
            return false;
        });
    }

    /// This is the write that restarts pods, so it is a step like any other.
    void startRestarts() {
        const auto makeStep = [this](const Evidence& evidence) {
            const DaemonSet& set = current(evidence);
            endIfReverted(set, Text::tr("None of its pods was restarted."));
            return releaseStep(set, m_account, m_strategy);
        };
        m_run.writeFresh(makeStep, accountsGuard());
    }

    /// The account with which the old strategy restarts nothing that the user called off, if there is one.
    [[nodiscard]] std::optional<QString> accountAtRest(const Evidence& evidence, const DaemonSet& set) const {
        QString former = set.account == m_account ? m_formerAccount : set.account;
        if (m_strategy["type"] == "OnDelete")
            return former;
        // An earlier run may have changed the template, or a pod been replaced since. So only the pods can tell.
        const auto pods = simplyblock::podsOf(evidence, set).whole();
        for (const QString& account : {former, set.account})
            if (std::ranges::count(pods, account, &Pod::account) == countOf(pods))
                return account;
        return std::nullopt;
    }

    void takeBack() {
        if (m_strategy.isEmpty())
            return;
        const QString label = m_step.object.label();
        try {
            m_run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                const DaemonSet* set = stillIn<DaemonSet>(evidence, m_step);
                if (set == nullptr)
                    return std::nullopt;
                if (!set->updatesOnDelete()) { // Changing the account now would restart pods once more.
                    if (set->account == m_account)
                        noteRestarts();
                    return releaseStep(*set, set->account, m_strategy);
                }
                if (const auto account = accountAtRest(evidence, *set))
                    return releaseStep(*set, *account, m_strategy);
                m_run.note(Text::tr("The update strategy of %1 stays OnDelete, so that no pod restarts. Plan the "
                                    "migration again to finish it.")
                               .with(label));
                return std::nullopt;
            });
        } catch (const Error& error) {
            m_run.note(
                Text::tr(
                    "The update strategy of %1 may still be OnDelete (%2). Plan the migration again to put it back.")
                    .with(label, error.message()));
        }
    }

    [[nodiscard]] std::optional<Text> pendingRollout(const Evidence& evidence) const {
        const DaemonSet& set = current(evidence);
        endIfReverted(set, Text::tr("The rollout had begun, so some pods may restart twice."));
        const auto pods = simplyblock::podsOf(evidence, set).whole();
        const auto left =
            static_cast<int>(std::ranges::count_if(pods, [&](const Pod* pod) { return pod->account != m_account; }));
        if (left > 0)
            return Text::tr("%n pod(s) of %1 to be replaced", nullptr, left).with(set.name());
        return set.rolledOut.valueOr(false)
                   ? std::nullopt
                   : std::optional(Text::tr("the pods of %1 to be available").with(set.name()));
    }

    Run& m_run;
    const Work& m_work;
    const Step& m_step;
    QString m_ns;
    QString m_account;
    QString m_formerAccount;

    QJsonObject m_strategy; // Empty until the patch is about to be sent.
};

bool isInUse(const Evidence& evidence, const QString& ns, const QString& account) {
    return std::ranges::count(evidence.requireAll<DaemonSet>({ns}), account, &DaemonSet::account) > 0 ||
           std::ranges::count(evidence.requireAll<Pod>({ns}), account, &Pod::account) > 0;
}

/// After an operator has undone the switch: deletes the accounts and bindings that the run made and nothing uses.
/// Notes each that stays.
void rollBack(Run& run, const QString& ns, const std::vector<PrepareAccount>& made) {
    for (const PrepareAccount& each : made | std::views::reverse) {
        const ObjectId& id = each.step.object;
        try {
            run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                if (each.step.verb != Verb::Create)
                    throw Error(Text::tr("Unknot only removes objects that it created"));
                if (isInUse(evidence, ns, each.account))
                    throw Error(Text::tr("a pod or a DaemonSet uses %1").with(each.account));
                const Object* object = orThrow(evidence.findObject(each.step.resource, id.ns, id.name));
                if (object == nullptr)
                    return std::nullopt;
                return Step::on(Verb::Delete, each.step.resource, *object,
                                Text::tr("delete %1, which this run created").with(id.label()));
            });
        } catch (const Error& error) {
            run.note(Text::tr("The change to %1 was not undone: %2.").with(id.label(), error.message()));
        }
    }
}

} // namespace

Text runMigration(Run& run, const QString& ns, const Work& work) {
    std::vector<PrepareAccount> made;
    const auto prepare = [&](const PrepareAccount& each) {
        run.write(each.step, {});
        made.push_back(each);
    };
    try {
        for (const auto& action : work.actions)
            std::visit(Visitor{prepare, [&](const SwitchAccount& each) { AccountSwitch(run, work, each).finish(); }},
                       action);
    } catch (const RunEnded& end) {
        if (end.outcome == Outcome::Reverted)
            rollBack(run, ns, made);
        throw;
    }
    const std::optional<Text> strangers =
        work.legacyOwnerUid.isEmpty() ? std::nullopt : describeStrangers(*run.read(), ns);
    if (strangers)
        run.note(*strangers);
    for (const Text& stale : work.staleTokens)
        run.note(stale);
    for (const Text& pending : work.pendingRollouts)
        run.note(pending);
    return !work.pendingRollouts.empty() || strangers
               ? Text::tr("Each set has an account of its own, but some pods may still need the shared one.")
               : Text::tr("No set depends on another set's account any more.");
}

} // namespace unknot::migrate
