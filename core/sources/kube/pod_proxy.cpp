#include "core/sources/kube/live_evidence.h"

#include "core/model/api_error.h"
#include "core/model/objects.h"
#include "core/model/waiting.h"

#include <QJsonDocument>
#include <condition_variable>
#include <list>
#include <thread>

namespace unknot {

namespace {

constexpr Duration podTimeLimit = std::chrono::seconds(4);
constexpr qsizetype mostPodBytes = qsizetype(16) << 20;

/// Of two attempts at one query, the later kind tells the user more. The wrong scheme gives the first.
enum class Reach { Unreachable, Silence, WrongStatus, Malformed, Refused, Answered };

struct Attempt {
    Reach reach = Reach::Unreachable;
    Answer answer;
};

Attempt failed(Reach reach, Text cause, Gap::Reason reason = Gap::Reason::Failed) {
    return {reach, {.gap = Gap{reason, std::move(cause)}}};
}

/// The API server's own refusals are Status objects. A pod could send one too, and gains only a line of text.
std::optional<QString> refusalOfProxy(const Response& response) {
    const QJsonDocument json = response.isSuccess() ? QJsonDocument() : QJsonDocument::fromJson(response.body);
    return json["kind"] == "Status" ? std::optional(json["message"].toString()) : std::nullopt;
}

Attempt interpret(const PodQuery& query, const Response& response) {
    constexpr qsizetype mostShown = 200;
    constexpr int badRequest = 400; // What servers that speak TLS say to plain HTTP.
    const bool isDenied = response.status == status::forbidden || response.status == status::unauthorized;
    const auto refusal = refusalOfProxy(response);
    if (isDenied && refusal && refusal->contains("pods/proxy"))
        return failed(Reach::Refused, Text::tr("you lack the right to get pods/proxy"), Gap::Reason::Forbidden);
    if (isDenied)
        return failed(Reach::Refused,
                      Text::tr("it asks for a login, and Unknot does not read credentials from Secrets"));
    if (refusal)
        return failed(Reach::Unreachable, Text::tr("the API server could not reach its port %1 (%2)")
                                              .with(QString::number(query.port), refusal->left(mostShown)));
    try {
        return {Reach::Answered, {.facts = query.pick(response.status, response.body)}};
    } catch (const Error& error) {
        if (response.isSuccess())
            return failed(Reach::Malformed, error.message());
        return failed(response.status == badRequest ? Reach::Unreachable : Reach::WrongStatus,
                      Text::tr("it answers %1 with the status %2").with(query.path, QString::number(response.status)));
    }
}

/// Parsing cannot be interrupted, so answers take turns, and none starts after the time limit.
Attempt attempt(Client client, const PodQuery& query, const QString& scheme, std::mutex& turn) {
    const QString target = scheme + ':' + query.pod.name + ':' + QString::number(query.port);
    const Request request{.path = pathOf(resources::pods, query.pod.ns, target)
                                  << "proxy" << query.path.split('/', Qt::SkipEmptyParts),
                          .query = query.parameters,
                          .accept = "*/*",
                          .mostRelayedBytes = mostPodBytes};
    try {
        for (;; sleepFor(std::chrono::seconds(1), client.stopToken())) {
            const Response response = client.relay(request);
            if (response.status == status::tooManyRequests)
                continue;
            const std::scoped_lock parsing(turn);
            throwIfStopped(client.stopToken());
            return interpret(query, response);
        }
    } catch (const Cancelled&) {
        return failed(Reach::Silence, Text::tr("it did not answer in full within %1").with(roughly(podTimeLimit)));
    } catch (const ApiError& error) {
        return failed(Reach::Unreachable, error.message());
    } catch (...) {
        return failed(Reach::Malformed, messageOfCurrentException());
    }
}

/// Nothing in a pod's spec says whether a port speaks TLS, so both are tried, and the first good answer ends the other.
struct Race {
    std::optional<Attempt> best;
    int running = 2;
    std::stop_source end;

    [[nodiscard]] bool isOver() const { return running == 0 || (best && best->reach >= Reach::Malformed); }
};

} // namespace

std::vector<Answer> askPods(const Client& client, std::span<const PodQuery> queries) {
    const auto deadline = std::chrono::steady_clock::now() + podTimeLimit;
    std::vector<Race> races(queries.size());
    std::mutex mutex;
    std::mutex turn;
    std::condition_variable_any news;
    {
        std::list<std::jthread> threads;
        for (size_t index = 0; index < queries.size(); ++index) {
            for (const QString scheme : {"http", "https"})
                threads.emplace_back([&, index, scheme] {
                    Race& race = races[index];
                    Attempt made = attempt(client.sibling(race.end.get_token()), queries[index], scheme, turn);
                    const std::scoped_lock lock(mutex);
                    if (!race.best || made.reach > race.best->reach)
                        race.best = std::move(made);
                    --race.running;
                    news.notify_all();
                });
        }
        std::unique_lock lock(mutex);
        news.wait_until(lock, client.stopToken(), deadline, [&] { return std::ranges::all_of(races, &Race::isOver); });
        for (Race& race : races)
            race.end.request_stop();
    }
    throwIfStopped(client.stopToken());
    std::vector<Answer> answers;
    answers.reserve(races.size());
    for (Race& race : races)
        answers.push_back(std::move(race.best).value_or(Attempt()).answer);
    return answers;
}

} // namespace unknot
