"""Which backup stands beside a volume, with objects in the shapes that the backup tools write."""

from datetime import datetime

from .deployed import CLAIM, VOLUME, DeployedCase, cases
from .small_cluster import edits
from .table import GONE, add, drop, owners, put, uid

OLD = "2026-12-20T11:20:00Z"
NEW = "2026-12-24T11:20:00Z"
LATER = "2026-12-24T17:20:00Z"
SNAPSHOTS = "snapshot.storage.k8s.io/v1"
LONGHORN = "driver.longhorn.io"
CONTENT = "VolumeSnapshotContent/content-daily"
NONE = {"backup": None}
ON_LONGHORN = put(VOLUME, "spec csi driver", LONGHORN)
RETAINED = put(CONTENT, "spec deletionPolicy", "Retain")


def going(address: str):
    return put(address, "metadata deletionTimestamp", "2026-12-25T11:00:00Z")


def snapshot(name: str = "daily", at: str = NEW, driver: str = "disk.test", handle: str = "snapshot-1"):
    """A VolumeSnapshot of the claim, and its content."""
    reference = {"kind": "VolumeSnapshot", "namespace": "a", "name": name, "uid": f"uid-of-VolumeSnapshot-{name}"}
    nanoseconds = int(datetime.fromisoformat(at).timestamp()) * 10**9
    return edits(
        add(
            SNAPSHOTS,
            "VolumeSnapshot",
            name,
            "a",
            spec={"source": {"persistentVolumeClaimName": "files"}},
            status={"boundVolumeSnapshotContentName": f"content-{name}", "readyToUse": True, "creationTime": at},
        ),
        add(
            SNAPSHOTS,
            "VolumeSnapshotContent",
            f"content-{name}",
            None,
            spec={
                "driver": driver,
                "deletionPolicy": "Delete",
                "source": {"volumeHandle": "pv-files"},
                "volumeSnapshotRef": reference,
            },
            status={"readyToUse": True, "creationTime": nanoseconds, "snapshotHandle": handle},
        ),
    )


def upload(kind: str, at: str = NEW):
    """What Velero records of one volume, in the Backup nightly."""
    version = "velero.io/v1" if kind == "PodVolumeBackup" else "velero.io/v2alpha1"
    status = {"phase": "Completed", "snapshotID": "5f2c", "startTimestamp": at, "completionTimestamp": LATER}
    return edits(
        add(version, kind, "nightly-x", "velero", spec={}, status=status),
        put(kind, "metadata creationTimestamp", at),
        put(kind, "metadata labels velero.io/backup-name", "nightly"),
        put(kind, "metadata labels velero.io/pvc-uid", uid(CLAIM)),
    )


def velero_backup(phase: str):
    return add("velero.io/v1", "Backup", "nightly", "velero", spec={}, status={"phase": phase})


def longhorn_backup(at: str = NEW):
    status = {"state": "Completed", "volumeName": "pv-files", "snapshotCreatedAt": at, "backupCreatedAt": LATER}
    return add("longhorn.io/v1beta2", "Backup", "backup-1", "longhorn-system", spec={}, status=status)


def shows(name: str, at: str = NEW, goes: bool = False) -> dict:
    return {"backup": name, "takenAt": at, "goesWithIt": goes}


def without_group(object_id: str | None) -> str | None:
    return object_id and object_id.split("/")[0].split(".")[0] + "/" + object_id.split("/")[-1]


class ImpactCase(DeployedCase):
    def digest(self, answer: dict) -> dict:
        backup = answer["backups"][VOLUME] or {}
        answer["proof"] = str(answer["proof"])
        return super().digest(answer) | backup | {"backup": without_group(backup.get("object"))}


class StorageCase(DeployedCase):
    def digest(self, answer: dict) -> dict:
        disks = answer["disks"]
        return answer | {each["volume"]: (without_group(each["backup"]), each["backupTakenAt"]) for each in disks}


DAILY = shows("VolumeSnapshot/daily")
Snapshots = cases(
    "impact pvc/files -n a",
    (snapshot(),),
    {
        "ready": (DAILY | {"+proof": "Its newest backup"},),
        "not ready": (put(CONTENT, "status readyToUse", False), NONE),
        "without a status": (put(CONTENT, "status", GONE), NONE),
        "with an error": (put(CONTENT, "status error", {"message": "lost", "time": NEW}), NONE),
        "its content is being deleted": (going(CONTENT), NONE),
        "it is being deleted, and waits for a restore": (going("VolumeSnapshot/daily"), NONE),
        "of an earlier claim of that name": (put(CONTENT, "spec source volumeHandle", "earlier"), NONE),
        "of another driver's volume": (put(CONTENT, "spec driver", "other.test"), NONE),
        "imported, of an unknown volume": (put(CONTENT, "spec source", {"snapshotHandle": "snapshot-1"}), NONE),
        "its content was not read": (drop(CONTENT), NONE | {"+proof": "not all kinds of backup were read"}),
        "of unknown age": (put(CONTENT, "status creationTime", GONE), {"+proof": "of unknown age"}),
        "retained, and its name now stands for another snapshot": (
            RETAINED,
            put("VolumeSnapshot/daily", "metadata uid", "another"),
            put("VolumeSnapshot/daily", "status boundVolumeSnapshotContentName", "content-of-another"),
            shows(CONTENT),
        ),
    },
    ImpactCase,
)


def uploads(kind: str, rows: dict) -> type:
    common = {
        "completed": (shows(f"{kind}/nightly-x"),),
        "in progress": (put(kind, "status phase", "InProgress"), NONE),
        "failed, with a partial snapshot": (put(kind, "status phase", "Failed"), NONE),
        "canceled": (put(kind, "status phase", "Canceled"), NONE),
        "nothing was uploaded": (put(kind, "status snapshotID", GONE), NONE),
        "being deleted": (going(kind), NONE),
        "of an earlier claim of that name": (put(kind, "metadata labels velero.io/pvc-uid", "earlier"), NONE),
        "of no claim": (put(kind, "metadata labels velero.io/pvc-uid", GONE), NONE),
        "another volume of its Backup failed": (velero_backup("PartiallyFailed"), shows(f"{kind}/nightly-x")),
        "a completed Backup says nothing of one volume": (drop(kind), velero_backup("Completed"), NONE),
    }
    return cases("impact pvc/files -n a", (upload(kind),), common | rows, ImpactCase)


PodVolumeBackups = uploads("PodVolumeBackup", {"its Backup is being deleted": (velero_backup("Deleting"), NONE)})
DataUploads = uploads(
    "DataUpload",
    {"the data is as old as its snapshot": (put("DataUpload", "status startTimestamp", LATER), {"takenAt": NEW})},
)

Longhorn = cases(
    "impact pvc/files -n a",
    (ON_LONGHORN, longhorn_backup()),
    {
        "completed": (shows("Backup/backup-1"),),
        **{state: (put("Backup", "status state", state), NONE) for state in ("InProgress", "Error", "Deleting")},
        "being deleted": (going("Backup"), NONE),
        "of another volume": (put("Backup", "status volumeName", "other"), NONE),
        "the volume is not Longhorn's": (put(VOLUME, "spec csi driver", "disk.test"), NONE),
        "the handle counts, not the name": (put(VOLUME, "spec csi volumeHandle", "other"), NONE),
    },
    ImpactCase,
)

Newest = cases(
    "impact pvc/files -n a",
    (),
    {
        "of two snapshots": (snapshot(), snapshot("weekly", OLD), DAILY),
        "a snapshot before an upload": (snapshot(), upload("DataUpload", OLD), DAILY),
        "an upload before a snapshot": (snapshot(at=OLD), upload("DataUpload"), shows("DataUpload/nightly-x")),
        "that is good": (
            snapshot(),
            snapshot("weekly", OLD),
            put(CONTENT, "status readyToUse", False),
            shows("VolumeSnapshot/weekly", OLD),
        ),
        "none": (NONE | {"+proof": "No backup of it was seen"},),
    },
    ImpactCase,
)

GOES = shows("VolumeSnapshot/daily", goes=True)
INSIDE_THE_VOLUME = snapshot(driver=LONGHORN, handle="snap://pv-files/snapshot-1")
SameDeletion = cases(
    "impact -n a",
    (),
    {
        "the Namespace": (snapshot(), "ns/a", GOES | {"+proof": "backup is lost too"}),
        "both are named": (snapshot(), "pvc/files volumesnapshot/daily", GOES),
        "the claim owns it": (
            snapshot(),
            put("VolumeSnapshot/daily", "metadata ownerReferences", owners(CLAIM)),
            "pvc/files",
            GOES,
        ),
        "a retained content stays": (snapshot(), RETAINED, "ns/a", {"takenAt": NEW, "goesWithIt": False}),
        "an older one stays": (snapshot(), upload("DataUpload", OLD), "ns/a", shows("DataUpload/nightly-x", OLD)),
        "Longhorn keeps a snap inside the volume": (ON_LONGHORN, INSIDE_THE_VOLUME, "pvc/files", GOES),
        "Retain does not save a snap": (ON_LONGHORN, INSIDE_THE_VOLUME, RETAINED, "pvc/files", {"goesWithIt": True}),
        "Longhorn keeps a bak outside": (
            ON_LONGHORN,
            snapshot(driver=LONGHORN, handle="bak://pv-files/backup-1"),
            "pvc/files",
            DAILY,
        ),
        "a bak takes Longhorn's Backup along": (
            ON_LONGHORN,
            snapshot(driver=LONGHORN, handle="bak://pv-files/backup-1"),
            longhorn_backup(),
            "ns/a",
            {"goesWithIt": True},
        ),
    },
    ImpactCase,
)

NeverAWaiver = cases(
    "impact pvc/files -n a --fail-on data-at-risk",
    (),
    {
        "a snapshot": (snapshot(), DAILY | {"status": 4}),
        "an upload": (upload("PodVolumeBackup"), shows("PodVolumeBackup/nightly-x") | {"status": 4}),
        "Longhorn": (ON_LONGHORN, longhorn_backup(), shows("Backup/backup-1") | {"status": 4}),
    },
    ImpactCase,
)

Storage = cases(
    "storage",
    (),
    {
        "none, in a dump": ({"pv-files": (None, None), "backupsRead": False},),
        "none, where all was read": ({"pv-files": (None, None), "backupsRead": True, "status": 0},),
        "only beside its own volume": (snapshot(), {"pv-files": ("VolumeSnapshot/daily", NEW), "pv": (None, None)}),
        "the newest": (snapshot(at=OLD), upload("DataUpload"), {"pv-files": ("DataUpload/nightly-x", NEW)}),
        "from another namespace": (upload("PodVolumeBackup"), "-n a", {"pv-files": ("PodVolumeBackup/nightly-x", NEW)}),
        "Longhorn": (ON_LONGHORN, longhorn_backup(), {"pv-files": ("Backup/backup-1", NEW)}),
        "a released volume keeps its backup": (
            upload("DataUpload"),
            drop(CLAIM),
            put(VOLUME, "status phase", "Released"),
            {"pv-files": ("DataUpload/nightly-x", NEW)},
        ),
    },
    StorageCase,
)
