#pragma once

#include "core/reports/records/record.h"
#include "core/reports/records/report.h"
#include "core/reports/render/document.h"

namespace unknot {

/// The pages of an incident's report, which then has its records as the appendix.
using LeadingPages = std::optional<Document>;

/// A report in words and pictures. It is in English, like the trail that it is made from.
Document tellReport(const std::vector<Record>& outlines, const RecordReader& read, const LeadingPages& lead = {});
/// The same in parts, for a long one: the table of contents, and then each record.
void tellInParts(const std::vector<Record>& outlines, const RecordReader& read,
                 const std::function<void(const Document&)>& take, const LeadingPages& lead = {});
/// Only its table of contents.
Document openingOf(const std::vector<Record>& outlines);

/// As "json", which has only the records, as "md", and otherwise as HTML.
void writeReport(const std::vector<Record>& outlines, const RecordReader& read, const QString& format,
                 const ByteSink& write, const LeadingPages& lead = {});

/// "unbind db/rp-1".
QString subjectOf(const Record& record);

/// What a manager needs of a record: the outcome, where, who, when and how long, the cause, the cost and the graph.
void addFirstPage(const Record& record, Document& document);

} // namespace unknot
