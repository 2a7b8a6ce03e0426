#include "core/apply/sub_plans.h"

#include "core/apply/preview.h"

namespace unknot {

void SubPlans::show(const Progress& progress) {
    const std::scoped_lock lock(m_showing);
    m_onProgress(progress);
}

ApplyResult SubPlans::apply(const SubPlan& part, const QString& parentRecord) {
    try {
        Client client(m_cluster, m_stop.get_token());
        const Preview preview = previewLive(client, part.request);
        if (const auto* refusal = std::get_if<Refusal>(&preview.result))
            return ApplyResult::declined(refusal->reason);
        const Plan& plan = std::get<Plan>(preview.result);
        for (const Warning& warning : plan.warnings)
            if (warning.needsAccepting && !part.acceptedWarnings.contains(warning.code))
                return ApplyResult::declined(
                    Text::tr("Its plan has a warning that you have not accepted: %1").with(warning.text));
        PlanDocument document = PlanDocument::of(plan);
        if (!m_signatures.armoured.isEmpty())
            document.setSignatures(m_signatures);
        Confirmation own = m_confirmation;
        own.digest = document.digest;
        own.acceptedWarnings = part.acceptedWarnings;
        own.timeouts.followsRecovery = true;
        own.reason = (own.reason + " (confirmed in the record " + parentRecord + ')').trimmed();
        if (own.askAgain)
            own.askAgain = [this](const Text& question) {
                const std::scoped_lock lock(m_asking);
                return m_confirmation.askAgain(question);
            };
        return applyPlan(client, document, own, [&](Progress progress) {
            progress.member = part.member;
            progress.step.clear();
            show(progress);
        });
    } catch (...) {
        return {.message = messageOfCurrentException()};
    }
}

void SubPlans::start(const SubPlan& part, const QString& parentRecord) {
    m_running.push_back({part, std::async(std::launch::async, &SubPlans::apply, this, part, parentRecord)});
}

std::vector<SubPlanEnd> SubPlans::takeEnded(ApplyResult& whole) {
    std::vector<SubPlanEnd> ended;
    m_running.remove_if([&](Running& each) {
        if (each.result.wait_for(Duration::zero()) != std::future_status::ready)
            return false;
        const ApplyResult result = each.result.get();
        ended.push_back({each.part.member, result.outcome, result.message, result.wasBusy});
        if (result.recovery && result.recovery->state >= Recovery::State::Recovering) {
            ended.back().lag = result.recovery->text;
            whole.recovery = result.recovery; // It has the commands that are left to the user.
        }
        if (!result.recordId.isEmpty())
            whole.queuedRecords << result.recordId;
        whole.keptVolumes << result.keptVolumes;
        whole.keptVolumes.removeDuplicates();
        whole.retainedVolumes << result.retainedVolumes;
        if (result.outcome != Outcome::Done && result.outcome != Outcome::Refused)
            for (const Text& note : result.notes)
                whole.notes.push_back(Text::tr("%1: %2").with(each.part.request.name, note));
        return true;
    });
    return ended;
}

void SubPlans::endAll(ApplyResult& whole) {
    m_stop.request_stop();
    for (const Running& each : m_running)
        each.result.wait();
    takeEnded(whole);
}

} // namespace unknot
