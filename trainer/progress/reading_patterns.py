"""Words read aloud, counted by spelling. A word counts only for the one that it was chosen for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from trainer.curriculum.reading.slots import Item, shape_of
from trainer.progress.by_spelling import FEWEST, SHAKY
from trainer.store.record.heard import NOT_YET, UNREAD, Check
from trainer.words import sequence
from trainer.words.taught_spellings import BLENDS, SYLLABLES, letters_and_sound

REAL, MADE_UP = "Real words", "Made-up words"
FAMILIES = (
    _LETTERS, _BLENDS, _DIGRAPHS, _SPLIT, _WITH_R, _TEAMS, _OTHERS, _LONGER
) = (
    "Single letters", "Blends", "Consonant digraphs", "Split digraphs", "Vowels with r",
    "Vowel teams", "Other spellings", "Longer words and endings",
)  # fmt: skip
_ENDINGS = ("ed", "le", "el", "al", "il", "ol", "ul", "ti", "si", "ssi", "ci", "ure")
_DIGRAPHS_UNTIL = "ph-for-f"


@dataclass
class Count:
    read: int = 0
    misread: list[str] = field(default_factory=list)
    by: set[int] = field(default_factory=set)  # the pupils who misread any

    @property
    def right(self) -> int:
        return self.read - len(self.misread)

    @property
    def is_few(self) -> bool:
        return self.read < FEWEST

    @property
    def is_shaky(self) -> bool:
        return not self.is_few and self.right < SHAKY * self.read


def family_of(focus: str) -> str:
    if focus in (BLENDS, SYLLABLES):
        return _BLENDS if focus == BLENDS else _LONGER
    letters, sound = letters_and_sound(focus)
    if focus in sequence.spellings_up_to("last-letters"):
        return _LETTERS
    if focus in sequence.steps()["two-beats"].teaches or sound == "/uh/":
        return _LONGER
    if letters in _ENDINGS and (letters != "al" or sound == "/l/"):
        return _LONGER
    if shape_of([focus]) == "C":
        is_early = focus in sequence.spellings_up_to(_DIGRAPHS_UNTIL)
        return _DIGRAPHS if is_early and not letters.endswith("e") else _OTHERS
    if "_" in letters:
        return _SPLIT
    return _WITH_R if "r" in letters else _TEAMS if len(letters) > 1 else _OTHERS


def _counted(checks: Iterable[Check], name_of: Callable[[Item], str]) -> dict[str, Count]:
    found: dict[str, Count] = {}
    for check in (one for one in checks if not one.is_timed):
        for item, mark in zip(check.paper.items, check.marks, strict=False):
            if mark != UNREAD:
                count = found.setdefault(name_of(item), Count())
                count.read += 1
                if mark == NOT_YET:
                    count.misread.append(item.word)
                    count.by.add(check.saved.pupil_id)
    return found


def by_realness(checks: Iterable[Check]) -> dict[str, Count]:
    found = _counted(checks, lambda item: MADE_UP if item.made_up else REAL)
    return {name: found[name] for name in (REAL, MADE_UP) if name in found}


def by_family(checks: Iterable[Check]) -> dict[str, Count]:
    found = _counted(checks, lambda item: family_of(item.focus))
    return {name: found[name] for name in FAMILIES if name in found}


def by_spelling(checks: Iterable[Check]) -> dict[str, Count]:
    """The most misread first."""
    found = _counted(checks, lambda item: item.focus).items()
    return dict(sorted(found, key=lambda one: (-len(one[1].misread), one[1].read)))
