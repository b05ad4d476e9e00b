"""The skills that an answer can show, and the kinds of error that it can make.

They are read from `curricula/skills.toml`, and from the `skills.toml` of any activity's folder.
"""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, fields
from pathlib import Path
from typing import Any

from trainer import registry
from trainer.errors import Refusal
from trainer.paths import CURRICULA

FILE_NAME = "skills.toml"
OWN = "own"  # the activity and skill of a teacher's own questions, which is in no registry
ALOUD = "aloud"  # the activity, and the kind of sitting, in which a teacher hears a pupil read
READ_ALOUD, READ_PASSAGE = "read_aloud", "read_passage"  # its skills. A passage gives no status
REAL, MADE_UP, PASSAGE = "read_real", "read_made_up", "read_minute"  # and its forms


@dataclass(frozen=True)
class Skill:
    key: str
    title: str
    drill: str  # the one that practises and checks it
    reversal: bool = False  # shown or said backwards, so never a reason to flag a pupil
    once_met: bool = False  # Practise takes it up only when the pupil has met it somewhere else
    beyond_sequence: bool = False  # so following the sequence does not count as meeting it
    picture: str = "⭐"  # on the map, for a unit with no sound or affix to show
    # A skill that can flag a pupil needs all of these.
    for_families: str = ""  # ends "Ada is confident with…"
    at_home: str = ""  # a five-minute game with no screen
    idea: str = ""  # what the teacher says first in a mini-lesson
    task: str = ""  # ends "Take your word, and…"


@dataclass(frozen=True)
class ErrorKind:
    key: str
    did: str  # ends "Most often they…"
    remedy: str = ""  # what the teacher says about it in a mini-lesson


_TABLES = {"skills": Skill, "errors": ErrorKind}
_TO_FLAG = ("for_families", "at_home", "idea", "task")
_KINDS = {str: "text in quotation marks", bool: "true or false"}


def read(files: Iterable[Path]) -> tuple[dict[str, Skill], dict[str, ErrorKind]]:
    """The forward skills come first, in every report. Refuses the first fault, and says where."""
    found: dict[str, dict[str, Any]] = {table: {} for table in _TABLES}
    for file in files:
        try:
            document = tomllib.loads(file.read_text("utf-8-sig"))
        except ValueError as error:
            raise Refusal(f"{file} is not TOML in UTF-8: {error}.") from None
        for table, entries in document.items():
            if table not in _TABLES or not isinstance(entries, dict):
                raise Refusal(f"{file}: “{table}” is neither [skills.KEY] nor [errors.KEY].")
            for key, given in entries.items():
                taken = key in found[table] or key == OWN
                if fault := "has a key that is taken" if taken else _fault(table, key, given):
                    raise Refusal(f"{file}: [{table}.{key}] {fault}.")
                found[table][key] = _TABLES[table](key, **given)
    return dict(sorted(found["skills"].items(), key=lambda one: one[1].reversal)), found["errors"]


def _fault(table: str, key: str, given: object) -> str:
    if not re.fullmatch("[a-z][a-z0-9_]*", key):
        return "needs a key of small letters, digits and underscores"
    if not isinstance(given, dict):
        return "must be a heading in brackets"
    known: dict[str, Any] = {field.name: field for field in fields(_TABLES[table])[1:]}
    for name, value in given.items():
        if name not in known:
            return f"has no field “{name}”. The fields are {', '.join(known)}"
        if not isinstance(value, known[name].type):
            return f"needs “{name}” to be {_KINDS[known[name].type]}"
    needed = [name for name, field in known.items() if field.default is MISSING]
    if table == "skills" and not given.get("reversal"):
        needed += _TO_FLAG
    missing = [name for name in needed if not given.get(name)]
    return f"needs {', '.join(missing)}" if missing else ""


_FOLDERS = (CURRICULA, *registry.FOLDERS.values())
SKILLS, ERRORS = read(one / FILE_NAME for one in _FOLDERS if (one / FILE_NAME).is_file())
# Those that have a status. Only SKILLS can be dealt on a device.
RATED = SKILLS | read([CURRICULA / "reading" / FILE_NAME])[0]


def is_reversal(skill: str) -> bool:
    """False too for a skill that is in the record but no longer in the registry."""
    return skill in SKILLS and SKILLS[skill].reversal
