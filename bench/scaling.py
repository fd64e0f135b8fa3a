#!/usr/bin/env python3
"""Shows how the work of each built-in whole-set rule grows on ten times the fleet.

Work is counted in fuel, which is the same on every machine. Prints a Markdown table, and exits 1
if a rule grows faster than sorting would.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import fleet

FACTOR = 10
MOST_GROWTH = 15
FUEL = re.compile(r"^debug: (\S+) used (\d+) fuel on the whole set$", re.MULTILINE)
PLATFORM = (Path(__file__).parent / "platform.yaml").read_text()
POLICY = """\
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: replicas}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: ["*"], resources: [deployments]}]
  validations: [{expression: object.spec.replicas > 0}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: replicas}
spec: {policyName: replicas, validationActions: [Deny]}
"""
RELEASE = """\
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: APP, namespace: NAMESPACE}
spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: APP, namespace: NAMESPACE}
spec: {interval: 1h, chartRef: {kind: OCIRepository, name: APP}, dependsOn: [{name: database}]}
"""


@dataclass(frozen=True)
class Shape:
    """The fields are templates, filled in with an app's number and its team's."""

    app: str = "app-{number:05}"
    namespace: str = "team-{team:04}"
    folder: str = "team-{team:04}"
    file: str = "app-{number:05}.yaml"
    omits_namespace: int = 0
    """One app in so many names no namespace."""
    externals: int = 0
    """Entries of `external` for each app."""
    has_platform: bool = True
    has_releases: bool = False
    """Each app has a claim and a HelmRelease, and the fleet an admission policy."""
    flag: str | None = None
    """Lays the fleet over its last version, in which every tenth app had another name."""


SHAPES = {
    "plain": Shape(has_platform=False),
    "platform": Shape(),
    "releases": Shape(has_platform=False, has_releases=True),
    "one namespace": Shape(namespace="all"),
    "no namespace": Shape(namespace="all", omits_namespace=1),
    "tenants": Shape(app="app", namespace="tenant-{number:05}"),
    "tenants and strays": Shape(app="app", namespace="tenant-{number:05}", omits_namespace=2),
    "external": Shape(externals=15),
    "copies": Shape(app="app", namespace="all", folder="cluster-{number:05}"),
    "run levels": Shape(namespace="all", folder="all", file="0000_30_app-{number:05}_all.yaml"),
    "upgrade": Shape(flag="--upgrade-from"),
    "upgrade, one namespace": Shape(namespace="all", flag="--upgrade-from"),
    "onto, one namespace": Shape(namespace="all", flag="--onto"),
}


def write_fleet(root: Path, shape: Shape, apps: int, is_previous: bool) -> None:
    for number in range(apps):
        app, ns, folder, file = (
            template.format(number=number, team=number // 20)
            for template in (shape.app, shape.namespace, shape.folder, shape.file)
        )
        if is_previous and number % 10 == 5:
            app = f"former-{app}"
        text = fleet.app_text(number, app, ns)
        if shape.has_platform:
            text += PLATFORM.replace("APP", app).replace("NAMESPACE", ns)
        (root / folder).mkdir(parents=True, exist_ok=True)
        if shape.has_releases:
            text += RELEASE.replace("APP", app).replace("NAMESPACE", ns)
            (root / "policy.yaml").write_text(POLICY)
        if shape.omits_namespace and number % shape.omits_namespace == 0:
            text = text.replace(f"\n  namespace: {ns}\n", "\n")
        else:
            (root / folder / f"{ns}.yaml").write_text(fleet.NAMESPACE.format(ns=ns))
        (root / folder / file).write_text(text)


def write_config(root: Path, entries: int) -> None:
    forms = ("Secret/team-{0}/password", "Service/made-{0}-*", "*/team-{0}-*/*", "Role/*-{0}")
    external = [forms[number % len(forms)].format(number) for number in range(entries)]
    (root / "plimsoll.toml").write_text(f"external = {json.dumps(external)}\n")


def rules_by_module(binary: Path) -> dict[str, list[str]]:
    modules = defaultdict(list)
    for rule in json.loads(subprocess.check_output([binary, "rules", "--format=json"])):
        if rule["scope"] == "set":
            modules[rule["policy"]].append(rule["id"])
    return modules


def fuel_used(binary: Path, shape: Shape, apps: int, runs: list[dict[str, str]]) -> dict[str, int]:
    """Fuel is counted by module, so a run names, for each module, the rules to count together."""
    fuel: dict[str, int] = defaultdict(int)
    with tempfile.TemporaryDirectory() as folder:
        command = [binary, "check", "new", "--verbose", "--fail-on=never", "--format=json", "--remote=skip"]
        write_fleet(Path(folder, "new"), shape, apps, is_previous=False)
        write_config(Path(folder), apps * shape.externals)
        if shape.flag:
            write_fleet(Path(folder, "old"), shape, apps, is_previous=True)
            command += [shape.flag, "old"]
        for run in runs:
            flags = [f"--rule={rule}" for rules in run.values() for rule in rules.split()]
            ran = subprocess.run(command + flags, cwd=folder, capture_output=True, text=True)
            if ran.returncode:
                sys.exit(f"{shape} with {apps} apps: {json.loads(ran.stdout)['errors']}")
            for module, used in FUEL.findall(ran.stderr):
                fuel[run[module]] += int(used)
    return fuel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=lambda path: Path(path).resolve())
    parser.add_argument("--apps", type=int, default=100, help="the size of the smaller fleet")
    parser.add_argument("--shape", action="append", choices=SHAPES, help="default: all")
    parser.add_argument("--by-module", action="store_true", help="run a module's rules together")
    options = parser.parse_args()

    modules = rules_by_module(options.binary)
    if options.by_module:
        modules = {module: [" ".join(rules)] for module, rules in modules.items()}
    runs = [
        {module: rules for module, rules in zip(modules, row) if rules}
        for row in zip_longest(*modules.values())
    ]
    shapes = options.shape or list(SHAPES)
    growth: dict[str, dict[str, float]] = defaultdict(dict)
    for name in shapes:
        small, large = (
            fuel_used(options.binary, SHAPES[name], apps, runs)
            for apps in (options.apps, options.apps * FACTOR)
        )
        for rules in large:
            growth[rules][name] = large[rules] / small[rules]

    print("| | " + " | ".join(shapes) + " |\n|---|" + "---:|" * len(shapes))
    for module, rows in modules.items():
        for rules in rows:
            cells = (f"{growth[rules][it]:.1f}" if it in growth[rules] else "" for it in shapes)
            print(f"| {module if options.by_module else rules} | " + " | ".join(cells) + " |")
    if not all(row and max(row.values()) <= MOST_GROWTH for row in growth.values()):
        sys.exit(f"a rule never ran, or does more than {MOST_GROWTH} times the work")


if __name__ == "__main__":
    main()
