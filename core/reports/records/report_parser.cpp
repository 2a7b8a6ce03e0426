#include "core/reports/records/report_parser.h"

#include "core/model/files.h"
#include "core/reports/records/unambiguous_json.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace unknot {

namespace {

bool endsInRecordsKey(const QByteArray& json) {
    static const QRegularExpression key(R"re((?<!\\)"records"\s*:\s*\[$)re");
    return QString::fromUtf8(json.right(256)).contains(key);
}

} // namespace

void ReportParser::append(QByteArrayView text) {
    if ((m_isInARecord ? m_record : m_envelope).append(text).size() > mebibytesOf::plan << 20)
        throw tooLarge(m_isInARecord ? Text::tr("A record of %1").with(m_name) : Text(m_name), mebibytesOf::plan);
}

// It only follows strings and brackets. Each record and the envelope are parsed, and so validated, afterwards.
void ReportParser::feed(const QByteArray& bytes) {
    qsizetype taken = 0;
    const auto takeUpTo = [&](qsizetype end) {
        append(QByteArrayView(bytes).first(end).sliced(std::exchange(taken, end)));
    };
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const char letter = bytes[at];
        if (m_isInString) {
            m_isInString = m_isEscaped || letter != '"';
            m_isEscaped = !m_isEscaped && letter == '\\';
        } else if (letter == '"') {
            m_isInString = true;
        } else if (letter == '[' || letter == '{') {
            if (++m_depth == 2) {
                takeUpTo(at + 1);
                m_isInRecords = endsInRecordsKey(m_envelope);
            } else if (m_depth == 3 && m_isInRecords) {
                takeUpTo(at);
                m_isInARecord = true;
            }
        } else if ((letter == ']' || letter == '}') && --m_depth == 2 && m_isInARecord) {
            takeUpTo(at + 1);
            endRecord();
        }
    }
    takeUpTo(bytes.size());
}

void ReportParser::noteFurtherFields(const QJsonObject& stated, const QStringList& known) {
    for (const QString& key : stated.keys())
        if (!known.contains(key) && !m_report.furtherFields.contains(key))
            m_report.furtherFields << key;
}

void ReportParser::endRecord() {
    m_isInARecord = false;
    m_envelope += " 0 ";
    const QJsonObject json = parseUnambiguousJson(std::exchange(m_record, {}), m_name, {});
    noteFurtherFields(json, {"summary", "entries"});
    std::vector<Entry> entries;
    for (const QJsonValue entry : json["entries"].toArray()) {
        const QJsonObject hashed = entries.emplace_back(Entry::fromJson(entry)).toJson();
        QStringList kept = hashed.keys(); // A value of another type is read as an empty one.
        kept.removeIf([&](const QString& key) { return hashed[key] != entry[key]; });
        noteFurtherFields(entry.toObject(), kept);
    }
    const QJsonObject summary = json["summary"].toObject();
    Record record = Record::parse(summary["id"].toString(), std::move(entries));
    m_digest.add(summary, record);
    if (m_onRecord) {
        m_onRecord(record, summary);
        m_report.records.push_back({.id = record.id, .opening = record.opening, .opened = record.opened});
    } else {
        m_report.summaries.push_back(summary);
        m_report.records.push_back(std::move(record));
    }
}

Report ReportParser::finish() && {
    const QJsonObject document =
        parseUnambiguousJson(m_envelope, m_name, Text::tr("Only a report or a plan in JSON can be verified."));
    if (document["format"] != Report::format || !document["records"].isArray() ||
        document["records"].toArray().size() != countOf(m_report.records))
        throw Error(Text::tr("%1 is not a report of Unknot's.").with(m_name));
    if (document["formatVersion"] != Report::formatVersion)
        throw Error(Text::tr("%1 is in a report format that this version of Unknot does not know.").with(m_name));
    noteFurtherFields(document, {"format", "formatVersion", "records", "signatures"});
    m_report.signatures = Signatures::fromJson(Signatures::Of::Report, m_digest.value(), document["signatures"]);
    return std::move(m_report);
}

} // namespace unknot
