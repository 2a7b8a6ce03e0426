"""Dumps from a loop, a terminal or a ticket: what they lost or contradict proves nothing, and passes no pipeline."""

import copy
import gzip
import json
import shutil

import yaml
from cli import ROOT, CliCase

from .table import ERRORS, GONE, NOW, as_list, example, pick, put

NS = "dead-node"
OBJECTS = example(NS)
NODES = pick(OBJECTS, "Node")
REST = [each for each in OBJECTS if each not in NODES]
WHOLE = json.dumps(as_list(OBJECTS)) + "\n"
WARNINGS = (
    "E1225 11:20:00.000000    7 memcache.go:287] couldn't get resource list for metrics.k8s.io/v1beta1\n"
    "Warning: v1 ComponentStatus is deprecated in v1.19+\n"
)


def stamped(text: str) -> str:
    return "".join(f"{NOW} {line}\n" for line in text.splitlines())


UNREADABLE = {
    "stamped.json": stamped(json.dumps(as_list(NODES), indent=2)),
    "stamped.yaml": stamped(yaml.dump(as_list(NODES))),
    "stamped.txt": stamped(json.dumps(as_list(NODES), indent=2)),
    "wrapped.json": json.dumps({"exitCode": 0, "logs": WHOLE}),
    "coloured.out": "\x1b[1;39m" + WHOLE.replace('": ', '"\x1b[0m\x1b[1;39m: \x1b[0m\x1b[0;32m'),
    "nested.json": json.dumps({"prod": as_list(NODES)}),
    "pools.json": json.dumps([{"pool": "b", "out": as_list(NODES)}]),
}


class HomeMadeDumps(CliCase):
    def dump(self, files: dict):
        root = f"dump-{len(list(self.folder.iterdir()))}"
        for name, content in files.items():
            self.save(f"{root}/{name}", content)
        return self.folder / root

    def verdict(self, path) -> str:
        return self.ask("explain", "rp-1", "-n", NS, "--from", path, "--now", NOW)["verdict"]

    def scan(self, path) -> str:
        return self.ctl("scan", "--from", path, "--now", NOW).stdout

    def test_any_foreign_text_leaves_a_stream_incomplete(self):
        foreign = (*ERRORS, "Killed\n", "zsh: killed     kubectl get\n", "Getötet\n", "null\n", '{"message": "no"}\n')
        harmless = (WARNINGS, "No resources found\n", "# next\n", "```\n", "$ kubectl get nodes\n", "PS C:\\> exit\n")
        for lines, verdict in ((foreign, "unproven"), (harmless, "proven")):
            for line in lines:
                for name, write in (("loop.json", json.dumps), ("loop.yaml", yaml.dump)):
                    with self.subTest(line, file=name):
                        text = "".join(write(each) + "\n" for each in NODES) + "---\n" + line
                        found = self.verdict(self.dump({"rest.json": as_list(REST), name: text}))
                        self.assertEqual(found == "proven", verdict == "proven")

    def test_foreign_text_beside_a_whole_list_is_named_and_passes_no_pipeline(self):
        for text, verdict in (("Killed", "proven"), ("could not get the nodes", "unproven")):
            with self.subTest(text):
                path = self.save("a.json", f"{WHOLE}\n{text}\n")
                self.assertEqual(self.verdict(path), verdict)
                healthy = self.save("b.json", json.dumps(as_list(example("stale-tokens"))) + f"\n\n{text}\n")
                run = self.ctl("scan", "--from", healthy, "--fail-on", "outage", status=None)
                self.assertNotEqual(run.returncode, 0)
                self.assertIn("b.json:3", run.stdout)
                self.assertIn("line 3 of", run.stderr)

    def test_a_list_is_whole_with_all_of_its_pages(self):
        def page(index: int, counts=True) -> dict:
            left = len(NODES) - index - 1
            more = {"continue": "x"} | ({"remainingItemCount": left} if counts else {}) if left else {}
            metadata = {"resourceVersion": "7"} | more
            return {"apiVersion": "v1", "kind": "NodeList", "metadata": metadata, "items": [NODES[index]]}

        every = range(len(NODES))
        for name, pages, verdict in (
            ("all", [page(each) for each in every], "proven"),
            ("not the last", [page(each) for each in every[:-1]], "unproven"),
            ("one twice, in place of another", [page(0 if each == 1 else each) for each in every], "unproven"),
            ("uncounted", [page(each, counts=False) for each in every], "unproven"),
        ):
            with self.subTest(name):
                files = {f"page-{index}.json": each for index, each in enumerate(pages)}
                self.assertEqual(self.verdict(self.dump(files | {"rest.json": as_list(REST)})), verdict)

    def test_a_helm_template_is_named_and_weakens_nothing(self):
        template = (
            "{{- if .Values.on }}\napiVersion: v1\nkind: Pod\nmetadata:\n  name: {{ .Release.Name }}\n{{- end }}\n"
        )
        folder = self.dump({"all.json": WHOLE, "templates/pods.yaml": template})
        self.assertEqual(self.verdict(folder), "proven")
        run = self.ctl("scan", "--from", folder)
        self.assertIn("pods.yaml", run.stderr)
        self.assertNotIn("pods.yaml", run.stdout)

    def test_a_refusal_in_another_group_is_of_another_kind(self):
        for kind, is_unread in (("pods", True), ("statefulsets.apps", True), ("pods.metrics.k8s.io", False)):
            with self.subTest(kind):
                refusal = f'Error from server (Forbidden): {kind} is forbidden: User "ci" in the namespace "{NS}"\n'
                unread = self.ask("scan", "--from", self.dump({"all.json": WHOLE, "more.json": refusal}))["unread"]
                self.assertEqual(bool({"Pod", "StatefulSet"} & set(unread)), is_unread)

    def test_folders_that_are_only_named_as_a_collectors(self):
        for name in ("cluster-resources/pool-b.json", "namespaces/web/json/all.json"):
            for content in ("", WHOLE[:30]):
                with self.subTest(name, content=content):
                    self.assertIn(name, self.scan(self.dump({"all.json": WHOLE, name: content})))
                    bundle = {"all.json": WHOLE, name: content, "cluster-resources/nodes.json": as_list(NODES)}
                    self.assertNotIn(name, self.scan(self.dump(bundle)))

    def test_a_bundle_excuses_no_file_of_another_source(self):
        own = self.dump({"all.json": WHOLE, "prod.json": "bash: kubectl: command not found\n"})
        bundle = self.dump({"cluster-resources/nodes.json": as_list(NODES), "healthz.json": "ok"})
        for first, second in ((own, bundle), (bundle, own)):
            said = self.ctl("scan", "--from", first, "--from", second, "--now", NOW).stdout
            self.assertIn("prod.json", said)
            self.assertNotIn("healthz", said)

    def test_objects_far_down_in_a_transcript(self):
        header = "Windows PowerShell transcript start\n" * 20
        for text in (write(each) for write in (json.dumps, yaml.dump) for each in (as_list(NODES), NODES)):
            with self.subTest(text[:9]):
                folder = self.dump({"rest.json": as_list(REST), "a.txt": header + text})
                self.assertEqual(self.verdict(folder), "proven")

    def test_headings_of_dashes_between_the_lists_of_a_loop(self):
        for heading in ("--- prod ---", "--- prod", "---> prod", "-" * 20):
            for write in (json.dumps, yaml.dump):
                with self.subTest(heading, write=write.__name__):
                    text = "".join(f"{heading}\n{write(as_list(each))}\n" for each in (REST, NODES))
                    self.assertEqual(self.verdict(self.save("loop.txt", text)), "proven")

    def test_what_a_pager_or_grep_leaves_is_no_heading(self):
        for line in ("--More--", "-- More --", "--"):
            with self.subTest(line):
                folder = self.dump({"rest.json": as_list(REST), "nodes.yaml": yaml.dump_all(NODES) + line + "\n"})
                self.assertEqual(self.verdict(folder), "unproven")

    def test_notes_beside_a_dump_do_no_harm(self):
        script = "#!/bin/sh\n" + "true\n" * 9 + "kubectl apply -f - <<E\napiVersion: v1\nkind: Pod\nE\n"
        self.assertEqual(self.verdict(self.dump({"all.json": WHOLE, "collect.sh": script})), "proven")
        self.assertEqual(self.verdict(self.save("a.txt", "$ kubectl get | jq '{\"items\": .}'\n" + WHOLE)), "proven")
        bundle = {"all.json": WHOLE, "cluster-resources/nodes.json": as_list(NODES), "healthz.json": "ok"}
        self.assertNotIn("healthz", self.scan(self.dump(bundle)))

    def test_what_is_cut_off_does_not_pass_for_something_else(self):
        pods = copy.deepcopy(pick(OBJECTS, "Pod"))
        pods[0]["metadata"]["annotations"] = {"template": "{{ .Data }}"}
        listed = json.dumps({"kind": "PodList", "apiVersion": "v1", "items": pods})
        for files in (
            {"prod.json": listed[: listed.index("}}") + 9]},
            {"prod.json": "Unable to connect to the server: EOF\n", "cluster-resources/nodes.json": as_list(NODES)},
        ):
            self.assertIn("prod.json", self.scan(self.dump({"all.json": WHOLE, **files})))
        nodes, classes = (yaml.dump(as_list(pick(OBJECTS, kind))) for kind in ("Node", "StorageClass"))
        expired = 'Error from server (Forbidden): clusters.example.com "c-1" is forbidden: User "nobody"\n'
        for text in (nodes[: nodes.rindex("\nkind: List")] + classes, nodes + expired):
            self.assertNotEqual(self.verdict(self.dump({"rest.json": as_list(REST), "nodes.yaml": text})), "proven")

    def test_any_line_ending(self):
        for ending in ("\n", "\r\n", "\r"):
            text = yaml.dump(as_list(OBJECTS), line_break=ending).encode()
            self.assertEqual(self.verdict(self.save("all.yaml", text)), "proven")

    def test_another_list_is_no_further_page(self):
        metadata = {"resourceVersion": "7"}
        first = as_list(NODES[:1]) | {"metadata": metadata | {"continue": "x", "remainingItemCount": 1}}
        other = as_list(NODES[1:]) | {"metadata": metadata}
        self.assertNotEqual(
            self.verdict(self.dump({"r.json": as_list(REST), "a.json": first, "b.json": other})), "proven"
        )

    def test_an_archive_inside_an_archive_is_named(self):
        outer = self.dump({"all.json": WHOLE})
        shutil.make_archive(str(outer / "more"), "gztar", self.dump({"nodes.json": as_list(NODES)}))
        self.assertEqual(self.verdict(outer), "proven")
        packed = shutil.make_archive(str(outer), "gztar", outer)
        self.assertIn("more.tar.gz", self.scan(packed))

    def test_an_archive_is_no_template_whatever_its_bytes_are(self):
        outer = self.dump({"all.json": WHOLE})
        shutil.make_archive(str(outer / "more"), "tar", self.dump({"a.yaml": "{{ if .Values.a }}\n"}))
        self.assertIn("more.tar", self.scan(shutil.make_archive(str(outer), "gztar", outer)))

    def test_objects_that_cannot_be_read_are_named(self):
        for name, content in (
            *((name, text.encode()) for name, text in UNREADABLE.items()),
            ("job.txt", (stamped("step\n" * 9000) + json.dumps(as_list(NODES), indent=2)).encode()),
            ("job.json", ('{"metadata": "step"}\n' * 9000 + UNREADABLE["wrapped.json"]).encode()),
            ("unmarked.json", WHOLE.encode("utf-16-le")),
            ("packed.txt.gz", gzip.compress(WHOLE.encode())),
        ):
            with self.subTest(name):
                folder = self.dump({"all.json": WHOLE})
                (folder / name).write_bytes(content)
                packed = shutil.make_archive(str(folder), "gztar", folder)
                self.assertIn(name, self.ctl("scan", "--from", packed).stderr)

    def test_objects_that_cannot_be_read_below_others_that_can(self):
        for name, text in UNREADABLE.items():
            for readable in (WHOLE, yaml.dump(as_list(OBJECTS)) + "---\n"):
                with self.subTest(name, below=readable[:5]):
                    path = self.save(name, readable + text)
                    self.assertIn(name, self.scan(path))

    def test_lines_that_only_mention_an_object_do_no_harm(self):
        for line in (
            f"I1225 11:20:00.000000    7 request.go:1212] Response Body: {json.dumps(NODES[0])}",
            "$ kubectl get pods --sort-by=.metadata.creationTimestamp | tee 2026-12-25T1120.json",
            """$ kubectl run a --overrides='{"apiVersion":"v1","metadata":{}}'""",
        ):
            with self.subTest(line[:30]):
                self.assertEqual(self.verdict(self.save("a.txt", f"{line}\n{WHOLE}")), "proven")

    def test_objects_that_a_container_logged_do_no_harm(self):
        log = "==== START logs for container c of pod a/b ====\n{}==== END logs for container c of pod a/b ====\n"
        self.assertEqual(self.verdict(self.save("a.txt", WHOLE + log.format(UNREADABLE["stamped.txt"]))), "proven")

    def test_files_that_only_resemble_objects_do_no_harm(self):
        reference = {"apiVersion": "v1", "resource": "pods", "uid": "a", "resourceVersion": "7"}
        for name, content in (
            ("report.json", (ROOT / "docs/reference/samples/unbind.json").read_bytes()),
            ("plan.json", self.ctl("plan", "unbind", "rp-1", "--example", "deadlock", "-o", "json").stdout.encode()),
            ("scan.json", self.ctl("scan", "--example", "deadlock", "-o", "json").stdout.encode()),
            ("values.yaml", b"grafana:\n  apiVersion: 1\n  datasources:\n  - name: a\n    uid: a\n"),
            ("audit.json", json.dumps({"kind": "Event", "apiVersion": "audit.k8s.io/v1", "ref": reference}).encode()),
            ("operator.log.1", stamped("step\n" * 9000 + WHOLE).encode()),
            ("journal.txt.gz", gzip.compress("".join(f"step {each}\n" for each in range(90000)).encode())[:-900]),
            ("heap.pprof.gz", gzip.compress(b"\1\0\2")),
        ):
            with self.subTest(name):
                folder = self.dump({"all.json": WHOLE})
                (folder / name).write_bytes(content)
                self.assertEqual(self.verdict(folder), "proven")
                self.assertNotIn(name, self.scan(folder))

    def test_manifests_are_named_and_do_no_harm(self):
        metadata = {"name": "debug", "namespace": NS, "ownerReferences": []}
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "status": {}}
        service = pod | {"kind": "Service", "status": {"loadBalancer": {}}}
        budget = pod | {"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "status": {"expectedPods": 0}}
        for name, documents, verdict in (
            ("manifests", [pod, service, budget], "proven"),
            ("among the cluster's", [service, *NODES], "unproven"),
            ("a stripped list", [as_list([pod])], "deferred"),
        ):
            with self.subTest(name):
                folder = self.dump({"all.json": WHOLE, "fix.yaml": yaml.dump_all(documents)})
                self.assertEqual(self.verdict(folder), verdict)
                self.assertIn("fix.yaml", self.ctl("scan", "--from", folder).stderr)

    def test_a_dump_that_ends_inside_a_log_is_cut_off(self):
        text = WHOLE + "==== START logs for container c of pod a/b ====\nhello\n"
        self.assertIn("cut.txt", self.scan(self.save("cut.txt", text)))

    def test_a_list_behind_other_text_is_not_passed_over(self):
        self.assertIn("a.json:2", self.scan(self.save("a.json", WHOLE + "web: " + WHOLE)))

    def test_a_ready_pod_on_a_missing_node_is_trusted_only_in_the_list_of_the_nodes(self):
        self.assertEqual(self.verdict(self.save("deleted.json", as_list(REST + NODES[1:]))), "proven")
        self.assertEqual(self.verdict(self.save("pasted.yaml", yaml.dump_all(REST + NODES[1:]))), "unproven")
        stranger = copy.deepcopy(pick(OBJECTS, "Pod/rp-0")[0])
        stranger["metadata"].update(namespace="other", uid="other")
        two_lists = {"a.json": as_list(REST), "b.json": as_list([stranger, *NODES[1:]])}
        self.assertEqual(self.verdict(self.dump(two_lists)), "unproven")

    def test_two_clusters_with_the_same_names(self):
        for uid, is_mixed in (("staging", True), (pick(OBJECTS, "Pod/rp-1")[0]["metadata"]["uid"], False)):
            with self.subTest(uid):
                twin = copy.deepcopy(pick(OBJECTS, "Pod/rp-1"))
                put("Pod", "metadata uid", uid)(twin)
                folder = self.dump({"a.json": WHOLE, "b.json": as_list(twin)})
                self.assertEqual("with two UIDs" in self.scan(folder), is_mixed)
                for name in ("0.json", "z.json"):
                    alone = self.dump({"a.json": WHOLE, name: twin[0]})
                    self.assertEqual("with two UIDs" in self.scan(alone), is_mixed)
                snapshots = {each.name: self.ask("snapshot", "--from", each) for each in folder.iterdir()}
                self.assertEqual("with two UIDs" in self.scan(self.dump(snapshots)), is_mixed)

    def test_an_edited_copy_hides_no_object(self):
        objects = example("deleted-claim")
        edited = copy.deepcopy([each for each in objects if "deletionTimestamp" in each["metadata"]][0])
        del edited["metadata"]["deletionTimestamp"]
        for name in ("a.json", "z.json"):
            with self.subTest(name):
                folder = self.dump({"m.json": as_list(objects), name: edited})
                self.ctl("scan", "--from", folder, "--fail-on", "data-at-risk", status=4)

    def test_two_bundles_that_have_each_pod_both_listed_and_alone(self):
        files = {"all.json": as_list([each for each in OBJECTS if each["kind"] != "Pod"])}
        for cluster in ("staging", "production"):
            pod = copy.deepcopy(pick(OBJECTS, "Pod/rp-1")[0])
            pod["metadata"]["uid"] = cluster
            files[f"{cluster}/namespaces/{NS}/core/pods.yaml"] = yaml.dump(as_list([pod]))
            files[f"{cluster}/namespaces/{NS}/pods/rp-1/rp-1.yaml"] = yaml.dump(pod)
        self.assertIn("with two UIDs", self.scan(self.dump(files)))

    def test_a_pod_that_was_recreated_while_a_collector_ran(self):
        later = copy.deepcopy(pick(OBJECTS, "Pod/rp-2")[0])
        later["metadata"]["uid"] = "later"
        folder = self.dump({"all.json": WHOLE, f"namespaces/{NS}/pods/rp-2/rp-2.yaml": yaml.dump(later)})
        self.assertEqual(self.verdict(folder), "proven")

    def test_pods_without_their_status_pass_no_pipeline(self):
        objects = example(NS)
        put("Pod", "status", GONE)(objects)
        run = self.ctl("scan", "--from", self.save("neat.json", as_list(objects)), "--fail-on", "outage", status=1)
        self.assertIn("leaves out their status", run.stdout)

    def test_what_one_snapshot_did_not_read_stays_unread_beside_another(self):
        refusal = 'Error from server (Forbidden): pods is forbidden: User "ci" in the namespace "prod"\n'
        whole, lacking = (self.ask("snapshot", "--from", self.save("a.json", WHOLE + end)) for end in ("", refusal))
        for first, second in ((whole, lacking), (lacking, whole)):
            self.assertIn("a.json:2", self.scan(self.dump({"a.json": first, "b.json": second})))

    def test_a_snapshot_without_nodes_vouches_for_no_list_of_them(self):
        snapshot = self.ask("snapshot", "--from", self.save("rest.json", as_list(REST)))
        self.assertEqual(self.verdict(self.dump({"a.json": snapshot, "b.json": as_list(NODES)})), "proven")
        self.assertEqual(self.verdict(self.dump({"a.json": snapshot, "b.json": as_list(NODES[1:])})), "unproven")
