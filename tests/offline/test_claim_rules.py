"""Every rule about stuck claims, both ways."""

from .deadlock import (
    CACHE,
    CORDONED,
    DATA,
    DISK,
    HOSTNAME,
    MISPINNED,
    NODE,
    NOT_MISPINNED,
    NO_PORT,
    NO_TERMS,
    OCCUPANT,
    ORPHAN,
    POD,
    PROVEN,
    TERM,
    VACATED,
    csi,
    freed,
    held,
    mark,
    pin,
    ready,
    taint,
    term,
    tolerate,
)
from .table import GONE, clone, drop, put, table, uid

Eligibility = table(
    "deadlock",
    "explain rp-1",
    {
        "the incident": (
            PROVEN
            | MISPINNED
            | {
                "exemptClaims": [DATA],
                "cycle": ["Pod/deadlock/rp-1", "Unbind/deadlock/rp-1", f"PersistentVolumeClaim/deadlock/{DATA}"],
            },
        ),
        "a running pod": (put(POD, "status phase", "Running"), {"verdict": "not-eligible"}),
        "another controller": (
            put(POD, "metadata ownerReferences 0 apiVersion", "apps.kruise.io/v1"),
            {"verdict": "not-eligible"},
        ),
        "no nodes at all": (
            put(POD, "status conditions 0 message", "0/0 nodes are available"),
            {"verdict": "not-eligible"},
        ),
        "an old scheduler's words": (
            put(POD, "status conditions 0 message", "had volume node affinity conflict"),
            PROVEN,
        ),
        "a gated pod": (put(POD, "status conditions 0 reason", "SchedulingGated"), {"verdict": "not-eligible"}),
        "selected": ("--selector 'app.kubernetes.io/instance in (rp,x)'", PROVEN),
        "not selected": ("--selector app=other", {"verdict": "not-eligible"}),
        "one second too early": (
            put(POD, "status conditions 0 lastTransitionTime", "2026-12-25T11:19:01Z"),
            {"verdict": "waiting"},
        ),
        "just long enough": (put(POD, "status conditions 0 lastTransitionTime", "2026-12-25T11:19:00Z"), PROVEN),
        "a longer timeout": ("--unbind-after 1h30m", {"verdict": "waiting"}),
    },
)

MisPin = table(
    "deadlock",
    "explain rp-1",
    {
        "the volume points at another UID": (put(DISK, "spec claimRef uid", "other"), NOT_MISPINNED),
        "not an own claim": (
            put(POD, "spec volumes", [{"name": "x", "persistentVolumeClaim": {"claimName": CACHE}}]),
            NOT_MISPINNED,
        ),
        "hostPath": (put(DISK, "spec local", GONE), put(DISK, "spec hostPath", {"path": "/d"}), MISPINNED),
        "CSI": (*csi("topolvm.io"), NOT_MISPINNED | {"provenWith": [{"rules": "extended", "giveUp": []}]}),
        "two terms, both lost": (pin(term(HOSTNAME, "deadlock-0"), term(HOSTNAME, "gone")), MISPINNED),
        "two hostnames, one free": (pin(term(HOSTNAME, "deadlock-0", "deadlock-1")), NOT_MISPINNED),
        "a zone": (pin(term("zone", "a")), NOT_MISPINNED),
        "NotIn": (pin(term(HOSTNAME, "gone", operator="NotIn")), NOT_MISPINNED),
        "no affinity": (put(DISK, "spec nodeAffinity", GONE), NOT_MISPINNED),
        "the node is gone": (drop(NODE), MISPINNED),
        "nodes were not dumped": (drop("Node"), NOT_MISPINNED),
        "a name is not a hostname": (pin(term(HOSTNAME, "deadlock-1.internal")), MISPINNED),
        "twin hostnames": (clone(NODE, "twin"), NOT_MISPINNED),
        "the node is free": (VACATED, NOT_MISPINNED | {"cycle": []}),
        "cordoned": (VACATED, CORDONED, MISPINNED),
        "cordoned, but tolerated": (VACATED, CORDONED, tolerate(key="node.kubernetes.io/unschedulable"), NOT_MISPINNED),
        "not ready": (VACATED, ready("False"), MISPINNED),
        "unreachable": (VACATED, ready("Unknown"), MISPINNED),
        "tainted as unreachable": (VACATED, taint("node.kubernetes.io/unreachable"), MISPINNED),
        "another taint": (VACATED, taint("dedicated"), NOT_MISPINNED),
        "tolerated for ever": (
            VACATED,
            ready("Unknown"),
            tolerate(key="node.kubernetes.io/unreachable"),
            NOT_MISPINNED,
        ),
        "everything tolerated": (VACATED, ready("False"), tolerate(), NOT_MISPINNED),
        "tolerated for a while": (VACATED, ready("False"), tolerate(tolerationSeconds=9999), MISPINNED),
        "tolerated only as NoSchedule": (VACATED, ready("False"), tolerate(effect="NoSchedule"), MISPINNED),
        "the occupant is leaving": (put(OCCUPANT, "metadata deletionTimestamp", "2026-12-25T11:19:00Z"), NOT_MISPINNED),
        "the occupant has finished": (put(OCCUPANT, "status phase", "Succeeded"), NOT_MISPINNED),
        "another topology": (put(POD, f"{TERM} topologyKey", "lab/pool"), NOT_MISPINNED),
        "its own namespace by name": (put(POD, f"{TERM} namespaces", ["deadlock"]), MISPINNED),
        "more namespaces": (put(POD, f"{TERM} namespaces", ["deadlock", "x"]), NOT_MISPINNED),
        "a namespace selector": (put(POD, f"{TERM} namespaceSelector", {}), NOT_MISPINNED),
        "label keys": (put(POD, f"{TERM} mismatchLabelKeys", ["a"]), NOT_MISPINNED),
        "an empty selector": (put(POD, f"{TERM} labelSelector", {}), MISPINNED),
        "an absent selector": (put(POD, f"{TERM} labelSelector", GONE), NOT_MISPINNED),
        "an invalid selector": (put(POD, f"{TERM} labelSelector", term("a", operator="NotIn")), NOT_MISPINNED),
    },
)

SECOND_VICTIM = (
    put("Pod/rp-2", "spec nodeName", GONE),
    put(
        "Pod/rp-2",
        "status",
        lambda objects: next(each["status"] for each in objects if each["metadata"]["name"] == "rp-1"),
    ),
)
CLASS = "metadata annotations volume.beta.kubernetes.io/storage-class"

Gates = table(
    "deadlock",
    "explain rp-1",
    {
        "0: a sibling's claim is gone": (mark("datadir-rp-9", "old"), held("in-flight")),
        "0: under Unknot's prefix": (mark("datadir-rp-9", "old", prefix="unknot/"), held("in-flight")),
        "0: any operator cluster": (mark("datadir-rp-9", "old", key="eu/deadlock/rp"), held("in-flight")),
        "0: another group": (mark("datadir-rp-9", "old", key="/deadlock/other"), PROVEN),
        "0: never deleted": (mark("datadir-rp-2", uid("PersistentVolumeClaim/datadir-rp-2")), PROVEN),
        "0: replaced and bound": (mark("datadir-rp-2", "old"), PROVEN),
        "0: malformed": (mark("a/b", "c"), held("in-flight")),
        "0: this pod's own mark": (mark(DATA, "old"), PROVEN),
        "0: volumes were not dumped": (drop("PersistentVolume"), held("in-flight")),
        "resumable": (mark(CACHE, "old"), drop(f"PersistentVolumeClaim/{CACHE}"), {"verdict": "resumable"}),
        "1: the StatefulSet": (
            put("StatefulSet", "metadata annotations unknot/pause-pvc-unbinder", "true"),
            held("pause"),
        ),
        "1: the Redpanda": (
            put("Redpanda", "metadata annotations operator.redpanda.com/pause-pvc-unbinder", "true"),
            held("pause"),
        ),
        "1: only exactly true": (put("StatefulSet", "metadata annotations unknot/pause-pvc-unbinder", "True"), PROVEN),
        "2: a second pin": (*SECOND_VICTIM, held("multi-node")),
        "2: overridden": (*SECOND_VICTIM, "--override multi-node --reason scrapped", PROVEN),
        "2: one pin": (
            *SECOND_VICTIM,
            *(
                pin(term(HOSTNAME, "deadlock-0"), disk=f"volume/{claim}-rp-2")
                for claim in ("datadir", "shadow-index-cache")
            ),
            PROVEN,
        ),
        "3: a claim without a pod": (ORPHAN, held("pvc-rebinding", gatingClaim="datadir-rp-7")),
        "3: immediate binding": (
            put("StorageClass", "volumeBindingMode", "Immediate"),
            held("pvc-rebinding", gatingClaim=DATA),
        ),
        "3: a missing class": (
            put(f"PersistentVolumeClaim/{DATA}", "spec storageClassName", "x"),
            held("pvc-rebinding"),
        ),
        "3: an empty annotation wins": (put(f"PersistentVolumeClaim/{DATA}", CLASS, ""), held("pvc-rebinding")),
        "3: the annotation names the class": (
            put(f"PersistentVolumeClaim/{DATA}", "spec storageClassName", "x"),
            put(f"PersistentVolumeClaim/{DATA}", CLASS, "local-nvme"),
            PROVEN,
        ),
        "3: classes were not dumped": (drop("StorageClass"), held("pvc-rebinding")),
        "3: exemptions are off": ("--disable-pvc-rebinding-gate-exemption", held("pvc-rebinding", exemptClaims=[])),
        "3: rebinding is on": ("--allow-pv-rebinding", held("pvc-rebinding")),
        "4: available on a node that exists": (*freed("Available", "deadlock-1"), held("freed-pv")),
        "4: its node is gone": (*freed("Available", "gone"), PROVEN),
        "4: bound again": (*freed("Bound", "deadlock-1"), PROVEN),
        "unproven": (VACATED, drop(f"PersistentVolumeClaim/{DATA}"), {"verdict": "unproven"}),
    },
)

SPLIT = (
    VACATED,
    clone("volume/datadir-rp-2", "apart"),
    put(f"PersistentVolumeClaim/{DATA}", "spec volumeName", "apart"),
    put("PersistentVolume/apart", "spec claimRef name", DATA),
    pin(term(HOSTNAME, "deadlock-1"), disk="PersistentVolume/apart"),
    put("PersistentVolume/apart", "spec claimRef uid", uid(f"PersistentVolumeClaim/{DATA}")),
)

Extended = table(
    "deadlock",
    "explain rp-1 --rules extended",
    {
        "a local driver": (*csi("zfs.csi.openebs.io"), MISPINNED),
        "a network driver": (*csi("ebs.csi.aws.com"), NOT_MISPINNED),
        "Scylla's driver": (*csi("local.csi.scylladb.com"), MISPINNED),
        "Azure's local driver": (*csi("localdisk.csi.acstor.io"), MISPINNED),
        "OpenEBS rawfile": (*csi("rawfile.csi.openebs.io"), MISPINNED),
        "the user's driver": (*csi("mine"), "--local-driver mine", MISPINNED),
        "strict-local Longhorn": (*csi("driver.longhorn.io", dataLocality="strict-local"), MISPINNED),
        "replicated Longhorn": (*csi("driver.longhorn.io", dataLocality="best-effort"), NOT_MISPINNED),
        "a selector that matches no node": (pin(term("disk", "7")), MISPINNED),
        "a selector with a free node": (pin(term("lab/pool", "deadlock")), NOT_MISPINNED),
        "matchFields": (pin({"matchFields": term("metadata.name", "gone")["matchExpressions"]}), NOT_MISPINNED),
        "twins behind a selector": (
            put(NODE, "metadata labels disk", "7"),
            clone(NODE, "twin"),
            pin(term("disk", "7")),
            NOT_MISPINNED,
        ),
        "a node without a hostname": (
            NO_PORT,
            put(NODE, "metadata labels", {"disk": "7"}),
            pin(term("disk", "7")),
            NOT_MISPINNED,
        ),
        "a host port": (NO_TERMS, MISPINNED),
        "another protocol": (NO_TERMS, put(POD, "spec containers 0 ports 0 protocol", "UDP"), NOT_MISPINNED),
        "one address and all": (NO_TERMS, put(POD, "spec containers 0 ports 0 hostIP", "10.0.0.1"), MISPINNED),
        "two addresses": (
            NO_TERMS,
            put(POD, "spec containers 0 ports 0 hostIP", "10.0.0.1"),
            put(OCCUPANT, "spec containers 0 ports 0 hostIP", "10.0.0.2"),
            NOT_MISPINNED,
        ),
        "the occupant's term": (NO_PORT, put(POD, "spec affinity", GONE), MISPINNED),
        "a wider topology": (NO_PORT, VACATED, put(POD, f"{TERM} topologyKey", "lab/pool"), MISPINNED),
        "a topology that the node lacks": (NO_PORT, put("Pod", f"{TERM} topologyKey", "rack"), NOT_MISPINNED),
        "another namespace's pod": (NO_PORT, put(OCCUPANT, "metadata namespace", "x"), NOT_MISPINNED),
        "all namespaces": (
            NO_PORT,
            put(OCCUPANT, "metadata namespace", "x"),
            put(POD, f"{TERM} namespaceSelector", {}),
            MISPINNED,
        ),
        "a second victim on a healthy node": (*SECOND_VICTIM, PROVEN),
        "an outage": (*SECOND_VICTIM, put("Node", "spec unschedulable", True), held("multi-node")),
        "an orphan": (ORPHAN, PROVEN),
        "an orphan below the first ordinal": (ORPHAN, put("StatefulSet", "spec ordinals start", 8), PROVEN),
        "a claim that is still wanted": (ORPHAN, put("StatefulSet", "spec replicas", 8), held("pvc-rebinding")),
        "an orphan in use": (
            ORPHAN,
            put("Pod/rp-2", "spec volumes 0", {"name": "x", "persistentVolumeClaim": {"claimName": "datadir-rp-7"}}),
            held("pvc-rebinding"),
        ),
        "an orphan with exemptions off": (ORPHAN, "--disable-pvc-rebinding-gate-exemption", {"exemptClaims": []}),
        "split pins": (
            *SPLIT,
            {
                "verdict": "unproven",
                "provenWith": [{"rules": "extended", "giveUp": [claim]} for claim in (DATA, CACHE)],
            },
        ),
        "split pins, chosen": (*SPLIT, f"--give-up {DATA}", PROVEN | {"mispinnedClaims": [DATA]}),
        "split pins, both chosen": (*SPLIT, f"--give-up {DATA} --give-up {CACHE}", NOT_MISPINNED),
        "a healthy disk beside a lost one": (*SPLIT, drop(NODE), f"--give-up {DATA}", MISPINNED),
    },
)

OtherCauses = table(
    "deadlock",
    "explain rp-1",
    {
        "Strimzi": (
            VACATED,
            put(POD, "metadata ownerReferences", []),
            put(POD, "metadata labels strimzi.io/cluster", "k"),
            {"+text": "belongs to Strimzi"},
        ),
        "a zonal disk": (*csi("ebs.csi.aws.com"), pin(term("zone", "a")), {"+text": "network disk within zone=a"}),
        "an unknown driver": (*csi("mine"), pin(term("zone", "a")), {"-text": "network", "+advice": "does not know"}),
        "too little memory": (
            VACATED,
            put(POD, "spec containers 0 resources requests", {"memory": "1Ti"}),
            {"+text": "of memory left"},
        ),
        "enough memory": (
            VACATED,
            put(POD, "spec containers 0 resources requests", {"memory": "1Gi"}),
            {"otherCauses": []},
        ),
        "promised to a gone node": (
            VACATED,
            put(f"PersistentVolumeClaim/{DATA}", "metadata annotations volume.kubernetes.io/selected-node", "n"),
            {"+text": "on node n, which is gone"},
        ),
        "a plan that would be refused": (
            put("StatefulSet", "spec replicas", 1),
            PROVEN | {"+advice": "would be refused: The ordinal of rp-1 is outside"},
        ),
        "node by node": (
            {"+nodes": {"node": "deadlock-1.internal", "obstacles": [f"the disk of claim {CACHE} is elsewhere"]}},
        ),
    },
)
