#pragma once

#include "core/views/findings/scan.h"

#include <QRegularExpression>

namespace unknot {

/// What a team knows of, and does not want a pipeline to fail on.
class AcceptedFindings {
public:
    AcceptedFindings() = default;
    /// Throws Error, which calls the file by this name.
    static AcceptedFindings parse(const QString& text, const QString& name);

    /// Only while it is no worse than its line says.
    [[nodiscard]] bool covers(const QString& context, const Finding& finding) const;
    [[nodiscard]] bool covers(const QString& context, const Kind& unread) const;

    /// The lines that would accept them.
    static QString lineFor(const Finding& finding);
    static QString lineFor(const Kind& unread);

private:
    struct Line {
        QString context;                  // Empty: any.
        std::optional<Severity> severity; // None for a kind that is not read.
        QString type;
        QRegularExpression subject;
    };

    std::vector<Line> m_lines;
};

/// A scan, held against the severity at which a pipeline fails.
struct ThresholdResult {
    Severity threshold = Severity::Outage;
    std::vector<const Finding*> failing; // Both point into the scan.
    std::vector<const Finding*> accepted;
    std::vector<Kind> blindSpots; // Not read, not accepted, and able to hide a finding that would fail.
    std::vector<Text> shortfalls; // Less was read than was asked for.
    bool wouldNamespacesHelp = false;
    int otherPodsDown = 0;

    [[nodiscard]] bool passes() const { return failing.empty() && blindSpots.empty() && shortfalls.empty(); }
    /// narrowedBecause says why only one namespace was scanned, if all were asked for.
    static ThresholdResult of(const Scan& scan, Severity threshold, const AcceptedFindings& known,
                              const QString& context, const std::optional<Text>& narrowedBecause);
};

} // namespace unknot
