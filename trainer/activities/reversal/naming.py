"""From the backwards word, seen or heard, to the word."""

from dataclasses import replace

from trainer.activities.reversal.choosing import choose, wants_pictures
from trainer.drills import judges, naming_feedback, pieces
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Question
from trainer.words import familiar
from trainer.words.phones import Phones


def by_eye(brief: Brief) -> Question | None:
    return _name(brief, printed=True)


def by_ear(brief: Brief) -> Question | None:
    return _name(brief, printed=False)


def _name(brief: Brief, printed: bool) -> Question | None:
    if not (word := choose(brief, easier=0 if printed else 1)):
        return None
    clue = brief.clue_for(word)
    # By ear, a spelling is open to doubt, so only a word with a clue is asked for in writing.
    typed = brief.learner.types and brief.level >= (2 if printed else 4) and (printed or bool(clue))
    typed = typed and (brief.level > 2 or brief.chance.random() < 0.5)
    clue_shown = bool(brief.clue) or (typed and not printed)
    back = pieces.backwards_piece(brief, word, printed)
    clues = [Hint(f"Clue: {clue}")] if clue and not clue_shown else []
    if printed:
        first = "Start at the last letter and work back."
        then = f"The word starts with **{word[0]}**."
    else:
        first = "Say what you hear slowly. Then try it from the other end."
        then = naming_feedback.where_it_starts(word, back.phones, brief.learner.accent)
    hints = [Hint(first), *clues, Hint(then)]
    opening = word[: min(len(word) // 2 + 1, len(word) - 1)]
    question = Question(
        "type",
        "name_backwards",
        word,
        "This word is **backwards**. What is it?"
        if printed
        else "Listen to it **backwards**. What is the word?",
        (back,),
        pieces.word_ending(brief, word, turns=True),
        (*hints, Hint(f"It starts **{opening}…** and has {len(word)} letters.")),
        solution=word,
        why=f"Turn it round and you get **{word}**.",
        clue=clue if clue_shown else "",
    )
    return question if typed else _with_options(brief, question, hints)


def _with_options(brief: Brief, question: Question, hints: list[Hint]) -> Question:
    word = question.word
    pictured = wants_pictures(brief) and bool(familiar.picture(word))
    among = familiar.pictured() if pictured else ()
    found, right = judges.word_options(word, brief.chance, brief.option_count, among)
    printed = pieces.reads(brief.learner)
    options = [pieces.word_piece(brief, option, pictured, printed) for option in found]
    for place, option in enumerate(found):
        if place != right:
            reason, error = naming_feedback.after_naming(
                word, option, _heard(question), brief.learner.accent
            )
            # The options were chosen to be like the word, so a likeness shows nothing of the pupil.
            error = error if error == "not_reversed" else "other"
            options[place] = pieces.as_wrong(options[place], reason, error)
    strike = pieces.strike_one(len(options), right, brief.chance)
    return replace(
        question, kind="pick", options=tuple(options), right=(right,), hints=(*hints, *strike)
    )


def _heard(question: Question) -> Phones:
    """Nothing, if the letters are shown."""
    (back,) = question.shown
    return () if back.printed else back.phones


def judge(question: Question, answer: Answer) -> Mark:
    verdict = judges.name_the_word(question.word, str(answer), _heard(question), question.accent)
    return Mark(
        bool(verdict.correct), verdict.reason, verdict.answer, verdict.error, "", verdict.spelling
    )
