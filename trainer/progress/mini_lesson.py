"""A five-minute lesson for a small group, built from their own wrong answers."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest
from random import Random

from trainer import words
from trainer.curriculum.reading import blueprints, saying, slots
from trainer.drills import bank, catalogue
from trainer.drills.activity import Examples
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.skills import ERRORS, MADE_UP, RATED
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.errors import Refusal
from trainer.progress.needs import Need, practice_words

_FRESH = 10  # new words, beside one for each pupil


@dataclass(frozen=True)
class Item:
    word: str
    answer: str  # what the teacher is listening for


@dataclass(frozen=True)
class MiniLessonPart:
    minutes: int
    title: str
    say: str
    items: list[Item]


def steps(need: Need, level: int, rules: WordRules = ANY_WORD) -> list[MiniLessonPart]:
    skill = RATED[need.skill]
    if not need.has_drill:
        missed, fresh = _to_read(need, rules)
    elif examples := catalogue.DRILLS[skill.drill].examples:
        missed, fresh = _from_examples(need, level, examples, rules)
    else:
        missed, fresh = _from_questions(need, level, skill.drill, rules)
    pool, task = missed[:6] + fresh, skill.task
    shown, together, alone = pool[:2], pool[2:6], pool[6:][: max(4, len(need.struggles))]
    idea = " ".join([skill.idea, *(ERRORS[kind].remedy for kind in need.errors)]).strip()
    return [
        MiniLessonPart(1, "Explain", idea, []),
        MiniLessonPart(1, "Show", f"Watch me first. I take a word, and I {task}.", shown),
        MiniLessonPart(
            2, "Do it together", f"Now with me. Repeat each word, and {task}.", together
        ),
        MiniLessonPart(
            1, "Check", f"New words, one each, on your own. Take your word, and {task}.", alone
        ),
    ]


def _from_examples(
    need: Need, level: int, examples: Examples, rules: WordRules
) -> tuple[list[Item], list[Item]]:
    """Their missed words; and others with the sounds or affixes that they missed, in turn."""

    def explained(found: Iterable[str]) -> Iterator[Item]:
        return (Item(word, text) for word in found if (text := examples.answer(need.skill, word)))

    chance, missed = Random(need.skill), practice_words(need)
    focuses = list(dict.fromkeys([*need.focuses, *(miss.focus for miss in need.misses)]))[:4]
    pools = [examples.words_with(need.skill, focus, level) for focus in focuses]
    pools = [pool for pool in pools if pool] or [list(bank.known(level))]
    in_turn = chain.from_iterable(zip_longest(*(chance.sample(p, len(p)) for p in pools)))
    fresh = (w for w in dict.fromkeys(in_turn) if w and w not in missed and words.is_word(w))
    return list(explained(missed)), list(
        islice(explained(filter(rules.plays, fresh)), _FRESH + len(need.struggles))
    )


def _to_read(need: Need, rules: WordRules) -> tuple[list[Item], list[Item]]:
    """The words that they misread; and real ones with the same spellings, in turn."""
    plain = replace(rules, taught="", country=rules.country or "us")

    def explained(one: slots.Item) -> Item:
        sounds = saying.sounded_out(one, plain.country)
        return Item(one.word, f"{sounds} (made up; {saying.hint(one)})" if one.made_up else sounds)

    missed = [slots.Item(miss.word, miss.form == MADE_UP, miss.focus) for miss in need.misses]
    focuses = list(dict.fromkeys([*need.focuses, *(miss.focus for miss in missed)]))[:4]
    known = {one.word for one in missed}
    pools = [blueprints.words_with(focus, plain) for focus in focuses]
    in_turn = (one for one in chain.from_iterable(zip_longest(*pools)) if one)
    fresh = {one.word: one for one in in_turn if one.word not in known}.values()
    return [*map(explained, missed)], [*map(explained, fresh)][: _FRESH + len(need.struggles)]


def _from_questions(
    need: Need, level: int, drill: str, rules: WordRules
) -> tuple[list[Item], list[Item]]:
    """The same, with the reasons that the drill's own questions give for their answers."""
    chance, missed = Random(need.skill), practice_words(need)
    items: dict[str, Item] = {}
    for word in [*missed, *[""] * (_FRESH + len(need.struggles))]:
        request = QuestionRequest(skill=need.skill, word=word, avoid={*missed, *items} - {word})
        with suppress(Refusal):  # the drill has run out of words
            made = catalogue.make_question(drill, Learner(level, word_rules=rules), chance, request)
            items[made.word] = Item(made.word, (made.why or made.solution).replace("**", ""))
    theirs = [item for item in items.values() if item.word in missed]
    return theirs, [item for item in items.values() if item.word not in missed]
