#include "core/reports/signing/signed_files.h"

#include "core/model/files.h"
#include "core/reports/records/report_parser.h"
#include "core/reports/records/unambiguous_json.h"

namespace unknot {

namespace {

const QString signaturePart = "signature";

void checkOwnSignatures(const Signatures& signatures, const QString& allowedSigners, Verification& result,
                        const std::stop_token& stop) {
    const auto complain = [&](Text text) { result.problems.push_back({{}, signaturePart, std::move(text)}); };
    for (const QString& each : signatures.armoured) {
        const auto signer = ssh::check(signatures.subject, signatures.digest, each, {allowedSigners}, stop);
        if (!signer)
            complain(Text::tr("A signature does not fit: the file was changed after it was signed."));
        else if (!signer->isAllowed() && !allowedSigners.isEmpty())
            complain(Text::tr("It is signed with the key %1, which is not among the allowed signers in %2.")
                         .with(signer->key, allowedSigners));
        else if (std::ranges::count(result.signers, signer->key, &Signer::key) == 0)
            result.signers.push_back(*signer);
    }
}

/// A record names those who had signed its plan, as its author's laptop knew them.
void checkStatedSigners(const Record& record, const QString& allowedSigners, Verification& result,
                        const std::stop_token& stop) {
    for (const Signer& stated : record.opening.signers) {
        const auto found = ssh::check(Signatures::Of::Plan, record.opening.signedDigest, stated.signature,
                                      {allowedSigners, record.opened}, stop);
        const auto isConfirmed = [&](const QString& name) { return found->names.contains(name); };
        if (!found || found->key != stated.key)
            result.problems.push_back({record.id, signaturePart,
                                       Text::tr("The signature by %1 does not match the plan.").with(stated.label())});
        else if (!allowedSigners.isEmpty() && !std::ranges::all_of(stated.names, isConfirmed))
            result.problems.push_back({record.id, signaturePart,
                                       Text::tr("The record names %1 as a signer of its plan, but the allowed-signers "
                                                "file %2 does not confirm that.")
                                           .with(stated.label(), allowedSigners)});
        else if (allowedSigners.isEmpty() && stated.isAllowed())
            result.notCompared.push_back(
                {record.id, signaturePart,
                 Text::tr("Without an allowed-signers file, Unknot cannot check that this key belongs to %1.")
                     .with(stated.label())});
    }
}

} // namespace

QJsonObject withSignature(QJsonObject file, const Signatures& present, const QString& keyFile,
                          const std::stop_token& stop) {
    const auto keyOf = [&](const QString& signature) {
        const auto signer = ssh::check(present.subject, present.digest, signature, {}, stop);
        if (!signer)
            throw Error(Text::tr("A signature does not fit: the file was changed after it was signed."));
        return signer->key;
    };
    const QString own = ssh::sign(present.subject, present.digest, keyFile, stop);
    QStringList all = present.armoured;
    all.removeIf([&, ownKey = keyOf(own)](const QString& each) { return keyOf(each) == ownKey; });
    file["signatures"] = QJsonArray::fromStringList(all << own);
    return file;
}

void writeSignedReport(const std::vector<Record>& outlines, const RecordReader& read, const QString& keyFile,
                       const ByteSink& write, const std::stop_token& stop) {
    if (const Verification found = verify(outlines, read); !found.isIntact())
        throw Error(Text::tr("Unknot will not sign %1. %2").with(Text::tr("this report"), found.describe()));
    writeReportJson(outlines, read, write,
                    {ssh::sign(Signatures::Of::Report, digestOfReport(outlines, read), keyFile, stop)});
}

void checkSignatures(const Report& report, const QString& allowedSigners, Verification& result,
                     const std::stop_token& stop) {
    checkOwnSignatures(report.signatures, allowedSigners, result, stop);
    if (!report.furtherFields.isEmpty())
        result.problems.push_back(
            {{},
             signaturePart,
             Text::tr("The report has fields that Unknot did not write and that no hash or signature covers: %1.")
                 .with(report.furtherFields.join(", "))});
    for (const Record& record : report.records)
        checkStatedSigners(record, allowedSigners, result, stop);
}

SignedFile SignedFile::read(const QString& path) {
    Verifier verifier;
    ReportParser parser(path, [&](const Record& record, const QJsonObject& summary) { verifier.add(record, summary); });
    readTextFile(path, mebibytesOf::verifiedReport, [&](const QByteArray& piece) { parser.feed(piece); });
    const QJsonObject json =
        parseUnambiguousJson(parser.envelope(), path, Text::tr("Only a report or a plan in JSON can be verified."));
    if (PlanDocument::isOne(json) && !json.contains("records"))
        return {json, PlanDocument::parse(parser.envelope(), path)};
    return {{}, std::move(parser).finish(), std::move(verifier).finish()};
}

const Signatures& SignedFile::signatures() const {
    return std::visit([](const auto& each) -> const Signatures& { return each.signatures; }, content);
}

bool SignedFile::hasSignatures() const {
    const auto* report = std::get_if<Report>(&content);
    const auto namesSigners = [](const Record& record) { return !record.opening.signers.empty(); };
    return !signatures().armoured.isEmpty() ||
           (report != nullptr && std::ranges::any_of(report->records, namesSigners));
}

Verification SignedFile::verify(const QString& allowedSigners, const std::stop_token& stop) const {
    if (const auto* report = std::get_if<Report>(&content)) {
        Verification result = ofRecords;
        checkSignatures(*report, allowedSigners, result, stop);
        return result;
    }
    const auto& plan = std::get<PlanDocument>(content);
    Verification result{.isOfAPlan = true};
    if (plan.wasEdited)
        result.problems.push_back(
            {{}, "digest", Text::tr("The plan was edited after it was made: its digest (checksum) no longer fits.")});
    checkOwnSignatures(plan.signatures, allowedSigners, result, stop);
    return result;
}

} // namespace unknot
