#pragma once

#include "core/model/objects.h"
#include "core/reports/records/entry.h"
#include "core/reports/records/opening.h"
#include "core/reports/records/plan_terms.h"
#include "core/reports/records/results.h"

namespace unknot {

/// One diagnosis, refusal or apply: its entries as they were hashed, and what they say.
struct Record {
    struct Verdict {
        QString name;
        QString gate;
        QString cause;
        QString advice;
        QDateTime since; // When the trouble began, if that is known.
    };
    struct Proof {
        std::vector<Link> links;
        Diagram before;
        Diagram after;
    };
    struct Write {
        qint64 number = 0; // Of its intent.
        QDateTime time;
        QString method;
        QString path;
        int status = status::noAnswer;
        QString message;
        bool wasCalledOff = false; // By a check, before it was sent.

        [[nodiscard]] bool isOfALease() const { return path.startsWith("/apis/" + resources::leases.kind.group + '/'); }
    };
    struct Moment {
        QDateTime time;
        Progress progress;
    };

    QString id;
    std::vector<Entry> entries;

    Opening opening;
    QString remedy; // Its name, also if this version does not know it.
    QDateTime opened;
    std::optional<Verdict> verdict;
    Proof proof;
    std::optional<PlanTerms> plan;
    std::vector<Write> writes;
    std::vector<Moment> moments;
    std::optional<QStringList> exemptClaims;
    std::optional<ApplyResult> closing;
    QDateTime closed;

    /// Of a part that must stand once, the first entry counts.
    static Record parse(QString id, std::vector<Entry> entries);

    /// A record that was never closed counts as interrupted.
    [[nodiscard]] Outcome outcome() const { return closing ? closing->outcome : Outcome::Interrupted; }
    [[nodiscard]] QString gate() const { return closing ? closing->gate : QString(); }
    [[nodiscard]] QString userName() const { return opening.user ? opening.user->name : QString(); }
    /// The first entry of that part, or null.
    [[nodiscard]] const Entry* entryOf(Part part) const;
};

/// The JSON by which lists and reports name a record.
QJsonObject summaryOf(const Record& record);

} // namespace unknot
