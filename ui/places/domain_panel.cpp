#include "ui/places/domain_panel.h"

#include "core/model/stoppable_evidence.h"
#include "core/model/waiting.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/knowledge/knowledge.h"
#include "core/views/explore/standing.h"
#include "ui/session/badges.h"

namespace unknot {

namespace {

const QString drainKey = "drain";
const QString lossKey = "loss";

Text unreadFor(const Impact& impact) {
    QStringList kinds;
    for (const Doubts* doubts : {&impact.podDoubts, &impact.budgetDoubts, &impact.dataDoubts, &impact.userDoubts})
        for (const Doubts::Entry& each : doubts->entries())
            kinds << each.resource->plural;
    if (kinds.isEmpty())
        for (const UnreadKind& each : impact.unread)
            kinds << each.kind.name;
    kinds.removeDuplicates();
    return kinds.isEmpty() ? Text() : Text::tr("These kinds were not read in full: %1.").with(kinds.join(", "));
}

/// Each harm by name. A tick only if there is none, and nothing is in doubt.
Sentence verdictOn(const Impact& impact) {
    constexpr size_t mostOfEach = 4;
    const bool isDrain = impact.action == Action::Drain;
    Sentence card{.key = isDrain ? drainKey : lossKey,
                  .heading = isDrain ? Text::tr("If it is drained") : Text::tr("If it is lost"),
                  .look = Sentence::Look::Card,
                  .aside = Text::tr("Open the proof")};
    const auto add = [&](const Text& text, Truth truth) {
        card.children.push_back({.text = text, .glyph = glyphOf(truth), .tone = toneOf(truth)});
    };
    const std::vector<Link> proof = proofOf(impact);
    for (const Link& link : proof) {
        size_t named = 0;
        for (const Link& harm : link.children)
            if (link.truth == Truth::Fails && harm.truth == Truth::Fails && ++named <= mostOfEach)
                add(harm.statement, Truth::Fails);
        if (link.truth == Truth::Fails && (named == 0 || named > mostOfEach))
            add(link.statement, Truth::Fails);
    }
    for (const Warning& warning : std::span(impact.warnings).first(std::min(impact.warnings.size(), mostOfEach)))
        add(warning.text, Truth::Fails);
    const Truth truth = card.children.empty() ? allOf(proof) : Truth::Fails;
    if (truth == Truth::Holds)
        add(describe(impact), truth);
    for (const Warning& loss :
         std::span(impact.possibleLosses).first(std::min(impact.possibleLosses.size(), mostOfEach)))
        add(loss.text, Truth::Unknown);
    for (const auto& [resource, gap] : impact.podDoubts.entries())
        if (gap.wasRead)
            add(Link::notRead("stranded", *resource, gap).statement, Truth::Unknown);
    if (const Text unread = unreadFor(impact); !unread.isEmpty())
        add(unread, Truth::Unknown);
    card.pills = {impact.blockedBy.empty() ? badgeOfForecast(truth)
                                           : Pill{Text::tr("Blocked"), Tone::Bad, Glyph::Blocked}};
    return card;
}

Sentence sentenceOfShare(const Share& share) {
    return {share.group.toString(), QString(share.group.ns + '/' + share.group.name),
            Text::tr("%1 here. Ready elsewhere: %2 of %3.")
                .with(Text::tr("%n Ready pod(s)", nullptr, share.here), QString::number(share.ready - share.here),
                      QString::number(share.members)),
            share.losesMajority() ? Glyph::Warning : Glyph::Workload,
            share.losesMajority() ? Tone::Warning : Tone::Neutral};
}

} // namespace

DomainPanel::DomainPanel(Requests* requests) : SentenceTree("domain", Text::tr("The selected node or zone")) {
    setIndentation(spacing::small);
    connect(this, &SentenceTree::opened, requests, [this, requests](const QString& key) {
        if (key == drainKey || key == lossKey)
            Q_EMIT requests->impact(key == drainKey ? Action::Drain : Action::Delete, m_nodes);
        else if (const auto found = m_byKey.find(key); found != m_byKey.end())
            Q_EMIT requests->relations(found->second);
    });
}

void DomainPanel::showDomain(const std::shared_ptr<const Snapshot>& snapshot, const FailureDomain& domain,
                             bool isZone) {
    std::vector<ObjectId> ids;
    ids.reserve(domain.nodes.size());
    for (const Node* node : domain.nodes)
        ids.push_back(node->id);
    const bool isAnother = std::exchange(m_nodes, ids) != ids;
    m_title = {.heading = domain.name,
               .text = isZone ? Text::tr("%n node(s)", nullptr, countOf(ids))
                              : standingOf(*snapshot, *domain.nodes.front()).words,
               .glyph = isZone ? Glyph::Zone : Glyph::Nodes,
               .tone = Tone::Info};
    m_byKey.clear();
    m_contents = {
        Sentence::section(Text::tr("StatefulSets and operators' clusters"), QString::number(domain.shares.size()))};
    constexpr size_t mostOfEach = 100;
    for (const Share& share : std::span(domain.shares).first(std::min(domain.shares.size(), mostOfEach)))
        m_byKey[m_contents.emplace_back(sentenceOfShare(share)).key] = share.group;
    m_contents.push_back(Sentence::section(Text::tr("Local disks"), QString::number(domain.localDisks.size())));
    for (const Volume* volume : std::span(domain.localDisks).first(std::min(domain.localDisks.size(), mostOfEach))) {
        const auto& [ns, claim, uid] = volume->claimRef;
        m_contents.push_back({.key = volume->id.toString(),
                              .heading = claim.isEmpty() ? volume->name() : ns + '/' + claim,
                              .text = volume->path.valueOr({}),
                              .glyph = Glyph::Storage,
                              .aside = sizeInWords(volume->bytes())});
        m_byKey[m_contents.back().key] = volume->id;
    }
    fill(isAnother ? std::vector<Sentence>{{.text = Text::tr("Working out what that would do…")}} : m_verdicts);
    if (!isAnother && m_judging.isRunning())
        return;
    m_judging.start(
        [snapshot, nodes = Objects(domain.nodes.begin(), domain.nodes.end())](const std::stop_token& stop) {
            sleepFor(std::chrono::milliseconds(80), stop); // The user may only be passing this row.
            const OwnershipGraph graph(*snapshot);
            const StoppableEvidence stoppable(*snapshot, stop);
            const ImpactOptions options{.wholeCluster = &stoppable, .own = Knowledge::ofUser()};
            std::vector<Sentence> verdicts;
            for (const Action action : {Action::Drain, Action::Delete}) {
                throwIfStopped(stop);
                verdicts.push_back(verdictOn(impactOf(graph, action, nodes, options)));
            }
            return verdicts;
        },
        [this](const std::vector<Sentence>& verdicts) { fill(verdicts); },
        [this](const Error& error) {
            fill({{.text = error.message(), .glyph = Glyph::Question, .tone = Tone::Warning}});
        });
}

void DomainPanel::showNone() {
    m_judging.drop();
    m_nodes.clear();
    setSentences({{.text = Text::tr("No node or zone to show.")}});
}

void DomainPanel::fill(std::vector<Sentence> verdicts) {
    m_verdicts = std::move(verdicts);
    std::vector<Sentence> rows{m_title};
    std::ranges::copy(m_verdicts, std::back_inserter(rows));
    rows.push_back({.text = caveatOnScratchData()});
    std::ranges::copy(m_contents, std::back_inserter(rows));
    setSentences(rows);
}

} // namespace unknot
