"""The reviewed Latin and Greek roots, their families and their affixes, from curricula/roots/."""

import csv
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from types import MappingProxyType

from trainer.paths import CURRICULA
from trainer.words import lexicon
from trainer.words.affix_list import affixes
from trainer.words.word_sums import Kind, Part, with_changes

FOLDER = CURRICULA / "roots"


@dataclass(frozen=True, slots=True)
class Member:
    """A word of a root's family."""

    word: str
    root: str  # the root that it is listed under; photograph is in two families
    parts: tuple[Part, ...]
    level: int
    meaning: str
    guessable: bool  # whether a pupil could work the meaning out from the parts


@dataclass(frozen=True, slots=True)
class Root:
    name: str
    spellings: tuple[str, ...]  # the name, then the others: scrib, scribe, script
    origin: str  # "Latin", "Greek" or "Latin and Greek"
    meaning: str
    level: int
    family: tuple[Member, ...]  # every listed word that has it


def rows(name: str) -> list[dict[str, str]]:
    with (FOLDER / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, restval=""))


@cache
def roots() -> Mapping[str, Root]:
    """The roots that are taught, by name."""
    families: dict[str, list[Member]] = {}
    for member in members().values():
        for name in {part.name for part in member.parts if part.kind == "root"}:
            families.setdefault(name, []).append(member)
    return MappingProxyType(
        {
            row["root"]: Root(
                name=row["root"],
                spellings=(row["root"], *row["spellings"].split()),
                origin=row["origin"],
                meaning=row["meaning"],
                level=int(row["level"]),
                family=tuple(families.get(row["root"], ())),
            )
            for row in rows("roots.csv")
        }
    )


def find_root(spelling: str) -> Root | None:
    """The taught root that has this spelling: "script" finds scrib."""
    part = root_parts().get(spelling.strip().lower())
    return roots().get(part.name) if part else None


@cache
def members() -> Mapping[str, Member]:
    """Every family word, by its spelling."""
    return MappingProxyType(
        {
            row["word"]: Member(
                word=row["word"],
                root=row["root"],
                parts=read_sum(row["word"], row["parts"].split("+")),
                level=int(row["level"]),
                meaning=row["meaning"],
                guessable=row["guessable"] == "yes",
            )
            for row in rows("families.csv")
        }
    )


@cache
def root_parts() -> Mapping[str, Part]:
    """Each spelling of each root, taught or not."""
    return MappingProxyType(
        {
            text: Part(text, "root", row["meaning"], row["root"])
            for row in rows("more_roots.csv") + rows("roots.csv")
            for text in (row["root"], *row["spellings"].split())
        }
    )


@cache
def affix_parts() -> Mapping[tuple[str, str], Part]:
    """Each affix by kind and spelling. A second sense is spelt as in families.csv: "im(not)"."""
    listed = [(one.name, "", "", one.meaning) for one in affixes().values()]
    listed += [tuple(row.values()) for row in rows("affixes.csv")]  # type: ignore[misc]
    found: dict[tuple[str, str], Part] = {}
    for name, sense, others, meaning in listed:
        for text in (name.strip("-"), *others.split()):
            part = Part(text, "prefix" if name.endswith("-") else "suffix", meaning, name)
            found[part.kind, f"{text}({sense})" if sense else text] = part
    return MappingProxyType(found)


def read_sum(word: str, written: Sequence[str]) -> tuple[Part, ...]:
    """The parts of a sum as the lists write it. What is in no list is a base."""
    parts: list[Part] = []
    for text in written:
        after_core = any(part.kind != "prefix" for part in parts)
        affix = affix_parts().get(("suffix" if after_core else "prefix", text))
        if after_core and len(parts) < len(written) - 1:  # the syn of photosynthesis
            affix = affix or affix_parts().get(("prefix", text))
        parts.append(root_parts().get(text) or affix or Part(text, "base"))
    return with_changes(word, parts)


@cache
def origins() -> Mapping[str, str]:
    return {row["root"]: row["origin"] for row in rows("more_roots.csv") + rows("roots.csv")}


@cache
def _of_two_senses() -> frozenset[tuple[str, str]]:
    senses = ((kind, part.text) for (kind, key), part in affix_parts().items() if "(" in key)
    return frozenset(senses)


def listed_affix(kind: Kind, written: str) -> Part:
    """The affix, without a meaning if it has two and `written` does not say which."""
    part = affix_parts()[kind, written]
    return replace(part, meaning="") if (kind, written) in _of_two_senses() else part


@cache
def reviewed_splits() -> Mapping[str, tuple[str, ...]]:
    """The words that splits.txt settles, each with its sum."""
    lines = (FOLDER / "splits.txt").read_text("utf-8").splitlines()
    entries = (entry for line in lines if not line.startswith("#") for entry in line.split())
    pairs = (entry.rpartition("=") for entry in entries)
    return {
        word or re.sub(r"[+*?]|\(\w+\)", "", sum_): tuple(sum_.split("+"))
        for word, _, sum_ in pairs
    }


def name_parts(texts: Sequence[str]) -> tuple[Part, ...]:
    """Says which of these are affixes and roots, for a sum that does not say so itself."""
    named = _named([text.removesuffix("?") for text in texts])
    return tuple(
        replace(part, meaning="") if text.endswith("?") else part
        for text, part in zip(texts, named, strict=True)
    )


def _named(texts: Sequence[str]) -> tuple[Part, ...]:
    start, end = 0, len(texts)
    while end > 1 and ("suffix", texts[end - 1]) in affix_parts():
        end -= 1
    while start < end - 1 and ("prefix", texts[start]) in affix_parts():
        start += 1
    if end < len(texts) and texts[end - 1] in ("un", "en", "dis"):  # un + able
        start, end = end, end + 1
    return (
        *(listed_affix("prefix", text) for text in texts[:start]),
        *(_core(text) for text in texts[start:end]),
        *(listed_affix("suffix", text) for text in texts[end:]),
    )


def _core(text: str) -> Part:
    """An English word is no root by its letters alone: not the son of grandson."""
    root = root_parts().get(text.removesuffix("*"))
    return (
        root if root and not lexicon.is_listed(text) else Part(text.removesuffix("(word)"), "base")
    )
