"""'Everyone answers': the class has one card at a time, and then sees the words it found."""

import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer.drills import judges, wording
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.games.core import Json
from trainer.games.whew.settings import Settings
from trainer.games.whew.state import EDGES
from trainer.play import backwords_cards, whew_cards
from trainer.play.lesson.lesson_steps import own_words
from trainer.store import Store
from trainer.store.people.pupils import Pupil
from trainer.store.record.attempts import Attempt
from trainer.store.teaching import card_answers, lessons
from trainer.store.teaching.card_answers import CardAnswer
from trainer.store.teaching.lessons import LessonStep
from trainer.words import fitness, sounds

CARDS = 8
WORDS_WANTED = {"backwords": 1, "whew": 5}
MISSES_ALLOWED = {"backwords": 2, "whew": 4}


def with_cards(store: Store, step: LessonStep, chance: Random) -> LessonStep:
    """Her own words come first, as they do at a table."""
    options, own = step.details.get("options", {}), own_words(store, step)
    if step.subject == "backwords":
        cards = _backwords_cards(backwords_cards.cards_for(options, own), chance)
    else:
        cards = _whew_cards(whew_cards.cards_for(options, own), options, chance)
        hers = {entry.word for entry in own}
        cards.sort(key=lambda card: card["word"] not in hers)
    once = {card["word"]: card for card in cards}
    return replace(step, details=step.details | {"cards": list(once.values())[:CARDS]})


def _backwords_cards(deck: Json, chance: Random) -> list[Json]:
    firsts, own = [card[0] for card in deck["words"]], deck["own_cards"]
    cards = [*chance.sample(firsts[:own], own), *chance.sample(firsts[own:], len(firsts) - own)]
    return [card for card in cards if card["word"] != card["spelling"]]  # it would answer itself


def _whew_cards(deck: Json, options: Json, chance: Random) -> list[Json]:
    settings = Settings(onset=bool(options.get("onset")), rhyme=bool(options.get("rhyme")))
    colours = [one for one in EDGES if one == options.get("card_choice")] or list(EDGES)
    cards = [
        {"word": word, "edge": EDGES[card["colour"]], "unit": settings.unit(card["colour"])}
        for card in (*deck["own"], *deck["deck"])
        if card["colour"] in colours
        for word in card["words"]
    ]
    return chance.sample(cards, len(cards))


def card_of(step: LessonStep) -> Json:
    card: Json = step.details["cards"][step.page]
    return card


def on_card(step: LessonStep, answers: Sequence[CardAnswer]) -> list[CardAnswer]:
    return [answer for answer in answers if answer.card == step.page]


def is_done(step: LessonStep, tries: Sequence[CardAnswer]) -> bool:
    """Whether a pupil who has made these tries at the card has no more."""
    marks = Counter(one.correct for one in tries)
    enough = marks[True] >= WORDS_WANTED[step.subject]
    return enough or marks[None] > 0 or marks[False] >= MISSES_ALLOWED[step.subject]


def offer(step: LessonStep, pupil_id: int, tries: Sequence[CardAnswer]) -> tuple[str, ...]:
    """Words for a pupil who taps. Empty when every match has been found."""
    card, seed = card_of(step), f"{step.key}/{step.page}/{pupil_id}"
    if step.subject == "backwords":
        return judges.word_options(card["word"], Random(seed))[0]
    found = [one.word for one in tries if one.correct]
    chance = Random(f"{seed}/{len(found)}")
    try:
        return judges.match_options(card["word"], card["edge"], chance, 4, found, card["unit"])[0]
    except Refusal:
        return ()


def ticket(step: LessonStep, tries: Sequence[CardAnswer]) -> str:
    return f"{step.key}/{step.page}/{len(tries)}"


def answer(
    store: Store, pupil: Pupil, spent: str, text: str | None, *, picked: bool, by_ear: bool
) -> Verdict | None:
    """A `text` of None is a pass. None comes back for a second press, or one that came too late."""
    lesson = lessons.running(store, pupil.class_id)
    if lesson is None or lesson.step.kind != "everyone" or lesson.step.revealed or lesson.paused:
        return None
    step = lesson.step
    tries = on_card(step, card_answers.of_step(store, step, pupil.id))
    if spent != ticket(step, tries) or is_done(step, tries):
        return None
    verdict = _judge(step, text)
    word = verdict.spelling or verdict.answer
    if word in [one.word for one in tries]:
        raise Refusal("You have tried that one. Think of another.")
    if picked:
        offered = offer(step, pupil.id, tries)
        verdict = replace(verdict, choices=len(offered), options=wording.options(offered))
    if step.subject == "backwords":
        verdict = replace(verdict, form="name_by_ear" if by_ear else "name_by_eye")
    attempt = Attempt.of(
        replace(verdict, question=_question(step, by_ear)),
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
    return verdict if stored else None


def _question(step: LessonStep, by_ear: bool) -> str:
    card = card_of(step)
    if step.subject == "backwords":
        spelling, respelling, clue = card["spelling"], card["respelling"], card["clue"]
        return wording.of_backwards_card(spelling, respelling, clue, by_ear=by_ear)
    return wording.of_sound_card(card["word"], card["edge"], card["unit"])


def _judge(step: LessonStep, text: str | None) -> Verdict:
    card = card_of(step)
    if step.subject == "backwords":
        if text is None:
            return judges.told("name_the_word", card["word"], None)
        return judges.name_the_word(card["word"], text)
    if text is None:
        form = "rhyme" if card["unit"] == "rhyme" else "match_sound"
        return judges.told(form, card["word"], None, edge=card["edge"])
    return judges.match_sound(card["word"], card["edge"], text, unit=card["unit"])


def words_found(step: LessonStep, answers: Sequence[CardAnswer]) -> list[tuple[str, int]]:
    """Right answers only, each with how many found it, the commonest first."""
    struck = step.details.get("struck", ())
    found = Counter(one.word for one in on_card(step, answers) if one.correct)
    fit = [(w, n) for w, n in found.items() if w and w not in struck and not fitness.is_rude(w)]
    return sorted(fit, key=lambda one: (-one[1], one[0]))


def marked(word: str, card: Json) -> str:
    """The word, with stars round the letters of the sound that the card is about."""
    letters = sounds.edge_letters(word, card["edge"]) if card["unit"] == "sound" else ""
    if letters and card["edge"] == "begin" and word.startswith(letters):
        return f"**{letters}**{word.removeprefix(letters)}"
    if letters and card["edge"] == "end" and word.endswith(letters):
        return f"{word.removesuffix(letters)}**{letters}**"
    return word
