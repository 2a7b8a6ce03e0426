#include "core/records/verification.h"

#include "core/records/judgement.h"
#include "core/records/request_json.h"
#include "core/records/transcript.h"

#include <QJsonArray>

namespace unknot {

namespace {

/// Another version may word the same proof differently.
QJsonValue withoutSentences(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items << withoutSentences(item);
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject fields;
    for (const QString& key : value.toObject().keys())
        if (key != "text" && key != "advice" && key != "cause")
            fields[key] = withoutSentences(value[key]);
    return fields;
}

void checkHashes(const Record& record, const std::map<qint64, QString>& hashes, Verification& result) {
    QString last;
    for (const Entry& entry : record.entries) {
        const auto complain = [&](Text text) {
            result.problems.push_back(
                {record.id, entry.part, std::move(text).with(entry.part, QString::number(entry.number))});
        };
        const auto neighbour = hashes.find(entry.number - 1);
        if (entry.hash != entry.computedHash() || entry.record != record.id)
            complain(Text::tr("The %1 (entry %2) was changed: its hash does not fit."));
        else if (entry.follows != last || (neighbour != hashes.end() && entry.previous != neighbour->second))
            complain(Text::tr("An entry before the %1 (entry %2) was removed, added or replaced."));
        last = entry.hash;
        ++result.hashed;
    }
}

bool needsAVerdict(const Entry& entry) {
    return entry.part == part::proof || entry.part == part::plan ||
           (entry.part == part::intent && !entry.data["path"].toString().contains("/coordination.k8s.io/"));
}

void replay(const Record& record, Verification& result) {
    const QJsonObject opening = record.data(part::opened);
    const QJsonObject recorded = record.data(part::verdict);
    const auto complain = [&](const QString& part, Text text) {
        result.problems.push_back({record.id, part, std::move(text)});
    };
    const QString outcome = record.outcome();
    if (record.data(part::plan).isEmpty() &&
        (outcome == ending::done || outcome == ending::reverted || outcome == ending::timedOut))
        complain(part::closed, Text::tr("The outcome is %1, but no plan was proven.").with(outcome));
    if (recorded.isEmpty()) { // It ended before any verdict, and so can have taken no more than a Lease.
        if (std::ranges::any_of(record.entries, needsAVerdict))
            complain(part::verdict, Text::tr("It has a plan or a write, but no verdict."));
        return;
    }

    const Judgement again =
        Judgement::of(Replay(record.data(part::evidence), static_cast<RuleSet>(opening["ruleSetVersion"].toInt())),
                      requestFromJson(opening["request"]));
    ++result.replayed;
    if (const QJsonObject fresh = again.verdict();
        fresh["verdict"] != recorded["verdict"] || fresh["gate"] != recorded["gate"]) {
        const auto spell = [](const QJsonObject& each) {
            return (each["verdict"].toString() + ' ' + each["gate"].toString()).trimmed();
        };
        return complain(
            part::verdict,
            Text::tr(
                "The verdict is \"%1\", but the evidence gives \"%2\" (recorded under rule set %3, checked under %4).")
                .with(spell(recorded), spell(fresh), QString::number(opening["ruleSetVersion"].toInt()),
                      QString::number(static_cast<int>(RuleSet::Current))));
    }
    if (opening["ruleSetVersion"] != static_cast<int>(RuleSet::Current))
        return;
    const bool sameWording = opening["program"] == "unknot/" UNKNOT_VERSION;
    for (const auto& [name, fresh] : {std::pair(part::verdict, again.verdict()), std::pair(part::proof, again.proof()),
                                      std::pair(part::plan, again.plan())}) {
        const QJsonObject stated = record.data(name);
        const bool cutShort =
            outcome == ending::interrupted && std::ranges::count(record.entries, name, &Entry::part) == 0;
        if (!cutShort && (sameWording ? fresh != stated : withoutSentences(fresh) != withoutSentences(stated)))
            complain(name, Text::tr("The %1 is not the one that the evidence gives.").with(name));
    }
}

} // namespace

Verification verify(const Report& report) {
    Verification result;
    std::map<qint64, QString> hashes;
    for (const Record& record : report.records)
        for (const Entry& entry : record.entries)
            hashes.emplace(entry.number, entry.hash);
    for (size_t index = 0; index < report.records.size(); ++index) {
        const Record& record = report.records[index];
        checkHashes(record, hashes, result);
        try {
            replay(record, result);
        } catch (const Error& error) {
            result.problems.push_back(
                {record.id, part::evidence, Text::tr("The evidence gives no verdict: %1").with(error.message())});
        }
        // A later version may add fields to a summary, so only those that the file states are compared.
        const QJsonObject stated = index < report.summaries.size() ? report.summaries[index] : QJsonObject();
        const QJsonObject derived = record.summary();
        if (std::ranges::any_of(stated.keys(), [&](const QString& key) { return stated[key] != derived[key]; }))
            result.problems.push_back({record.id, "summary", Text::tr("The summary does not agree with the entries.")});
    }
    return result;
}

Text Verification::describe() const {
    if (problems.empty())
        return Text::tr("Intact. Checked %1, and ran %2 again on the recorded evidence.")
            .with(Text::tr("%n hashed line(s)", nullptr, hashed), Text::tr("%n proof(s)", nullptr, replayed));
    std::vector<Text> sentences{Text::tr("Not intact.")};
    for (const Problem& problem : problems)
        sentences.push_back(Text::tr("Record %1: %2").with(problem.record, problem.text));
    return Text::join(sentences, " ");
}

} // namespace unknot
