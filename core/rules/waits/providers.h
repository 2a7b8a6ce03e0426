#pragma once

#include "core/rules/scheduling/webhooks.h"
#include "core/rules/waits/wait_context.h"

namespace unknot {

/// Each adds one kind of edge. It is asked about every aim, and must be quick to decline.
namespace providers {
#define PROVIDER(name) Waits name(WaitContext& context, const Aim& aim);
#include "core/rules/waits/providers.inc"
#undef PROVIDER
} // namespace providers

// What several of them share.

/// What to do about a node that is not Ready.
Text adviceOnDown(const Node& node);
/// The root for whatever waits on a node that is not Ready. `consequence` follows what is wrong with it.
Wait waitForDownNode(const WaitContext& context, const Node& node, const Text& consequence,
                     std::vector<ObjectId> via = {});
/// The webhooks that reject this request because no pod answers for them.
Waits waitsForWebhooks(const WaitContext& context, const QString& operation, const Resource& resource,
                       const QString& ns, const Labels& labels);
/// What to do about an attachment that no pod needs, and that stays.
Text adviceOnLeftover(const WaitContext& context, const Attachment& attachment);
/// The root for a claim that could have one of these volumes back. None of them is proven to be its own.
Wait waitForNamesake(const ObjectId& claim, const std::vector<const Volume*>& released);
} // namespace unknot
