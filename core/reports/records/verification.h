#pragma once

#include "core/reports/records/record.h"
#include "core/reports/records/report.h"

namespace unknot {

struct Verification {
    struct Remark {
        QString record; // Empty if it is about the whole file.
        QString part;
        Text text;
    };

    std::vector<Remark> problems;
    /// Records of a newer release. Their hashes fit, but this version cannot say that they are intact.
    std::vector<Remark> tooNew;
    /// Parts of earlier records that today's rules do not give again, which need not mean an edit.
    std::vector<Remark> notCompared;
    int hashed = 0;
    int replayed = 0;
    int interrupted = 0;
    std::vector<Signer> signers; // Of the file.
    bool isOfAPlan = false;

    [[nodiscard]] bool isIntact() const { return problems.empty() && tooNew.empty(); }
    [[nodiscard]] Text describe() const;
    [[nodiscard]] Text describeSigners() const;
};

/// Checks records one at a time, so that none has to stay in memory.
class Verifier {
public:
    /// `statedSummary` is what a file says of the record besides.
    void add(const Record& record, const QJsonObject& statedSummary = {});
    Verification finish() &&;

private:
    /// An entry whose own hash fits. The one before it in the trail may be in a later record.
    struct Successor {
        QString record;
        QString part;
        qint64 number = 0;
        QString previous;
    };

    void checkHashes(const Record& record);
    void complainOfPredecessor(const Successor& entry);

    Verification m_result;
    std::map<qint64, QString> m_hashes; // By number.
    std::vector<Successor> m_successors;
};

/// Checks the hashes, then runs today's rules on each record's evidence, and compares.
Verification verify(const Report& report);
/// The same with one record in memory at a time.
Verification verify(const std::vector<Record>& outlines, const RecordReader& read);

QJsonObject toJson(const Verification& verification);

/// Of a Lease or an Event, which any run may write.
bool isBookkeeping(const Record::Write& write);

/// Whether a run of this plan may send the write.
bool isPartOf(const Record::Write& write, const Plan& plan);

/// The same for a plan as a record states it. That has only the steps, and a run also patches and protects objects.
bool mayBePartOf(const Record::Write& write, const PlanTerms& recorded);

} // namespace unknot
