#include "ui/session/status_header.h"

#include "ui/session/badges.h"

namespace unknot {

namespace {

Text roundedUp(Duration age, int seconds) {
    const Duration step = std::chrono::seconds(seconds);
    return roughly(step * ((age + step - Duration(1)) / step));
}

} // namespace

StatusHeader::StatusHeader(Source* source, QLayout* tools) : m_source(source) {
    auto* insecure = new Banner("insecure");
    m_busy->setFixedWidth(80);
    m_state->setWordWrap(false);
    auto* history = new Banner("historyTrouble");
    setLayout(column({row({m_name, m_light, m_state, m_busy, {}, tools}), insecure, m_outdated, m_trouble, history}));
    connect(source, &Source::historyChanged, history, [source, history, said = QString()]() mutable {
        if (const Text& trouble = source->historyTrouble(); std::exchange(said, trouble.english()) != trouble.english())
            history->report(Tone::Warning, trouble);
    });
    layout()->setContentsMargins({});
    if (source->cluster() && source->cluster()->config().endpoint.insecure)
        insecure->say(
            Tone::Bad,
            Text::tr("WARNING: %1 sets insecure-skip-tls-verify. Anybody on the network path can pose as this cluster.")
                .with(source->name()));
    connect(source, &Source::statusChanged, this, &StatusHeader::refresh);
    refresh();
}

void StatusHeader::addLoginOutput(const QString& output) {
    constexpr qsizetype mostShown = 600;
    m_loginOutput = (m_loginOutput + output).right(mostShown);
}

void StatusHeader::offerToReconnect(const std::function<void()>& reconnect) {
    m_outdated->say(
        Tone::Warning,
        Text::tr("The kubeconfig of %1 has changed. This tab still uses the old version.").with(m_source->name()),
        {{"reconnect", Text::tr("Reconnect"), reconnect}});
}

Text StatusHeader::state() const {
    const Health& health = m_source->health();
    const auto& scanned = m_source->scanned();
    if (!m_source->cluster())
        return scanned ? Text::tr("As of %1").with(scanned->snapshot->now().toUTC().toString("yyyy-MM-dd HH:mm 'UTC'"))
               : health.state == Health::State::Lost ? Text::tr("Not loaded")
                                                     : Text::tr("Loading…");
    constexpr Duration briefly = std::chrono::seconds(4);
    std::vector<Text> parts;
    if (health.state == Health::State::Lost)
        parts.push_back(health.age ? Text::tr("Last read %1 ago").with(roughly(*health.age))
                                   : Text::tr("Nothing was read"));
    else if (health.age && *health.age < briefly) // Each new text lays the whole tab out again.
        parts.push_back(Text::tr("At most %1 old").with(roundedUp(briefly + m_source->lag(), 5)));
    else if (health.age)
        parts.push_back(Text::tr("As of %1 ago").with(roughly(*health.age)));
    Duration oldest{};
    for (const auto& [kind, age] : health.olderKinds)
        oldest = std::max(oldest, age);
    if (health.state == Health::State::Live && oldest > noticeableAge)
        parts.push_back(Text::tr("some kinds up to %1").with(roundedUp(oldest, 30)));
    if (health.state == Health::State::Live && health.kindsLoading > 0)
        parts.push_back(Text::tr("still loading"));
    if (const QStringList namespaces = m_source->scope().namespaces; !namespaces.isEmpty())
        parts.push_back(Text::tr("only %1").with(namespaces.join(", ").left(60)));
    if (m_source->cluster()->isReadOnly())
        parts.push_back(Text::tr("read-only"));
    return Text::join(parts, " · ");
}

void StatusHeader::refresh() {
    const Health& health = m_source->health();
    m_name->setPills(badgesOfCluster(m_source->name(), m_source->isProduction()));
    m_light->setPills({!m_source->cluster()                  ? Pill{Text::tr("File"), Tone::Neutral, Glyph::Document}
                       : health.state == Health::State::Lost ? Pill{Text::tr("Disconnected"), Tone::Bad, Glyph::Cross}
                       : health.state == Health::State::Live
                           ? Pill{Text::tr("Live"), Tone::Good, Glyph::Dot}
                           : Pill{Text::tr("Connecting…"), Tone::Info, Glyph::Clock}});
    setText(m_state, state());
    m_busy->setVisible(health.state != Health::State::Lost && (!m_source->scanned() || health.kindsLoading > 0));
    showTrouble();
}

void StatusHeader::showTrouble() {
    const Health& health = m_source->health();
    Credentials* credentials = m_source->cluster() ? &m_source->cluster()->credentials() : nullptr;
    if (credentials != nullptr && credentials->isLoggingIn())
        return m_trouble->say(Tone::Info, Text::tr("Logging in. %1").with(m_loginOutput.simplified()),
                              {{"cancelLogin", Text::tr("Cancel"), [credentials] { credentials->cancelLogin(); }}});
    m_loginOutput.clear();
    if (credentials != nullptr && credentials->needsUser())
        m_trouble->say(Tone::Bad, health.cause,
                       {{"logIn", Text::tr("Log in again"), [credentials] { credentials->allowLogin(); }}});
    else if (!m_source->problems().empty())
        m_trouble->say(m_source->scanned() ? Tone::Warning : Tone::Bad,
                       m_source->problems().size() == 1
                           ? m_source->problems().front()
                           : Text::tr("%n file(s) {was|were} not read in full. The first: %1", nullptr,
                                      countOf(m_source->problems()))
                                 .with(m_source->problems().front()));
    else if (health.state == Health::State::Lost)
        m_trouble->say(Tone::Bad,
                       Text::tr("%1. Unknot keeps trying. You cannot confirm a fix until it is connected again.")
                           .with(health.cause));
    else if (const auto narrowed = m_source->scope().narrowedBecause)
        m_trouble->say(Tone::Warning, Text::tr("%1 You can name other namespaces under Options.").with(*narrowed));
    else
        m_trouble->say(Tone::Warning,
                       health.cause.isEmpty()
                           ? Text()
                           : Text::tr("Some kinds cannot be watched, and are only listed from time to time: %1")
                                 .with(health.cause));
}

} // namespace unknot
