#pragma once

#include "core/reports/render/incident_report.h"

namespace unknot {

/// One report for an incident: its own pages, and the records of its fixes.
struct PostMortem {
    Document pages;
    std::vector<Record> records;

    /// A record that the audit trail does not give is named as missing.
    static PostMortem of(const History& history, const Incident& incident);
    /// Of the incident whose id starts so, in any history. Throws Error.
    static PostMortem find(const QString& id);
};

} // namespace unknot
