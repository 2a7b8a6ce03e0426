"""Measures Unknot beside curl, kubectl, k9s and jq, in one run. Start it through tests/benchmark."""

import fcntl
import json
import os
import pty
import resource
import sqlite3
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import threading
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import yaml
from cli import UNKNOTCTL
from faults.guarantees import time_of
from lab import binaries, databases, objects, real
from lab.api import API_VERSIONS, Api, url
from lab.control_plane import running_lab
from live.case import ServerLog

from . import fleet, kubelets, outages, watching
from .slow_link import ROUND_TRIP, slow_link

NODE = "node/node-1"
LISTS = (
    "Pod",
    "PersistentVolumeClaim",
    "PersistentVolume",
    "Node",
    "StorageClass",
    "StatefulSet",
    "DaemonSet",
    "Deployment",
    "ReplicaSet",
    "ServiceAccount",
    "Service",
    "ClusterRoleBinding",
    "RoleBinding",
)


def finish(process: subprocess.Popen, began: float) -> tuple[float, float]:
    """Seconds, and the peak resident megabytes."""
    _, process.returncode, usage = os.wait4(process.pid, 0)
    return time.monotonic() - began, usage.ru_maxrss / 1024


def once(*command, check: bool = True) -> tuple[float, float]:
    # A child's peak starts at that of the process that forks it, and this one's is not small. So a new one does.
    report = subprocess.run(
        ["/usr/bin/time", "-f", "%e %M", *map(str, command)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        check=check,
    )
    seconds, kilobytes = report.stderr.split()[-2:]
    return float(seconds), int(kilobytes) / 1024


def measure(title: str, *command, runs: int = 3) -> float:
    return summarise(title, [once(*command) for _ in range(runs)])


def summarise(title: str, samples: list[tuple[float, float]]) -> float:
    seconds = statistics.median(each[0] for each in samples)
    print(f"| {title} | {seconds:.2f} s | {max(each[1] for each in samples):.0f} MB |", flush=True)
    return seconds


def window(title: str, seconds: int, *source) -> dict:
    run = subprocess.run(
        [
            "xvfb-run",
            "-a",
            "-s",
            "-screen 0 1440x900x24 -nolisten tcp",
            "/usr/bin/time",
            "-f",
            "%M",
            UNKNOTCTL.with_name("window_probe"),
            str(seconds),
            *source,
        ],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=True,
    )
    *_, figures, kilobytes = run.stdout.splitlines()
    figures = json.loads(figures)
    print(
        f"| {title} | {figures['listed']:.2f} s | {int(kilobytes) / 1024:.0f} MB | graph after {figures['drawn']:.2f} s more, "
        f"longest stall {figures['stall'] * 1000:.0f} ms |",
        flush=True,
    )
    return figures


def k9s_until_its_table(program: Path, home: Path) -> float:
    (home / "config.yaml").write_text("k9s:\n  skipLatestRevCheck: true\n  ui:\n    splashless: true\n")
    near, far = pty.openpty()
    fcntl.ioctl(far, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
    began, screen = time.monotonic(), b""
    process = subprocess.Popen(
        [program, "-A", "-c", "pods"],
        stdin=far,
        stdout=far,
        stderr=far,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        env=os.environ | {"TERM": "xterm", "K9S_CONFIG_DIR": str(home), "HOME": str(home), "USER": "bench"},
    )
    os.close(far)
    while b"db-0" not in screen:
        screen = screen[-9:] + os.read(near, 65536)
    process.kill()
    seconds, megabytes = finish(process, began)
    print(f"| k9s, until its pod table shows | {seconds:.2f} s | {megabytes:.0f} MB |", flush=True)
    return seconds


def churn(folder: Path, stop: threading.Event, lane: int, done: list) -> None:
    api, began, count = Api(folder), time.monotonic(), 0
    while not stop.wait(max(0.0, began + count / 50 - time.monotonic())):
        api.patch("Pod", "team-1", f"small-{count % 25 * 4 + lane}", metadata={"labels": {"beat": str(count)}})
        count += 1
        done.append(1)


def on_files(scratch: Path) -> None:
    small = fleet.fleet_dump(scratch / "small.json", 10_000)
    jq = measure(
        f"jq, parsing the dump of 10,000 pods ({small.stat().st_size / 1e6:.0f} MB)", "jq", ".items | length", small
    )
    ours = measure("unknotctl scan of that dump", UNKNOTCTL, "scan", "--from", small, runs=5)
    measure("unknotctl impact of a node in that dump", UNKNOTCTL, "impact", NODE, "--from", small, runs=5)
    large = fleet.fleet_dump(scratch / "large.json", 100_000)
    tenfold = measure("unknotctl scan of 100,000 pods", UNKNOTCTL, "scan", "--from", large)
    search = window("the window on 100,000 pods, with every table sorted", 3, large)["search"]
    print(f"Its search answers within {search} ms of a key.")
    window("the window on an owner with 5,000 dependents", 1, fleet.wide_owner_dump(scratch / "wide.json", 5000))
    print(
        f"The scan is {jq / ours:.1f} times as fast as jq. Ten times the pods take {tenfold / ours:.1f} times as long."
    )


def in_an_outage(scratch: Path) -> None:
    for rules in ("standard", "extended"):
        for pods in (200, 2000):
            dump = fleet.outage_dump(scratch / "outage.json", pods)
            measure(
                f"a scan of {pods} deadlocked pods, {rules} rules", UNKNOTCTL, "scan", "--from", dump, "--rules", rules
            )

    as_json = fleet.fleet_dump(scratch / "fleet.json", 3000)
    with open(scratch / "fleet.yaml", "w") as file:
        yaml.dump(json.loads(as_json.read_text()), file, yaml.CSafeDumper)
    times = [
        measure(f"a scan of 3,000 pods in {form}", UNKNOTCTL, "scan", "--from", scratch / f"fleet.{form}")
        for form in ("json", "yaml")
    ]
    print(f"YAML takes {times[1] / times[0]:.1f} times as long as JSON.")

    dump = fleet.outage_dump(scratch / "volumes.json", 1, other_volumes=20_000)
    saved = subprocess.check_output([UNKNOTCTL, "explain", "db-0", "--from", dump, "--save", "-o", "json"])
    once(UNKNOTCTL, "report", json.loads(saved)["id"], "--format", "json", "--file", scratch / "report.json")
    once(UNKNOTCTL, "verify", scratch / "report.json")
    print(
        f"A diagnosis beside 20,000 other volumes replays from {(scratch / 'report.json').stat().st_size / 1e3:.0f} kB."
    )


def cpu_of(*command) -> float:
    """The least of five runs, finer than /usr/bin/time gives it."""
    times = []
    for _ in range(5):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times)


def in_three_zones(scratch: Path) -> None:
    dump = scratch / "zones.json"
    for title, is_tight in (("with spread and anti-affinity", False), ("that are nearly full", True)):
        fleet.write_dump(dump, partial(outages.add_zones, nodes=2001, is_tight=is_tight))
        scan = measure(f"a scan of 2,001 nodes {title}", UNKNOTCTL, "scan", "--from", dump)
        for what, *flags in (("loss",), ("drain", "--drain")):
            words = ("impact", "nodes", "-l", f"{outages.ZONE}=z0", *flags, "--from", dump)
            print(f"{measure(f'the {what} of one of their zones', UNKNOTCTL, *words) / scan:.1f} times the scan")
    fleet.write_dump(dump, partial(outages.add_zones, nodes=2001, is_down=True))
    findings = json.loads(subprocess.check_output([UNKNOTCTL, "scan", "--from", dump, "-o", "json"]))["findings"]
    print(
        f"A zone that is down gives {len(findings)} findings, in {len({each['incident'] for each in findings})} incident."
    )
    window("the window on that", 2, dump)
    for title, fill in outages.SHAPES.items():
        small, large = (
            cpu_of(UNKNOTCTL, "scan", "--from", fleet.write_dump(dump, partial(fill, pods=pods)))
            for pods in (300, 3000)
        )
        print(f"| a scan of 3,000 {title} | {large:.2f} s of CPU | {large / small:.1f} times that of 300 |")


def of_many_records(scratch: Path) -> None:
    os.environ["XDG_DATA_HOME"] = str(scratch / "records")
    once(UNKNOTCTL, "explain", "rp-1", "--example", "deadlock", "--save")
    since, copied = ("--since", fleet.EARLIER), 1
    for records in (300, 3000):
        with closing(sqlite3.connect(scratch / "records/unknot/audit.sqlite")) as trail, trail:
            first = trail.execute("SELECT record FROM entries ORDER BY number").fetchone()[0]
            copy = "INSERT INTO entries (record, part, hash, json) SELECT ?, part, hash, json FROM entries WHERE record = ?"
            trail.executemany(copy, [(f"copy-{number:04}", first) for number in range(copied, records)])
        if (copied := records) == 300:
            probe = (UNKNOTCTL.with_name("window_probe"), "pdf", scratch / "report.pdf")
            measure("a PDF of 300 records", "env", "QT_QPA_PLATFORM=offscreen", *probe, runs=1)
    for form in ("md", "json"):
        file = ("--format", form, "--file", scratch / "report")
        measure(f"a report of 3,000 records, {form}", UNKNOTCTL, "report", *since, *file, runs=1)
    # A copy is not intact, but it is hashed and replayed like any other record.
    summarise("verify of that", [once(UNKNOTCTL, "verify", scratch / "report", check=False)])


def count_idle_requests(lab: Path) -> None:
    """From the server's log, and for long enough that each informer renews its watch."""
    settling, minutes = 30, 5
    log, began = ServerLog(lab), time.time() + settling
    window("the idle window", settling + minutes * 60)
    time.sleep(2)  # The server logs a watch when it has ended.
    idle = [each for each in log.requests() if began < time_of(each) <= began + minutes * 60]
    print(f"It sends {len(idle) / minutes:.0f} requests a minute.")


def over_a_slow_link(scratch: Path) -> None:
    with running_lab(real_nodes=True) as api, slow_link(api.facts["port"]) as port:
        real.real_deadlock(api, "db")
        for number in range(300):
            API_VERSIONS[f"Thing{number}"] = f"group-{number // 10}.lab.test/v1"
            objects.define_kind(api, f"Thing{number}")
        config = (api.folder / "kubeconfig").read_text().replace(f":{api.facts['port']}", f":{port}")
        (scratch / "far").write_text(config)
        os.environ["KUBECONFIG"] = str(scratch / "far")
        kubectl = [api.folder / "kubectl", "--cache-dir", scratch / "cache"]
        kinds = subprocess.check_output([*kubectl, "api-resources", "--verbs=list,watch", "-o", "name"], text=True)
        about = ("rp-1", "-n", "db", "--unbind-after", "0s", "-o", "json")
        (scratch / "plan.json").write_bytes(subprocess.check_output([UNKNOTCTL, "plan", "unbind", *about]))
        count_idle_requests(api.folder)
        digest = json.loads((scratch / "plan.json").read_text())["digest"]
        for title, *command in (
            ("kubectl get of every kind", *kubectl, "get", ",".join(kinds.split()), "-A", "-o", "name"),
            ("scan", UNKNOTCTL, "scan"),
            ("explain", UNKNOTCTL, "explain", *about),
            ("plan unbind", UNKNOTCTL, "plan", "unbind", *about),
            ("apply", UNKNOTCTL, "apply", scratch / "plan.json", "--confirm", digest),
        ):
            print(f"{measure(title, *command, runs=1) / ROUND_TRIP:.0f} round trips' time")


def of_growing(scratch: Path) -> None:
    """Beside the plan's own kubectl commands, which check nothing."""
    with running_lab() as api:
        os.environ |= {"KUBECONFIG": str(api.folder / "kubeconfig"), "PATH": f"{api.folder}:{os.environ['PATH']}"}
        for replicas in (3, 40):
            for way in ("unknotctl", "kubectl"):
                databases.small_disks(api, ns := f"{way}-{replicas}", replicas, podManagementPolicy="Parallel")
                words = (UNKNOTCTL, "plan", "grow", "sts/db", "--size", "2Gi", "-n", ns, "-o", "json")
                (scratch / "plan.json").write_bytes(subprocess.check_output(words))
                plan = json.loads((scratch / "plan.json").read_text())
                applying = (UNKNOTCTL, "apply", scratch / "plan.json", "--confirm", plan["digest"])
                command = applying if way == "unknotctl" else ("sh", "-c", plan["kubectl"])
                measure(f"{way}, growing a StatefulSet of {replicas}", *command, runs=1)


def of_a_release(scratch: Path) -> None:
    """Its ClusterRole makes an uninstall read the whole cluster."""
    helm = binaries.helm_programs()[0]
    with running_lab(controllers=False) as api, ExitStack() as stack:
        fleet.fill_lab(api.folder, 10_000)
        stack.enter_context(kubelets.answering(api))
        os.environ |= {"KUBECONFIG": str(api.folder / "kubeconfig-lab"), "HOME": str(scratch)}
        chart = fleet.write_chart(scratch / "chart", 500)
        release = ("shop", chart, "-n", "team-1")
        once(helm, "install", *release)
        (scratch / "new.yaml").write_bytes(subprocess.check_output([helm, "template", *release, "--set", "claim=new"]))
        asking = (UNKNOTCTL, "impact", "--helm-release", "shop", "-n", "team-1")
        commands = {
            "unknotctl scan": (UNKNOTCTL, "scan"),
            "unknotctl impact of the uninstall of 500 objects": asking,
            "unknotctl impact of their upgrade": (*asking, "-f", scratch / "new.yaml"),
            "unknotctl storage": (UNKNOTCTL, "storage", "-o", "csv"),
        }
        turns = [[once(*command) for command in commands.values()] for _ in range(5)]
        for title, samples in zip(commands, zip(*turns)):
            summarise(title, samples)
        measure("helm upgrade --dry-run=server", helm, "upgrade", *release, "--dry-run=server", runs=1)
        diff = (api.folder / "kubectl", "diff", "-n", "team-1", "-f", scratch / "new.yaml")
        summarise("kubectl diff", [once(*diff, check=False)])


def on_a_cluster(scratch: Path) -> None:
    peers = binaries.CACHE / "peers"
    if not (peers / "bin/k9s").exists() and not binaries.conda_install(peers, "k9s"):
        raise SystemExit("k9s comes from conda-forge: install micromamba, mamba or conda.")
    with running_lab(controllers=False) as api, ExitStack() as stack:
        fleet.fill_lab(api.folder, 10_000)
        nodes = stack.enter_context(kubelets.answering(api))
        os.environ["KUBECONFIG"] = str(api.folder / "kubeconfig-lab")
        urls = [f"https://127.0.0.1:{api.facts['port']}{url(kind)}" for kind in LISTS]
        curl = (
            "curl",
            "-sSf",
            "-A",
            "lab",
            "--cacert",
            api.folder / "ca.crt",
            "-H",
            "Authorization: Bearer " + api.token,
        )
        # In turns, since both wait for the API server, whose pace varies.
        summaries = [f"https://127.0.0.1:{api.facts['port']}/api/v1/nodes/{each}/proxy/stats/summary" for each in nodes]
        turns = [(once(*curl, *urls), once(UNKNOTCTL, "scan"), once(*curl, *urls, *summaries)) for _ in range(9)]
        measured = json.loads(subprocess.check_output([UNKNOTCTL, "scan", "-o", "json"]))["measuredClaims"]
        summarise(f"curl, fetching those lists and {len(nodes)} kubelets' figures", [each[2] for each in turns])
        floor = summarise("curl, fetching 13 lists of a cluster of 10,000 pods", [each[0] for each in turns])
        ours = summarise(f"unknotctl scan, of every kind and the usage of {measured} claims", [each[1] for each in turns])
        measure("unknotctl impact of a node", UNKNOTCTL, "impact", NODE)
        measure("unknotctl impact of its drain", UNKNOTCTL, "impact", NODE, "--drain")
        measure("unknotctl explain, of one pod", UNKNOTCTL, "explain", "db-1", "-n", "team-0")
        kubectl = measure(
            "kubectl get -o json, of the 13 lists",
            api.folder / "kubectl",
            "get",
            ",".join(LISTS),
            "-A",
            "-o",
            "json",
            runs=1,
        )
        k9s = k9s_until_its_table(peers / "bin/k9s", scratch)
        first = window("the window, until it lists a stuck claim", 8)["listed"]
        for number in range(
            100
        ):  # With pods as large as the fleet's, the API server cannot keep the pace on two cores.
            api.add("Pod", "team-1", f"small-{number}", spec={"containers": [{"name": "c", "image": "c"}]})
        stop, done, began = threading.Event(), [], time.monotonic()
        lanes = [threading.Thread(target=churn, args=(api.folder, stop, lane, done)) for lane in range(4)]
        for lane in lanes:
            lane.start()
        window("the window while pods change", 30)
        stop.set()
        for lane in lanes:
            lane.join()
        print(
            f"Pods changed {len(done) / (time.monotonic() - began):.0f} times a second. The scan is {kubectl / ours:.1f} times as fast as kubectl, and takes "
            f"{ours / floor:.2f} times as long as curl. The window is {k9s / first:.1f} times as early as k9s."
        )


with tempfile.TemporaryDirectory() as folder:
    os.environ["XDG_DATA_HOME"] = folder
    PARTS = {
        "files": on_files,
        "outage": in_an_outage,
        "zones": in_three_zones,
        "records": of_many_records,
        "cluster": on_a_cluster,
        "watch": watching.on_watch,
        "release": of_a_release,
        "grow": of_growing,
        "far": over_a_slow_link,
    }
    for part in sys.argv[1:] or PARTS:
        PARTS[part](Path(folder))
