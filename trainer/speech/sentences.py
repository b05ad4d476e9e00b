"""Reads a sentence as its writer means it: see "How a sentence is read" in the manual.

Sounds, affixes, letters, respellings and the words that it is about become pieces that are said
from their phonemes. The plain words between them are pieces of text.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from trainer.speech import bound_parts, word_parts
from trainer.speech.clips import Utterance
from trainer.words import fitness, lexicon, phonics, reading, respelling
from trainer.words.phones import Phones, is_vowel
from trainer.words.root_list import root_parts

LONGEST_TEXT = 600
# Seconds of silence.
IN_A_CLUSTER, BETWEEN_WORDS, AT_A_COMMA, BETWEEN_SOUNDS, AT_A_STOP = 0.02, 0.08, 0.2, 0.3, 0.35

_TOKEN = re.compile(
    r"(?<![\w/])/[a-z]+/(?![\w/])"  # a sound
    r"|\d+(?:[.,:/]\d+)+"
    r"|(?:(?<![\w-])-(?=[a-z]))?[^\W_]+(?:['-][^\W_]+)*(?:-(?![\w-]))?"  # a word or an affix
    r"|[+=]"
)
_STOP = re.compile(r"[.!?]+(?!\w)|·")
_TITLES = ("Mr", "Mrs", "Ms", "Dr", "St")  # whose full stop ends no sentence
_SIGNS = {"+": "plus", "=": "equals"}
# In bold, these are stressed. Any other word in bold is one that the sentence is about.
_STRESSED = re.compile(
    "(begin|end|rhyme|sound|letter)s?|backwards|prefix|suffix|spelling|left|right|front|middle|real"
)
_SHORT_WORDS = re.compile(
    "a[hmnstx]?|[bhmw]e|[bm]y|[dgnst]o|hi|i[fnst]|o[fhknrx]|u[ps]|[mp]a|mrs?|ms|dr"
)
# What the words before a token say of it.
_LETTERS_FOLLOW = re.compile(
    r"(\bletters?|\bspelt|\bspelt the \w+( \w+, but it is)?|Your (start|ending))[,:]? $"
)
_SPELLING_FOLLOWS = re.compile(r"(We spell it|Backwards, \S+ is) $")
_SPELT_WORD_FOLLOWS = re.compile(r"\bthe (last )?([a-z]|le|ie) of $", re.IGNORECASE)
_RESPELLING_FOLLOWS = re.compile(r"\b[Ss]ay( it:( \S+ or)?)? $")
_LETTER_A_FOLLOWS = re.compile(r"\b(the|letter|short|long|an) $", re.IGNORECASE)
_NOUN_FOLLOWS = re.compile(r"\b(an?|the|each|your|this|which|same|first|last|one) $", re.IGNORECASE)
_RESPELLING = re.compile(r"(?:[a-z]+-)*[A-Z]+(?:-[a-z]+|-[A-Z]+)*")
_TURNED_WORD = re.compile(r"Backwards, (\S+) is ")
# Harmless in print, but not when their letters are named.
_RUDE_BY_NAME = re.compile("fu|fk|fku|fck|bs|bj|pp|vd|icup|wtf|stfu")


class Timed(NamedTuple):
    piece: Utterance
    pause: float  # after it


@dataclass(frozen=True)
class _Token:
    text: str
    before: str  # all of the text on each side
    after: str
    marked: bool  # in bold or in quotation marks, and not as part of a phrase
    whole: bool  # not just some of its letters


def read(text: Utterance) -> list[Timed]:
    return _Reader(text).read()


def from_phones(phones: Phones, accent: str, word: str = "") -> list[Timed]:
    """With no vowel there is no syllable to say, so those are pure sounds, run together."""
    if accent == "uk" and word:
        phones = phonics.as_spoken(word, phones)
    if any(map(is_vowel, phones)):
        return [Timed(Utterance("phones", " ".join(phones), accent), BETWEEN_WORDS)]
    return [Timed(Utterance("pure", sound, accent), IN_A_CLUSTER) for sound in phones]


def is_word(written: str) -> bool:
    """The dictionary lists scraps such as "le" and "er", which no child would take for words."""
    word = written.lower()
    if len(word) <= 2:
        return bool(_SHORT_WORDS.fullmatch(word))
    if written.islower() and word.isalpha():
        return lexicon.is_listed(word)
    return bool(lexicon.pronunciations(word))


class _Reader:
    def __init__(self, text: Utterance) -> None:
        self._accent = text.accent
        self._subject, *phones = text.about.split() or [""]
        self._subject_phones = tuple(phones)
        runs = " ".join(text.content[:LONGEST_TEXT].replace("’", "'").split()).split("**")
        self._text = "".join(runs)
        self._bold = [bool(number % 2) for number, run in enumerate(runs) for _ in run]
        self._said: list[Timed] = []
        self._plain = ""  # the words since the last piece

    def read(self) -> list[Timed]:
        end = 0
        for token in self._tokens:
            self._punctuate(self._text[end : len(token.before)])
            end = len(token.before) + len(token.text)
            meant = self._meant(token)
            if isinstance(meant, str):
                self._plain += meant
            else:
                self._end_text(BETWEEN_WORDS)
                self._said += meant
                self._pause(BETWEEN_SOUNDS if token.after.startswith(" /") else BETWEEN_WORDS)
        self._punctuate(self._text[end:])
        is_sentence = self._text[:1].isupper() and not self._text.endswith("…")
        self._end_text(AT_A_STOP, "." * is_sentence)  # a button's name has no stop of its own
        return self._said

    @cached_property
    def _tokens(self) -> list[_Token]:
        def token(start: int, end: int) -> _Token:
            before, after, bold = self._text[:start], self._text[end:], self._bold[start:end]
            beside = self._bold[max(start - 1, 0) : start] + self._bold[end : end + 1]
            in_phrase = any(beside) and not _is_unfinished(before, after)
            quoted = before.endswith("“") and after.startswith("”")
            marked = quoted or (any(bold) and not in_phrase)
            return _Token(self._text[start:end], before, after, marked, quoted or all(bold))

        return [token(*found.span()) for found in _TOKEN.finditer(self._text)]

    def _punctuate(self, marks: str) -> None:
        if marks.startswith("”"):  # what is quoted is a piece that many sentences share
            self._end_text(BETWEEN_WORDS)
        stop = _STOP.search(marks)
        if stop and self._plain.rpartition(" ")[2] not in _TITLES:
            self._end_text(AT_A_STOP, stop[0][-1].replace("·", "."))
        elif "“" in marks:
            self._end_text(AT_A_COMMA if "," in marks else BETWEEN_WORDS)
        elif re.search("[,;:()–—→…|]", marks):
            self._plain += ", " if self._plain else ""
            self._pause(0 if self._plain else AT_A_COMMA)
        elif self._plain:
            self._plain += " "

    def _end_text(self, pause: float, stop: str = "") -> None:
        words = self._plain.strip(" ,")
        if words == "Use":  # cut off from its sentence, it would be read as the noun
            self._said += from_phones(word_parts.TO_USE, self._accent)
        elif words:
            self._said.append(Timed(Utterance("text", words + stop, self._accent), 0))
        self._pause(max(pause, AT_A_COMMA * self._plain.endswith(", ")))
        self._plain = ""

    def _pause(self, seconds: float) -> None:
        if self._said:
            piece, pause = self._said[-1]
            self._said[-1] = Timed(piece, max(pause, seconds))

    def _meant(self, token: _Token) -> list[Timed] | str:
        """Its pieces, or else the plain words to go on with."""
        text = token.text
        if text.startswith("/"):
            return self._sound(token)
        if text.lower() in _SIGNS:
            return _SIGNS[text.lower()]
        if text.isdecimal() and len(text) <= 3:
            return [Timed(Utterance("text", text, self._accent), 0)]
        if not re.fullmatch("[A-Za-z'-]+", text) and text != self._subject:
            return text
        if self._is_respelling(token):
            return self._respelling(text)
        if self._is_spelt_out(token):
            return self._letters(text)
        if name := self._affix_name(token):
            return self._affix(name)
        if self._is_bound_part(token):
            return self._unless_rude(bound_parts.phones(text))
        if self._is_talked_about(token) and (phones := self._phones_of(text)):
            return from_phones(phones, self._accent, text)
        if self._is_scrap(token):
            return self._letters(text)
        return text.lower() if text.isupper() and len(text) > 1 else text

    def _sound(self, token: _Token) -> list[Timed]:
        if token.text not in word_parts.PURE:
            return self._unless_rude(word_parts.labelled(token.text))
        buzzes = token.text == "/th/" and self._th_buzzes(token)
        sound = "DH" if buzzes else word_parts.PURE[token.text]
        return [Timed(Utterance("pure", sound, self._accent), 0)]

    def _th_buzzes(self, token: _Token) -> bool:
        """Thin and them share a label, so go by the nearest word that has either sound."""
        if token.before.endswith(("buzzing ", "quiet ")):
            return token.before.endswith("buzzing ")
        earlier = [one for one in self._talked_about if len(one.before) < len(token.before)]
        for word in (*(one.text for one in reversed(earlier)), self._subject):
            if sounds := {"TH", "DH"}.intersection(self._phones_of(word)):
                return "TH" not in sounds
        return False

    def _is_respelling(self, token: _Token) -> bool:
        if not _RESPELLING.fullmatch(token.text):
            return False
        has_syllables = re.search("[A-Z]{2}-[a-z]|[a-z]-[A-Z]{2}", token.text)
        return bool(has_syllables or _RESPELLING_FOLLOWS.search(token.before))

    def _respelling(self, written: str) -> list[Timed]:
        """A respelling leaves out weak stresses, so the reading that it came from is preferred."""
        turned = map(reading.backwards, filter(None, _TURNED_WORD.findall(self._text)))
        phones = next((one.phones for one in turned if one.respelling == written), ())
        return self._unless_rude(phones or respelling.read_respelling(written))

    def _unless_rude(self, phones: Phones) -> list[Timed]:
        if fitness.says_rude_word(phones):
            return [Timed(Utterance("text", "these sounds", self._accent), 0)]
        return from_phones(phones, self._accent)

    def _is_spelt_out(self, token: _Token) -> bool:
        text, before = token.text, token.before
        if _SPELLING_FOLLOWS.search(before):
            return True
        if token.marked and _is_unfinished(before, token.after):
            return True
        if _LETTERS_FOLLOW.search(before) and (token.marked or not is_word(text)):
            return True
        if len(text) > 1 or before.endswith("+ ") or (text == self._subject and token.marked):
            return False
        if token.marked or text not in "aAI":
            return True
        is_last = not re.match(" [^+=]", token.after)
        return text != "I" and bool(is_last or _LETTER_A_FOLLOWS.search(before))

    def _letters(self, written: str) -> list[Timed]:
        letters = re.sub("[^a-z]", "", written.lower())
        if _RUDE_BY_NAME.fullmatch(letters) or (len(letters) > 2 and fitness.is_rude(letters)):
            return [Timed(Utterance("text", "these letters", self._accent), 0)]
        names = (word_parts.letter_name(letter, self._accent) for letter in letters)
        return [one for name in names for one in from_phones(name, self._accent)]

    def _affix_name(self, token: _Token) -> str:
        text = token.text.lower()
        if text != text.strip("-"):
            return text
        if token.text == self._subject or (token.marked and not token.whole):
            return ""
        names = [name for name in (f"-{text}", f"{text}-") if word_parts.is_affix(name)]
        if token.before.endswith("+ "):  # able is a suffix after believe, but a word after un
            is_base = word_parts.is_affix(token.before.split()[-2:][0].rstrip("-") + "-")
            return f"-{text}" if f"-{text}" in names and not (is_base and is_word(text)) else ""
        if token.after.startswith(" +"):
            return f"{text}-" if f"{text}-" in names and token.after[3:4] != "-" else ""
        is_part = not is_word(text) or (text == "ion" and self._subject.endswith(text))
        return names[0] if names and token.text.islower() and is_part else ""

    def _affix(self, name: str) -> list[Timed]:
        words = (self._subject, *(one.text for one in self._talked_about))
        has_it = (word for word in words if word.endswith(name[1:]) and len(word) > len(name))
        in_word = self._phones_of(next(has_it, ""))
        phones = word_parts.affix(name, in_word)
        others = (one.text for one in self._tokens if one.text.strip("-") != name.strip("-"))
        if any(word_parts.is_affix(one) and word_parts.affix(one) == phones for one in others):
            return self._letters(name)  # only their spelling tells -ance from -ence
        return self._unless_rude(phones)

    def _is_bound_part(self, token: _Token) -> bool:
        """A short run such as "ar" is more often a spelling, so it needs a sum or a meaning."""
        text = token.text
        if text == self._subject or len(text) < 2 or text not in bound_parts.spellings():
            return False
        if token.before.endswith("+ ") or token.after.startswith((" +", " means")):
            return not is_word(text) or text in bound_parts.SAID
        return text in root_parts() and not is_word(text) and (len(text) > 3 or not token.marked)

    @cached_property
    def _talked_about(self) -> list[_Token]:
        """The words that stand out by themselves: marked, or in a sum, or turned round."""

        def stands_out(token: _Token) -> bool:
            if token.marked:
                return not (token.whole and _STRESSED.fullmatch(token.text))
            in_sum = re.search(r"\+ (\S+ makes )?$", token.before) or token.after.startswith(" +")
            is_turned = token.before.endswith("Backwards, ") and token.after.startswith(" is ")
            return bool(in_sum or is_turned)

        return [token for token in self._tokens if stands_out(token)]

    def _is_talked_about(self, token: _Token) -> bool:
        if token in self._talked_about:
            return token.text == self._subject or is_word(token.text)
        if _NOUN_FOLLOWS.search(token.before) or token.marked:  # "the box" is not the word box
            return False
        if _SPELT_WORD_FOLLOWS.search(token.before):
            return True
        words = (one.text for one in self._talked_about if len(one.text) > 2)
        return token.text == self._subject or (token.text in words and is_word(token.text))

    def _is_scrap(self, token: _Token) -> bool:
        """A run of letters that is no word. An unmarked long one may be a teacher's rare word."""
        text = token.text
        is_short = len(text) <= 2 or (text.isupper() and len(text) <= 3)
        stands_out = token.marked and token.whole and text.islower()
        return (is_short or stands_out) and text not in ("I", *_TITLES) and not is_word(text)

    def _phones_of(self, word: str) -> Phones:
        if word == self._subject and self._subject_phones:
            return self._subject_phones
        return next(iter(lexicon.pronunciations(word, self._accent)), ())


def _is_unfinished(before: str, after: str) -> bool:
    """Is it the start or the end of a word, given as a hint?"""
    return before.endswith("…") or after.startswith("…")
