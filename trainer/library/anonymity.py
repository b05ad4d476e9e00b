"""Takes out of a class's frames every name, and whatever would lead back to one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from random import SystemRandom
from typing import Any

import pandas as pd

from trainer.drills.skills import RATED, READ_PASSAGE
from trainer.library.frames import joined_groups
from trainer.progress.record import ClassRecord
from trainer.store.people import classes, pupils, teachers
from trainer.words.fitness import is_word
from trainer.words.spelling import is_misspelling_of
from trainer.words.text import fold

HIDDEN = "[hidden]"
_LETTERS = re.compile(r"[^\W\d_]+")
_TEXTS = ["word", "question", "options", "answer"]


class Disguise:
    """Numbers pupils and groups at random, and keeps to those numbers so that frames can join."""

    def __init__(self) -> None:
        self._pupils: dict[int, int] = {}
        self._groups: dict[int, int] = {}

    def of_pupils(self, frame: pd.DataFrame, record: ClassRecord) -> pd.DataFrame:
        """The rows are put in the new numbers' order, since the old one is the alphabet's."""
        _draw_numbers(self._pupils, record.pupils)
        _draw_numbers(self._groups, (group.id for group in record.groups))
        names = {one: f"Pupil {number:02}" for one, number in self._pupils.items()}
        groups = {one: self._groups_of(one, record) or None for one in record.pupils}
        whose = frame["pupil_number"]
        order = whose.map(self._pupils).sort_values(kind="stable").index
        frame = frame.assign(
            pupil=whose.map(names).astype("string"), group=whose.map(groups).astype("string")
        )
        return frame.loc[order].drop(columns=["pupil_number", "school_id"]).reset_index(drop=True)

    def of_attempts(self, frame: pd.DataFrame, record: ClassRecord) -> pd.DataFrame:
        frame = self.of_pupils(frame, record)
        frame = frame.assign(
            assignment=_labelled("Assignment", frame["assignment_id"]),
            sitting=_labelled("Sitting", frame["sitting"]),
            match=_renumbered(frame["match"]),
            **_texts_without(_names_known_in(record), frame),
        )
        return frame.drop(columns=["assignment_id", "attempt_id"])

    def _groups_of(self, pupil_id: int, record: ClassRecord) -> str:
        numbers = (self._groups[one.id] for one in record.groups if pupil_id in one.pupil_ids)
        return joined_groups(f"Group {number}" for number in sorted(numbers))


def _draw_numbers(numbers: dict[int, int], ids: Iterable[int]) -> None:
    new = [one for one in ids if one not in numbers]
    SystemRandom().shuffle(new)
    numbers.update({one: number for number, one in enumerate(new, len(numbers) + 1)})


def _renumbered(values: "pd.Series[Any]") -> "pd.Series[Any]":
    """From 1, in the order of the rows."""
    numbers = pd.Series(pd.factorize(values)[0] + 1, values.index, "Int64")
    return numbers.where(values.notna())


def _labelled(what: str, values: "pd.Series[Any]") -> "pd.Series[Any]":
    return (f"{what} " + _renumbered(values).astype("string")).astype("string")


def _names_known_in(record: ClassRecord) -> frozenset[str]:
    """Each part of the name of a teacher, or of any pupil of this class's teacher."""
    store = record.store
    names = [one.name for one in teachers.everyone(store) if one.name != teachers.FIRST_NAME]
    for taught in classes.of_teacher(store, record.school_class.teacher_id):
        names += [one.name for one in pupils.of_class(store, taught.id, archived=True)]
    parts = {part for name in names for part in _LETTERS.findall(fold(name))}
    return frozenset(part for part in parts if len(part) > 1 or not part.isascii())


def _texts_without(names: frozenset[str], frame: pd.DataFrame) -> dict[str, "pd.Series[Any]"]:
    @cache
    def without_names(text: str) -> str:
        whole = unicodedata.normalize("NFC", text)
        return _LETTERS.sub(lambda word: HIDDEN if fold(word[0]) in names else word[0], whole)

    def cleaned(texts: "pd.Series[Any]") -> "pd.Series[Any]":
        return texts.map(without_names, na_action="ignore").astype("string")

    texts = {name: cleaned(frame[name]) for name in _TEXTS}
    # A question about a name also has it backwards, respelt or in pieces.
    about_a_name = texts["word"].str.contains(HIDDEN, regex=False).fillna(False)
    own = ~frame["skill"].isin(
        [*RATED, READ_PASSAGE]
    )  # a teacher may have written anything in these
    for name in _TEXTS:
        texts[name] = texts[name].mask((about_a_name | own) & texts[name].notna(), HIDDEN)
    texts["answer"] = texts["answer"].mask(_may_be_a_name(frame), HIDDEN)
    texts["question"] = texts["question"].mask(own, _labelled("Question", frame["question"][own]))
    return texts


def _may_be_a_name(frame: pd.DataFrame) -> "pd.Series[bool]":
    """A child can type anyone's name, spelt anyhow. So what is typed has to be recognised."""
    recognised = cache(lambda answer, word: is_word(answer) or is_misspelling_of(answer, word))
    typed = frame.loc[(frame["choices"] == 0) & frame["answer"].notna()]
    pairs = zip(typed.index, typed["answer"], typed["word"].fillna(""), strict=True)
    strange = [row for row, answer, word in pairs if not recognised(answer, word)]
    return pd.Series(frame.index.isin(strange), frame.index)
