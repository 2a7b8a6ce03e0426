#include "ui/session/last_findings.h"

#include "core/model/enums.h"
#include "core/sources/profiles/contexts.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

LastFindings LastFindings::of(const Scan& scan, const QString& server, const QStringList& namespaces) {
    return {QUrl(server).toString(QUrl::RemoveUserInfo),
            QDateTime::currentDateTimeUtc(),
            namespaces,
            Tally::of(scan).incidents,
            countUnreadKinds(scan),
            scan.unreported.downPods,
            scan.unreported.youngWaits,
            !scan.coverage.shortfalls.empty(),
            scan.unreported.unmeasuredClaims};
}

std::optional<LastFindings> LastFindings::recall(const Settings& settings, const QString& context,
                                                 const QString& server) {
    const QJsonDocument json = QJsonDocument::fromJson(settings.preference("findings " + context).toString().toUtf8());
    LastFindings last{json["server"].toString(),
                      QDateTime::fromString(json["time"].toString(), Qt::ISODate),
                      json["namespaces"].toVariant().toStringList(),
                      {},
                      json["unreadKinds"].toInt(),
                      json["podsDown"].toInt(),
                      json["youngWaits"].toInt(),
                      json["fallsShort"].toBool(),
                      json["unmeasuredClaims"].toInt()};
    for (const Severity severity : allValuesOf<Severity>())
        if (const int count = json[nameOf(severity)].toInt(); count > 0)
            last.incidents[severity] = count;
    return last.time.isValid() && isSameServer(last.server, server) ? std::optional(last) : std::nullopt;
}

void LastFindings::remember(const QString& context) const {
    QJsonObject json{{"server", server},
                     {"time", time.toString(Qt::ISODate)},
                     {"namespaces", QJsonArray::fromStringList(namespaces)},
                     {"unreadKinds", unreadKinds},
                     {"podsDown", podsDown},
                     {"youngWaits", youngWaits},
                     {"fallsShort", fallsShort},
                     {"unmeasuredClaims", unmeasuredClaims}};
    for (const auto& [severity, count] : incidents)
        json[nameOf(severity)] = count;
    Settings().setPreference("findings " + context, compactJson(json));
}

std::vector<Pill> LastFindings::pills(bool isComplete) const {
    std::vector<Pill> made = badgesOf(incidents, unreadKinds, isComplete);
    if (podsDown > 0 || youngWaits > 0 || fallsShort)
        std::erase_if(made, [](const Pill& pill) { return pill.tone == Tone::Good; });
    if (unmeasuredClaims > 0 && !made.empty() && made.back().tone == Tone::Good)
        made.back() = {Text::tr("No findings, but %n disk(s) not measured", nullptr, unmeasuredClaims), Tone::Neutral,
                       Glyph::Question};
    if (podsDown > 0)
        made.push_back({Text::tr("%n pod(s) down without a finding", nullptr, podsDown), Tone::Warning, Glyph::Pod});
    if (youngWaits > 0)
        made.push_back(
            {Text::tr("%n new problem(s), too recent to judge", nullptr, youngWaits), Tone::Info, Glyph::Clock});
    if (fallsShort)
        made.push_back({Text::tr("not all was read"), Tone::Warning, Glyph::Folder});
    if (!namespaces.isEmpty())
        made.push_back({Text::tr("only %1").with(namespaces.join(", ")), Tone::Neutral, Glyph::Folder});
    return made;
}

} // namespace unknot
