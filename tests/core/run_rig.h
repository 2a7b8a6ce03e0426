#pragma once

#include "core/apply/apply.h"
#include "tests/core/fake_server.h"

namespace unknot {

using Fault = FakeServer::Fault;
using Occasion = decltype(Fault::fits);
using Trouble = decltype(Fault::strike);

/// The write to an object of this plural, after so many others like it have passed.
Occasion atWrite(const QString& plural, int passed = 0);
/// Any write but those of Leases and Events.
Occasion atStep(int passed = 0);
Occasion atRead(const QString& plural);
/// The first request after the trail has taken an intent for this plural: what happens while that commit waits.
Occasion afterIntentFor(const QString& method, const QString& plural);

Trouble refusedWith(int status);
Trouble answerLost();
Trouble cancelled();
Trouble meanwhile(const std::function<void(FakeServer&)>& change);
/// The patch is JSON.
Trouble meanwhilePatched(const QString& kind, const QString& name, const QByteArray& patch);

/// Previews, accepts every warning and applies, while the faults strike in their order.
ApplyResult applyOn(FakeServer& server, const PlanRequest& request, std::deque<Fault> faults = {});

} // namespace unknot
