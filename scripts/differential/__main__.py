"""Makes one mistake at a time in real objects, and asks both kube-apiserver and plimsoll.

The server is started by scripts/apiserver, and is asked for a strict dry run. Prints each difference,
and a Markdown table. Exits 1 if plimsoll gives an error for under 99% of what the server refuses, or
for anything that it takes. docs/accuracy.md gives the method.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mistakes import Mistakes
from schemas import Schemas
from server import start_server

PROJECT = Path(__file__).resolve().parents[2]
TARGET = 0.99
# The rules which say that the server refuses an object.
RULES = [
    "unknown-kind",
    "unknown-field",
    "wrong-type",
    "missing-field",
    "invalid-value",
    "invalid-name",
    "invalid-quantity",
    "non-string-value",
    "selector-mismatch",
    "unknown-volume",
    "removed-api",
]
CRD = "CustomResourceDefinition"
# plimsoll also judges what these deploy, and the server does not.
DEPLOYERS = ["Application", "ApplicationSet", "HelmRelease", "Kustomization"]
# Larger objects are asked about as they are, but a mistake in each would take too long.
LARGEST = 40_000
# Refusals that the manifest does not decide, or that need CEL.
SET_ASIDE = {
    "the cluster's state or flags": r"is forbidden: |valid range|failed to allocate|not configured on"
    r"|not supported by this cluster|not configured for|provided port is already|when serviceAccountName is not set",
    "a CEL expression": r"compilation failed|must evaluate to|estimated rule|oldSelf",
}


@dataclass
class Trial:
    mistake: str
    object: Any
    pointer: str = ""
    refusal: str = ""
    errors: list[str] = field(default_factory=list)


def without_cel(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: without_cel(it) for key, it in value.items() if key != "x-kubernetes-validations"
        }
    return [without_cel(it) for it in value] if isinstance(value, list) else value


def read_objects(binary: str, paths: list[Path]) -> list[Any]:
    command: list[str | Path] = [binary, "normalize", "--remote=skip", *paths]
    text = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    objects = [it for it in json.loads(text) if isinstance(it.get("metadata"), dict)]
    objects = [it for it in objects if it["kind"] not in DEPLOYERS]
    for it in objects:
        metadata = it["metadata"]
        # kubectl clears the first. The others make plimsoll judge for another installer.
        metadata.pop("resourceVersion", None)
        for key in list(metadata.get("annotations") or {}):
            if re.search(r"openshift\.io/|local-config", key):
                del metadata["annotations"][key]
        if "namespace" in metadata:
            metadata["namespace"] = "default"
        if it["kind"] == "Secret":
            for key, value in [("data", "e30="), ("stringData", "{}")]:
                if isinstance(it.get(key), dict):
                    it[key] = dict.fromkeys(it[key], value)
    return list({json.dumps(it): it for it in objects}.values())


def ask_plimsoll(command: list[str], trials: list[Trial], file: Path) -> None:
    """Each object is on a line of its own, below a `---`."""
    file.write_text("".join(f"---\n{json.dumps(it.object, ensure_ascii=False)}\n" for it in trials))
    report = json.loads(
        subprocess.run([*command, file], stdout=subprocess.PIPE, check=False).stdout
    )
    for it in report["errors"]:
        if not it.get("line"):
            sys.exit(f"plimsoll failed: {it}")
        trials[(it["line"] - 1) // 2].errors.append(it["message"])
    for it in report["findings"]:
        if it["severity"] == "error":
            said = f"{it['rule']}: {it['message']} ({it.get('help')})"
            trials[(it["location"]["line"] - 1) // 2].errors.append(said)


def ask_server(arguments: argparse.Namespace, folder: Path) -> dict[str, Any]:
    """Gives its version, the definitions that it has, and the trials with its answers."""
    objects = read_objects(arguments.binary, arguments.paths)
    with start_server(folder, arguments.server) as server:
        server.discover()
        types = server.schemas({it["apiVersion"] for it in objects if server.path_of(it)})
        used = {(it["apiVersion"].split("/")[0], it["kind"]) for it in objects}
        definitions = [
            it for it in objects if it["kind"] == CRD and it["apiVersion"].endswith("/v1")
        ]
        definitions = [without_cel(it) for it in definitions if defined_kind(it) in used]
        for it in definitions:
            it["spec"].pop("conversion", None)
        installed = server.install(definitions)
        objects = [it for it in objects if server.path_of(it)]
        trials = [("none", it, "", server.refusal(it)) for it in objects]
        valid = [
            it for _, it, _, refusal in trials if not refusal and len(json.dumps(it)) < LARGEST
        ]
        mistakes = Mistakes(valid, Schemas(types, installed), arguments.seed)
        for _ in range(arguments.count):
            mistake, it, pointer = mistakes.make(arguments.only)
            trials.append((mistake, it, pointer, server.refusal(it)))
        return {"version": server.version, "definitions": installed, "trials": trials}


def defined_kind(definition: Any) -> tuple[str, str]:
    spec = definition.get("spec", {})
    return spec.get("group"), spec.get("names", {}).get("kind")


def run_trials(arguments: argparse.Namespace, folder: Path) -> list[Trial]:
    kept = arguments.answers or folder / "answers.json"
    if not kept.exists():
        kept.write_text(json.dumps(ask_server(arguments, folder)))
    answers = json.loads(kept.read_text())
    trials, installed = [Trial(*it) for it in answers["trials"]], answers["definitions"]

    schemas = folder / "definitions.json"
    schemas.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": installed}))
    command = [arguments.binary, "check", "--format=json", "--offline", "--remote=skip"]
    command += [f"--rule={it}" for it in RULES]
    command += [f"--schemas={schemas}"] * bool(installed)
    command += [f"--kube-version={answers['version']}"] * (not arguments.any_version)
    # Apart, so that a definition with a mistake in it judges no resource.
    for are_definitions in (True, False):
        group = [it for it in trials if (it.object.get("kind") == CRD) == are_definitions]
        for start in range(0, len(group), 2000):
            ask_plimsoll(command, group[start : start + 2000], folder / "objects.yaml")
    return trials


def summarize(trials: list[Trial]) -> bool:
    """Prints each difference, and the table. Says whether the targets are met."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    set_aside: Counter[str] = Counter()
    for it in trials:
        reasons = [why for why, words in SET_ASIDE.items() if re.search(words, it.refusal)]
        if reasons:
            set_aside[reasons[0]] += 1
            continue
        for row in (counts[it.mistake], counts["all"]):
            row["refused" if it.refusal else "taken"] += 1
            row["caught" if it.refusal else "false"] += bool(it.errors)
            row["once"] += bool(it.refusal) and len(it.errors) == 1
        if bool(it.refusal) != bool(it.errors):
            said = f"missed: {it.refusal}" if it.refusal else f"false: {it.errors[0]}"
            print(
                f"{it.object.get('kind')} {it.pointer} ({it.mistake}) {said}"[:500], file=sys.stderr
            )
    print("| Mistake | Refused | With an error | With just one | Taken | With an error |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, row in sorted(counts.items(), key=lambda it: (it[0] == "all", it[0])):
        caught = (
            f"{row['caught']:,} ({row['caught'] / row['refused']:.1%})" if row["refused"] else 0
        )
        cells = [
            f"{row['refused']:,}",
            caught,
            f"{row['once']:,}",
            f"{row['taken']:,}",
            row["false"],
        ]
        print(f"| {name.capitalize()} | {' | '.join(map(str, cells))} |")
    for why, count in set_aside.items():
        print(f"\nSet aside: {count} refused because of {why}.")
    total = counts["all"]
    return total["caught"] >= TARGET * total["refused"] > 0 and not total["false"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="differential", description=__doc__)
    option = parser.add_argument
    option("binary", help="the plimsoll to ask")
    usual = [PROJECT / "tests/data/differential", PROJECT.parent / "shared/corpus"]
    usual = [it for it in usual if it.exists()]
    option("paths", nargs="*", type=Path, default=usual, help="the objects to start from")
    option("--count", type=int, default=20_000, help="how many mistakes to make")
    option("--seed", type=int, default=1)
    option("--only", action="append", default=[], help="a kind of mistake, such as wrong_value")
    option("--server", type=Path, help="a folder with another kube-apiserver than that on PATH")
    option("--any-version", action="store_true", help="give plimsoll no --kube-version")
    option("--answers", type=Path, help="a file to keep the server's answers in, or to replay")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not summarize(run_trials(parser.parse_args(), Path(folder))))


if __name__ == "__main__":
    main()
