#pragma once

#include "core/rules/scheduling/doubts.h"
#include "ui/session/requests.h"
#include "ui/session/source.h"

#include <QWidget>

namespace unknot {

enum class Place { Clusters, Incidents, Ownership, Storage, Nodes, History, Audit };

/// A place that works something out from each new scan, but only while it is shown.
class SurveyPlace : public QWidget {
protected:
    SurveyPlace(Source* source, Requests* requests);

    /// Starts `m_surveying`, and calls `catchUp` when that is done.
    virtual void survey(const std::shared_ptr<const ScannedSnapshot>& scanned) = 0;
    void catchUp();
    /// Catches up only after that time.
    void restFor(Duration time) { m_resting.start(time); }
    /// So that it surveys again when it is next shown.
    void forgetSurvey();
    void showEvent(QShowEvent* event) override;

    Source* m_source;
    Requests* m_requests;
    Job m_surveying;

private:
    std::weak_ptr<const ScannedSnapshot> m_surveyed;
    QTimer m_resting;
};

/// Empty if there are none.
Text describeDoubts(const Doubts& doubts);

} // namespace unknot
