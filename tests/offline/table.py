"""Table tests: each row edits an example incident, and states what the rules must then say."""

import copy
import json
import shlex

from cli import ROOT, CliCase, findings_of, steps_of, warnings_of

NOW = "2026-12-25T11:20:00Z"
# What stands beside the output of `kubectl get … 2>&1` when a request fails.
ERRORS = (
    "Unable to connect to the server: i/o timeout\n",
    "error: You must be logged in to the server (Unauthorized)\n",
    "Error from server (Forbidden): unknown\n",
    'Error from server (Forbidden): nodes "n2" is forbidden: User "ci" cannot get resource "nodes"\n',
    # Rancher's answer to any request once the token has expired.
    'Error from server (Forbidden): clusters.management.cattle.io "c-1" is forbidden: User "system:unauthenticated"\n',
    # A proxy in front of the server answers 404.
    "Error from server (NotFound): the server could not find the requested resource\n",
    'Error from server (NotFound): Unable to list "/v1, Resource=pods": the server could not find the requested\n',
    'error: the server doesn\'t have a resource type "nodes"\n',
    'error: the server doesn\'t have a resource type "all"\n',
    'error: the server doesn\'t have a resource type "sts"\n',
    "E1225 11:20:00.100000 7 memcache.go:265] couldn't get current server API group list: Unauthorized\n"
    'error: the server doesn\'t have a resource type "redpandas"\n',
    "Error in configuration: context was not found for specified context: prod\n",
    "kubectl : Unable to connect to the server: EOF\r\nAt line:1 char:1\r\n",
    "Please enter Username: error: EOF\n",
    "ERROR: access denied\n",
    '[bastion] Error from server (Forbidden): nodes "n2" is forbidden\n',
    'nodes "n2" is forbidden: User "ci" cannot get resource "nodes"\n',
    "Error from server (MethodNotAllowed): the server does not allow this method (get nodes)\n",
    "ssh: connect to host bastion port 22: Connection timed out\n",
)
# What `kubectl get … > file.json 2>&1` leaves when it fails, or its machine does.
FAILED_OUTPUTS = (
    "",
    "\0" * 99,
    "\0" * 4096,
    '{\n    "api',
    "apiVersion: v1\n",
    "NAME   READY   STATUS\nrp-1   0/1     Pending\n",
    "bash: kubectl: command not found\n",
    *ERRORS,
    *('{"apiVersion": "v1", "items": [], "kind": "List"}\n' + error for error in ERRORS),
)
GONE = object()


def example(name: str) -> list[dict]:
    """A built-in incident, or the shape of a public report that was staged on a real control plane."""
    built_in = ROOT / f"resources/examples/{name}.json"
    return json.loads((built_in if built_in.exists() else ROOT / f"tests/offline/field/{name}.json").read_text())[
        "items"
    ]


def as_list(objects: list[dict]) -> dict:
    return {"apiVersion": "v1", "kind": "List", "items": objects}


def pick(objects: list[dict], address: str) -> list[dict]:
    """ "Kind", "Kind/name", "Kind/prefix*", or "volume/<claim>" for the volume of a claim."""
    kind, _, name = address.partition("/")
    if kind == "volume":
        found = [each for each in objects if each.get("spec", {}).get("claimRef", {}).get("name") == name]
    else:
        found = [
            each
            for each in objects
            if each["kind"] == kind
            and (
                each["metadata"]["name"].startswith(name[:-1])
                if name.endswith("*") or not name
                else each["metadata"]["name"] == name
            )
        ]
    assert found, f"the example has no {address}"
    return found


def put(address: str, path: str, value):
    """The path's steps are separated by spaces. A callable value is given all objects."""

    def edit(objects):
        *parents, last = (int(step) if step.isdigit() else step for step in path.split())
        resolved = value(objects) if callable(value) else value
        for target in pick(objects, address):
            for step in parents:
                target = target[step] if isinstance(step, int) else target.setdefault(step, {})
            if value is GONE:
                del target[last]
            else:
                target[last] = copy.deepcopy(resolved)

    return edit


def drop(address: str):
    def edit(objects):
        for each in pick(objects, address):
            objects.remove(each)

    return edit


def clone(address: str, name: str):
    def edit(objects):
        objects.append(copy.deepcopy(pick(objects, address)[0]))
        objects[-1]["metadata"].update(name=name, uid="uid-of-" + name)

    return edit


def add(api_version: str, kind: str, name: str, namespace: str | None, **fields):
    metadata = {"name": name, "uid": f"uid-of-{kind}-{name}"} | ({"namespace": namespace} if namespace else {})
    made = {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}
    return lambda objects: objects.append(copy.deepcopy(made))


def uid(address: str):
    return lambda objects: pick(objects, address)[0]["metadata"]["uid"]


def owners(*addresses: str):
    """The first is the controller."""
    return lambda objects: [
        {
            "apiVersion": owner["apiVersion"],
            "kind": owner["kind"],
            "name": owner["metadata"]["name"],
            "uid": owner["metadata"]["uid"],
            "controller": address == addresses[0],
        }
        for address in addresses
        for owner in pick(objects, address)
    ]


def table(dump: str, command: str, rows: dict[str, tuple]) -> type:
    """A row is edits, optionally more flags, and last the expected fields. Keys "+x" and "-x" test for membership."""

    def test_of(row):
        def test(self):
            *changes, expected = row
            objects = example(dump)
            for edit in filter(callable, changes):
                edit(objects)
            flags = shlex.split(" ".join([command, *(each for each in changes if isinstance(each, str))]))
            answer = self.ask(
                "--from",
                self.save("dump.json", as_list(objects)),
                "--now",
                NOW,
                "-n",
                dump,
                *flags,
                status=3 if "refused" in expected else 0,
            )
            answer["remarks"] = {each["code"] for each in answer.get("warnings", []) if not each["needsAccepting"]}
            for key, digest in (("steps", steps_of), ("warnings", warnings_of), ("findings", findings_of)):
                if key in answer:
                    answer[key] = digest(answer)
            answer |= {f"replicas.{key}": value for key, value in answer.get("replicas", {}).items()}
            for key, wanted in expected.items():
                if key[0] in "+-":
                    (self.assertIn if key[0] == "+" else self.assertNotIn)(wanted, answer[key[1:]])
                else:
                    self.assertEqual(answer.get(key), wanted, answer.get("advice") or answer.get("reason"))

        return test

    return type(
        f"{command.split()[0].title()} {dump}",
        (CliCase,),
        {f"test {title}": test_of(row) for title, row in rows.items()},
    )
