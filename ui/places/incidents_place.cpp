#include "ui/places/incidents_place.h"

#include "ui/common/card.h"
#include "ui/common/remembered_splitter.h"
#include "ui/session/last_findings.h"

#include <QGuiApplication>

namespace unknot {

namespace {

const QString overviewKey = "overview";

std::vector<Sentence> rowsOfIncidents(const Source& source, const std::vector<TopicPtr>& causes) {
    const ScannedSnapshot& scanned = *source.scanned();
    constexpr size_t mostListed = SentenceTree::mostRows - 50;
    std::vector<Sentence> rows;
    for (const TopicPtr& topic : std::span(causes).first(std::min(causes.size(), mostListed))) {
        const Pill badge = badgeOf(topic->severity());
        if (rows.empty() || rows.back().glyph != badge.glyph)
            rows.push_back(
                Sentence::section(badge.text, QString::number(scanned.tally.incidents.at(topic->severity()))));
        rows.push_back({.key = topic->key,
                        .heading = topic->title,
                        .text = topic->subtitle,
                        .glyph = badge.glyph,
                        .tone = badge.tone,
                        .aside = ageOf(source.sinceOf(*topic), scanned.snapshot->now())});
    }
    if (causes.size() > mostListed)
        rows.push_back({.text = Text::tr("… and %1 more").with(QString::number(causes.size() - mostListed))});
    return rows;
}

void addRemembered(const Text& title, Glyph glyph, const std::vector<TopicPtr>& topics, const QDateTime& now,
                   std::vector<Sentence>& rows) {
    constexpr size_t mostListed = 20;
    if (!topics.empty())
        rows.push_back(Sentence::section(title, QString::number(topics.size())));
    for (const TopicPtr& topic : std::span(topics).first(std::min(topics.size(), mostListed)))
        rows.push_back({.key = topic->key,
                        .heading = topic->title,
                        .text = topic->subtitle,
                        .glyph = glyph,
                        .tone = badgeOf(topic->severity()).tone,
                        .aside = ageOf(topic->since, now)});
}

} // namespace

IncidentsPlace::IncidentsPlace(Source* source, Requests* requests)
    : m_source(source), m_overview(new OverviewPage(source, requests)), m_topic(new TopicPage(source, requests)),
      m_fix(new FixFlow(source)) {
    m_checked->setContentsMargins(6, 0, 6, spacing::small);
    m_list->fitToRows();
    m_navigation = panel(column(
        {card(column({m_search, m_namespace, m_list})), titledCard(Text::tr("What was checked"), m_checked), {}}));
    for (QWidget* page : std::initializer_list<QWidget*>{m_overview, m_topic, m_fix})
        m_pages->addWidget(page);
    m_pages->setContentsMargins(6, 0, 0, 0);
    setLayout(column({row({m_tally, m_podsDown, {m_stepper, 1}}),
                      {rememberedSplitter("incidents", Qt::Horizontal, {{m_navigation, 280}, {m_pages, 1000}}), 1}}));
    layout()->setContentsMargins({});
    setFocusProxy(m_list);
    m_namespace->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_namespace->addItem(Text::tr("All namespaces").translated());

    connect(source, &Source::scanChanged, this, &IncidentsPlace::refresh);
    connect(source, &Source::statusChanged, this, [this] {
        if (m_source->isComplete() != m_wasComplete)
            refresh();
    });
    connect(m_search, &QLineEdit::textChanged, this, &IncidentsPlace::refresh);
    connect(m_namespace, &QComboBox::activated, this, &IncidentsPlace::refresh);
    connect(m_list, &SentenceTree::chosen, this, &IncidentsPlace::goTo);
    connect(m_list, &SentenceTree::opened, this, [this] {
        if (m_pages->currentWidget() == m_topic && QGuiApplication::mouseButtons() == Qt::NoButton)
            m_topic->focusNextStep();
    });
    connect(m_podsDown, &PillButton::clicked, this, [this] {
        goTo(overviewKey);
        m_overview->showPodsDown();
    });
    connect(m_overview, &OverviewPage::placeWanted, this, &IncidentsPlace::placeWanted);
    connect(m_topic, &TopicPage::fixWanted, this, [this](const PlanRequest& request) { beginFix(request); });
    connect(m_topic, &TopicPage::recorded, this, &IncidentsPlace::recorded);
    connect(m_fix, &FixFlow::recorded, this, &IncidentsPlace::recorded);
    connect(m_fix, &FixFlow::incidentReportWanted, requests, &Requests::history);
    connect(m_fix, &FixFlow::nextWanted, this, &IncidentsPlace::goTo);
    connect(m_fix, &FixFlow::left, this, [this] {
        goTo(QString(m_key));
        m_list->setFocus();
    });
    connect(m_fix, &FixFlow::stageChanged, this, [this] { showStage(); });
}

std::vector<TopicPtr> IncidentsPlace::filtered(const std::vector<TopicPtr>& topics) const {
    const QString ns = m_namespace->currentData().toString();
    const QString words = m_search->text().trimmed();
    std::vector<TopicPtr> shown = topics;
    std::erase_if(shown, [&](const TopicPtr& topic) {
        return (!ns.isEmpty() && !topic->ns.isEmpty() && topic->ns != ns) ||
               (!words.isEmpty() && !Text::join({topic->title, topic->subtitle, topic->headline}, " ")
                                         .translated()
                                         .contains(words, Qt::CaseInsensitive));
    });
    return shown;
}

void IncidentsPlace::refreshNamespaces(const ScannedSnapshot& scanned) {
    for (const auto* topics : {&scanned.causes, &scanned.scan.overviews})
        for (const TopicPtr& topic : *topics)
            if (!topic->ns.isEmpty() && m_namespace->findData(topic->ns) < 0)
                m_namespace->addItem(printable(topic->ns), topic->ns);
    m_namespace->setVisible(m_namespace->count() > 2);
}

void IncidentsPlace::showTally(const ScannedSnapshot& scanned) {
    // The header names the namespaces. "No findings" must not stand without them.
    const QStringList limits = scanned.causes.empty() ? m_source->scope().namespaces : QStringList();
    std::vector<Pill> pills = LastFindings::of(scanned.scan, {}, limits).pills(m_wasComplete);
    const auto podsDown = std::ranges::find(pills, Glyph::Pod, &Pill::glyph);
    m_podsDown->setPill(podsDown != pills.end() ? std::optional(*podsDown) : std::nullopt);
    if (podsDown != pills.end())
        pills.erase(podsDown);
    const auto& [losses, recoveries] = m_source->historyTopics();
    if (!losses.empty() || !recoveries.empty())
        std::erase_if(pills, [](const Pill& pill) { return pill.tone == Tone::Good; });
    if (!recoveries.empty())
        pills.insert(pills.begin(), {Text::tr("%n incident(s) not over yet", nullptr, countOf(recoveries)),
                                     badgeOf(recoveries.front()->severity()).tone, Glyph::Clock});
    if (!losses.empty())
        pills.insert(pills.begin(), {Text::tr("%n claim(s) lost {its|their} data", nullptr,
                                              m_source->historyTopics().claimsWithLosses()),
                                     Tone::Bad, Glyph::Storage});
    m_tally->setPills(std::move(pills));
}

void IncidentsPlace::refresh() {
    const auto& scanned = m_source->scanned();
    m_wasComplete = m_source->isComplete();
    if (!scanned)
        return;
    refreshNamespaces(*scanned);
    showTally(*scanned);
    setText(m_checked, Text::join({scanned->scan.checked, scanned->scan.besides}, " "));
    const std::vector<TopicPtr> causes = filtered(scanned->causes);
    const std::vector<TopicPtr> losses = filtered(m_source->historyTopics().losses);
    const std::vector<TopicPtr> recoveries = filtered(m_source->historyTopics().recoveries);
    std::vector<TopicPtr> urgent = losses;
    for (const auto* more : {&causes, &recoveries})
        urgent.insert(urgent.end(), more->begin(), more->end());
    std::vector<TopicPtr> topics = urgent;
    std::vector<Sentence> rows{
        {overviewKey, Text::tr("Overview"), scanned->tally.inWords(), Glyph::Incidents, Tone::Info}};
    if (m_answer) {
        topics.push_back(m_answer);
        rows.push_back({m_answer->key, m_answer->title, m_answer->subtitle, Glyph::Search, Tone::Info});
    }
    addRemembered(Text::tr("Data lost"), Glyph::Storage, losses, scanned->snapshot->now(), rows);
    std::ranges::move(rowsOfIncidents(*m_source, causes), std::back_inserter(rows));
    addRemembered(Text::tr("Not over yet"), Glyph::Clock, recoveries, scanned->snapshot->now(), rows);
    const std::vector<TopicPtr> overviews = filtered(scanned->scan.overviews);
    if (!overviews.empty())
        rows.push_back(Sentence::section(Text::tr("Worth a look"), QString::number(overviews.size())));
    for (const TopicPtr& topic : overviews) {
        topics.push_back(topic);
        rows.push_back({topic->key, topic->title, topic->subtitle, Glyph::Info});
    }
    m_list->setSentences(rows);
    if (m_pages->currentWidget() == m_fix)
        return;

    // Once the picture is whole, what is shown stays: a button must not change its meaning under the pointer.
    QString key = !m_key.isEmpty() || causes.empty() ? m_key : causes.front()->key;
    // An incident's finding can give way to another, or to none.
    if (const Incident* incident = m_source->history()->incidentOfTopic(key);
        incident != nullptr && std::ranges::count(topics, key, &Topic::key) == 0)
        key = incident->topicKey();
    m_key = m_wasComplete ? key : m_key;
    const auto current = std::ranges::find(topics, key, &Topic::key);
    m_list->selectKey(current == topics.end() ? overviewKey : key);
    if (current == topics.end())
        m_overview->showScan(*scanned, urgent, m_wasComplete);
    else
        m_topic->showTopic(*current);
    m_pages->setCurrentWidget(current == topics.end() ? static_cast<QWidget*>(m_overview) : m_topic);
    showStage();
}

void IncidentsPlace::showStage() {
    const QWidget* page = m_pages->currentWidget();
    m_navigation->setVisible(page != m_fix || m_fix->stage() == FixFlow::Stage::Result);
    m_stepper->setCurrent(page == m_fix ? std::optional(static_cast<int>(m_fix->stage()) + 1)
                          : page == m_topic && !m_topic->topic()->offers.empty() ? std::optional(0)
                                                                                 : std::nullopt);
}

void IncidentsPlace::goTo(const QString& key) {
    if (m_fix->isApplying())
        return;
    if (const auto& scanned = m_source->scanned();
        scanned && std::ranges::count(scanned->causes, key, &Topic::key) >
                       std::ranges::count(filtered(scanned->causes), key, &Topic::key)) {
        m_namespace->setCurrentIndex(0);
        m_search->clear();
    }
    m_key = key;
    m_pages->setCurrentWidget(m_overview);
    refresh();
}

void IncidentsPlace::showAnswer(const TopicPtr& answer) {
    m_answer = answer;
    goTo(answer->key);
}

void IncidentsPlace::beginFix(const PlanRequest& request, const SavedPlanPtr& underReview) {
    if (m_fix->isApplying())
        return;
    m_key = m_list->currentKey();
    m_pages->setCurrentWidget(m_fix);
    m_fix->begin(request, underReview);
}

void IncidentsPlace::previewSuggestedRemedy() {
    if (const Offer* suggested = m_topic->isVisible() ? m_topic->topic()->suggestion() : nullptr)
        beginFix(suggested->cheapest());
}

} // namespace unknot
