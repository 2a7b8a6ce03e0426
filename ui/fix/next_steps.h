#pragma once

#include "ui/common/widgets.h"
#include "ui/session/source.h"

namespace unknot {

/// The buttons after a fix that is done. While its incident lasts, they lead to no other.
class NextSteps : public QWidget {
    Q_OBJECT
public:
    explicit NextSteps(const Source* source);

    /// `incident` is null if the fix was for none.
    void showAfter(const PlanRequest& done, const Incident* incident);

Q_SIGNALS:
    void fixWanted(const unknot::PlanRequest& request);
    void topicWanted(const QString& key);
    void reportWanted(const QString& incidentId);

private:
    const Source* m_source;
    PlanRequest m_step;
    QString m_ownTopic;
    QString m_otherTopic;
    QString m_incident;
    QPushButton* m_other = makeButton("next", {}, [this] { Q_EMIT topicWanted(m_otherTopic); });
    QPushButton* m_fix = makePrimary(makeButton("nextStep", {}, [this] { Q_EMIT fixWanted(PlanRequest(m_step)); }));
    QPushButton* m_back = makePrimary(
        makeButton("toIncident", Text::tr("Back to the incident"), [this] { Q_EMIT topicWanted(m_ownTopic); }));
    QPushButton* m_report = makePrimary(
        makeButton("incidentReport", Text::tr("The incident's report"), [this] { Q_EMIT reportWanted(m_incident); }));
};

} // namespace unknot
