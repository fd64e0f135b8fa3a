#!/usr/bin/env python3
"""Times plimsoll, with all its default rules, beside Conftest with five.

The commands of a row take turns, so that both meet the same machine. Prints a Markdown table, and
exits 1 if a target is missed.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass
from pathlib import Path

import tenfold

HERE = Path(__file__).resolve().parent
CORPUS = HERE.parent.parent / "shared" / "corpus"
PLANTED = [
    "blanket-toleration",
    "missing-service-account",
    "no-memory-limit",
    "service-selects-nothing",
    "unpinned-image",
]

# It reads every container, and fires on every 50th app. Each copy gets an id of its own.
EXTRA_POLICY = """use plimsoll_sdk::prelude::*;

/// A container has a CPU limit.
#[rule(severity = "warning")]
fn extra_rule_00(container: Container, report: &mut Report) {
    let limit = container.at("/resources/limits/cpu");
    if limit.exists() {
        report.at(limit, format!("{container} has a CPU limit"));
    }
}

policy!(extra_rule_00);
"""


@dataclass
class Command:
    arguments: list[str | Path]
    stdin: Path = Path(os.devnull)
    before: Callable[[], None] = lambda: None
    folder: Path | None = None


@dataclass
class Cost:
    seconds: float
    mebibytes: float
    cpu_seconds: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.0f} ms, {self.mebibytes:,.0f} MiB"


@dataclass
class Row:
    work: str
    ours: Cost
    against: str
    result: str
    target: str
    holds: bool


def run_once(command: Command) -> Cost:
    command.before()
    with command.stdin.open() as stdin:
        start = time.perf_counter()
        child = subprocess.Popen(command.arguments, stdin=stdin, stdout=subprocess.DEVNULL, cwd=command.folder)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        sys.exit(f"{command.arguments} exited with {child.returncode}")
    return Cost(seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10), usage.ru_utime + usage.ru_stime)


def compare(commands: list[Command], rounds: int) -> list[Cost]:
    """The median cost of each command, after one round that warms the caches."""
    results = [[run_once(command) for command in commands] for _ in range(rounds + 1)][1:]
    return [
        Cost(*(statistics.median(each) for each in zip(*map(astuple, costs))))
        for costs in zip(*results)
    ]


class Bench:
    def __init__(self, plimsoll: Path, folder: Path) -> None:
        self.plimsoll, self.folder = plimsoll, folder
        self.cache = folder / "cache"
        os.environ["PLIMSOLL_CACHE_DIR"] = str(self.cache)

    def fleet(self, apps: int) -> Path:
        root = self.folder / f"fleet-{apps}"
        if not root.exists():
            subprocess.run([sys.executable, HERE / "fleet.py", str(apps), root], check=True)
        return root

    def ours(self, *arguments: str | Path) -> Command:
        return Command([self.plimsoll, "check", *arguments])

    def peer(self, path: Path) -> Command:
        return Command(["conftest", "test", "--combine", "-p", HERE / "five-rules.rego", path])

    def require_same_findings(self, path: Path, each: int) -> None:
        """Speed means nothing unless both find every planted fault."""
        ours = subprocess.run([*self.ours(path).arguments, "-f", "json"], capture_output=True)
        peer = subprocess.run([*self.peer(path).arguments, "-o", "json"], capture_output=True)
        found = Counter(finding["rule"] for finding in json.loads(ours.stdout)["findings"])
        failures = json.loads(peer.stdout)[0]["failures"]
        peer_found = Counter(failure["msg"].split()[0] for failure in failures)
        if any(counts[rule] != each for counts in (found, peer_found) for rule in PLANTED):
            sys.exit(f"expected {each} of each planted fault: {found}, {peer_found}")

    def faster(self, work: str, ours: Cost, peer: Cost, least: float) -> Row:
        ratio = peer.seconds / ours.seconds
        return Row(work, ours, f"Conftest: {peer}", f"{ratio:.1f}× as fast", f"{least:g}×", ratio >= least)

    def slower(self, work: str, ours: Cost, name: str, base: Cost, most: float) -> Row:
        ratio = ours.seconds / base.seconds
        return Row(work, ours, f"{name}: {base}", f"{ratio:.2f}× the time", f"{most:g}×", ratio <= most)

    def cold(self, path: Path) -> Command:
        return Command(self.ours(path).arguments, before=lambda: shutil.rmtree(self.cache, ignore_errors=True))

    def large(self) -> Iterator[Row]:
        fleet = self.fleet(2000)
        self.require_same_findings(fleet, 40)
        ours, peer = compare([self.cold(fleet), self.peer(fleet)], 7)
        yield self.faster("`fleet.py 2000` (20,100 objects)", ours, peer, 30)
        share = ours.mebibytes / peer.mebibytes
        yield Row("its peak memory", ours, f"Conftest: {peer}", f"{share:.2f}× the memory", "0.33×", share <= 1 / 3)

    def joined(self) -> Iterator[Row]:
        fleet, file = self.fleet(2000), self.folder / "fleet.yaml"
        file.write_text("---\n".join(path.read_text() for path in sorted(fleet.rglob("*.yaml"))))
        piped = Command(self.ours("-").arguments, stdin=file)
        # The fleet has nothing that this rule reads, so no module is called.
        unjudged = self.ours(fleet, "--rule=stored-version-dropped")
        folder, one, stdin, reading = compare([self.ours(fleet), self.ours(file), piped, unjudged], 11)
        share = f"{reading.seconds / folder.seconds:.2f}× the time"
        yield Row("`fleet.py 2000`, only read", reading, f"folder: {folder}", share, "none", True)
        yield self.slower("`fleet.py 2000` as one file", one, "folder", folder, 1.3)
        yield self.slower("`fleet.py 2000` on standard input", stdin, "folder", folder, 1.3)

    def corpus(self) -> Iterator[Row]:
        if not CORPUS.exists():
            print(f"left out: {CORPUS} does not exist", file=sys.stderr)
            return
        ours, peer = compare([self.cold(CORPUS), self.peer(CORPUS)], 7)
        yield self.faster("twelve real applications (580 objects, 11 MB)", ours, peer, 15)

    def small(self) -> Iterator[Row]:
        fleet = self.fleet(1)
        ours, peer = compare([self.cold(fleet), self.peer(fleet)], 31)
        yield self.faster("`fleet.py 1` (11 objects)", ours, peer, 3)

    def growth(self) -> Iterator[Row]:
        base, huge = compare([self.ours(self.fleet(2000)), self.ours(self.fleet(20000))], 15)
        yield self.slower("`fleet.py 20000`", huge, "2000", base, 11)
        ratio = huge.mebibytes / base.mebibytes
        yield Row("its peak memory", huge, f"2000: {base}", f"{ratio:.1f}× the memory", "11×", ratio <= 11)

    def modules(self) -> Iterator[Row]:
        crate, modules, fleet = self.folder / "extra", self.folder / "modules", self.fleet(2000)
        subprocess.run([self.plimsoll, "new", crate], check=True)
        for number in range(20):
            (crate / "src" / "lib.rs").write_text(EXTRA_POLICY.replace("_00", f"_{number:02}"))
            build = [self.plimsoll, "build", crate, "-o", modules / f"{number}.wasm"]
            subprocess.run(build, check=True, capture_output=True)
        base, more = compare([self.ours(fleet), self.ours(fleet, "-p", modules)], 15)
        yield self.slower("20 more one-rule modules on `fleet.py 2000`", more, "without", base, 1.25)

    def since(self) -> Iterator[Row]:
        root = self.folder / "overlays"
        subprocess.run([sys.executable, HERE / "overlays.py", "100", root], check=True)
        git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgsign=false"]
        for arguments in ("init", "add --all", "commit --message=base"):
            subprocess.run([*git, *arguments.split()], cwd=root, check=True, capture_output=True)
        edited = root / "app-00001" / "base" / "app.yaml"
        edited.write_text(edited.read_text().replace(":1.4.2", ":latest"))
        since = Command(self.ours("--since=HEAD").arguments, folder=root)
        report = subprocess.run([*since.arguments, "-f", "json"], cwd=root, capture_output=True).stdout
        found = {finding["rule"] for finding in json.loads(report)["findings"]}
        if found != {"unpinned-image"}:
            sys.exit(f"expected only the planted fault: {found}")
        part, full = compare([since, Command(self.ours().arguments, folder=root)], 7)
        yield self.slower("`overlays.py 100` (200 overlays), `--since` with one application changed", part, "full check", full, 0.1)

    def tenfold(self) -> Iterator[Row]:
        for name, (write, size) in tenfold.SHAPES.items():
            folders = [self.folder / f"{write.__name__}-{count}" for count in (size, 10 * size)]
            commands = [Command(self.ours(*write(it, count)).arguments, folder=it) for it, count in zip(folders, (size, 10 * size))]
            base, more = compare(commands, 3)
            ratio = more.cpu_seconds / base.cpu_seconds
            yield Row(f"ten times the {name}", more, f"{size}: {base}", f"{ratio:.1f}× the CPU", "13×", ratio <= 13)


CASES = [Bench.large, Bench.joined, Bench.corpus, Bench.small, Bench.growth, Bench.modules, Bench.since, Bench.tenfold]


def main() -> int:
    names = [case.__name__ for case in CASES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plimsoll", type=Path, help="a release build")
    parser.add_argument("--only", action="append", choices=names, help="run just this case")
    options = parser.parse_args()

    all_hold = True
    print("| Work | plimsoll | Against | Result | Target |\n|---|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.plimsoll.resolve(), Path(folder))
        for case in CASES:
            for row in case(bench) if case.__name__ in (options.only or names) else []:
                missed = "" if row.holds else " **missed**"
                print(f"| {row.work} | {row.ours} | {row.against} | {row.result} | {row.target}{missed} |", flush=True)
                all_hold &= row.holds
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
