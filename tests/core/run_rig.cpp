#include "tests/core/run_rig.h"

#include "core/apply/preview.h"
#include "core/model/json.h"
#include "core/reports/audit/trail.h"

namespace unknot {

namespace {

Occasion skipping(int passed, const Occasion& fits) {
    return [=](const Request& request) mutable { return fits(request) && passed-- == 0; };
}

} // namespace

Occasion atWrite(const QString& plural, int passed) {
    return skipping(passed,
                    [=](const Request& request) { return !request.isHarmless() && request.path.contains(plural); });
}

Occasion atStep(int passed) {
    return skipping(passed, [](const Request& request) {
        return !request.isHarmless() && !request.path.contains("leases") && !request.path.contains("events");
    });
}

Occasion atRead(const QString& plural) {
    return [=](const Request& request) { return request.method == Method::Get && request.path.contains(plural); };
}

Occasion afterIntentFor(const QString& method, const QString& plural) {
    return [=](const Request&) {
        const std::vector<Record> outlines = trail::outlines();
        return !outlines.empty() && !outlines.back().closing &&
               std::ranges::any_of(trail::read(outlines.back().id).writes, [&](const Record::Write& write) {
                   return write.method == method && write.path.contains('/' + plural + '/');
               });
    };
}

Trouble refusedWith(int status) {
    return [=](FakeServer&, const Request&) { return FakeServer::refusal(status); };
}

Trouble answerLost() {
    return [](FakeServer& server, const Request& request) -> Response {
        server.process(request);
        throw ApiError(status::noAnswer, QString("the connection dropped"));
    };
}

Trouble cancelled() {
    return meanwhile([](FakeServer& server) { server.user.request_stop(); });
}

Trouble meanwhile(const std::function<void(FakeServer&)>& change) {
    return [=](FakeServer& server, const Request&) {
        change(server);
        return std::nullopt;
    };
}

Trouble meanwhilePatched(const QString& kind, const QString& name, const QByteArray& patch) {
    return meanwhile([=](FakeServer& server) { server.patch(kind, name, parseJson(patch, "patch").object()); });
}

ApplyResult applyOn(FakeServer& server, const PlanRequest& request, std::deque<Fault> faults) {
    server.user = {};
    Client client(server.connect(), server.user.get_token());
    const PlanResult result = previewLive(client, request).result;
    if (const auto* refusal = std::get_if<Refusal>(&result))
        return ApplyResult::declined(refusal->reason);
    const PlanDocument document = PlanDocument::of(std::get<Plan>(result));
    server.faults = std::move(faults);
    return applyPlan(client, document, {document.digest, document.warningsToAccept(), {Duration(0), Duration(0)}},
                     [](const Progress&) {});
}

} // namespace unknot
