"""Think of any word that matches. A pupil who does not type picks one instead."""

from dataclasses import replace
from functools import partial

from trainer.activities.sounds import picking
from trainer.activities.sounds.reasons import compare, has_sound, next_step
from trainer.activities.sounds.target import choose
from trainer.drills import bank, typed
from trainer.drills.forms import Brief, Mark
from trainer.drills.meant import meant_for_edge, with_spelling
from trainer.drills.question import Answer, Hint, Question
from trainer.errors import Refusal
from trainer.words import familiar

_PLENTY = 10  # words with the sound, so that a minute does not run dry


def make(brief: Brief) -> Question | None:
    target = choose(brief, fewest=_PLENTY)
    if not brief.learner.types or brief.level == 1:
        return picking.match_among(target)
    if not target:
        return None
    easy = replace(target, vocabulary=2, pictured=True).matches(1, brief.used)
    found = easy or replace(target, vocabulary=5, pictured=False).matches(1, brief.used)
    if not found:
        return None
    example, half = found[0], (len(found[0]) + 1) // 2
    begun = f"{example[:half]}…" if target.edge == "begin" else f"…{example[-half:]}"
    picture = "" if brief.learner.word_rules.older else familiar.picture(example)
    shown = f"{picture} **{begun}**".strip()
    hints = (
        Hint(f"{has_sound(target.word, target.edge, target.sound)}."),
        Hint(f"Here is one: {shown} ({len(example)} letters)"),
    )
    ask = f"Type a word that **{target.verb}** with the same sound."
    why = target.compare(example).reason
    return replace(picking.about(target, ask), kind="type", hints=hints, solution=example, why=why)


def judge(question: Question, answer: Answer) -> Mark:
    given = typed.one_word(str(answer))
    edge, accent, rules = question.edge, question.accent, question.word_rules
    like = question.stand_in or question.word
    fits = partial(bank.same_sound, like, edge=edge, accent=accent, unit="sound")
    word = meant_for_edge(given, question.word, edge, fits, rules, question.meant, accent)
    spelling = "" if word == given else word
    if word in question.used:
        raise Refusal(f"You have had “{word}” already. Think of a new one.")
    asked, edge = question.word, question.edge
    mark = compare(asked, question.stand_in, word, edge, question.accent, "sound", printed=True)
    reason = with_spelling(mark.reason, given, word)
    if not mark.correct:
        reason += f" {next_step(asked, edge, question.focus, typed=True)}"
    return replace(mark, answer=given, reason=reason, spelling=spelling)
