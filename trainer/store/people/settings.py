"""What a teacher sets for a class, and for one pupil."""

from dataclasses import dataclass, fields
from typing import Any, Literal, Self

from trainer.drills import forms
from trainer.drills.word_rules import WordRules

BANDS = forms.BANDS
TIMER_FACTORS = (1.0, 1.5, 2.0, 0.0)  # 0 is no timer


@dataclass(frozen=True)
class _Stored:
    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        """Settings that were not stored take their defaults."""
        known = {one.name: stored[one.name] for one in fields(cls) if one.name in stored}
        frozen: dict[str, Any] = {k: tuple(v) if type(v) is list else v for k, v in known.items()}
        return cls(**frozen)


@dataclass(frozen=True)
class ClassSettings(_Stored):
    accent: Literal["us", "uk"] = "us"
    band: str = "7-9"
    reversed_print_for_youngest: bool = False
    pictures: bool = True
    own_tables: bool = False
    muted: bool = False
    time_zone: str = ""  # an IANA name; empty for the machine's own
    repository: str = ""  # where the trainer is on GitHub, for links to work at home
    names_count: bool = True  # days, months, places and first names, as answers
    dropped_words: tuple[str, ...] = ()  # built-in ones, in lower case
    reversed_forms: bool = True  # the backwards forms of a drill that also has forward ones
    taught: str = ""  # "taught up to here": the key of a unit of the sequence
    rewards: bool = True  # tokens, things to wear, stickers, rivals and the class's goal
    pass_mark: int = 32  # of the forty words that are read aloud

    @property
    def word_rules(self) -> WordRules:
        rules = WordRules(
            names=self.names_count,
            dropped=self.dropped_words,
            taught=self.taught,
            country=self.accent,
        )
        return rules.for_band(self.band)

    @property
    def youngest(self) -> bool:
        return self.band == BANDS[0]

    @property
    def oldest(self) -> bool:
        return self.band == BANDS[-1]

    @property
    def forwards_only(self) -> bool:
        return self.youngest and not self.reversed_print_for_youngest


@dataclass(frozen=True)
class Access(_Stored):
    """One pupil's settings. Classmates never see them."""

    read_aloud: bool = False
    timer_factor: float = 1.0
    tap_only: bool = False
    large_text: bool = False
    no_reversed_print: bool = False
    no_sound: bool = False  # cannot hear it, so questions come in print
    accent: Literal["us", "uk"] | None = None  # None for the class's


def longest_timer(factors: list[float]) -> float:
    """The timer that suits all of a table's pupils."""
    return 0.0 if 0 in factors else max(factors, default=1.0)
