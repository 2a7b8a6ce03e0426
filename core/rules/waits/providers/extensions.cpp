#include "core/rules/waits/providers.h"

#include "core/rules/ownership/ownership_graph.h"

namespace unknot {

namespace {

/// Those whose pods the Service would select, and that want any.
Objects workloadsOf(const Evidence& evidence, const Service& service) {
    const Selector selector = Selector::matching(service.selector);
    Objects found;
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

/// False also where that is unknown: a Service without a selector has its endpoints from elsewhere.
bool hasNoBackend(const Evidence& evidence, const ObjectId& id) {
    const auto [service, gap] = evidence.find<Service>(id.ns, id.name);
    if (service == nullptr || service->selector.isEmpty())
        return service == nullptr && !gap;
    const auto [pods, podGap] = evidence.list<Pod>({id.ns, Selector::matching(service->selector)});
    if (!podGap)
        return std::ranges::none_of(pods, [&](const Pod* pod) { return pod->isLive() && !isDown(evidence, *pod); });
    // A dump of a namespace without pods cannot show that it has none, but its workloads say so.
    const Objects workloads = workloadsOf(evidence, *service);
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

/// "*" has no subresource, and "pods/*" has pods themselves too.
bool namesResource(const QStringList& patterns, const QString& plural) {
    return std::ranges::any_of(patterns, [&](const QString& pattern) {
        return std::ranges::all_of(std::array{0, 1}, [&](int part) {
            const QString wanted = pattern.section('/', part, part);
            return wanted == u"*" || wanted == plural.section('/', part, part);
        });
    });
}

bool matches(const Webhook& webhook, const QString& operation, const Resource& resource) {
    return std::ranges::any_of(webhook.matches, [&](const Webhook::Match& match) {
        const auto has = [](const QStringList& list, const QString& word) {
            return list.contains(word) || list.contains("*");
        };
        const bool isOfScope = match.scope != (resource.scope == Scope::Cluster ? u"Namespaced" : u"Cluster");
        return isOfScope && (webhook.matchesAnyVersion || has(match.versions, resource.version)) &&
               has(match.operations, operation) && has(match.groups, resource.kind.group) &&
               namesResource(match.resources, resource.plural);
    });
}

bool selectsNamespace(const Evidence& evidence, const Webhook& webhook, const QString& ns) {
    if (ns.isEmpty() || webhook.namespaces.requirements.empty())
        return true;
    const Object* space = evidence.findObject(resources::namespaces, {}, ns).object;
    return space != nullptr && webhook.namespaces.matches(space->labels);
}

Wait waitForService(const WaitContext& context, const Object& caller, const ObjectId& id) {
    const Object* service = context.evidence.findObject(resources::services, id.ns, id.name).object;
    return {.statement = Text::tr("%1 calls Service %2/%3").with(caller.id.label(), id.ns, id.name),
            .next = service != nullptr ? Aim::of(*service) : Aim{id},
            .isTelling = false};
}

} // namespace

Waits waitsForWebhooks(const WaitContext& context, const QString& operation, const Resource& resource,
                       const QString& ns, const Labels& labels) {
    Waits waits;
    for (const Resource* kind : Resources{&resources::mutatingWebhooks, &resources::validatingWebhooks})
        for (const auto* configuration : context.evidence.list<WebhookConfiguration>({}, *kind).items)
            for (const Webhook& webhook : configuration->webhooks)
                if (matches(webhook, operation, resource) && !webhook.hasConditions &&
                    webhook.objects.matches(labels) &&
                    (resource.kind == resources::namespaces.kind ? webhook.namespaces.matches(labels)
                                                                 : selectsNamespace(context.evidence, webhook, ns)) &&
                    rejectsAll(context.evidence, webhook))
                    waits.push_back(
                        {.statement = Text::tr("The webhook %1 must admit each %2 of %3, and no pod answers for it")
                                          .with(webhook.name, operation, resource.plural),
                         .cause = operation == "CREATE" && !resource.plural.contains('/') ? Cause::CreationRefused
                                                                                          : Cause::ApiUnavailable,
                         .next = Aim::of(*configuration),
                         .advice =
                             Text::tr("Get its pods running. If it was uninstalled, delete what is left of it: %1")
                                 .with(byHand("delete", configuration->id)),
                         .seen = {{configuration->id, "webhooks[].failurePolicy", "Fail"}}});
    return waits;
}

Waits providers::backendOfExtension(WaitContext& context, const Aim& aim) {
    Waits waits;
    if (const auto* api = aim.as<ApiService>(aim.goal); api != nullptr && api->isDown()) {
        Wait wait{.statement = Text::tr("APIService %1 does not answer (%2)").with(api->name(), api->available.message),
                  .cause = Cause::ApiUnavailable,
                  .advice = Text::tr("No namespace can be deleted meanwhile. Get its pods running. If it was "
                                     "uninstalled, delete what is left of it: %1")
                                .with(byHand("delete", api->id)),
                  .seen = {{api->id, "status.conditions[Available].status", "False"}},
                  .since = parseTimestamp(api->available.since),
                  .isOwnFault = true};
        for (const ObjectId& id : api->references.valueOr({}))
            wait.next = waitForService(context, *api, id).next;
        waits.push_back(wait);
    }
    const auto* configuration = aim.as<WebhookConfiguration>(Goal::Work);
    if (configuration == nullptr)
        return waits;
    for (const Webhook& webhook : configuration->webhooks) {
        if (!rejectsAll(context.evidence, webhook))
            continue;
        Wait wait = waitForService(context, *configuration, serviceOf(webhook));
        wait.closes = Cause::WebhookDeadlock;
        wait.ifClosing =
            Text::tr("The webhook %1 must admit its own pods, and none is left to answer").with(webhook.name);
        wait.advice = Text::tr("Set its failurePolicy to Ignore until a pod is Ready, and exempt namespace %1 with a "
                               "namespaceSelector for good: %2")
                          .with(webhook.serviceNamespace, byHand("edit", configuration->id));
        waits.push_back(wait);
    }
    return waits;
}

Waits providers::podsOfService(WaitContext& context, const Aim& aim) {
    if (aim.id.kind != resources::services.kind || aim.goal != Goal::Work || !hasNoBackend(context.evidence, aim.id))
        return {};
    const Service* service = aim.as<Service>(Goal::Work);
    if (service == nullptr)
        return {
            {.statement = Text::tr("Service %1/%2 does not exist").with(aim.id.ns, aim.id.name), .isTelling = false}};
    const Selector selector = Selector::matching(service->selector);
    Waits waits;
    const auto waitFor = [&](const Object& each) {
        waits.push_back({.statement = Text::tr("%1 waits for %2").with(service->id.label(), each.id.label()),
                         .next = Aim::of(each),
                         .isTelling = false});
    };
    for (const Pod* pod : context.evidence.list<Pod>({service->ns(), selector}).items)
        if (!pod->hasFinished())
            waitFor(*pod);
    if (waits.empty())
        for (const Object* each : workloadsOf(context.evidence, *service))
            waitFor(*each);
    if (waits.empty())
        waits.push_back(
            {.statement = Text::tr("%1 selects no pod, and no workload wants one").with(service->id.label()),
             .advice = Text::tr("See: %1").with(byHand("describe", service->id)),
             .isTelling = false});
    return waits;
}

} // namespace unknot
