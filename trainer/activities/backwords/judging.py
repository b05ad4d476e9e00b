"""Turning what a seat asks to do into an action that carries its verdict."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from trainer.activities.backwords import exam, flow, race, story
from trainer.activities.backwords.state import Position, Reading, Word
from trainer.drills import judges, naming_feedback, wording
from trainer.drills.verdict import Verdict
from trainer.games.core import Action, Answer, IllegalMove, Json, Judge, Judged, Move
from trainer.words.spelling import normalise

CALL = "BACKWORDS"
CALL_SPELLINGS = ("backwords", "backwards")
PLAIN_DATA = {"move": "direction", "give": "to"}
Finding = tuple[Json, tuple[Answer, ...]]


def judge(state: Position, move: Move, at: float) -> Judged:
    flow.check_allowed(state, move.kind, move.seat, move.member)
    if move.data.get("question", state.question) != state.question:
        raise IllegalMove("That was for the last word. Here is the next one.")
    if move.kind == "guess" and _is_call(state, move.data.get("text")):
        move = replace(move, kind="call")
    if move.kind in ("guess", "pick", "call"):
        race.check_in_time(state, move.seat, max(at, state.now))
    data, answers = JUDGES.get(move.kind, _plain)(state, move)
    action = Action(move.kind, move.seat, at, move.member, data)
    flow.apply(state, action)
    return Judged(action, () if state.settings.guided else answers)


def overrule(action: Action, correct: bool, given: str) -> Action:
    if "correct" not in action.data:
        raise IllegalMove("That move was not an answer, so it has no verdict to change.")
    return replace(action, data={**action.data, "correct": correct})


def _plain(state: Position, move: Move) -> Finding:
    key = PLAIN_DATA.get(move.kind)
    return ({key: move.data.get(key)} if key else {}), ()


def _is_call(state: Position, text: object) -> bool:
    typed = text.strip(" \t\n!.").lower() if isinstance(text, str) else ""
    return typed in CALL_SPELLINGS and typed != _race_word(state).word


def _race_word(state: Position) -> Word:
    return state.word_in(race.current(state))


def _form(state: Position, seat: int) -> str:
    return "name_by_eye" if race.sees_letters(state, seat) else "name_by_ear"


def _named(
    state: Position, seat: int, member: int | None, verdict: Verdict, by: Judge = "program"
) -> Answer:
    if state.seats[seat].members == 1:
        member = 0
    elif state.settings.one_screen:
        member = None
    word, by_ear = _race_word(state), not race.sees_letters(state, seat)
    asked = wording.of_backwards_card(word.spelling, word.respelling, word.clue, by_ear=by_ear)
    verdict = replace(verdict, form=_form(state, seat), question=asked)
    return Answer(seat, member, verdict, by, by_ear)


def _heard(state: Position, seat: int) -> tuple[str, ...]:
    return () if race.sees_letters(state, seat) else _race_word(state).phones


def _guess(state: Position, move: Move) -> Finding:
    word, text = _race_word(state), move.data.get("text")
    typed = text if isinstance(text, str) else ""
    verdict = judges.name_the_word(word.word, typed, _heard(state, move.seat))
    return _weigh(state, move, verdict, {})


def _pick(state: Position, move: Move) -> Finding:
    word = _race_word(state)
    option = _option(move, len(word.options))
    if any(who == move.seat and tried == option for who, _, tried in race.current(state).wrong):
        raise IllegalMove("You have tried that one. Pick another.")
    given = word.options[option]
    verdict = judges.told(_form(state, move.seat), word.word, given == word.word, given)
    if not verdict.correct:  # the race goes on, so the reason must not give the word away
        reason, _ = naming_feedback.after_naming(word.word, given, _heard(state, move.seat))
        verdict = replace(verdict, reason=f"It is not {given}. {reason}")
    verdict = judges.as_tapped(verdict, word.options)
    return _weigh(state, move, verdict, {"option": option})


def _weigh(state: Position, move: Move, verdict: Verdict, data: Json) -> Finding:
    if verdict.correct and _race_word(state).palindrome:
        reason = "So close! That word is the same both ways, so there is something else to call."
        verdict, data = replace(verdict, correct=None, reason=reason), {**data, "named": True}
    answer = _named(state, move.seat, move.member, verdict)
    return {**data, "correct": bool(verdict.correct)}, (answer,)


def _call_verdict(state: Position, seat: int) -> Verdict:
    word = _race_word(state)
    verdict = judges.told(_form(state, seat), word.word, word.palindrome, CALL)
    if word.palindrome:
        return replace(verdict, reason=f"Yes! **{word.word}** is the same both ways.")
    return replace(verdict, reason=story.SENTENCES["false_call"])


def _call(state: Position, move: Move) -> Finding:
    verdict = _call_verdict(state, move.seat)
    return {"correct": bool(verdict.correct)}, (_named(state, move.seat, move.member, verdict),)


def _award(state: Position, move: Move) -> Finding:
    word, seats = _race_word(state), race.callers(state, move.data.get("seats"))
    said = CALL if word.palindrome else word.word
    answers = tuple(
        _named(state, s, None, judges.told(_form(state, s), word.word, True, said), "classmate")
        for s in seats
    )
    return {"seats": list(seats), "correct": True}, answers


def _rule_out(state: Position, move: Move) -> Finding:
    seats = race.callers(state, move.data.get("seats"))
    answers = tuple(_named(state, s, None, _call_verdict(state, s), "classmate") for s in seats)
    return {"seats": list(seats)}, answers


def _choose_tester(state: Position, move: Move) -> Finding:
    """The options go into the action, so that a replay never needs the reading rules."""
    chance = Random(f"{state.seed}/readings/{state.turns}")
    hand = exam.trade(state, move.seat).hands[move.seat]
    offered = [
        [{"respelling": one.respelling, "phones": list(one.phones)} for one in options]
        for options in (_readings(state.decks.exams[card], chance) for card in hand)
    ]
    return {"tester": move.data.get("tester"), "readings": offered}, ()


def _readings(word: Word, chance: Random) -> list[Reading]:
    options, right = judges.reading_options(word.word, chance)
    printed = Reading(word.respelling, word.phones)
    readings = [Reading(option.respelling, tuple(option.phones)) for option in options]
    readings[right] = printed
    return list(dict.fromkeys(readings))


def _tested(state: Position, verdict: Verdict, by: Judge) -> tuple[Answer, ...]:
    seat = exam.current(state).seat
    verdict = replace(verdict, form="exam", question=wording.of_exam_card(verdict.word))
    return (Answer(seat, _member_due(state), verdict, by),)


def _member_due(state: Position) -> int:
    seat = exam.current(state).seat
    return state.next_member[seat] % state.seats[seat].members


def _answer(state: Position, move: Move) -> Finding:
    now, options = exam.current(state), exam.readings(state)
    if move.member != _member_due(state) and not state.settings.one_screen:
        raise IllegalMove("This word is for your teammate.")
    word = state.word_on(now)
    if isinstance(move.data.get("text"), str):
        verdict = _written(word, move.data["text"])
        return {"correct": bool(verdict.correct)}, _tested(state, verdict, "program")
    option = _option(move, len(options))
    if any(tried == option for _, tried in now.wrong):
        raise IllegalMove("You have tried that one. Pick another.")
    picked = options[option]
    correct = picked.phones == word.phones
    verdict = judges.say_backwards(word.word, picked.phones)
    if bool(verdict.correct) != correct:  # the teacher's own reading is the one on the card
        verdict = judges.told("exam", word.word, correct, saying=True)
    offered = [one.respelling for one in options]
    verdict = judges.as_tapped(replace(verdict, answer=picked.respelling), offered)
    return {"option": option, "correct": correct}, _tested(state, verdict, "program")


def _written(word: Word, text: str) -> Verdict:
    """A reading that is written down: its letters from last to first, or how they sound."""
    if normalise(text) in (word.spelling, normalise(word.respelling)):
        return judges.told("exam", word.word, True, normalise(text), saying=True)
    return judges.say_backwards(word.word, text)


def _mark(state: Position, move: Move) -> Finding:
    correct = move.data.get("correct")
    if not isinstance(correct, bool):
        raise IllegalMove("Say whether that reading was right.")
    verdict = judges.told("exam", state.word_on(exam.current(state)).word, correct, saying=True)
    return {"correct": correct}, _tested(state, verdict, "classmate")


def _skip(state: Position, move: Move) -> Finding:
    if move.data.get("unrecorded"):
        return ({"leaves": True} if move.data.get("leaves") else {}), ()
    verdict = judges.told("exam", state.word_on(exam.current(state)).word, None, saying=True)
    return {}, _tested(state, verdict, "classmate" if exam.tester_judges(state) else "program")


def _option(move: Move, count: int) -> int:
    option = move.data.get("option")
    if type(option) is not int or option not in range(count):
        raise IllegalMove("Tap one of the choices.")
    return option


JUDGES: dict[str, Callable[[Position, Move], Finding]] = {
    "guess": _guess,
    "pick": _pick,
    "call": _call,
    "award": _award,
    "rule_out": _rule_out,
    "choose_tester": _choose_tester,
    "answer": _answer,
    "mark": _mark,
    "skip": _skip,
}
