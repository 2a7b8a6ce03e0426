#pragma once

#include "core/model/resource.h"

#include <QStringList>

namespace unknot {

/// Whether kubectl would take the word for this kind: "sa", "serviceaccounts", "ServiceAccount" or "ds.apps".
bool isSpellingOf(const QString& word, const Resource& resource, const QStringList& shortNames = {});

/// For an object from a file, where no server can be asked for the plural.
Resource guessResource(const QString& apiVersion, const Kind& kind, Scope scope);

} // namespace unknot
