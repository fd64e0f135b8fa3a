#!/usr/bin/env python3
"""Garbles values in copies of folders of manifests, and checks them until plimsoll or a module crashes.

This reaches what cargo-fuzz cannot: the compiled rules, CEL, and the readers of Flux, Argo CD and Kustomize.
Each folder is one target, as in `fuzz/mutate.py target/release/plimsoll policies/*/cases/*/*/`.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# The value of a key, a list's item, or a line of a block.
VALUE = re.compile(r"(?m)(?<=: )[^\s#{\[|>&*][^\n,{}\[\]]*|(?<=: ')[^'\n]+|(?<=: \")[^\"\n]+|(?<=- )[^\s{\[][^\n:]*$|(?<=    )[^\s:-][^\n:]*$")
SPLINTERS = [*"é世🙂İß\u0301\u2028 -./:@%$*?+^~|,;=<>()[]{}\\#0", "${", "$(", "{{", "}}", "://", "..", "-1", "1e400", "9" * 20, "a" * 300, "(" * 300]
OTHER_TYPES = ["null", "[]", "{}", "[null]", "true", "-1", "0", "0.5", '""', "9223372036854775807", "-9223372036854775808"]
CRASH = re.compile(r"panicked|the module `[^`]+` failed")


def garble(value: str, others: list[str], rng: random.Random) -> str:
    start = rng.randint(0, len(value))
    end = rng.randint(start, len(value))
    choices: list[str] = [
        value[:start] + rng.choice(SPLINTERS) + value[start:],
        value[:start] + rng.choice(SPLINTERS) + value[start + 1:],
        value[:start] + rng.choice(SPLINTERS),
        value[:start] + value[end:],
        value[:end] + value[start:],
        value[:start] + rng.choice(others),
    ]
    return rng.choice(choices)


def mutate(text: str, rng: random.Random) -> str:
    values = VALUE.findall(text)

    def replace(found: re.Match[str]) -> str:
        if rng.random() > 3 / len(values):
            return found[0]
        if text[found.start() - 2 : found.start()] not in (": ", "- "):
            return garble(found[0], values, rng)
        if rng.random() < 0.2:
            return rng.choice(OTHER_TYPES)
        return json.dumps(garble(found[0].strip("\"' "), values, rng), ensure_ascii=False)

    return VALUE.sub(replace, text)


def crash_of(plimsoll: Path, root: Path) -> str | None:
    command = [plimsoll, "check", "--offline", "--remote=skip", "--format=json"]
    try:
        ran = subprocess.run([str(it) for it in command], cwd=root, capture_output=True, text=True, timeout=120, check=False)
    except subprocess.TimeoutExpired:
        return "it hangs"
    if ran.returncode not in (0, 1, 2) or CRASH.search(ran.stderr):
        return f"exit {ran.returncode}: {ran.stderr}"
    return "\n".join(it["message"] for it in json.loads(ran.stdout)["errors"] if CRASH.search(it["message"])) or None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plimsoll", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    rng, end, rounds = random.Random(options.seed), time.monotonic() + options.seconds, 0
    root = Path(tempfile.mkdtemp(prefix="plimsoll-mutate-"))
    (root / "plimsoll.toml").write_text('[[target]]\neach = "sets/*"\n')
    texts = {}
    for number, folder in enumerate(options.folders):
        copy = shutil.copytree(folder, root / "sets" / str(number), ignore=shutil.ignore_patterns(".git", "plimsoll.toml"))
        texts.update({file: file.read_text(errors="replace") for file in copy.rglob("*.yaml")})
    while time.monotonic() < end:
        for file, text in texts.items():
            file.write_text(mutate(text, rng))
        if crash := crash_of(options.plimsoll.resolve(), root):
            print(f"{crash}\nThe input is in {root}")
            return 1
        rounds += 1
    shutil.rmtree(root)
    print(f"no crash in {rounds} rounds of {len(texts)} files")
    return 0


if __name__ == "__main__":
    sys.exit(main())
