"""From the backwards word, seen or heard, to the word."""

from dataclasses import replace

from trainer.activities.reversal.choosing import choose, wants_pictures
from trainer.drills import judges, pieces
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Question
from trainer.words import familiar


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
    hints = [
        Hint(
            "Start at the last letter and work back." if printed else "Its last sound comes first."
        ),
        *([Hint(f"Clue: {clue}")] if clue and not clue_shown else []),
        Hint(f"The word starts with **{word[0]}**."),
    ]
    question = Question(
        "type",
        "name_backwards",
        word,
        "This word is **backwards**. What is it?"
        if printed
        else "Listen to it **backwards**. What is the word?",
        (pieces.backwards_piece(brief, word, printed),),
        pieces.word_ending(brief, word, turns=True),
        (*hints, Hint(f"It starts **{word[: len(word) // 2 + 1]}…** and has {len(word)} letters.")),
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
            options[place] = pieces.as_wrong(options[place], *_slip(word, option))
    strike = pieces.strike_one(len(options), right, brief.chance)
    return replace(
        question, kind="pick", options=tuple(options), right=(right,), hints=(*hints, *strike)
    )


def _slip(word: str, picked: str) -> tuple[str, str]:
    if picked == word[::-1]:
        return "That is still backwards. Start from the other end.", "not_reversed"
    if picked[0] == word[-1] != word[0]:
        return f"**{picked[0]}** comes first backwards, so it comes last in the word.", "wrong_end"
    if sorted(picked) == sorted(word):
        return "Those are the right letters, in another order.", "order"
    if picked[0] == word[0]:
        return (
            f"It does start like **{picked[0]}**{picked[1:]}. Now work back through the rest.",
            "other",
        )
    return (
        f"Backwards, **{picked[0]}**{picked[1:]} would end with **{picked[0]}**.",
        "other",
    )


def judge(question: Question, answer: Answer) -> Mark:
    verdict = judges.name_the_word(question.word, str(answer))
    reason = question.why if verdict.correct and not verdict.spelling else verdict.reason
    return Mark(bool(verdict.correct), reason, verdict.answer, verdict.error, "", verdict.spelling)
