#include "core/fixes/remedies/migrate/parts.h"

#include <ranges>

namespace unknot::migrate {

namespace {

bool isInUse(const Evidence& evidence, const QString& ns, const QString& account) {
    return std::ranges::count(evidence.requireAll<DaemonSet>({ns}), account, &DaemonSet::account) > 0 ||
           std::ranges::count(evidence.requireAll<Pod>({ns}), account, &Pod::account) > 0;
}

} // namespace

void rollBack(Run& run, const QString& ns, const std::vector<PrepareAccount>& made) {
    for (const PrepareAccount& each : made | std::views::reverse) {
        const ObjectId& id = each.step.object;
        try {
            run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
                if (each.step.verb != Verb::Create)
                    throw Error(Text::tr("only a new object is taken back"));
                if (isInUse(evidence, ns, each.account))
                    throw Error(Text::tr("a pod or a DaemonSet uses %1").with(each.account));
                const Object* object = orThrow(evidence.findObject(each.step.resource, id.ns, id.name));
                if (object == nullptr)
                    return std::nullopt;
                return Step::on(Verb::Delete, each.step.resource, *object,
                                Text::tr("delete %1 again").with(id.label()));
            });
        } catch (const Error& error) {
            run.note(Text::tr("%1 stays as this run left it: %2.").with(id.label(), error.message()));
        }
    }
}

} // namespace unknot::migrate
