"""`grow` of a StatefulSet against the real controllers, where a new StatefulSet could cost a claim or stay missing."""

from lab import databases, objects
from lab.api import until
from lab.side_by_side import load_tests  # noqa: F401
from waits.case import WaitCase

from .case import needs_admission_policies

GROW = ("grow", "sts/db", "--size", "2Gi")
ERASING = {"persistentVolumeClaimRetentionPolicy": {"whenScaled": "Delete"}}


class Grow(WaitCase):
    def stage(self, **spec):
        databases.small_disks(self.api, self.ns, replicas=2, **spec)

    def the_set(self) -> dict | None:
        return self.api.get("StatefulSet", self.ns, "db")

    def scale(self, replicas: int):
        self.kubectl("scale", "statefulset/db", f"--replicas={replicas}", "-n", self.ns)
        objects.await_running(self.api, self.ns, replicas)

    def test_a_manifest_that_is_older_than_the_pods_is_not_used(self):
        self.stage(**ERASING)
        self.apply_until_killed("DELETE", "/secrets/unknot-grow", *GROW)
        self.scale(3)
        self.kubectl("delete", "statefulset/db", "--cascade=orphan", "-n", self.ns)
        self.assertIn("would remove or replace db-2", self.refusal(*GROW))

    def test_a_missing_set_without_pods_is_an_outage(self):
        self.stage()
        self.apply_until_killed("POST", "/statefulsets", *GROW)
        self.api.delete("Pod", self.ns, "?gracePeriodSeconds=0")
        until(lambda: not self.uids("Pod"), "the pods to go")
        self.assertEqual([each["severity"] for each in self.findings()], ["outage"])
        volumes, plan = self.volumes(), self.plan(*GROW)
        self.assertIn("old-manifest", [each["code"] for each in plan["warnings"]])
        self.apply(plan)
        objects.await_running(self.api, self.ns, 2)
        self.assertEqual(self.volumes(), volumes)

    def test_an_overdrawn_quota_is_refused(self):
        self.stage()
        self.api.add("ResourceQuota", self.ns, "sets", spec={"hard": {"count/statefulsets.apps": "0"}})
        until(lambda: self.api.get("ResourceQuota", self.ns, "sets")["status"].get("used"), "the quota's count")
        self.assertIn("already has more StatefulSets than ResourceQuota", self.refusal(*GROW))

    def test_a_volume_that_is_larger_already_is_not_said_to_grow(self):
        self.stage()
        self.api.patch("PersistentVolumeClaim", self.ns, "data-db-0/status", status={"capacity": {"storage": "10Gi"}})
        self.assertIn("has 10Gi already", self.refusal("grow", "pvc/data-db-0", "--size", "2Gi"))
        self.assertIn("Grew 1 claim to 2Gi: data-db-1.", self.apply(self.plan(*GROW))["message"])

    def test_the_claim_of_a_set_with_a_like_name_stays(self):
        self.stage()
        spec = self.the_set()["spec"]
        template = spec["volumeClaimTemplates"][0]
        for name, claim, replicas in (("old-db", "data", 1), ("db", "data-old", 0)):
            self.kubectl("delete", f"statefulset/{name}", "--ignore-not-found", "-n", self.ns)
            pod = spec["template"] | {"metadata": {"labels": {"app": name}}}
            pod["spec"]["containers"][0]["volumeMounts"][0]["name"] = claim
            own = {"selector": {"matchLabels": {"app": name}}, "template": pod, "replicas": replicas}
            templates = {"volumeClaimTemplates": [template | {"metadata": {"name": claim}}]}
            self.api.add("StatefulSet", self.ns, name, spec=spec | own | templates)
        until(lambda: self.volumes().get("data-old-db-0"), "the other set's claim")
        until(lambda: "db-0" not in self.uids("Pod") and "db-1" not in self.uids("Pod"), "the old pods to go")
        self.assertNotIn("data-old-db-0", str(self.plan(*GROW)["steps"]))

    def deploy_around_the_script(self, *flags):
        """Its source leaves the replicas to an autoscaler."""
        self.stage(**ERASING)
        source = {key: self.the_set()[key] for key in ("apiVersion", "kind", "spec")} | {"metadata": {"name": "db"}}
        del source["spec"]["replicas"]

        def deploy():
            self.kubectl("apply", "-n", self.ns, "-f", self.save("db.json", source), *flags)

        deploy()
        claims, pods = self.uids("PersistentVolumeClaim"), self.uids("Pod")
        self.assertEqual(self.run_script(self.plan(*GROW)["kubectl"]).stderr, "")
        source["spec"]["volumeClaimTemplates"][0]["spec"]["resources"]["requests"]["storage"] = "2Gi"
        deploy()
        self.assertEqual(self.the_set()["spec"]["replicas"], 2)
        self.assertEqual((self.uids("PersistentVolumeClaim"), self.uids("Pod")), (claims, pods))

    def test_the_script_leaves_the_next_apply_as_it_was(self):
        self.deploy_around_the_script()

    def test_the_script_leaves_the_next_server_side_apply_as_it_was(self):
        self.deploy_around_the_script("--server-side")

    @needs_admission_policies
    def test_a_policy_against_a_new_set_leaves_the_old_one(self):
        self.stage()
        rule = {"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["statefulsets"]}
        here = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": self.ns}}}
        policy = {"matchConstraints": here | {"resourceRules": [rule]}, "validations": [{"expression": "false"}]}
        binding = {"policyName": self.ns, "validationActions": ["Deny"]}
        for kind, spec in (("ValidatingAdmissionPolicy", policy), ("ValidatingAdmissionPolicyBinding", binding)):
            self.api.add(kind, None, self.ns, spec=spec)
            self.addCleanup(self.api.delete, kind, None, self.ns)
        old = self.the_set()
        trial = ("create", "--dry-run=server", "-f", self.save("db.json", old))
        until(lambda: "denied" in self.kubectl(*trial, check=False).stderr, "the policy to count")
        self.assertIn(
            "A dry run of the new StatefulSet failed", self.run_script(self.plan(*GROW)["kubectl"], check=False).stdout
        )
        self.assertIn("stays as it is", self.apply(self.plan(*GROW), outcome="failed")["message"])
        self.assertEqual(self.the_set()["metadata"]["uid"], old["metadata"]["uid"])
        self.assertEqual(self.api.list("Secret", self.ns), [])
