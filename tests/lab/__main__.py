"""Runs a command beside a new lab, or steers the lab that UNKNOT_LAB names."""

import argparse
import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

from . import binaries, cnpg, databases, incidents, ledgers, rack, real, redpanda, strimzi, waits
from .api import Api, Refusal, until
from .control_plane import running_lab, signal_api_server
from .csi import driver
from .objects import pod_token

INCIDENTS = incidents.INCIDENTS | waits.INCIDENTS | redpanda.INCIDENTS | cnpg.INCIDENTS | strimzi.INCIDENTS
INCIDENTS |= real.INCIDENTS | databases.INCIDENTS | ledgers.INCIDENTS
SIGNALS = {"freeze": signal.SIGSTOP, "thaw": signal.SIGCONT, "restart": signal.SIGKILL}


def run(options: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped either way.
    with running_lab(options.kubernetes, heartbeats=options.heartbeats, real_nodes=options.real_nodes) as api:
        for incident in options.stage:
            INCIDENTS[incident](api, incident)
        # The command sees neither the user's kubeconfig nor the user's settings and audit trail.
        environment = {
            "UNKNOT_LAB": api.folder,
            "KUBECONFIG": api.folder / "kubeconfig",
            "XDG_DATA_HOME": api.folder / "data",
        }
        return subprocess.run(options.command, env=os.environ | environment).returncode


def status_with(api: Api, token: str) -> int:
    try:
        Api(api.folder, token).list("Node")
        return 200
    except Refusal as refusal:
        return refusal.status


def main() -> int:
    parser = argparse.ArgumentParser(prog="lab", description=__doc__)
    verbs = parser.add_subparsers(dest="verb", required=True)
    runner = verbs.add_parser("run", help="start a lab, run the command, stop the lab")
    runner.add_argument("--kubernetes", metavar="VERSION", default=os.environ.get("UNKNOT_KUBERNETES"))
    runner.add_argument("--heartbeats", action="store_true", help="let the real controller notice silent nodes")
    runner.add_argument("--real-nodes", action="store_true", help="allow for real kubelets, with heartbeats")
    runner.add_argument("--stage", action="append", default=[], choices=INCIDENTS)
    runner.add_argument("command", nargs="+")
    for verb, operands in {
        "stage": ["incident", "namespace"],
        "clear": ["namespace"],
        "token": ["namespace", "pod"],
        "status-with": ["token"],
        "await-ready": [],
        "check-real-nodes": [],
        "cut-power": ["node"],
        "restore-power": ["node"],
        "helm-install": ["namespace", "chart"],
        "files": ["namespace"],
        "audit-ledgers": ["namespace"],
        "longest-pause": ["namespace", "claim"],
        "fill": ["namespace", "pod"],
        "fail-to-write": ["namespace", "pod"],
        **dict.fromkeys(SIGNALS, []),
    }.items():
        steering = verbs.add_parser(verb)
        for operand in operands:
            steering.add_argument(operand)
    options = parser.parse_args()
    if options.verb == "run":
        return run(options)
    if options.verb == "check-real-nodes":
        rack.check_this_machine()
        driver.check_this_machine()
        return 0

    api = Api(Path(os.environ["UNKNOT_LAB"]))
    match options.verb:
        case "stage":
            INCIDENTS[options.incident](api, options.namespace)
        case "clear":
            incidents.clear(api, options.namespace)
        case "token":
            print(pod_token(api, options.namespace, options.pod))
        case "status-with":
            print(status_with(api, options.token))
        case "await-ready":
            until(lambda: api.send("GET", "/readyz"), "the API server")
        case "cut-power":
            real.cut_power(api, options.node)
        case "restore-power":
            real.restore_power(api, options.node)
        case "fill":
            databases.fill(api, options.namespace, options.pod)
        case "fail-to-write":
            databases.fail_to_write(api, options.namespace, options.pod)
        case "helm-install":
            helm = [binaries.helm_programs()[0], "install", "shop", options.chart, "--take-ownership"]
            environment = {"HOME": api.folder / "helm", "KUBECONFIG": api.folder / "kubeconfig"}
            subprocess.run([*helm, "-n", options.namespace], env=environment, check=True)
        case "audit-ledgers":
            for audit in (ledgers.faults, ledgers.overlaps, ledgers.leftovers):
                print(*audit(api, options.namespace), sep="\n", end="")
        case "longest-pause":
            ledgers.await_more(api, options.namespace, options.claim)
            print(max(end - begin for begin, end in ledgers.pauses(api, options.namespace, options.claim)))
        case "files":
            for volume, files in real.files_by_volume(api, options.namespace).items():
                for name, content in files.items():
                    print(volume, name, hashlib.sha256(content).hexdigest())
        case verb:
            signal_api_server(api.folder, SIGNALS[verb])
    return 0


try:
    sys.exit(main())
except KeyboardInterrupt:
    sys.exit(130)
