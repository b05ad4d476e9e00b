"""Whether two words share the sound at an edge, and why."""

from dataclasses import dataclass, replace

from trainer import drawing
from trainer.words import accents, fitness, lexicon, slips, spelling
from trainer.words.phones import VOICED_TWIN, bare, is_vowel
from trainer.words.phonics import label
from trainer.words.text import is_spelling, normalise
from trainer.words.word_edges import (
    OTHER_EDGE,
    check_options,
    heard_elsewhere,
    in_bold,
    is_short_o,
    letters_for,
    listed_sounds,
    name_in,
    name_with_r,
    told_apart,
    ways_said,
    with_edge,
)

PLACE = {"begin": "start", "end": "end"}
_IN_ACCENT = {"us": " in an American accent", "uk": " in a British accent"}


@dataclass(frozen=True)
class SoundVerdict:
    correct: bool
    reason: str  # **stars** mark the letters that make the sound
    kind: str = ""  # when wrong: letter_for_sound, wrong_end, voicing, other or unknown
    sound: str = ""  # the first word's; an onset or rhyme has spaces between its sounds
    heard: str = ""  # the second word's
    spelling: str = ""  # the second word's right spelling, if it was misspelt

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return f"SoundVerdict(correct={self.correct}, reason={self.reason!r})"

    def _repr_html_(self) -> str:
        return drawing.verdict(self.correct, self.reason)


def accent_in(reason: str) -> str:
    """The words of a reason that name an accent, if it has them."""
    return next((words for words in _IN_ACCENT.values() if words in reason), "")


def same_sound(
    a: str, b: str, edge: str = "begin", accent: str = "any", unit: str = "sound"
) -> SoundVerdict:
    """Do the words share their first (or last) sound? With "any", in some one accent."""
    return _judged(a, b, edge, accent, unit, in_class=False)


def same_sound_in_class(a: str, b: str, edge: str, accent: str, unit: str) -> SoundVerdict:
    """`b` is a child's answer. It counts in either accent; the reason names the other one."""
    return _judged(a, b, edge, accent, unit, in_class=True)


def usually_share(a: str, b: str, edge: str, accent: str, unit: str) -> bool:
    """Do the words match as our voice says them? With "any", in both accents."""
    check_options(edge, accent, unit)
    edge = "end" if unit == "rhyme" else edge
    for one in accents.named(accent):
        ours, theirs = (listed_sounds(word, edge, one, unit)[:1] for word in (a, b))
        if not ours or not theirs:
            return False
        if _exactly(a, edge, one, unit, ours[0])[0] != _exactly(b, edge, one, unit, theirs[0])[0]:
            return False
    return True


def _judged(a: str, b: str, edge: str, accent: str, unit: str, in_class: bool) -> SoundVerdict:
    check_options(edge, accent, unit)
    edge = "end" if unit == "rhyme" else edge
    a, b = normalise(a), normalise(b)
    if fitness.is_rude(a) or fitness.is_rude(b):
        return SoundVerdict(False, "That is not a word we play with.", "unknown")
    first, second = _understood(a), _understood(b)
    if not first or not second:
        unknown = b if first else a
        shown = f"“{unknown}”" if is_spelling(unknown) and fitness.may_echo(unknown) else "that"
        sound = next(iter(listed_sounds(first, edge, accent, unit)), "")
        return SoundVerdict(False, f"I don't know {shown} as a word.", "unknown", sound)
    pair = (first, second, edge, accent, unit, in_class)
    verdict = _match(*pair) or _miss(*pair)
    if second == b:
        return verdict
    return replace(verdict, reason=f"{verdict.reason} We spell it {second}.", spelling=second)


def _understood(text: str) -> str:
    """The word to judge: this one, the one it misspells, or none."""
    if fitness.is_word(text):
        return text
    meant, known = spelling.likeliest(text), set(map(bare, lexicon.pronunciations(text)))
    if meant and (not known or known & set(map(bare, lexicon.pronunciations(meant)))):
        return meant
    return text if ways_said(text, "any") else ""


def _exactly(word: str, edge: str, accent: str, unit: str, sound: str) -> tuple[str, ...]:
    """Ways to say it, the usual one first. British English parts vowels that ARPAbet does not."""
    vowel, _, rest = sound.partition(" ")
    if accent != "uk" or vowel not in ("AA", "AE", "AO"):
        return (sound,)
    if unit != "rhyme":
        return (f"O {rest}" if vowel == "AA" and is_short_o(word, edge, sound) else sound,)
    found = accents.british_vowels(word, letters_for(word, edge, sound), vowel)
    return tuple(f"{one} {rest}" for one in found)


def _shared_in(a: str, b: str, edge: str, accent: str, unit: str) -> str:
    ours, theirs = (
        {
            exact: sound
            for sound in listed_sounds(word, edge, accent, unit)
            for exact in _exactly(word, edge, accent, unit, sound)
        }
        for word in (a, b)
    )
    return next((sound for exact, sound in ours.items() if exact in theirs), "")


def _shared(a: str, b: str, edge: str, accent: str, unit: str, counts_in: str) -> tuple[str, str]:
    """The sound that they share, and the one accent that it takes, unless that is the class's."""
    found = {one: _shared_in(a, b, edge, one, unit) for one in accents.named(counts_in)}
    if found.get(accent) or all(found.values()):
        return found.get(accent) or found["us"], ""
    for one, sound in found.items():
        if sound:
            return sound, one
    if counts_in != "any":
        return "", ""
    first, second = (
        {*listed_sounds(w, edge, "us", unit), *heard_elsewhere(w, edge, unit)} for w in (a, b)
    )
    sound = min(first & second, default="")
    # Only Americans end teacher like car, or begin author like otter.
    return sound, "us" if sound in ("R", "AA") and accent != "us" else ""


def _match(a: str, b: str, edge: str, accent: str, unit: str, either: bool) -> SoundVerdict | None:
    sound, only_in = _shared(a, b, edge, accent, unit, "any" if either else accent)
    if not sound:
        return None
    # Dog and frog rhyme in Britain, though the dictionary gives them two vowels.
    known = listed_sounds(b, edge, "any", unit)
    theirs = known[0] if unit == "rhyme" and sound not in known else sound
    pair = f"{in_bold(a, edge, sound)} and {in_bold(b, edge, theirs)}"
    share = "rhyme" if unit == "rhyme" else f"both {edge} with {name_in(a, edge, sound)}"
    return SoundVerdict(True, f"{pair} {share}{_IN_ACCENT.get(only_in, '')}.", "", sound, sound)


def _miss(a: str, b: str, edge: str, accent: str, unit: str, answer_first: bool) -> SoundVerdict:
    sound, heard = (listed_sounds(word, edge, accent, unit)[0] for word in (a, b))
    if unit == "rhyme":
        pair = [in_bold(a, edge, sound), in_bold(b, edge, heard)][:: -1 if answer_first else 1]
        kind = slips.of_rhyme(a, b)
        return SoundVerdict(False, f"{' and '.join(pair)} do not rhyme.", kind, sound, heard)
    sides = (b, heard, a, sound) if answer_first else (a, sound, b, heard)
    reason = contrast(*sides, edge)
    at = 0 if edge == "begin" else -1
    ours, theirs = sound.split()[at], heard.split()[at]
    if unit == "onset" and ours == theirs:  # the slip is further into the cluster
        return SoundVerdict(False, reason, "other", sound, heard)
    asked = slips.Asked(a, edge, ours, accents.named(accent)[0])
    reason += advice(asked, b, theirs)
    return SoundVerdict(False, reason, asked.named(b, theirs), sound, heard)


def contrast(first: str, its_sound: str, second: str, other_sound: str, edge: str) -> str:
    """A sentence that sets the sounds of two words side by side."""
    sides = ((first, its_sound), (second, other_sound))
    names = [name_with_r(first, edge, its_sound) or name_in(first, edge, its_sound)]
    names.append(name_in(second, edge, other_sound))
    if names[0] == names[1]:
        names = [told_apart(sound, names[0]) for _, sound in sides]
    one, other = (
        with_edge(in_bold(word, edge, sound), edge, name)
        for (word, sound), name in zip(sides, names, strict=True)
    )
    return f"{one}, but {other}."


def advice(asked: slips.Asked, answer: str, heard: str, printed: bool = True) -> str:
    """A further sentence, if there is one that is true of this answer whatever led to it."""
    fitted, sound = asked.fitted_by(answer, heard), asked.sound
    if slips.VOICING in fitted and asked.named(answer, heard) != slips.WRONG_END:
        voiced = heard if sound in VOICED_TWIN else sound
        buzzing = "one of them" if voiced == "DH" else label(voiced)
        return f" Touch your throat: only {buzzing} makes it buzz."
    if slips.WRONG_END in fitted:
        there = OTHER_EDGE[asked.edge]
        name = name_in(answer, there, sound)
        return f" The {name} is at the {PLACE[there]} of {answer}, not the {PLACE[asked.edge]}."
    if slips.LETTER in fitted and printed:
        if asked.edge == "end" and answer.endswith("e") and not is_vowel(heard):
            return f" The last e of {answer} is silent."
        return " Go by the sound, not the letter."
    return ""
