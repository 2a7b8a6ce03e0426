#include "core/views/history/following.h"

#include "core/rules/claims/fullness.h"
#include "core/views/history/fate_of_data.h"

#include <QCryptographicHash>

namespace unknot {

namespace {

/// A trouble that comes back within this time is the same incident, as with a pod that keeps crashing.
constexpr std::chrono::minutes relapse(5);

constexpr std::chrono::seconds ordinaryDeletion(40);

/// One cause of a scan.
struct Sign {
    const Topic* topic = nullptr;
    std::vector<const Finding*> findings;
};

std::vector<Sign> signsIn(const Scan& scan) {
    std::vector<Sign> signs;
    std::map<const Topic*, size_t> places;
    for (const Finding& finding : scan.findings) {
        const auto [place, isNew] = places.try_emplace(finding.topic.get(), signs.size());
        if (isNew)
            signs.push_back({finding.topic.get()});
        signs[place->second].findings.push_back(&finding);
    }
    return signs;
}

QString idFor(const QString& key, const QDateTime& began) {
    return Incident::idPrefix + began.toUTC().toString("yyyyMMdd-HHmmss-") +
           QString::fromLatin1(QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex().left(6));
}

bool isPartOf(const RecordedFix& fix, const Incident& incident) {
    constexpr int clockSkew = 5;
    return fix.opened >= incident.began.addSecs(-clockSkew) && incident.isAbout(fix.target.ns, fix.names);
}

class IncidentTracker {
public:
    IncidentTracker(std::vector<Incident>& incidents, FirstSights& unfinished, const Observation& seen,
                    const DownNodes& nodes)
        : m_incidents(incidents), m_unfinished(unfinished), m_seen(seen), m_nodes(nodes), m_now(seen.snapshot.now()) {
        for (const UnreadKind& each : seen.scan.unread)
            m_unread << each.kind.qualified();
    }

    std::vector<ClusterChange> run(const std::vector<const ClusterChange*>& recent) && {
        for (size_t index = 0; index < m_incidents.size(); ++index) {
            const Incident& incident = m_incidents[index];
            for (const QString& key : incident.keys)
                m_byKey[key] = index;
            for (const Downtime& each : incident.downtimes)
                if (each.lasts())
                    m_byPod[each.pod] = index;
        }
        const std::vector<Sign> signs = signsIn(m_seen.scan);
        const FirstSights earlier = std::exchange(m_unfinished, {});
        for (const Sign& sign : signs)
            if (sign.topic->type->name.startsWith("unfinished-"))
                m_unfinished[sign.topic->key] =
                    sign.topic->severity() == Severity::Hygiene ? m_now : earlier.value(sign.topic->key, m_now);
        std::map<size_t, std::vector<const Sign*>> shown;
        for (const Sign& sign : signs)
            if (const auto index = incidentFor(sign))
                shown[*index].push_back(&sign);
        for (size_t index = 0; index < m_incidents.size(); ++index)
            if (m_seen.request.covers(m_incidents[index].ns))
                follow(m_incidents[index], shown[index], recent);
        return std::move(m_changes);
    }

private:
    /// A scan lists some things at once that are part of any start or deletion. They count once they have lasted.
    [[nodiscard]] bool counts(const Sign& sign) const {
        const Topic& topic = *sign.topic;
        const auto hasLasted = [this](const Finding* each) {
            return !m_seen.scan.unreported.young.contains(each->object);
        };
        // A fix that runs has its own half-done steps.
        if (topic.severity() == Severity::Hygiene || std::ranges::none_of(sign.findings, hasLasted) ||
            (topic.severity() == Severity::Hazard && std::ranges::any_of(m_seen.fixes, &RecordedFix::isRunning)))
            return false;
        // Somebody may be in the middle of that fix, on any computer.
        if (m_unfinished.contains(topic.key))
            return ageAt(m_unfinished.value(topic.key), m_now) >= ordinaryDeletion;
        if (topic.severity() != Severity::DataAtRisk || !topic.since.isValid())
            return true;
        const auto isHeldByARunningPod = [this](const Finding* each) {
            const bool isHeld = each->wait && each->wait->cause == Cause::HeldByPod;
            const Pod* pod = isHeld ? m_seen.get<Pod>(each->wait->root.ns, each->wait->root.name) : nullptr;
            return pod != nullptr && pod->isLive();
        };
        return ageAt(topic.since, m_now) >= std::min<Duration>(m_seen.request.options.unbindAfter, ordinaryDeletion) ||
               std::ranges::any_of(sign.findings, isHeldByARunningPod);
    }

    std::optional<size_t> incidentFor(const Sign& sign) {
        if (const auto known = m_byKey.find(sign.topic->key); known != m_byKey.end()) {
            Incident& incident = m_incidents[known->second];
            if (incident.lasts() || sign.topic->severity() >= Severity::Hazard ||
                ageAt(incident.ended, m_now) < relapse)
                return known->second;
            incident.keys.removeAll(sign.topic->key);
        }
        for (const Finding* finding : sign.findings)
            if (const auto known = m_byPod.find(finding->object); known != m_byPod.end())
                return known->second;
        if (!counts(sign))
            return std::nullopt;
        m_incidents.push_back({.ns = sign.topic->ns, .began = m_now, .noticed = m_now});
        return m_incidents.size() - 1;
    }

    void follow(Incident& incident, const std::vector<const Sign*>& signs,
                const std::vector<const ClusterChange*>& recent) {
        const bool wasShown = !incident.presentKeys.isEmpty();
        incident.presentKeys.clear();
        for (const Sign* sign : signs)
            incident.presentKeys << sign->topic->key;
        incident.keys << incident.presentKeys;
        incident.keys.removeDuplicates();
        // The most harmful comes first.
        const Severity present = signs.empty() ? Severity::Hygiene : signs.front()->topic->severity();
        const bool isBack = !incident.lasts() && !signs.empty() && counts(*signs.front()) &&
                            (present <= Severity::DataAtRisk || (!wasShown && incident.downtimes.empty()));
        if (incident.lasts() || isBack)
            for (const Sign* sign : signs)
                absorb(*sign, incident);
        if (!signs.empty() && (incident.id.isEmpty() || isBack || (incident.lasts() && present < incident.severity)))
            open(incident, *signs.front());
        incident.lastSeen = m_now;
        addFixes(incident);
        noteFateOfData(incident, m_seen, recent);
        endDowntimes(incident.downtimes, m_seen);
        noteWhatIsLeft(incident, signs);
        // What remains once its pods are Ready is left to do, unless data is at risk.
        const bool isOver =
            signs.empty() ? isSureToBeOver(incident) : !incident.downtimes.empty() && present >= Severity::Hazard;
        if (!incident.lasts() || !isOver || !incident.podsDown().isEmpty())
            return;
        const std::vector<Text> erasures = pendingErasures(incident, m_seen);
        std::ranges::copy(erasures, std::back_inserter(incident.leftToDo));
        if (erasures.empty())
            resolve(incident);
    }

    [[nodiscard]] const DownNode* downNodeOf(const Finding& finding) const {
        if (!finding.wait || finding.wait->root.kind != resources::nodes.kind)
            return nullptr;
        const auto known = m_nodes.find(finding.wait->root.name);
        return known != m_nodes.end() ? &known->second : nullptr;
    }

    void absorb(const Sign& sign, Incident& incident) {
        incident.unreadKinds = m_unread;
        if (sign.topic->ns != incident.ns)
            incident.ns.clear();
        if (sign.topic->since.isValid())
            incident.began = std::min(incident.began, sign.topic->since);
        for (const Diagram::Node& node : sign.topic->diagram.nodes())
            incident.objects.insert(node.id);
        std::map<ObjectId, const DownNode*> pods;
        std::set<QString> downNodes;
        for (const Finding* finding : sign.findings) {
            incident.victims.insert(finding->object);
            incident.objects.insert(finding->object);
            incident.restsOnUsage = incident.restsOnUsage || (finding->wait && finding->wait->cause == Cause::DiskFull);
            const DownNode* node = downNodeOf(*finding);
            if (finding->object.kind == resources::pods.kind && finding->severity() == Severity::Outage)
                pods[finding->object] = node;
            if (node == nullptr || !downNodes.insert(finding->wait->root.name).second)
                continue;
            incident.began = std::min(incident.began, node->since);
            incident.objects.insert(finding->wait->root);
            // Those without a claim are no finding, and are just as down.
            for (const Pod* pod : m_seen.snapshot.list<Pod>({.node = finding->wait->root.name}).items)
                if (isOfAMovableWorkload(*pod) && m_seen.request.covers(pod->ns()))
                    pods[pod->id] = node;
        }
        addDowntimes(pods, incident);
    }

    /// A DaemonSet's pod and a static one belong to their node, and a Job's has no time to be up.
    static bool isOfAMovableWorkload(const Pod& pod) {
        const Kind owner = pod.controller() != nullptr ? pod.controller()->kind : Kind();
        return !pod.hasFinished() && owner != resources::daemonSets.kind && owner != resources::nodes.kind &&
               owner != resources::jobs.kind;
    }

    void addDowntimes(std::map<ObjectId, const DownNode*> pods, Incident& incident) const {
        std::map<ObjectId, QDateTime> lastUp;
        for (const Downtime& each : incident.downtimes) {
            const Pod* pod = m_seen.get<Pod>(each.pod.ns, each.pod.name);
            const bool wasReplaced = each.successor != each.pod.name && pod != nullptr && pod->uid == each.uid;
            if (each.lasts() || wasReplaced)
                pods.erase(each.pod);
            lastUp[each.pod] = each.until;
        }
        for (const auto& [id, node] : pods) {
            const Pod* pod = m_seen.get<Pod>(id.ns, id.name);
            if (pod != nullptr && isUp(m_seen, *pod))
                continue;
            const bool isAgain = lastUp.contains(id);
            Downtime downtime =
                Downtime::of(m_seen, id, isAgain && node != nullptr && node->since < lastUp[id] ? nullptr : node,
                             isAgain ? m_now : incident.began);
            downtime.from = std::max(downtime.from, lastUp[id]);
            incident.began = std::min(incident.began, downtime.from);
            incident.objects.insert({id, downtime.workload});
            if (pod != nullptr)
                for (const QString& claim : claimsOf(*pod))
                    incident.objects.insert(resources::claims.id(id.ns, claim));
            incident.downtimes.push_back(std::move(downtime));
        }
    }

    void open(Incident& incident, const Sign& sign) {
        const Topic& topic = *sign.topic;
        const bool isNew = incident.id.isEmpty();
        const bool isNews = isNew || topic.severity() < incident.severity;
        Text text = topic.headline;
        if (!isNew)
            text = (isNews ? Text::tr("It has got worse: %1") : Text::tr("It is back: %1")).with(text);
        if (isNew) {
            const Finding& first = *sign.findings.front();
            incident.id = idFor(topic.key, incident.began);
            incident.root = first.wait ? first.wait->root : first.object;
        }
        if (isNews) {
            incident.title = topic.title;
            incident.cause = topic.headline;
            incident.severity = topic.severity();
        }
        incident.ended = {};
        incident.ending = {};
        addChange(ClusterChange::Type::IncidentOpened, incident, m_now, incident.title, text).urgency =
            isNews && incident.severity <= Severity::DataAtRisk ? ClusterChange::Urgency::Notify
                                                                : ClusterChange::Urgency::None;
    }

    ClusterChange& addChange(ClusterChange::Type type, const Incident& incident, const QDateTime& time, Text title,
                             Text text) {
        return m_changes.emplace_back(
            ClusterChange{.type = type,
                          .time = time,
                          .object = incident.root,
                          .title = std::move(title),
                          .text = std::move(text),
                          .id = nameOf(type) + ' ' + incident.alarmId() + ' ' + m_now.toString(Qt::ISODateWithMs),
                          .incident = incident.id,
                          .severity = incident.severity});
    }

    void addFixes(Incident& incident) const {
        for (const RecordedFix& fix : m_seen.fixes) {
            if (incident.records.contains(fix.record) || !isPartOf(fix, incident))
                continue;
            incident.records << fix.record;
            incident.fixes << fix.subject;
        }
    }

    void noteWhatIsLeft(Incident& incident, const std::vector<const Sign*>& signs) const {
        incident.leftToDo.clear();
        for (const Sign* sign : signs)
            incident.leftToDo.push_back(Text::join({sign->topic->headline, sign->topic->advice}, " "));
        if (const Node* node = m_seen.get<Node>({}, incident.root.name);
            node != nullptr && node->id == incident.root && node->isFenced() && node->isDown())
            incident.leftToDo.push_back(
                Text::tr("Node %1 is still fenced. Unfence it when it is back, or delete it.").with(node->name()));
    }

    /// A finding is also absent when what it rests on was not read, or when its wait has begun anew.
    [[nodiscard]] bool isSureToBeOver(const Incident& incident) const {
        std::set<std::pair<Kind, QString>> bearing{{resources::nodes.kind, {}}};
        for (const ObjectId& id : incident.objects) {
            bearing.emplace(id.kind, id.ns);
            if (!id.ns.isEmpty())
                bearing.emplace(resources::pods.kind, id.ns);
        }
        // What is missing only in other namespaces does not bear on it.
        const auto isNewlyUnread = [&](const auto& each) {
            const auto& [kind, ns] = each;
            return m_unread.contains(kind.qualified()) && !incident.unreadKinds.contains(kind.qualified()) &&
                   !m_seen.hasRead(kind, ns);
        };
        const auto isInDoubt = [&](const ObjectId& id) {
            if (m_seen.scan.unreported.young.contains(id) || !m_seen.hasRead(id.kind, id.ns))
                return true;
            const Claim* claim = id.kind == resources::claims.kind ? m_seen.get<Claim>(id.ns, id.name) : nullptr;
            return claim != nullptr && incident.restsOnUsage && !Fullness::of(m_seen.snapshot, *claim).usage;
        };
        return std::ranges::none_of(bearing, isNewlyUnread) && std::ranges::none_of(incident.victims, isInDoubt);
    }

    [[nodiscard]] Text whatBecameOfItsObjects(const Incident& incident) const {
        QStringList gone;
        for (const Downtime& each : incident.downtimes) {
            const auto cameBackLater = [&](const Downtime& other) {
                return other.workload == each.workload && other.from >= each.until && !other.successor.isEmpty();
            };
            if (each.successor.isEmpty() && std::ranges::none_of(incident.downtimes, cameBackLater))
                gone << each.pod.name;
        }
        const Text lasted = roughly(ageAt(incident.began, incident.ended));
        if (!incident.downtimes.empty() && gone.isEmpty())
            return Text::tr("The pods are Ready again, after %1.").with(lasted);
        if (incident.downtimes.empty())
            for (const ObjectId& id : incident.victims)
                if (m_seen.isAbsent(id))
                    gone << id.label();
        if (gone.isEmpty())
            return Text::tr("A scan no longer finds it, after %1.").with(lasted);
        return Text::tr("It ended after %1, because this has finished or no longer exists: %2.")
            .with(lasted, someOf(gone));
    }

    void resolve(Incident& incident) {
        incident.ended = incident.downtimes.empty()
                             ? m_now
                             : std::ranges::max(incident.downtimes, std::less{}, &Downtime::until).until;
        incident.endNoticed = m_now;
        std::vector<Text> sentences;
        if (!incident.lostClaims.isEmpty())
            sentences.push_back(
                Text::tr("%n claim(s) no longer {has its|have their} data: %1.", nullptr, countOf(incident.lostClaims))
                    .with(someOf(incident.lostClaims)));
        for (const auto& [name, doubt] : incident.doubts)
            sentences.push_back(doubt);
        sentences.push_back(whatBecameOfItsObjects(incident));
        sentences.push_back(incident.fixes.isEmpty() ? Text::tr("No fix was made from this computer.")
                                                     : Text::tr("Fixes: %1.").with(someOf(incident.fixes)));
        incident.ending = Text::join(std::move(sentences), " ");
        addChange(ClusterChange::Type::IncidentResolved, incident, std::max(incident.ended, incident.noticed),
                  Text::tr("This is over: \"%1\"").with(incident.title), incident.ending);
    }

    std::vector<Incident>& m_incidents;
    FirstSights& m_unfinished;
    const Observation& m_seen;
    const DownNodes& m_nodes;
    const QDateTime m_now;
    QStringList m_unread;
    std::map<QString, size_t> m_byKey;
    std::map<ObjectId, size_t> m_byPod; // Those that are down.
    std::vector<ClusterChange> m_changes;
};

} // namespace

std::vector<ClusterChange> followIncidents(std::vector<Incident>& incidents, FirstSights& unfinished,
                                           const Observation& seen, const DownNodes& nodes,
                                           const std::vector<const ClusterChange*>& recent) {
    return IncidentTracker(incidents, unfinished, seen, nodes).run(recent);
}

bool isSettled(const Incident& incident, const QDateTime& now) {
    return !incident.lasts() && incident.presentKeys.isEmpty() && ageAt(incident.ended, now) > relapse;
}

} // namespace unknot
