#!/usr/bin/env python3
"""Write the fleet as Kustomizations: `overlays.py APPS DIR` makes a base and two overlays for each app."""

import sys
from pathlib import Path

from fleet import app_text

OVERLAY: str = """\
resources: [../base]
labels:
  - pairs: {{environment: {environment}}}
"""


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def main() -> None:
    apps, root = int(sys.argv[1]), Path(sys.argv[2])
    for number in range(apps):
        app = f"app-{number:05}"
        write(root / app / "base" / "app.yaml", app_text(number, app, f"team-{number // 20:04}"))
        write(root / app / "base" / "kustomization.yaml", "resources: [app.yaml]\n")
        for environment in ("staging", "production"):
            write(root / app / environment / "kustomization.yaml", OVERLAY.format(environment=environment))


if __name__ == "__main__":
    main()
