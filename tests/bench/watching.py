"""What it costs to leave the window open on 10,000 pods, and how soon it shows what is new."""

import os
import signal
import subprocess
import threading
import time
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

from cli import UNKNOTCTL
from lab import objects
from lab.api import Api, until
from lab.control_plane import running_lab

from . import fleet, kubelets

PODS_A_SECOND = 6


def flap(folder: Path, stop: threading.Event, names: list[tuple[str, str]]) -> None:
    """Each pod in turn stops being Ready, and is Ready again a moment later."""
    api, began, count = Api(folder), time.monotonic(), 0
    while not stop.wait(max(0.0, began + count / PODS_A_SECOND - time.monotonic())) or count % 2:
        ns, name = names[count // 2 % len(names)]
        ready = objects.condition("Ready", "True" if count % 2 else "False")
        api.patch("Pod", ns, name + "/status", status={"conditions": [ready]})
        count += 1


def usage_of(pid: int) -> tuple[float, float]:
    """Seconds of CPU, and resident megabytes."""
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"), int(fields[21]) * 4096 / 2**20


def measure(api: Api, pid: int, title: str, names: list[tuple[str, str]], seconds: int) -> None:
    stop = threading.Event()
    churn = threading.Thread(target=flap, args=(api.folder, stop, names))
    churn.start()
    samples = [usage_of(pid)]
    for _ in range(6):
        time.sleep(seconds / 6)
        samples.append(usage_of(pid))
    stop.set()
    churn.join()
    share, sizes = (samples[-1][0] - samples[0][0]) / seconds, ", ".join(f"{each[1]:.0f}" for each in samples)
    print(f"| the window for {seconds} s, while {title} | {share:.1%} of a core | {sizes} MB |", flush=True)


def on_watch(_scratch: Path) -> None:
    """UNKNOT_WATCH_SECONDS=3600 shows whether it grows."""
    seconds = int(os.environ.get("UNKNOT_WATCH_SECONDS", 120))
    with running_lab(controllers=False) as api, ExitStack() as stack:
        fleet.fill_lab(api.folder, 10_000)
        stack.enter_context(kubelets.answering(api))
        screen = ("xvfb-run", "-a", "-s", "-screen 0 1440x900x24 -nolisten tcp")
        probe = subprocess.Popen(
            [*screen, UNKNOTCTL.with_name("window_probe"), "watch"],
            env=os.environ | {"KUBECONFIG": str(api.folder / "kubeconfig-lab")},
            stdout=subprocess.PIPE,
            text=True,
        )
        pid, shown = int(probe.stdout.readline()), {}
        stack.callback(os.kill, pid, signal.SIGTERM)
        threading.Thread(target=lambda: [shown.setdefault(each, time.time()) for each in probe.stdout]).start()
        time.sleep(20)

        def time_when_shown(name: str) -> float:
            return until(lambda: next((shown[key] for key in list(shown) if key.strip().endswith(name)), None), name)

        silent = objects.condition("Ready", "Unknown")
        counts_at = datetime.fromisoformat(silent["lastTransitionTime"]).timestamp() + 60
        stateless = [(f"team-{team}", f"web-{app}-a-0") for team in range(50, 100) for app in range(9)]
        api.patch("Node", None, "node-5/status", status={"conditions": [silent]})
        measure(api, pid, "pods without claims change", stateless, seconds)
        print(f"A dead node is shown {time_when_shown('/node-5') - counts_at:.1f} s after it counts as an outage.")

        deleted_at = []

        def delete_a_claim() -> None:
            Api(api.folder).delete("PersistentVolumeClaim", "team-7", "data-db-3")
            deleted_at.append(time.time())

        threading.Timer(20, delete_a_claim).start()
        measure(api, pid, "pods with claims change", [(f"team-{team}", "db-5") for team in range(50, 100)], 60)
        print(f"A deleted claim is shown {time_when_shown('team-7/db-3') - deleted_at[0]:.1f} s later.")
