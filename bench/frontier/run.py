#!/usr/bin/env python3
"""Times wend on levels that are hard to prove, on one thread and in 1 GB, by processor time."""

import argparse
import json
import math
import os
import resource
import signal
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from levels import KINDS, level


@dataclass(frozen=True)
class Run:
    seconds: float  # the limit, if there is no proof
    proved: bool
    steps: int | None = None  # of the route or the soft-lock; None if there is none

    def __str__(self) -> str:
        return f"{self.seconds:8.3f} s {self.steps if self.proved else 'open'!s:>5}"


def run(program: Path, words: list[str], folder: Path, limit: float) -> Run:
    """A limit of processor time, unlike --time-limit, means the same on a busy machine."""
    def restrict() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(limit), math.ceil(limit)))

    command = [str(program.resolve()), *words, "--json", "--threads", "1", "--memory-limit", "1G"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE,
                          preexec_fn=restrict) as child:
        assert child.stdout
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    if os.WIFSIGNALED(status) and os.WTERMSIG(status) in (signal.SIGXCPU, signal.SIGKILL):
        return Run(limit, False)
    answer = json.loads(output) if output else {"status": "error"}
    if answer["status"] == "error":
        sys.exit(f"{' '.join(command)} failed: {answer}")
    if words[0] == "explain":
        softlock = answer.get("softlock", {"optimal": False}) or {"optimal": True}
        proved, steps = softlock["optimal"], softlock.get("steps")
    else:
        proved, steps = answer["status"] != "stopped", answer.get("steps")
    return Run(seconds, True, steps) if proved and seconds <= limit else Run(limit, False)


def write_level(folder: Path, name: str, seed: int, walkers: int) -> list[str]:
    """Returns the words of the command that proves it."""
    words = [KINDS[name].command, f"{name}-{walkers}-{seed}.txt"]
    (folder / words[1]).write_text(level(name, seed, walkers))
    if legend := KINDS[name].legend():
        (folder / f"{name}.toml").write_text(legend)
        words += ["--legend", f"{name}.toml"]
    return words


def seeds_of(options: argparse.Namespace) -> range:
    return range(options.first, options.first + options.seeds)


def write(options: argparse.Namespace) -> None:
    options.folder.mkdir(parents=True, exist_ok=True)
    commands = [write_level(options.folder, name, seed, walkers) for name in options.kinds
                for walkers in options.walkers for seed in seeds_of(options)]
    lines = [json.dumps({"args": " ".join(words)}) + "\n" for words in commands]
    (options.folder / "levels.jsonl").write_text("".join(lines))


def share(options: argparse.Namespace) -> None:
    for name in options.kinds:
        for walkers in options.walkers:
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch)
                runs = {seed: run(options.wend, write_level(folder, name, seed, walkers), folder,
                                  options.limit) for seed in seeds_of(options)}
            times = sorted(one.seconds for one in runs.values())
            left = [seed for seed, one in runs.items() if not one.proved]
            print(f"{name:10} walkers {walkers}: {len(runs) - len(left)} of {len(runs)} proved in "
                  f"{options.limit:g} s; median {statistics.median(times):.3f} s, nine in ten "
                  f"{times[len(times) * 9 // 10]:.3f} s, longest {times[-1]:.3f} s"
                  + (f"; open: {left}" if left else ""), flush=True)


def compare(options: argparse.Namespace) -> None:
    ratios = []
    wrong = []
    for line in (options.folder / "levels.jsonl").read_text().splitlines():
        case = json.loads(line)
        words = case["args"].split()
        if not words[1].startswith(tuple(options.only)):
            continue
        ours = run(options.wend, words, options.folder, options.limit)
        low, high = case.get("between", (0, case.get("softlock_at_most", math.inf)))
        right = not ours.proved or (high == math.inf if ours.steps is None
                                    else low <= ours.steps <= high)
        row = f"{words[1]:24} {ours}"
        if options.baseline:
            theirs = run(options.baseline, words, options.folder, options.limit)
            right = right and (ours.steps == theirs.steps or not (ours.proved and theirs.proved))
            ratios.append(theirs.seconds / max(ours.seconds, 0.001))
            row += f"   baseline {theirs} {ratios[-1]:9.1f} times"
        print(row, flush=True)
        if not right:
            wrong.append(words[1])
    if ratios:
        print(f"geometric mean {statistics.geometric_mean(ratios):.1f} times, "
              f"least {min(ratios):.1f}")
    if wrong:
        sys.exit(f"wrong answers: {', '.join(wrong)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    sharing = commands.add_parser("share", help="the share of seeded levels that is proved")
    writing = commands.add_parser("write", help="write seeded levels to a folder, for compare")
    comparing = commands.add_parser("compare", help="time what a folder's levels.jsonl lists")
    for command, limit in ((sharing, 2), (comparing, 60)):
        command.add_argument("wend", type=Path)
        command.add_argument("--limit", type=float, default=limit,
                             help="seconds; a run with no proof by then counts as this long")
    for command in (writing, comparing):
        command.add_argument("folder", type=Path)
    for command in (sharing, writing):
        command.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
        command.add_argument("--walkers", nargs="+", type=int, default=[1])
        command.add_argument("--seeds", type=int, default=200, help="how many")
        command.add_argument("--first", type=int, default=0, help="the first seed")
    comparing.add_argument("--baseline", type=Path, help="another wend, to run side by side")
    comparing.add_argument("--only", nargs="+", default=[""], help="how the files' names begin")
    sharing.set_defaults(action=share)
    writing.set_defaults(action=write)
    comparing.set_defaults(action=compare)
    options = parser.parse_args()
    options.action(options)


if __name__ == "__main__":
    main()
