"""Joining sounds into a word, pulling a word into its sounds, and changing one of them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from trainer.activities.sounds import whole
from trainer.activities.sounds.whole import Word
from trainer.drills import pieces, typed, whole_words
from trainer.drills.forms import Brief, Mark
from trainer.drills.options import dealt
from trainer.drills.question import Answer, Piece, Question
from trainer.drills.slips import first_slip
from trainer.words import familiar, sequence, vowels
from trainer.words.taught_spellings import letters_and_sound, shown

_SPARE_UP_TO = "last-letters"  # spare tiles are single letters with their usual sounds
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


@cache
def _by_frame(accent: str) -> Mapping[tuple[str, ...], Sequence[str]]:
    """Each word of one syllable, under its spellings with each in turn left blank."""
    index = defaultdict(list)
    for word in whole.one_syllable(accent):
        names = whole_words.spelt(accent)[word]
        for at in range(len(names)):
            index[*names[:at], "", *names[at + 1 :]].append(word)
    return index


def _neighbours(word: Word) -> list[str]:
    index, names = _by_frame(whole.index_accent(word.brief)), word.names
    frames = ((*names[:at], "", *names[at + 1 :]) for at in range(len(names)))
    return [one for frame in frames for one in index.get(frame, ()) if one != word.text]


def _changed_at(first: Word, second: Word) -> int | None:
    """Where two words differ, if it is in one sound that nobody would mishear."""
    if len(first.names) != len(second.names) or not (first.vowel and second.vowel):
        return None
    places = [at for at, name in enumerate(first.names) if name != second.names[at]]
    each = zip(first.graphemes, second.graphemes, strict=True)
    # One name covers both sounds of th, which differ between both and bathe.
    voiced = [at for at, (a, b) in enumerate(each) if {*a.phones, *b.phones} == {"TH", "DH"}]
    if len(places) != 1 or voiced:
        return None
    pair = (first.sounds[places[0]], second.sounds[places[0]])
    return None if vowels.may_be_confused(*pair, first.brief.learner.accent) else places[0]


def _sounds_apart(first: Word, second: Word) -> bool:
    accent = first.brief.learner.accent
    pairs = zip(first.sounds, second.sounds, strict=False)
    return not all(vowels.may_be_confused(*pair, accent) for pair in pairs)


def _sounded_out(word: Word) -> str:
    return f"{whole.said(word.sounds)} makes **{word.text}**."


def blend(brief: Brief) -> Question | None:
    pictured = pieces.wants_pictures(brief.learner) and not brief.learner.word_rules.taught

    def may_offer(word: Word) -> bool:
        return bool(familiar.picture(word.text) or not pictured)

    if not (asked := whole.choose(brief, may_offer)):
        return None
    offered = [asked]

    def differs(word: Word) -> bool:
        return may_offer(word) and all(_sounds_apart(word, one) for one in offered)

    def tempts(word: Word) -> bool:
        return word.sounds[0] == asked.sounds[0] and differs(word)

    anything = whole.one_syllable(whole.index_accent(brief))
    while len(offered) < brief.option_count:
        near = whole.draw(brief, _neighbours(asked), differs) or whole.draw(brief, anything, tempts)
        if not (found := near or whole.draw(brief, anything, differs)):
            return None
        offered.append(found)

    def sounds(word: Word) -> str:
        return whole.said(word.sounds)

    def piece(word: Word) -> Piece:
        made = pieces.word_piece(brief, word.text, pictured, printed=False)
        return made if pictured or brief.learner.pictures else replace(made, said="")

    again = "Say the sounds again, and join them."
    wrong = [
        pieces.as_wrong(piece(one), f"**{one.text}** is {sounds(one)}. {again}")
        for one in offered[1:]
    ]
    options, place = dealt(piece(asked), wrong, brief.chance)
    question = asked.question(
        "pick",
        "blending",
        "Join the sounds. Which word do they make?",
        "Say the sounds faster and faster, until they join.",
    )
    return replace(
        question,
        shown=(Piece(sounds(asked), printed=False, said=sounds(asked)),),
        hints=question.hints + pieces.strike_one(len(options), place, brief.chance),
        options=options,
        right=(place,),
        solution=asked.text,
        why=_sounded_out(asked),
    )


def _tile(name: str) -> Piece:
    letters, sound = letters_and_sound(name)
    return Piece(shown(letters), said=whole.said([sound]))


def _with_tiles(question: Question, word: Word, also: Sequence[str], count: int) -> Question | None:
    """The word's own tiles, those of `also`, and `count` spare ones that could not stand in."""
    brief, held = word.brief, [*word.names, *also]
    taught = sequence.spellings_up_to(brief.learner.word_rules.taught)
    simple = sorted(name for name in taught & sequence.spellings_up_to(_SPARE_UP_TO))
    spare: list[str] = []
    for name in brief.chance.sample(simple, len(simple)):
        is_near = any(
            vowels.may_be_confused(name, one, brief.learner.accent) or name[0] == one[0]
            for one in (*held, *spare)
        )
        if len(spare) < count and not is_near:
            spare.append(name)
    found = pieces.jumbled([*map(_tile, word.names)], [*map(_tile, (*also, *spare))], brief.chance)
    if not found:
        return None
    return replace(question, options=found[0], right=found[1], solution=word.text)


def boxes(brief: Brief) -> Question | None:
    if not (asked := whole.choose(brief)):
        return None
    question = asked.question(
        "tiles",
        "blending",
        "Build the word, sound by sound.",
        "Say the word slowly. Put up a finger for each sound.",
        f"Its sounds are {whole.said(asked.sounds)}.",
    )
    question = replace(question, shown=(asked.heard(),), why=_sounded_out(asked))
    return _with_tiles(question, asked, (), 1 if brief.level == 1 else 2)


def chain(brief: Brief) -> Question | None:
    """It goes on from the word before, where it can: cat, cot, cop."""
    before = whole.word_for(brief, brief.request.previous)
    if before and not brief.learner.word_rules.plays(before.text):
        before = None
    asked = None
    if before and not brief.word:
        fresh = [one for one in _neighbours(before) if one not in brief.request.avoid]
        asked = whole.draw(brief, fresh, partial(_is_link, before))
    if not (asked := asked or whole.choose(brief, lambda one: one.vowel and _neighbours(one))):
        return None
    if not before or _changed_at(before, asked) is None:
        before = whole.draw(brief, _neighbours(asked), partial(_is_link, asked))
    if not before or (at := _changed_at(before, asked)) is None:
        return None
    old, new = (whole.said([one.sounds[at]]) for one in (before, asked))
    question = asked.question(
        "tiles",
        "blending",
        "Change one sound to make the new word.",
        "Say both words slowly. Where do they change?",
        f"Change {old} to {new}.",
    )
    question = replace(
        question,
        shown=(pieces.word_piece(brief, before.text), asked.heard()),
        ending=asked.ending([at]),
        why=f"Change {old} to {new}, and **{before.text}** turns into **{asked.text}**.",
    )
    return _with_tiles(question, asked, [before.names[at]], 1)


def _is_link(first: Word, second: Word) -> bool:
    return _changed_at(first, second) is not None


def judge_tiles(question: Question, answer: Answer) -> Mark:
    laid, wanted = (
        [question.options[int(at)] for at in places] for places in (answer, question.right)
    )
    given, right = ([tile.text.replace("-", "_") for tile in row] for row in (laid, wanted))
    built = whole_words.joined(given)
    if given == right:
        return Mark(True, question.why, built)
    typed.polite(built)
    slip = first_slip(given, right)
    if slip.kind == "swapped":
        return Mark(False, "Two tiles have swapped places. Say the word slowly.", built, "order")
    if slip.at >= len(right):
        return Mark(False, "There is a tile too many. Say the word slowly.", built, "extra_sound")
    needed = wanted[slip.at]
    if slip.kind != "missing" and laid[slip.at].said == needed.said:
        reason = f"Right sound! In this word, it is spelt **{needed.text}**."
        return Mark(False, reason, built, "sounds_right")
    reason = f"Say the word slowly. The {_PLACES[slip.at]} tile must say {needed.said}."
    return Mark(False, reason, built, "missing_sound" if slip.kind == "missing" else "wrong_sound")
