#pragma once

#include "ui/common/widgets.h"
#include "ui/session/requests.h"
#include "ui/session/source.h"

namespace unknot {

/// Acknowledges or snoozes a topic's alarm, and leads to its report. It is hidden for a topic without a history.
class IncidentBar : public QWidget {
public:
    IncidentBar(Source* source, Requests* requests);

    void showFor(const QString& topicKey);

private:
    Source* m_source;
    QString m_alarm;
    QString m_subject;
    QLabel* m_quiet = makeLabel("quiet", {}, Emphasis::Muted);
    QPushButton* m_acknowledge =
        makeButton("acknowledge", Text::tr("Acknowledge"), [this] { m_source->keepQuiet(m_alarm); });
    QPushButton* m_snooze =
        makeButton("snooze", Text::tr("Snooze 1 h"), [this] { m_source->keepQuiet(m_alarm, std::chrono::hours(1)); });
};

} // namespace unknot
