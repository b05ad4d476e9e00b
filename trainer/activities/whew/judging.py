"""Turns what a seat asks to do into an action and its verdict, with the drills' judges."""

from dataclasses import replace
from itertools import islice
from random import Random

from trainer.activities.whew.as_said import match_as_said
from trainer.activities.whew.moves import answers_by, offer, require, voters
from trainer.activities.whew.rules import apply
from trainer.activities.whew.state import EDGES, WhewState
from trainer.activities.whew.vocabulary import pictured_matches, pictured_misses, some_matches
from trainer.drills import judges, wording
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.games.core import (
    TEACHER,
    Action,
    Answer,
    IllegalMove,
    Json,
    Judge,
    Judged,
    Move,
    roll_die,
)
from trainer.words import word_edges
from trainer.words.familiar import EASY_LEVEL
from trainer.words.spelling import normalise

KEPT_FROM_A_MOVE = {"choose": "colour", "pass": "silent", "vote": "agree", "confirm": "heard"}
OFFERS_TO_MIX = 8
SPARE_MATCHES = 20


def judge(state: WhewState, move: Move, at: float) -> Judged:
    if (move.kind, move.seat) == ("allow", TEACHER):
        judged = Judged(Action("allow", None, at))
    elif move.kind == "ask_which_word":
        judged = _ask_which_word(state, move, at)
    else:
        require(state, move.kind, move.seat, move.member, at)
        if move.data.get("turn", state.round.turn) != state.round.turn:
            raise IllegalMove("The pencil has moved on.")
        answering = move.kind in ("word", "pick", "practise")
        judged = _judge_word(state, move, at) if answering else _judge_other(state, move, at)
    apply(state, judged.action)  # whatever the rules refuse leaves no record
    recorded = (
        _as_asked(state, answer) for answer in judged.answers if answer.seat in state.pupils
    )
    return Judged(judged.action, tuple(recorded))


def _as_asked(state: WhewState, answer: Answer) -> Answer:
    now = state.round
    asked = wording.of_sound_card(now.word, EDGES[now.colour], state.settings.unit(now.colour))
    return replace(answer, verdict=replace(answer.verdict, question=asked))


def overrule(action: Action, correct: bool, given: str) -> Action:
    data = {"word": normalise(given)} if correct else {}
    if action.kind in ("word", "miss"):
        return replace(action, kind="word" if correct else "miss", data=data)
    if action.kind == "practise":
        return replace(action, data=data)
    if action.kind == "confirm":
        return replace(action, data={"heard": "match" if correct else "no_match"})
    raise IllegalMove("That move was not an answer, so it has no verdict to change.")


def _ask_which_word(state: WhewState, move: Move, at: float) -> Judged:
    """For a word that raised `DidYouMean`. The log has the choices, and not what was typed."""
    try:
        judge(state, replace(move, kind="word"), at)
    except judges.DidYouMean as doubt:
        return Judged(Action(move.kind, move.seat, at, move.member, {"choices": [*doubt.choices]}))
    raise IllegalMove("There is no doubt about that word.")


def _judge_other(state: WhewState, move: Move, at: float) -> Judged:
    kept = KEPT_FROM_A_MOVE.get(move.kind)
    data = {kept: move.data[kept]} if kept and kept in move.data else {}
    if move.kind == "roll" and state.phase == "open" and state.pupils:
        data = _words_to_pick_from(state)
    action = Action(move.kind, move.seat, at, move.member, data)
    holder = state.round.holder
    if move.kind == "pass" and not data.get("silent"):
        return Judged(action, (Answer(holder, move.member, _told(state, None)),))
    if move.kind == "confirm" and data.get("heard") != "used":
        verdict = _told(state, data.get("heard") == "match")
        return Judged(action, (Answer(holder, state.member(holder), verdict, "classmate", True),))
    return Judged(action)


def _judge_word(state: WhewState, move: Move, at: float) -> Judged:
    now, practising = state.round, move.kind == "practise"
    text = move.data.get("text", "")
    if not isinstance(text, str):
        raise Refusal("Type one word.")
    options = offer(state, move.seat)
    if answers_by(state, move.seat) != "type" and text not in options:
        raise IllegalMove("Pick one of the words on the screen.")
    used = now.practised(move.seat) if practising else now.used
    word = normalise(text)
    answers: tuple[Answer, ...] = ()
    correct = True
    if word not in used:
        verdict, judged_by = _verdict(state, move, text)
        if options:
            verdict = judges.as_tapped(replace(verdict, form=_pick_form(state)), options)
        correct, word = bool(verdict.correct), verdict.spelling or verdict.answer
        answers = (Answer(move.seat, move.member, verdict, judged_by),)
    if correct and word in used:
        if practising:
            raise IllegalMove(f"You have “{word}” already. Think of a new word.")
        answers = ()  # a repeat shows nothing about the sound, either way
    kind = "practise" if practising else "word" if correct else "miss"
    data = {"word": word} if correct else {}
    return Judged(Action(kind, move.seat, at, move.member, data), answers)


def _verdict(state: WhewState, move: Move, text: str) -> tuple[Verdict, Judge]:
    now, words, chosen = state.round, state.settings.words, str(move.data.get("meant", ""))
    edge, unit = EDGES[now.colour], state.settings.unit(now.colour)
    if answers_by(state, move.seat) != "type" or move.seat not in state.pupils:
        chosen = text  # nobody spelt it
    try:
        return match_as_said(now.said, edge, unit, text, words, chosen), "program"
    except judges.UnknownWord as unknown:
        granted_by = now.appeal.granted_by if now.appeal else ""
        if move.data.get("agreed") and state.settings.one_screen and voters(state):
            granted_by = "classmate"
        if move.kind != "word" or not granted_by:
            raise
        return _told(state, True, unknown.word), granted_by


def _told(state: WhewState, correct: bool | None, answer: str = "") -> Verdict:
    now = state.round
    form = "rhyme" if state.settings.unit(now.colour) == "rhyme" else "match_sound"
    verdict = judges.told(form, now.word, correct, answer, edge=EDGES[now.colour])
    if answer:  # a word that the table has accepted
        verdict = replace(verdict, reason=f"Yes! **{answer}** counts.")
    if now.said.like == now.word or form == "rhyme":
        return verdict
    return replace(verdict, focus=min(word_edges.edge_sounds(now.said.like, EDGES[now.colour])))


def _pick_form(state: WhewState) -> str:
    return "rhyme" if state.settings.unit(state.round.colour) == "rhyme" else "pick_match"


def _words_to_pick_from(state: WhewState) -> Json:
    """Frozen into the opener's roll, so that a replay offers the same words."""
    now = replace(state.round, face=roll_die(state.seed, state.rolls))
    edge, unit = EDGES[now.colour], state.settings.unit(now.colour)
    chance = Random(f"{state.seed}/words/{now.number}")
    like, accent, rules = now.said.like, state.settings.words.accent, state.settings.words.rules
    if state.settings.pictures and (pictured := pictured_matches(like, edge, unit, rules)):
        return {"matches": pictured, "decoys": pictured_misses(like, edge, unit, chance, rules)}
    matches: list[str] = []
    decoys: list[str] = []
    for _ in range(OFFERS_TO_MIX):
        try:
            words, right = judges.match_options(
                like, edge, chance, used=matches, unit=unit, accent=accent, rules=rules
            )
        except Refusal:
            break  # few words match this one
        matches.append(words[right])
        decoys += [word for word in words if word != words[right] and word not in decoys]
    matches += islice(some_matches(like, edge, unit, EASY_LEVEL, chance, rules), SPARE_MATCHES)
    return {
        "matches": list(dict.fromkeys(matches)),
        "decoys": [one for one in decoys if one != now.word],
    }
