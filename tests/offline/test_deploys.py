"""What a deploy does to the disks: impact of manifests, Helm releases and scale-downs, and plan retain."""

import base64
import gzip
import json
import shlex

from cli import CliCase, steps_of

from .small_cluster import BASE, CONTAINERS, DISK, THEN, disk, edits, pod, workload
from .table import NOW, add, as_list, drop, owners, put

CLAIM = "PersistentVolumeClaim"
RBAC = "rbac.authorization.k8s.io/v1"
HELM = "--helm-release shop"
GATE = ("--fail-on", "data-at-risk")
KEEP = {"helm.sh/resource-policy": "keep"}
SCRATCH = [{"name": "data", "emptyDir": {}}]


def mounting(claim_name: str) -> list[dict]:
    return [{"name": "data", "persistentVolumeClaim": {"claimName": claim_name}}]


def manifest(api_version: str, kind: str, name: str, **fields) -> dict:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **fields}


def with_metadata(base: dict, **fields) -> dict:
    return base | {"metadata": base["metadata"] | fields}


def without(base: dict, field: str) -> dict:
    return base | {"spec": {key: value for key, value in base["spec"].items() if key != field}}


def pods_of(name: str, **spec) -> dict:
    template = {"metadata": {"labels": {"app": name}}, "spec": {"containers": CONTAINERS, **spec}}
    return {"selector": {"matchLabels": {"app": name}}, "template": template}


def claim(name: str = "files", **spec) -> dict:
    return manifest("v1", CLAIM, name, spec=DISK | spec)


def volume(name: str, **spec) -> dict:
    return manifest("v1", "PersistentVolume", name, spec=spec)


def stateful_set(name: str = "db", template: str = "data", **spec) -> dict:
    usual = {"replicas": 2, "volumeClaimTemplates": [{"metadata": {"name": template}, "spec": DISK}]}
    return manifest("apps/v1", "StatefulSet", name, spec=usual | pods_of(name) | spec)


def deployment(name: str = "web", **pod_spec) -> dict:
    pods = pods_of(name, **{"volumes": mounting("files")} | pod_spec)
    return manifest("apps/v1", "Deployment", name, spec={"replicas": 1} | pods)


def stream(manifests) -> str:
    return "".join(f"---\n{json.dumps(each)}\n" for each in manifests)


def release(*manifests: dict, hooks=(), version: int = 1, status: str = "deployed"):
    record = {"name": "shop", "manifest": stream(manifests), "hooks": [{"manifest": stream([each])} for each in hooks]}
    payload = base64.b64encode(base64.b64encode(gzip.compress(json.dumps(record).encode()))).decode()
    name = f"sh.helm.release.v1.shop.v{version}"
    labels = {"owner": "helm", "name": "shop", "status": status, "version": str(version)}
    return edits(
        add("v1", "Secret", name, "a", type="helm.sh/release.v1", data={"release": payload}),
        put(f"Secret/{name}", "metadata labels", labels),
    )


def hook(event: str, role: str, *rules: dict, subject: dict | None = None):
    """A release whose hook runs with a role. Without rules, that is a ClusterRole from outside the chart."""
    job = manifest("batch/v1", "Job", "hook", spec=pods_of("hook", serviceAccountName="hook"))
    reference = {"kind": "Role" if rules else "ClusterRole", "name": role}
    account = subject or {"kind": "ServiceAccount", "name": "hook"}
    binding = manifest(RBAC, "RoleBinding", "b", roleRef=reference, subjects=[account])
    roles = [manifest(RBAC, "Role", role, rules=list(rules))] if rules else []
    return release(binding, *roles, hooks=[with_metadata(job, annotations={"helm.sh/hook": event})])


def last_applied(former: dict):
    annotations = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(former)}
    return put(f"{former['kind']}/{former['metadata']['name']}", "metadata annotations", annotations)


def retention(**policy: str):
    usual = {"whenScaled": "Retain", "whenDeleted": "Retain"}
    return put("StatefulSet/db", "spec persistentVolumeClaimRetentionPolicy", usual | policy)


# The set db with two claims, and the Deployment web with the claim files. No volume is retained.
SHOP = edits(
    BASE,
    put("StatefulSet", "spec replicas", 2),
    pod("db-1", "StatefulSet/db", volumes=mounting("data-db-1")),
    disk("data-db-1", "pv-1"),
    workload("Deployment", "web", volumes=mounting("files")),
    workload("ReplicaSet", "web-1", volumes=mounting("files")),
    put("ReplicaSet", "metadata ownerReferences", owners("Deployment")),
    pod("web-1-x", "ReplicaSet/web-1", volumes=mounting("files")),
    disk("files", "pv-files"),
    put("PersistentVolume", "spec persistentVolumeReclaimPolicy", "Delete"),
    put(CLAIM, "metadata finalizers", ["kubernetes.io/pvc-protection"]),
)
DB, WEB, FILES = stateful_set(), deployment(), claim()
CHART = [DB, WEB, FILES]
INSTALLED = release(*CHART)
RETAINED = put("PersistentVolume", "spec persistentVolumeReclaimPolicy", "Retain")
WHEN_SCALED = retention(whenScaled="Delete")
WHEN_DELETED = edits(
    retention(whenDeleted="Delete"), put(f"{CLAIM}/data-*", "metadata ownerReferences", owners("StatefulSet/db"))
)
TERMINATING = put(f"{CLAIM}/files", "metadata deletionTimestamp", THEN)
RELEASED = edits(disk("old", "pv-old"), drop(f"{CLAIM}/old"), put("volume/old", "status phase", "Released"))
DATABASE = manifest("x.test/v1", "Database", "d", spec={"instances": 2})
OPERATOR = add("x.test/v1", "Database", "d", "a", spec=DATABASE["spec"])
OPERATED = edits(OPERATOR, put(f"{CLAIM}/files", "metadata ownerReferences", owners("Database")))
NAMESPACE = manifest("v1", "Namespace", "a")

PASSES = []
NO_PASS = None  # With a finding, or for what was not read.
VOLUME_OF = {"files": "pv-files", "data-db-0": "pv", "data-db-1": "pv-1"}


def on_claims(finding: str, *names: str) -> list[str]:
    return [f"{finding} {CLAIM}/a/{name}" for name in names]


def erases(*names: str) -> list[str]:
    return on_claims("erases", *names)


def may_erase(*names: str) -> list[str]:
    return on_claims("may-erase", *names)


def starts_empty(*names: str) -> list[str]:
    return on_claims("starts-empty", *names)


class ShopCase(CliCase):
    def dump(self, *changes) -> tuple:
        objects = []
        edits(SHOP, *changes)(objects)
        for each in objects:
            each["metadata"].setdefault("creationTimestamp", THEN)
        return "--from", self.save("dump.json", as_list(objects)), "--now", NOW

    def whole_cluster(self, *changes) -> tuple:
        """As a snapshot in which nothing is unread. It holds no release."""
        snapshot = self.ask("snapshot", *self.dump(*changes)) | {"discovered": True}
        for kind in snapshot["kinds"]:
            kind.update(readIn=[""], unreadIn={})
        return "--from", self.save("snapshot.json", snapshot)

    def deploy(self, words: str, manifests: list[dict], *changes) -> tuple:
        file = ("-f", self.save("manifests.yaml", stream(manifests))) if manifests else ()
        return *words.split(), *file, "-n", "a", *self.dump(*changes)


def deploys(name: str, rows: dict[str, tuple]) -> type:
    """A row is flags, manifests, edits of the cluster, and last the findings that fail the check."""

    def test_of(row):
        def test(self):
            words, manifests, *changes, expected = row
            question = self.deploy(words, manifests, *changes)
            run = self.ctl("impact", *question, *GATE, "-o", "json", status=None)
            self.assertTrue(run.stdout, run.stderr)
            impact = json.loads(run.stdout)
            if expected is NO_PASS:
                self.assertIn(run.returncode, (1, 4), impact["text"])
                return
            failing = sorted(line.removeprefix("data-at-risk ") for line in impact["failOn"]["failing"])
            self.assertEqual((run.returncode, failing), (4 if expected else 0, sorted(expected)), impact["text"])
            for line in expected:
                if line.startswith((f"erases {CLAIM}", f"may-erase {CLAIM}")):
                    step = "patch PersistentVolume/" + VOLUME_OF[line.rpartition("/")[2]]
                    self.assertIn(step, steps_of(self.ask("plan", "retain", *question)))

        return test

    return type(name, (ShopCase,), {f"test {title}": test_of(row) for title, row in rows.items()})


Helm = deploys(
    "Helm",
    {
        "an uninstall": (HELM, [], INSTALLED, erases("files")),
        "an uninstall that orphans": (HELM + " --cascade orphan", [], INSTALLED, WHEN_DELETED, erases("files")),
        "an uninstall under whenDeleted": (HELM, [], INSTALLED, WHEN_DELETED, erases(*VOLUME_OF)),
        "an uninstall of retained volumes": (HELM, [], INSTALLED, RETAINED, PASSES),
        "an uninstall heeds the stored keep": (HELM, [], release(with_metadata(FILES, annotations=KEEP)), PASSES),
        "an uninstall ignores the live keep": (
            HELM,
            [],
            INSTALLED,
            put(f"{CLAIM}/files", "metadata annotations", KEEP),
            erases("files"),
        ),
        "an upgrade that changes nothing": (HELM, CHART, INSTALLED, WHEN_SCALED, PASSES),
        "an upgrade drops the claim": (HELM, [DB], INSTALLED, erases("files")),
        "an upgrade heeds the live keep": (
            HELM,
            [DB],
            INSTALLED,
            put(f"{CLAIM}/files", "metadata annotations", KEEP),
            PASSES,
        ),
        "an upgrade ignores the stored keep": (
            HELM,
            [DB],
            release(DB, with_metadata(FILES, annotations=KEEP)),
            erases("files"),
        ),
        "an upgrade drops the Namespace": (HELM, CHART, release(NAMESPACE, *CHART), erases(*VOLUME_OF)),
        "an upgrade drops the claim's owner": (
            HELM,
            [DB],
            release(DB, manifest("v1", "ConfigMap", "c")),
            add("v1", "ConfigMap", "c", "a"),
            put(f"{CLAIM}/files", "metadata ownerReferences", owners("ConfigMap")),
            erases("files"),
        ),
        "an upgrade drops the claim and its Retain": (
            HELM,
            [volume("pv-files", persistentVolumeReclaimPolicy="Delete")],
            release(FILES),
            RETAINED,
            erases("files"),
        ),
        "an upgrade starts from the deployed revision": (
            HELM,
            [DB],
            INSTALLED,
            release(DB, version=2, status="failed"),
            erases("files"),
        ),
        "a first install": (HELM + " --install", [claim("new")], release(DB, status="uninstalled"), PASSES),
        "the claim becomes a hook": (
            HELM,
            [DB, WEB, with_metadata(FILES, annotations={"helm.sh/hook": "pre-install"})],
            INSTALLED,
            erases("files"),
        ),
        "a hook's claim is made again": (
            HELM,
            [DB, with_metadata(FILES, annotations={"helm.sh/hook": "pre-install,pre-upgrade"})],
            release(DB),
            erases("files"),
        ),
        "a hook may delete claims": (
            HELM,
            [],
            hook("pre-delete", "r", {"apiGroups": [""], "resources": ["persistentvolumeclaims"], "verbs": ["delete"]}),
            may_erase(*VOLUME_OF),
        ),
        "a hook whose account is bound as a User may delete claims": (
            HELM,
            [],
            hook(
                "pre-delete",
                "r",
                {"apiGroups": [""], "resources": ["persistentvolumeclaims"], "verbs": ["delete"]},
                subject={"kind": "User", "name": "system:serviceaccount:a:hook"},
            ),
            may_erase(*VOLUME_OF),
        ),
        "a hook may read claims": (
            HELM,
            [],
            hook("pre-delete", "r", {"apiGroups": [""], "resources": ["persistentvolumeclaims"], "verbs": ["get"]}),
            PASSES,
        ),
        "a hook may do anything in another API group": (
            HELM,
            [],
            hook("pre-delete", "r", {"apiGroups": ["x.test"], "resources": ["*"], "verbs": ["*"]}),
            PASSES,
        ),
    },
)

Scaling = deploys(
    "Scaling",
    {
        "down": ("sts/db --replicas 1", [], WHEN_SCALED, erases("data-db-1")),
        "to nothing": ("sts/db --replicas 0", [], WHEN_SCALED, erases("data-db-0", "data-db-1")),
        "up": ("sts/db --replicas 3", [], WHEN_SCALED, PASSES),
        "without a policy": ("sts/db --replicas 0", [], PASSES),
        "by a manifest": ("", [stateful_set(replicas=1)], WHEN_SCALED, erases("data-db-1")),
        "with the policy in the same manifest": (
            "",
            [stateful_set(replicas=1, persistentVolumeClaimRetentionPolicy={"whenScaled": "Delete"})],
            erases("data-db-1"),
        ),
        "the chart no longer names replicas": (
            HELM,
            [without(DB, "replicas")],
            release(DB),
            WHEN_SCALED,
            erases("data-db-1"),
        ),
        "the chart never named replicas": (
            HELM,
            [without(DB, "replicas")],
            release(without(DB, "replicas")),
            WHEN_SCALED,
            PASSES,
        ),
        "the last manifest may have named replicas": (
            "",
            [without(DB, "replicas")],
            WHEN_SCALED,
            last_applied(DB),
            NO_PASS,
        ),
        "the last manifest named no replicas either": (
            "",
            [without(DB, "replicas")],
            WHEN_SCALED,
            last_applied(without(DB, "replicas")),
            PASSES,
        ),
        "an autoscaler's limit is below the replicas": (
            "",
            [
                manifest(
                    "autoscaling/v2",
                    "HorizontalPodAutoscaler",
                    "db",
                    spec={
                        "scaleTargetRef": {"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "db"},
                        "maxReplicas": 1,
                    },
                )
            ],
            WHEN_SCALED,
            NO_PASS,
        ),
        "the last holder of a deleted claim": ("deploy/web --replicas 0", [], TERMINATING, erases("files")),
    },
)

Kubectl = deploys(
    "Kubectl",
    {
        "nothing changes": ("", CHART, WHEN_SCALED, PASSES),
        "a deletion": ("--delete", CHART, erases("files")),
        "a deletion of what is not there": ("--delete", [claim("gone")], PASSES),
        "a deletion of the Namespace": ("--delete", [NAMESPACE], erases(*VOLUME_OF)),
        "several targets": ("sts/db pvc/files", [], WHEN_DELETED, erases(*VOLUME_OF)),
        "kinds and a selector": (
            "sts,pvc -l app=db",
            [],
            put("StatefulSet", "metadata labels", {"app": "db"}),
            put(f"{CLAIM}/data-*", "metadata labels", {"app": "db"}),
            erases("data-db-0", "data-db-1"),
        ),
        "a rollout lets go of a deleted claim": ("", [WEB], TERMINATING, may_erase("files")),
        "a Released volume loses Retain": (
            "",
            [volume("pv-old", persistentVolumeReclaimPolicy="Delete")],
            RELEASED,
            ["erases PersistentVolume/pv-old"],
        ),
        "a volume saved from another cluster names another claim": (
            "",
            [volume("pv-files", claimRef={"namespace": "a", "name": "files", "uid": "of-another-cluster"})],
            NO_PASS,
        ),
        "a claim saved from another cluster names another owner": (
            "",
            [with_metadata(FILES, ownerReferences=[{"apiVersion": "v1", "kind": "Secret", "name": "s", "uid": "u"}])],
            may_erase("files"),
        ),
    },
)

RECREATED = erases("files") + starts_empty("files")
Force = deploys(
    "Force",
    {
        "an immutable field without it": ("", [claim(storageClassName="fast")], PASSES),
        "the same claim": ("--force", [claim(resources={"requests": {"storage": "10240Mi"}})], PASSES),
        "a larger claim": ("--force", [claim(resources={"requests": {"storage": "20Gi"}})], PASSES),
        "a smaller claim": ("--force", [claim(resources={"requests": {"storage": "5Gi"}})], RECREATED),
        "another class": ("--force", [claim(storageClassName="fast")], RECREATED),
        "a class that is null": ("--force", [claim(storageClassName=None)], last_applied(FILES), NO_PASS),
        "a class that is no longer named": (
            "--force",
            [without(FILES, "storageClassName")],
            last_applied(FILES),
            NO_PASS,
        ),
        "an empty volumeName": ("--force", [claim(volumeName="")], NO_PASS),
        "a new limit": ("--force", [claim(resources=DISK["resources"] | {"limits": {"storage": "20Gi"}})], NO_PASS),
        "a stale resourceVersion": (
            "--force",
            [with_metadata(FILES, resourceVersion="5")],
            put(f"{CLAIM}/files", "metadata resourceVersion", "9"),
            NO_PASS,
        ),
        "the uid of another cluster": ("--force", [with_metadata(FILES, uid="of-another-cluster")], NO_PASS),
        "a set that owns its claims": (
            "--force",
            [stateful_set(serviceName="other")],
            WHEN_DELETED,
            erases("data-db-0", "data-db-1"),
        ),
        "a set that leaves its claims": ("--force", [stateful_set(serviceName="other")], PASSES),
    },
)

MOUNT = {"name": "data", "mountPath": "/data"}


def web_with(*mounts: dict) -> dict:
    return deployment(containers=[CONTAINERS[0] | {"volumeMounts": list(mounts)}])


MOUNTED = edits(
    release(web_with(MOUNT), FILES), put("Deployment", "spec template spec containers 0 volumeMounts", [MOUNT])
)
SCRATCH_SET = stateful_set(volumeClaimTemplates=[], **pods_of("db", volumes=SCRATCH))
EmptyStarts = deploys(
    "EmptyStarts",
    {
        "a renamed set": (HELM, [stateful_set("pg"), WEB, FILES], INSTALLED, starts_empty("data-pg-0")),
        "a renamed template": ("--force", [stateful_set(template="disk")], starts_empty("disk-db-0")),
        "a renamed claim": ("", [deployment(volumes=mounting("new")), claim("new")], starts_empty("new")),
        "a Deployment becomes a set": (HELM, [DB, stateful_set("web"), FILES], INSTALLED, starts_empty("data-web-0")),
        "a Deployment gets an emptyDir": ("", [deployment(volumes=SCRATCH)], ["starts-empty Deployment/a/web"]),
        "a set gets an emptyDir": ("--force", [SCRATCH_SET], NO_PASS),
        "a set becomes a Deployment, with no claim": (HELM, [deployment("db", volumes=SCRATCH)], release(DB), NO_PASS),
        "a set gets other ordinals": ("", [stateful_set(ordinals={"start": 5})], NO_PASS),
        "a set moves to another namespace": (
            HELM,
            [with_metadata(DB, namespace="b")],
            release(DB),
            add("v1", "Namespace", "b", None),
            add("apps/v1", "StatefulSet", "other", "b", spec={}),
            add("v1", CLAIM, "other", "b", spec=DISK),
            add("v1", "Pod", "other", "b", spec={}),
            NO_PASS,
        ),
        "a claim that was made beforehand is unbound": (
            "",
            [deployment(volumes=mounting("new"))],
            add("v1", CLAIM, "new", "a", spec=DISK, status={"phase": "Pending"}),
            NO_PASS,
        ),
        "the same mount": (HELM, [web_with(MOUNT), FILES], MOUNTED, PASSES),
        "another subPath": (HELM, [web_with(MOUNT | {"subPath": "v2"}), FILES], MOUNTED, NO_PASS),
        "no container mounts the volume any more": (HELM, [web_with(), FILES], MOUNTED, NO_PASS),
        "new disks beside the old": (HELM, [*CHART, stateful_set("cache"), claim("new")], INSTALLED, PASSES),
        "a renamed Deployment keeps its claim": (HELM, [DB, deployment("site"), FILES], INSTALLED, PASSES),
        "a claim that was restored": ("", [deployment(volumes=mounting("copy"))], disk("copy", "pv-copy"), PASSES),
        "a claim that is cloned": (
            "",
            [deployment(volumes=mounting("copy")), claim("copy", dataSource={"kind": CLAIM, "name": "files"})],
            PASSES,
        ),
        "a dropped job's claim is still used outside the release": (
            HELM,
            [claim("new")],
            release(manifest("batch/v1", "CronJob", "backup")),
            add("batch/v1", "CronJob", "backup", "a", spec={"jobTemplate": {"spec": pods_of("backup")}}),
            put("CronJob", "spec jobTemplate spec template spec volumes", mounting("data-db-0")),
            PASSES,
        ),
    },
)

FEWER = DATABASE | {"spec": {"instances": 1}}
Operators = deploys(
    "Operators",
    {
        "a change above a claim": ("", [FEWER], OPERATED, ["not-understood Database/a/d"]),
        "a change above no claim": ("", [FEWER], OPERATOR, PASSES),
        "a change above a set whose scale-down deletes claims": (
            "",
            [FEWER],
            OPERATOR,
            put("StatefulSet", "metadata ownerReferences", owners("Database")),
            WHEN_SCALED,
            ["not-understood Database/a/d"],
        ),
        "the same as in the release": (HELM, [DATABASE], release(DATABASE), OPERATED, PASSES),
        "the same as was last applied": ("", [DATABASE], OPERATED, last_applied(DATABASE), PASSES),
        "a deletion": ("--delete", [DATABASE], OPERATED, erases("files")),
    },
)

IncompleteDumps = deploys(
    "IncompleteDumps",
    {
        "no claims": (HELM, [], INSTALLED, drop(CLAIM), NO_PASS),
        "no volumes": (HELM, [], INSTALLED, drop("PersistentVolume"), NO_PASS),
        "no pods": ("", [stateful_set(replicas=1)], WHEN_SCALED, drop("Pod"), may_erase("data-db-1")),
        "no sets": ("", [stateful_set(replicas=1)], drop("StatefulSet"), NO_PASS),
        "no Namespace": ("--delete", [NAMESPACE], drop("Namespace"), may_erase(*VOLUME_OF)),
        "no custom resources": ("--delete", [DATABASE], OPERATED, drop("Database"), may_erase("files")),
        "a bound claim lacks its volume": ("pvc/files", [], drop("volume/files"), NO_PASS),
        "a bound volume lacks its claim": (HELM, [], INSTALLED, drop(f"{CLAIM}/files"), NO_PASS),
        "claims lack the set that owns them": (
            HELM,
            [],
            release(DB),
            WHEN_DELETED,
            workload("StatefulSet", "other"),
            drop("StatefulSet/db"),
            NO_PASS,
        ),
        "no ReplicaSet above a deleted claim": ("deploy/web", [], TERMINATING, drop("ReplicaSet"), NO_PASS),
        "no Deployment to compare with": ("", [deployment(volumes=SCRATCH)], drop("Deployment"), NO_PASS),
        "no claim that a Deployment gives up": ("", [deployment(volumes=SCRATCH)], drop(CLAIM), NO_PASS),
        "no ClusterRole of a hook": (HELM, [], hook("pre-delete", "cluster-admin"), NO_PASS),
    },
)


class Pipeline(ShopCase):
    ERASES = f"data-at-risk erases {CLAIM}/a/files"

    def test_without_a_threshold_the_status_is_0(self):
        impact = self.ask("impact", *self.deploy(HELM, [], INSTALLED))
        self.assertEqual(impact["destroyed"], ["PersistentVolume/pv-files"])
        self.assertNotIn("failOn", impact)

    def test_an_immutable_field_is_a_hazard(self):
        question = self.deploy("", [claim(storageClassName="fast")])
        result = self.ask("impact", *question, "--fail-on", "hazard", status=4)["failOn"]
        self.assertEqual(result["failing"], [f"hazard immutable {CLAIM}/a/files"])

    def test_the_lines_that_it_prints_accept_no_further_claim(self):
        failed = self.ctl("impact", *self.deploy(HELM, [], INSTALLED), *GATE, status=4).stdout
        accepted = ("--accepted-findings", self.save("accepted", failed.rpartition("--accepted-findings:")[2]))
        result = self.ask("impact", *self.deploy(HELM, [], INSTALLED), *GATE, *accepted)["failOn"]
        self.assertEqual(result["accepted"], [self.ERASES])
        self.ctl("impact", *self.deploy(HELM, [], INSTALLED, WHEN_DELETED), *GATE, *accepted, status=4)

    def test_an_unread_kind_can_be_accepted(self):
        question = self.deploy("", [manifest("monitoring.coreos.com/v1", "ServiceMonitor", "web")])
        line = "unread ServiceMonitor.monitoring.coreos.com"
        self.assertIn(line, self.ctl("impact", *question, *GATE, status=1).stdout)
        self.ctl("impact", *question, *GATE, "--accepted-findings", self.save("accepted", line))

    def test_a_removal_that_was_not_read_earns_no_tick(self):
        settings = ("--delete", "-f", self.save("settings.json", manifest("v1", "ConfigMap", "settings")))
        for source, namespace, is_known in (
            (self.whole_cluster(), "a", True),
            (self.whole_cluster(), "misspelt", False),
            (self.dump(), "a", False),
        ):
            with self.subTest(source=source[1], namespace=namespace):
                text = self.ctl("impact", *source, *settings, "-n", namespace).stdout
                for tick in ("✓ It removes 0 objects", "✓ It keeps no pod from", "✓ No remaining object of"):
                    self.assertEqual(tick in text, is_known, text)
                self.assertEqual("removes nothing and breaks nothing" in " ".join(text.split()), is_known, text)

    def test_a_removal_has_no_tick(self):
        words = ("impact", *self.whole_cluster(), "--delete", "-f", self.save("files.json", FILES), "-n", "a")
        for form in ("text", "markdown"):
            text = self.ctl(*words, "-o", form).stdout
            self.assertRegex(text, r"• It removes \d")
            self.assertNotRegex(text, "✓.*( is deleted$| is deleted along with )")

    def test_a_misspelt_namespace_does_not_pass(self):
        words = ("impact", *self.whole_cluster(), "--delete", "-f", self.save("files.json", FILES), *GATE)
        self.ctl(*words, "-n", "a", status=4)
        self.ctl(*words, "-n", "misspelt", status=1)

    def test_a_namespace_that_the_manifests_make_is_not_misspelt(self):
        file = self.save("new.yaml", stream([manifest("v1", "Namespace", "new"), FILES]))
        self.ctl("impact", *self.whole_cluster(), "-f", file, "-n", "new", *GATE)

    def test_a_release_that_cannot_be_read(self):
        self.assert_error("no Helm release shoq", "impact", *self.deploy("--helm-release shoq", CHART, INSTALLED))
        redacted = put("Secret", "data release", "KioqKg==")
        self.assert_error("redacted", "impact", *self.deploy(HELM, [], INSTALLED, redacted))
        self.assert_error("lacks the data", "impact", *HELM.split(), "-n", "a", *self.whole_cluster(INSTALLED))

    def test_a_release_gives_away_no_secret(self):
        secret = manifest("v1", "Secret", "login", stringData={"password": "swordfish"})
        question = self.deploy(HELM, [DB, secret], release(*CHART, secret))
        for form in ("text", "json", "markdown"):
            run = self.ctl("impact", *question, "-o", form, "--verbose")
            self.assertNotIn("swordfish", run.stdout + run.stderr)

    def test_usage_errors(self):
        source = ("-n", "a", *self.dump())
        file = self.save("files.json", FILES)
        for words, cause in {
            "": "Name one thing",
            "sts/db --helm-release shop": "Name one thing",
            "sts/db --delete -f FILE": "Name one thing",
            "sts/db pvc/files -f FILE": "at most one",
            "pvc files": "KIND/NAME",
            "sts/db --force": "needs -f alone",
            "--helm-release shop -f FILE --force": "needs -f alone",
            "-f FILE --install": "needs --helm-release",
            "-f FILE --cascade orphan": "needs --delete",
            "-f FILE --replicas 1": "does not go with",
            "--helm-release shop --delete": "does not go with",
            "--helm-release=": "empty",
            "--helm-release a --helm-release b": "once",
            "sts/db --replicas=-1": "Give a number",
            "sts/db --replicas=": "Give a number",
            "sts/db --replicas 0 --replicas 2": "once",
            "sts/db -o csv": "Choose json, markdown or text",
            "sts/db --accepted-findings FILE": "needs --fail-on",
            "-f - --from -": "standard input",
        }.items():
            with self.subTest(words):
                flags = [file if word == "FILE" else word for word in words.split()]
                self.assert_error(cause, "impact", *flags, *source, status=2)

    def test_targets_that_cannot_be_meant(self):
        self.assert_error("Unknot can scale", "impact", *self.deploy("pvc/files --replicas 0", []))
        self.assert_error("has the labels app=none", "impact", *self.deploy("sts,pvc -l app=none", []))


class Markdown(ShopCase):
    def comment(self, *question, status: int) -> str:
        return self.ctl("impact", *question, *GATE, "-o", "markdown", status=status).stdout

    def test_a_loss(self):
        text = self.comment(*self.deploy(HELM, [], release(FILES)), status=4)
        self.assertIn("**This erases data.**", text)
        self.assertIn(f"| {CLAIM}/a/files | 10 GiB |", text)
        self.assertIn("\n    unknotctl plan retain -n a --volume pv-files\n", text)
        self.assertIn(f"\n    {Pipeline.ERASES}\n", text)

    def test_a_harmless_deploy(self):
        text = self.comment(*self.deploy(HELM, CHART, INSTALLED), status=0)
        self.assertIn("erases no volume.", text)
        self.assertNotIn("plan retain", text)

    def test_what_was_not_read(self):
        text = self.comment(*self.deploy("pvc/files", [], drop("PersistentVolume")), status=1)
        self.assertIn("**Not passed.**", text)
        self.assertIn("\n    unread PersistentVolume\n", text)

    def test_names_stay_text(self):
        name = "a|b `c` @team <img src=x> [d](e)\n# f"
        odd = edits(disk(name, "pv-odd"), put("PersistentVolume", "spec persistentVolumeReclaimPolicy", "Delete"))
        lines = self.comment(*self.deploy("ns/a", [], odd), status=4).splitlines()
        prose = [line for line in lines if "team" in line and not line.startswith("    unknotctl")]
        self.assertTrue(prose)
        for line in prose:
            if not line.startswith("    data-at-risk"):
                self.assertNotRegex(line, r"(?<!\\)(`|@team|<img|\[d|\|b)")
        self.assertEqual([line for line in lines if line.startswith("#")], ["### Unknot"])


class Retain(ShopCase):
    def test_the_command_that_impact_prints(self):
        name = "v; $(exit) 'w'"
        odd = edits(disk("odd", name), put("volume/odd", "spec persistentVolumeReclaimPolicy", "Delete"))
        command = self.ask("impact", *self.deploy("pvc/odd pvc/files", [], odd))["retain"]
        self.assertIn("--volume 'v; $(exit) '", command)
        plan = self.ask(*shlex.split(command)[1:], *self.dump(odd))
        self.assertEqual(steps_of(plan), ["patch PersistentVolume/pv-files", f"patch PersistentVolume/{name}"])

    def test_it_covers_the_claims_that_a_set_leaves(self):
        plan = self.ask("plan", "retain", *self.deploy(HELM, [], INSTALLED))
        self.assertEqual(steps_of(plan), [f"patch PersistentVolume/{name}" for name in sorted(VOLUME_OF.values())])

    def test_a_deploy_that_reaches_no_volume(self):
        self.assertEqual(self.ask("plan", "retain", *self.deploy("", CHART), status=3)["refused"], "invalid")

    def test_it_says_when_there_may_be_more(self):
        question = self.deploy("--delete", [FILES, DATABASE])
        self.assertIn("There may be further volumes", self.ctl("plan", "retain", *question).stderr)

    def test_wrong_input_is_an_error(self):
        self.assert_error("no PersistentVolume gone", "plan", "retain", "--volume", "gone", *self.dump())
        self.assert_error("Name one thing", "plan", "retain", *self.dump(), status=2)
