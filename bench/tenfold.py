"""Repositories in which two things grow together, so that work on each pair would show.

Each function writes one of `count` applications, and gives the arguments of its check.
"""

from collections.abc import Callable
from pathlib import Path

import fleet
from overlays import write

POD = """\
---
apiVersion: v1
kind: Pod
metadata:
  name: {name}-web
  namespace: {name}
spec:
  containers:
    - name: web
      image: registry.example.com/web:latest
"""


def names(count: int) -> list[str]:
    return [f"app-{number:05}" for number in range(count)]


def waivers(root: Path, count: int) -> list[str]:
    write(root / "all.yaml", "".join(POD.format(name=it) for it in names(count)))
    waiver = '[[waiver]]\nrule = "unpinned-image"\nobject = "Pod/*/{}-*"\nreason = "It is pinned later."\n'
    write(root / "plimsoll.toml", "".join(map(waiver.format, names(count))))
    return []


def template(root: Path, count: int) -> list[str]:
    write(root / "Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
    write(root / "templates/all.yaml", "".join(POD.format(name="{{ .Release.Name }}-" + it) for it in names(count)))
    return []


def write_targets(root: Path, count: int, keys: str) -> None:
    for name in names(count):
        write(root / "apps" / name / "pod.yaml", POD.format(name=name))
    write(root / "plimsoll.toml", keys + '[[target]]\neach = "apps/*"\n')


def excludes(root: Path, count: int) -> list[str]:
    write_targets(root, count, f"exclude = {[f'apps/{it}/*.generated.yaml' for it in names(count)]}\n")
    return []


def onto(root: Path, count: int) -> list[str]:
    write_targets(root, count, "")
    write(root / "cluster.yaml", "".join(POD.format(name=it) for it in names(count)))
    return ["--onto=cluster.yaml"]


def applications_onto(root: Path, count: int) -> list[str]:
    applications = [fleet.NAMESPACE.format(ns=it) + "---\n" + fleet.app_text(at, it, it) for at, it in enumerate(names(count))]
    for name, text in zip(names(count), applications):
        write(root / "apps" / name / "app.yaml", text)
    write(root / "plimsoll.toml", '[[target]]\neach = "apps/*"\n')
    write(root / "cluster.yaml", "---\n".join(applications))
    return ["--onto=cluster.yaml"]


# Each with the smaller of its two sizes.
SHAPES: dict[str, tuple[Callable[[Path, int], list[str]], int]] = {
    "waivers with globs, and findings": (waivers, 1000),
    "documents in one template": (template, 200),
    "targets and `exclude` patterns": (excludes, 100),
    "targets and objects in `--onto`": (onto, 100),
    "targets and applications of the fleet in `--onto`": (applications_onto, 100),
}
