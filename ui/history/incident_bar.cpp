#include "ui/history/incident_bar.h"

namespace unknot {

IncidentBar::IncidentBar(Source* source, Requests* requests) : m_source(source) {
    m_quiet->setWordWrap(false);
    m_quiet->setMinimumWidth(0);
    setLayout(row({m_quiet, m_acknowledge, m_snooze,
                   makeIconButton("showHistory", Glyph::Clock, Text::tr("Its history and report"),
                                  [this, requests] { Q_EMIT requests->history(m_subject); })}));
    layout()->setContentsMargins({});
    hide();
}

void IncidentBar::showFor(const QString& topicKey) {
    const History& history = *m_source->history();
    const Incident* incident = history.incidentOfTopic(topicKey);
    const ClusterChange* loss = incident == nullptr && m_source->cluster() ? history.change(topicKey) : nullptr;
    setVisible(incident != nullptr || loss != nullptr);
    if (isHidden())
        return;
    m_alarm = incident != nullptr ? incident->alarmId() : loss->id;
    m_subject = incident != nullptr ? incident->id : loss->id;
    const bool isUrgent = loss != nullptr || incident->isUrgent();
    const bool isQuiet = history.quietUntil.contains(m_alarm);
    const QDateTime until = history.quietUntil.value(m_alarm);
    m_acknowledge->setVisible(isUrgent && (!isQuiet || until.isValid()));
    m_snooze->setVisible(isUrgent && !isQuiet && loss == nullptr);
    m_quiet->setVisible(isUrgent && isQuiet);
    setText(m_quiet, until.isValid() ? Text::tr("Snoozed until %1").with(until.toUTC().toString("HH:mm 'UTC'"))
                                     : Text::tr("Acknowledged"));
}

} // namespace unknot
