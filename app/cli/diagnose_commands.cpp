#include "app/cli/commands.h"
#include "core/apply/identity.h"
#include "core/apply/preview.h"
#include "core/fixes/remedies/common/retained_volumes.h"
#include "core/fixes/remedies/unbind/remedy.h"
#include "core/model/snapshot_format.h"
#include "core/reports/render/storage.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/views/findings/root_cause.h"

#include <QJsonArray>

namespace unknot {

ExitStatus whyIsItStuckCommand(Invocation& call) {
    QString kind;
    QString ns;
    QString name = call.operand();
    if (name.contains('/')) {
        std::tie(kind, name) = kindAndNameIn(name);
        ns = call.namespaceFor(kind);
    } else {
        const ObjectId found = findByName(call, name);
        kind = found.kind.qualified();
        ns = found.ns;
        terminal::remark(Text::tr("This is about %1.").with(found.toString()));
    }
    const auto follow = [&](const Evidence& evidence) { return why(evidence, kind, ns, name, call.options().rules); };
    call.show(follow(call.evidenceFor(follow)));
    return ExitStatus::Done;
}

ExitStatus explainCommand(Invocation& call) {
    const Options& options = call.options();
    const PlanRequest request =
        unbind::requestFor(resources::pods.id(call.oneNamespace(), call.operand()), options.rules);
    const Evidence& evidence = call.evidenceFor([&](const Evidence& rehearsed) {
        const auto& pod = rehearsed.require<Pod>(request.ns, request.name);
        offersFor(rehearsed, explain(rehearsed, pod, request.options), request.options);
    });
    if (const auto missing = explainIfMissing(evidence, request.ns, request.name))
        throw Error(*missing);
    const Diagnosis diagnosis = explain(evidence, evidence.require<Pod>(request.ns, request.name), request.options);
    QJsonObject json = toJson(diagnosis);
    QString text = toPlainText(diagnosis, offersFor(evidence, diagnosis, request.options), terminal::ink(),
                               call.sourceArguments());
    if (!isUnbindInQuestion(diagnosis)) {
        RuleOptions atOnce = request.options; // The timeout is for the unbind.
        atOnce.unbindAfter = {};
        const Why answer = why(evidence, resources::pods.plural, request.ns, request.name, atOnce);
        if (!answer.roots.empty() && answer.roots.front().cause != Cause::Other &&
            answer.roots.front().cause != Cause::Unknown) {
            json["text"] = answer.roots.front().text.english();
            text =
                toPlainText(answer, terminal::ink(), call.sourceArguments()) + '\n' +
                printable(
                    Text::tr("Unknot will not unbind this pod (%1).").with(verdictInWords(diagnosis.proof.verdict))) +
                '\n';
        }
    }
    if (call.parser().isSet("save")) {
        const QString id = call.file() != nullptr ? saveDiagnosis(*call.file(),
                                                                  options.example != nullptr ? options.example->name
                                                                                             : options.dumps.join(", "),
                                                                  request, options.reason)
                                                  : saveDiagnosis(call.client(), request, options.reason);
        json["id"] = id;
        text += '\n' + printable(Text::tr("Report: %1").with("unknotctl report " + id)) + '\n';
    }
    call.show(json, text);
    return ExitStatus::Done;
}

ExitStatus storageCommand(Invocation& call) {
    const Snapshot& snapshot = call.everything();
    DiskSurvey survey = surveyDisks(snapshot, {call.coveredNamespaces(), call.options().rules},
                                    call.coveredNamespaces().isEmpty() ? nullptr : &call.evidence());
    if (const QString name = call.operand().section('/', -1); !name.isEmpty()) {
        std::erase_if(survey.rows,
                      [&](const DiskRow& disk) { return disk.volume == nullptr || disk.volume->name() != name; });
        if (survey.rows.empty())
            throw Error(Text::tr("Volume %1 is not among the volumes that were read.").with(name));
    }
    if (call.parser().isSet("unused"))
        std::erase_if(survey.rows, [](const DiskRow& disk) { return !disk.isUnused; });
    const QString context = call.contextName();
    if (call.format() == u"csv") {
        terminal::print(toCsv(survey));
        for (const auto& [resource, gap] : survey.doubts.entries())
            terminal::remark(unreadable(resource->plural, gap).message());
    } else if (call.wantsJson()) {
        terminal::print(toJson(survey, context));
    } else {
        terminal::print(toPlainText(survey, context, terminal::ink()));
    }
    return ExitStatus::Done;
}

ExitStatus snapshotCommand(Invocation& call) {
    const Snapshot& snapshot = call.everything();
    call.deliver([&](const auto& write) { writeSnapshot(snapshot, write); });
    return ExitStatus::Done;
}

ExitStatus retainedCommand(Invocation& call) {
    QJsonArray json;
    std::vector<std::vector<Text>> rows{{Text::tr("Volume"),
                                         Text::tr("Namespace"),
                                         Text::tr("Pod"),
                                         Text::tr("Claim"),
                                         Text::tr("Size"),
                                         Text::tr("Kept since"),
                                         {}}};
    for (const RetainedVolume& each : listRetained(call.evidence())) {
        if (!ScanRequest{call.options().namespaces}.covers(each.ns))
            continue;
        json << QJsonObject{{"volume", each.volume->name()},
                            {"namespace", each.ns},
                            {"pod", each.pod},
                            {"claim", each.claim},
                            {"capacity", each.volume->capacity},
                            {"time", each.time},
                            {"freed", each.isFreed()}};
        rows.push_back({each.volume->name(), each.ns, each.pod, each.claim, each.volume->capacity, each.time,
                        each.isFreed() ? Text::tr("Any claim may take it") : Text()});
    }
    TextPage page(terminal::ink());
    if (json.isEmpty())
        page.line(Text::tr("No fix has left a volume behind."));
    else
        page.table(rows);
    call.show(QJsonObject{{"retained", json}}, page.text());
    return ExitStatus::Done;
}

} // namespace unknot
