#include "app/cli/commands.h"
#include "app/cli/demand.h"
#include "core/sources/kube/kubeconfig.h"

#include <QJsonArray>

namespace unknot {
namespace {

struct Scanned {
    QJsonObject json;
    QString text;
    ExitStatus status = ExitStatus::Done;
};

Scanned scanOne(Invocation& call, const std::optional<Demand>& demand) {
    const Snapshot& snapshot = call.everything();
    // Gate 2 looks beyond the scanned namespaces.
    const Evidence& claimEvidence = call.coveredNamespaces().isEmpty() ? snapshot : call.evidence();
    const Scan found = scan(snapshot, claimEvidence, {call.coveredNamespaces(), call.options().rules});
    Scanned scanned = call.wantsJson() ? Scanned{.json = toJson(found)}
                                       : Scanned{.text = toPlainText(found, terminal::ink(), call.sourceArguments())};
    if (!demand)
        return scanned;
    const ThresholdResult result = demand->judge(found, call);
    scanned.json["failOn"] = toJson(result);
    scanned.text += '\n' + toPlainText(result, terminal::ink());
    scanned.status = exitStatusOf(result);
    return scanned;
}

QStringList contextsOf(const Invocation& call) {
    if (!call.parser().isSet("all-contexts"))
        return call.options().contexts;
    if (call.options().namesAFile() || !call.options().contexts.isEmpty())
        throw UsageError(Text::tr("--all-contexts takes no --context, --from or --example."));
    const ContextList list = call.contexts();
    if (!list.problems.empty())
        throw Error(Text::join(list.problems, " "));
    QStringList names;
    for (const ContextEntry& entry : list.entries)
        names << entry.name;
    names.removeDuplicates();
    if (names.isEmpty())
        throw Error(Text::tr("There is no context to scan."));
    if (const QStringList missing = Kubeconfig::missingFiles(call.options().kubeconfig); !missing.isEmpty())
        throw Error(Text::tr("KUBECONFIG names %1, which does not exist. Its contexts would go unscanned.")
                        .with(missing.first()));
    return names;
}

/// The whole has every field of one cluster's scan, and `clusters` has the rest.
void addCluster(const QString& context, QJsonObject one, QJsonObject& whole) {
    for (const QString key : {"findings", "unreadCauses"}) {
        QJsonArray all = whole.value(key).toArray();
        for (const QJsonValue each : one.take(key).toArray()) {
            QJsonObject entry = each.toObject();
            entry["context"] = context;
            all << entry;
        }
        whole[key] = all;
    }
    for (const QString key : {"otherPodsDown", "youngWaits", "measuredClaims", "unmeasuredClaims"})
        whole[key] = whole.value(key).toInt() + one.value(key).toInt();
    QStringList unread =
        whole.value("unread").toVariant().toStringList() + one.value("unread").toVariant().toStringList();
    unread.removeDuplicates();
    whole["unread"] = QJsonArray::fromStringList(unread);
    one["context"] = context;
    whole["clusters"] = whole.value("clusters").toArray() << one;
}

ExitStatus scanEach(const Invocation& call, const QStringList& contexts, const std::optional<Demand>& demand) {
    QJsonObject whole;
    QStringList unread;
    QStringList unpassed;
    ExitStatus worst = ExitStatus::Done;
    for (const QString& context : contexts) {
        Scanned scanned;
        try {
            Invocation one(call, context);
            scanned = scanOne(one, demand);
        } catch (const Error& error) {
            const Text complaint = Text::tr("%1 could not be read: %2").with(context, error.message());
            scanned = {{{"error", error.message().english()}}, printable(complaint) + '\n', ExitStatus::Failed};
            unread << context;
        }
        worst = std::max(worst, scanned.status);
        if (scanned.status != ExitStatus::Done)
            unpassed << context;
        if (call.wantsJson())
            addCluster(context, scanned.json, whole);
        else
            terminal::print(headingOf(context, terminal::ink()) + scanned.text + '\n');
    }
    if (call.wantsJson())
        terminal::print(whole);
    else if (demand && !unpassed.isEmpty()) // The last cluster's "Passed" must not be the last word.
        terminal::print(printable(Text::tr("Not passed: %1").with(unpassed.join(", "))) + '\n');
    if (!unread.isEmpty())
        terminal::remark(Text::tr("Not scanned: %1.").with(unread.join(", ")));
    return worst;
}

} // namespace

ExitStatus scanCommand(Invocation& call) {
    const std::optional<Demand> demand = Demand::of(call.parser());
    if (call.parser().isSet("watch") && demand)
        throw UsageError(Text::tr("--watch never ends by itself, so it takes no --fail-on."));
    if (call.parser().isSet("watch"))
        return watchCommand(call, contextsOf(call));
    if (const QStringList contexts = contextsOf(call); contexts.size() > 1 || call.parser().isSet("all-contexts"))
        return scanEach(call, contexts, demand);
    const Scanned scanned = scanOne(call, demand);
    call.show(scanned.json, scanned.text);
    return scanned.status;
}

} // namespace unknot
