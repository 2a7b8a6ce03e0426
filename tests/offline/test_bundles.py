"""How far a collector's files are complete, what a bad one weakens, and when a bundle was collected."""

import gzip
import json
import os
import shutil
from pathlib import Path

import yaml
from cli import CliCase, findings_of

from .table import NOW, as_list, example, pick

NS = "dead-node"
OBJECTS = example(NS)
FILES = {
    f"pods/{NS}": "Pod",
    f"pvcs/{NS}": "PersistentVolumeClaim",
    f"statefulsets/{NS}": "StatefulSet",
    "pvs": "PersistentVolume",
    "nodes": "Node",
    "storage-classes": "StorageClass",
}


def without_kinds(kind: str) -> list[dict]:
    return [{key: each[key] for key in each.keys() - {"kind", "apiVersion"}} for each in pick(OBJECTS, kind)]


def empty(kind: str) -> dict:
    return {"apiVersion": "v1", "kind": kind + "List", "metadata": {}, "items": None}


class Bundles(CliCase):
    def bundle(self, more: dict, listed=lambda kind: as_list(pick(OBJECTS, kind))):
        root = f"bundle-{len(list(self.folder.iterdir()))}"
        for name, content in (
            {f"cluster-resources/{name}.json": listed(kind) for name, kind in FILES.items()} | more
        ).items():
            if content is not None:
                self.save(f"{root}/{name}", content)
        return self.folder / root

    def explain(self, path, *flags) -> dict:
        return self.ask("explain", "rp-1", "-n", NS, "--from", path, *(flags or ("--now", NOW)))

    def unread(self, path) -> list[str]:
        return self.ask("scan", "--from", path, "--now", NOW)["unread"]

    def test_a_bad_file_weakens_nothing_that_it_could_not_have_held(self):
        manifest = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: etcd\n"
        for name, content in {
            "helm/errors.json": ["no access"],
            "admin/isolated.json": "false",
            "admin/failed.json": "",
            "etc/kubernetes/manifests/etcd.yaml": manifest,
            "pods/a_log": "applying apiVersion: v1 kind: Pod: done",
            "cluster-resources/pods/elsewhere.json": "{",
            "cluster-resources/pods/elsewhere-errors.json": ["forbidden"],
            "cluster-resources/custom-resources/motors.example.com/x.yaml": "- metadata: {a: ***HIDDEN***:1}",
            "discovery.yaml": "apiVersion: apidiscovery.k8s.io/v2\nitems:\n- metadata: {}\nkind: APIGroupDiscoveryList",
        }.items():
            with self.subTest(name):
                self.assertEqual(self.explain(self.bundle({name: content}))["verdict"], "proven")

    def test_a_bad_file_weakens_what_it_could_have_held(self):
        broken = json.dumps(as_list(pick(OBJECTS, "Node")))[:200]
        for name, content in {
            "more.json": broken,
            "nodes.yaml": "a: [",
        }.items():
            with self.subTest(name):
                answer = self.explain(self.bundle({name: content}))
                self.assertEqual(answer["mispinnedClaims"], [])
                self.assertNotIn("API server", json.dumps(answer))

    def test_a_namespace_whose_pods_are_missing_is_unread(self):
        for content in ("", "Error from server (Forbidden): pods is forbidden\n"):
            with self.subTest(content):
                pods = {f"cluster-resources/pods/{NS}.json": content, "cluster-resources/pods/a.json": empty("Pod")}
                self.assertIn("Pod", self.unread(bundle := self.bundle(pods)))
                self.assertIn("No findings in what could be read.", self.ctl("scan", "--from", bundle).stdout)

    def test_a_namespace_without_its_file_of_pods_passes_no_pipeline(self):
        pods = {f"cluster-resources/pods/{NS}.json": None, "cluster-resources/pods/a.json": empty("Pod")}
        run = self.ctl("scan", "--from", self.bundle(pods), "--fail-on", "outage", status=1)
        self.assertIn(f"StatefulSet/{NS}/rp", run.stdout)

    def test_a_file_in_a_folder_is_read_below_a_prompt(self):
        pods = as_list(pick(OBJECTS, "Pod"))
        for text in ("$ kubectl get pods\n" + json.dumps(pods), "# today\nWarning: old\n" + yaml.dump(pods)):
            with self.subTest(text[:9]):
                bundle = self.bundle({f"cluster-resources/pods/{NS}.json": None, "pods.txt": text})
                self.assertEqual(self.explain(bundle)["verdict"], "proven")

    def test_nodes_that_the_source_itself_puts_in_doubt_show_none_to_be_gone(self):
        nodes = pick(OBJECTS, "Node")
        for name, text in {
            "empty": json.dumps(empty("Node")),
            "lacks one that runs a pod": json.dumps(as_list(nodes[1:])),
            "one has no kind": json.dumps(as_list(nodes + without_kinds("Node")[:1])),
            "ends before a name": yaml.dump_all([*nodes, {"apiVersion": "v1", "kind": "Node"}]),
            "ends before its kind": yaml.dump({"items": nodes}),
            "an error in colour": json.dumps(as_list(nodes)) + "\n\x1b[31merror: unexpected EOF\x1b[0m\n",
        }.items():
            with self.subTest(name):
                bundle = self.bundle({"cluster-resources/nodes.json": None, "more.yaml": text})
                self.assertEqual(self.explain(bundle)["mispinnedClaims"], [])

    def test_a_list_that_broke_off_shows_no_node_to_be_gone(self):
        whole = yaml.dump(as_list(sorted(OBJECTS, key=lambda each: each["kind"] == "Node")))
        for name, content in {
            "after an item": whole[: whole.rindex("- apiVersion: v1\n  kind: Node")],
            "inside the kind": whole[: whole.rindex("List") + 2],
            "kubectl failed": whole + "Unable to connect to the server: EOF\n",
        }.items():
            with self.subTest(name):
                self.assertEqual(self.explain(self.save("cut.yaml", content))["mispinnedClaims"], [])
        lacks_a_right = whole + "Error from server (Forbidden): secrets is forbidden\n"
        self.assertEqual(self.explain(self.save("whole.yaml", lacks_a_right))["verdict"], "proven")

    def test_one_objects_file_is_no_list(self):
        running = example("shared-account")
        self.save("some/pods.json", as_list(pick(running, "Pod")))
        self.save("some/default.yaml", yaml.dump(pick(running, "ServiceAccount/default")[0]))
        scan = self.ask("scan", "--from", self.folder / "some", "--now", NOW)
        self.assertEqual(findings_of(scan), [])
        self.assertIn("ServiceAccount", scan["unread"])

    def test_a_lost_file_of_a_plain_folder_weakens_the_kinds_that_it_names(self):
        brief = "Error from server (Forbidden): nodes is forbidden"
        whole = brief + ': User "ci" cannot list resource "nodes" in API group "" at the cluster scope\n'
        refusals = (whole, brief, brief + ": cannot list nodes at the cluster scope", "Warning: old client\n" + whole)
        refusals += ("kubectl : " + whole,)
        cut_node = json.dumps(pick(OBJECTS, "Node")[0])[:150]
        folder = self.save("plain/all.json", as_list(OBJECTS)).parent
        self.assertEqual(self.explain(folder)["verdict"], "proven")
        for content in (*refusals, "", "Killed", cut_node, b"\x1f\x8b\x08\0" + b"\1" * 99):
            with self.subTest(content[:30]):
                self.save("plain/pool-b.json", content)
                self.assertEqual(self.explain(folder)["mispinnedClaims"] == [], content in refusals)
                self.assertIn("pool-b.json", self.ctl("scan", "--from", folder).stdout)

    def test_a_node_that_an_archive_holds_only_as_a_link_or_compressed(self):
        place = "must-gather.local.1/cluster-scoped-resources/core/nodes"
        files = {f"{place}/{each['metadata']['name']}.yaml": yaml.dump(each) for each in pick(OBJECTS, "Node")}
        for name, verdict, make in (
            ("same.yaml", "proven", lambda path: path.symlink_to(Path(next(iter(files))).name)),
            ("further.yaml", "unproven", lambda path: path.symlink_to(self.folder / "outside.yaml")),
            ("further.yaml.gz", "unproven", lambda path: path.write_bytes(gzip.compress(b"kind: Node"))),
            ("further.yaml.GZ", "unproven", lambda path: path.write_bytes(gzip.compress(b"kind: Node"))),
        ):
            with self.subTest(name):
                bundle = self.bundle(files | {"cluster-resources/nodes.json": None})
                make(bundle / place / name)
                self.assertEqual(self.explain(shutil.make_archive(str(bundle), "gztar", bundle))["verdict"], verdict)

    def test_a_bare_sequence_is_a_whole_list(self):
        nodes = {"cluster-resources/nodes.json": None, "cluster-resources/nodes.yaml": yaml.dump(pick(OBJECTS, "Node"))}
        self.assertEqual(self.explain(self.bundle(nodes))["verdict"], "proven")

    def test_a_node_whose_file_is_empty_is_not_gone(self):
        place = "must-gather.local.1/cluster-scoped-resources/core/nodes"
        files = {f"{place}/{each['metadata']['name']}.yaml": yaml.dump(each) for each in pick(OBJECTS, "Node")}
        bundle = self.bundle(files | {"cluster-resources/nodes.json": None, f"{place}/further.yaml": ""})
        self.assertEqual(self.explain(bundle)["mispinnedClaims"], [])

    def test_only_a_must_gather_has_every_node(self):
        nodes = pick(OBJECTS, "Node")
        for folder, kept, verdict in (
            ("must-gather.local.1", nodes, "proven"),
            ("must-gather.local.1", [], "unproven"),
            ("must-gather.local.1", nodes[:1], "unproven"),
            ("inspect.local.1", nodes, "unproven"),
        ):
            with self.subTest(folder, nodes=len(kept)):
                place = f"{folder}/cluster-scoped-resources/core/nodes"
                files = {f"{place}/{each['metadata']['name']}.yaml": yaml.dump(each) for each in kept}
                answer = self.explain(self.bundle(files | {"cluster-resources/nodes.json": None}))
                self.assertEqual(answer["verdict"], verdict)

    def test_an_empty_list_is_complete_if_it_has_a_type(self):
        for name, content, is_read in (
            (f"cluster-resources/serviceaccounts/{NS}.json", empty("ServiceAccount"), True),
            (f"cluster-resources/serviceaccounts/{NS}.json", [], True),
            (f"yamls/namespaced/{NS}/v1/serviceaccounts.yaml", "items: []\nkind: List\n", True),
            (f"cluster-resources/pods/{NS}-accounts.txt", as_list([]), False),
            ("serviceaccounts.json", as_list([]), False),
        ):
            with self.subTest(name):
                self.assertEqual("ServiceAccount" not in self.unread(self.bundle({name: content})), is_read)
        self.save("k8s/pods.json", as_list(pick(OBJECTS, "Pod")))
        self.save("k8s/serviceaccounts.json", empty("ServiceAccount"))
        self.assertNotIn("ServiceAccount", self.unread(self.folder / "k8s"))

    def test_a_kind_comes_from_the_layout_or_the_objects_are_counted(self):
        self.assertEqual(self.explain(self.bundle({}, without_kinds))["verdict"], "proven")
        run = self.ctl("scan", "--from", self.bundle({"things.json": without_kinds("Pod")}))
        self.assertRegex(run.stderr, "Skipped 3 objects without a kind in .*things.json")

    def test_ranchers_word_for_nothing(self):
        text = yaml.dump(as_list(pick(OBJECTS, "Node")) | {"metadata": {"continue": "null"}})
        text = text.replace("    name:", '    deletionTimestamp: "null"\n    name:')
        bundle = self.bundle({"cluster-resources/nodes.json": None, "yamls/cluster/v1/nodes.yaml": text})
        self.assertEqual(self.explain(bundle)["verdict"], "proven")
        self.assertNotIn('"deletionTimestamp"', self.ctl("snapshot", "--from", bundle).stdout)

    def test_a_bundle_is_judged_as_of_its_capture(self):
        lease = {"metadata": {"name": "n", "namespace": "kube-node-lease", "uid": "n"}, "spec": {"renewTime": NOW}}
        for name, content in {
            "timestamp": "2026-12-25 12:00:00.5 +0100 CET m=+0.1\n2026-12-25 12:20:00.5 +0100 CET m=+1200\n",
            "metadata.yaml": f'bundlecreatedat: "{NOW}"\n',
            "cluster-resources/leases/kube-node-lease.json": [lease],
            "nothing-but-the-files-times": "",
        }.items():
            with self.subTest(name):
                bundle = self.bundle({name: content})
                for file in bundle.rglob("*") if not content else ():
                    os.utime(file, (1798197600, 1798197600))
                self.assertEqual(self.ask("snapshot", "--from", bundle)["capturedAt"], "2026-12-25T11:20:00.000Z")
