#include "app/cli/commands.h"
#include "core/apply/identity.h"
#include "core/reports/audit/trail.h"
#include "core/reports/records/gate_counts.h"
#include "core/reports/render/graph_layout.h"
#include "core/reports/render/story.h"
#include "core/reports/signing/signed_files.h"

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
    const std::vector<Record> outlines =
        call.operand().isEmpty() ? trail::outlinesOfPeriod(timeOption(parser, "since"), timeOption(parser, "until"))
                                 : std::vector{trail::read(call.operand())};
    if (const auto trouble = troubleWithGraphviz(); trouble && format == "html")
        terminal::remark(Text::tr("%1 Until then, the report shows its graphs as lists.").with(*trouble));
    const RecordReader read = [](const Record& outline) { return trail::read(outline.id); };
    call.deliver([&](const auto& write) {
        key.isEmpty() ? writeReport(outlines, read, format, write) : writeSignedReport(outlines, read, key, write);
    });
    return ExitStatus::Done;
}

ExitStatus metricsCommand(Invocation& /*call*/) {
    terminal::print(GateCounts::of(trail::outlines()).toPrometheusText());
    return ExitStatus::Done;
}

} // namespace unknot
