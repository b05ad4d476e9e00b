"""Cards that are about vowels, spellings, affixes or roots."""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle, islice, zip_longest
from random import Random

from trainer.activities.whew.kinds.affix import SameAffix
from trainer.activities.whew.kinds.focused import Focused
from trainer.activities.whew.kinds.middle import SameMiddle
from trainer.activities.whew.kinds.root import SameRoot
from trainer.activities.whew.kinds.same_spelling import SameSpelling
from trainer.activities.whew.settings import COLOUR_CHOSEN
from trainer.activities.whew.state import WORDS_ON_A_CARD
from trainer.drills.forms import OwnWord
from trainer.games.class_words import ClassWords
from trainer.games.core import Json
from trainer.words import familiar, lexicon
from trainer.words.fitness import is_rude
from trainer.words.spelling import normalise

FOCUSED: dict[str, type[Focused]] = {
    "middle": SameMiddle,
    "spelling": SameSpelling,
    "affix": SameAffix,
    "root": SameRoot,
}
BUILT_IN_WORDS = 72
# How many answers a card must have. A unit's focus is held to the first that any of it meets.
ENOUGH, ENOUGH_FOR_A_FOCUS = (6, 3), (3, 1)

Face = tuple[str, str]  # a word, and what it is about


def focus_cards(
    choice: str, focus: Sequence[str], own: Sequence[OwnWord], words: ClassWords, pictures: bool
) -> Json | None:
    """None if the class has too few words for this kind."""
    kind, colour, theirs = FOCUSED[choice], COLOUR_CHOSEN[choice], _usable(own)
    found = {word: kind.found_in(word, words) for word in theirs}
    named = [about for item in focus for about in kind.named_by(item)]

    def tasks(abouts: Iterable[str], enough: Sequence[int]) -> dict[str, Focused]:
        each = [kind("", words, about, theirs) for about in dict.fromkeys(abouts)]
        counted = [(one, _answers_in(one, max(enough))) for one in each]
        meeting = ({one.about: one for one, has in counted if has >= least} for least in enough)
        return next(filter(None, meeting), {})

    chosen = tasks(named, ENOUGH_FOR_A_FOCUS)
    if chosen:
        found = dict.fromkeys(theirs, tuple(chosen))
    else:
        chosen = tasks(chain(*found.values()), ENOUGH[:1])
    first = []
    for word, abouts in found.items():
        fitting = (one for one in abouts if one in chosen and chosen[one].can_ask(word))
        first += [(word, about) for about in islice(fitting, 1)]
    if not chosen.keys() & named:
        chosen = {about: chosen[about] for _, about in first} or tasks(kind.common(words), ENOUGH)
    ours = _built_in(list(chosen.values()), dict(first), pictures)
    if not (first or ours):
        return None
    return {
        "own": _onto_cards(first, ours, colour),
        "deck": _onto_cards(ours, first, colour),
        "words": list(theirs),
    }


def _usable(own: Sequence[OwnWord]) -> tuple[str, ...]:
    """Those that the judges hear as the teacher says them."""
    said = {normalise(entry.word): entry.phones for entry in own}
    usual = {word: lexicon.pronunciations(word, "us")[:1] for word in said if not is_rude(word)}
    return tuple(word for word, first in usual.items() if first and said[word] in (None, first[0]))


def _answers_in(task: Focused, most: int) -> int:
    """Besides the one that is on the card."""
    return len(list(islice(task.answers(familiar.TOP_LEVEL, Random(0)), most + 1))) - 1


def _built_in(tasks: Sequence[Focused], taken: Iterable[str], pictures: bool) -> list[Face]:
    """An even share for each task, a word from each in turn."""
    share, seen = -(-BUILT_IN_WORDS // max(len(tasks), 1)), set(taken)

    def some(task: Focused) -> list[Face]:
        found = (one for one in task.built_in(Random(task.about)) if task.can_ask(one))
        words = list(islice(found, share * (3 if pictures else 1)))
        easy = [one for one in words if task.level_of(one) <= task.level_of(words[0]) + 1]
        pictured = list(filter(familiar.picture, words)) if pictures else []
        ample = next((pool for pool in (pictured, easy) if len(pool) >= WORDS_ON_A_CARD), words)
        return [(word, task.about) for word in ample[:share] if word not in seen]

    by_turns = filter(None, chain(*zip_longest(*map(some, tasks))))
    return list(dict(by_turns).items())


def _onto_cards(faces: list[Face], padding: list[Face], colour: str) -> list[Json]:
    """Words come round again if there are too few."""
    short = -len(faces) % WORDS_ON_A_CARD
    full = [*faces, *islice(cycle(padding + faces), short)]
    sixes = (full[at : at + WORDS_ON_A_CARD] for at in range(0, len(full), WORDS_ON_A_CARD))
    return [
        {"colour": colour, "words": [word for word, _ in six], "about": [one for _, one in six]}
        for six in sixes
    ]
