"""Each layout and encoding of a dump gives the result of the clean one, and each limit holds."""

import bz2
import gzip
import json
import lzma
import resource
import shutil
import subprocess
import zipfile

import yaml
from cli import CliCase, findings_of
from lab.api import plural

from .table import NOW, as_list, example, pick, put

OBJECTS = example("deadlock")
PRETTY = json.dumps(as_list(OBJECTS), indent=4)
KINDS = sorted({each["kind"] for each in OBJECTS})
LOGS = """==== START logs for container c of pod a/b ====
{"level": "info
apiVersion: [
no line break==== END logs for container c of pod a/b ====
"""


def typed_list(kind: str) -> dict:
    items = pick(OBJECTS, kind)
    return {
        "kind": kind + "List",
        "apiVersion": items[0]["apiVersion"],
        "items": [{key: value for key, value in each.items() if key not in ("kind", "apiVersion")} for each in items],
    }


def group_of(found: dict) -> str:
    return found["apiVersion"].rpartition("/")[0] or "core"


def cap_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (500 << 20, 500 << 20))


class Dumps(CliCase):
    def explain(self, *paths, **options) -> dict:
        return self.ask(
            "explain", "rp-1", "-n", "deadlock", "--now", NOW, *(f"--from={path}" for path in paths), **options
        )

    def assert_like_the_clean_dump(self, *paths, **options):
        self.assertEqual(self.explain(*paths, **options), self.explain(self.save("clean.json", PRETTY)))

    def support_bundle(self):
        files = {
            "pods/deadlock.json": "Pod",
            "pvcs/deadlock.json": "PersistentVolumeClaim",
            "pvs.json": "PersistentVolume",
            "nodes.json": "Node",
            "storage-classes.json": "StorageClass",
            "statefulsets/deadlock.json": "StatefulSet",
        }
        for name, kind in files.items():
            self.save(f"bundle/cluster-resources/{name}", typed_list(kind))
        custom = "bundle/cluster-resources/custom-resources/redpandas.cluster.redpanda.com/deadlock"
        self.save(custom + ".json", pick(OBJECTS, "Redpanda"))
        self.save(custom + ".yaml", yaml.dump(pick(OBJECTS, "Redpanda")))
        self.save("bundle/cluster-resources/pods/logs/deadlock/rp-0/redpanda.log", "{ apiVersion: not JSON")
        self.save("bundle/analysis.json", [{"name": "something else"}])
        return self.folder / "bundle"

    def test_forms_of_one_file(self):
        as_yaml = yaml.dump(as_list(OBJECTS))
        forms = {
            "bom.json": PRETTY.encode("utf-8-sig"),
            "powershell.json": PRETTY.replace("\n", "\r\n").encode("utf-16"),
            "big-endian.json": b"\xfe\xff" + PRETTY.encode("utf-16-be"),
            "list.yaml": as_yaml,
            "yaml.json": as_yaml,
            "json.txt": PRETTY,
            "capitals.yaml": as_yaml.replace(": true", ": True"),
            "windows.yaml": as_yaml.replace("\n", "\r\n").encode("utf-16"),
            "stream.yaml": "---\n" + yaml.dump_all(OBJECTS) + "---\n",
            "stream.json": "\n".join(map(json.dumps, OBJECTS)),
            "array.json": OBJECTS,
            "packed.json.gz": gzip.compress(PRETTY.encode()),
            "packed.json.xz": lzma.compress(PRETTY.encode()),
            "packed.json.bz2": bz2.compress(PRETTY.encode()),
            "packed.json.zst": subprocess.check_output(["zstd"], input=PRETTY.encode()),
            "terminal.txt": f"[me@box ~]$ kubectl get -o json\nWarning: deprecated\n{PRETTY}\n[me@box ~]$ \n",
            "terminal.yaml": f"me@box:~$ kubectl get -o yaml\nW1226 12:00:00 slow\n{as_yaml}me@box:~$ exit\n",
            "typescript": f"Script started\n\x1b[?2004h$ kubectl get\r\n\x1b[?2004l\r{PRETTY}\r\n",
            "appended.yaml": yaml.dump(as_list(OBJECTS[:9])) + yaml.dump(as_list(OBJECTS[9:])),
            "cluster-info.json": LOGS.join(json.dumps(typed_list(kind), indent=4) + "\n" for kind in KINDS),
            "cluster-info.yaml": LOGS.join("---\n" + yaml.dump(typed_list(kind)) for kind in KINDS),
            "lists.json": json.dumps(as_list(OBJECTS[:9])) + json.dumps(as_list(OBJECTS[9:])),
            "dashes.json": json.dumps(as_list(OBJECTS[:9])) + "\n---\n" + json.dumps(as_list(OBJECTS[9:])),
        }
        for name, content in forms.items():
            with self.subTest(name):
                self.assert_like_the_clean_dump(self.save(name, content))

    def test_standard_input_and_several_paths(self):
        self.assert_like_the_clean_dump(
            "-", self.save("rest.yaml", yaml.dump_all(OBJECTS[9:])), feed=json.dumps(as_list(OBJECTS[:9]))
        )

    def test_yaml_keeps_quotes_and_control_characters(self):
        label = 'a "b" \\ \t\x01\n'
        account = {
            "apiVersion": "v1",
            "kind": "ServiceAccount",
            "metadata": {"name": label, "namespace": "n", "uid": "u"},
        }
        impact = self.ask("impact", "sa/" + label, "-n", "n", "--from", self.save("a.yaml", yaml.dump(account)))
        self.assertEqual(impact["deleted"], ["ServiceAccount/n/" + label])

    def test_yaml_anchors_and_merges(self):
        text = "base: &b {name: wrong, uid: u}\napiVersion: v1\nkind: ServiceAccount\nmetadata:\n  <<: *b\n  name: right\n  namespace: n\n"
        self.assertEqual(
            self.ask("impact", "sa/right", "-n", "n", "--from", self.save("a.yaml", text))["deleted"],
            ["ServiceAccount/n/right"],
        )

    def test_support_bundle_as_folder_and_archives(self):
        bundle = self.support_bundle()
        for path in (bundle, *(shutil.make_archive(self.folder / "packed", form, bundle) for form in ("gztar", "zip"))):
            with self.subTest(path):
                self.assert_like_the_clean_dump(path)

    def test_must_gather(self):
        for each in OBJECTS:
            scope = "namespaces/deadlock" if "namespace" in each["metadata"] else "cluster-scoped-resources"
            self.save(
                f"gather/{scope}/{group_of(each)}/{plural(each['kind'])}/{each['metadata']['name']}.yaml",
                "---\n" + yaml.dump(each),
            )
        for group, kind in (("core", "Pod"), ("core", "PersistentVolumeClaim"), ("apps", "StatefulSet")):
            self.save(f"gather/namespaces/deadlock/{group}/{kind.lower()}s.yaml", yaml.dump(typed_list(kind)))
        self.assert_like_the_clean_dump(self.folder / "gather")

        self.save("gather/cluster-scoped-resources/core/nodes/deadlock-0.internal.yaml", "a: [\n")
        self.assertEqual(
            self.explain(self.folder / "gather")["mispinnedClaims"], [], "a node whose file is broken is not gone"
        )

    def test_rpk_bundle_lacks_kinds_and_says_how_to_collect_them(self):
        with zipfile.ZipFile(self.folder / "rpk.zip", "w", zipfile.ZIP_DEFLATED) as bundle:
            bundle.writestr("k8s/pods.json", json.dumps(typed_list("Pod")))
            bundle.writestr("k8s/persistentvolumeclaims.json", json.dumps(typed_list("PersistentVolumeClaim")))
        scan = self.ask("scan", "--from", self.folder / "rpk.zip", "--now", NOW)
        self.assertEqual([each["verdict"] for each in scan["findings"]], ["deferred"])
        self.assertIn("kubectl get nodes -A -o json", [each["collect"] for each in scan["unreadCauses"]])

    def test_what_a_bundle_lost_is_never_gone(self):
        nodes = typed_list("Node")
        hidden = json.dumps(nodes).replace('"deadlock-0"', '"***HIDDEN***"')
        first_page = nodes | {"metadata": {"continue": "x"}, "items": nodes["items"][1:]}
        for name, content in (
            ("nodes.json", hidden),
            ("nodes.json", first_page),
            ("nodes-errors.json", ["timed out"]),
            ("nodes.json", json.dumps(as_list(pick(OBJECTS, "Node")[::-1]))[:-200]),
        ):
            with self.subTest(name):
                bundle = self.support_bundle()
                self.save(f"bundle/cluster-resources/{name}", content)
                self.assertEqual(self.explain(bundle)["mispinnedClaims"], [])
                shutil.rmtree(bundle)

    def test_a_malformed_file_in_a_folder_is_named_and_the_rest_loads(self):
        bundle = self.support_bundle()
        self.save("bundle/cluster-resources/services/deadlock.json", '{"items": [\n{"a": tru}]}')
        run = self.ctl("scan", "--from", bundle, "--now", NOW)
        self.assertRegex(run.stderr, r"services/deadlock.json: in the part that begins on line 2")
        self.assertIn("Cause confirmed.", run.stdout)

    def test_bad_files_name_the_cause(self):
        wrong_type = example("deadlock")
        put("Node", "spec unschedulable", "yes")(wrong_type)
        for cause, content in {
            r"truncated: it ends on line \d+": PRETTY[:9000],
            "not a Kubernetes object": "NAME  READY\nrp-0  1/1\n",
            "not valid YAML, at line 3": "a: b\nc: [\n",
            "no Kubernetes object": "",
            '"unschedulable" has the wrong type': as_list(wrong_type),
            "truncated or damaged": gzip.compress(PRETTY.encode())[:900],
            "does not know": {"format": "unknot-snapshot", "formatVersion": 2, "items": []},
        }.items():
            with self.subTest(cause):
                self.assert_error(cause, "scan", "--from", self.save("bad", content))
        self.assert_error("Could not open .*missing", "scan", "--from", self.folder / "missing")
        self.assert_error("There is no Pod nobody in namespace deadlock", "explain", "nobody", "--example", "deadlock")

    def test_limits(self):
        aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
        bomb = b"".join([gzip.compress(b"\n" * (1 << 24))] * 200)
        capped = {} if "ASAN_OPTIONS" in self.env else {"preexec_fn": cap_memory}  # A sanitizer reserves terabytes.
        for cause, content in (
            ("nested deeper", "[" * 10**5),
            ("nested deeper", "a: " + "{a: " * 300 + "}" * 300),
            ("aliases expand", aliases),
            ("contains it", "a: &a [*a]"),
            ("expands to more than", bomb),
            ("an object is larger", '{"a": "' + "x" * (33 << 20)),
            ("an object is larger", "a: " + "x" * (33 << 20)),
            ("an object is larger", "a: |\n" + f"  {'x' * 1021}\n" * (33 << 10)),
            ("an object is larger", "a:\n" + f"- {'x' * 1021}\n" * (33 << 10)),
        ):
            with self.subTest(cause):
                self.assert_error(cause, "scan", "--from", self.save("big", content), **capped)

    def test_a_snapshot_keeps_its_time_and_its_gaps(self):
        for name in ("deadlock", "shared-account", "stale-tokens", "dead-node", "two-victims"):
            with self.subTest(name):
                self.ctl("snapshot", "--example", name, "--file", self.folder / "snapshot.json")
                scan = self.ask("scan", "--from", self.folder / "snapshot.json")
                self.assertEqual(scan, self.ask("scan", "--example", name))
                self.assertTrue(findings_of(scan))
