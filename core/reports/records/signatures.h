#pragma once

#include <QJsonArray>
#include <QStringList>

namespace unknot {

/// SSH signatures as a file carries them. None of them has been checked.
struct Signatures {
    enum class Of { Plan, Report };

    Of subject = Of::Plan;
    QString digest; // What they must be of.
    QStringList armoured;

    /// From the "signatures" of a plan or a report.
    static Signatures fromJson(Of subject, const QString& digest, const QJsonValue& json);
};

/// Whose signature fits.
struct Signer {
    QStringList names; // As the allowed-signers file has them. None if it does not allow the key.
    QString key;       // Its fingerprint.
    QString signature;

    [[nodiscard]] bool isAllowed() const { return !names.isEmpty(); }
    /// "ana@example.com (SHA256:…)".
    [[nodiscard]] QString label() const { return isAllowed() ? names.join(", ") + " (" + key + ')' : key; }

    static Signer fromJson(const QJsonValue& json);
};

QJsonArray toJson(const std::vector<Signer>& signers);
QString labelsOf(const std::vector<Signer>& signers);

} // namespace unknot
