#include "core/fixes/operators/simplyblock.h"
#include "core/fixes/remedies/retire/remedy.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType leakedBinding{"leaked-binding", Text::tr("Leaked binding")};

Topic leakTopic(const Binding& binding, const std::vector<ObjectId>& accounts) {
    Topic topic{
        .key = "leaked-binding " + binding.name(),
        .type = &leakedBinding,
        .ns = accounts.front().ns,
        .title = Text::tr("Leaked binding"),
        .subtitle = binding.name(),
        .headline = Text::tr("%1 still exists, but its ServiceAccounts are gone.").with(binding.id.label()),
        .advice =
            Text::tr("A new ServiceAccount named %1 would get the role that this binding grants. Delete the binding.")
                .with(accounts.front().name),
        .offers = {retire::offerFor(binding.id)}};
    topic.diagram.add({binding.id, Text::tr("leaked"), Diagram::NodeStyle::Hazard});
    for (const ObjectId& account : accounts) {
        topic.proof.push_back(Link::holds("missing", Text::tr("%1 does not exist").with(account.toString()))
                                  .on(binding.id, "subjects", account.name));
        topic.diagram.add({account, Text::tr("missing")});
        topic.diagram.connect({account, binding.id, Text::tr("named by"), Diagram::EdgeStyle::Uses});
    }
    return topic;
}

} // namespace

std::vector<Detected> detect::leakedBindings(const Survey& survey) {
    std::vector<Detected> found;
    const auto isMissing = [&](const ObjectId& id) {
        return survey.snapshot.find<ServiceAccount>(id.ns, id.name).isAbsent();
    };
    for (const Binding* binding : survey.snapshot.list<Binding>({}, resources::clusterRoleBindings).items) {
        const std::vector<ObjectId> accounts = binding->accounts();
        if (binding->name().startsWith(simplyblock::bindingPrefix) && !accounts.empty() &&
            survey.request.covers(accounts.front().ns) && std::ranges::all_of(accounts, isMissing))
            found.push_back({leakTopic(*binding, accounts), {{binding->id}}});
    }
    return found;
}

} // namespace unknot
