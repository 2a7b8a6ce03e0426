#pragma once

#include "core/model/pod_template.h"
#include "core/rules/scheduling/incoming_pod.h"
#include "core/rules/scheduling/webhooks.h"

namespace unknot {

/// Whether the API server would create a pod again, by Pod Security, LimitRanges, webhooks and admission policies. A
/// dry run would tell better, but needs the right to create pods. What it cannot judge becomes a doubt.
class PodAdmission {
public:
    /// Whether a pod that serves a webhook now, or its replacement, will be there to answer.
    using WillAnswer = std::function<bool(const Pod& backend)>;

    PodAdmission(const Evidence& evidence, Doubts& doubts) : m_evidence(evidence), m_doubts(doubts) {}

    /// Why it is refused, if it is. Otherwise `pod` gets the requests that it would have. `podTemplate` is null if the
    /// pod's template is not known.
    std::optional<Text> admit(IncomingPod& pod, const PodTemplate* podTemplate, const WillAnswer& willAnswer);
    /// The pods that answer for the webhooks which must admit the pods of this namespace.
    std::vector<const Pod*> backendsFor(const QString& ns);

private:
    struct Webhooks {
        std::vector<AskedWebhook> asked;
        std::vector<std::vector<const Pod*>> backends; // For each. None also where they are not known.
    };

    std::optional<Text> refusalByPodSecurity(const ObjectId& pod, const PodTemplate* podTemplate);
    /// By a LimitRange, or by a quota that it does not state its figures for.
    std::optional<Text> refusalOfResources(IncomingPod& pod, const PodTemplate* podTemplate);
    // `created` is the pod itself, its binding or its claims.
    std::optional<Text> refusalByWebhooks(const IncomingPod& pod, const Resource& created,
                                          const WillAnswer& willAnswer);
    void doubtPolicies(const IncomingPod& pod, const Resource& created);
    const Webhooks& webhooksOf(const QString& ns, const Resource& created);

    const Evidence& m_evidence;
    Doubts& m_doubts;
    std::map<std::pair<QString, QString>, Webhooks> m_webhooks; // By namespace and what is created.
};

} // namespace unknot
