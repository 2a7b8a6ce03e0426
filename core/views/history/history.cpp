#include "core/views/history/history.h"

#include "core/views/history/following.h"

namespace unknot {

namespace {

Alarm alarmOf(const Incident& incident) {
    return {incident.alarmId(), incident.id, incident.title, incident.cause};
}

ClusterChange ofTheWatch(ClusterChange::Type type, const QDateTime& time, Text title, Text text) {
    return {.type = type,
            .time = time,
            .title = std::move(title),
            .text = std::move(text),
            .id = nameOf(type) + ' ' + time.toString(Qt::ISODateWithMs)};
}

} // namespace

FindingCounts FindingCounts::of(const Scan& scan, const ScanRequest& request) {
    FindingCounts counts{.namespaces = request.namespaces};
    for (const Finding& finding : scan.findings)
        ++counts.bySeverityAndCause[{nameOf(finding.severity()),
                                     finding.wait ? nameOf(finding.wait->cause) : finding.type().name}];
    std::set<Kind> kinds;
    for (const UnreadKind& each : scan.unread)
        kinds.insert(each.kind);
    counts.unreadKinds = countOf(kinds);
    return counts;
}

Alarm alarmOf(const ClusterChange& change, const History& history) {
    const Incident* incident = history.incident(change.incident);
    return incident != nullptr ? alarmOf(*incident) : Alarm{change.id, change.id, change.title, change.text};
}

ClusterChange History::beginWatch(const QDateTime& now, const QStringList& namespaces) {
    Text title = Text::tr("The history begins");
    std::vector<Text> sentences{Text::tr("Unknot began to watch this cluster. It does not know what happened before.")};
    if (lastSeen.isValid()) {
        title = Text::tr("Not watched for %1").with(roughly(ageAt(lastSeen, now)));
        sentences = {
            Text::tr("Unknot was not looking from %1 until %2. It compares the volumes with those that it last "
                     "saw, but misses whatever began and ended in between.")
                .with(timeInWords(lastSeen), timeInWords(now))};
    }
    if (!counts.namespaces.isEmpty() && counts.namespaces != namespaces)
        sentences.push_back(Text::tr("Before that, it watched only {namespace|the %n namespaces} %1.", nullptr,
                                     countOf(counts.namespaces))
                                .with(someOf(counts.namespaces)));
    if (!namespaces.isEmpty())
        sentences.push_back(
            Text::tr("It now watches only {namespace|the %n namespaces} %1.", nullptr, countOf(namespaces))
                .with(someOf(namespaces)));
    return changes.emplace_back(ofTheWatch(ClusterChange::Type::WatchStarted, now, title, Text::join(sentences, " ")));
}

ClusterChange History::loseWatch() {
    ClusterChange change =
        ofTheWatch(ClusterChange::Type::WatchLost, lastSeen, Text::tr("The cluster is not being watched"),
                   Text::tr("Unknot has lost the connection, and sees no changes until it is back."));
    change.urgency = ClusterChange::Urgency::Notify;
    return changes.emplace_back(std::move(change));
}

std::vector<ClusterChange> History::observe(const Observation& seen) {
    const QDateTime now = seen.snapshot.now();
    std::vector<ClusterChange> news;
    if (const Object* system = seen.snapshot.withId(resources::namespaces.id({}, "kube-system"))) {
        if (!systemNamespaceUid.isEmpty() && systemNamespaceUid != system->uid) {
            disks.clear();
            downNodes.clear();
            std::ranges::move(std::exchange(followed, {}), std::back_inserter(past));
            news.push_back(ofTheWatch(ClusterChange::Type::WatchStarted, now.addMSecs(1), Text::tr("Another cluster"),
                                      Text::tr("Another cluster now answers at this address. Unknot does not know "
                                               "what became of the earlier one and its volumes.")));
        }
        systemNamespaceUid = system->uid;
    }
    for (const std::vector<ClusterChange>& more :
         {compareNodes(downNodes, seen), newFixes(seen), compareDisks(disks, seen)})
        news.insert(news.end(), more.begin(), more.end());
    std::ranges::copy(news, std::back_inserter(changes));
    std::vector<const ClusterChange*> recent;
    for (const ClusterChange& change : std::as_const(changes))
        if (change.urgency != ClusterChange::Urgency::None && change.incident.isEmpty() &&
            change.time > now.addSecs(-3600))
            recent.push_back(&change);
    for (const ClusterChange& change : followIncidents(followed, unfinishedFixes, seen, downNodes, recent))
        changes << news.emplace_back(change);
    counts = FindingCounts::of(seen.scan, seen.request);
    lastSeen = now;
    forgetTheOld(now);
    return news;
}

std::vector<ClusterChange> History::newFixes(const Observation& seen) {
    std::vector<ClusterChange> made;
    const QDateTime told = lastFix;
    for (const RecordedFix& fix : seen.fixes) {
        lastFix = std::max(lastFix, fix.closed);
        if (lastSeen.isValid() && fix.closed.isValid() && (!told.isValid() || fix.closed > told))
            made.push_back({.type = ClusterChange::Type::Fix,
                            .time = fix.closed,
                            .object = fix.target,
                            .title = Text::tr("Fix: %1").with(fix.subject),
                            .text = fix.result,
                            .id = "fix " + fix.record,
                            .record = fix.record});
    }
    return made;
}

void History::forgetTheOld(const QDateTime& now) {
    const auto settled =
        std::ranges::stable_partition(followed, [&](const Incident& each) { return !isSettled(each, now); });
    std::ranges::move(settled, std::back_inserter(past));
    followed.erase(settled.begin(), settled.end());

    const QDateTime limit = now.addDays(-mostDays);
    while (!past.isEmpty() && (past.size() > mostIncidents || past.constFirst().lastSeen < limit))
        quietUntil.remove(past.takeFirst().alarmId());
    // A loss that nobody has acknowledged goes last, and never for its age.
    qsizetype index = 0;
    while (index < changes.size() && (changes.size() > mostChanges || changes.at(index).time < limit)) {
        if (isRed(changes.at(index)))
            ++index;
        else
            quietUntil.remove(changes.takeAt(index).id);
    }
    while (changes.size() > mostChanges)
        changes.removeFirst();
}

std::vector<Alarm> History::wake(const QDateTime& now) {
    std::vector<Alarm> woken;
    for (const Incident& incident : followed) {
        const QDateTime until = quietUntil.value(incident.alarmId());
        if (!until.isValid() || until > now)
            continue;
        quietUntil.remove(incident.alarmId());
        if (incident.isUrgent())
            woken.push_back(alarmOf(incident));
    }
    return woken;
}

std::vector<Alarm> History::alarms(const ScanRequest& request) const {
    std::vector<Alarm> all;
    for (const ClusterChange& change : changes)
        if (isRed(change) && request.covers(change.claim.ns))
            all.push_back(alarmOf(change, *this));
    for (const Incident& incident : followed)
        if (incident.isUrgent() && !quietUntil.contains(incident.alarmId()) && request.covers(incident.ns))
            all.push_back(alarmOf(incident));
    return all;
}

const Incident* History::incident(const QString& id) const {
    if (id.isEmpty())
        return nullptr;
    if (const auto found = std::ranges::find(followed, id, &Incident::id); found != followed.end())
        return &*found;
    const auto found = std::ranges::find(past, id, &Incident::id);
    return found != past.end() ? &*found : nullptr;
}

const Incident* History::incidentOfTopic(const QString& key) const {
    const auto found = std::ranges::find_if(followed, [&](const Incident& each) { return each.keys.contains(key); });
    return found != followed.end() ? &*found : nullptr;
}

const Incident* History::incidentOfFix(const PlanRequest& request) const {
    const Incident* best = nullptr;
    for (const Incident& each : followed)
        if (each.isAbout(request.ns, request.name.split(',', Qt::SkipEmptyParts)) &&
            (best == nullptr || std::pair(!each.lasts(), each.severity) < std::pair(!best->lasts(), best->severity)))
            best = &each;
    return best;
}

const Incident* History::incidentWith(const ClusterChange& change) const {
    const std::vector<const Incident*> all = incidents({});
    const auto found = std::ranges::find_if(all, [&](const Incident* each) { return each->includes(change); });
    return found != all.end() ? *found : nullptr;
}

std::vector<const Incident*> History::incidents(const ScanRequest& request) const {
    std::vector<const Incident*> all;
    all.reserve(followed.size() + past.size());
    for (const Incident& each : followed)
        all.push_back(&each);
    for (const Incident& each : past)
        all.push_back(&each);
    std::erase_if(all, [&](const Incident* each) { return !request.covers(each->ns); });
    std::ranges::stable_sort(all, std::greater{}, &Incident::began);
    return all;
}

const ClusterChange* History::change(const QString& id) const {
    const auto found = std::ranges::find(changes, id, &ClusterChange::id);
    return found != changes.end() ? &*found : nullptr;
}

std::vector<const ClusterChange*> History::latest(const ScanRequest& request, size_t most) const {
    std::vector<const ClusterChange*> found;
    for (const ClusterChange& each : changes)
        if (request.covers(each.object.ns) && request.covers(each.claim.ns))
            found.push_back(&each);
    std::ranges::reverse(found);
    std::ranges::stable_sort(found, std::greater{}, &ClusterChange::time);
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace unknot
