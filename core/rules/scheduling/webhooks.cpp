#include "core/rules/scheduling/webhooks.h"

#include <array>

namespace unknot {

namespace {

/// "*" has no subresource, and "pods/*" has pods themselves too.
bool namesResource(const QStringList& patterns, const QString& plural) {
    return std::ranges::any_of(patterns, [&](const QString& pattern) {
        return std::ranges::all_of(std::array{0, 1}, [&](int part) {
            const QString wanted = pattern.section('/', part, part);
            return wanted == u"*" || wanted == plural.section('/', part, part);
        });
    });
}

} // namespace

bool isDown(const Evidence& evidence, const Pod& pod) {
    if (!pod.ready)
        return true;
    const auto [node, gap] = evidence.find<Node>({}, pod.nodeName);
    return node != nullptr && node->isDown();
}

std::vector<const Object*> workloadsOf(const Evidence& evidence, const Service& service) {
    const Selector selector = Selector::matching(service.selector);
    std::vector<const Object*> found;
    for (const Resource* kind : Resources{&resources::deployments, &resources::daemonSets, &resources::statefulSets}) {
        for (const Object* each : evidence.listObjects(*kind, {service.ns()}).items) {
            const auto* set = each->as<StatefulSet>();
            const ReplicaStatus* replicaStatus = replicaStatusOf(*each);
            if (set != nullptr ? set->replicas > 0 && selector.matches(set->blueprint.valueOr({}).pod.labels)
                               : replicaStatus != nullptr && replicaStatus->wanted > 0 &&
                                     selector.matches(replicaStatus->podLabels))
                found.push_back(each);
        }
    }
    return found;
}

bool hasNoBackend(const Evidence& evidence, const ObjectId& id) {
    const auto [service, gap] = evidence.find<Service>(id.ns, id.name);
    if (service == nullptr || service->selector.isEmpty())
        return service == nullptr && !gap;
    const auto [pods, podGap] = evidence.list<Pod>({id.ns, Selector::matching(service->selector)});
    if (!podGap)
        return std::ranges::none_of(pods, [&](const Pod* pod) { return pod->isLive() && !isDown(evidence, *pod); });
    // A dump of a namespace without pods cannot show that it has none, but its workloads say so.
    const std::vector<const Object*> workloads = workloadsOf(evidence, *service);
    return !workloads.empty() && std::ranges::all_of(workloads, [](const Object* each) {
        return replicaStatusOf(*each) != nullptr && replicaStatusOf(*each)->made == 0;
    });
}

ObjectId serviceOf(const Webhook& webhook) {
    return resources::services.id(webhook.serviceNamespace, webhook.service);
}

bool rejectsAll(const Evidence& evidence, const Webhook& webhook) {
    return webhook.failsClosed && !webhook.service.isEmpty() && hasNoBackend(evidence, serviceOf(webhook));
}

bool matches(const Webhook::Match& match, const QString& operation, const Resource& resource) {
    const auto has = [](const QStringList& list, const QString& word) {
        return list.contains(word) || list.contains("*");
    };
    return match.scope != (resource.scope == Scope::Cluster ? u"Namespaced" : u"Cluster") &&
           has(match.operations, operation) && has(match.groups, resource.kind.group) &&
           namesResource(match.resources, resource.plural);
}

std::vector<AskedWebhook> webhooksFor(const Evidence& evidence, const QString& operation, const Resource& resource,
                                      const QString& ns, const Labels& labels, Doubts& doubts) {
    std::vector<AskedWebhook> asked;
    for (const Resource* kind : Resources{&resources::mutatingWebhooks, &resources::validatingWebhooks}) {
        for (const auto* configuration : doubts.items(evidence.list<WebhookConfiguration>({}, *kind), *kind)) {
            for (const Webhook& webhook : configuration->webhooks) {
                const auto applies = [&](const Webhook::Match& match) {
                    return matches(match, operation, resource) &&
                           (webhook.matchesAnyVersion || match.versions.contains(resource.version) ||
                            match.versions.contains("*"));
                };
                if (std::ranges::none_of(webhook.matches, applies))
                    continue;
                const bool isANamespace = resource.kind == resources::namespaces.kind;
                const bool needsNamespace = !ns.isEmpty() && !webhook.namespaces.requirements.empty();
                const Object* space =
                    needsNamespace ? evidence.findObject(resources::namespaces, {}, ns).object : nullptr;
                if ((isANamespace && !webhook.namespaces.matches(labels)) ||
                    (space != nullptr && !webhook.namespaces.matches(space->labels)))
                    continue;
                asked.push_back(
                    {configuration, &webhook, !webhook.hasConditions && (space != nullptr || !needsNamespace)});
            }
        }
    }
    return asked;
}

} // namespace unknot
