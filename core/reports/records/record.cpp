#include "core/reports/records/record.h"

#include "core/model/condition.h"
#include "core/model/enums.h"
#include "core/model/proof_json.h"

namespace unknot {

namespace {

/// The first release stored only the sentence.
Progress progressOfSentence(const QString& text) {
    if (const QString done = "Done: "; text.startsWith(done))
        return {Progress::Kind::Done, text.mid(done.size()).section(' ', 0, 1), text};
    if (const QString verb = text.section(' ', 0, 0); verb == "Waiting" || verb == "Watching")
        return {Progress::Kind::Waiting, verb, text};
    return {Progress::Kind::Checking, text.section(',', 0, 0).section(' ', 0, 2), text};
}

Progress readProgress(const QJsonObject& data) {
    const auto kind = valueNamed<Progress::Kind>(data["kind"].toString());
    return kind ? Progress{*kind, data["label"].toString(), data["text"].toString()}
                : progressOfSentence(data["text"].toString());
}

void read(Part part, const Entry& entry, Record& record) {
    const QJsonObject& data = entry.data;
    const bool mayRepeat = part == Part::Intent || part == Part::Result || part == Part::Progress;
    if (!mayRepeat && record.entryOf(part) != &entry)
        return;
    switch (part) {
    case Part::Opened:
        record.opening = Opening::fromJson(data);
        record.remedy = data["request"]["remedy"].toString();
        break;
    case Part::Evidence: // Only a replay reads it.
        break;
    case Part::Verdict:
        if (!data.isEmpty())
            record.verdict = {data["verdict"].toString(), data["gate"].toString(), data["cause"].toString(),
                              data["advice"].toString(), parseTimestamp(data["since"].toString())};
        break;
    case Part::Proof:
        record.proof = {linksFromJson(data["links"]), diagramFromJson(data["before"]), diagramFromJson(data["after"])};
        break;
    case Part::Plan:
        if (!data.isEmpty())
            record.plan = PlanTerms::fromJson(data);
        break;
    case Part::Intent:
        record.writes.push_back(
            {entry.number, parseTimestamp(entry.time), data["method"].toString(), data["path"].toString()});
        break;
    case Part::Result:
        if (const auto write = std::ranges::find(record.writes, data["intent"].toInteger(), &Record::Write::number);
            write != record.writes.end()) {
            write->status = data["status"].toInt();
            write->message = data["message"].toString();
            write->wasCalledOff = data["sent"] == false;
        }
        break;
    case Part::Progress:
        record.moments.push_back({parseTimestamp(entry.time), readProgress(data)});
        break;
    case Part::Exempted:
        record.exemptClaims = data["claims"].toVariant().toStringList();
        break;
    case Part::Closed:
        record.closing = ApplyResult::fromJson(data);
        record.closed = parseTimestamp(entry.time);
        break;
    }
}

} // namespace

Record Record::parse(QString id, std::vector<Entry> entries) {
    Record record{std::move(id), std::move(entries)};
    if (!record.entries.empty())
        record.opened = parseTimestamp(record.entries.front().time);
    for (const Entry& entry : record.entries)
        if (const auto part = valueNamed<Part>(entry.part))
            read(*part, entry, record);
    return record;
}

const Entry* Record::entryOf(Part part) const {
    const auto found = std::ranges::find(entries, nameOf(part), &Entry::part);
    return found == entries.end() ? nullptr : &*found;
}

QJsonObject summaryOf(const Record& record) {
    const Opening& opening = record.opening;
    return {{"id", record.id},
            {"time", record.entries.empty() ? QString() : record.entries.front().time},
            {"type", nameOf(opening.type)},
            {"cluster", opening.clusterName},
            {"user", record.userName()},
            {"reason", opening.reason},
            {"remedy", record.remedy},
            {"namespace", opening.request.ns},
            {"name", opening.request.name},
            {"verdict", record.verdict ? record.verdict->name : QString()},
            {"gate", record.gate()},
            {"exempted", record.exemptClaims.has_value()},
            {"outcome", nameOf(record.outcome())}};
}

} // namespace unknot
