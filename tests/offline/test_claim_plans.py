"""The plans that touch claims and volumes: their steps, warnings and refusals."""

from .deadlock import (
    CACHE,
    CORDONED,
    DATA,
    DISK,
    HOSTNAME,
    OCCUPANT,
    ORPHAN,
    POD,
    VACATED,
    freed,
    mark,
    pin,
    taint,
    term,
)
from .table import add, clone, drop, owners, put, table
from .test_replicas import named

TERMINATING = put(DISK, "metadata deletionTimestamp", "2026-12-25T11:00:00Z")
NO_CACHE = named("other")
NONE_READY = [put(pod, "status conditions", []) for pod in (OCCUPANT, "Pod/rp-2")]


def backup(**spec):
    return add(
        "v1",
        "Pod",
        "backup",
        "deadlock",
        spec={"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": CACHE}}], **spec},
    )


Unbind = table(
    "deadlock",
    "plan unbind rp-1",
    {
        "only the mis-pinned claim goes": (
            {
                "warnings": set(),
                "+steps": f"delete PersistentVolumeClaim/deadlock/{CACHE}",
                "-steps": f"delete PersistentVolumeClaim/deadlock/{DATA}",
            },
        ),
        "a deferral is refused": (ORPHAN, {"refused": "deferred"}),
        "a mark deletes no claim": (
            mark(CACHE, "old"),
            drop(f"PersistentVolumeClaim/{CACHE}"),
            {"steps": ["delete Pod/deadlock/rp-1"]},
        ),
        "scaled down": (put("StatefulSet", "spec replicas", 1), {"refused": "invalid"}),
        "the set is being deleted": (
            put("StatefulSet", "metadata deletionTimestamp", "2026-12-25T11:00:00Z"),
            {"refused": "invalid"},
        ),
        "no template": (put("StatefulSet", "spec volumeClaimTemplates", []), {"refused": "invalid"}),
        "in order": (put("StatefulSet", "spec podManagementPolicy", "OrderedReady"), {"warnings": set()}),
        "out of order": (
            put("StatefulSet", "spec podManagementPolicy", "OrderedReady"),
            put(OCCUPANT, "status conditions", []),
            {"refused": "invalid"},
        ),
        "may-return": (VACATED, CORDONED, {"warnings": {"may-return"}}),
        "no-destination": (taint("dedicated", "Node/deadlock-1.internal"), {"warnings": {"no-destination"}}),
        "a full destination": (
            put(POD, "spec containers 0 resources requests", {"memory": "1Ti"}),
            {"warnings": {"no-destination"}},
        ),
        "no-replica": (NO_CACHE, *NONE_READY, {"warnings": {"no-replica"}}),
        "for a cache, that needs no accepting": (*NONE_READY, {"warnings": set(), "+remarks": "no-replica"}),
        "a console is no replica": (NO_CACHE, clone("Pod/rp-2", "console"), *NONE_READY, {"warnings": {"no-replica"}}),
        "another application of the release is no replica": (
            NO_CACHE,
            put("Pod/rp-2", "metadata labels app.kubernetes.io/name", "zookeeper"),
            put("Pod/rp-2", "metadata ownerReferences 0 uid", "of-another-set"),
            NONE_READY[0],
            {"+warnings": "no-replica"},
        ),
        "another set of the application is one": (
            NO_CACHE,
            put("Pod/rp-2", "metadata ownerReferences 0 uid", "of-another-set"),
            NONE_READY[0],
            {"-warnings": "no-replica"},
        ),
        "a volume is reserved for the new claim": (
            clone("volume/datadir-rp-2", "old"),
            pin(term(HOSTNAME, "deadlock-1"), disk="PersistentVolume/old"),
            put("PersistentVolume/old", "status phase", "Available"),
            put("PersistentVolume/old", "spec claimRef", {"namespace": "deadlock", "name": CACHE}),
            {"+warnings": "volume-reserved", "-notes": "Each deleted claim is recreated empty."},
        ),
        "the template has changed": (put("StatefulSet", "status updateRevision", "b"), {"+remarks": "new-revision"}),
        "the volume is being deleted": (TERMINATING, {"refused": "invalid", "+reason": "in spite of Retain"}),
        "another pod holds the claim": (
            backup(nodeName="deadlock-0.internal"),
            {"refused": "invalid", "+reason": "backup also mounts"},
        ),
        "another pod only waits for it": (backup(), {"warnings": set()}),
        "an owned volume": (
            add("x/v1", "Pool", "p", None),
            put(DISK, "metadata ownerReferences", owners("Pool")),
            {"warnings": {"volume-managed"}},
        ),
        "a volume of Flux": (
            put(DISK, "metadata labels kustomize.toolkit.fluxcd.io/name", "a"),
            {"warnings": {"volume-managed"}},
        ),
        "Cassandra": (put(POD, "metadata labels cassandra.datastax.com/cluster", "c"), {"warnings": {"application"}}),
    },
)

ClearMarks = table(
    "deadlock",
    "plan clear-marks",
    {
        "no marks": ({"steps": []},),
        "an unbind that can finish": (mark(DATA, "old"), {"steps": []}),
        "not read is not absent": (mark("datadir-rp-9", "old"), drop("StatefulSet"), {"refused": "invalid"}),
        "abandoned": (mark("datadir-rp-9", "old"), {"+summary": "left on 1 volume"}),
        "malformed": (mark("a/b", "c"), {"+summary": "left on 1 volume"}),
        "freed": (*freed("Available", "deadlock-1"), {"steps": ["patch PersistentVolume/spare"]}),
    },
)


def retained(name: str, hostname: str = "deadlock-1", by: str = "unbind"):
    address = f"PersistentVolume/{name}"
    origin = f'{{"claim": "deadlock/{CACHE}", "claimUid": "old", "pod": "rp-1", "by": "{by}"}}'
    return (
        clone("volume/datadir-rp-2", name),
        pin(term(HOSTNAME, hostname), disk=address),
        put(address, "status phase", "Released"),
        put(address, "spec claimRef", {"namespace": "deadlock", "name": CACHE, "uid": "old"}),
        put(address, "spec persistentVolumeReclaimPolicy", "Retain"),
        put(address, "metadata annotations unknot/retained-from", origin),
    )


RetainedVolumes = table(
    "deadlock",
    "scan",
    {
        "still retained": (*retained("a"), {"-findings": "retain-lost PersistentVolume/a"}),
        "its policy was reset": (
            *retained("a"),
            put("PersistentVolume/a", "spec persistentVolumeReclaimPolicy", "Delete"),
            {"+findings": "retain-lost PersistentVolume/a"},
        ),
    },
)

Restore = table(
    "deadlock",
    "plan restore rp-1",
    {
        "nothing is retained": ({"refused": "invalid"},),
        "the node is back": (*retained("a"), {"warnings": {"newer-writes"}, "+steps": "patch PersistentVolume/a"}),
        "the node is gone": (*retained("a", "gone"), {"refused": "invalid"}),
        "the node is occupied": (*retained("a", "deadlock-0"), {"refused": "invalid"}),
        "the newer volume is being deleted": (*retained("a"), TERMINATING, {"refused": "invalid"}),
        "Retain was taken off": (
            *retained("a"),
            put("PersistentVolume/a", "spec persistentVolumeReclaimPolicy", "Delete"),
            {"refused": "invalid"},
        ),
        "several": (*retained("a"), *retained("b"), {"refused": "invalid", "+reason": "--volume"}),
        "several, chosen": (
            *retained("a"),
            *retained("b"),
            "--volume b",
            {"+steps": "patch PersistentVolume/b", "-steps": "patch PersistentVolume/a"},
        ),
        "the old volume is too small": (
            *retained("a"),
            put("PersistentVolume/a", "spec capacity storage", "1Gi"),
            {"refused": "invalid", "+reason": "would not bind"},
        ),
        "another volume is reserved for the claim": (
            *retained("a"),
            clone("volume/datadir-rp-2", "spare"),
            put("PersistentVolume/spare", "spec claimRef", {"namespace": "deadlock", "name": CACHE}),
            put("PersistentVolume/spare", "status phase", "Available"),
            {"refused": "invalid", "+reason": "could bind to that volume instead"},
        ),
        "no swapping back unasked": (*retained("a", by="restore"), {"refused": "invalid"}),
    },
)
