#pragma once

#include "core/fixes/plans/remedy.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/waits/diagnosis.h"
#include "core/rules/waits/search.h"
#include "core/views/findings/topic.h"

namespace unknot {

/// One chain in words, with what can be done about it. It outlives its search.
struct RootCause {
    Cause cause = Cause::Other;
    Severity severity = Severity::Hygiene;
    ObjectId root;
    ObjectId incident;
    std::vector<ObjectId> chain;
    std::vector<ObjectId> cycle;
    Text text;
    Text rootAdvice;
    Text advice; // That, and what the proof of an unbind says.
    std::vector<Offer> offers;
    std::vector<Link> proof;
    Diagram diagram;
    QDateTime since;
    std::vector<Mismatch> mismatches;
    QString error; // Which kind of error a driver reports.
    Text title;    // If there is more to say than that its object is stuck.

    /// For the proof of an object whose first root is another.
    [[nodiscard]] Link asFurtherRoot() const {
        return Link::fails("further-root", text).on(root).advising(advice).because(proof);
    }
};

/// Words chains, and proves the unbind of each pod that one could be for, once.
class Explainer {
public:
    Explainer(const Evidence& evidence, WaitSearch& search, const RuleOptions& options)
        : m_search(search), m_offers(evidence), m_options(options), m_diagnoser(evidence, search) {}

    RootCause explain(const Chain& chain);
    const Diagnosis& diagnosisOf(const Pod& pod);

private:
    void addUnbind(const Chain& chain, RootCause& told);
    bool holdsUpAPod(const Chain& chain);

    WaitSearch& m_search;
    ChainOffers m_offers;
    const RuleOptions& m_options;
    Diagnoser m_diagnoser;
    std::map<ObjectId, Diagnosis> m_diagnoses;
};

/// Only then do its verdict and its gates tell the user anything.
bool isUnbindInQuestion(const Diagnosis& diagnosis);

/// Adds those that are not there yet.
void addOffers(std::vector<Offer>& offers, const std::vector<Offer>& more);

/// All that can be done about a diagnosed pod, as its finding would list it.
std::vector<Offer> offersFor(const Evidence& evidence, const Diagnosis& diagnosis, const RuleOptions& options);

} // namespace unknot
