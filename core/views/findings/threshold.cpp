#include "core/views/findings/threshold.h"

#include "core/model/enums.h"
#include "core/model/error.h"
#include "core/model/objects.h"

namespace unknot {

namespace {

const QString unreadWord = "unread";

/// Only "*" is special, and it stands within one part of an id.
QRegularExpression patternOf(const QString& written) {
    return QRegularExpression(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(written).replace("\\*", "[^/]*")));
}

/// The kinds in which a scan looks for symptoms, and those that a chain from one needed.
bool canHideAnOutage(const Scan& scan, const Kind& kind) {
    using namespace resources;
    const Resources swept{&pods,        &claims,      &volumes,    &nodes, &statefulSets,
                          &deployments, &replicaSets, &daemonSets, &jobs,  &accounts};
    return std::ranges::count(swept, kind, &Resource::kind) > 0 ||
           std::ranges::count(scan.unreported.unread, kind, &UnreadKind::kind) > 0;
}

bool canHideAFinding(const Scan& scan, const Kind& kind, Severity threshold) {
    return threshold >= Severity::Hazard || canHideAnOutage(scan, kind) ||
           (threshold == Severity::DataAtRisk && kind == resources::argoApplications.kind);
}

} // namespace

AcceptedFindings AcceptedFindings::parse(const QString& text, const QString& name) {
    static const QRegularExpression comment(R"((^|\s)#.*)");
    AcceptedFindings accepted;
    QString context;
    int number = 0;
    for (QString written : text.split('\n')) {
        ++number;
        const QString line = written.remove(comment).trimmed();
        const QStringList words = line.simplified().split(' ');
        const std::optional<Severity> severity = valueNamed<Severity>(words.first());
        if (line.size() > 2 && line.startsWith('[') && line.endsWith(']'))
            context = line.mid(1).chopped(1);
        else if (severity && words.size() >= 3)
            accepted.m_lines.push_back({context, severity, words[1], patternOf(words.mid(2).join(' '))});
        else if (words.first() == unreadWord && words.size() == 2)
            accepted.m_lines.push_back({context, std::nullopt, {}, patternOf(words[1])});
        else if (!line.isEmpty())
            throw Error(
                Text::tr("Line %1 of %2 must have the form \"SEVERITY TYPE OBJECT\", \"unread KIND\" or \"[CONTEXT]\".")
                    .with(QString::number(number), name));
    }
    return accepted;
}

bool AcceptedFindings::covers(const QString& context, const Finding& finding) const {
    return std::ranges::any_of(m_lines, [&](const Line& line) {
        return (line.context.isEmpty() || line.context == context) && line.severity &&
               *line.severity <= finding.severity() && line.type == finding.type().name &&
               line.subject.match(finding.object.toString()).hasMatch();
    });
}

bool AcceptedFindings::covers(const QString& context, const Kind& unread) const {
    return std::ranges::any_of(m_lines, [&](const Line& line) {
        return (line.context.isEmpty() || line.context == context) && !line.severity &&
               line.subject.match(unread.qualified()).hasMatch();
    });
}

QString AcceptedFindings::lineFor(const Finding& finding) {
    return QStringList{nameOf(finding.severity()), finding.type().name, finding.object.toString()}.join(' ');
}

QString AcceptedFindings::lineFor(const Kind& unread) {
    return unreadWord + ' ' + unread.qualified();
}

ThresholdResult ThresholdResult::of(const Scan& scan, Severity threshold, const AcceptedFindings& known,
                                    const QString& context, const std::optional<Text>& narrowedBecause) {
    ThresholdResult result{.threshold = threshold,
                           .shortfalls = scan.coverage.shortfalls,
                           .wouldNamespacesHelp = scan.coverage.lacksNamespaces || narrowedBecause,
                           .otherPodsDown = scan.unreported.downPods};
    if (narrowedBecause)
        result.shortfalls.push_back(*narrowedBecause);
    for (const Finding& finding : scan.findings)
        if (finding.severity() <= threshold)
            (known.covers(context, finding) ? result.accepted : result.failing).push_back(&finding);
    for (const UnreadKind& each : scan.unread)
        if (canHideAFinding(scan, each.kind, threshold) && !known.covers(context, each.kind) &&
            std::ranges::count(result.blindSpots, each.kind) == 0)
            result.blindSpots.push_back(each.kind);
    return result;
}

} // namespace unknot
