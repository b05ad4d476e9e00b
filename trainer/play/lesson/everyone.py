"""'Everyone answers': the class has one card at a time, and then sees the words it found."""

import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer.drills import judges
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.games.class_words import ClassWords
from trainer.games.core import Json
from trainer.games.game import EveryoneAnswers
from trainer.games.registry import game_named
from trainer.play.lesson.lesson_steps import own_words
from trainer.play.rewards import earning
from trainer.play.week import lists
from trainer.store import Store
from trainer.store.people import pupils
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pupils import Pupil
from trainer.store.record.attempts import Attempt
from trainer.store.teaching import card_answers, lessons
from trainer.store.teaching.card_answers import CardAnswer
from trainer.store.teaching.lessons import LessonStep
from trainer.words import fitness

CARDS = 8


def way_of(step: LessonStep) -> EveryoneAnswers:
    game = game_named(step.subject)
    if game.everyone is None:
        raise Refusal(f"{game.title} is played at tables, not by everyone at once.")
    return game.everyone


def with_cards(
    store: Store, step: LessonStep, chance: Random, school_class: SchoolClass
) -> LessonStep:
    settings = school_class.settings
    words = ClassWords(settings.accent, settings.word_rules)
    options = step.details.get("options", {}) | words.to_json()
    own = own_words(store, step, school_class.id) or lists.for_games(
        store, pupils.of_class(store, school_class.id)
    )
    cards = way_of(step).cards(options, own, chance)
    once = {card["word"]: card for card in cards}
    return replace(step, details=step.details | {"cards": list(once.values())[:CARDS]})


def card_of(step: LessonStep) -> Json:
    card: Json = step.details["cards"][step.page]
    return card


def on_card(step: LessonStep, answers: Sequence[CardAnswer]) -> list[CardAnswer]:
    return [answer for answer in answers if answer.card == step.page]


def is_done(step: LessonStep, tries: Sequence[CardAnswer]) -> bool:
    """Whether a pupil who has made these tries at the card has no more."""
    marks, way = Counter(one.correct for one in tries), way_of(step)
    enough = marks[True] >= way.words_wanted
    return enough or marks[None] > 0 or marks[False] >= way.misses_allowed


def offer(step: LessonStep, pupil_id: int, tries: Sequence[CardAnswer]) -> tuple[str, ...]:
    """Words for a pupil who taps. Empty when every match has been found."""
    found = [one.word for one in tries if one.correct]
    return way_of(step).offer(card_of(step), found, f"{step.key}/{step.page}/{pupil_id}")


def ticket(step: LessonStep, tries: Sequence[CardAnswer]) -> str:
    return f"{step.key}/{step.page}/{len(tries)}"


def answer(
    store: Store,
    pupil: Pupil,
    spent: str,
    text: str | None,
    *,
    picked: bool,
    by_ear: bool,
    meant: str = "",
) -> Verdict | None:
    """A `text` of None is a pass. None comes back for a second press, or one that came too late."""
    lesson = lessons.running(store, pupil.class_id)
    if lesson is None or lesson.step.kind != "everyone" or lesson.step.revealed or lesson.paused:
        return None
    step = lesson.step
    tries = on_card(step, card_answers.of_step(store, step, pupil.id))
    if spent != ticket(step, tries) or is_done(step, tries):
        return None
    verdict = way_of(step).judge(card_of(step), text, by_ear, meant)
    word = verdict.spelling or verdict.answer
    if word in [one.word for one in tries]:
        raise Refusal("You have tried that one. Think of another.")
    if picked:
        verdict = judges.as_tapped(verdict, offer(step, pupil.id, tries))
    attempt = Attempt.of(
        verdict,
        uuid.uuid4().hex,  # the try's number is what keeps a second press out
        pupil.id,
        step.subject,
        by_ear=by_ear,
        retry=bool(tries) and tries[-1].correct is False,
    )
    with store.write():
        # Judging takes a moment, in which the teacher may have shown the answer.
        now = lessons.running(store, pupil.class_id, lock=True)
        still_open = now and (now.step.key, now.step.page, now.step.revealed) == (
            step.key,
            step.page,
            False,
        )
        number = tries[-1].number + 1 if tries else 0
        stored = still_open and card_answers.add(store, lesson, number, word, attempt)
        if stored:
            earning.for_cards(store, pupil.id, step)
    return verdict if stored else None


def words_found(step: LessonStep, answers: Sequence[CardAnswer]) -> list[tuple[str, int]]:
    """Right answers only, each with how many found it, the commonest first."""
    struck = step.details.get("struck", ())
    found = Counter(one.word for one in on_card(step, answers) if one.correct)
    fit = [(w, n) for w, n in found.items() if w and w not in struck and not fitness.is_rude(w)]
    return sorted(fit, key=lambda one: (-one[1], one[0]))
