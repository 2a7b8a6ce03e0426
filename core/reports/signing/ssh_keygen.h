#pragma once

#include "core/reports/records/signatures.h"

#include <QDateTime>

#include <optional>
#include <stop_token>

/// Signs and checks through `ssh-keygen -Y`, so that Unknot never reads a key. Both throw Error or Cancelled.
namespace unknot::ssh {

/// The key is a private key's file, or a public key's whose private half is in the agent.
QString sign(Signatures::Of subject, const QString& digest, const QString& keyFile, const std::stop_token& stop);

/// The allowed-signers file, which may be empty, and the time at which its keys must be valid.
struct Trust {
    QString allowedSigners;
    QDateTime at = QDateTime::currentDateTimeUtc();
};

/// Nothing if it is no signature of that digest.
std::optional<Signer> check(Signatures::Of subject, const QString& digest, const QString& signature, const Trust& trust,
                            const std::stop_token& stop);

} // namespace unknot::ssh
