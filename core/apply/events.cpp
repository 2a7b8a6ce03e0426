#include "core/apply/events.h"

#include <QJsonArray>
#include <QSysInfo>

namespace unknot {
namespace {

void recordEvent(Run& run, const ObjectId& pod, const QString& podUid, QJsonObject event) {
    event["apiVersion"] = resources::events.apiVersion();
    event["kind"] = "Event";
    event["metadata"] = QJsonObject{{"generateName", pod.name + '-'}};
    event["eventTime"] = microTime(run.client().cluster()->serverTime());
    event["action"] = "Unbind";
    event["reportingController"] = "unknot";
    event["reportingInstance"] = "unknot-" + QSysInfo::machineHostName().left(100);
    event["regarding"] =
        QJsonObject{{"apiVersion", "v1"}, {"kind", "Pod"}, {"namespace", pod.ns}, {"name", pod.name}, {"uid", podUid}};
    try {
        run.cleanUpClient().send({.method = Method::Post,
                                  .path = pathOf(resources::events, pod.ns),
                                  .body = event,
                                  .timeout = std::chrono::seconds(5)});
    } catch (const Error& error) {
        run.note(Text::tr("The Event %1 could not be written: %2").with(event["reason"].toString(), error.message()));
    }
}

} // namespace

QString eventNote(const QString& lead, const QStringList& claims) {
    constexpr qsizetype mostBytes = 1024;
    constexpr qsizetype mostNamed = 8;
    for (qsizetype named = std::min(claims.size(), mostNamed);; --named) {
        QString note = (lead + ' ' + claims.first(named).join(", ")).trimmed();
        if (named < claims.size())
            note += " (+" + QString::number(claims.size() - named) + " more)";
        if (note.toUtf8().size() <= mostBytes || named == 0)
            return note;
    }
}

void recordDeferral(Run& run, const UnbindProof& proof, const QString& podUid) {
    if (!proof.gate)
        return;
    run.result().gate = proof.gate;
    const QString lead = "Unbind deferred by gate " + nameOf(*proof.gate) + '.';
    const QString note =
        proof.gatingClaim.isEmpty() ? lead : eventNote(lead + " It waits for claim", {proof.gatingClaim});
    recordEvent(run, proof.pod, podUid, {{"type", "Normal"}, {"reason", "PVCUnbinderDeferred"}, {"note", note}});
}

void recordExemption(Run& run, const ObjectId& pod, const QString& podUid, const QStringList& claims) {
    run.recorder().add(part::exempted, {{"claims", QJsonArray::fromStringList(claims)}});
    const QString note = eventNote("Unbind passed gate pvc-rebinding. Exempt, as they cannot bind before it:", claims);
    recordEvent(run, pod, podUid, {{"type", "Warning"}, {"reason", "PVCUnbinderGateExempted"}, {"note", note}});
}

} // namespace unknot
