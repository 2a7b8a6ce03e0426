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

/// Of the containers that run together. An init container runs beside only the sidecars that started before it.
Amounts totalOf(const PodTemplate& pod, Amounts PodTemplate::Container::* amounts) {
    Amounts running;
    Amounts total;
    for (const PodTemplate::Container& each : pod.containers) {
        for (const auto& [name, amount] : (each.*amounts).asKeyValueRange()) {
            total[name] = std::max(total.value(name), running.value(name) + amount);
            if (!each.isInit)
                running[name] += amount;
        }
    }
    total.insert(pod.ofPod.*amounts);
    return total;
}

std::optional<QString> breachOf(const LimitRange::Limit& range, const PodTemplate& pod, const IncomingPod& incoming) {
    if (range.type == u"Pod")
        return breachOf(range, totalOf(pod, &PodTemplate::Container::requests),
                        totalOf(pod, &PodTemplate::Container::limits));
    if (range.type == u"Container")
        for (const PodTemplate::Container& each : pod.containers)
            if (auto breach = breachOf(range, each.requests, each.limits))
                return breach;
    if (range.type == u"PersistentVolumeClaim")
        for (const IncomingPod::NewClaim& claim : incoming.unbound)
            if (auto breach = breachOf(range, {{"storage", claim.needs.bytes}}, {{"storage", claim.needs.bytes}}))
                return breach;
    return std::nullopt;
}

void fillInDefaults(PodTemplate& pod, const LimitRange::Limit& limit) {
    const auto withDefaults = [](Amounts defaults, const Amounts& stated) {
        defaults.insert(stated);
        return defaults;
    };
    for (PodTemplate::Container& each : pod.containers) {
        each.requests = withDefaults(limit.defaultRequests, each.requests);
        each.limits = withDefaults(limit.defaultLimits, each.limits);
    }
}

/// A quota on CPU or memory makes every container state that figure, unless the pod has resources of its own.
std::optional<QString> unstatedFigure(const Quota& quota, const PodTemplate& pod) {
    if (pod.ofPod != PodTemplate::Container())
        return std::nullopt;
    for (const PodTemplate::Container& each : pod.containers) {
        for (const QString resource : {"cpu", "memory"}) {
            if ((quota.hard.contains(resource) || quota.hard.contains("requests." + resource)) &&
                !each.requests.contains(resource))
                return "requests." + resource;
            if (quota.hard.contains("limits." + resource) && !each.limits.contains(resource))
                return "limits." + resource;
        }
    }
    return std::nullopt;
}

/// What the API server is asked to create until the pod has a node.
std::vector<Resource> requestsFor(const IncomingPod& pod) {
    std::vector<Resource> all{resources::pods, resources::pods};
    all.back().plural += "/binding";
    if (!pod.unbound.empty())
        all.push_back(resources::claims);
    return all;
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
        raiseTo(pod.needs.further.requests, podTemplate->needs.further.requests);
    if (auto refusal = refusalByPodSecurity(pod.id, podTemplate))
        return refusal;
    if (auto refusal = refusalOfResources(pod, podTemplate))
        return refusal;
    for (const Resource& created : requestsFor(pod)) {
        doubtPolicies(pod, created);
        if (auto refusal = refusalByWebhooks(pod, created, willAnswer))
            return refusal;
    }
    return std::nullopt;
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
            return Text::tr("its namespace enforces the Pod Security level %1, and its template violates that with %2")
                .with(level, field);
    }
    m_doubts.leaveOpen(resources::namespaces,
                       Text::tr("the Pod Security level %1 may refuse a new %2").with(level, pod.name));
    return std::nullopt;
}

std::optional<Text> PodAdmission::refusalOfResources(IncomingPod& pod, const PodTemplate* podTemplate) {
    const std::vector<const LimitRange*> ranges = m_doubts.items(m_evidence.list<LimitRange>({pod.id.ns}));
    const std::vector<const Quota*> quotas = m_doubts.items(m_evidence.list<Quota>({pod.id.ns}));
    // Of several, the one that fills in the defaults is not fixed.
    if (ranges.size() > (podTemplate != nullptr ? 1 : 0))
        m_doubts.leaveOpen(
            resources::limitRanges,
            Text::tr("%1 may refuse the replacement for pod %2").with(ranges.front()->id.label(), pod.id.name));
    if (podTemplate == nullptr || (ranges.empty() && quotas.empty()))
        return std::nullopt;

    PodTemplate defaulted = *podTemplate;
    for (const LimitRange* range : ranges)
        for (const LimitRange::Limit& limit : range->limits)
            fillInDefaults(defaulted, limit);
    raiseTo(pod.needs.further.requests, totalOf(defaulted, &PodTemplate::Container::requests));
    for (const LimitRange* range : ranges)
        for (const LimitRange::Limit& limit : range->limits)
            if (const auto breach = breachOf(limit, defaulted, pod))
                return Text::tr("%1 does not allow its requests or limits for %2").with(range->id.label(), *breach);

    const auto mutates = [](const AskedWebhook& each) {
        return each.configuration->id.kind == resources::mutatingWebhooks.kind;
    };
    for (const Quota* quota : quotas) {
        const auto figure = unstatedFigure(*quota, defaulted);
        if (!figure)
            continue;
        if (quota->scopes.isEmpty() && !quota->hasScopeSelector &&
            std::ranges::none_of(webhooksOf(pod.id.ns, resources::pods).asked, mutates))
            return Text::tr("%1 requires every container to set %2").with(quota->id.label(), *figure);
        m_doubts.leaveOpen(resources::quotas,
                           Text::tr("%1 may refuse the replacement for pod %2").with(quota->id.label(), pod.id.name));
    }
    return std::nullopt;
}

const PodAdmission::Webhooks& PodAdmission::webhooksOf(const QString& ns, const Resource& created) {
    const auto [entry, isNew] = m_webhooks.try_emplace({ns, created.plural});
    Webhooks& found = entry->second;
    if (!isNew)
        return found;
    found.asked = webhooksFor(m_evidence, "CREATE", created, ns, {}, m_doubts);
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
    for (const std::vector<const Pod*>& pods : webhooksOf(ns, resources::pods).backends)
        all.insert(all.end(), pods.begin(), pods.end());
    return all;
}

std::optional<Text> PodAdmission::refusalByWebhooks(const IncomingPod& pod, const Resource& created,
                                                    const WillAnswer& willAnswer) {
    const auto& [asked, backends] = webhooksOf(pod.id.ns, created);
    const bool isOfThePod = created.plural == resources::pods.plural; // Only its labels are known.
    for (size_t index = 0; index < asked.size(); ++index) {
        const Webhook& webhook = *asked[index].webhook;
        if (isOfThePod && !webhook.objects.matches(pod.needs.labels))
            continue;
        if (asked[index].isCertain && webhook.failsClosed && (isOfThePod || webhook.objects.requirements.empty())) {
            if (backends[index].empty() && rejectsAll(m_evidence, webhook))
                return Text::tr("the webhook %1 must admit it, and no pod of that webhook answers").with(webhook.name);
            if (!backends[index].empty() &&
                std::ranges::none_of(backends[index], [&](const Pod* each) { return willAnswer(*each); }))
                return Text::tr("the webhook %1 must admit it, and that webhook loses its last pod too")
                    .with(webhook.name);
        }
        m_doubts.leaveOpen(resources::validatingWebhooks,
                           Text::tr("the webhook %1 may refuse or change a new %2, and was not asked")
                               .with(webhook.name, pod.id.name));
    }
    return std::nullopt;
}

void PodAdmission::doubtPolicies(const IncomingPod& pod, const Resource& created) {
    const Object* space = m_evidence.findObject(resources::namespaces, {}, pod.id.ns).object;
    const auto isOfThat = [&](const Webhook::Match& match) { return matches(match, "CREATE", created); };
    for (const Resource* kind : Resources{&resources::policies, &resources::mutatingPolicies})
        for (const AdmissionPolicy* policy : m_doubts.items(m_evidence.list<AdmissionPolicy>({}, *kind), *kind))
            if (std::ranges::any_of(policy->spec.matches, isOfThat) &&
                (created.plural != resources::pods.plural || policy->spec.objects.matches(pod.needs.labels)) &&
                (space == nullptr || policy->spec.namespaces.matches(space->labels)))
                m_doubts.leaveOpen(
                    *kind, Text::tr("%1 may refuse the replacement for pod %2").with(policy->id.label(), pod.id.name));
}

} // namespace unknot
