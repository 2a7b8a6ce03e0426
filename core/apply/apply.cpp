#include "core/apply/apply.h"

#include "core/apply/audited_writes.h"
#include "core/apply/fresh_plan.h"
#include "core/apply/identity.h"
#include "core/apply/live_run.h"
#include "core/apply/preview.h"
#include "core/apply/second_signer.h"
#include "core/fixes/plans/remedy.h"
#include "core/sources/kube/read_ahead.h"
#include "core/sources/profiles/settings.h"

namespace unknot {
namespace {

[[noreturn]] void refuse(LiveRun& run, const QString& code, Text reason) {
    run.result().refusal = code;
    throw RunEnded(Outcome::Refused, std::move(reason));
}

std::optional<Text> objectionTo(const Confirmation& confirmation, const PlanDocument& confirmed) {
    if (confirmation.digest != confirmed.digest)
        return Text::tr("The digest (checksum) that you confirmed does not match this plan.");
    QStringList unaccepted = confirmed.warningsToAccept();
    unaccepted.removeIf([&](const QString& code) { return confirmation.acceptedWarnings.contains(code); });
    if (unaccepted.isEmpty())
        return std::nullopt;
    return Text::tr("Read the plan's warnings, then accept each by name: --accept %1")
        .with(unaccepted.join(" --accept "));
}

/// The fresh plan, without those steps of its safeguards that the confirmed one lacks.
Plan withoutFurtherSafeguards(const Plan& fresh, const PlanDocument& confirmed) {
    Plan plan = fresh;
    const auto isConfirmed = [&](const Step& step) {
        return std::ranges::any_of(confirmed.terms.steps,
                                   [&](const StepTerms& each) { return each.meansTheSameAs(StepTerms::of(step)); });
    };
    plan.steps.clear();
    std::ranges::copy_if(fresh.safeguardSteps(), std::back_inserter(plan.steps), isConfirmed);
    plan.safeguards.stepCount = plan.steps.size();
    std::ranges::copy(fresh.remedySteps(), std::back_inserter(plan.steps));
    return plan;
}

FreshPlan proveAgain(LiveRun& run, const PlanDocument& confirmed, const Confirmation& confirmation) {
    const PlanRequest& request = confirmed.request;
    const auto rehearsal = [&] {
        const LiveEvidence rehearsed(run.client());
        if (const PlanResult result = makePlan(rehearsed, request); std::holds_alternative<Plan>(result)) {
            missingRights(rehearsed, std::get<Plan>(result));
            obstacleInDryRuns(run.client(), std::get<Plan>(result));
        }
    };
    const ReadAhead ahead(run.client(), {rehearsal});
    const LiveEvidence evidence(run.client());
    if (const Resource* kind = request.remedy->targetKind;
        kind != nullptr && !request.remedy->targetMayBeGone &&
        evidence.findObject(*kind, request.ns, request.name).isAbsent())
        refuse(run, "conflict", Text::tr("The cluster changed since the preview: %1 is gone.").with(request.name));
    FreshPlan fresh(evidence, request);
    run.recorder().add(fresh.judgement());
    if (const Refusal* refusal = fresh.refusal()) {
        if (refusal->deferral)
            run.noteDeferral(*refusal->deferral);
        refuse(run, refusal->code, Text::tr("The cluster changed since the preview. %1").with(refusal->reason));
    }
    const auto changes = confirmed.changesIn(PlanDocument::of(
        confirmation.coversFurtherSafeguards ? withoutFurtherSafeguards(fresh.plan(), confirmed) : fresh.plan()));
    if (!changes.empty())
        refuse(run, "conflict",
               Text::tr("The cluster changed since the preview: %1. Preview again.").with(Text::join(changes, "; ")));
    if (const auto missing = missingRights(evidence, fresh.plan()); !missing.empty())
        refuse(run, "invalid", Text::tr("You do not have permission to %1.").with(Text::join(missing, "; ")));
    if (const auto obstacle = obstacleInDryRuns(run.client(), fresh.plan()))
        refuse(run, "invalid", *obstacle);
    return fresh;
}

Text confirmAndRun(LiveRun& run, const PlanDocument& confirmed, const Confirmation& confirmation,
                   const Endorsement& endorsement) {
    for (const auto& objection :
         {objectionTo(run.client(), confirmed), objectionTo(confirmation, confirmed), endorsement.objection})
        if (objection)
            refuse(run, "invalid", *objection);
    if (!confirmed.leases.isEmpty())
        run.tell({Progress::Kind::Checking, Text::tr("Taking the Lease"),
                  Text::tr("Taking the Lease (a lock), so that no other Unknot works on this at the same time")});
    try {
        for (const QString& subject : confirmed.leases)
            run.takeLease(confirmed.request.ns, subject);
    } catch (const LeaseIsHeld& held) {
        run.result().wasBusy = true;
        refuse(run, "conflict", held.message());
    }
    run.tell({Progress::Kind::Checking, Text::tr("Checking again"),
              Text::tr("Checking the plan again against the live cluster")});
    const FreshPlan fresh = proveAgain(run, confirmed, confirmation);
    if (!fresh.plan().runner)
        refuse(run, "invalid",
               Text::tr(
                   "This file describes a queue of unbinds, but the plans for those unbinds are missing. Plan again."));
    return run.carryOut(fresh);
}

/// The Leases are released with the run, before the record is closed.
ApplyResult runToItsEnd(LiveRun run, const PlanDocument& confirmed, const Confirmation& confirmation,
                        const Endorsement& endorsement) {
    ApplyResult& result = run.result();
    try {
        result.message = confirmAndRun(run, confirmed, confirmation, endorsement);
        result.outcome = Outcome::Done;
        return result;
    } catch (const RunEnded& end) {
        result.outcome = end.outcome;
        result.message = end.message;
    } catch (...) {
        result.message = messageOfCurrentException();
    }
    if (result.outcome == Outcome::Refused && result.refusal.isEmpty())
        result.refusal = "conflict";
    if (!run.mayHaveWritten())
        run.note(Text::tr("No step was carried out."));
    else if (!run.saysWhatIsLeft() && (result.outcome == Outcome::Failed || result.outcome == Outcome::TimedOut))
        run.note(Text::tr("Some steps were carried out. Plan again to finish, or to learn what is in the way."));
    return result;
}

} // namespace

std::optional<Text> objectionTo(Client& client, const PlanDocument& plan) {
    const Cluster& cluster = *client.cluster();
    const auto& planned = plan.cluster;
    if (plan.wasEdited)
        return Text::tr("The plan was edited after it was made: its digest (checksum) no longer fits.");
    if (!planned)
        return Text::tr("The plan was made from a file. Plan again on the live cluster.");
    const Settings settings; // They may have changed since the cluster was opened.
    if (settings.trouble())
        return settings.trouble();
    if (cluster.isReadOnly() || settings.ofContext(cluster.name()).readOnly)
        return Text::tr("%1 is open read-only.").with(cluster.name());
    // Both must fit: a cluster restored from a backup has all the UIDs of its original.
    if (planned->server != cluster.server())
        return Text::tr("The plan is for another cluster: %1, not %2.").with(planned->server, cluster.server());
    const QString uid = identityOf(client).systemNamespaceUid;
    if (!uid.isEmpty() && !planned->systemNamespaceUid.isEmpty() && uid != planned->systemNamespaceUid)
        return Text::tr("The plan is for another cluster, which had the same address but another kube-system UID.");
    return std::nullopt;
}

ApplyResult applyPlan(Client& reader, PlanDocument confirmed, const Confirmation& confirmation,
                      const ProgressSink& onProgress) {
    ApplyResult result{.notes = {Text::tr("No step was carried out.")}};
    Endorsement endorsement;
    // Any other is refused below, and recorded. Nobody signs it, and no queue starts.
    const bool isRightlyConfirmed = !confirmed.wasEdited && !objectionTo(confirmation, confirmed);
    try {
        if (isRightlyConfirmed)
            endorsement = endorse(confirmed, reader.cluster()->name(), confirmation.keyFile, reader.stopToken());
    } catch (...) {
        result.message = messageOfCurrentException();
        return result;
    }
    if (!confirmed.parts.empty() && isRightlyConfirmed && !endorsement.objection)
        return applyQueue(reader, confirmed, confirmation, onProgress);

    std::optional<Recorder> recorder;
    try {
        Opening opening = openingFor(reader, Opening::Type::Apply, confirmed.request);
        opening.signers = endorsement.signers;
        opening.signedDigest = confirmed.signatures.digest;
        opening.acceptedWarnings = confirmation.acceptedWarnings;
        opening.reason = confirmation.reason;
        opening.confirmedDigest = confirmation.digest;
        result.outcome = Outcome::Refused; // From here, only the trail can be at fault.
        result.refusal = "invalid";
        recorder.emplace(opening);
    } catch (...) {
        result.message = messageOfCurrentException();
        return result;
    }

    AuditedWrites log(*recorder);
    Client writer = reader.sharingConnection(reader.stopToken(), &log);
    result = runToItsEnd(LiveRun(writer, confirmation, confirmed.signatures, *recorder, onProgress), confirmed,
                         confirmation, endorsement);
    result.recordId = recorder->id();
    try {
        recorder->add(Part::Closed, toJson(result));
    } catch (const std::exception& error) {
        result.notes.push_back(messageOf(error));
    }
    return result;
}

} // namespace unknot
