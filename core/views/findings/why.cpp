#include "core/views/findings/why.h"

#include "core/rules/claims/disk_risk.h"
#include "core/rules/claims/maker.h"
#include "core/rules/waits/providers.h"
#include "core/rules/waits/reported_faults.h"

namespace unknot {

namespace {

/// A declared kind takes one read. Any other takes discovery.
std::vector<Aim> aimsFor(const Evidence& evidence, const QString& kind, const QString& ns, const QString& name) {
    const Resource* declared = resources::spelled(kind);
    const auto [object, gap] = declared != nullptr ? evidence.findObject(*declared, ns, name) : Lookup<Object>();
    if (object != nullptr)
        return aimsOf(*object);
    if (gap)
        throw unreadable(declared->id(ns, name).label(), *gap);
    if (declared == &resources::pods && setThatWants(evidence, ns, name) != nullptr)
        return {Aim{declared->id(ns, name)}};
    return aimsOf(declared != nullptr ? evidence.requireObject(*declared, ns, name)
                                      : evidence.surroundings(kind, ns, name).named(kind, ns, name));
}

void quoteEvents(const Evidence& evidence, const Chain& chain, RootCause& told) {
    for (size_t index = 0; index < chain.waits.size(); ++index) {
        const Wait& wait = *chain.waits[index];
        const Object* witness = wait.waiter.object != nullptr
                                    ? wait.waiter.object
                                    : setThatWants(evidence, wait.waiter.id.ns, wait.waiter.id.name);
        const auto warnings = witness != nullptr && !witness->uid.isEmpty() ? warningsAbout(evidence, *witness).items
                                                                            : std::vector<const Event*>();
        if (warnings.empty() ||
            warnings.front()->content.reason == u"FailedScheduling") // The pod's condition is newer.
            continue;
        const Event* event = warnings.front();
        if (Text::join({wait.statement, Text::join(wait.quotes, {})}, {}).english().contains(event->content.message))
            continue;
        const Text quote =
            Text::tr("An Event of %1 says (%2, %3): %4")
                .with(witness->id.label(), event->content.reason, event->content.last, event->content.message);
        told.proof.at(index).children.push_back(Link::fails("quoted", quote).on(witness->id));
        if (&wait != chain.last || (chain.cause != Cause::Other && chain.cause != Cause::Unknown))
            continue;
        const bool isRefusal = event->content.reason == u"FailedCreate" && !wait.next;
        told.cause = isRefusal ? Cause::CreationRefused : told.cause;
        told.text = Text::join(
            {isRefusal ? Text::tr("%1 cannot create its pods.").with(witness->id.label()) : told.text, quote}, " ");
    }
}

std::vector<const Pod*> podsOf(const Evidence& evidence, const Object& object) {
    if (const Pod* pod = object.as<Pod>())
        return {pod};
    if (object.ns().isEmpty() || object.uid.isEmpty())
        return {};
    std::vector<const Pod*> pods = evidence.list<Pod>({.ns = object.ns(), .owner = object.uid}).items;
    if (object.id.kind == resources::deployments.kind)
        for (const Object* set :
             evidence.listObjects(resources::replicaSets, {.ns = object.ns(), .owner = object.uid}).items)
            std::ranges::copy(evidence.list<Pod>({.ns = object.ns(), .owner = set->uid}).items,
                              std::back_inserter(pods));
    return pods;
}

/// A pod that runs is not stuck, even if its next restart costs its disk.
std::vector<Text> risksBelow(const Evidence& evidence, const Object& object, const RuleOptions& options) {
    QStringList names = object.as<Claim>() != nullptr ? QStringList{object.name()} : QStringList();
    for (const Pod* pod : podsOf(evidence, object))
        names << claimsOf(*pod);
    names.removeDuplicates();
    constexpr qsizetype mostMeasured = 6; // Of more, only those that are nearly full are named.
    std::vector<Text> risks;
    for (const QString& name : names) {
        const auto [claim, gap] = evidence.find<Claim>(object.ns(), name);
        if (claim == nullptr) {
            risks.push_back(gap ? Text::tr("Claim %1 or its volume was not read.").with(name)
                                : Text::tr("Claim %1 no longer exists, so a restart can cost the data.").with(name));
            continue;
        }
        for (const Link& risk : risksOf(evidence, *claim, options))
            risks.push_back(
                risk.unread
                    ? Text::tr("It is unknown whether the data of claim %1 is safe. %2.").with(name, risk.statement)
                    : Text::tr("The data of claim %1 is at risk. %2.").with(name, risk.statement));
        if (const Fullness disk = Fullness::of(evidence, *claim);
            !claim->isUnbound() && (names.size() <= mostMeasured || disk.isNearlyFull()))
            risks.push_back(Text::tr("%1.").with(disk.inWords()));
    }
    return risks;
}

Text sayNotStuck(const Evidence& evidence, const Aim& aim, const RuleOptions& options) {
    const Object& object = *aim.object;
    const Claim* claim = object.as<Claim>();
    std::vector<Text> sentences{Text::tr("Unknot found nothing that %1 waits for.").with(object.id.label())};
    if (claim != nullptr && claim->isUnbound())
        sentences = {Text::tr("Claim %1 binds only once a pod mounts it, and no pod does.").with(claim->name())};
    else if (const Resource* known = resources::known(object.id.kind); known == nullptr || known->version.isEmpty())
        sentences.push_back(Text::tr("For an object of this kind, Unknot reads only whether it is Terminating, and the "
                                     "workloads, pods and claims that it owns."));
    if (object.references.known() == nullptr)
        sentences.push_back(
            Text::tr("The file is from an older Unknot and lacks some fields, so some causes cannot be seen in it."));
    if (const auto gap = podsOf(evidence, object).empty()
                             ? std::nullopt
                             : evidence.list<Node>().gap) // A pod on a dead node can still say Ready.
        sentences.push_back(Text::tr("Could not read %1: %2").with(resources::nodes.plural, gap->cause));
    if (const Pod* pod = object.as<Pod>(); pod != nullptr && !pod->nodeName.isEmpty())
        if (const Node* home = evidence.find<Node>({}, pod->nodeName).object; home != nullptr && home->isBeingDrained())
            sentences.push_back(
                Text::tr("Its node %1 is being drained. If this pod is not evicted, ask why that node is stuck.")
                    .with(home->name()));
    if (const Node* node = object.as<Node>(); node != nullptr && !node->isBeingDrained())
        sentences.push_back(
            Text::tr("It is not cordoned, so no drain is under way. %1").with(Advice::SeeImpactOfDrain));
    else if (const auto gap = node != nullptr ? evidence.list<Pod>({.node = node->name()}).gap : std::nullopt)
        sentences.push_back(Text::tr("Not all of its pods were read: %1.").with(gap->cause));
    std::ranges::move(risksBelow(evidence, object, options), std::back_inserter(sentences));
    return Text::join(sentences, " ");
}

} // namespace

Why why(const Evidence& evidence, const QString& kind, const QString& ns, const QString& name,
        const RuleOptions& options) {
    const std::vector<Aim> aims = aimsFor(evidence, kind, ns, name);
    WaitSearch search(evidence, options);
    Explainer explainer(evidence, search, options);
    Why answer{aims.front().id};
    const std::vector<Chain> chains = search.chainsFrom(aims);
    for (const Chain& chain : chains) {
        if (!chain.hasLasted)
            continue;
        answer.roots.push_back(explainer.explain(chain));
        quoteEvents(evidence, chain, answer.roots.back());
    }
    if (!answer.roots.empty())
        return answer;
    if (chains.empty()) {
        answer.otherwise = sayNotStuck(evidence, aims.front(), options);
        return answer;
    }
    const RootCause young = explainer.explain(chains.front());
    answer.proof = young.proof;
    answer.otherwise = Text::tr("%1 has been waiting for less than %2, which may be normal. %3. %4")
                           .with(answer.object.label(), roughly(chains.front().lastsAfter), chains.front().statement,
                                 young.severity == Severity::DataAtRisk
                                     ? young.advice
                                     : Text::tr("Ask again later. %1").with(Advice::LowerUnbindAfter));
    return answer;
}

} // namespace unknot
