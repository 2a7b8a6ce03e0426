"""Each form of kubeconfig against the real API server, with kubectl as the judge."""

import json
import secrets
import shutil
import ssl
import subprocess

import yaml
from cli import ROOT, UNKNOTCTL
from lab import incidents, objects, pki
from lab.api import until
from lab.control_plane import unused_ports

from .case import LabCase, has_admission_policies, needs_admission_policies
from .proxy import proxy

PLUGIN = """#!/bin/sh
echo "$KUBERNETES_EXEC_INFO $GREETING" >> "$1.runs"
cat "$1"
"""


class Connecting(LabCase):
    def setUp(self):
        super().setUp()
        self.port, self.tokens = self.api.facts["port"], self.api.facts["tokens"]
        self.cluster = {"server": f"https://127.0.0.1:{self.port}", "certificate-authority": str(self.lab / "ca.crt")}
        self.guest = {"token": self.tokens["guest"]}
        for name in ("ca.crt", "ca.key"):
            shutil.copy(self.lab / name, self.folder)

    def config(self, cluster: dict | None = None, user: dict | None = None, file: str = "config", **context):
        merged = {key: value for key, value in (self.cluster | (cluster or {})).items() if value is not None}
        return self.save(file, yaml.dump(pki.kubeconfig(merged, self.guest if user is None else user, **context)))

    def who_gets_in(self, run, *flags) -> str | None:
        """The user that the server saw asking for a pod that does not exist, or None."""
        probe, start = "probe-" + secrets.token_hex(4), (self.lab / "audit.log").stat().st_size
        run(probe, *flags)
        self.kubectl("--kubeconfig", self.lab / "kubeconfig", "get", "--raw", "/version")  # The log is in order.
        with open(self.lab / "audit.log") as log:
            log.seek(start)
            events = [json.loads(line) for line in log if probe in line and line.endswith("\n")]
        seen = [each.get("impersonatedUser", each["user"]) for each in events if each["responseStatus"]["code"] != 401]
        return (
            " ".join([seen[0]["username"], *(group for group in seen[0]["groups"] if group.startswith("team"))])
            if seen
            else None
        )

    def assert_both_are(self, user: str | None, *flags):
        by_kubectl = self.who_gets_in(
            lambda pod, *more: self.kubectl(
                "get", "--raw", f"/api/v1/namespaces/default/pods/{pod}", *more, check=False
            ),
            *flags,
        )
        by_unknot = self.who_gets_in(
            lambda pod, *more: self.ctl("explain", pod, "-n", "default", *more, status=1), *flags
        )
        self.assertEqual((by_kubectl, by_unknot), (user, user))

    def plugin(self, status: dict, version: str = "v1", **fields) -> dict:
        self.save("plugin", PLUGIN).chmod(0o755)
        api_version = "client.authentication.k8s.io/" + version
        answer = self.save(
            "answer-" + secrets.token_hex(2), {"apiVersion": api_version, "kind": "ExecCredential", "status": status}
        )
        return {
            "exec": {
                "apiVersion": api_version,
                "command": "./plugin",
                "args": [str(answer)],
                "interactiveMode": "Never",
                **fields,
            }
        }

    def runs_of(self, user: dict) -> list[str]:
        return (self.folder / (user["exec"]["args"][0] + ".runs")).read_text().splitlines()

    def test_forms_of_kubeconfig(self):
        pki.issue(self.folder, "ec", "/CN=ec", "ca")
        pki.issue(self.folder, "rsa", "/CN=rsa", "ca", key=pki.RSA_KEY)
        pki.issue(self.folder, "middle", "/CN=middle", "ca", is_authority=True)
        pki.issue(self.folder, "leaf", "/CN=chained", "middle")
        pki.issue(self.folder, "stranger", "/CN=stranger", is_authority=True)
        self.save("chain.crt", (self.folder / "leaf.crt").read_text() + (self.folder / "middle.crt").read_text())
        self.save("token", self.tokens["guest"] + "\n")
        self.save("empty", "")
        admin = {
            "client-certificate-data": pki.embedded(self.lab / "sre.crt"),
            "client-key-data": pki.embedded(self.lab / "sre.key"),
        }
        certificate = {
            "clientCertificateData": (self.folder / "ec.crt").read_text(),
            "clientKeyData": (self.folder / "ec.key").read_text(),
        }
        forms = {
            "token": ({}, self.guest, "guest"),
            "wrong token": ({}, {"token": "wrong"}, None),
            "token file": ({}, {"tokenFile": "token"}, "guest"),
            "empty token file": ({}, self.guest | {"tokenFile": "empty"}, "guest"),
            "embedded certificate": ({}, admin, "sre"),
            "relative CA": ({"certificate-authority": "ca.crt"}, self.guest, "guest"),
            "EC key": ({}, {"client-certificate": "ec.crt", "client-key": "ec.key"}, "ec"),
            "RSA key": ({}, {"client-certificate": "rsa.crt", "client-key": "rsa.key"}, "rsa"),
            "chain": ({}, {"client-certificate": "chain.crt", "client-key": "leaf.key"}, "chained"),
            "a stranger's certificate": (
                {},
                {"client-certificate": "stranger.crt", "client-key": "stranger.key"},
                None,
            ),
            "id-token": (
                {},
                {
                    "auth-provider": {
                        "name": "oidc",
                        "config": {
                            "id-token": self.signed_token(),
                            "client-id": "c",
                            "idp-issuer-url": "https://127.0.0.1:1",
                        },
                    }
                },
                "system:serviceaccount:default:default",
            ),
            "impersonation": ({}, admin | {"as": "ann", "as-groups": ["team-a", "team-b"]}, "ann team-a team-b"),
            "wrong CA": ({"certificate-authority": "stranger.crt"}, self.guest, None),
            "pinned server certificate": ({"certificate-authority": str(self.lab / "server.crt")}, self.guest, "guest"),
            "wrong host name": ({"server": f"https://localhost:{self.port}"}, self.guest, None),
            "tls-server-name": (
                {"server": f"https://localhost:{self.port}", "tls-server-name": "api.lab.test"},
                self.guest,
                "guest",
            ),
            "only the Common Name fits": ({"tls-server-name": "kube-apiserver"}, self.guest, None),
            "insecure": ({"certificate-authority": None, "insecure-skip-tls-verify": True}, self.guest, "guest"),
            "plugin": ({}, self.plugin(self.guest), "guest"),
            "beta plugin": ({}, self.plugin(self.guest, "v1beta1"), "guest"),
            "plugin with a certificate": ({}, self.plugin(certificate), "ec"),
            "plugin that needs a terminal": ({}, self.plugin(self.guest, interactiveMode="Always"), None),
        }
        for title, (cluster, user, expected) in forms.items():
            with self.subTest(title):
                self.assert_both_are(expected, "--kubeconfig", self.config(cluster, user))

    def signed_token(self) -> str:
        return self.kubectl("create", "token", "default").stdout.strip()

    def test_merging_and_two_identities(self):
        first = self.config(user={"token": self.tokens["guest"]}, file="a/config", name="one")
        second = self.config(
            user={"client-certificate": str(self.lab / "sre.crt"), "client-key": str(self.lab / "sre.key")},
            file="b/config",
            name="two",
        )
        shadowed = self.config(user={"token": "wrong"}, file="c/config", name="one")
        self.env["KUBECONFIG"] = f"{self.folder}/missing:{first}:{second}:{shadowed}"
        self.assert_both_are("guest")
        self.assert_both_are("sre", "--context", "two")
        first.write_text(first.read_text() + "current-context: two\n")
        self.assert_both_are("sre")

    def test_proxies_and_a_path_prefix(self):
        tunnels = []
        with proxy(self.lab, self.port, lambda relay: tunnels.append(relay.path)) as url:
            self.assert_both_are("guest", "--kubeconfig", self.config({"proxy-url": url}))
            self.assertEqual(len(tunnels), 2)
            self.env["HTTPS_PROXY"] = url
            self.assert_both_are("guest", "--kubeconfig", self.config({"server": "https://api.lab.test"}))
            self.assertEqual(tunnels[2:], ["api.lab.test:443"] * 2)
            del self.env["HTTPS_PROXY"]

        def strip_prefix(relay):
            return (
                relay.refuse(404)
                if relay.path == (path := relay.path.removeprefix("/k8s/c-1"))
                else setattr(relay, "path", path)
            )

        with proxy(self.lab, self.port, strip_prefix, self.lab / "server.crt") as url:
            config = self.config({"server": url + "/k8s/c-1"})
            self.assertIn("NotFound", self.kubectl("--kubeconfig", config, "get", "pod", "nobody", check=False).stderr)
            self.assert_error("There is no Pod nobody", "explain", "nobody", "--kubeconfig", config)

    def test_an_intermediate_ca_is_enough_but_a_namesake_is_not(self):
        for name in ("middle", "namesake"):
            pki.issue(self.folder, name, "/CN=middle", "ca", is_authority=True)
        pki.issue(self.folder, "front", "/CN=front", "middle", names="IP:127.0.0.1")
        # It names the right issuer, but its signature is wrong.
        forged = bytearray(ssl.PEM_cert_to_DER_cert((self.folder / "front.crt").read_text()))
        forged[-1] ^= 1
        self.save("forged.key", (self.folder / "front.key").read_text())
        with proxy(self.lab, self.port, certificate=self.save("forged.crt", ssl.DER_cert_to_PEM_cert(forged))) as url:
            self.assert_both_are(
                None, "--kubeconfig", self.config({"server": url, "certificate-authority": "middle.crt"})
            )
        with proxy(self.lab, self.port, certificate=self.folder / "front.crt") as url:
            for authority, user in (("middle.crt", "sre"), ("namesake.crt", None)):
                self.assert_both_are(
                    user, "--kubeconfig", self.config({"server": url, "certificate-authority": authority})
                )

    def test_plain_http_keeps_the_impersonation(self):
        with proxy(self.lab, self.port) as url:
            self.assert_both_are("ann", "--kubeconfig", self.config({"server": url}, {"as": "ann"}))

    def test_trouble_on_the_way(self):
        asked = []

        def throttle_once(relay):
            asked.append(relay.path)
            return len(asked) == 1 and relay.refuse(429, **{"Retry-After": "1"})

        for cause, meddle in {
            "There is no Pod": throttle_once,
            "does not follow redirects": lambda relay: relay.refuse(302, Location="/elsewhere"),
            "cannot be used": lambda relay: relay.answer(200, {}, b"<html>Log in</html>"),
        }.items():
            with proxy(self.lab, self.port, meddle, self.lab / "server.crt") as url:
                self.assert_error(cause, "explain", "nobody", "--kubeconfig", self.config({"server": url}))

    def test_bad_input_names_its_cause(self):
        self.assert_error("not valid YAML, at line 3", "scan", "--kubeconfig", self.save("broken", "a: b\nc: [\n"))
        self.assert_error(
            "Connection refused",
            "scan",
            "--kubeconfig",
            self.config({"server": f"https://127.0.0.1:{unused_ports(1)[0]}"}),
        )
        self.assert_error("401", "scan", "--kubeconfig", self.config(user={"token": "wrong"}))
        self.assert_error('403 .*"guest" cannot list', "scan", "--kubeconfig", self.config())
        self.assert_error(
            "not installed.*brew install it",
            "scan",
            "--kubeconfig",
            self.config(user=self.plugin({}, command="no-such-plugin", installHint="brew install it")),
        )
        self.assertEqual(self.log.writes(), [])

    def test_a_plugin_runs_once_and_once_more_after_a_401(self):
        good = self.plugin(
            {"token": self.tokens["lab"]}, provideClusterInfo=True, env=[{"name": "GREETING", "value": "hello"}]
        )
        self.ctl("scan", "--kubeconfig", self.config(user=good))
        (run,) = self.runs_of(good)
        self.assertRegex(run, f'"server":"{self.cluster["server"]}".* hello')
        bad = self.plugin({"token": "wrong"})
        self.assert_error("401", "scan", "--kubeconfig", self.config(user=bad))
        self.assertEqual(len(self.runs_of(bad)), 2)

    def test_a_plan_cannot_reach_another_cluster(self):
        incidents.shared_account(self.api, self.ns)
        plan = self.plan("migrate")
        with proxy(self.lab, self.port) as url:
            self.assertIn(
                "another cluster",
                self.apply(plan, "--kubeconfig", self.config({"server": url}), outcome="refused")["message"],
            )
        self.ctl("context", "set", "lab", "--read-only")
        self.assertIn("read-only", self.apply(plan, outcome="refused")["message"])
        self.assertEqual(self.log.writes(), [])

    def test_the_keychain(self):
        token = self.tokens["lab"]
        script = f"""set -e
            echo -n password | gnome-keyring-daemon --unlock --foreground --components=secrets > /dev/null & daemon=$!
            trap 'kill $daemon' EXIT
            until dbus-send --session --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.ListNames | grep -q secrets; do sleep 0.1; done
            "$0" context add mine --server {self.cluster["server"]} --certificate-authority ca.crt
            "$0" scan --context mine -n default
            cp data/unknot/settings.ini kept.ini
            "$0" context forget mine
            cp kept.ini data/unknot/settings.ini
            ! "$0" scan --context mine"""
        run = subprocess.run(
            ["dbus-run-session", "--", "bash", "-c", script, UNKNOTCTL],
            cwd=self.folder,
            input=token + "\n",
            text=True,
            timeout=90,
            capture_output=True,
            env=self.env | {"XDG_RUNTIME_DIR": str(self.folder), "XDG_CURRENT_DESKTOP": "GNOME"},
        )
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertRegex(run.stderr, r"(?s)Its token is in the keychain.*holds no token for mine")
        self.assertIn("No findings", run.stdout)
        self.assertEqual(
            [file for file in self.folder.rglob("*") if file.is_file() and token.encode() in file.read_bytes()], []
        )

    def test_without_a_keychain_no_file_gets_the_token(self):
        token = self.tokens["lab"]
        run = self.ctl(
            "context",
            "add",
            "mine",
            "--server",
            self.cluster["server"],
            "--certificate-authority",
            self.lab / "ca.crt",
            feed=token,
        )
        self.assertIn("No keychain is available", run.stderr)
        self.ctl("scan", "--context", "mine", "-n", "default", env=self.env | {"UNKNOT_TOKEN": token})
        self.assertNotIn(token, (self.folder / "data/unknot/settings.ini").read_text())


class Rights(LabCase):
    def test_the_remediator_role_is_enough_for_an_unbind(self):
        incidents.deadlock(self.api, self.ns)
        self.act_as("remediator")
        notes = self.apply(self.plan("unbind", "rp-1"))["notes"]
        expected = [] if has_admission_policies() else ["Unknot cannot enforce Retain on this cluster"]
        self.assertEqual([each.split(".")[0] for each in notes], expected)
        objects.await_running(self.api, self.ns, 3)

    def test_the_remediator_role_is_enough_for_a_reselection(self):
        incidents.selected_node(self.api, self.ns)
        self.act_as("remediator")
        self.assertEqual(self.apply(self.plan("reselect", "cache-rp-1"))["notes"], [])

    @needs_admission_policies
    def test_protecting_takes_a_role_of_its_own(self):
        incidents.shared_account(self.api, self.ns, base_pods=1)
        self.act_as("remediator")
        words = ("protect", "sa/simplyblock-storage-node-sa")
        self.assertRegex(self.plan(*words, status=3)["reason"], "You lack the right.*unknot-protector.*plan retire")
        self.assertIn("kind: ValidatingAdmissionPolicyBinding", self.ctl("plan", *words, "--yaml").stdout)
        rules = yaml.safe_load((ROOT / "resources/rbac/protector.yaml").read_text())["rules"]
        self.api.patch("ClusterRole", None, self.ns, rules=self.api.get("ClusterRole", None, self.ns)["rules"] + rules)
        until(lambda: "refused" not in self.plan(*words, status=None), "the role to count")
        self.assertIn("could not confirm that it works", self.apply(self.plan(*words))["message"])

    def test_the_remediator_role_is_enough_for_a_migration(self):
        incidents.shared_account(self.api, self.ns)
        self.act_as("remediator")
        plan = self.plan("migrate")
        self.assertIn("admission-unasked", [each["code"] for each in plan["warnings"]])
        notes = self.apply(plan)["notes"]
        self.assertEqual([note.split(" with ")[0] for note in notes], ["No dry run of a pod"])

    def test_a_viewer_is_told_which_right_is_missing(self):
        incidents.deadlock(self.api, self.ns)
        self.act_as("viewer")
        plan = self.plan("unbind", "rp-1")
        self.assertIn(f"delete persistentvolumeclaims in namespace {self.ns}", plan["missingRights"])
        self.assertEqual({check["permitted"] for check in plan["checks"]}, {"fails"})

    def test_forbidden_nodes_defer(self):
        incidents.deadlock(self.api, self.ns)
        self.act_as("viewer", without="nodes")
        answer = self.explain()
        self.assertEqual(answer["verdict"], "deferred")
        self.assertRegex(answer["advice"], "403 Forbidden: nodes is forbidden")

    def test_a_fix_is_refused_if_what_may_wait_for_it_is_withheld(self):
        incidents.deadlock(self.api, self.ns)
        self.api.add("ResourceQuota", self.ns, "room", spec={"hard": {"secrets": "9"}})
        self.act_as("remediator", without="jobs")
        refusal = self.plan("unbind", "rp-1", status=3)
        self.assertIn("Ask for the right to get and list jobs", refusal["reason"])
        self.assertEqual(refusal["proof"][-1]["rule"], "retain-first")

    def test_the_user_of_one_namespace_is_told_that_others_were_not_seen(self):
        incidents.stale_tokens(self.api, self.ns)
        self.assertNotIn("another namespace", str(self.plan("restart")["proof"]))
        self.act_as("remediator", binding="RoleBinding")
        (link,) = [each for each in self.plan("restart")["proof"] if "another namespace" in each["text"]]
        self.assertEqual(link["state"], "unknown")

    def test_one_namespace_is_enough_to_look(self):
        incidents.shared_account(self.api, self.ns)
        self.act_as("viewer", binding="RoleBinding")
        scan = self.ask("scan")
        self.assertEqual([each["type"] for each in scan["findings"]], ["shared-dependent"])
        self.assertIn("Node", scan["unread"])
        anything = ("--accepted-findings", self.save("accepted", "unread *"))
        self.assertTrue(self.ask("scan", "--fail-on", "outage", *anything, status=1)["failOn"]["narrowed"])
        self.assertIn("unread Node", self.ctl("scan", "-n", self.ns, "--fail-on", "outage", status=1).stdout)
        self.ctl("scan", "-n", self.ns, "--fail-on", "outage", *anything)
