#include "app/cli/commands.h"
#include "core/apply/identity.h"
#include "core/reports/audit/trail.h"
#include "core/reports/render/graph_layout.h"
#include "core/reports/render/story.h"
#include "core/reports/signing/signed_files.h"
#include "core/watch/post_mortem.h"

#include <QJsonArray>

namespace unknot {

ExitStatus listRecordsCommand(Invocation& call) {
    QJsonArray json;
    QString text;
    for (const Record& record : trail::outlines()) {
        json << summaryOf(record);
        text +=
            printable(
                QStringList{record.id, record.opening.clusterName, subjectOf(record), nameOf(record.outcome())}.join(
                    "  ")) +
            '\n';
    }
    call.show(QJsonObject{{"records", json}}, text);
    return ExitStatus::Done;
}

ExitStatus reportCommand(Invocation& call) {
    const QCommandLineParser& parser = call.parser();
    const QString format = parser.isSet("format")                     ? parser.value("format")
                           : call.wantsJson() || parser.isSet("sign") ? "json"
                                                                      : "md";
    if (!QStringList{"json", "html", "md"}.contains(format))
        throw UsageError(Text::tr("--format: Choose json, html or md."));
    if (parser.isSet("sign") && format != "json")
        throw UsageError(Text::tr("Only a report in JSON can be signed."));
    if (parser.isSet("key") && !parser.isSet("sign"))
        throw UsageError(Text::tr("--key needs --sign."));
    const QString key = parser.isSet("sign") ? signingKeyOf(call) : QString();
    if (call.operand().isEmpty() != (parser.isSet("since") || parser.isSet("until")))
        throw UsageError(Text::tr("Name a record's id, or a period with --since and --until."));
    std::vector<Record> outlines;
    LeadingPages lead;
    if (call.operand().startsWith(Incident::idPrefix)) {
        PostMortem report = PostMortem::find(call.operand());
        if (format == "json" && report.records.empty())
            throw Error(Text::tr("A report in JSON has only the records of fixes, and this incident has none. "
                                 "unknotctl history -o json has its timeline and downtime."));
        outlines = std::move(report.records);
        lead = std::move(report.pages);
    } else if (call.operand().isEmpty()) {
        outlines = trail::outlinesOfPeriod(timeOption(parser, "since"), timeOption(parser, "until"));
    } else {
        outlines = {trail::read(call.operand())};
    }
    if (const auto trouble = troubleWithGraphviz(); trouble && format == "html")
        terminal::remark(Text::tr("%1 Until then, the report shows its graphs as lists.").with(*trouble));
    const RecordReader read = [](const Record& outline) { return trail::read(outline.id); };
    call.deliver([&](const auto& write) {
        key.isEmpty() ? writeReport(outlines, read, format, write, lead)
                      : writeSignedReport(outlines, read, key, write);
    });
    return ExitStatus::Done;
}

} // namespace unknot
