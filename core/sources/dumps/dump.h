#pragma once

#include "core/model/snapshot.h"

#include <stop_token>

namespace unknot {

struct Dump {
    Snapshot snapshot;
    std::vector<Text> problems; // Files and objects that were skipped or are incomplete, each with its cause.
};

/// Reads JSON and YAML as kubectl and the support-bundle tools write them, and Unknot's own snapshots: files, folders,
/// archives, and "-" for standard input. Throws Error or Cancelled.
Dump readDump(const QStringList& paths, const std::optional<QDateTime>& now = std::nullopt,
              const std::stop_token& stop = {});

} // namespace unknot
