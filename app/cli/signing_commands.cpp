#include "app/cli/commands.h"
#include "core/model/enums.h"
#include "core/model/files.h"
#include "core/model/json.h"
#include "core/reports/render/wording.h"
#include "core/reports/signing/signed_files.h"

namespace unknot {
namespace {

/// Only what its digest covers: its sentences could say anything.
void showTermsOf(const PlanDocument& plan) {
    terminal::remark(
        Text::tr("You are signing these steps on %1:").with(plan.cluster ? plan.cluster->server : QString()));
    for (const StepTerms& step : plan.terms.steps) {
        terminal::remark(QString("  " + step.name()));
        for (const Change& change : step.changes)
            terminal::remark(Text::join({QString("      "), describeChange(change)}, {}));
    }
    if (plan.terms.replicas)
        terminal::remark(
            Text::tr("Whether other replicas hold the data: %1").with(nameOf(plan.terms.replicas->answer)));
    for (const WarningTerms& warning : plan.terms.warnings)
        terminal::remark(Text::tr("Warning: %1").with(QString(warning.code + ' ' + warning.object).trimmed()));
    if (const QStringList codes = plan.warningsToAccept(); !codes.isEmpty())
        terminal::remark(Text::tr("Whoever applies it must accept: %1").with(codes.join(", ")));
}

} // namespace

QString signingKeyOf(const Invocation& call) {
    const QString key = call.parser().isSet("key") ? call.parser().value("key") : Settings().signing().key;
    if (key.isEmpty())
        throw UsageError(Text::tr("Name your SSH key with --key, or once with: unknotctl signing --key FILE"));
    return key;
}

ExitStatus signCommand(Invocation& call) {
    const QString key = signingKeyOf(call);
    const SignedFile file = SignedFile::read(call.operand());
    if (const Verification found = file.verify({}); !found.isIntact())
        throw Error(Text::tr("Unknot will not sign %1. %2").with(call.operand(), found.describe()));
    if (const auto* plan = std::get_if<PlanDocument>(&file.content)) {
        if (!plan->cluster)
            throw Error(Text::tr("The plan was made from a file. Plan again on the live cluster."));
        showTermsOf(*plan);
    }
    QJsonObject json = file.json;
    if (std::holds_alternative<Report>(file.content))
        json = parseJson(readTextFile(call.operand(), mebibytesOf::wholeReport), call.operand()).object();
    writeJsonFile(call.operand(), withSignature(json, file.signatures(), key));
    terminal::remark(Text::tr("Signed %1.").with(call.operand()));
    return ExitStatus::Done;
}

ExitStatus verifyCommand(Invocation& call) {
    const bool demandsASigner = call.parser().isSet("allowed-signers");
    const QString named = call.parser().value("allowed-signers");
    refuseEmptyValue(call.parser(), "allowed-signers"); // It must not mean "anybody".
    const SignedFile file = SignedFile::read(call.operand());
    Verification result = file.verify(demandsASigner         ? named
                                      : file.hasSignatures() ? allowedSignersOfUser()
                                                             : QString());
    if (demandsASigner && file.signatures().armoured.isEmpty())
        result.problems.push_back({{}, "signature", Text::tr("It is not signed.")});
    call.show(toJson(result), printable(result.describe()) + '\n');
    return result.isIntact() ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus signingCommand(Invocation& call) {
    const QCommandLineParser& parser = call.parser();
    Settings settings;
    if (settings.trouble())
        throw Error(*settings.trouble());
    if (const SigningFiles former = settings.signing(); parser.isSet("key") || parser.isSet("allowed-signers"))
        settings.setSigning(
            {parser.isSet("key") ? parser.value("key") : former.key,
             parser.isSet("allowed-signers") ? parser.value("allowed-signers") : former.allowedSigners});
    const auto [key, allowed] = settings.signing();
    const auto shown = [](const QString& path) { return path.isEmpty() ? Text::tr("none") : Text(path); };
    call.show(QJsonObject{{"key", key}, {"allowedSigners", allowed}},
              printable(Text::tr("Your key: %1").with(shown(key))) + '\n' +
                  printable(Text::tr("Allowed signers: %1").with(shown(allowed))) + '\n');
    return ExitStatus::Done;
}

} // namespace unknot
