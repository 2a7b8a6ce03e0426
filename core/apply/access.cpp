#include "core/apply/preview.h"

#include "core/apply/lease.h"

namespace unknot {
std::vector<Right> rightsNeededBy(const Plan& plan) {
    std::vector<Right> rights;
    const auto need = [&](const Right& right) {
        if (std::ranges::count(rights, right) == 0)
            rights.push_back(right);
    };
    for (const Step& step : plan.steps)
        need(Right::toRun(step));
    for (const QString& subject : plan.leases) {
        need(Right::to("create", resources::leases, plan.request.ns));
        for (const QString verb : {"get", "patch", "delete"})
            need(Right::to(verb, resources::leases, plan.request.ns, Lease::nameFor(subject)));
    }
    for (const Right& right : plan.furtherRights)
        need(right);
    for (const Plan& part : plan.parts)
        std::ranges::for_each(rightsNeededBy(part), need);
    return rights;
}

} // namespace unknot
