#include "core/model/annotations.h"
#include "core/model/json.h"
#include "core/model/shell.h"
#include "core/views/explore/disk_words.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

namespace {

QJsonObject patchOperation(const QString& verb, const QString& path, const QJsonValue& value) {
    return {{"op", verb}, {"path", path}, {"value", value}};
}

/// A command can be run days later. It then fails, unless the volume is as it was: the same one, without a claim.
KubectlLine patchWhileReleased(const Volume& volume, const QString& claim, const QJsonArray& operations) {
    QJsonArray patch{patchOperation("test", "/metadata/uid", volume.uid),
                     patchOperation("test", "/status/phase", "Released"),
                     patchOperation("test", "/spec/claimRef/name", claim)};
    for (const QJsonValue operation : operations)
        patch << operation;
    return KubectlLine::kubectl({}, {"patch", "pv", volume.name(), "--type=json", "-p",
                                     QString::fromUtf8(QJsonDocument(patch).toJson(QJsonDocument::Compact))});
}

QJsonObject claimToLookAt(const Volume& volume, const QString& name) {
    const Volume::Shape shape = volume.shape.valueOr({});
    QJsonObject spec{{"volumeName", volume.name()},
                     {"storageClassName", shape.className},
                     {"accessModes", QJsonArray::fromStringList(shape.accessModes)},
                     {"volumeMode", shape.isBlock ? "Block" : "Filesystem"},
                     {"resources", QJsonObject{{"requests", QJsonObject{{"storage", volume.capacity}}}}}};
    if (!shape.attributesClass.isEmpty())
        spec["volumeAttributesClassName"] = shape.attributesClass;
    return {{"apiVersion", "v1"},
            {"kind", "PersistentVolumeClaim"},
            {"metadata", QJsonObject{{"name", name}}},
            {"spec", spec}};
}

QJsonObject podToLookWith(const Volume& volume, const QString& name) {
    QJsonObject container{{"name", "look"},
                          {"image", "busybox"},
                          {"imagePullPolicy", "IfNotPresent"},
                          {"command", QJsonArray{"sleep", "86400"}}};
    if (volume.shape.valueOr({}).isBlock)
        container["volumeDevices"] = QJsonArray{QJsonObject{{"name", "data"}, {"devicePath", "/data"}}};
    else
        container["volumeMounts"] =
            QJsonArray{QJsonObject{{"name", "data"}, {"mountPath", "/data"}, {"readOnly", true}}};
    const QJsonObject data{{"name", "data"},
                           {"persistentVolumeClaim", QJsonObject{{"claimName", name}, {"readOnly", true}}}};
    return {{"apiVersion", "v1"},
            {"kind", "Pod"},
            {"metadata", QJsonObject{{"name", name}}},
            {"spec", QJsonObject{{"containers", QJsonArray{container}},
                                 {"volumes", QJsonArray{data}},
                                 {"restartPolicy", "Never"},
                                 {"terminationGracePeriodSeconds", 1}}}};
}

void addLookingInside(const Volume& volume, std::vector<StepLeft>& steps) {
    const auto& [ns, claim, uid] = volume.claimRef;
    const QString name = "look-" + volume.uid.left(8);
    const auto pointAt = [](const QJsonObject& reference) {
        return QJsonArray{patchOperation("replace", "/spec/claimRef", reference)};
    };
    const QJsonObject list{{"apiVersion", "v1"},
                           {"kind", "List"},
                           {"items", QJsonArray{claimToLookAt(volume, name), podToLookWith(volume, name)}}};
    const KubectlLine then = KubectlLine::verbatim(" && ");
    steps.push_back(
        {Text::tr("To look inside, mount it read-only at /data in a pod of its own. The namespace %1 must exist.")
             .with(ns),
         patchWhileReleased(volume, claim, pointAt({{"namespace", ns}, {"name", name}})) + then +
             KubectlLine::verbatim(shellCommand({"printf", "%s", compactJson(list)}) + " | ") +
             KubectlLine::kubectl(ns, {"create", "-f", "-"})});
    steps.push_back(
        {Text::tr("Open a shell in that pod."), KubectlLine::kubectl(ns, {"exec", "-it", name, "--", "sh"})});
    steps.push_back(
        {Text::tr(
             "Afterwards, delete that pod and its temporary claim, and put the volume back as it was. The data stays."),
         KubectlLine::kubectl(ns, {"delete", "pod/" + name, "pvc/" + name}) + then +
             KubectlLine::kubectl({}, {"wait", "pv/" + volume.name(), "--for=jsonpath={.status.phase}=Released"}) +
             then + patchWhileReleased(volume, name, pointAt({{"namespace", ns}, {"name", claim}, {"uid", uid}}))});
}

void addErasing(const Volume& volume, std::vector<StepLeft>& steps) {
    QJsonArray removals;
    for (const QString mark : {annotation::retained, annotation::retainedFrom, annotation::retainedLate})
        if (volume.annotations.contains(mark))
            removals << QJsonObject{{"op", "remove"},
                                    {"path", "/metadata/annotations/" + QString(mark).replace('/', "~1")}};
    if (!removals.isEmpty())
        steps.push_back({Text::tr("To erase it, first remove Unknot's annotations, which make the admission policy "
                                  "keep it at Retain. This step does not erase the data yet."),
                         patchWhileReleased(volume, volume.claimRef.name, removals)});
    steps.push_back({Text::tr("This erases the data for good, through the volume's provisioner. If the volume has no "
                              "provisioner, delete the volume afterwards, and wipe the disk yourself."),
                     patchWhileReleased(volume, volume.claimRef.name,
                                        {patchOperation("replace", "/spec/persistentVolumeReclaimPolicy", "Delete")})});
}

} // namespace

std::vector<StepLeft> housekeepingOf(const DiskRow& disk) {
    std::vector<StepLeft> steps;
    if (disk.isRetained && disk.volume->phase == u"Released" && !disk.volume->terminating &&
        !disk.volume->annotations.contains(annotation::move)) {
        addLookingInside(*disk.volume, steps);
        addErasing(*disk.volume, steps);
    }
    return steps;
}

} // namespace unknot
