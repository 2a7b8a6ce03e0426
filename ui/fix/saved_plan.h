#pragma once

#include "core/reports/signing/signed_files.h"

namespace unknot {

/// A plan from a file, for review.
struct SavedPlan {
    QString path;
    QJsonObject json;
    PlanDocument document;
    Verification verification;
    QString context; // One of the user's that leads to its server, if there is one.

    /// Contacts no cluster. Throws Error or Cancelled.
    static SavedPlan read(const QString& path, const QString& kubeconfig, const std::stop_token& stop);
};

using SavedPlanPtr = std::shared_ptr<const SavedPlan>;

} // namespace unknot
