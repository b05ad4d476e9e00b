"""From the word to the way its reversed spelling is said."""

from dataclasses import replace

from trainer.activities.reversal.choosing import choose
from trainer.drills import judges, pieces
from trainer.drills.backwards_judges import reading_error
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Piece, Question
from trainer.words import fitness, lexicon, reversal, sounds

_MOST_TILES = 11
_SPARE_SOUNDS = ("M", "L", "V", "B", "N", "D", "SH")
_SLIPS = {
    "not_reversed": "That is the word forwards. Start from its last letter.",
    "order": "Those sounds are out of order. Go back one letter at a time.",
    "missing_sound": "That one leaves a sound out.",
    "other": "That one has a wrong sound in it. Go back one letter at a time.",
}


def _about(brief: Brief, word: str, ask: str) -> Question:
    back = pieces.backwards(brief, word)
    hints = [Hint(f"Start with the last letter, **{word[-1]}**, and work back.")]
    why = "That is how it sounds from its last letter to its first."
    if pieces.sees_backwards(brief.learner):
        hints.append(Hint(f"Backwards it is spelt **{back.spelling}**. Read that."))
        why = f"Backwards, {word} is {back.spelling}. Say **{back.respelling}**."
    return Question(
        "pick",
        "say_backwards",
        word,
        ask,
        (pieces.word_piece(brief, word, pictured=True),),
        pieces.word_ending(brief, word, turns=True),
        tuple(hints),
        solution=back.respelling,
        why=why,
    )


def pick(brief: Brief) -> Question | None:
    if not (word := choose(brief)):
        return None
    readings, right = judges.reading_options(word, brief.chance, 3 if brief.level < 5 else 4)
    if len(readings) < 3:
        return None
    back, options = pieces.backwards(brief, word), []
    for place, reading in enumerate(readings):
        said = back if place == right else reading
        printed = pieces.reads_backwards(brief.learner)
        option = Piece(said.respelling, said.phones, printed=printed, backwards=True)
        if place != right:
            error = reading_error(reversal.judge_reading(word, reading.phones).kind)
            if error == "not_reversed" and reading.phones not in lexicon.pronunciations(word):
                error = "order"
            option = pieces.as_wrong(option, _SLIPS.get(error, _SLIPS["other"]), error)
        options.append(option)
    question = _about(brief, word, "How do you say it **backwards**?")
    hints = question.hints + pieces.strike_one(len(options), right, brief.chance)
    return replace(question, options=tuple(options), right=(right,), hints=hints)


def build(brief: Brief) -> Question | None:
    if not (word := choose(brief, easier=1)):
        return None
    back = pieces.backwards(brief, word)
    phones = back.phones
    unused = [sound for sound in _SPARE_SOUNDS if sound not in phones]
    spare = brief.chance.sample(unused, min(len(unused), brief.level // 2))
    broad = "ah" in back.respelling.lower()
    needed = [_sound_tile(phone, broad) for phone in phones]
    dealt = pieces.jumbled(needed, [_sound_tile(phone) for phone in spare], brief.chance)
    if not dealt or len(dealt[0]) > _MOST_TILES:
        return None
    tiles, right = dealt
    row = tuple(tile.phones[0] for tile in tiles)
    if fitness.sounds_rude(row) or reversal.judge_reading(word, row):
        return None
    question = _about(brief, word, "Build how it sounds **backwards**.")
    opening = " ".join(tile.text for tile in needed[:2])
    hint = Hint(f"Use {len(needed)} tiles. Begin with **{opening}**.")
    return replace(
        question, kind="tiles", options=tiles, right=right, hints=(*question.hints, hint)
    )


def _sound_tile(phone: str, broad: bool = False) -> Piece:
    """Written as the respelling writes it: AA is the o of hot, or if `broad` the ah of spa."""
    written = {"AH": "uh", "AA": "ah" if broad else "o"}.get(phone[:2])
    return Piece(written or sounds.label(phone).strip("/"), (phone,))


def judge_tiles(question: Question, answer: Answer) -> Mark:
    phones = tuple(question.options[int(place)].phones[0] for place in answer)
    verdict = judges.say_backwards(question.word, phones)
    if verdict.correct:
        return Mark(True, question.why, verdict.answer)
    return Mark(False, _SLIPS.get(verdict.error, _SLIPS["other"]), verdict.answer, verdict.error)


def aloud(brief: Brief) -> Question | None:
    """The model reading is the second piece shown, and is kept back until the pupil has tried."""
    if not (word := choose(brief)):
        return None
    question = _about(brief, word, "Say it **backwards**, out loud.")
    model = pieces.backwards_piece(brief, word, printed=pieces.reads_backwards(brief.learner))
    not_yet = pieces.as_wrong(Piece("not yet", picture="🔁"), "Good try. It gets easier each time.")
    return replace(
        question,
        kind="self",
        shown=(*question.shown, model),
        options=(Piece("I said that", picture="👍"), not_yet),
        right=(0,),
    )
