#include "core/apply/second_signer.h"

#include "core/reports/signing/ssh_keygen.h"
#include "core/sources/profiles/settings.h"

#include <QRegularExpression>

namespace unknot {

namespace {

/// A name in the allowed signers can be a pattern.
bool mayBeOneName(const QString& one, const QString& other) {
    const auto fits = [](const QString& pattern, const QString& name) {
        return QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive).match(name).hasMatch();
    };
    return one == other || fits(one, other) || fits(other, one);
}

/// One person can have several keys, and one key several names.
bool areTwoPeople(const Signer& one, const Signer& other) {
    return one.isAllowed() && other.isAllowed() && one.key != other.key &&
           std::ranges::find_first_of(one.names, other.names, mayBeOneName) == one.names.end();
}

bool hasTwoPeople(const std::vector<Signer>& signers) {
    return std::ranges::any_of(signers, [&](const Signer& one) {
        return std::ranges::any_of(signers, [&](const Signer& other) { return areTwoPeople(one, other); });
    });
}

Text demandOf(const QString& context, const Text& shortfall) {
    return Text::tr("%1 requires a second person's signature on the plan. %2").with(context, shortfall);
}

/// Objects unless one more signature can be enough.
Endorsement present(const Signatures& signatures, const Settings& settings, const QString& context,
                    const std::stop_token& stop) {
    const QString allowedSigners = settings.signing().allowedSigners;
    Endorsement found;
    for (const QString& each : signatures.armoured) {
        if (const auto signer = ssh::check(signatures.subject, signatures.digest, each, {allowedSigners}, stop))
            found.signers.push_back(*signer);
        else
            found.objection = Text::tr("A signature does not fit: the file was changed after it was signed.");
    }
    if (found.objection || !settings.ofContext(context).secondSigner ||
        std::ranges::any_of(found.signers, &Signer::isAllowed))
        return found;
    found.objection =
        demandOf(context, allowedSigners.isEmpty() ? Text(Advice::NameAllowedSigners)
                          : found.signers.empty()
                              ? Text(Advice::HaveItSigned)
                              : Text::tr("It is signed with the key %1, which is not among the allowed signers in %2.")
                                    .with(labelsOf(found.signers), allowedSigners));
    return found;
}

} // namespace

Endorsement endorse(PlanDocument& plan, const QString& context, const QString& keyFile, const std::stop_token& stop) {
    const Settings settings;
    Endorsement found = present(plan.signatures, settings, context, stop);
    if (found.objection || !settings.ofContext(context).secondSigner || hasTwoPeople(found.signers))
        return found;
    const QString ownKey = keyFile.isEmpty() ? settings.signing().key : keyFile;
    if (ownKey.isEmpty()) {
        found.objection = demandOf(context, Text(Advice::NameOwnKey));
        return found;
    }
    Signatures withOwn = plan.signatures;
    withOwn.armoured << ssh::sign(withOwn.subject, withOwn.digest, ownKey, stop);
    plan.setSignatures(withOwn);
    found = present(withOwn, settings, context, stop);
    if (!found.objection && !hasTwoPeople(found.signers))
        found.objection = demandOf(
            context,
            found.signers.back().isAllowed()
                ? Text::tr("Of the allowed signers, only you have signed it.")
                : Text::tr("Your own key %1 is not among the allowed signers.").with(found.signers.back().key));
    return found;
}

std::optional<Text> lackOfSignature(const PlanDocument& plan, const QString& context, const std::stop_token& stop) {
    return present(plan.signatures, Settings(), context, stop).objection;
}

} // namespace unknot
