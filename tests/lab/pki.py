"""Throw-away certificates, tokens and kubeconfigs for one lab."""

import base64
import json
import secrets
import subprocess
from pathlib import Path

EC_KEY = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1")
RSA_KEY = ("-newkey", "rsa:2048")


def issue(
    folder: Path, name: str, subject: str, signer: str | None = None, *, key=EC_KEY, is_authority=False, names: str = ""
) -> None:
    """Writes <name>.crt and <name>.key. Without a signer, the certificate signs itself."""
    command = [
        "openssl",
        "req",
        "-x509",
        "-noenc",
        "-days",
        "365",
        "-subj",
        subject,
        *key,
        "-keyout",
        f"{name}.key",
        "-out",
        f"{name}.crt",
        "-addext",
        f"basicConstraints=critical,CA:{'TRUE' if is_authority else 'FALSE'}",
        "-addext",
        "keyUsage=digitalSignature" + (",keyCertSign" if is_authority else ""),
    ]
    if signer:
        command += ["-CA", f"{signer}.crt", "-CAkey", f"{signer}.key"]
    if names:
        command += ["-addext", f"subjectAltName={names}"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def embedded(file: Path) -> str:
    return base64.b64encode(file.read_bytes()).decode()


def kubeconfig(cluster: dict, user: dict, name: str = "lab", **context: str) -> dict:
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": name,
        "contexts": [{"name": name, "context": {"cluster": name, "user": name, **context}}],
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": user}],
    }


def create_credentials(folder: Path, server: str) -> dict[str, str]:
    """`sre` is an administrator, `guest` has no rights, and `lab` is the lab itself. Returns the tokens by user."""
    issue(folder, "ca", "/CN=unknot-lab", is_authority=True)
    issue(folder, "server", "/CN=kube-apiserver", "ca", names="IP:127.0.0.1,DNS:api.lab.test")
    issue(folder, "sre", "/O=system:masters/CN=sre", "ca")
    issue(folder, "accounts", "/CN=service-accounts", key=RSA_KEY)
    tokens = {user: secrets.token_hex(16) for user in ("lab", "guest", "sre")}
    (folder / "tokens.csv").write_text(
        "{lab},lab,1,system:masters\n{guest},guest,2\n{sre},sre,3,system:masters\n".format(**tokens)
    )
    users = {
        "kubeconfig": {
            "client-certificate-data": embedded(folder / "sre.crt"),
            "client-key-data": embedded(folder / "sre.key"),
        },
        "kubeconfig-guest": {"token": tokens["guest"]},
        "kubeconfig-lab": {"token": tokens["lab"]},
    }
    cluster = {"server": server, "certificate-authority-data": embedded(folder / "ca.crt")}
    for file, user in users.items():
        (folder / file).write_text(json.dumps(kubeconfig(cluster, user), indent=2))
    return tokens
