#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot {

struct Chain;

/// An option of one remedy.
struct Parameter {
    enum class Form { Flag, One, Many };

    QString option; // On the command line, without its dashes.
    QString key;    // In a request's arguments, and in its JSON.
    Form form = Form::One;
    QString valueName;
    Text help;
    Text label; // If the user may change it in the window's preview.
};

/// What sets an offer apart from the others for the same finding.
struct Terms {
    Text title;
    Text cost;
    int price = 0; // Only to rank by.
    Truth lasts = Truth::Unknown;
    Text outlook;                        // That in words.
    std::optional<PlanRequest> cheapest; // If another request for the same fix costs less.
};

/// A plan that a finding proposes.
struct Offer {
    PlanRequest request;
    Text invitation = Text::tr("Preview the fix…");
    /// Only then is it put forward as the fix. Never where the user has to choose what to lose.
    bool isSuggested = false;
    std::optional<Terms> terms;
    bool comesFirst = false; // Any other fix of its chain would cost data without it, or be refused.

    [[nodiscard]] const PlanRequest& cheapest() const { return terms && terms->cheapest ? *terms->cheapest : request; }
};

/// A step of a plan that was recorded.
struct PastStep {
    bool deletes = false;
    QString name; // Of its object.
    QString uid;
};

/// All that the command line, the window and the audit trail know of one remedy.
struct Remedy {
    enum class Target {
        Namespace,
        Object,
        AnyObject,
        Volumes, // Those that are at stake in what `impact` can be asked about. They are among its arguments.
        Nodes,   // Their names with commas between, or else the selector of the options.
        Name     // Of something that need not exist. A namespace only narrows it.
    };

    QString name;
    Text onData; // What it does to the data. A confirmation leads with that.
    Text help;
    QString example; // What follows its name on a command line.
    Target target = Target::Namespace;
    const Resource* targetKind = nullptr; // For Target::Object,
    QString operand;                      // with the word for its name in the help.
    QString defaultKind;                  // For Target::AnyObject, if the kind may be left out.
    std::vector<Parameter> parameters;
    bool takesRuleOptions = false;
    bool targetMayBeGone = false;
    bool givesUpDisks = false; // Those of the claims that it deletes.

    PlanResult (*plan)(const Evidence&, const PlanRequest&) = nullptr;
    /// Optional. Is asked about each object that a finding is about, and must be quick to decline.
    std::vector<Offer> (*offer)(const Evidence&, const ObjectId& subject) = nullptr;
    /// Optional. The same for a chain of waits, where the id of its root does not tell enough.
    std::vector<Offer> (*offerForChain)(const Evidence&, const Chain&, const RuleOptions&) = nullptr;
    /// Optional. The plan that gives back the volumes which a run of this request retained.
    std::optional<PlanRequest> (*undo)(const PlanRequest&, const QStringList& retainedVolumes) = nullptr;
    /// Optional. The request that finishes a run of these steps, where asking again would not.
    PlanRequest (*resume)(PlanRequest, const std::vector<PastStep>& steps) = nullptr;
};

} // namespace unknot
