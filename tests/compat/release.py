"""What is kept of a release's answers, and how a later answer is compared with it."""

import hashlib
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "examples"
# Stands for any value of the same type: a sentence, a time, or one of several equal routes.
ANY = {str: "(text)", float: "(number)", int: "(number)", list: "(list)"}
FREE_FIELDS = {"reason", "message", "summary", "seconds", "legend", "map"}
ROUTE_FIELDS = {"route", "order"}


def commands(release: Path, section: str) -> list[str]:
    """The lines under [section] in the release's commands.txt."""
    sections = re.split(r"^\[(\w+)\]$", (release / "commands.txt").read_text(), flags=re.M)
    lines = sections[sections.index(section) + 1].splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def furnish(folder: Path, release: Path) -> None:
    shutil.copytree(release / "files", folder, dirs_exist_ok=True)
    shutil.copytree(EXAMPLES, folder / "examples")


def run(wend: str, command: str, folder: Path) -> tuple[int, bytes]:
    line, _, source = command.partition(" < ")
    done = subprocess.run([wend, *shlex.split(line)], cwd=folder, capture_output=True, timeout=120,
                          input=(folder / source).read_bytes() if source else b"", check=False)
    return done.returncode, done.stdout


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def blanked(value: Any, free: set[str]) -> Any:
    if isinstance(value, list):
        return [blanked(item, free) for item in value]
    if isinstance(value, dict):
        return {name: ANY.get(type(item), item) if name in free else blanked(item, free)
                for name, item in value.items()}
    if isinstance(value, str) and "\n" in value:
        return digest(value.encode())
    return value


def answer(wend: str, section: str, command: str, folder: Path) -> dict[str, Any]:
    """The part of a command's result that a later release must repeat."""
    code, out = run(wend, command, folder)
    words = command.split()
    kept: dict[str, Any] = {"exit": code}
    if section == "bytes":
        kept["sha256"] = digest(out)
    elif "--help" in words:
        kept["options"] = dict.fromkeys(re.findall(r"(?<![\w-])--?[a-z][\w-]*", out.decode()), 1)
    elif "--json" in words:
        listing = "--all" in words or "--sample" in words
        free = FREE_FIELDS if listing or words[0] == "check" else FREE_FIELDS | ROUTE_FIELDS
        lines = [blanked(json.loads(line), free if section == "states" else free | {"states"})
                 for line in (sorted(out.splitlines()) if listing else out.splitlines())]
        is_list = words == ["examples", "--json"]  # a later release may have more of them
        kept["lines"] = {line["name"]: line for line in lines} if is_list else lines
    return kept


def trimmed(found: Any, recorded: Any) -> Any:
    """`found` without the fields that were added after `recorded`."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {name: trimmed(found[name], recorded[name]) for name in recorded if name in found}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return [trimmed(new, old) for new, old in zip(found, recorded)]
    return found
