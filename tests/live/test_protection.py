"""Protections, on the real admission chain and garbage collector."""

import time

from cli import findings_of, steps_of, warnings_of
from lab import incidents, objects, simplyblock
from lab.api import until
from lab.objects import reference
from lab.simplyblock import ACCOUNT

from .case import LabCase, has_admission_policies, needs_admission_policies

POLICY, BINDING = "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"


class OnAnyServer(LabCase):
    def test_a_server_without_policies_gets_the_next_best_remedy(self):
        incidents.shared_account(self.api, self.ns, base_pods=1)
        plan = self.plan("protect", f"sa/{ACCOUNT}", status=0 if has_admission_policies() else 3)
        if has_admission_policies():
            self.assertEqual(len(plan["steps"]), 2)
        else:
            self.assertRegex(plan["reason"], "came with Kubernetes 1.30.*plan retire storagenodeset/expansion")


@needs_admission_policies
class Protecting(LabCase):
    def findings_on(self, name: str) -> list[dict]:
        return [each for each in self.ask("scan", "-n", self.ns)["findings"] if each["object"].endswith("/" + name)]

    def stage_shared_secret(self) -> None:
        """Another operator's two Widgets have a pod each, and one owns the Secret that both mount."""
        objects.add_namespace(self.api, self.ns)
        objects.add_node(self.api, self.ns, 0)
        for name in ("b", "a"):
            owner = {"ownerReferences": [reference(self.api.add("Widget", self.ns, name))]}
            owner["ownerReferences"][0]["blockOwnerDeletion"] = True
            spec = {
                "nodeName": objects.node_name(self.ns, 0),
                "containers": [{"name": "c", "image": "c", "envFrom": [{"secretRef": {"name": "tls"}}]}],
            }
            self.api.add("Pod", self.ns, name, owner, spec=spec)
        self.api.add("Secret", self.ns, "tls", owner)
        self.secret = self.api.uid("Secret", self.ns, "tls")

    def assert_secret_stays(self):
        time.sleep(4)  # The collector's turn.
        self.assertEqual(self.api.uid("Secret", self.ns, "tls"), self.secret)

    def test_tokens_outlive_the_owner_under_the_released_operator(self):
        incidents.shared_account(self.api, self.ns)
        simplyblock.start(self.api, self.ns)
        offers = self.findings_on(ACCOUNT)[0]["offers"]
        self.assertEqual(
            [(each["remedy"], each["lasts"]) for each in offers],
            [("protect", "holds"), ("retire", "unknown"), ("migrate", "fails")],
        )
        pods = {name: uid for name, uid in self.uids("Pod").items() if "-base-" in name}
        token = objects.pod_token(self.api, self.ns, min(pods))
        self.assertIn("refused a dry run", self.apply(self.plan("protect", f"sa/{ACCOUNT}"))["message"])
        self.assertEqual([each["severity"] for each in self.findings_on(ACCOUNT)], ["hygiene"])

        # Between two of the operator's rounds, which are 30 seconds apart.
        self.label_namespace("lab/operator", None)
        time.sleep(1)
        simplyblock.reconcile(self.api, self.ns)
        self.api.patch("StorageNodeSet", self.ns, "expansion", metadata={"finalizers": None})
        self.kubectl("delete", "storagenodeset", "expansion", "-n", self.ns)
        for _ in range(12):  # Longer than the authenticator remembers a token.
            self.assertEqual(self.status_with(token), 200)
            time.sleep(1)
        self.label_namespace("lab/operator", "old")
        until(
            lambda: self.api.get("ServiceAccount", self.ns, ACCOUNT)["metadata"]["ownerReferences"][0]["name"] == "base"
        )
        self.assertEqual(self.status_with(token), 200)
        self.assertLessEqual(pods.items(), self.uids("Pod").items())

    def test_a_secret_outlives_its_owner_and_its_protection(self):
        self.stage_shared_secret()
        self.apply(self.plan("protect", "secret/tls"))
        impact = self.ask("impact", "widget/a", "-n", self.ns)
        self.assertEqual((impact["protected"], impact["broken"]), ([f"Secret/{self.ns}/tls"], []))
        self.assertEqual(warnings_of(self.plan("unprotect", "secret/tls")), {"hazard-returns"})
        for words in (("secret", "tls"), ("--raw", f"/api/v1/namespaces/{self.ns}/secrets")):
            self.assertIn("unknotctl plan unprotect", self.kubectl("delete", *words, "-n", self.ns, check=False).stderr)

        self.kubectl("delete", "widget", "a", "-n", self.ns)
        self.assert_secret_stays()
        self.assertEqual([each["type"] for each in self.findings_on("tls")], ["kept-by-protection"])
        lifting = self.plan("unprotect", "secret/tls")
        self.assertEqual(
            [step.split("/")[0] for step in steps_of(lifting)],
            ["patch Secret", f"delete {BINDING}", f"delete {POLICY}"],
        )
        record = self.apply(lifting)["id"]
        self.assert_secret_stays()
        self.assertEqual(incidents.protections_in(self.api, self.ns), [])
        self.ctl("verify", self.save("report.json", self.ask("report", record)))

    def test_a_foreground_deletion_waits_and_why_says_so(self):
        self.stage_shared_secret()
        self.apply(self.plan("protect", "secret/tls"))
        self.kubectl("delete", "widget", "a", "-n", self.ns, "--cascade=foreground", "--wait=false")
        until(lambda: not self.api.get("Pod", self.ns, "a"), "the pod to go")
        answer = self.ask("why", "widget/a", "-n", self.ns, "--unbind-after", "0s")
        self.assertEqual((answer["cause"], answer["remedies"]), ("protected", ["unprotect"]))
        self.apply(self.plan("unprotect", "secret/tls"))
        until(lambda: not self.api.get("Widget", self.ns, "a"), "the owner to go")
        self.assert_secret_stays()

    def test_a_retire_that_lifts_its_protection_sees_to_every_owner(self):
        self.stage_shared_secret()
        self.api.patch("Widget", self.ns, "a", metadata={"finalizers": ["lab.test/slow"]})
        record = self.apply(self.plan("retire", "widget/a"), "--wait", "2s", outcome="timed-out")["id"]
        third = self.api.add("Widget", self.ns, "c")
        self.api.patch("Secret", self.ns, "tls", metadata={"ownerReferences": [reference(third)]})
        self.api.delete("Widget", self.ns, "c")
        self.api.patch("Widget", self.ns, "a", metadata={"finalizers": None})
        self.apply(self.plan("finish", record))
        self.assertEqual(incidents.protections_in(self.api, self.ns), [])
        self.assertNotIn("ownerReferences", self.api.get("Secret", self.ns, "tls")["metadata"])
        self.assert_secret_stays()

    def test_a_finish_reports_a_protected_object_that_is_gone(self):
        self.stage_shared_secret()
        self.api.patch("Widget", self.ns, "a", metadata={"finalizers": ["lab.test/slow"]})
        record = self.apply(self.plan("retire", "widget/a"), "--wait", "2s", outcome="timed-out")["id"]
        (kind, binding), _ = incidents.protections_in(self.api, self.ns)
        self.api.delete(kind, None, binding)
        until(lambda: self.api.delete("Secret", self.ns, "tls") is None, "the protection to lapse")
        self.api.patch("Widget", self.ns, "a", metadata={"finalizers": None})
        result = self.apply(self.plan("finish", record), outcome="failed")
        self.assertIn("Secret tls was to be spared", str(result["notes"]))
        self.assertEqual(incidents.protections_in(self.api, self.ns), [])

    def test_a_protection_is_needless_only_if_that_is_known(self):
        self.stage_shared_secret()
        self.apply(self.plan("protect", "secret/tls"))
        first = self.api.get("Secret", self.ns, "tls")["metadata"]["ownerReferences"]
        second = reference(self.api.add("Widget", self.ns, "c"), controller=False)
        for change in (
            lambda: self.api.patch("Secret", self.ns, "tls", metadata={"ownerReferences": [*first, second]}),
            lambda: self.api.delete("Pod", self.ns, "b", gracePeriodSeconds=0),
        ):
            change()
            self.assertEqual(self.findings_on("tls"), [])
            self.assertEqual(warnings_of(self.plan("unprotect", "secret/tls")), {"hazard-returns"})

    def test_the_namespace_can_still_be_deleted(self):
        self.stage_shared_secret()
        self.apply(self.plan("protect", "secret/tls"))
        self.api.delete("Namespace", None, self.ns)
        until(lambda: not self.api.get("Namespace", None, self.ns), "the namespace to go")
        self.assertEqual(findings_of(self.ask("scan", "-n", self.ns)), [f"needless-protection Secret/{self.ns}/tls"])
        self.apply(self.plan("unprotect", "secret/tls"))
        self.assertEqual(incidents.protections_in(self.api, self.ns), [])

    def test_the_yaml_protects_alike_until_it_is_edited(self):
        self.stage_shared_secret()
        manifests = self.ctl("plan", "protect", "secret/tls", "-n", self.ns, "--yaml").stdout
        self.kubectl("apply", "-f", self.save("protection.yaml", manifests))
        self.assertEqual(self.plan("protect", "secret/tls")["steps"], [])
        self.assertEqual([each["severity"] for each in self.findings_on("tls")], ["hygiene"])
        name = incidents.protections_in(self.api, self.ns)[0][1]
        for kind, weakened, as_made in (
            (BINDING, {"validationActions": ["Warn"]}, {"validationActions": ["Deny"]}),
            (BINDING, {"matchResources": {"objectSelector": {"matchLabels": {"a": "b"}}}}, {"matchResources": None}),
            (POLICY, {"validations": [{"expression": "true"}]}, {}),
        ):
            self.api.patch(kind, None, name, spec=weakened)
            self.assertEqual([each["severity"] for each in self.findings_on("tls")], ["hazard"], weakened)
            self.assertEqual(self.plan("protect", "secret/tls", status=3)["refused"], "conflict")
            self.api.patch(kind, None, name, spec=as_made)

    def test_a_name_stays_text_in_the_policy(self):
        objects.add_namespace(self.api, self.ns)
        name = 'a" || true || "\\'
        for each in (name, "other"):
            self.api.add("Role", self.ns, each)
        self.apply(self.plan("protect", f"role/{name}"))
        self.kubectl("delete", "role", "other", "-n", self.ns)
        self.assertIn("Unknot protects", self.kubectl("delete", "role", name, "-n", self.ns, check=False).stderr)

    def test_the_upgrade_to_accounts_of_their_own(self):
        incidents.shared_account(self.api, self.ns)
        simplyblock.start(self.api, self.ns)
        incidents.add_workers(self.api, self.ns, "base")
        self.apply(self.plan("protect", f"sa/{ACCOUNT}"))
        account, pods = self.api.uid("ServiceAccount", self.ns, ACCOUNT), self.uids("Pod")

        self.label_namespace("lab/operator", "per-set")
        until(
            lambda: "still-shared" in str(self.plan("migrate")) and "rollout-pending" not in str(self.plan("migrate"))
        )
        until(lambda: not self.plan("migrate")["steps"])
        keeper = self.api.get("ServiceAccount", self.ns, ACCOUNT)["metadata"]["ownerReferences"][0]["name"]
        self.assertFalse(self.plan("migrate")["migrated"])
        self.assertEqual([each["type"] for each in self.findings_on(ACCOUNT)], ["shared-dependent"])

        self.api.delete("Pod", self.ns, "?labelSelector=role=simplyblock-storage-node&gracePeriodSeconds=0")
        until(lambda: self.plan("migrate")["migrated"], "the namespace to count as migrated")
        (finding,) = self.findings_on(ACCOUNT)
        self.assertEqual((finding["type"], finding["offers"][0]["remedy"]), ("needless-protection", "unprotect"))
        lifting = self.plan("unprotect", f"sa/{ACCOUNT}")
        self.assertEqual(warnings_of(lifting), set())
        self.apply(lifting)
        self.assertEqual(self.api.uid("ServiceAccount", self.ns, ACCOUNT), account)
        kept = {name: uid for name, uid in pods.items() if f"-{keeper}-" in name}
        self.assertTrue(kept and kept.items() <= self.uids("Pod").items())
