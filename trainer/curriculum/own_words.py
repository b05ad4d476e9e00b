"""What can be worked out about a teacher's word, and where it cannot be used."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from trainer import words
from trainer.curriculum.clues import giveaway
from trainer.curriculum.decks import Card, Entry
from trainer.curriculum.held_back import ANY_AGE, Hold, for_pupils, hold_on
from trainer.curriculum.offer import activities
from trainer.drills.catalogue import DRILLS
from trainer.drills.pieces import backwards_respelling, plain_word
from trainer.errors import Refusal
from trainer.files.spreadsheet import to_csv
from trainer.files.wordlist.forms import MAX_CLUE, MAX_WORD, Word, clean_word
from trainer.games.registry import games
from trainer.words import accents, fitness, heteronyms, lexicon, reversal
from trainer.words.allowing import is_fit
from trainer.words.own_parts import own_parts, to_store
from trainer.words.parting import take_apart
from trainer.words.phones import Phones, is_sayable
from trainer.words.respelling import read_respelling, respell
from trainer.words.splitting import split
from trainer.words.taught_spellings import shown
from trainer.words.word_sums import Part

PLACES = {key: one.title for key, one in (DRILLS | games()).items()}


@dataclass(frozen=True)
class WorkedOut:
    entry: Entry
    places: frozenset[str]  # keys of PLACES
    limits: tuple[str, ...]  # why not elsewhere, in sentences for the teacher
    hold: Hold | None = None  # its `why` is one of the limits
    said: str = ""  # the forward respelling
    graphemes: tuple[str, ...] = ()  # its spellings of sounds: r, ai, n
    parts: tuple[Part, ...] = ()  # empty if it stays whole
    parts_are_own: bool = False  # the teacher split it, or chose to keep it whole
    spelt_backwards: str = ""  # both empty if the word must not be reversed
    said_backwards: str = ""
    phones: Phones = ()
    phones_backwards: Phones = ()

    @property
    def notes(self) -> list[str]:
        """The limits, without one that the teacher can lift by allowing the word."""
        liftable = self.hold.why if self.hold and self.hold.may_allow else ""
        return [limit for limit in self.limits if limit != liftable]


@lru_cache(maxsize=2048)
def work_out(entry: Entry, accent: str = "any", age: int = ANY_AGE) -> WorkedOut:
    word = entry.word
    hold = hold_on(entry, age)
    held = (hold.why,) if hold else ()
    if not for_pupils(entry, age):
        return WorkedOut(entry, frozenset(), held, hold)
    known = lexicon.pronunciations(word, accent)
    phones = heteronyms.in_accent(word, entry.phones or (), accent) or next(iter(known), ())
    plain, said_backwards = plain_word(entry), backwards_respelling(entry)
    own = own_parts(word, entry.parts)
    parts = take_apart(plain or word, own)
    places = frozenset(key for key, one in activities().items() if one.can_use(entry))
    limits = [*_why_not_elsewhere(entry, places), *(held or _clue_limits(entry))]
    if not plain:
        limits.append("Not in most drills, which take single words of the letters a to z.")
    elif not word.isascii():
        limits.append(f"The drills and some games spell it “{plain}”.")
    if not (said_backwards or entry.allowed) and words.backwards(word).phones:
        limits.append("Never reversed: backwards it could look or sound rude. Forwards it is fine.")
    return WorkedOut(
        entry,
        places=places,
        limits=tuple(limits),
        hold=hold,
        said=respell(phones),
        graphemes=_graphemes(plain, phones, accent) if plain and phones else (),
        parts=parts if len(parts) > 1 else (),
        parts_are_own=bool(own),
        spelt_backwards=words.backwards(word).spelling if said_backwards else "",
        said_backwards=said_backwards,
        phones=phones,
        phones_backwards=(entry.reading or words.backwards(word).phones) if said_backwards else (),
    )


def _graphemes(word: str, phones: Phones, accent: str) -> tuple[str, ...]:
    return tuple(shown(one.letters) for one in split(word, accents.named(accent)[0], phones))


def _why_not_elsewhere(entry: Entry, places: frozenset[str]) -> list[str]:
    titles: dict[str, list[str]] = {}
    for key, activity in activities().items():
        if key not in places and (why := activity.why_not(entry)):
            titles.setdefault(why, []).append(activity.title)
    return [f"Not in {' or '.join(alike)}: {why}" for why, alike in titles.items()]


def _clue_limits(entry: Entry) -> list[str]:
    told = giveaway(entry.clue, entry.word) if entry.clue else None
    return [f"Its clue may give it away, by saying “{told}”."] if told else []


def entry_for(listed: Word) -> Entry:
    return Entry(listed.word, listed.clue, sentence=listed.sentence, parts=listed.parts)


def edited(
    before: Entry,
    word: str,
    clue: str,
    said: str,
    said_backwards: str,
    sentence: str = "",
    parts: str | None = None,
) -> Entry:
    """The entry as the teacher has typed it. Sounds or parts left empty are worked out."""
    if len(word) > MAX_WORD or not any(map(str.isalpha, word := clean_word(word))):
        raise Refusal(f"A word needs some letters, and at most {MAX_WORD}.")
    if len(clue := " ".join(clue.split())) > MAX_CLUE:
        raise Refusal(f"A clue can have at most {MAX_CLUE} characters.")
    if len(sentence := " ".join(sentence.split())) > MAX_CLUE:
        raise Refusal(f"A sentence can have at most {MAX_CLUE} characters.")
    phones, reading = _sounds(said, before.phones), _sounds(said_backwards, before.reading)
    if word != before.word and heteronyms.is_a_sense(before.word, phones):
        phones = None  # it was picked for the old spelling
    if reading and not words.is_reversible(word):
        raise Refusal("This word is never reversed, so leave its backwards reading empty.")
    if reading and fitness.sounds_rude(reading):
        raise Refusal("Said that way it would sound rude. Try another way.")
    if reading and not (fair := reversal.judge_reading(word, reading)):
        raise Refusal(f"That does not fit the letters backwards. {fair.reason.replace('**', '')}")
    kept = before if word == before.word else Entry(word)
    is_retyped = parts is not None and parts.strip() != before.parts
    parts = _parts(word, parts or "", kept.allowed) if is_retyped else kept.parts
    return Entry(word, clue, phones, reading, kept.allowed, sentence, parts)


def _parts(word: str, typed: str, allowed: bool) -> str:
    parts = to_store(word, typed)
    if parts != word and not is_fit(parts, allowed):
        raise Refusal("Shown alone, one of those parts may be taken as rude. Split it another way.")
    return parts


def _sounds(typed: str, before: Phones | None) -> Phones | None:
    typed = typed.strip()
    if not typed or (before and typed == respell(before)):
        return before if typed else None
    phones = read_respelling(typed) if len(typed) <= 3 * MAX_WORD else ()
    if not phones or not is_sayable(phones):
        raise Refusal("Spell it as it sounds, with capitals for the strong part: guh-NIP-muj.")
    if fitness.says_rude_word(phones) or fitness.is_rude(typed):
        raise Refusal("Said that way it would sound rude. Try another way.")
    return phones


def as_csv(cards: Iterable[Card], *, forwards: bool = False, bom: bool = True) -> bytes:
    """`forwards` is for a deck whose words are never read backwards."""
    rows = (
        (number, entry.word, entry.clue, "" if forwards else backwards_respelling(entry))
        for number, card in enumerate(cards, 1)
        for entry in card
    )
    return to_csv(("card", "word", "clue", "respelling"), rows, bom=bom)
