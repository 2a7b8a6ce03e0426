#include "core/rules/scheduling/pod_admission.h"

#include "core/model/kinds/admission.h"
#include "core/model/kinds/containers.h"
#include "core/model/kinds/quota.h"
#include "core/model/quantity.h"

namespace unknot {

namespace {

/// The first resource whose request or limit is missing or out of range.
std::optional<QString> breachOf(const LimitRange::Limit& range, const Amounts& requests, const Amounts& limits) {
    for (const auto& [name, least] : range.least.asKeyValueRange())
        if (!requests.contains(name) || requests[name] < least || limits.value(name, least) < least)
            return name;
    for (const auto& [name, most] : range.most.asKeyValueRange())
        if (!limits.contains(name) || limits[name] > most || requests.value(name) > most)
            return name;
    for (const auto& [name, ratio] : range.mostRatio.asKeyValueRange())
        if (requests.value(name) <= 0 || limits.value(name) <= 0 || limits[name] / requests[name] > ratio + 1e-9)
            return name;
    for (const auto& [name, limit] : limits.asKeyValueRange()) // A default limit can be below the stated request.
        if (requests.value(name) > limit && range.defaultLimits.contains(name))
            return name;
    return std::nullopt;
}

/// Of the containers that run together, or of the largest init container.
Amounts totalOf(const std::vector<PodTemplate::Container>& containers, Amounts PodTemplate::Container::* amounts) {
    Amounts total;
    for (const bool isInit : {false, true})
        for (const PodTemplate::Container& each : containers)
            if (each.isInit == isInit)
                for (const auto& [name, amount] : (each.*amounts).asKeyValueRange())
                    total[name] = isInit ? std::max(total.value(name), amount) : total.value(name) + amount;
    return total;
}

void raiseTo(Amounts& amounts, const Amounts& floor) {
    for (const auto& [name, amount] : floor.asKeyValueRange())
        if (amounts.value(name) < amount)
            amounts[name] = amount;
}

} // namespace

std::optional<Text> PodAdmission::admit(IncomingPod& pod, const PodTemplate* podTemplate,
                                        const WillAnswer& willAnswer) {
    if (podTemplate != nullptr) // The old pod has more if a webhook added a container, and less if it was resized.
        raiseTo(pod.needs.further.requests, podTemplate->requests);
    if (auto refusal = refusalByPodSecurity(pod.id, podTemplate))
        return refusal;
    if (auto refusal = refusalByLimitRanges(pod, podTemplate))
        return refusal;
    doubtPolicies(pod);
    return refusalByWebhooks(pod, willAnswer);
}

std::optional<Text> PodAdmission::refusalByPodSecurity(const ObjectId& pod, const PodTemplate* podTemplate) {
    const QString label = "pod-security.kubernetes.io/enforce";
    const auto [space, gap] = m_evidence.findObject(resources::namespaces, {}, pod.ns);
    m_doubts.note(resources::namespaces, gap);
    const QString level = space != nullptr ? space->labels.value(label, "privileged") : "privileged";
    if (level == u"privileged")
        return std::nullopt;
    const bool isLatest = space->labels.value(label + "-version", "latest") == u"latest";
    if (podTemplate != nullptr && !podTemplate->securityDependsOnVersion) {
        const QString& field = level == u"baseline" ? podTemplate->beyondBaseline : podTemplate->beyondRestricted;
        if (field.isEmpty())
            return std::nullopt;
        if (isLatest)
            return Text::tr("its namespace enforces the Pod Security level %1, which its template fails on %2")
                .with(level, field);
    }
    doubt(resources::namespaces, Text::tr("the Pod Security level %1 may refuse a new %2").with(level, pod.name));
    return std::nullopt;
}

std::optional<Text> PodAdmission::refusalByLimitRanges(IncomingPod& pod, const PodTemplate* podTemplate) {
    const std::vector<const LimitRange*> ranges = m_doubts.items(m_evidence.list<LimitRange>({pod.id.ns}));
    if (ranges.empty())
        return std::nullopt;
    // Of several, the one that fills in the defaults is not fixed.
    if (podTemplate == nullptr || ranges.size() > 1)
        doubt(resources::limitRanges, Text::tr("%1 may refuse a new %2").with(ranges.front()->id.label(), pod.id.name));
    if (podTemplate == nullptr)
        return std::nullopt;

    std::vector<PodTemplate::Container> containers = podTemplate->containers;
    for (const LimitRange* range : ranges) {
        for (const LimitRange::Limit& limit : range->limits) {
            for (auto& [requests, limits, isInit] : containers) {
                const auto withDefaults = [](Amounts defaults, const Amounts& stated) {
                    defaults.insert(stated);
                    return defaults;
                };
                requests = withDefaults(limit.defaultRequests, requests);
                limits = withDefaults(limit.defaultLimits, limits);
            }
        }
    }
    const Amounts requests = totalOf(containers, &PodTemplate::Container::requests);
    raiseTo(pod.needs.further.requests, requests);

    for (const LimitRange* range : ranges) {
        for (const LimitRange::Limit& limit : range->limits) {
            std::optional<QString> breach;
            if (limit.type == u"Pod")
                breach = breachOf(limit, requests, totalOf(containers, &PodTemplate::Container::limits));
            for (const PodTemplate::Container& each : containers)
                if (limit.type == u"Container" && !breach)
                    breach = breachOf(limit, each.requests, each.limits);
            for (const IncomingPod::NewClaim& claim : pod.unbound)
                if (const Amounts size{{"storage", claim.needs.bytes}};
                    limit.type == u"PersistentVolumeClaim" && !breach)
                    breach = breachOf(limit, size, size);
            if (breach)
                return Text::tr("%1 refuses what it asks of %2").with(range->id.label(), *breach);
        }
    }
    return std::nullopt;
}

const PodAdmission::Webhooks& PodAdmission::webhooksOf(const QString& ns) {
    const auto [entry, isNew] = m_webhooks.try_emplace(ns);
    Webhooks& found = entry->second;
    if (!isNew)
        return found;
    found.asked = webhooksFor(m_evidence, "CREATE", resources::pods, ns, {}, m_doubts);
    for (const AskedWebhook& each : found.asked) {
        std::vector<const Pod*>& pods = found.backends.emplace_back();
        const ObjectId id = serviceOf(*each.webhook);
        const Service* service = id.name.isEmpty() ? nullptr : m_evidence.find<Service>(id.ns, id.name).object;
        if (service != nullptr && !service->selector.isEmpty())
            pods = m_evidence.list<Pod>({id.ns, Selector::matching(service->selector)}).items;
        std::erase_if(pods, [&](const Pod* pod) { return !pod->isLive() || isDown(m_evidence, *pod); });
    }
    return found;
}

std::vector<const Pod*> PodAdmission::backendsFor(const QString& ns) {
    std::vector<const Pod*> all;
    for (const std::vector<const Pod*>& pods : webhooksOf(ns).backends)
        all.insert(all.end(), pods.begin(), pods.end());
    return all;
}

std::optional<Text> PodAdmission::refusalByWebhooks(const IncomingPod& pod, const WillAnswer& willAnswer) {
    const auto& [asked, backends] = webhooksOf(pod.id.ns);
    for (size_t index = 0; index < asked.size(); ++index) {
        const Webhook& webhook = *asked[index].webhook;
        if (!webhook.objects.matches(pod.needs.labels))
            continue;
        if (asked[index].isCertain && webhook.failsClosed) {
            if (backends[index].empty() && rejectsAll(m_evidence, webhook))
                return Text::tr("the webhook %1 must admit it, and no pod answers for that").with(webhook.name);
            if (!backends[index].empty() &&
                std::ranges::none_of(backends[index], [&](const Pod* each) { return willAnswer(*each); }))
                return Text::tr("the webhook %1 must admit it, and that webhook's last pod goes too")
                    .with(webhook.name);
        }
        doubt(resources::validatingWebhooks, Text::tr("the webhook %1 may refuse or change a new %2, and was not asked")
                                                 .with(webhook.name, pod.id.name));
    }
    return std::nullopt;
}

void PodAdmission::doubtPolicies(const IncomingPod& pod) {
    const Object* space = m_evidence.findObject(resources::namespaces, {}, pod.id.ns).object;
    const auto isOfNewPods = [](const Webhook::Match& match) { return matches(match, "CREATE", resources::pods); };
    for (const AdmissionPolicy* policy : m_doubts.items(m_evidence.list<AdmissionPolicy>()))
        if (std::ranges::any_of(policy->spec.matches, isOfNewPods) && policy->spec.objects.matches(pod.needs.labels) &&
            (space == nullptr || policy->spec.namespaces.matches(space->labels)))
            doubt(resources::policies, Text::tr("%1 may refuse a new %2").with(policy->id.label(), pod.id.name));
}

} // namespace unknot
