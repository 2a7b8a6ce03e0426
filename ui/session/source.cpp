#include "ui/session/source.h"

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
    m_pulse.start(250);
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
    if (std::exchange(m_followed, wanted) == wanted && m_watcher)
        return;
    const auto listener = [this, number = ++m_watchersMade, post = uiThreadPoster(this)](Watcher::Update update) {
        post([this, number, boxed = std::make_shared<Watcher::Update>(std::move(update))] {
            if (number == m_watchersMade)
                take(std::move(*boxed));
        });
    };
    m_watcher = endingInBackground(std::make_unique<Watcher>(m_cluster, wanted, m_rules, listener));
}

void Source::poll() {
    m_health = m_watcher->view().health();
    Q_EMIT statusChanged();
}

void Source::take(Watcher::Update update) {
    m_history = update.history;
    m_historyTopics = HistoryTopics::of(*m_history, request());
    m_lag = update.lag;
    m_historyTrouble = update.historyTrouble;
    m_health = m_watcher->view().health();
    if (update.failure)
        m_problems = {*update.failure};
    if (update.scanned) {
        m_scanned = endingInBackground<const ScannedSnapshot>(std::move(update.scanned));
        m_problems.clear();
        rememberFindings();
    }
    Q_EMIT historyChanged();
    if (m_scanned)
        Q_EMIT scanChanged();
    Q_EMIT statusChanged();
    if (!update.alarms.empty())
        Q_EMIT alarmed(update.alarms);
}

void Source::rescan() {
    if (m_watcher)
        m_watcher->setRules(m_rules);
    if (!m_file)
        return;
    m_scanning.start(
        [file = m_file, asked = request()](const std::stop_token& stop) {
            return endingInBackground<const ScannedSnapshot>(ScannedSnapshot::of(file, asked, true, stop));
        },
        [this](const std::shared_ptr<const ScannedSnapshot>& scanned) {
            m_scanned = scanned;
            Q_EMIT scanChanged();
            Q_EMIT statusChanged();
        },
        [this](const Error& error) {
            m_problems = {error.message()};
            Q_EMIT statusChanged();
        });
}

QDateTime Source::sinceOf(const Topic& topic) const {
    const Incident* incident = m_history->incidentOfTopic(topic.key);
    return incident != nullptr && incident->lasts() && topic.since.isValid() ? incident->began : topic.since;
}

void Source::keepQuiet(const QString& alarm, std::optional<Duration> snooze) {
    m_watcher->keepQuiet(alarm, snooze ? m_cluster->serverTime().addDuration(*snooze) : QDateTime());
}

void Source::rememberFindings() {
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
    if (m_watcher)
        m_watcher->view().watchToo(kinds);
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
