#include "ui/fix/saved_plan.h"

#include "core/sources/profiles/contexts.h"

namespace unknot {

namespace {

/// Of several, the strictest: another name must not lead past a production context's checks.
QString contextLeadingTo(const QString& server, const QString& kubeconfig) {
    const Settings settings;
    std::vector<ContextEntry> entries = listContexts(kubeconfig, settings).entries;
    std::erase_if(entries, [&](const ContextEntry& entry) { return !isSameServer(entry.server, server); });
    const auto rankOf = [&](const ContextEntry& entry) {
        const ContextSettings chosen = settings.ofContext(entry.name);
        return std::tuple(chosen.secondSigner, chosen.production, entry.isCurrent);
    };
    return entries.empty() ? QString() : std::ranges::max_element(entries, {}, rankOf)->name;
}

} // namespace

SavedPlan SavedPlan::read(const QString& path, const QString& kubeconfig, const std::stop_token& stop) {
    const SignedFile file = SignedFile::read(path);
    const auto* plan = std::get_if<PlanDocument>(&file.content);
    if (plan == nullptr)
        throw Error(Text::tr("%1 is not a plan of Unknot's.").with(path));
    return {path, file.json, *plan, file.verify(allowedSignersOfUser(), stop),
            plan->cluster ? contextLeadingTo(plan->cluster->server, kubeconfig) : QString()};
}

} // namespace unknot
