#include "core/rules/claims/outlook.h"

#include "core/model/annotations.h"
#include "core/rules/claims/maker.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/scheduling/quotas_and_dry_runs.h"

namespace unknot {

namespace {

class OutlookSearch {
public:
    OutlookSearch(const Evidence& evidence, const Pod& pod, const UnbindProof& proof, Scheduler& scheduler,
                  Doubts& doubts)
        : m_evidence(evidence), m_pod(pod), m_scheduler(scheduler), m_doubts(doubts), m_givenUp(proof.lostClaims()),
          m_set(statefulSetOf(pod) != nullptr ? &evidence.require<StatefulSet>(pod.ns(), statefulSetOf(pod)->name)
                                              : nullptr),
          m_incoming(IncomingPod::replacing(pod, m_set, m_doubts)) {}

    UnbindOutlook find() && {
        for (const QString& claim : m_incoming.claims)
            addClaim(claim);
        m_outlook.links = judgeCreation();
        if (const auto refusal = std::ranges::find(m_outlook.links, Truth::Fails, &Link::truth);
            refusal != m_outlook.links.end())
            m_outlook.refusal = *refusal;
        else
            place();
        return std::move(m_outlook);
    }

private:
    [[nodiscard]] std::vector<Link> judgeCreation() const {
        const Amounts& requests = m_incoming.needs.further.requests;
        if (m_set != nullptr)
            return judgeAdmission(m_evidence, {*m_set, m_pod.name(), requests, m_newClaims, &m_pod, m_formerClaims});
        return {judgeQuotasOnReplacing(m_evidence, m_pod, requests),
                Link::unknown(helps, Text::tr("Its operator creates the new pod and claims, and Unknot assumes that "
                                              "they will be like the old ones"))};
    }

    void warn(const QString& code, const ObjectId& about, const Text& statement) {
        m_outlook.warnings.push_back({code, Text::tr("%1.").with(statement), true, about});
        m_outlook.links.push_back(Link::fails(helps, statement).on(about));
    }

    void addClaim(const QString& name) {
        const auto [bound, claim, volume] = judgeBound(m_evidence, m_pod.ns(), name);
        m_doubts.note(resources::claims, m_evidence.find<Claim>(m_pod.ns(), name).gap);
        if (m_givenUp.contains(name))
            m_formerClaims.push_back(claim);
        const bool goes = m_givenUp.contains(name) || (claim != nullptr ? claim->terminating : !bound.unread);
        if (goes && m_set == nullptr && ownClaims(m_pod).contains(name)) {
            if (claim != nullptr)
                m_incoming.unbound.push_back({claimLike(*claim)});
        } else if (goes && m_set != nullptr && recreatesClaim(*m_set, m_pod.name(), name)) {
            if (const auto needs = claimFromTemplate(*m_set, m_pod.name(), name)) {
                m_incoming.unbound.push_back({*needs});
                m_newClaims.push_back(*needs);
                if (!needs->source.isEmpty())
                    m_outlook.sources << name + ": " + needs->source;
            }
        } else if (goes || !m_incoming.addClaim(m_evidence, name, m_doubts)) {
            m_unusable << name;
        }
    }

    void place() {
        const Placement placement =
            m_unusable.isEmpty()
                ? m_scheduler.find(m_incoming)
                : Placement{.obstacle =
                                Text::tr("claim %1 is missing, Lost or being deleted").with(m_unusable.first())};
        if (placement.filter == Filter::VolumeBinding)
            warn("no-volume", m_pod.id,
                 Text::tr("The new claims of %1 would get no volume: %2").with(m_pod.name(), placement.obstacle));
        else if (placement.node == nullptr)
            warn("no-destination", m_pod.id,
                 Text::tr("No node is known that could take %1 afterwards: %2").with(m_pod.name(), placement.obstacle));
        if (const auto risk = riskOfBindingAtOnce(placement.node != nullptr))
            warn("same-node", m_pod.id, *risk);
        const bool mayStayDown = !m_outlook.warnings.empty();
        warnOfReservations();
        if (mayStayDown)
            return;
        m_outlook.node = placement.node->id;
        Link link = m_doubts.qualify(
            helps,
            Text::tr("Node %1 can then take %2, and its new claims can get volumes there")
                .with(placement.node->name(), m_pod.name()),
            Text::tr("Node %1 can then take %2, going by what was read").with(placement.node->name(), m_pod.name()));
        const FurtherNeeds& further = m_incoming.needs.further;
        const auto leaveOpen = [&](bool applies, const Text& question) {
            if (!applies)
                return;
            link.truth = Truth::Unknown;
            link.children.insert(link.children.begin(), Link::unknown(helps, question));
        };
        leaveOpen(!further.otherScheduler.isEmpty(),
                  Text::tr("Its scheduler %1 may have rules of its own").with(further.otherScheduler));
        leaveOpen(
            !further.schedulingGates.isEmpty(),
            Text::tr("Something must first lift its scheduling gates (%1)").with(further.schedulingGates.join(", ")));
        leaveOpen(!m_outlook.sources.isEmpty(),
                  Text::tr("Unknot did not check whether the new claim's dataSource can be copied"));
        m_outlook.links.push_back(std::move(link).on(placement.node->id));
    }

    /// The binder prefers a volume that names the claim to a new one, whatever it holds.
    void warnOfReservations() {
        for (const ClaimNeeds& needs : m_newClaims)
            if (const Volume* volume = m_scheduler.volumes().sourceOf(m_pod.ns(), needs).reserved) {
                m_outlook.bindsAReservedVolume = true;
                m_outlook.warnings.push_back({"volume-reserved",
                                              Text::tr("The pod will not start empty: it gets whatever is on volume "
                                                       "%1, which is reserved for claim %2.")
                                                  .with(volume->name(), needs.name),
                                              true, volume->id});
            }
    }

    /// Such a class binds without a look at the pod, so every volume that it could take must be one that helps.
    std::optional<Text> riskOfBindingAtOnce(bool hasDestination) {
        IncomingPod tied = m_incoming;
        const auto hasty = std::ranges::stable_partition(tied.unbound, [&](const IncomingPod::NewClaim& each) {
            const VolumeSource source = m_scheduler.volumes().sourceOf(m_pod.ns(), each.needs);
            return !source.bindsAtOnce() || source.reserved != nullptr;
        });
        const std::vector<IncomingPod::NewClaim> claims(hasty.begin(), hasty.end());
        tied.unbound.erase(hasty.begin(), hasty.end());
        for (const IncomingPod::NewClaim& claim : claims) {
            const VolumeSource source = m_scheduler.volumes().sourceOf(m_pod.ns(), claim.needs);
            for (const Volume* volume : source.free) {
                tied.bound.push_back({claim.needs.name, volume});
                if (const Placement placement = m_scheduler.find(tied); placement.node == nullptr)
                    return Text::tr("Claim %1 binds before the pod is scheduled, and could get the free volume %2, "
                                    "which is where the pod cannot run: %3")
                        .with(claim.needs.name, volume->name(), placement.obstacle);
                if (claims.size() == 1) // Several claims could take any two of them, so those must share a node.
                    tied.bound.pop_back();
            }
            if (hasDestination && countOf(source.free) < countOf(claims) && isOfLocalDisks(source.className))
                return Text::tr("Claim %1 binds before the pod is scheduled, so its provisioner may choose a node "
                                "where the pod cannot run")
                    .with(claim.needs.name);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isOfLocalDisks(const QString& className) const {
        return std::ranges::any_of(m_formerClaims,
                                   [&](const Claim* claim) { return claim->needs.valueOr({}).className == className; });
    }

    const Evidence& m_evidence;
    const Pod& m_pod;
    Scheduler& m_scheduler;
    Doubts& m_doubts;
    QStringList m_givenUp;
    const StatefulSet* m_set; // Null under an operator.
    IncomingPod m_incoming;
    std::vector<ClaimNeeds> m_newClaims;
    std::vector<const Claim*> m_formerClaims;
    QStringList m_unusable;
    UnbindOutlook m_outlook;
};

} // namespace

UnbindOutlook judgeOutlook(const Evidence& evidence, const Pod& pod, const UnbindProof& proof) {
    Doubts doubts;
    Scheduler scheduler(evidence, PodReading::ByNode, doubts);
    return judgeOutlook(evidence, pod, proof, scheduler, doubts);
}

UnbindOutlook judgeOutlook(const Evidence& evidence, const Pod& pod, const UnbindProof& proof, Scheduler& scheduler,
                           Doubts& doubts) {
    UnbindOutlook outlook = OutlookSearch(evidence, pod, proof, scheduler, doubts).find();
    std::vector<Text> open;
    for (const Link& link : outlook.links)
        if (link.truth == Truth::Unknown)
            open.push_back(link.children.empty() ? link.statement : link.children.front().statement);
    if (!open.empty())
        outlook.warnings.push_back(
            {"help-unproven",
             Text::tr("It is not fully proven that the pod will run. %1.").with(Text::join(open, ". ")), false,
             pod.id});
    return outlook;
}

} // namespace unknot
