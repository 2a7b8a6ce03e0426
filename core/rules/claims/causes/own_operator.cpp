#include "core/rules/claims/causes.h"
#include "core/rules/claims/group.h"

namespace unknot {

std::vector<Link> causes::ownOperator(const Evidence& /*evidence*/, const Pod& pod, const RuleOptions& options) {
    const Application* application = Maker::of(pod) == nullptr ? applicationOf(pod, options.applications) : nullptr;
    if (application == nullptr)
        return {};
    return {Link::fails("own-operator",
                        Text::tr("%1 belongs to %2, not to a StatefulSet").with(pod.name(), application->name))
                .on(pod.id, "metadata.ownerReferences")
                .advising(application->advice())};
}

} // namespace unknot
