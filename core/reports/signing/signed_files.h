#pragma once

#include "core/reports/records/plan_document.h"
#include "core/reports/records/verification.h"
#include "core/reports/signing/ssh_keygen.h"

namespace unknot {

// All of these throw Error or Cancelled.

/// The plan's or report's JSON with this key's signature, which takes the place of an earlier one of the same key.
QJsonObject withSignature(QJsonObject file, const Signatures& present, const QString& keyFile,
                          const std::stop_token& stop = {});

/// As JSON. It refuses records that are not intact.
void writeSignedReport(const std::vector<Record>& outlines, const RecordReader& read, const QString& keyFile,
                       const ByteSink& write, const std::stop_token& stop = {});

/// Adds what the file's own signatures show, and those of the plans in its records.
void checkSignatures(const Report& report, const QString& allowedSigners, Verification& result,
                     const std::stop_token& stop = {});

/// A plan or a report from somebody else.
struct SignedFile {
    QJsonObject json;                           // Of a plan.
    std::variant<PlanDocument, Report> content; // Of a report's records, only the openings.
    Verification ofRecords;                     // They are verified as they are read, since there may be thousands.

    static SignedFile read(const QString& path);

    [[nodiscard]] const Signatures& signatures() const;
    /// Its own, or those of the plans in its records.
    [[nodiscard]] bool hasSignatures() const;
    /// Of a plan, only the digest and the signatures: it takes the cluster to show that its proof holds.
    [[nodiscard]] Verification verify(const QString& allowedSigners, const std::stop_token& stop = {}) const;
};

} // namespace unknot
