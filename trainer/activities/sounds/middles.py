"""Which word has the same vowel in its middle?"""

from dataclasses import replace

from trainer.activities.sounds import whole
from trainer.activities.sounds.whole import Word
from trainer.drills import pieces
from trainer.drills.forms import Brief
from trainer.drills.options import dealt
from trainer.drills.question import Piece, Question
from trainer.words import familiar, vowels


def _has_middle(word: Word) -> bool:
    return bool(word.vowel) and 0 < word.vowel_at < len(word.names) - 1


def _fact(word: Word) -> str:
    return f"**{word.text}** has {whole.said([word.vowel])} in the middle"


def match(brief: Brief) -> Question | None:
    pictured = pieces.wants_pictures(brief.learner)

    def may_offer(word: Word) -> bool:
        return _has_middle(word) and bool(familiar.picture(word.text) or not pictured)

    if not (asked := whole.choose(brief, _has_middle if brief.word else may_offer)):
        return None
    pool, accent = whole.one_syllable(whole.index_accent(brief)), brief.learner.accent

    def matches(word: Word) -> bool:  # a rhyme would match without listening to the middle
        return may_offer(word) and word.vowel == asked.vowel and word.sounds[-1] != asked.sounds[-1]

    if not (right := whole.draw(brief, pool, matches)):
        return None
    wrong: list[Word] = []

    def differs(word: Word) -> bool:
        others = (one.vowel for one in (asked, *wrong))
        return may_offer(word) and not any(
            vowels.may_be_confused(word.vowel, one, accent) for one in others
        )

    def tempts(word: Word) -> bool:
        shares_an_edge = word.sounds[0] == asked.sounds[0] or word.sounds[-1] == asked.sounds[-1]
        return shares_an_edge and differs(word)

    while len(wrong) < brief.option_count - 1:
        trap = whole.draw(brief, pool, tempts) if brief.level > 1 else None
        if not (found := trap or whole.draw(brief, pool, differs)):
            return None
        wrong.append(found)

    def piece(word: Word) -> Piece:
        return pieces.word_piece(brief, word.text, pictured, not pieces.picture_only(brief.learner))

    then = f"Find the one with {whole.said([asked.vowel])}, like **{asked.text}**."
    misses = [pieces.as_wrong(piece(one), f"{_fact(one)}. {then}") for one in wrong]
    options, place = dealt(piece(right), misses, brief.chance)
    question = asked.question(
        "pick",
        "middle_sound",
        "Which one has the same sound in the **middle**?",
        "Say each word slowly. Stretch its middle.",
        f"{_fact(asked)}.",
    )
    return replace(
        question,
        shown=(piece(asked),),
        ending=asked.ending([asked.vowel_at], f"has **{whole.said([asked.vowel])}** in the middle"),
        hints=question.hints + pieces.strike_one(len(options), place, brief.chance),
        options=options,
        right=(place,),
        solution=right.text,
        why=f"{_fact(asked)}, and so does **{right.text}**.",
        focus=asked.vowel,
    )
