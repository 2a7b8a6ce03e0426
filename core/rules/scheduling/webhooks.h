#pragma once

#include "core/model/kinds/extensions.h"
#include "core/model/kinds/services.h"
#include "core/model/objects.h"
#include "core/rules/scheduling/doubts.h"

namespace unknot {

/// A webhook that is, or may be, asked about a request.
struct AskedWebhook {
    const WebhookConfiguration* configuration = nullptr;
    const Webhook* webhook = nullptr;
    bool isCertain = true; // Or it depends on conditions in CEL, or on a Namespace that was not read.
};

/// Whatever the labels of the object. `labels` count only for a Namespace, which is selected by its own.
std::vector<AskedWebhook> webhooksFor(const Evidence& evidence, const QString& operation, const Resource& resource,
                                      const QString& ns, const Labels& labels, Doubts& doubts);
bool matches(const Webhook::Match& match, const QString& operation, const Resource& resource);

ObjectId serviceOf(const Webhook& webhook);
/// Whether it fails closed, and no pod answers for it.
bool rejectsAll(const Evidence& evidence, const Webhook& webhook);
/// False also where that is unknown: a Service without a selector has its endpoints from elsewhere.
bool hasNoBackend(const Evidence& evidence, const ObjectId& id);
/// Those whose pods the Service would select, and that want any.
std::vector<const Object*> workloadsOf(const Evidence& evidence, const Service& service);
/// Not Ready, or on a node that is down, where Ready can be stale.
bool isDown(const Evidence& evidence, const Pod& pod);

} // namespace unknot
