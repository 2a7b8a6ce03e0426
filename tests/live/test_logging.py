"""What --verbose shows of a real fix."""

import json
import sys

from lab import incidents, pki

from .case import LabCase


class Logging(LabCase):
    def test_requests_and_steps_are_logged_without_credentials(self):
        incidents.deadlock(self.api, self.ns, redpanda=False)
        token = self.api.facts["tokens"]["sre"]
        version = "client.authentication.k8s.io/v1beta1"
        credential = json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": {"token": token}})
        plugin = {
            "apiVersion": version,
            "command": sys.executable,
            "args": ["-c", f"print({credential!r})"],
            "env": [{"name": "SECRET", "value": token}],
        }
        server = f"https://127.0.0.1:{self.api.facts['port']}"
        cluster = {"server": server, "certificate-authority": str(self.lab / "ca.crt")}
        self.env["KUBECONFIG"] = str(self.save("config", pki.kubeconfig(cluster, {"exec": plugin})))

        self.assertEqual(self.ctl("scan", "-n", self.ns).stderr, "")
        log = self.ctl(*self.confirmation(self.plan("unbind", "rp-1"), "--verbose")).stderr
        deletion = f"unknot.http: DELETE /api/v1/namespaces/{self.ns}/persistentvolumeclaims/cache-rp-1 200"
        for line in ("unknot.login: Running", deletion, "unknot.run: "):
            self.assertIn(line, log)
        self.assertNotIn(token, log)
