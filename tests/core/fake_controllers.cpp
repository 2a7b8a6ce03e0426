#include "core/model/json.h"
#include "tests/core/fake_server.h"

#include <QJsonArray>

namespace unknot {

namespace {

const QString claimKind = "PersistentVolumeClaim";
const QString volumeKind = "PersistentVolume";

bool isTerminating(const QJsonObject& object) {
    return object["metadata"]["deletionTimestamp"].isString();
}

QStringList claimsOf(const QJsonObject& pod) {
    QStringList names;
    for (const QJsonValue volume : pod["spec"]["volumes"].toArray())
        if (volume["persistentVolumeClaim"].isObject())
            names << volume["persistentVolumeClaim"]["claimName"].toString();
    return names;
}

QJsonObject patchOf(const QString& text) {
    return parseJson(text.toUtf8(), "patch").object();
}

/// A claim goes once no pod with a node names it, and its volume is then reclaimed.
void releaseClaims(FakeServer& server) {
    for (const QJsonObject& claim : server.list(claimKind)) {
        const auto holdsIt = [&](const QJsonObject& pod) {
            return pod["spec"]["nodeName"].isString() && claimsOf(pod).contains(nameOf(claim));
        };
        if (!isTerminating(claim) || std::ranges::any_of(server.list("Pod"), holdsIt))
            continue;
        server.erase(claimKind, nameOf(claim));
        const QString volume = claim["spec"]["volumeName"].toString();
        if (server.get(volumeKind, volume).value("spec")["persistentVolumeReclaimPolicy"] == "Retain") {
            server.patch(volumeKind, volume, patchOf(R"({"status": {"phase": "Released"}})"));
        } else {
            server.erase(volumeKind, volume);
            server.erasedVolumes << volume;
        }
    }
}

/// To the volume that is reserved for its name, else to a new one.
void bindClaim(FakeServer& server, const QString& ns, const QString& name) {
    if (server.get(claimKind, name).isEmpty())
        server.put(
            patchOf(QString(R"({"apiVersion": "v1", "kind": "%1", "metadata": {"namespace": "%2", "name": "%3"}})")
                        .arg(claimKind, ns, name)));
    const QJsonObject claim = server.get(claimKind, name);
    if (claim["spec"]["volumeName"].isString())
        return;
    const QString uid = claim["metadata"]["uid"].toString();
    QString volume = "pvc-" + uid;
    for (const QJsonObject& each : server.list(volumeKind))
        if (each["spec"]["claimRef"]["name"] == name && each["spec"]["claimRef"]["uid"].isUndefined())
            volume = nameOf(each);
    if (server.get(volumeKind, volume).isEmpty())
        server.put(patchOf(
            QString(
                R"({"apiVersion": "v1", "kind": "%1", "metadata": {"name": "%2"}, "spec": {"persistentVolumeReclaimPolicy": "Delete"}})")
                .arg(volumeKind, volume)));
    server.patch(
        volumeKind, volume,
        patchOf(
            QString(
                R"({"spec": {"claimRef": {"namespace": "%1", "name": "%2", "uid": "%3"}}, "status": {"phase": "Bound"}})")
                .arg(ns, name, uid)));
    server.patch(claimKind, name, {{"spec", QJsonObject{{"volumeName", volume}}}});
}

void replacePod(FakeServer& server, const QJsonObject& old, const QString& account) {
    server.erase("Pod", nameOf(old));
    releaseClaims(server);
    for (const QString& claim : claimsOf(old))
        bindClaim(server, old["metadata"]["namespace"].toString(), claim);
    server.put(old);
    server.patch(
        "Pod", nameOf(old),
        patchOf(
            QString(
                R"({"metadata": {"uid": null, "deletionTimestamp": null}, "spec": {"nodeName": "spare", "serviceAccountName": "%1"},
        "status": {"phase": "Running", "startTime": "2026-12-25T11:20:00Z", "conditions": [{"type": "Ready", "status": "True"}]}})")
                .arg(account)));
    ++server.restarts;
}

} // namespace

void runControllers(FakeServer& server) {
    releaseClaims(server);
    for (const QJsonObject& pod : server.list("Pod")) {
        const QJsonObject daemons = server.get("DaemonSet", pod["metadata"]["ownerReferences"][0]["name"].toString());
        const QString account =
            (daemons.isEmpty() ? pod["spec"] : daemons["spec"]["template"]["spec"])["serviceAccountName"].toString();
        const bool isOutdated = pod["spec"]["serviceAccountName"] != account &&
                                daemons["spec"]["updateStrategy"]["type"] == "RollingUpdate";
        if (isTerminating(pod) || isOutdated)
            replacePod(server, pod, account);
    }
}

} // namespace unknot
