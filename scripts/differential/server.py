"""A throwaway kube-apiserver, and its strict dry run."""

import base64
import http.client
import json
import os
import re
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

SCRIPT = Path(__file__).resolve().parent.parent / "apiserver"


class Server:
    def __init__(self, kubeconfig: str) -> None:
        settings = dict(re.findall(r'(server|authority-data|token): "?([^"\s]+)', kubeconfig))
        trust = ssl.create_default_context(
            cadata=base64.b64decode(settings["authority-data"]).decode()
        )
        trust.verify_flags &= ~ssl.VERIFY_X509_STRICT
        address = settings["server"].removeprefix("https://")
        self.connection = http.client.HTTPSConnection(address, context=trust)
        self.headers = {
            "Authorization": f"Bearer {settings['token']}",
            "Content-Type": "application/json",
        }
        self.paths: dict[tuple[str, str], str] = {}
        self.version = "1." + self.ask("GET", "/version")[1]["minor"]

    def ask(self, method: str, path: str, body: Any = None) -> tuple[int, Any]:
        self.connection.request(method, path, body and json.dumps(body), self.headers)
        response = self.connection.getresponse()
        text = response.read()
        return response.status, json.loads(text) if text.startswith(b"{") else {}

    def discover(self) -> None:
        groups = self.ask("GET", "/apis")[1]["groups"]
        for version in [
            "v1",
            *(it["groupVersion"] for group in groups for it in group["versions"]),
        ]:
            root = f"/apis/{version}" if "/" in version else "/api/v1"
            for it in self.ask("GET", root)[1].get("resources", []):
                if "/" not in it["name"]:
                    scope = "/namespaces/default" if it["namespaced"] else ""
                    self.paths[version, it["kind"]] = f"{root}{scope}/{it['name']}"

    def path_of(self, it: Any) -> str | None:
        return self.paths.get((str(it.get("apiVersion")), str(it.get("kind"))))

    def install(self, definitions: list[Any]) -> list[Any]:
        """Gives those that it took."""
        self.discover()
        taken = [it for it in definitions if self.ask("POST", str(self.path_of(it)), it)[0] == 201]
        kinds = {(it["spec"]["group"], it["spec"]["names"]["kind"]) for it in taken}
        for _ in range(60):
            self.discover()
            if kinds <= {(version.split("/")[0], kind) for version, kind in self.paths}:
                break
            time.sleep(0.5)
        return taken

    def schemas(self, api_versions: set[str]) -> dict[str, Any]:
        """The types of built-in API versions, by name."""
        roots = (f"apis/{it}" if "/" in it else f"api/{it}" for it in sorted(api_versions))
        documents = (self.ask("GET", f"/openapi/v3/{root}")[1] for root in roots)
        types = (it.get("components", {}).get("schemas", {}) for it in documents)
        return {name: schema for each in types for name, schema in each.items()}

    def refusal(self, it: Any) -> str:
        """Empty if it takes the object."""
        if not (path := self.path_of(it)):
            return "no such kind"
        namespace = it["metadata"].get("namespace") if isinstance(it.get("metadata"), dict) else ""
        if "/namespaces/default/" in path and namespace and namespace != "default":
            return "is forbidden: there is no such namespace"
        status, answer = self.ask("POST", f"{path}?dryRun=All&fieldValidation=Strict", it)
        # A dry run does not look at node ports, so such a Service is created and deleted again.
        if status == 201 and it["kind"] == "Service" and '"nodePort"' in json.dumps(it):
            metadata = {"name": "for-its-ports"}
            status, answer = self.ask("POST", path, {**it, "metadata": metadata})
            self.ask("DELETE", f"{path}/{metadata['name']}")
        # A name is found to be taken only once all else is valid.
        return "" if status in (201, 409) else str(answer.get("message") or status)


@contextmanager
def start_server(folder: Path, programs: Path | None) -> Iterator[Server]:
    path = [str(programs)] * bool(programs) + [os.environ["PATH"]]
    # These look for other objects, which a dry run does not make.
    plugins = "--disable-admission-plugins=ServiceAccount,RuntimeClass,Priority"
    subprocess.run(
        [SCRIPT, "start", folder, plugins],
        env={**os.environ, "PATH": os.pathsep.join(path)},
        check=True,
        stdout=subprocess.DEVNULL,
    )
    try:
        yield Server((folder / "admin.kubeconfig").read_text())
    finally:
        subprocess.run([SCRIPT, "stop", folder], check=True)
