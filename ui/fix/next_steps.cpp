#include "ui/fix/next_steps.h"

namespace unknot {

NextSteps::NextSteps(const Source* source) : m_source(source) {
    setLayout(row({m_other, m_fix, m_back, m_report}));
    layout()->setContentsMargins({});
}

void NextSteps::showAfter(const PlanRequest& done, const Incident* incident) {
    const ScannedSnapshot& scanned = *m_source->scanned();
    const bool lasts = incident != nullptr && incident->lasts();
    const Offer* step = nullptr;
    for (const TopicPtr& topic : scanned.causes) {
        const Offer* offer = topic->suggestion();
        if (lasts && step == nullptr && offer != nullptr && incident->presentKeys.contains(topic->key) &&
            !offer->request.hasSameAimAs(done))
            step = offer;
    }
    const TopicPtr other = lasts ? nullptr : scanned.scan.nextAfter(done);
    m_fix->setVisible(step != nullptr);
    m_back->setVisible(lasts && step == nullptr);
    m_report->setVisible(incident != nullptr && !lasts);
    m_other->setVisible(other != nullptr);
    if (incident != nullptr) {
        m_incident = incident->id;
        m_ownTopic = incident->topicKey();
    }
    if (step != nullptr) {
        m_step = step->cheapest();
        m_fix->setText(inertCaption(Text::tr("Next: %1").with(step->invitation)));
    }
    if (other) {
        m_otherTopic = other->key;
        m_other->setText(inertCaption(Text::tr("Also open: %1").with(other->title)));
    }
}

} // namespace unknot
