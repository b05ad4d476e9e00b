"""From the word to the way its reversed spelling is said."""

from dataclasses import replace

from trainer.activities.reversal.choosing import choose
from trainer.drills import judges, pieces
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Piece, Question
from trainer.drills.reading_feedback import after_reading, how_to_start
from trainer.words import fitness, lexicon, phonics, respelling, reversal

_MOST_TILES = 11
_SPARE_SOUNDS = ("M", "L", "V", "B", "N", "D", "SH")


def _about(brief: Brief, word: str, ask: str) -> Question:
    back = pieces.backwards(brief, word)
    hints = [Hint(f"Start with the last letter, **{word[-1]}**, and work back.")]
    why = "That is how it sounds from its last letter to its first."
    if not pieces.reads(brief.learner):
        hints, why = [Hint(how_to_start(back.phones))], f"That is how {word} is said backwards."
    elif pieces.sees_backwards(brief.learner):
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
    count = 3 if brief.level < 5 else 4
    if not (word := choose(brief, wrong_readings=count - 1)):
        return None
    readings, right = judges.reading_options(word, brief.chance, count)
    if len(readings) < 3:
        return None
    back, options = pieces.backwards(brief, word), []
    for place, reading in enumerate(readings):
        said = back if place == right else _in_accent(brief, word, reading)
        printed = pieces.reads_backwards(brief.learner)
        option = Piece(said.respelling, said.phones, printed=printed, backwards=True)
        if place != right:
            reason, error = after_reading(word, reading.phones, back.phones)
            # Nearly every option has a sound moved or left out, so a guess would show those too.
            option = pieces.as_wrong(option, reason, error if error == "not_reversed" else "other")
        options.append(option)
    question = _about(brief, word, "How do you say it **backwards**?")
    hints = question.hints + pieces.strike_one(len(options), right, brief.chance)
    return replace(question, options=tuple(options), right=(right,), hints=hints)


def _in_accent(brief: Brief, word: str, reading: judges.Reading) -> judges.Reading:
    """The word left forwards is said as the class says it."""
    if reading.phones not in lexicon.pronunciations(word):
        return reading
    phones = pieces.phones_of(brief, word)
    return judges.Reading(respelling.respell(phones), phones)


def build(brief: Brief) -> Question | None:
    if not (word := choose(brief, easier=1)):
        return None
    back = pieces.backwards(brief, word)
    phones = back.phones
    unused = [sound for sound in _SPARE_SOUNDS if sound not in phones]
    spare = brief.chance.sample(unused, min(len(unused), brief.level // 2))
    broad = "ah" in back.respelling.lower()
    following = zip(phones, (*phones[1:], ""), strict=True)
    needed = [_sound_tile(phone, broad or after == "R") for phone, after in following]
    dealt = pieces.jumbled(needed, [_sound_tile(phone) for phone in spare], brief.chance)
    if not dealt or len(dealt[0]) > _MOST_TILES:
        return None
    tiles, right = dealt
    row = tuple(tile.phones[0] for tile in tiles)
    if fitness.sounds_rude(row) or reversal.judge_reading(word, row):
        return None
    question = _about(brief, word, "Build how it sounds **backwards**.")
    opening = " ".join(f"/{tile.text}/" for tile in needed[:2])
    hint = Hint(f"Use {len(needed)} tiles. Begin with **{opening}**.")
    return replace(
        question, kind="tiles", options=tiles, right=right, hints=(*question.hints, hint)
    )


def _sound_tile(phone: str, broad: bool = False) -> Piece:
    """Written as the respelling writes it: AA is the o of hot, or if `broad` the ah of spa."""
    written = {"AH": "uh", "AA": "ah" if broad else "o"}.get(phone[:2])
    return Piece(written or phonics.label(phone).strip("/"), (phone,))


def judge_tiles(question: Question, answer: Answer) -> Mark:
    phones = tuple(question.options[int(place)].phones[0] for place in answer)
    verdict = judges.say_backwards(question.word, phones)
    if verdict.correct:
        return Mark(True, question.why, verdict.answer)
    right = tuple(question.options[place].phones[0] for place in question.right)
    reason, error = after_reading(question.word, phones, right)
    return Mark(False, reason, verdict.answer, error)


def aloud(brief: Brief) -> Question | None:
    """The model reading is the second piece shown, and is kept back until the pupil has tried."""
    if not (word := choose(brief)):
        return None
    question = _about(brief, word, "Say it **backwards**, out loud.")
    model = pieces.backwards_piece(brief, word, printed=pieces.reads_backwards(brief.learner))
    advice = "Good try. Say the backwards word once more, a little at a time."
    not_yet = pieces.as_wrong(Piece("not yet", picture="🔁"), advice)
    return replace(
        question,
        kind="self",
        shown=(*question.shown, model),
        options=(Piece("I said that", picture="👍"), not_yet),
        right=(0,),
    )
