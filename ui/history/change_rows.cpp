#include "ui/history/change_rows.h"

#include "ui/session/badges.h"

namespace unknot {

namespace {

QString shortTimeOf(const QDateTime& time) {
    return time.toUTC().toString("MM-dd HH:mm 'UTC'");
}

std::pair<Glyph, Tone> lookOf(const ClusterChange& change, const History& history) {
    switch (change.type) {
    case ClusterChange::Type::IncidentOpened: {
        const Pill badge = badgeOf(change.severity.value_or(Severity::Hazard));
        return {badge.glyph.value_or(Glyph::Warning), badge.tone};
    }
    case ClusterChange::Type::IncidentResolved: // No tick, since it may have ended badly.
    case ClusterChange::Type::NodeUp:
        return {Glyph::Arrow, Tone::Info};
    case ClusterChange::Type::VolumeErased:
    case ClusterChange::Type::StartedEmpty:
        return {Glyph::Storage, history.isRed(change) ? Tone::Bad : Tone::Warning};
    case ClusterChange::Type::VolumeRemoved:
        return {Glyph::Storage, Tone::Neutral};
    case ClusterChange::Type::NodeDown:
        return {Glyph::Nodes, Tone::Warning};
    case ClusterChange::Type::Fix:
        return {Glyph::Fix, Tone::Info};
    case ClusterChange::Type::WatchStarted:
    case ClusterChange::Type::WatchLost:
        break;
    }
    return {Glyph::Question, Tone::Neutral};
}

} // namespace

Sentence rowOf(const ClusterChange& change, const History& history) {
    const auto [glyph, tone] = lookOf(change, history);
    return {.key = change.id,
            .heading = change.title,
            .text = change.text,
            .glyph = glyph,
            .tone = tone,
            .aside = shortTimeOf(change.time)};
}

Sentence rowOf(const Incident& incident) {
    const Pill badge = badgeOf(incident.severity);
    Text state = Text::tr("not over yet");
    if (!incident.lasts())
        state = (incident.losses.empty() ? Text::tr("over after %1") : Text::tr("over after %1, not with all its data"))
                    .with(roughly(ageAt(incident.began, incident.ended)));
    return {.key = incident.id,
            .heading = incident.title,
            .text = Text::join({badge.text, state}, " · "),
            .glyph = badge.glyph,
            .tone = incident.lasts() || !incident.losses.empty() ? badge.tone : Tone::Neutral,
            .aside = shortTimeOf(incident.began)};
}

} // namespace unknot
