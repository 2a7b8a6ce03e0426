#include "ui/session/source_page.h"

#include "core/model/files.h"
#include "core/model/snapshot_format.h"
#include "core/model/stoppable_evidence.h"
#include "core/model/waiting.h"
#include "core/sources/dumps/deploy_records.h"
#include "core/sources/dumps/manifests.h"
#include "core/sources/kube/live_evidence.h"
#include "core/views/findings/impact_topic.h"
#include "core/views/findings/why.h"
#include "ui/common/file_dialogs.h"
#include "ui/session/options_panel.h"
#include "ui/session/search_dialog.h"

namespace unknot {

namespace {

/// Works a topic out on fresh reads of the cluster, or else on the file.
TopicPtr withEvidence(const std::shared_ptr<Cluster>& cluster, const Snapshot& file, const std::stop_token& stop,
                      const std::function<Topic(const Evidence&)>& work) {
    if (!cluster)
        return std::make_shared<const Topic>(work(StoppableEvidence(file, stop)));
    Client client(cluster, stop);
    return std::make_shared<const Topic>(work(LiveEvidence(client)));
}

} // namespace

SourcePage::SourcePage(std::unique_ptr<Source> source) : m_source(source.release()) {
    m_source->setParent(this);
    const QString keys = QKeySequence(Qt::CTRL | Qt::Key_K).toString(QKeySequence::NativeText);
    m_header = new StatusHeader(
        m_source, row({withIcon(Glyph::Search,
                                makeButton("searchAnything", Text::join({Text::tr("Search anything"), keys}, "     "),
                                           [this] { search(); })),
                       m_optionsButton}));
    auto* options = new OptionsPanel(m_source);
    for (QWidget* place : std::initializer_list<QWidget*>{m_incidents, m_ownership, m_storage, m_nodes, m_history})
        m_places->addWidget(place);
    setLayout(column({m_header, m_closing, m_notice, options, {m_places, 1}}));
    layout()->setContentsMargins(spacing::large, 10, spacing::large, spacing::large);
    m_places->setMinimumHeight(340); // The tallest place must not size the window while another is shown.
    setFocusProxy(m_incidents);
    options->hide();
    m_optionsButton->setCheckable(true);

    connect(m_optionsButton, &QPushButton::toggled, options, &QWidget::setVisible);
    connect(&m_requests, &Requests::why, this, &SourcePage::showWhy);
    connect(&m_requests, &Requests::impact, this, &SourcePage::showImpact);
    connect(&m_requests, &Requests::relations, this, &SourcePage::showRelations);
    connect(&m_requests, &Requests::fix, this, [this](const PlanRequest& request) { beginFix(request, nullptr); });
    connect(&m_requests, &Requests::topic, this, [this](const QString& key) {
        m_incidents->goTo(key);
        goTo(Place::Incidents);
    });
    connect(&m_requests, &Requests::history, this, &SourcePage::showHistory);
    connect(&m_requests, &Requests::disk, this, [this](const ObjectId& id) {
        m_storage->select(id);
        goTo(Place::Storage);
    });
    connect(&m_history->report(), &RecordView::fixWanted, this, &SourcePage::followUpWanted);
    connect(m_ownership, &OwnershipPlace::nodeWanted, this, [this](const ObjectId& node) {
        m_nodes->select(node);
        goTo(Place::Nodes);
    });
    connect(m_incidents, &IncidentsPlace::placeWanted, this, &SourcePage::goTo);
    connect(m_incidents, &IncidentsPlace::recorded, this, &SourcePage::recorded);
    connect(&m_incidents->fix(), &FixFlow::reportWanted, this, &SourcePage::reportWanted);
    connect(&m_incidents->fix(), &FixFlow::stageChanged, this, [this, options] {
        options->setEnabled(!isApplying()); // Read-only would stop the clean-up too.
        if (!isApplying())
            m_closing->hide();
        if (m_incidents->fix().stage() == FixFlow::Stage::Result && place() != Place::Incidents)
            goTo(Place::Incidents); // A result can call for action at once.
    });
}

Place SourcePage::place() const {
    return static_cast<Place>(static_cast<int>(Place::Incidents) + m_places->currentIndex());
}

void SourcePage::goTo(Place place) {
    m_places->setCurrentIndex(static_cast<int>(place) - static_cast<int>(Place::Incidents));
    setFocusProxy(m_places->currentWidget());
    setFocus();
    Q_EMIT placeChanged();
}

void SourcePage::showHistory(const QString& id) {
    m_history->open(id);
    goTo(Place::History);
}

void SourcePage::showAlarm(const QString& subject) {
    const History& history = *m_source->history();
    const Incident* incident = history.incident(subject);
    const ClusterChange* change = history.change(subject);
    const bool isOpen = incident != nullptr ? incident->lasts() : change != nullptr && history.isRed(*change);
    // A preview or a confirmation that the user is in must not be thrown away.
    if (!isOpen || m_incidents->isFixing())
        return showHistory(subject);
    m_incidents->goTo(incident != nullptr ? incident->topicKey() : subject);
    goTo(Place::Incidents);
}

void SourcePage::focusFilter() {
    if (place() == Place::Incidents)
        m_incidents->focusFilter();
    else if (place() == Place::Storage)
        m_storage->focusFilter();
    else if (place() == Place::Nodes)
        m_nodes->focusFilter();
    else if (place() == Place::History)
        m_history->focusFilter();
    else
        search();
}

void SourcePage::beginFix(const PlanRequest& request, const SavedPlanPtr& underReview) {
    goTo(Place::Incidents);
    m_incidents->beginFix(request, underReview);
}

bool SourcePage::mayClose() {
    if (isApplying())
        m_closing->say(Tone::Warning, Text::tr("A fix is running. Wait for its result, or cancel it, and then close."),
                       {{"cancelFix", Text::tr("Cancel the fix"), [this] { m_incidents->fix().cancel(); }}});
    return !isApplying();
}

void SourcePage::find(const Text& purpose, const std::function<void(const ObjectId&)>& onFound) {
    auto* dialog = new SearchDialog(m_source, purpose, this);
    connect(dialog, &SearchDialog::found, this, onFound);
    dialog->open();
}

void SourcePage::search() {
    find(Text::tr("Search anything"), [this](const ObjectId& id) { showRelations(id); });
}

void SourcePage::askWhatIf() {
    find(Text::tr("What if I delete this?"), [this](const ObjectId& id) { showImpact(Action::Delete, {id}); });
}

void SourcePage::askWhy() {
    find(Text::tr("Why is it stuck?"), [this](const ObjectId& id) { showWhy(id); });
}

void SourcePage::showRelations(const ObjectId& id) {
    m_ownership->walkTo(id);
    goTo(Place::Ownership);
}

void SourcePage::showImpact(Action action, const std::vector<ObjectId>& ids) {
    ImpactRequest request{.deed = action == Action::Drain ? ImpactRequest::Deed::Drain : ImpactRequest::Deed::Delete};
    for (const ObjectId& id : ids)
        request.targets.push_back({id.kind.qualified(), id.ns, id.name});
    showAnswer(Text::tr("Working out what that would do…"),
               [cluster = m_source->cluster(), snapshot = m_source->snapshot(), request](const std::stop_token& stop) {
                   const StoppableEvidence stoppable(*snapshot, stop);
                   return withEvidence(cluster, *snapshot, stop, [&](const Evidence& evidence) {
                       return topicOf(*snapshot, impactIn(*snapshot, request, RecordsIn(evidence),
                                                          {.wholeCluster = &stoppable, .own = Knowledge::ofUser()}));
                   });
               });
}

void SourcePage::askWhatIsDeployed(const QStringList& files, const std::function<void()>& onDump) {
    if (!m_source->scanned())
        return m_notice->report(Tone::Info, Text::tr("Wait until this source has been read."));
    const QString ns =
        m_source->scope().namespaces.value(0, m_source->cluster() ? m_source->cluster()->config().ns : QString());
    unknot::askWhatIsDeployed(
        this, *m_source->snapshot(), ns, files, [this](const DeployQuestion& question) { showDeploy(question); },
        onDump);
}

void SourcePage::showDeploy(const DeployQuestion& question) {
    showAnswer(Text::tr("Working out what that would do…"),
               [cluster = m_source->cluster(), snapshot = m_source->snapshot(), question](const std::stop_token& stop) {
                   ImpactRequest request = question.request;
                   request.manifests = readManifests(question.files, stop);
                   return withEvidence(cluster, *snapshot, stop, [&](const Evidence& evidence) {
                       return topicOf(*snapshot, impactOf(evidence, request, RecordsIn(evidence), Knowledge::ofUser()));
                   });
               });
}

void SourcePage::showWhy(const ObjectId& id) {
    // A chain can leave the namespaces that the tab follows, and Events are not kept.
    showAnswer(Text::tr("Looking for the cause…"), [cluster = m_source->cluster(), scanned = m_source->scanned(),
                                                    rules = m_source->rules(), id](const std::stop_token& stop) {
        return withEvidence(cluster, *scanned->snapshot, stop, [&](const Evidence& evidence) {
            return topicOf(why(evidence, id.kind.qualified(), id.ns, id.name, rules));
        });
    });
}

void SourcePage::showAnswer(const Text& meanwhile, const std::function<TopicPtr(const std::stop_token&)>& work) {
    m_notice->say(Tone::Info, meanwhile, {{"cancelImpact", Text::tr("Cancel"), [this] {
                                               m_answerJob.drop();
                                               m_notice->hide();
                                           }}});
    m_answerJob.start(
        work,
        [this](const TopicPtr& topic) {
            m_notice->hide();
            m_incidents->showAnswer(topic);
            goTo(Place::Incidents);
        },
        m_notice->reporter());
}

void SourcePage::saveSnapshot() {
    if (!m_source->scanned())
        return;
    askForFileToSave(this, m_source->name() + "-snapshot", {"JSON (*.json)"}, [this](const QString& path) {
        m_notice->say(Tone::Info, Text::tr("Saving %1…").with(path),
                      {{"cancelSaving", Text::tr("Cancel"), [this] { m_savingJob.requestStop(); }}});
        m_savingJob.start(
            [scanned = m_source->scanned(), path](const std::stop_token& stop) {
                writeFileAtomically(path, [&](QIODevice& file) {
                    writeSnapshot(*scanned->snapshot, [&](const QByteArray& piece) {
                        throwIfStopped(stop);
                        file.write(piece);
                    });
                });
                return path;
            },
            [this](const QString& saved) { m_notice->report(Tone::Info, Text::tr("Saved %1.").with(saved)); },
            m_notice->reporter());
    });
}

} // namespace unknot
