#include "ui/session/source.h"

#include "core/model/stoppable_evidence.h"
#include "ui/session/last_findings.h"
#include "ui/session/remembered_rules.h"

namespace unknot {

Source::Source(std::shared_ptr<Cluster> cluster, const Launch& launch)
    : m_name(cluster->name()), m_launch(launch), m_cluster(std::move(cluster)) {
    m_rules = recallRules(m_name, true, m_launch);
    const Settings settings;
    m_settingsTrouble = settings.trouble();
    follow(settings.ofContext(m_name));
    connect(&m_pulse, &QTimer::timeout, this, &Source::poll);
    m_pulse.start(50);
}

Source::Source(QString name, const Loader& load, const Launch& launch) : m_name(std::move(name)), m_launch(launch) {
    m_rules = recallRules(m_name, false, m_launch);
    m_loading.start([load](const std::stop_token& stop) { return std::make_shared<const Dump>(load(stop)); },
                    [this](const std::shared_ptr<const Dump>& dump) {
                        m_file = {dump, &dump->snapshot};
                        m_problems = dump->problems;
                        m_health.state = Health::State::Live;
                        rescan();
                    },
                    [this](const Error& error) {
                        m_problems = {error.message()};
                        m_health.state = Health::State::Lost;
                        Q_EMIT statusChanged();
                    });
}

Source::~Source() {
    discardInBackground(std::move(m_file));
}

void Source::setRules(const RuleOptions& rules) {
    m_rules = rules;
    rescan();
    Q_EMIT rulesChanged();
    rememberRules(m_name, m_cluster != nullptr, rules);
}

void Source::dropChoices() {
    m_rules = m_rules.withoutChoices();
    rescan();
    Q_EMIT rulesChanged();
}

void Source::changeSettings(const std::function<void(ContextSettings&)>& change) {
    Settings settings;
    if (settings.trouble())
        throw Error(*settings.trouble());
    ContextSettings chosen = settings.ofContext(m_name); // The command line may have changed the others.
    change(chosen);
    follow(chosen);
    Q_EMIT statusChanged();
    settings.setForContext(m_name, chosen);
}

void Source::follow(const ContextSettings& chosen) {
    m_settings = chosen;
    m_cluster->setProduction(chosen.production);
    m_cluster->setPrometheus(chosen.prometheus);
    m_cluster->setReadOnly(m_launch.readOnly || chosen.readOnly);
    const QStringList& wanted = m_launch.namespaces.isEmpty() ? chosen.namespaces : m_launch.namespaces;
    if (std::exchange(m_followed, wanted) == wanted && m_view)
        return;
    m_view = endingInBackground(std::make_unique<LiveView>(m_cluster, wanted));
    m_scannedRevision = 0;
}

void Source::poll() {
    m_health = m_view->health();
    Q_EMIT statusChanged();
    if (m_scanning.isRunning() || m_view->revision() == 0 ||
        (m_sinceScanBegan.isValid() && !m_sinceScanBegan.hasExpired(m_restMs)))
        return;
    // Time alone changes verdicts: a timeout runs out, a token heals.
    const bool countsDown = m_scanned && std::ranges::any_of(m_scanned->causes, &Topic::countsDown);
    if (m_view->revision() != m_scannedRevision || hasLoaded() != isComplete() ||
        m_sinceScanBegan.hasExpired(countsDown ? 1000 : 10'000))
        rescan();
}

void Source::rescan() {
    if (!m_view && !m_file)
        return;
    m_scannedRevision = m_view ? m_view->revision() : 0;
    m_sinceScanBegan.start();
    m_scanning.start(
        [view = m_view, file = m_file, isComplete = hasLoaded(),
         request = ScanRequest{scope().namespaces, m_rules}](const std::stop_token& stop) {
            const auto snapshot = view ? std::make_shared<const Snapshot>(view->snapshot()) : file;
            auto scanned = std::make_unique<ScannedSnapshot>(ScannedSnapshot{
                snapshot, scan(*snapshot, StoppableEvidence(*snapshot, stop), request), {}, {}, isComplete});
            scanned->tally = Tally::of(scanned->scan);
            scanned->causes = scanned->scan.causes();
            return endingInBackground<const ScannedSnapshot>(std::move(scanned));
        },

        [this](const std::shared_ptr<const ScannedSnapshot>& scanned) {
            m_restMs = 2 * m_sinceScanBegan.elapsed(); // A busy cluster must not take a whole core.
            m_scanned = scanned;
            if (m_view)
                followUpScan();
            Q_EMIT scanChanged();
            Q_EMIT statusChanged();
        },
        [this](const Error& error) {
            m_problems = {error.message()};
            Q_EMIT statusChanged();
        });
}

void Source::followUpScan() {
    m_problems.clear();
    // What a finding rests on must be as live as the header says.
    std::set<Kind> kinds;
    for (const Finding& finding : m_scanned->scan.findings)
        kinds.insert(finding.object.kind);
    m_view->watchToo(kinds);
    if (isComplete())
        m_view->readAround(m_scanned->snapshot);
    for (const TopicPtr& topic : m_scanned->causes)
        keepLive(topic->diagram);

    const LastFindings last = LastFindings::of(m_scanned->scan, m_cluster->server(), scope().namespaces);
    const QString gist = wordsOf(last.pills()) + last.time.toString("HH:mm");
    if (isComplete() && std::exchange(m_remembered, gist) != gist)
        m_remembering.start(
            [last, name = m_name](const std::stop_token&) {
                last.remember(name);
                return true;
            },
            [](bool) {}, [](const Error&) {});
}

void Source::keepLive(const Diagram& diagram) {
    std::set<Kind> kinds;
    for (const Diagram::Node& node : diagram.nodes())
        kinds.insert(node.id.kind);
    if (m_view)
        m_view->watchToo(kinds);
}

Text Source::remarkOnAgeOf(const Diagram& diagram) const {
    for (const auto& [kind, age] : m_health.olderKinds)
        if (age > noticeableAge && std::ranges::any_of(diagram.nodes(), [&, kind = kind](const Diagram::Node& node) {
                return node.id.kind == kind;
            }))
            return Text::tr("The %1 objects shown here were last read %2 ago.").with(kind.name, roughly(age));
    return {};
}

std::optional<Text> Source::obstacleToConfirming() const {
    if (!m_cluster)
        return Text::tr("This plan was made from a file, so it cannot be applied.");
    if (m_cluster->isReadOnly())
        return m_settingsTrouble.value_or(Text::tr("%1 is open read-only.").with(m_name));
    if (m_health.state != Health::State::Live)
        return Text::tr("You cannot confirm a fix while %1 is not connected.").with(m_name);
    return std::nullopt;
}

} // namespace unknot
