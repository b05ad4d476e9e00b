"""The lesson plans: those that are built in, and a teacher's own."""

import os
import re
import tomllib
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from trainer.curriculum.faults import Fault
from trainer.curriculum.plan_unit import BANDS, DrillStep, ScriptStep, Unit, make_unit
from trainer.errors import Refusal
from trainer.paths import CURRICULA, data_folder
from trainer.words import sequence

__all__ = [
    "BANDS",
    "BUILT_IN_FOLDER",
    "DrillStep",
    "ScriptStep",
    "Unit",
    "check_plan",
    "is_hidden",
    "is_plan_file",
    "own_files",
    "own_folder",
    "plan_faults",
    "unit",
    "units",
]

BUILT_IN_FOLDER = CURRICULA / "plans"
_ENDING = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)  # Notepad adds .txt unasked


def own_folder() -> Path:
    return data_folder() / "plans"


def own_files() -> list[Path]:
    # os.walk passes over a folder that it may not read.
    paths = (Path(folder, name) for folder, _, names in os.walk(own_folder()) for name in names)
    return sorted(path for path in paths if not is_hidden(path))


def is_plan_file(path: Path) -> bool:
    return bool(_ENDING.search(path.name))


def is_hidden(path: Path) -> bool:
    """Whether it is one of the files that editors and file managers leave about."""
    name = path.name.lower()
    return name.startswith((".", "~", "#")) or name.endswith(("~", ".bak", ".ini", ".db"))


def check_plan(path: Path) -> list[Fault]:
    return _examined(path)[1]


def _key(path: Path) -> str:
    return re.sub(r"[\W_]+", "-", _ENDING.sub("", path.name).lower()).strip("-") or "plan"


def _examined(path: Path) -> tuple[Unit | None, list[Fault]]:
    from trainer.curriculum.plan_checks import examine  # loads the drills and the games
    from trainer.curriculum.plan_roots import completed

    try:
        plan, faults = examine(path)
        return None if faults else completed(make_unit(_key(path), plan, own=True)), faults
    except Exception:  # every page that lists plans comes through here, so one file may stop none
        return None, [Fault(path, 1, "This plan cannot be read. Compare it with a built-in one.")]


@lru_cache(maxsize=512)
def _remembered(path: Path, version: tuple[int, int] | None) -> tuple[Unit | None, list[Fault]]:
    return _examined(path)


def _version(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@cache
def _built_in() -> dict[str, Unit]:
    """Read without checking, which `trainer check` does, so that pages open quickly."""
    texts = {_key(path): path.read_text("utf-8-sig") for path in BUILT_IN_FOLDER.glob("*.toml")}
    read = {key: tomllib.loads(text) for key, text in texts.items()}
    read |= {key: sequence.plan(key) for key in sequence.steps()}
    return {key: make_unit(key, plan, own=False) for key, plan in read.items()}


def _own() -> tuple[dict[str, Unit], list[Fault]]:
    found: dict[str, Unit] = {}
    faults: list[Fault] = []
    for path in own_files():
        if not is_plan_file(path):
            message = "This is not read as a plan. Save it as plain text, named like my-unit.toml."
            faults.append(Fault(path, 1, message))
            continue
        made, its_faults = _remembered(path, _version(path))
        faults += its_faults
        if made and found.setdefault(made.key, made) is not made:
            faults.append(Fault(path, 1, "Another plan has the same file name. Rename this one."))
    return found, faults


def units() -> tuple[Unit, ...]:
    """By age, the sequence last. A teacher's sound plan replaces ours of the same file name."""
    every = (_built_in() | _own()[0]).values()
    return tuple(sorted(every, key=lambda u: (BANDS.index(u.band), u.place, u.order, u.own, u.key)))


def unit(key: str) -> Unit:
    for found in units():
        if found.key == key:
            return found
    raise Refusal("That unit is no longer in the lesson plans, or its file has a fault.")


def plan_faults() -> list[Fault]:
    """Why any of the teacher's own files are missing from `units`."""
    return [replace(fault, path=_printable(fault.path)) for fault in _own()[1]]


def _printable(path: Path) -> Path:
    """A name from an old memory stick may hold bytes that are not text."""
    return Path(str(path).encode(errors="replace").decode())
