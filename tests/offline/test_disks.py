"""Drivers, mounts, sources and growth, on edits of the example whose plugin is missing."""

from cli import CliCase

from .table import GONE, add, as_list, drop, example, pick, put, table
from .test_waits import FINE, READY, because

NS, DRIVER, NODE = "missing-plugin", "missing-plugin.csi.lab.test", "missing-plugin-1.lab"
EARLIER, LATER = "2026-12-25T11:16:30Z", "2026-12-25T11:19:30Z"
CLAIM, POD, CONTROLLER = "PersistentVolumeClaim", "Pod/db-0", "Pod/csi-controller*"


def event(about: str, reason: str, message: str, at: str = LATER):
    """`{volume}` in the message is the name of the volume."""

    def edit(objects):
        metadata = pick(objects, about)[0]["metadata"]
        text = message.replace("{volume}", pick(objects, "PersistentVolume")[0]["metadata"]["name"])
        fields = {"type": "Warning", "reason": reason, "message": text, "lastTimestamp": at}
        add("v1", "Event", f"e{len(objects)}", metadata["namespace"], involvedObject=metadata, **fields)(objects)

    return edit


REGISTERED = put(f"CSINode/{NODE}", "spec drivers", [{"name": DRIVER}]), drop("Event")
ATTACHED = *REGISTERED, put("VolumeAttachment", "status", {"attached": True})
NO_HELPER = "mount failed: exit status 32\nMounting arguments: -t nfs a:/b /c\nOutput: mount: bad option; for several "
NO_HELPER += "filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program."
NOT_REGISTERED = f"driver name {DRIVER} not found in the list of registered CSI drivers"
OPERATOR = [{"apiVersion": "example.com/v1", "kind": "Driver", "name": "disks", "uid": "u", "controller": True}]

Mounts = table(
    NS,
    "why pod/db-0",
    {
        "a missing plugin": (because("plugin-missing", **{"+advice": "kubectl edit daemonset/csi-node"}),),
        "one that an operator writes": (
            put("DaemonSet", "metadata ownerReferences", OPERATOR),
            {"+advice": "Driver disks manages the DaemonSet", "-advice": "kubectl edit"},
        ),
        "the error at the end of a long message": (
            *ATTACHED,
            event(POD, "FailedMount", "-o " + "option," * 400 + NO_HELPER),
            because("mount-failed", root=f"Node/{NODE}", **{"+advice": "nfs-common"}),
        ),
        "a passing error hides no newer one": (
            *ATTACHED,
            event(POD, "FailedMount", NOT_REGISTERED, EARLIER),
            event(POD, "FailedMount", "nobody has\nseen this"),
            because("mount-failed", **{"+text": "nobody has seen this"}),
        ),
        "a hanging mount names the plugin's pod on that node": (
            *ATTACHED,
            put("Pod/csi-node*", "spec nodeName", NODE),
            event(POD, "FailedMount", 'MountVolume.SetUp failed for volume "{volume}" : code = DeadlineExceeded'),
            because("mount-failed", **{"+advice": "kubectl logs pod/csi-node-"}),
        ),
        "and the port of its storage": (
            *ATTACHED,
            put("PersistentVolume", "spec csi driver", "efs.csi.aws.com"),
            put(f"CSINode/{NODE}", "spec drivers", [{"name": "efs.csi.aws.com"}]),
            event(POD, "FailedMount", 'MountVolume.SetUp failed for volume "{volume}" : code = DeadlineExceeded'),
            because("mount-failed", **{"+advice": "TCP port 2049"}),
        ),
        "a detach from its own node that fails": (
            *ATTACHED,
            put("VolumeAttachment", "metadata deletionTimestamp", EARLIER),
            put("VolumeAttachment", "metadata finalizers", ["external-attacher/csi-lab-test"]),
            put("VolumeAttachment", "status detachError", {"message": "the disk is busy"}),
            {"stuck": True, "+text": "has not detached volume"},
        ),
    },
)

UNBOUND = (
    drop("Event"),
    put(CLAIM, "spec volumeName", GONE),
    put(CLAIM, "status", {"phase": "Pending"}),
    put("PersistentVolume", "spec claimRef name", "other"),
)
SNAPSHOT = put(CLAIM, "spec dataSource", {"kind": "VolumeSnapshot", "name": "golden"})
ELSEWHERE = add("snapshot.storage.k8s.io/v1", "VolumeSnapshot", "golden", "prod", status={"readyToUse": True})

Provisioning = table(
    NS,
    "why pvc/data-db-0 --unbind-after 0s",
    {
        "a controller that cannot mount": (
            *UNBOUND,
            put(CONTROLLER, "status", {"phase": "Pending"}),
            event(CONTROLLER, "FailedMount", NO_HELPER),
            because("provisioning-failed", root="Node/missing-plugin-0.lab", **{"+advice": "nfs-common"}),
        ),
        "a snapshot in another namespace": (
            *UNBOUND,
            SNAPSHOT,
            ELSEWHERE,
            event(CLAIM, "ProvisioningFailed", 'volumesnapshots.snapshot.storage.k8s.io "golden" not found'),
            {"root": f"VolumeSnapshot/{NS}/golden", "+text": "Namespace prod has a snapshot of that name"},
        ),
        "one that was not read": (*UNBOUND, SNAPSHOT, ELSEWHERE, {"-text": "does not exist"}),
        "a populator": (
            *UNBOUND,
            put(CLAIM, "spec dataSource", {"kind": "VolumeImportSource", "name": "iso"}),
            {"+text": "volume populator"},
        ),
        "no default class": (
            *UNBOUND,
            put(CLAIM, "spec storageClassName", GONE),
            put(CLAIM, "metadata annotations", {}),
            because("no-class", **{"+advice": "is-default-class=true"}),
        ),
        "a claim that wants no class": (
            *UNBOUND,
            put(CLAIM, "spec storageClassName", ""),
            put(CLAIM, "metadata annotations", {}),
            because("no-class", **{"-advice": "is-default-class"}),
        ),
    },
)

RUNS = *ATTACHED, put(POD, "status", {"phase": "Running", "conditions": READY})


def file_system_waits(since: str):
    return (
        *RUNS,
        put(CLAIM, "spec resources requests storage", "32Mi"),
        put("PersistentVolume", "spec capacity storage", "32Mi"),
        put(CLAIM, "status conditions", [{"type": "FileSystemResizePending", "status": "True"}]),
        put(CLAIM, "status conditions 0 lastTransitionTime", since),
    )


EVICTION = f"evict Pod/{NS}/db-0"
Restarts = table(
    NS,
    "plan grow pvc/data-db-0 --size 32Mi --unbind-after 0s",
    {
        "a kubelet that has had its time": (*file_system_waits(EARLIER), {"+steps": EVICTION}),
        "one that has not, whatever the option says": (*file_system_waits(LATER), {"steps": []}),
        "an error that only the pod is told": (
            *file_system_waits(EARLIER),
            event(POD, "VolumeResizeFailed", 'NodeExpandVolume failed for volume "{volume}" : resize2fs failed'),
            {"steps": []},
        ),
    },
)

OFFLINE = (
    *RUNS,
    put(CLAIM, "spec resources requests storage", "32Mi"),
    event(CLAIM, "VolumeResizeFailed", "The CSI driver only supports offline expansion"),
)
Detaching = table(
    NS,
    "why pvc/data-db-0",
    {
        "a scale-down that keeps the claim": (*OFFLINE, {"+advice": "Scaling its workload down keeps the claim"}),
        "one that deletes it": (
            *OFFLINE,
            put("StatefulSet", "spec persistentVolumeClaimRetentionPolicy whenScaled", "Delete"),
            {"+advice": "Do not scale StatefulSet db down yet"},
        ),
        "an operator's": (
            *OFFLINE,
            put("StatefulSet", "metadata ownerReferences", OPERATOR),
            {"+advice": "first set the volume to Retain"},
        ),
    },
)

CRASHES = *RUNS, put(POD, "status conditions", [{"type": "Ready", "status": "False", "lastTransitionTime": EARLIER}])


def last_words(message: str):
    end = {"terminated": {"exitCode": 1, "reason": "Error", "message": message}}
    state = {"waiting": {"reason": "CrashLoopBackOff"}}
    return put(
        POD, "status containerStatuses", [{"name": "writer", "restartCount": 3, "state": state, "lastState": end}]
    )


def failed(reason: str, message: str):
    return lambda objects: pick(objects, POD)[0]["status"].update(phase="Failed", reason=reason, message=message)


Crashes = table(
    NS,
    "why pod/db-0",
    {
        "none": (*RUNS, FINE),
        "a full disk": (
            *CRASHES,
            last_words("hunter2: write /disks/data/x: No space left on device"),
            because("disk-full", "grow", **{"-text": "hunter2"}),
        ),
        "another disk": (*CRASHES, last_words("write /tmp/x: No space left on device"), because("crash")),
        "a data folder that is not empty": (
            *CRASHES,
            last_words('initdb: error: directory "/disks/data" exists but is not empty'),
            because("crash", root=f"{CLAIM}/{NS}/data-db-0", **{"+advice": "subPath"}),
        ),
        "an eviction is no crash": (
            *CRASHES,
            last_words(""),
            failed("Evicted", 'Usage of EmptyDir volume "tmp" exceeds the limit "1Gi". '),
            because("evicted", **{"+text": "exceeds the limit"}),
        ),
        "nor is a shutdown": (
            *CRASHES,
            last_words(""),
            failed("Terminated", "Pod was terminated in response to imminent node shutdown."),
            because("other", **{"+text": "imminent node shutdown"}),
        ),
        "no log": (*CRASHES, last_words(""), because("crash", **{"+advice": "grow claim data-db-0"})),
    },
)

PRESSURE = {"key": "node.kubernetes.io/disk-pressure", "effect": "NoSchedule"}
UNSCHEDULABLE = [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "lastTransitionTime": EARLIER}]
KEPT_OFF = (
    *ATTACHED,
    put(f"Node/{NODE}", "spec taints", [PRESSURE]),
    put(POD, "spec nodeName", GONE),
    put(POD, "status", {"phase": "Pending", "conditions": UNSCHEDULABLE}),
)
Pressure = table(
    NS,
    "why pod/db-0",
    {
        "it keeps the pod off": (*KEPT_OFF, because("disk-pressure", root=f"Node/{NODE}")),
        "also one without a claim": (*KEPT_OFF, put(POD, "spec volumes", []), because("disk-pressure")),
        "the pod would not fit anyway": (
            *KEPT_OFF,
            put(POD, "spec volumes", []),
            put(POD, "spec containers 0 resources", {"requests": {"cpu": "9999"}}),
            because("other"),
        ),
    },
)
Folders = table(
    NS,
    "why pvc/data-db-0 --unbind-after 0s",
    {
        "a share cannot grow, and need not": (
            *RUNS,
            put(CLAIM, "spec resources requests storage", "32Mi"),
            put("PersistentVolume", "spec csi", GONE),
            put("PersistentVolume", "spec nfs", {"server": "a", "path": "/b"}),
            because("resize-stuck", **{"+advice": "can already use all the free room"}),
        ),
    },
)


class Hooks(CliCase):
    def test_no_output_of_a_hook_reaches_a_snapshot(self):
        objects = example(NS)
        waiting = {"waiting": {"reason": "PostStartHookError", "message": "exited with 1: auth hunter2 failed"}}
        put(POD, "status containerStatuses", [{"name": "writer", "state": waiting}])(objects)
        event(POD, "FailedPostStartHook", "exited with 1: auth hunter2 failed")(objects)
        snapshot = self.ctl("snapshot", "--from", self.save("dump.json", as_list(objects))).stdout
        self.assertIn("PostStartHookError", snapshot)
        self.assertNotIn("hunter2", snapshot)
