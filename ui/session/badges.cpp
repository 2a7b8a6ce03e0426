#include "ui/session/badges.h"

#include "core/fixes/remedies/move/remedy.h"
#include "core/model/duration.h"
#include "core/views/history/history_topics.h"

namespace unknot {

Pill badgeOf(Severity severity) {
    switch (severity) {
    case Severity::Outage:
        return {Text::tr("Outage"), Tone::Bad, Glyph::Cross};
    case Severity::DataAtRisk:
        return {Text::tr("Data at risk"), Tone::Bad, Glyph::Storage};
    case Severity::Hazard:
        return {Text::tr("Hazard"), Tone::Warning, Glyph::Warning};
    case Severity::Hygiene:
        break;
    }
    return {Text::tr("Hygiene"), Tone::Neutral, Glyph::Info};
}

Pill badgeOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Proven:
        return {Text::tr("Cause confirmed"), Tone::Info, Glyph::Search};
    case Verdict::Resumable:
        return {Text::tr("Fix unfinished"), Tone::Info, Glyph::Arrow};
    case Verdict::Waiting:
        return {Text::tr("Too early to fix"), Tone::Info, Glyph::Clock};
    case Verdict::Deferred:
        return {Text::tr("Blocked for now"), Tone::Warning, Glyph::Pause};
    case Verdict::Unproven:
        return {Text::tr("Cause not confirmed"), Tone::Warning, Glyph::Question};
    case Verdict::NotEligible:
        break;
    }
    return {Text::tr("No unbind possible"), Tone::Neutral, Glyph::Blocked};
}

Pill badgeOfForecast(Truth isHarmless) {
    return {isHarmless == Truth::Fails     ? Text::tr("Does harm")
            : isHarmless == Truth::Unknown ? Text::tr("Cannot tell")
                                           : Text::tr("No harm foreseen"),
            toneOf(isHarmless), glyphOf(isHarmless)};
}

Text ageOf(const QDateTime& since, const QDateTime& now) {
    return since.isValid() && since <= now ? roughly(ageAt(since, now)) : Text();
}

std::vector<Pill> badgesOf(const Topic& topic, const QDateTime& since, const QDateTime& now) {
    std::vector<Pill> pills{topic.type != nullptr || topic.stuckObject ? badgeOf(topic.severity())
                                                                       : Pill{topic.title, Tone::Info, Glyph::Info}};
    if (isALoss(topic))
        pills.front().text = topic.type->label;
    if (topic.isAForecast && allOf(topic.proof) != Truth::Holds)
        pills.push_back(badgeOfForecast(allOf(topic.proof)));
    if (topic.verdict)
        pills.push_back(badgeOf(*topic.verdict));
    // A confirmed cause says nothing about the data.
    if (const Offer* fix = topic.suggestion(); fix != nullptr && fix->request.remedy->givesUpDisks)
        pills.push_back({Text::tr("The fix gives it an empty disk"), Tone::Warning, Glyph::Storage});
    else if (fix != nullptr && fix->request.remedy == &move::remedy())
        pills.push_back({Text::tr("A move keeps the data"), Tone::Good, Glyph::Storage});
    if (!topic.ns.isEmpty())
        pills.push_back({topic.ns, Tone::Neutral, Glyph::Folder});
    if (const Text age = ageOf(since, now); !age.isEmpty())
        pills.push_back(
            {(isALoss(topic) ? Text::tr("%1 ago") : Text::tr("for %1")).with(age), Tone::Neutral, Glyph::Clock});
    return pills;
}

std::vector<Pill> badgesOf(const std::map<Severity, int>& incidents, int unreadKinds, bool isComplete) {
    std::vector<Pill> pills;
    for (const auto& [severity, count] : incidents) {
        pills.push_back(badgeOf(severity));
        pills.back().text = countInWords(severity, count);
    }
    if (!isComplete)
        pills.push_back({Text::tr("Not everything was read"), Tone::Warning, Glyph::Question});
    else if (unreadKinds > 0)
        pills.push_back({Text::tr("%n kind(s) not read", nullptr, unreadKinds), Tone::Neutral, Glyph::Question});
    else if (incidents.empty())
        pills.push_back({Text::tr("No findings"), Tone::Good, Glyph::Check});
    return pills;
}

std::vector<Pill> badgesOfCluster(const QString& name, bool isProduction) {
    std::vector<Pill> pills{{name, Tone::Neutral, Glyph::Clusters, colourOfCluster(name, isProduction)}};
    if (isProduction)
        pills.push_back({Text::tr("PRODUCTION"), Tone::Bad, Glyph::Warning});
    return pills;
}

int countUnreadKinds(const Scan& scan) {
    std::set<Kind> kinds;
    for (const UnreadKind& each : scan.unread)
        kinds.insert(each.kind);
    return countOf(kinds);
}

} // namespace unknot
