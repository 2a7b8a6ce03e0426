#pragma once

#include "core/rules/consequences/forecast.h"
#include "core/rules/scheduling/pod_admission.h"

namespace unknot {

/// Whether the API server creates the replacements of a forecast. What it cannot judge goes into the pod doubts.
class Creation {
public:
    Creation(const ForecastInput& input, Forecast& forecast)
        : m_input(input), m_evidence(input.evidence), m_forecast(forecast), m_doubts(forecast.podDoubts),
          m_admission(input.cluster(), m_doubts) {}

    /// Why the replacement of `pod` is refused, if it is. Otherwise `incoming` gets what its template and admission
    /// add. `set` is its StatefulSet, if it has one.
    std::optional<Text> refusalOf(const Pod& pod, const StatefulSet* set, IncomingPod& incoming);
    /// The others are admitted only once the pods of their webhooks are back.
    void putWebhooksFirst(std::vector<const Pod*>& pods);

private:
    std::optional<Text> refusalByAdmission(const Pod& pod, const StatefulSet* set, IncomingPod& incoming);
    std::optional<Text> refusalByQuotas(const Pod& pod, const IncomingPod& incoming);
    std::optional<Text> refusalByClasses(const Object& pod, bool changesRequests);
    void doubtQuotas(const Pod& pod, bool mayChangeLimits);
    bool hasRefusedReplicaSet(const QString& ns);

    const ForecastInput& m_input;
    const Evidence& m_evidence;
    const Forecast& m_forecast;
    Doubts& m_doubts;
    PodAdmission m_admission;
    std::map<QString, Amounts> m_growth;            // Of the requests, by namespace.
    std::map<QString, bool> m_hasRefusedReplicaSet; // By namespace.
};

} // namespace unknot
