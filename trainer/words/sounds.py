"""The sounds at the edges of words, and whether two words share one."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from trainer import drawing
from trainer.words import accents, fitness, letters, lexicon, phonics, slips, spelling
from trainer.words.phones import VOICED_TWIN, Phones, bare, is_vowel
from trainer.words.phonics import BROAD_A, WEAK_VOWEL
from trainer.words.phonics import example as example
from trainer.words.phonics import label as label
from trainer.words.text import is_spelling, normalise

_OTHER_EDGE = {"begin": "end", "end": "begin"}
PLACE = {"begin": "start", "end": "end"}
_UNITS = ("sound", "onset", "rhyme")
_IN_ACCENT = {"us": " in an American accent", "uk": " in a British accent"}
_TOLD_APART = {"TH": "a quiet {}", "DH": "a buzzing {}"}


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


def edge_sounds(word: str, edge: str, accent: str = "any", unit: str = "sound") -> frozenset[str]:
    sounds = _edge_sounds(word, edge, accent, unit)
    return frozenset(sounds + _elsewhere(word, edge, unit) if accent == "any" else sounds)


def _elsewhere(word: str, edge: str, unit: str) -> list[str]:
    """A sound that dictionaries do not give the word, but many speakers do."""
    said = _said(word, "us")
    if (edge, unit) == ("end", "sound") and any(p[-1][:2] in ("R", "ER") for p in said):
        return ["R"]  # teacher ends like car
    if edge == "end" or unit == "rhyme":
        return []
    return [sound for phones in said for sound in accents.casual_starts(normalise(word), phones)]


def _check(edge: str, accent: str, unit: str) -> None:
    if edge not in _OTHER_EDGE:
        raise ValueError(f'edge must be "begin" or "end", not {edge!r}')
    if unit not in _UNITS:
        raise ValueError(f'unit must be "sound", "onset" or "rhyme", not {unit!r}')
    accents.named(accent)


def _edge_sounds(word: str, edge: str, accent: str, unit: str) -> list[str]:
    _check(edge, accent, unit)
    said = _said(word, accent)
    return list(dict.fromkeys(at_edge(phones, edge, unit) for phones in said))


def at_edge(phones: Phones, edge: str, unit: str = "sound") -> str:
    return " ".join(bare(_edge(phones, edge, unit)))


def _said(word: str, accent: str) -> tuple[Phones, ...]:
    return lexicon.pronunciations(word, accent) or lexicon.from_parts(normalise(word), accent)


def _edge(phones: Phones, edge: str, unit: str) -> Phones:
    vowels = [at for at, phone in enumerate(phones) if is_vowel(phone)] or [0]
    if unit == "rhyme":
        strong = [at for at in vowels if phones[at][-1] in "12"] or vowels
        return phones[strong[-1] :]
    if unit == "onset":
        cluster = phones[: vowels[0]] if edge == "begin" else phones[vowels[-1] + 1 :]
        if cluster:
            return cluster
    return phones[:1] if edge == "begin" else phones[-1:]


def edge_letters(word: str, edge: str) -> str:
    """The letters that make the first or last sound: "ph" in phone, "ke" in cake."""
    word = normalise(word)
    sounds = _edge_sounds(word, edge, "any", "sound")
    return _letters(word, edge, sounds[0] if sounds else "")


def _letters(word: str, edge: str, sound: str) -> str:
    size = _letter_count(word, edge, tuple(sound.split())) or 1
    return word[:size] if edge == "begin" else word[-size:]


@lru_cache(maxsize=8192)  # a card's word is compared with every candidate
def _letter_count(word: str, edge: str, sounds: Phones) -> int | None:
    if len(sounds) < 2:
        size = letters.edge_length(word, sounds, edge)
        # The e of jumped belongs with the d; the e of bed has its own sound.
        if edge == "end" and word.endswith("ed") and size == 2:
            return 1 if all(is_vowel(said[-2:][0]) for said in _said(word, "any")) else 2
        return size or _odd_spelling(word, edge, sounds)
    readings = letters.Readings.of_spelling(word)
    if edge == "begin":
        return readings.letters_for(sounds)
    whole = next(said for said in map(bare, _said(word, "any")) if said[-len(sounds) :] == sounds)
    before = readings.letters_for(whole[: -len(sounds)]) if whole != sounds else 0
    return len(sounds) if before is None else len(word) - before


def _odd_spelling(word: str, edge: str, sounds: Phones) -> int:
    """The ut of debut and the ts of tsunami: a letter that is not sounded never stands alone."""
    if not sounds:
        return 0
    run = "[aeiou]+" if is_vowel(sounds[0]) else "[^aeiou]+"
    pattern = f"^{run}" if edge == "begin" else f"{run}[^aeiou]*e?$"
    return len(found[0]) if (found := re.search(pattern, word)) else 0


def _marked(word: str, edge: str, sound: str) -> str:
    part = _letters(word, edge, sound)
    if len(part) > 2 and fitness.is_rude(part):
        part = word  # bold type would pick a rude word out of an innocent one
    if edge == "begin":
        return f"**{part}**{word.removeprefix(part)}"
    return f"{word.removesuffix(part)}**{part}**"


def _is_short_o(word: str, edge: str, sound: str) -> bool:
    """Is this AA the vowel of hot and wash, rather than that of heart and calm?"""
    part = _letters(word, edge, sound)
    if edge == "begin":
        return re.match("h?o|en", part) is not None
    before = word.removesuffix(part)
    return re.match("h?o|a(ch|w|u[lsg]|l[kl])", part) is not None or before.endswith(
        ("w", "wh", "qu")
    )


def name_in(word: str, edge: str, sound: str) -> str:
    """The label, but /ah/ in arm and /uh/ in about: ARPAbet has one name for two sounds there."""
    if sound == "AA" and "o" not in _letters(word, edge, sound):
        return BROAD_A
    at = 0 if edge == "begin" else -1
    is_weak = sound == "AH" and not any(said[at] in ("AH1", "AH2") for said in _said(word, "any"))
    return WEAK_VOWEL if is_weak else label(sound)


def told_apart(sound: str, name: str) -> str:
    """Thin and them both begin with /th/, so this says which."""
    return _TOLD_APART.get(sound, "{}").format(name)


def _name_with_r(word: str, edge: str, sound: str) -> str:
    """Order begins with /or/ and, in Britain, nowhere ends with /air/. Empty for other sounds."""
    fitting = (said for said in _said(word, "any") if at_edge(said, edge) == sound)
    if not is_vowel(sound) or not (said := next(fitting, ())):
        return ""
    name = phonics.names(word, said, "any")[0][0 if edge == "begin" else -1]
    return name if name in phonics.WITH_R.values() else ""


def accent_in(reason: str) -> str:
    """The words of a reason that name an accent, if it has them."""
    return next((words for words in _IN_ACCENT.values() if words in reason), "")


def with_edge(marked: str, edge: str, named: str) -> str:
    """Says which sound is at this edge, in words that make nothing rude with the one before."""
    if edge == "end" and fitness.is_rude(f"{marked.replace('**', '')} ends"):
        return f"{marked} finishes with {named}"
    return f"{marked} {edge}s with {named}"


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
    _check(edge, accent, unit)
    edge = "end" if unit == "rhyme" else edge
    for one in accents.named(accent):
        ours, theirs = (_edge_sounds(word, edge, one, unit)[:1] for word in (a, b))
        if not ours or not theirs:
            return False
        if _exactly(a, edge, one, unit, ours[0])[0] != _exactly(b, edge, one, unit, theirs[0])[0]:
            return False
    return True


def _judged(a: str, b: str, edge: str, accent: str, unit: str, in_class: bool) -> SoundVerdict:
    _check(edge, accent, unit)
    edge = "end" if unit == "rhyme" else edge
    a, b = normalise(a), normalise(b)
    if fitness.is_rude(a) or fitness.is_rude(b):
        return SoundVerdict(False, "That is not a word we play with.", "unknown")
    first, second = _understood(a), _understood(b)
    if not first or not second:
        unknown = b if first else a
        shown = f"“{unknown}”" if is_spelling(unknown) and fitness.may_echo(unknown) else "that"
        sound = next(iter(_edge_sounds(first, edge, accent, unit)), "")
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
    return text if _said(text, "any") else ""


def _exactly(word: str, edge: str, accent: str, unit: str, sound: str) -> tuple[str, ...]:
    """Ways to say it, the usual one first. British English parts vowels that ARPAbet does not."""
    vowel, _, rest = sound.partition(" ")
    if accent != "uk" or vowel not in ("AA", "AE", "AO"):
        return (sound,)
    if unit != "rhyme":
        return (f"O {rest}" if vowel == "AA" and _is_short_o(word, edge, sound) else sound,)
    found = accents.british_vowels(word, _letters(word, edge, sound), vowel)
    return tuple(f"{one} {rest}" for one in found)


def _shared_in(a: str, b: str, edge: str, accent: str, unit: str) -> str:
    ours, theirs = (
        {
            exact: sound
            for sound in _edge_sounds(word, edge, accent, unit)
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
        {*_edge_sounds(w, edge, "us", unit), *_elsewhere(w, edge, unit)} for w in (a, b)
    )
    sound = min(first & second, default="")
    # Only Americans end teacher like car, or begin author like otter.
    return sound, "us" if sound in ("R", "AA") and accent != "us" else ""


def _match(a: str, b: str, edge: str, accent: str, unit: str, either: bool) -> SoundVerdict | None:
    sound, only_in = _shared(a, b, edge, accent, unit, "any" if either else accent)
    if not sound:
        return None
    # Dog and frog rhyme in Britain, though the dictionary gives them two vowels.
    known = _edge_sounds(b, edge, "any", unit)
    theirs = known[0] if unit == "rhyme" and sound not in known else sound
    pair = f"{_marked(a, edge, sound)} and {_marked(b, edge, theirs)}"
    share = "rhyme" if unit == "rhyme" else f"both {edge} with {name_in(a, edge, sound)}"
    return SoundVerdict(True, f"{pair} {share}{_IN_ACCENT.get(only_in, '')}.", "", sound, sound)


def _miss(a: str, b: str, edge: str, accent: str, unit: str, answer_first: bool) -> SoundVerdict:
    sound, heard = (_edge_sounds(word, edge, accent, unit)[0] for word in (a, b))
    if unit == "rhyme":
        pair = [_marked(a, edge, sound), _marked(b, edge, heard)][:: -1 if answer_first else 1]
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
    names = [_name_with_r(first, edge, its_sound) or name_in(first, edge, its_sound)]
    names.append(name_in(second, edge, other_sound))
    if names[0] == names[1]:
        names = [told_apart(sound, names[0]) for _, sound in sides]
    one, other = (
        with_edge(_marked(word, edge, sound), edge, name)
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
        there = _OTHER_EDGE[asked.edge]
        name = name_in(answer, there, sound)
        return f" The {name} is at the {PLACE[there]} of {answer}, not the {PLACE[asked.edge]}."
    if slips.LETTER in fitted and printed:
        if asked.edge == "end" and answer.endswith("e") and not is_vowel(heard):
            return f" The last e of {answer} is silent."
        return " Go by the sound, not the letter."
    return ""
