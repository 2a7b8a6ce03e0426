#include "core/fixes/plans/plan.h"

#include "core/fixes/plans/guard.h"
#include "core/fixes/plans/remedy.h"

namespace unknot {

Plan::Runner writeEachStep(Text success) {
    return [success = std::move(success)](Run& run, const Plan& plan) {
        for (const Step& step : plan.steps)
            run.write(step, {});
        return success;
    };
}

Run::Guard stillProven(const Plan& plan) {
    return {[&plan](const Evidence& evidence) {
        const PlanResult again = plan.request.remedy->plan(evidence, plan.request);
        if (const auto* refusal = std::get_if<Refusal>(&again))
            throw Error(Text::tr("The cluster changed during the fix. %1").with(refusal->reason));
        for (const auto& [fact, value] : std::get<Plan>(again).basis.asKeyValueRange())
            if (plan.basis.value(fact) != value)
                throw Error(Text::tr("The cluster changed during the fix: %1 is no longer the same.").with(fact));
    }};
}

Text describe(const PlanMember& member) {
    std::vector<Text> parts{member.description};
    if (!member.to.isEmpty())
        parts.push_back(Text::tr("It goes to node %1").with(member.to));
    if (member.action == u"move")
        parts.push_back(member.bytes ? Text::tr("About %1 will be copied").with(sizeInWords(*member.bytes))
                                     : Text::tr("The amount of data to copy is unknown"));
    if (!member.downtime.isEmpty())
        parts.push_back(Text::tr("Downtime: %1").with(member.downtime));
    return Text::tr("%1.").with(Text::join(parts, ". "));
}

std::vector<Operation> Plan::script() const {
    std::vector<Operation> all;
    for (size_t done = 0; done <= steps.size(); ++done) {
        for (auto [each, end] = extraOperations.equal_range(done); each != end; ++each)
            all.push_back(each->second);
        if (done < steps.size())
            all.emplace_back(steps[done]);
    }
    return all;
}

std::vector<Step> Plan::writes() const {
    std::vector<Step> all;
    for (const Operation& each : script())
        if (const auto* step = std::get_if<Step>(&each))
            all.push_back(*step);
    return all;
}

bool Plan::warnsOf(const Warning& warning) const {
    return std::ranges::any_of(
        warnings, [&](const Warning& each) { return each.code == warning.code && each.object == warning.object; });
}

void Plan::restOn(const Object& object) {
    basis.insert("the UID of " + object.id.toString(), object.uid);
    restsOn.insert(object.id);
}

Plan Plan::ofRemedy() const {
    Plan own = *this;
    own.steps.assign(remedySteps().begin(), remedySteps().end());
    own.safeguards.stepCount = 0;
    own.extraOperations.clear();
    return own;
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
    const Link link = Link::notRead("read", resource, gap);
    return at(link, {link});
}

bool canBePlanned(const Evidence& evidence, const PlanRequest& request) {
    try {
        return std::holds_alternative<Plan>(request.remedy->plan(evidence, request));
    } catch (const Error&) {
        return false;
    }
}

PlanResult makePlan(const Evidence& evidence, const PlanRequest& request) {
    PlanResult result = request.remedy->plan(evidence, request);
    auto* plan = std::get_if<Plan>(&result);
    return plan != nullptr && plan->parts.empty() ? guardPlan(evidence, std::move(*plan)) : result;
}

} // namespace unknot
