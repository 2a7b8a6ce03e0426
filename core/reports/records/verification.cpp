#include "core/reports/records/verification.h"

#include "core/fixes/plans/remedy.h"
#include "core/reports/records/judgement.h"
#include "core/reports/records/plan_document.h"
#include "core/reports/records/transcript.h"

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

/// The last release that had an earlier rule set.
QString releaseOf(int ruleSet) {
    return QStringList{"e4e8ed0", "5521cfe", "8ecec72"}.value(ruleSet - 1);
}

class RecordCheck {
public:
    RecordCheck(const Record& record, Verification& result)
        : m_record(record), m_opening(record.opening), m_result(result) {}

    void run() {
        if (m_opening.ruleSet > currentRuleSet)
            return m_result.tooNew.push_back(
                {m_record.id, nameOf(Part::Opened),
                 Text::tr("It was made under rule set %1, which only a newer Unknot knows.")
                     .with(QString::number(m_opening.ruleSet))});
        if (m_opening.request.remedy == nullptr || m_opening.ruleSet < 1)
            return complain(Part::Opened, Text::tr("Rule set %1 does not know the recorded request for %2.")
                                              .with(QString::number(m_opening.ruleSet), m_record.remedy));
        const Outcome outcome = m_record.outcome();
        if (!m_record.plan &&
            (outcome == Outcome::Done || outcome == Outcome::Reverted || outcome == Outcome::TimedOut))
            complain(
                Part::Closed,
                Text::tr("The recorded outcome is %1, but the record contains no proven plan.").with(nameOf(outcome)));
        if (isEarlier())
            checkWritesAsRecorded();
        try {
            if (m_record.verdict)
                replay();
            else if (wentPastTheLease())
                complain(Part::Verdict, Text::tr("It contains a plan or a write to the cluster, but no verdict."));
        } catch (const Error& error) {
            if (isEarlier())
                excuseAsEarlier(Part::Verdict);
            else
                complain(Part::Evidence,
                         Text::tr("No verdict can be derived from the recorded evidence: %1").with(error.message()));
        }
    }

private:
    void complain(Part part, Text text) { m_result.problems.push_back({m_record.id, nameOf(part), std::move(text)}); }
    void excuse(Part part, Text text) { m_result.notCompared.push_back({m_record.id, nameOf(part), std::move(text)}); }

    [[nodiscard]] bool isEarlier() const { return m_opening.ruleSet < currentRuleSet; }

    void excuseAsEarlier(Part part) {
        excuse(part, Text::tr("Its %1 was made under rule set %2, and today's rules give a different result. To "
                              "reproduce it exactly, use the Unknot release at commit %3.")
                         .with(nameOf(part), QString::number(m_opening.ruleSet), releaseOf(m_opening.ruleSet)));
    }

    [[nodiscard]] QJsonObject stated(Part part) const {
        const Entry* entry = m_record.entryOf(part);
        return entry != nullptr ? entry->data : QJsonObject();
    }

    [[nodiscard]] bool wentPastTheLease() const {
        return m_record.entryOf(Part::Proof) != nullptr || m_record.entryOf(Part::Plan) != nullptr ||
               !std::ranges::all_of(m_record.writes, &Record::Write::isOfALease);
    }

    void replay() {
        const Replay evidence(stated(Part::Evidence));
        const Judgement again = Judgement::of(evidence, m_opening.request);
        ++m_result.replayed;
        const auto withUnanswered = [&](const Text& text) {
            return evidence.unanswered().isEmpty()
                       ? text
                       : Text::tr("%1 The evidence has no answer to: %2.").with(text, evidence.unanswered().join("; "));
        };
        const QJsonObject verdict = again.verdict();
        const QString fresh = (verdict["verdict"].toString() + ' ' + verdict["gate"].toString()).trimmed();
        const QString recorded = (m_record.verdict->name + ' ' + m_record.verdict->gate).trimmed();
        if (fresh != recorded && !isEarlier())
            return complain(
                Part::Verdict,
                withUnanswered(Text::tr("The verdict is \"%1\", but the evidence gives \"%2\" under rule set %3.")
                                   .with(recorded, fresh, QString::number(m_opening.ruleSet))));
        for (const auto& [part, data] : {std::pair(Part::Verdict, verdict), std::pair(Part::Proof, again.proof()),
                                         std::pair(Part::Plan, again.plan())})
            if (!agrees(part, data))
                complain(
                    part,
                    withUnanswered(
                        Text::tr("The recorded %1 does not match what follows from the evidence.").with(nameOf(part))));
        if (!isEarlier())
            checkWrites(m_record.plan ? std::get_if<Plan>(&again.result) : nullptr);
        if (const auto* plan = std::get_if<Plan>(&again.result); plan != nullptr && !m_opening.signers.empty())
            checkSignedDigest(*plan);
    }

    /// A signature of any plan would fit the digest that the record states beside it.
    void checkSignedDigest(Plan plan) {
        plan.cluster = m_opening.cluster;
        if (PlanDocument::of(plan).digest != m_opening.signedDigest)
            excuse(Part::Opened, Text::tr("The signatures are for the digest %1, which is not the digest of this exact "
                                          "plan. That is expected if the plan ran in a queue, or after a harmless "
                                          "change. Compare the plan with the signed file.")
                                     .with(m_opening.signedDigest));
    }

    void complainOf(const Record::Write& write) {
        complain(Part::Intent, Text::tr("The write %1 %2 is not part of its plan.").with(write.method, write.path));
    }

    void checkWrites(const Plan* plan) {
        for (const Record::Write& write : m_record.writes)
            if (!isBookkeeping(write) && (plan == nullptr || !isPartOf(write, *plan)))
                complainOf(write);
    }

    /// Today's rules may give another plan, so the record is held against its own.
    void checkWritesAsRecorded() {
        for (const Record::Write& write : m_record.writes)
            if (!isBookkeeping(write) && (!m_record.plan || !mayBePartOf(write, *m_record.plan)))
                complainOf(write);
    }

    bool agrees(Part part, const QJsonObject& fresh) {
        const bool wasCutShort = m_record.outcome() == Outcome::Interrupted && m_record.entryOf(part) == nullptr;
        if (wasCutShort || fresh == stated(part))
            return true;
        if (isEarlier())
            excuseAsEarlier(part);
        else if (m_opening.program != Opening().program && withoutSentences(fresh) == withoutSentences(stated(part)))
            excuse(
                part,
                Text::tr("Its %1 is worded differently than this version of Unknot would word it.").with(nameOf(part)));
        else
            return false;
        return true;
    }

    const Record& m_record;
    const Opening& m_opening;
    Verification& m_result;
};

void list(const std::vector<Verification::Remark>& remarks, std::vector<Text>& sentences) {
    for (const Verification::Remark& remark : remarks)
        sentences.push_back(remark.record.isEmpty() ? remark.text
                                                    : Text::tr("Record %1: %2").with(remark.record, remark.text));
}

void list(const std::vector<Verification::Remark>& remarks, QJsonArray& json) {
    for (const auto& [record, part, text] : remarks)
        json << QJsonObject{{"record", record}, {"part", part}, {"text", text.english()}};
}

} // namespace

void Verifier::complainOfPredecessor(const Successor& entry) {
    m_result.problems.push_back({entry.record, entry.part,
                                 Text::tr("An entry before the %1 (entry %2) was removed, added or replaced.")
                                     .with(entry.part, QString::number(entry.number))});
}

void Verifier::checkHashes(const Record& record) {
    QString last;
    for (const Entry& entry : record.entries) {
        const Successor successor{record.id, entry.part, entry.number, entry.previous};
        if (entry.hash != entry.computedHash() || entry.record != record.id)
            m_result.problems.push_back({record.id, entry.part,
                                         Text::tr("The %1 (entry %2) was changed: its hash does not match.")
                                             .with(entry.part, QString::number(entry.number))});
        else if (entry.follows != last)
            complainOfPredecessor(successor);
        else
            m_successors.push_back(successor);
        if (!m_hashes.emplace(entry.number, entry.hash).second && &entry == &record.entries.front())
            m_result.problems.push_back({record.id, entry.part, Text::tr("It is in the report twice.")});
        last = entry.hash;
        ++m_result.hashed;
    }
}

void Verifier::add(const Record& record, const QJsonObject& statedSummary) {
    checkHashes(record);
    RecordCheck(record, m_result).run();
    m_result.interrupted += record.outcome() == Outcome::Interrupted ? 1 : 0;
    // A later version may add fields to a summary, so only those that the file states are compared.
    const QJsonObject derived = summaryOf(record);
    if (std::ranges::any_of(statedSummary.keys(),
                            [&](const QString& key) { return statedSummary[key] != derived[key]; }))
        m_result.problems.push_back({record.id, "summary", Text::tr("The summary does not agree with the entries.")});
}

Verification Verifier::finish() && {
    for (const Successor& entry : m_successors)
        if (const auto before = m_hashes.find(entry.number - 1);
            before != m_hashes.end() && before->second != entry.previous)
            complainOfPredecessor(entry);
    return std::move(m_result);
}

Verification verify(const std::vector<Record>& outlines, const RecordReader& read) {
    Verifier verifier;
    for (const Record& outline : outlines)
        verifier.add(read(outline));
    return std::move(verifier).finish();
}

Verification verify(const Report& report) {
    Verifier verifier;
    for (size_t index = 0; index < report.records.size(); ++index)
        verifier.add(report.records[index], index < report.summaries.size() ? report.summaries[index] : QJsonObject());
    return std::move(verifier).finish();
}

Text Verification::describeSigners() const {
    std::vector<Text> sentences;
    sentences.reserve(signers.size());
    for (const Signer& signer : signers)
        sentences.push_back((signer.isAllowed()
                                 ? Text::tr("Signed by %1.")
                                 : Text::tr("Signed with the key %1. No allowed-signers file says whose that is."))
                                .with(signer.label()));
    return signers.empty() ? Text::tr("It is not signed.") : Text::join(sentences, " ");
}

Text Verification::describe() const {
    std::vector<Text> sentences{
        !problems.empty() ? Text::tr("Not intact.")
        : isOfAPlan
            ? Text::tr("The plan's steps and warnings match its digest. The digest does not cover the plan's wording "
                       "or its kubectl commands. The proof was not checked, because that needs the cluster.")
        : !tooNew.empty()
            ? Text::tr("Not verified.")
            : Text::tr("Intact. Checked %1, and ran %2 again on the recorded evidence.")
                  .with(Text::tr("%n hashed line(s)", nullptr, hashed), Text::tr("%n proof(s)", nullptr, replayed))};
    list(problems, sentences);
    list(tooNew, sentences);
    if (isIntact() || !signers.empty())
        sentences.push_back(describeSigners());
    if (interrupted > 0)
        sentences.push_back(Text::tr(
            "%n record(s) {has|have} no final entry: the run was interrupted, or the end of the record was cut off.",
            nullptr, interrupted));
    if (!notCompared.empty())
        sentences.push_back(Text::tr("The following parts are verified only by their hashes."));
    list(notCompared, sentences);
    return Text::join(sentences, " ");
}

QJsonObject toJson(const Verification& verification) {
    QJsonArray problems;
    list(verification.problems, problems);
    list(verification.tooNew, problems);
    QJsonObject json{{"intact", verification.isIntact()}, {"replayed", verification.replayed}, {"problems", problems}};
    QJsonArray notCompared;
    list(verification.notCompared, notCompared);
    if (!notCompared.isEmpty())
        json["notCompared"] = notCompared;
    if (!verification.signers.empty())
        json["signers"] = toJson(verification.signers);
    return json;
}

} // namespace unknot
