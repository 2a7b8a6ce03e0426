#include "core/rules/waits/providers.h"

#include "core/rules/ownership/ownership_graph.h"

namespace unknot {

namespace {

Wait waitForService(const WaitContext& context, const Object& caller, const ObjectId& id) {
    const Object* service = context.evidence.findObject(resources::services, id.ns, id.name).object;
    return {.statement = Text::tr("%1 calls Service %2/%3").with(caller.id.label(), id.ns, id.name),
            .next = service != nullptr ? Aim::of(*service) : Aim{id},
            .isAFinding = false};
}

} // namespace

Waits waitsForWebhooks(const WaitContext& context, const QString& operation, const Resource& resource,
                       const QString& ns, const Labels& labels) {
    Waits waits;
    Doubts ignored; // A webhook that was not read is no known wait.
    for (const auto& [configuration, webhook, isCertain] :
         webhooksFor(context.evidence, operation, resource, ns, labels, ignored))
        if (isCertain && webhook->objects.matches(labels) && rejectsAll(context.evidence, *webhook))
            waits.push_back(
                {.statement = Text::tr("The webhook %1 must admit each %2 of %3, and none of its pods answers")
                                  .with(webhook->name, operation, resource.plural),
                 .cause = operation == "CREATE" && !resource.plural.contains('/') ? Cause::CreationRefused
                                                                                  : Cause::ApiUnavailable,
                 .next = Aim::of(*configuration),
                 .advice =
                     Text::tr(
                         "Get the webhook's pods running. If it was uninstalled, delete its leftover configuration: %1")
                         .with(byHand("delete", configuration->id)),
                 .seen = {{configuration->id, "webhooks[].failurePolicy", "Fail"}}});
    return waits;
}

Waits providers::backendOfExtension(WaitContext& context, const Aim& aim) {
    Waits waits;
    if (const auto* api = aim.as<ApiService>(aim.goal); api != nullptr && api->isDown()) {
        Wait wait{.statement = Text::tr("APIService %1 does not answer (%2)").with(api->name(), api->available.message),
                  .cause = Cause::ApiUnavailable,
                  .advice = Text::tr("No namespace can be deleted until it answers. Get its pods running. If its "
                                     "software was uninstalled, delete the leftover APIService: %1")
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
        wait.cycleCause = Cause::WebhookDeadlock;
        wait.cycleStatement =
            Text::tr("The webhook %1 must admit its own pods, and none is left to answer").with(webhook.name);
        wait.advice = Text::tr("Set the webhook's failurePolicy to Ignore until one of its pods is Ready. Also exempt "
                               "namespace %1 permanently, with a namespaceSelector: %2")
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
            {.statement = Text::tr("Service %1/%2 does not exist").with(aim.id.ns, aim.id.name), .isAFinding = false}};
    const Selector selector = Selector::matching(service->selector);
    Waits waits;
    const auto waitFor = [&](const Object& each) {
        waits.push_back({.statement = Text::tr("%1 waits for %2").with(service->id.label(), each.id.label()),
                         .next = Aim::of(each),
                         .isAFinding = false});
    };
    for (const Pod* pod : context.evidence.list<Pod>({service->ns(), selector}).items)
        if (!pod->hasFinished())
            waitFor(*pod);
    if (waits.empty())
        for (const Object* each : workloadsOf(context.evidence, *service))
            waitFor(*each);
    if (waits.empty())
        waits.push_back(
            {.statement =
                 Text::tr("%1 selects no pod, and no workload is set to create one for it").with(service->id.label()),
             .advice = Text::tr("See: %1").with(byHand("describe", service->id)),
             .isAFinding = false});
    return waits;
}

} // namespace unknot
