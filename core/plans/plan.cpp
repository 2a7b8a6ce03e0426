#include "core/plans/plan.h"

#include "core/plans/guard.h"
#include "core/plans/remedy.h"

namespace unknot {

Plan::Runner writeEachStep(Text success, Run::Probe pending) {
    return [success = std::move(success), pending = std::move(pending)](Run& run, const Plan& plan) {
        for (const Step& step : plan.steps)
            run.write(step, {});
        if (pending)
            run.waitUntil(pending);
        return success;
    };
}

std::vector<Sequel> Plan::script() const {
    std::vector<Sequel> all;
    for (size_t done = 0; done <= steps.size(); ++done) {
        for (auto [each, end] = sequels.equal_range(done); each != end; ++each)
            all.push_back(each->second);
        if (done < steps.size())
            all.emplace_back(steps[done]);
    }
    return all;
}

Refusal Refusal::at(const Link& broken, std::vector<Link> proof) {
    return {"invalid", Text::tr("%1. %2").with(broken.obstacle().statement, broken.obstacle().advice),
            std::move(proof)};
}

std::optional<Refusal> Refusal::unlessAllHold(const std::vector<Link>& proof) {
    const auto broken = std::ranges::find_if_not(proof, &Link::isTrue);
    return broken == proof.end() ? std::nullopt : std::optional(at(*broken, proof));
}

Refusal Refusal::notRead(const Resource& resource, const Gap& gap) {
    const Link link = Link::notRead({"read", RuleSet::V1}, resource, gap);
    return at(link, {link});
}

PlanResult makePlan(const Evidence& evidence, const PlanRequest& request) {
    PlanResult result = request.remedy->plan(evidence, request);
    auto* plan = std::get_if<Plan>(&result);
    return plan != nullptr ? guardPlan(evidence, std::move(*plan)) : result;
}

} // namespace unknot
