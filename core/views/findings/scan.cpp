#include "core/views/findings/scan.h"

#include "core/fixes/remedies/registry.h"
#include "core/model/usage.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

Text besidesFindings(const Scan& scan, const RuleOptions& options) {
    const Unreported& unreported = scan.unreported;
    std::vector<Text> sentences;
    if (Text coverage = scan.coverage.inWords(); !coverage.isEmpty())
        sentences.push_back(std::move(coverage));
    if (unreported.downPods > 0)
        sentences.push_back(Text::tr("%n pod(s) {is|are} down or missing for reasons that Unknot does not report as "
                                     "findings, such as a crash of a pod that has no claim.",
                                     nullptr, unreported.downPods));
    if (unreported.youngWaits > 0)
        sentences.push_back(Text::tr("%n possible problem(s) {is|are} not counted yet: {it is|they are} new, under %1 "
                                     "old, or something is still starting.",
                                     nullptr, unreported.youngWaits)
                                .with(roughly(options.unbindAfter)));
    QStringList young;
    for (const ObjectId& id : unreported.young)
        young << id.label();
    if (unreported.youngWaits > 0 && scan.findings.empty())
        sentences.push_back(Text::tr("This is about %1.").with(someOf(young)));
    return Text::join(sentences, " ");
}

Text usageInWords(const Unreported& unreported) {
    const Text measured = Text::tr("Checked how full the disk is for %n claim(s).", nullptr, unreported.measuredClaims);
    Text unmeasured =
        Text::tr("For %n claim(s), it is unknown how full the disk is.", nullptr, unreported.unmeasuredClaims);
    if (unreported.measuredClaims > 0 && unreported.unmeasuredClaims > 0)
        return Text::join({measured, unmeasured}, " ");
    if (unreported.unmeasuredClaims > 0)
        return unmeasured;
    return unreported.measuredClaims > 0 ? measured : Text();
}

void addTo(Scan& scan, std::vector<Detected> causes, const Evidence& evidence) {
    for (auto& [topic, findings, subjects, hasAllOffers] : causes) {
        if (!hasAllOffers)
            std::ranges::transform(findings, std::back_inserter(subjects), &Finding::object);
        // What is made for this very object comes before what the detector offers for any.
        const std::vector<Offer> offers = offersFor(evidence, subjects);
        topic.offers.insert(topic.offers.begin(), offers.begin(), offers.end());
    }
    // Of one detector's findings, what can be fixed from here comes first.
    std::ranges::stable_sort(causes, std::greater{},
                             [](const Detected& each) { return each.findings.empty() ? 0 : each.topic.offers.size(); });
    for (Detected& cause : causes) {
        const auto topic = std::make_shared<const Topic>(std::move(cause.topic));
        if (cause.findings.empty())
            scan.overviews.push_back(topic);
        for (Finding& finding : cause.findings) {
            finding.topic = topic;
            scan.findings.push_back(std::move(finding));
        }
    }
}

} // namespace

TopicPtr Scan::nextAfter(const PlanRequest& done) const {
    for (const Finding& finding : findings)
        if (const Offer* next = finding.topic->suggestion(); next != nullptr && !next->request.hasSameAimAs(done))
            return finding.topic;
    return nullptr;
}

std::vector<TopicPtr> Scan::causes() const {
    std::vector<TopicPtr> topics;
    std::set<const Topic*> seen;
    for (const Finding& finding : findings)
        if (seen.insert(finding.topic.get()).second)
            topics.push_back(finding.topic);
    return topics;
}

Scan scan(const Snapshot& snapshot, const Evidence& claimEvidence, const ScanRequest& request) {
    Scan result{.unread = snapshot.unread(request.namespaces), .coverage = Coverage::of(snapshot, request.namespaces)};
    const Survey survey{snapshot, claimEvidence, request, result.unreported};
#define DETECTOR(name) addTo(result, detect::name(survey), claimEvidence);
#include "core/views/findings/detectors.inc"
#undef DETECTOR

    std::ranges::stable_sort(result.findings, std::less{}, [](const Finding& each) { return each.topic->severity(); });
    std::vector<UnreadKind> needed = result.unreported.unread;
    if (result.unreported.usageGap)
        needed.push_back({volumeUsage.kind, {}, *result.unreported.usageGap});
    if (result.unreported.pruneGap)
        needed.push_back({resources::argoApplications.kind, {}, *result.unreported.pruneGap});
    for (const UnreadKind& each : needed)
        if (std::ranges::count(result.unread, each.kind, &UnreadKind::kind) == 0)
            result.unread.push_back(each);
    result.besides = besidesFindings(result, request.options);

    int objects = 0;
    int pods = 0;
    for (const auto& [kind, store] : snapshot.stores()) {
        const auto covered = static_cast<int>(std::ranges::count_if(
            store.objects, [&](const ObjectPtr& object) { return request.covers(object->ns()); }));
        objects += covered;
        pods += kind == resources::pods.kind ? covered : 0;
    }
    result.checked = Text::tr("Checked %1 for being stuck, and %2 for stuck deletions and risky owner references.")
                         .with(Text::tr("%n pod(s)", nullptr, pods), Text::tr("%n object(s)", nullptr, objects));
    if (const Text usage = usageInWords(result.unreported); !usage.isEmpty())
        result.checked = Text::join({result.checked, usage}, " ");
    return result;
}

Text consequenceOfUnread(const Kind& kind) {
    using namespace resources;
    if (std::ranges::count(
            Resources{&attachments, &budgets, &quotas, &apiServices, &mutatingWebhooks, &validatingWebhooks}, kind,
            &Resource::kind) > 0)
        return Text::tr("anything that is stuck on one of these can go unnoticed");
    if (kind == volumeUsage.kind)
        return Text::tr("a full disk can go unnoticed");
    if (kind == argoApplications.kind)
        return Text::tr("a sync that will erase a disk can go unnoticed");
    if (kind == events.kind)
        return Text::tr("what a driver or a kubelet reports is unknown");
    const Resource* declared = known(kind);
    switch (declared != nullptr ? declared->need : Need::Ownership) {
    case Need::StuckPods:
        return Text::tr("stuck pods cannot be found");
    case Need::Unbind:
        return Text::tr("Unknot cannot confirm that any pod needs an unbind");
    case Need::Exemption:
        return Text::tr("any unbound claim in a pod's group blocks its unbind (Gate 3)");
    case Need::Pause:
        return Text::tr("it is unknown whether somebody has paused unbinds");
    case Need::SharedAccount:
        return Text::tr("a shared ServiceAccount can go unnoticed");
    case Need::Ownership:
    case Need::OnRequest:
        break;
    }
    return Text::tr("risky owner references among these can go unnoticed");
}

} // namespace unknot
