#pragma once

#include "core/model/resource.h"

#include <QDateTime>
#include <optional>

namespace unknot {

/// What a file's place in a collector's bundle says about it.
struct Place {
    enum class Holds {
        Unknown,             // No collector's layout.
        List,                // All of one kind, in `ns` or else cluster-wide.
        ObjectOfCompleteSet, // One object, in a folder that has each of its kind.
        ObjectOfPartialSet,  // One object that something else referred to.
    };

    Holds holds = Holds::Unknown;
    const Resource* kind = nullptr; // If the path names a declared one.
    QString ns;
    bool spellsEmptyAsNull = false; // As the word in quotes.

    static Place of(const QString& path);
};

/// The time that a collector wrote into this file of its bundle. Invalid for any other file.
QDateTime captureTimeIn(const QString& path, const QByteArray& text);

} // namespace unknot
