#include "core/rules/scheduling/quotas_and_dry_runs.h"

namespace unknot {

namespace {

void chargeClaim(Amounts& charge, const QString& className, double bytes) {
    for (const QString& prefix : {QString(), QString(className + ".storageclass.storage.k8s.io/")}) {
        charge[prefix + "persistentvolumeclaims"] += 1;
        charge[prefix + "requests.storage"] += bytes;
    }
    charge["count/persistentvolumeclaims"] += 1;
}

void chargePod(Amounts& charge, const Amounts& requests) {
    charge["pods"] = charge["count/pods"] = 1;
    for (const auto& [name, amount] : requests.asKeyValueRange())
        charge[name] = charge["requests." + name] = amount;
}

Link judgeCharge(const std::vector<const Quota*>& quotas, const Text& what, const Amounts& charged,
                 const Amounts& refunded, const Doubts& doubts) {
    std::optional<Link> perhaps;
    for (const Quota* quota : quotas) {
        for (const auto& [name, hard] : quota->hard.asKeyValueRange()) {
            // A pod's limits are not kept. They are taken to stay as they are, which still fails a quota that is
            // overdrawn.
            const double after = quota->used.value(name) - refunded.value(name) + charged.value(name);
            if ((charged.value(name) <= 0 && !(name.startsWith("limits.") && charged.contains("pods"))) ||
                after <= hard + 0.0005)
                continue;
            Link link =
                Link::fails(withinQuota,
                            Text::tr("ResourceQuota %1 would refuse %2: %3 would be %4, and the limit is %5")
                                .with(quota->name(), what, name, amountInWords(name, after), amountInWords(name, hard)))
                    .on(quota->id, "status.hard[" + name + ']', amountInWords(name, hard))
                    .advising(Text::tr("Raise that quota first."));
            if (quota->scopes.isEmpty() && !quota->hasScopeSelector)
                return link;
            link.truth = Truth::Unknown;
            link.advice =
                Text::tr("The quota has scopes, which Unknot does not evaluate. Check whether they cover this pod.");
            perhaps = link;
        }
    }
    return perhaps.value_or(
        doubts.qualify(withinQuota, Text::tr("No ResourceQuota is in the way"),
                       Text::tr("Of the ResourceQuotas that Unknot could read, none is in the way")));
}

/// A quota on CPU or memory makes every container state that figure. Limits and LimitRanges are not read, but a pod
/// that the quota has admitted and counted has it.
std::optional<QString> perhapsUnstated(const Quota& quota, const Pod& pod, const Amounts& requests) {
    for (const QString resource : {"cpu", "memory"}) {
        for (const QString& name : {resource, QString("requests." + resource)})
            if (quota.hard.contains(name) && !requests.contains(resource))
                return name;
        if (QString limit = "limits." + resource;
            quota.hard.contains(limit) && (quota.used.value(limit) <= 0 || quota.created() > pod.created()))
            return limit;
    }
    return std::nullopt;
}

void chargeClaims(const Evidence& evidence, const QString& ns, const std::vector<ClaimNeeds>& claims, Amounts& charge) {
    VolumeSources sources(evidence);
    for (const ClaimNeeds& claim : claims)
        chargeClaim(charge, sources.sourceOf(ns, claim).className, claim.bytes);
}

void chargeClaims(const std::vector<const Claim*>& claims, Amounts& charge, Doubts& doubts) {
    for (const Claim* claim : claims)
        if (const ClaimNeeds* needs = doubts.field(claim->needs, resources::claims))
            chargeClaim(charge, needs->className, needs->bytes);
}

Link judgeQuotas(const Evidence& evidence, const Recreation& recreation) {
    Doubts doubts;
    const std::vector<const Quota*> quotas = doubts.items(evidence.list<Quota>({recreation.set.ns()}));
    Amounts charged;
    Amounts refunded;
    if (!quotas.empty())
        chargeClaims(evidence, recreation.set.ns(), recreation.claims, charged);
    chargeClaims(recreation.formerClaims, refunded, doubts);
    chargePod(charged, recreation.requests);
    if (recreation.formerPod != nullptr)
        chargePod(refunded, recreation.formerPod->requests());
    else
        charged.insert(recreation.set.blueprint.valueOr({}).limits);

    return judgeCharge(quotas, Text::tr("%1 or its claims").with(recreation.pod), charged, refunded, doubts);
}

Link judgeDryRuns(const Evidence& evidence, const Recreation& recreation) {
    constexpr Rule rule = "admitted";
    QStringList templates{QString()};
    for (const ClaimNeeds& claim : recreation.claims)
        templates << claim.name.chopped(recreation.pod.size() + 1);
    std::optional<Gap> unasked;
    for (const QString& name : templates) {
        const Answer answer = evidence.ask(DryRun{recreation.set.id, recreation.pod, name});
        unasked = answer.gap ? answer.gap : unasked;
        const bool countsRightly = recreation.formerPod == nullptr && recreation.formerClaims.empty();
        if (const QString refusal =
                answer.facts[countsRightly && answer.facts.contains("quota") ? "quota" : "refusal"].toString();
            !refusal.isEmpty())
            return Link::fails(rule, Text::tr("The API server would refuse to create %1: %2")
                                         .with(name.isEmpty() ? recreation.pod : name + '-' + recreation.pod, refusal))
                .on(recreation.set.id, name.isEmpty() ? "spec.template" : "spec.volumeClaimTemplates")
                .advising(Text::tr("First correct the template, or the policy that refuses it."));
    }
    if (!unasked)
        return Link::holds(rule, Text::tr("A dry run admits the new pod and its claims")).on(recreation.set.id);
    Link link = Link::unknown(
                    rule, Text::tr("The new pod and its claims were not tested in a dry run: %1").with(unasked->cause))
                    .on(recreation.set.id);
    link.unread = true;
    return link;
}

} // namespace

Link judgeQuotasOnReplacing(const Evidence& evidence, const Pod& pod, const Amounts& requests,
                            const std::vector<ClaimNeeds>& claims, const std::vector<const Claim*>& formerClaims) {
    Amounts charged;
    Amounts refunded;
    chargePod(charged, requests);
    chargePod(refunded, pod.requests());
    Doubts doubts;
    const std::vector<const Quota*> quotas = doubts.items(evidence.list<Quota>({pod.ns()}));
    if (!quotas.empty() && !claims.empty()) {
        chargeClaims(evidence, pod.ns(), claims, charged);
        chargeClaims(formerClaims, refunded, doubts);
    }
    Link link = judgeCharge(quotas, Text::tr("%1 or its claims").with(pod.name()), charged, refunded, doubts);
    if (link.isTrue())
        for (const Quota* quota : quotas)
            if (const auto name = perhapsUnstated(*quota, pod, requests))
                return Link::unknown(
                    withinQuota, Text::tr("ResourceQuota %1 refuses pods that do not set %2, and %3 may be one of them")
                                     .with(quota->name(), *name, pod.name()));
    return link;
}

Link judgeQuotasOnGrowing(const Evidence& evidence, const QString& ns, const std::vector<const Claim*>& claims,
                          double bytes) {
    Amounts charged;
    for (const Claim* claim : claims) {
        const ClaimNeeds needs = claim->needs.valueOr({});
        chargeClaim(charged, needs.className, bytes - std::max(needs.bytes, claim->size.valueOr({}).allocated));
    }
    charged.removeIf([](const auto& each) { return !each.key().endsWith("requests.storage"); });
    Doubts doubts;
    const std::vector<const Quota*> quotas = doubts.items(evidence.list<Quota>({ns}));
    return judgeCharge(quotas, Text::tr("the new size"), charged, {}, doubts);
}

std::vector<Link> judgeAdmission(const Evidence& evidence, const Recreation& recreation) {
    return {judgeQuotas(evidence, recreation), judgeDryRuns(evidence, recreation)};
}

} // namespace unknot
