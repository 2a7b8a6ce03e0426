#include "core/remedies/migrate/warnings.h"

#include "core/model/annotations.h"
#include "core/operators/simplyblock.h"

namespace unknot::migrate {

std::vector<Warning> warnOfLostGrants(const Evidence& evidence, const ObjectId& account) {
    std::vector<Warning> warnings;
    for (const Resource* kind : Resources{&resources::clusterRoleBindings, &resources::roleBindings}) {
        auto [bindings, gap] = evidence.list<Binding>({}, *kind);
        if (gap && kind->scope == Scope::Namespaced && bindings.empty())
            bindings = evidence.list<Binding>({account.ns}, *kind).items;
        if (gap)
            warnings.push_back(
                {"grants-unread",
                 Text::tr("Not all %1 could be read (%2). The moved pods lose whatever those grant to %3.")
                     .with(kind->plural, gap->cause, account.name),
                 gap->reason != Gap::Reason::NotCollected, account});
        for (const Binding* binding : bindings) {
            const bool grantsTheRole =
                kind->scope == Scope::Cluster && binding->used(resources::clusterRoles).contains(simplyblock::role);
            if (!grantsTheRole && std::ranges::count(binding->accounts(), account) > 0)
                warnings.push_back({"extra-grant",
                                    Text::tr("%1 also names %2. The moved pods lose what it grants.")
                                        .with(binding->id.toString(), account.name),
                                    true, binding->id});
        }
    }

    const ServiceAccount* current = evidence.find<ServiceAccount>(account.ns, account.name).object;
    for (const QString key : {annotation::awsIdentity, annotation::googleIdentity, annotation::azureIdentity})
        if (current != nullptr && current->annotations.contains(key))
            warnings.push_back(
                {"extra-grant",
                 Text::tr("%1 has a cloud identity (%2). The moved pods lose it.").with(account.name, key), true,
                 account});
    return warnings;
}

} // namespace unknot::migrate
