"""unknotctl storage: its table, JSON and CSV, and the commands for a retained volume."""

import csv
import io
import json
import shlex

from .small_cluster import THEN, disk, edits, workload
from .table import drop, put
from .test_deploys import CLAIM, RELEASED, ShopCase, mounting

GIB = 2**30
LEFT_OVER = edits(RELEASED, put("volume/old", "status lastPhaseTransitionTime", THEN), disk("idle", "pv-idle"))


class StorageCase(ShopCase):
    def storage(self, *flags, given=()) -> dict:
        return self.ask("storage", *flags, *self.whole_cluster(LEFT_OVER, *given))

    def disks(self, *flags, given=()) -> dict[str, dict]:
        return {each["claim"]: each for each in self.storage(*flags, given=given)["disks"]}


class Listing(StorageCase):
    def test_json(self):
        disks = self.disks()
        self.assertEqual(
            {name: each["state"] for name, each in disks.items()},
            {"data-db-0": "in-use", "data-db-1": "in-use", "files": "in-use", "idle": "unused", "old": "retained"},
        )
        wanted = {
            "volume": "pv-files",
            "pods": ["web-1-x"],
            "bytes": 10 * GIB,
            "usedBytes": None,
            "policy": "Delete",
            "driver": "disk.test",
            "backup": None,
            "commands": [],
        }
        self.assertEqual({key: disks["files"][key] for key in wanted}, wanted)

    def test_totals(self):
        totals = self.storage()["totals"]
        for name, count in {"all": 5, "unused": 2, "retained": 1}.items():
            self.assertEqual(totals[name], {"volumes": count, "bytes": count * 10 * GIB})
        text = self.ctl("storage", *self.whole_cluster(LEFT_OVER)).stdout
        self.assertIn("In all: 5 volumes, 50 GiB. Unused: 2 volumes, 20 GiB. Retained: 1 volume, 10 GiB.", text)

    def test_unused_and_since_when(self):
        since = {name: each["unusedSince"] for name, each in self.disks("--unused").items()}
        self.assertEqual(since, {"idle": None, "old": THEN})

    def test_a_claim_whose_pod_comes_back_is_not_unused(self):
        self.assertEqual(set(self.disks("--unused", given=[drop("Pod/db-1"), drop("Pod/web-1-x")])), {"idle", "old"})

    def test_a_claim_of_a_paused_workload_is_not_unused(self):
        paused = workload("Deployment", "paused", replicas=0, volumes=mounting("idle"))
        self.assertEqual(set(self.disks("--unused", given=[paused])), {"old"})

    def test_a_claim_that_a_scale_down_left_is_unused(self):
        scaled = [put("StatefulSet", "spec replicas", 1), drop("Pod/db-1")]
        self.assertIn("data-db-1", self.disks("--unused", given=scaled))

    def test_without_pods_no_claim_is_unused(self):
        source = self.dump(LEFT_OVER, drop("Pod"))
        survey = self.ask("storage", "--unused", *source)
        self.assertEqual([each["claim"] for each in survey["disks"]], ["old"])
        self.assertIn("Pod", survey["unread"])
        self.assertIn("Could not read pods", self.ctl("storage", "--unused", "-o", "csv", *source).stderr)

    def test_unread_workloads_are_not_passed_over(self):
        survey = self.ask("storage", "--unused", *self.dump(drop("Pod/db-1"), drop("StatefulSet")))
        self.assertTrue(not survey["disks"] or "StatefulSet" in survey["unread"], survey["unread"])

    def test_the_manager(self):
        given = [
            put("StatefulSet", "metadata annotations", {"meta.helm.sh/release-name": "shop"}),
            put(f"{CLAIM}/files", "metadata labels", {"argocd.argoproj.io/instance": "site"}),
            put(f"{CLAIM}/idle", "metadata labels", {"kustomize.toolkit.fluxcd.io/name": "apps"}),
        ]
        self.assertEqual(
            {name: each["manager"] for name, each in self.disks(given=given).items()},
            {
                "data-db-0": "Helm release shop",
                "data-db-1": "Helm release shop",
                "files": "Argo CD Application site",
                "idle": "Flux Kustomization apps",
                "old": "",
            },
        )

    def test_the_ids_of_common_drivers(self):
        for handle in (
            "vol-0abc",
            "projects/p/zones/z/disks/d",
            "/subscriptions/s/resourceGroups/MC_g/providers/Microsoft.Compute/disks/d",
            "fs-0abc::fsap-0def",
            "nfs.test#export/a#pvc-1##",
        ):
            with self.subTest(handle):
                disks = self.disks("pv-files", given=[put("volume/files", "spec csi volumeHandle", handle)])
                self.assertEqual(disks["files"]["volumeId"], handle)

    def test_wrong_input_is_an_error(self):
        self.assert_error("Volume gone is not among the volumes that were read", "storage", "gone", *self.dump())
        self.assert_error("Choose json, csv or text", "storage", "-o", "markdown", *self.dump(), status=2)
        self.assert_error("Usage", "storage", "pv", "pv-1", *self.dump(), status=2)


class Csv(StorageCase):
    def rows(self, *changes) -> list[dict]:
        text = self.ctl("storage", "-o", "csv", *self.whole_cluster(LEFT_OVER, *changes)).stdout
        return list(csv.DictReader(io.StringIO(text), strict=True))

    def test_it_has_what_the_json_has(self):
        def cell(value) -> str:
            if isinstance(value, list):
                return " ".join(value)
            return value if isinstance(value, str) else "" if value is None else json.dumps(value)

        disks = self.storage()["disks"]
        self.assertEqual(self.rows(), [{key: cell(each[key]) for key in each if key != "commands"} for each in disks])

    def test_a_cell_is_no_formula_and_stays_one_cell(self):
        names = ("=1+1", "+1", "-1", "@SUM(1)", 'a,"b"', "c\nd")
        rows = self.rows(*(disk(name, f"pv-odd-{number}") for number, name in enumerate(names)))
        cells = {row["volume"]: row["claim"] for row in rows}
        self.assertEqual(
            [cells[f"pv-odd-{number}"] for number in range(len(names))],
            ["'=1+1", "'+1", "'-1", "'@SUM(1)", 'a,"b"', "c\\u000ad"],
        )


class RetainedVolume(StorageCase):
    def patches(self, *changes) -> list[list[dict]]:
        """Those of all its commands, in their order."""
        commands = self.disks("pv-old", given=changes)["old"]["commands"]
        words = [word for each in commands for word in shlex.split(each["command"])]
        return [json.loads(words[index + 1]) for index, word in enumerate(words) if word == "-p"]

    def test_each_patch_fails_unless_the_volume_is_as_it_was(self):
        patches = self.patches()
        self.assertEqual(len(patches), 3)
        for patch in patches:
            tests = {each["path"]: each["value"] for each in patch if each["op"] == "test"}
            self.assertEqual(tests["/metadata/uid"], "uid-of-PersistentVolume-pv-old")
            self.assertEqual(tests["/status/phase"], "Released")

    def test_looking_inside_ends_as_it_began_and_erasing_comes_last(self):
        _, back, erase = (patch[-1] for patch in self.patches())
        self.assertEqual(back["value"], {"namespace": "a", "name": "old", "uid": f"uid-of-{CLAIM}-old"})
        self.assertEqual(erase, {"op": "replace", "path": "/spec/persistentVolumeReclaimPolicy", "value": "Delete"})

    def test_the_pod_mounts_it_read_only(self):
        words = shlex.split(self.disks("pv-old")["old"]["commands"][0]["command"])
        claim, pod = json.loads(words[words.index("%s") + 1])["items"]
        self.assertEqual(claim["spec"]["volumeName"], "pv-old")
        self.assertTrue(pod["spec"]["volumes"][0]["persistentVolumeClaim"]["readOnly"])

    def test_a_name_stays_one_word(self):
        name = "x'; exit; '$(y)"
        survey = self.storage("pv-old", given=[put("volume/old", "spec claimRef name", name)])
        patch = json.loads(shlex.split(survey["disks"][0]["commands"][-1]["command"])[-1])
        self.assertIn({"op": "test", "path": "/spec/claimRef/name", "value": name}, patch)

    def test_only_the_text_of_one_volume_has_commands(self):
        source = self.whole_cluster(LEFT_OVER)
        self.assertIn("This erases the data for good", self.ctl("storage", "pv-old", *source).stdout)
        self.assertNotIn("kubectl", self.ctl("storage", *source).stdout)

    def test_none_for_a_volume_that_is_bound_or_being_deleted(self):
        self.assertEqual(self.disks("pv-idle")["idle"]["commands"], [])
        self.assertEqual(self.patches(put("volume/old", "metadata deletionTimestamp", THEN)), [])
